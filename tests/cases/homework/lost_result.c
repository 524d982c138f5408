#include <stdio.h>
int find(int a[], int n, int key) {
    if (n == 0) return -1;
    if (a[n - 1] == key) return n - 1;
    find(a, n - 1, key);
}
int main(void) {
    int a[] = {7, 8, 9};
    int at = find(a, 3, 8);
    printf("%d\n", at);
}
