// Hanoi on four pegs (Frame-Stewart): 49 moves for 10 disks.
// Park the small disks using all four pegs, move the k largest
// using the other three, then bring the small ones back on top.
// The best k is the largest with 1 + 2 + ... + k <= n.
#include <stdio.h>

// Moves the disks small to large, on three pegs.
void three(int small, int large, char from, char via, char to) {
    if (large < small)
        return;
    three(small, large - 1, from, to, via);
    move(large, from, to);
    three(small, large - 1, via, from, to);
}

void hanoi(int n, char from, char park, char via, char to) {
    if (n == 0)
        return;
    int k = 1;
    while ((k + 1) * (k + 2) / 2 <= n)
        k++;
    hanoi(n - k, from, via, to, park);
    three(n - k + 1, n, from, via, to);
    hanoi(n - k, park, from, via, to);
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'D', 'C');
    return 0;
}
