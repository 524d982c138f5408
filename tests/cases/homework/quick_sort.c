#include <stdio.h>

void sort(int a[], int low, int high) {
    if (low >= high)
        return;
    int pivot = a[high], i = low;
    for (int j = low; j <= high; j++)
        if (a[j] <= pivot) {
            int t = a[i]; a[i] = a[j]; a[j] = t;
            i++;
        }
    sort(a, low, i - 1);
    sort(a, i, high);
}

int main(void) {
    int a[] = {4, 1, 5, 3};
    sort(a, 0, 3);
    printf("%d %d %d %d\n", a[0], a[1], a[2], a[3]);
    return 0;
}
