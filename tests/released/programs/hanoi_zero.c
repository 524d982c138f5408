// Hanoi with base case 0: shorter code, twice the calls.
#include <stdio.h>

void hanoi(int n, char x, char y, char z) {
    if (n == 0)
        return;
    hanoi(n - 1, x, z, y);
    printf("%d: %c-->%c\n", n, x, z);
    hanoi(n - 1, y, x, z);
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
