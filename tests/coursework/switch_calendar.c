#include <stdio.h>
enum month { JAN = 1, FEB, MAR, APR, MAY, JUN, JUL, AUG, SEP, OCT, NOV, DEC };
int before(enum month m, int leap)
{
    int d = 0;
    switch (m - 1) {
        case NOV: d += 30; case OCT: d += 31; case SEP: d += 30; case AUG: d += 31;
        case JUL: d += 31; case JUN: d += 30; case MAY: d += 31; case APR: d += 30;
        case MAR: d += 31; case FEB: d += 28 + leap; case JAN: d += 31;
    }
    return d;
}
int main()
{
    int y, m, d;
    while (scanf("%d-%d-%d", &y, &m, &d) == 3)
        printf("%04d-%02d-%02d is day %d\n", y, m, d, before(m, y % 4 == 0 && y % 100 || y % 400 == 0) + d);
    for (char g = 'A'; g <= 'F'; g++) {
        switch (g) {
        default: printf("?");
        case 'A': case 'A' + 1: printf("good"); break;
        case 'C': { int half = g / 2; switch (half & 1) { case 1: printf("odd"); break; case 0: printf("even"); } }
        case 'D': printf("pass"); break;
        case 'E': continue;
        }
        printf(" %c\n", g);
    }
    return 0;
}
