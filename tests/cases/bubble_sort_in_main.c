#include <stdio.h>
int main(void) {
    int a[4] = {5, 2, 7, 1};
    int n = 4;
    for (int i = 0; i < n - 1; i++)
        for (int j = 0; j < n - 1 - i; j++)
            if (a[j] > a[j + 1]) {
                int t = a[j];
                a[j] = a[j + 1];
                a[j + 1] = t;
            }
    printf("%d %d %d %d\n", a[0], a[1], a[2], a[3]);
    return 0;
}
