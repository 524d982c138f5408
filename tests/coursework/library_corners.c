/* Less common parts of the library, and declarations ahead of their definitions. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SAY(format, ...) printf(format "\n", ##__VA_ARGS__)

extern const char title[];

long double power(long double x, int n) { return n ? x * power(x, n - 1) : 1.0L; }

int main(void)
{
    double whole, zero = 0;
    int n, sum = 0;
    char word[] = "汉诺塔";

    SAY("start");
    SAY("%s %zu %.3Lf", title, sizeof(long double), power(1.5L, 3));
    SAY("%.2f %ld %.0f", modf(2.75, &whole), lround(-2.5), rint(2.5));
    SAY("%.0f %d %d %f", whole, isnan(NAN) != 0, isfinite(1 / zero) != 0, -1 / zero);
    SAY("%d %d", (int)strnlen(title, 3), strncasecmp(title, "TOWel", 4));
    SAY("%s %lu", (char *)memchr(title, 'w', 5), strtoul("18446744073709551615", NULL, 10));
    SAY("[%.0d] [%#x] [%#o] [%+.3d] [%-8s]", 0, 255, 8, 7, "塔");
    for (n = 0; word[n]; n++)
        printf("%c", word[n]);
    for (;;) {
        scanf("%d", &n);
        if (feof(stdin))
            break;
        sum += n;
    }
    SAY(" %d", sum);
    return 0;
}

const char title[] = "Tower";
