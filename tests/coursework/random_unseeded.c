#include <stdio.h>
#include <stdlib.h>
void quick(int a[], int l, int r)
{
    if (l >= r) return;
    int x = a[l + rand() % (r - l + 1)], i = l, j = r;
    do {
        while (a[i] < x) i++;
        while (a[j] > x) j--;
        if (i <= j) { int t = a[i]; a[i++] = a[j]; a[j--] = t; }
    } while (i <= j);
    quick(a, l, j);
    quick(a, i, r);
}
int main()
{
    int a[20], i;
    printf("%d\n", rand());
    for (i = 0; i < 20; i++) printf("%d ", a[i] = rand() % 100);
    quick(a, 0, 19);
    printf("\n");
    for (i = 0; i < 20; i++) printf("%d ", a[i]);
    printf("\n%d\n", rand());
    return 0;
}
