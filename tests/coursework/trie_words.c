#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct Trie { struct Trie *next[26]; char end; } Trie;
Trie *create() { Trie *t = (Trie *)malloc(sizeof(Trie)); memset(t, 0, sizeof(Trie)); return t; }
void add(Trie *t, char const *w) {
    if (*w == '\0') { t->end = 1; return; }
    if (t->next[*w - 'a'] == NULL) t->next[*w - 'a'] = create();
    return add(t->next[*w - 'a'], w + 1);
}
int list(Trie *t, char *prefix, int len) {
    int nodes = 1;
    if (t->end) printf("%.*s\n", len, prefix);
    for (char c = 'a'; c <= 'z'; c++)
        if (t->next[c - 'a']) prefix[len] = c, nodes += list(t->next[c - 'a'], prefix, len + 1);
    free(t);
    return nodes;
}
int main() {
    static char *words[] = {"tree", "trie", "try", "top", "to", "stack", "state", NULL};
    char prefix[10];
    Trie *root = create();
    for (char **w = words; *w; w++) add(root, *w);
    printf("%d nodes\n", list(root, prefix, 0));
    return 0;
}
