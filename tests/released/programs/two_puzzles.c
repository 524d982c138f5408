void hanoi(int n, char x, char y, char z) {
    if (n == 0) return;
    hanoi(n - 1, x, z, y);
    move(n, x, z);
    hanoi(n - 1, y, x, z);
}
int main(void) {
    hanoi(1, 'A', 'B', 'C');
    hanoi(2, 'A', 'B', 'C');
}
