// Heap sort: the children of a[i] are a[2i + 1] and a[2i + 2].
// Sorts the first n of eight numbers.
#include <stdio.h>

void sift_down(int a[], int i, int size) {
    int child = 2 * i + 1;
    if (child + 1 < size && a[child + 1] > a[child])
        child++;
    if (child >= size || a[i] >= a[child])
        return;
    int kept = a[i];
    a[i] = a[child];
    a[child] = kept;
    sift_down(a, child, size);
}

int main(void) {
    int a[8] = {5, 7, 2, 8, 1, 6, 4, 3};
    int n;
    scanf("%d", &n);
    if (n > 8)
        n = 8;
    for (int i = n / 2 - 1; i >= 0; i--)
        sift_down(a, i, n);
    for (int last = n - 1; last > 0; last--) {
        int largest = a[0];
        a[0] = a[last];
        a[last] = largest;
        sift_down(a, 0, last);
    }
    for (int i = 0; i < n; i++)
        printf("%d ", a[i]);
    printf("\n");
    return 0;
}
