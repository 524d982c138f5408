#include <stdio.h>
struct Point { int x, y; };
double numbers(long long least, unsigned long long most, double half, char sign) { return half * 3; }
struct Point shapes(struct Point point, int *one, int *none, int grid[2][2]) { int unset; return point; }
void long_ones(int *many, const char *text) { printf("=%s, \"quoted\"\n", text); }
int main(void) {
    struct Point point = {1, 2};
    int seven = 7, grid[2][2] = {{1, 2}, {3, 4}}, many[20] = {1, 2, 3};
    printf("start\n");
    numbers(-9223372036854775807LL, 18446744073709551615ULL, 0.5, '+');
    shapes(point, &seven, NULL, grid);
    long_ones(many, "a,b");
    return 3;
}
