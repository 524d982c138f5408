#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const char *texts[] = {"-", "", " +x", "0x", "0x1.8p1z", "1e+", "-Infinity", "infin", "nan(1)", "."};
    for (int i = 0; i < 10; i++) {
        int n = 7, count = sscanf(texts[i], "%d", &n);
        double d = 7;
        char *end;
        printf("%d %d, %d ", count, n, sscanf(texts[i], "%lf", &d));
        printf("%g, %g ", d, strtod(texts[i], &end));
        printf("'%s'\n", end);
    }
    printf("%lu %ld\n", strtoul("-18446744073709551615", NULL, 10), strtol("0x", NULL, 16));
    printf("%.0f %.0e %#.2g %+08.2f %#06x %.0d| %a %.1A\n", 2.5, 2.5, 99.5, 1.005, 255, 0, 0.1, 1.97);
    printf("%05f %-6.3G| %.1200f\n", INFINITY, 1e-5, 0.1);

    double whole, low = -INFINITY;
    printf("%g %g %d %d\n", modf(low, &whole), modf(-3, &whole), isinf(low), toupper((char)200));
    printf("%d %d\n", realloc(malloc(1), 0) == NULL, ungetc(EOF, stdin));
    printf("%d", getchar());
    ungetc('x', stdin);
    printf(" %d\n", feof(stdin));
}
