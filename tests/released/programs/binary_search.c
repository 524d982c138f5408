// Binary search: each call keeps half of the range.
// Looks for n among the first eight primes.
#include <stdio.h>

int search(int a[], int low, int high, int key) {
    if (low > high)
        return -1;
    int mid = (low + high) / 2;
    if (key == a[mid])
        return mid;
    if (key < a[mid])
        return search(a, low, mid - 1, key);
    return search(a, mid + 1, high, key);
}

int main(void) {
    int a[8] = {2, 3, 5, 7, 11, 13, 17, 19};
    int n;
    scanf("%d", &n);
    int index = search(a, 0, 7, n);
    if (index < 0)
        printf("%d is not there\n", n);
    else
        printf("%d is at index %d\n", n, index);
    return 0;
}
