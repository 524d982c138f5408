#include <stdio.h>
#include <stdlib.h>
#include <string.h>
void sort(char **w, int n)
{
    char **least = w, **p, *t;
    if (n < 2) return;
    for (p = w + 1; p != w + n; ++p)
        if (strcmp(*p, *least) < 0) least = p;
    t = *w, *w = *least, *least = t;
    sort(w + 1, n - 1);
}
int main(int argc, char **argv)
{
    char buf[64], **words = NULL;
    int n = 0, cap = 0;
    if (argc > 1) { printf("usage: %s\n", argv[0]); return 1; }
    while (scanf("%63s", buf) == 1) {
        if (n == cap) words = realloc(words, (cap = cap ? cap * 2 : 1) * sizeof(char *));
        words[n++] = strcpy(malloc(strlen(buf) + 1), buf);
    }
    sort(words, n);
    for (int i = 0; i < n; free(words[i++])) printf("%s%c", words[i], i + 1 < n ? ' ' : '\n');
    printf("%d of %d\n", n, cap);
    free(words);
    free(NULL);
    return 0;
}
