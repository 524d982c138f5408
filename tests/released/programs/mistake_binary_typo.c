// A mistake that small tests miss: hanoi_binary with one typo.
// Even levels have CB where CA belongs. That is right up to 3
// disks; with 4, move 6 is illegal.
#include <stdio.h>

void step(int n, unsigned long long k, char a, char b, char c) {
    char odd[3][2] = {{a, c}, {c, b}, {b, a}};
    char even[3][2] = {{a, b}, {b, c}, {c, b}};
    int disk = 1;
    while (k % 2 == 0) {
        k /= 2;
        disk++;
    }
    int level = n - disk + 1;
    int turn = k / 2 % 3;
    if (level % 2 == 1)
        move(disk, odd[turn][0], odd[turn][1]);
    else
        move(disk, even[turn][0], even[turn][1]);
}

void hanoi(int n, char a, char b, char c) {
    unsigned long long moves = 0;
    for (int i = 0; i < n; i++)
        moves = 2 * moves + 1;
    for (unsigned long long done = 0; done < moves; done++)
        step(n, done + 1, a, b, c);
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
