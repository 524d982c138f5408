#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
enum { BUCKETS = 7 };
static struct entry { struct entry *next; char *word; size_t count; } *table[BUCKETS];

unsigned hash(const char *s)
{
    unsigned h = 5381;
    while (*s) h = (h << 5) + h + *s++;
    return h % BUCKETS;
}
struct entry *lookup(struct entry **link, const char *word)
{
    if (*link == NULL) {
        struct entry fresh = { .word = strdup(word) };
        *link = malloc(sizeof fresh);
        memcpy(*link, &fresh, sizeof fresh);
    }
    return strcmp((*link)->word, word) ? lookup(&(*link)->next, word) : *link;
}
int main(void)
{
    char word[24];
    while (scanf("%*[^A-Za-z]"), scanf("%23[A-Za-z]", word) == 1) {
        word[0] = tolower(word[0]);
        lookup(table + hash(word), word)->count++;
    }
    for (int i = 0; i < BUCKETS; i++) {
        printf("%d:", i);
        for (struct entry *e = table[i]; e; e = e->next) printf(" %s*%lu", e->word, e->count);
        printf("\n");
    }
    return 0;
}
