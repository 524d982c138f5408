// A mistake of omission: hanoi_via_source without its last call.
// The smaller disks are left on the source, though each caller
// trusts that they have moved. With 3 disks, move 4 is illegal.
#include <stdio.h>

void hanoi(int n, char x, char y, char z) {
    if (n == 1) {
        move(1, x, z);
    } else {
        hanoi(n - 1, x, z, y);
        move(n, x, z);
        hanoi(n - 1, y, z, x);
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
