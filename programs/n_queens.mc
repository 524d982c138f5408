// N queens: backtracking, where a return takes a queen back.
// The board is n by n, up to 8; 4 is the first size to try.
// queen[row] is the column of that row's queen, counted from 1.
#include <stdio.h>

int place(int queen[], int row, int n) {
    if (row == n) {
        for (int r = 0; r < n; r++)
            printf("%d ", queen[r]);
        printf("\n");
        return 1;
    }
    int found = 0;
    for (int column = 1; column <= n; column++) {
        int safe = 1;
        for (int r = 0; r < row; r++) {
            int gap = column - queen[r];
            if (gap == 0 || gap == row - r || gap == r - row)
                safe = 0;
        }
        if (safe) {
            queen[row] = column;
            found += place(queen, row + 1, n);
            queen[row] = 0;
        }
    }
    return found;
}

int main(void) {
    int queen[8] = {0};
    int n;
    scanf("%d", &n);
    if (n > 8)
        n = 8;
    printf("solutions: %d\n", place(queen, 0, n));
    return 0;
}
