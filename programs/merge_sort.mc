// Merge sort: split on the way down, do the work on the way back.
// Sorts the first n of eight numbers.
#include <stdio.h>

void merge(int a[], int low, int mid, int high) {
    int merged[8];
    int i = low, j = mid + 1;
    for (int k = low; k <= high; k++) {
        if (j > high || (i <= mid && a[i] <= a[j]))
            merged[k] = a[i++];
        else
            merged[k] = a[j++];
    }
    for (int k = low; k <= high; k++)
        a[k] = merged[k];
}

void merge_sort(int a[], int low, int high) {
    if (low >= high)
        return;
    int mid = (low + high) / 2;
    merge_sort(a, low, mid);
    merge_sort(a, mid + 1, high);
    merge(a, low, mid, high);
}

int main(void) {
    int a[8] = {5, 7, 2, 8, 1, 6, 4, 3};
    int n;
    scanf("%d", &n);
    if (n > 8)
        n = 8;
    merge_sort(a, 0, n - 1);
    for (int i = 0; i < n; i++)
        printf("%d ", a[i]);
    printf("\n");
    return 0;
}
