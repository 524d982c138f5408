/* Exercise: write the string functions yourself, recursively. */
#include <stdio.h>
typedef enum { false, true } bool;
int count, stack[4], queue, vector = 2, time, y1, index;

int length(const char *s) { return *s ? 1 + length(s + 1) : 0; }
char *copy(char *d, const char *s) { if ((*d = *s) != '\0') copy(d + 1, s + 1); return d; }
int compare(const char *a, const char *b) { return *a && *a == *b ? compare(++a, ++b) : *a - *b; }
int min(int a, int b, int c) { return a < b ? (a < c ? a : c) : (b < c ? b : c); }
void swap(char *a, char *b) { char t = *a; *a = *b; *b = t; count++; }
void reverse(char *lo, char *hi) { if (lo < hi) { swap(lo, hi); reverse(lo + 1, hi - 1); } }
bool empty(const char *s) { return *s == 0 ? true : false; }
int move(int x) { return x + vector; }

int main()
{
    char buf[32];
    copy(buf, "recursion");
    reverse(buf, buf + length(buf) - 1);
    time = move(count); y1 = min(7, time, 9); index = stack[3] + queue;
    printf("%s %d %d %d\n", buf, compare("abc", "abd"), empty(buf), empty(""));
    printf("%d %d %d %d\n", time, y1, index, (int)sizeof(bool));
    return 0;
}
