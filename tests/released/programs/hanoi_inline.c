// Hanoi in one function, named move, that prints its own moves.
#include <stdio.h>

void move(int n, char from, char via, char to) {
    if (n == 1) {
        printf("Disk 1 From %c To %c\n", from, to);
    } else {
        move(n - 1, from, to, via);
        printf("Disk %d From %c To %c\n", n, from, to);
        move(n - 1, via, from, to);
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    move(n, 'A', 'B', 'C');
    return 0;
}
