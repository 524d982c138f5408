// A maze: the frames are the path, and a return is a step back.
// # is a wall, * the path so far and x a dead end.
// The way out is in row n of the last column, for n from 0 to 3.
#include <stdio.h>

char maze[4][6] = {"...#.", ".#...", ".#.#.", "..##."};
int goal;
int down[4] = {1, 0, -1, 0};
int right[4] = {0, 1, 0, -1};

int solve(int r, int c) {
    maze[r][c] = '*';
    if (r == goal && c == 4)
        return 1;
    for (int way = 0; way < 4; way++) {
        int y = r + down[way], x = c + right[way];
        if (y >= 0 && y < 4 && x >= 0 && x < 5)
            if (maze[y][x] == '.' && solve(y, x))
                return 1;
    }
    maze[r][c] = 'x';
    return 0;
}

int main(void) {
    scanf("%d", &goal);
    if (!solve(0, 0))
        printf("no way out\n");
    for (int row = 0; row < 4; row++)
        printf("%s\n", maze[row]);
    return 0;
}
