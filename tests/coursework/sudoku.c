#include <stdio.h>
#include <stdbool.h>
typedef int Grid[9][9];
bool allowed(Grid g, int r, int c, int d) {
    for (int i = 0; i < 9; i++)
        if (g[r][i] == d || g[i][c] == d || g[r / 3 * 3 + i / 3][c - c % 3 + i % 3] == d)
            return false;
    return true;
}
bool solve(Grid g, int cell) {
    if (cell == 81) return true;
    int r = cell / 9, c = cell % 9, *slot = &g[r][c];
    if (*slot) return solve(g, cell + 1);
    for (int d = 1; d <= 9; d++)
        if (allowed(g, r, c, d) && (*slot = d, solve(g, cell + 1))) return true;
    return *slot = 0;
}
int main(void) {
    Grid g;
    for (int i = 0; i < 81; i++) scanf("%1d", &g[i / 9][i % 9]);
    if (solve(g, 0))
        for (int i = 0; i < 81; i++) printf("%d%s", g[i / 9][i % 9], i % 9 == 8 ? "\n" : i % 3 == 2 ? " | " : " ");
    return 0;
}
