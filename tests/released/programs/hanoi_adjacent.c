// Hanoi between neighbouring pegs only: three calls, 3^n - 1 moves.
// Every disk must stop on the middle peg, y.
#include <stdio.h>

void hanoi(int n, char x, char y, char z) {
    if (n == 0)
        return;
    hanoi(n - 1, x, y, z);
    move(n, x, y);
    hanoi(n - 1, z, y, x);
    move(n, y, z);
    hanoi(n - 1, x, y, z);
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
