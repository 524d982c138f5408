// Hanoi the long way round: legal, but (3^n - 1) / 2 moves.
// n - 1 disks go to B, the largest to C and the n - 1 back to A.
// Then the smaller problem is solved afresh.
#include <stdio.h>

void hanoi(int n, char x, char y, char z) {
    if (n == 1) {
        move(1, x, z);
    } else {
        hanoi(n - 1, x, z, y);
        move(n, x, z);
        hanoi(n - 1, y, z, x);
        hanoi(n - 1, x, y, z);
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
