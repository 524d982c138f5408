#include <stdio.h>
int sum(const int *begin, const int *end) { return begin == end ? 0 : *begin + sum(begin + 1, end); }
int *largest(int *a, int n) { if (n == 1) return a; int *r = largest(a + 1, n - 1); return *a > *r ? a : r; }
void exchange(int **p, int **q) { int *t = *p; *p = *q; *q = t; }
int main()
{
    int a[] = {4, 9, 2, 7, 5}, *p = a, *q = &a[5], m[3][4], (*row)[4] = m, *rows[3], ***ppp, **pp = &p;
    printf("%d %ld\n", sum(p, q), q - p);
    *largest(a, 5) = 0;
    printf("%d ", *p++); printf("%d ", (*p)++); printf("%d ", *++p); printf("%d ", ++*p);
    printf("%d %d %d\n", p[-1], 3[a], *--q);
    exchange(&p, &q);
    ppp = &pp;
    printf("%d %d %d\n", ***ppp, *q, p > q);
    for (p = &m[0][0]; p < &m[0][0] + 12; p++) *p = p - m[0];
    for (int i = 0; i < 3; i++) rows[i] = m[2 - i];
    row++;
    printf("%d %d %d %d %d\n", **row, *(*(m + 2) + 1), (*row)[3], row[1][2], rows[0][1]);
    void *any = a + 3;
    int *const fixed = any;
    printf("%d %d %d\n", *(int *)any, fixed == &a[3], *(*(&a + 1) - 1));
    return 0;
}
