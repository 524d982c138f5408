// Quicksort: do the work on the way down, then sort each side.
// Sorts the first n of eight numbers.
#include <stdio.h>

// Puts a[low] in its final place, and returns that place.
int partition(int a[], int low, int high) {
    int pivot = a[low];
    while (low < high) {
        while (low < high && a[high] >= pivot)
            high--;
        a[low] = a[high];
        while (low < high && a[low] <= pivot)
            low++;
        a[high] = a[low];
    }
    a[low] = pivot;
    return low;
}

void quicksort(int a[], int low, int high) {
    if (low >= high)
        return;
    int place = partition(a, low, high);
    quicksort(a, low, place - 1);
    quicksort(a, place + 1, high);
}

int main(void) {
    int a[8] = {5, 7, 2, 8, 1, 6, 4, 3};
    int n;
    scanf("%d", &n);
    if (n > 8)
        n = 8;
    quicksort(a, 0, n - 1);
    for (int i = 0; i < n; i++)
        printf("%d ", a[i]);
    printf("\n");
    return 0;
}
