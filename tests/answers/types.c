#include <math.h>
#include <stdbool.h>
#include <stdio.h>

enum Wide { HIGH = 1u << 31, HIGHER };
enum Signed { BELOW = -1 };
typedef enum { X, Y } Axis;
struct Record { int a[2]; char s[4]; };

int before[3] = {1, 2, 3};
int before[];
extern int after[4];
int after[] = {1, 2};

int main(void) {
    enum Signed below = BELOW;
    Axis axis = X;
    printf("%ld %d %d %d\n", (long)HIGHER, below < 0, axis - 1 < 0, X - 1 < 0);
    printf("%zu %zu %d\n", sizeof before, sizeof after, after[3]);

    char c = 1;
    printf("%zu %zu %zu %zu %zu\n", sizeof !c, sizeof true, sizeof(0, 'a'), sizeof(0, c), sizeof NAN);

    struct Record twice = {.a = {1, 2}, .s = "abc", .a = {5}, .s = "x"};
    struct Record amended = {.s = "abc", .s[0] = 'x'};
    int rows[2][2] = {[1] = {1, 2}, [0] = {7}, {3}};
    printf("%d %d %s %d %d\n", twice.a[1], twice.s[2], amended.s, rows[0][0], rows[1][1]);

    long big = 9007199791611905;
    printf("%.0f\n", (float)big);
}
