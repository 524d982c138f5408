#include <stdio.h>
#define ROWS 6
#define COLS 9
typedef enum { EAST, SOUTH, WEST, NORTH, DIRECTIONS, } Direction;
const struct { int dr, dc; char mark; } step[DIRECTIONS] = { {0, 1, '>'}, {1, 0, 'v'}, {0, -1, '<'}, {-1, 0, '^'} };

_Bool walk(char maze[][COLS + 1], int r, int c)
{
    if (r < 0 || r >= ROWS || c < 0 || c >= COLS) return 0;
    if (maze[r][c] == 'E') return 1;
    if (maze[r][c] != '.') return 0;
    for (Direction d = EAST; d < DIRECTIONS; d++) {
        maze[r][c] = step[d].mark;
        if (walk(maze, r + step[d].dr, c + step[d].dc)) return 1;
    }
    maze[r][c] = 'x';   // 死路
    return 0;
}
int main()
{
    char maze[ROWS][COLS + 1];
    for (int r = 0; r < ROWS; r++) scanf("%s", maze[r]);
    puts(walk(maze, 0, 0) ? "找到出口" : "没有通路");
    for (int r = 0; r < ROWS; r++) puts(*(maze + r));
    return 0;
}
