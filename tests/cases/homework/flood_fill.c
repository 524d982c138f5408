#include <stdio.h>

char map[3][4] = {"#.#", "#..", "###"};
int cells;

void fill(int r, int c) {
    if (r < 0 || r > 2 || c < 0 || c > 2 || map[r][c] != '.')
        return;
    cells++;
    fill(r + 1, c);
    fill(r - 1, c);
    fill(r, c + 1);
    fill(r, c - 1);
    map[r][c] = 'o';
}

int main(void) {
    fill(0, 1);
    printf("%d\n", cells);
    return 0;
}
