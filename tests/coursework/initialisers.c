#include <stdio.h>
struct point { int x, y; };
struct shape { char name[8]; struct point corner[2]; double weight; const char *note; };
enum { FIRST, SECOND, LAST = 5, COUNT };
int sparse[COUNT] = { [SECOND] = 10, 11, [LAST] = 50 };
int flat[][3] = { 1, 2, 3, 4, 5, 6, 7 };
int *middle = &flat[1][1], *start = sparse + 1;
struct shape shapes[] = {
    { "box", { {1, 2}, {3, 4} }, 1.5, "nested" },
    { "flat", 5, 6, 7, 8, 2, "elided" },
    { .weight = 9, .corner[1].y = -1, .name = "named" },
    [4] = { .corner = { [1] = { .x = 6 } }, 0.5 },
};
char days[][4] = { "Mon", "Tue", {'W', 'e'} };
int main(void)
{
    int n = 3, ragged[3][3] = { {n}, {n + 1, n * 2} }, cube[2][2][2] = { {{1}, {2}}, {{3, 4}} };
    char exact[3] = "abc", padded[6] = {"ab"};
    struct point p = { .y = n }, q = p, pair[2] = { q, {7} };
    for (int i = 0; i < COUNT; i++) printf("%d ", sparse[i]);
    printf("| %zu %d %d %d\n", sizeof flat / sizeof *flat, flat[2][1], *middle, *start);
    for (struct shape *s = shapes; s < shapes + sizeof shapes / sizeof shapes[0]; s++)
        printf("%-6s %d %d %d %d %.1f %s\n", s->name, s->corner[0].x, s->corner->y, s->corner[1].x, s->corner[1].y, s->weight, s->note ? s->note : "-");
    for (int i = 0; i < 9; i++) printf("%d", ragged[i / 3][i % 3]);
    printf(" %d%d%d %c %d %s %d %d %d\n", cube[0][1][0], cube[1][0][1], cube[1][1][1], exact[2], padded[5], days[2], pair[0].y, pair[1].x, pair[1].y);
    for (int i = 0; i < 2; i++) { int fresh[3] = {1}; fresh[2] += 5; printf("%d\n", fresh[2]); }
    return 0;
}
