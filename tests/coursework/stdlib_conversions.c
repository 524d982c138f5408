#include <stdio.h>
#include <stdlib.h>
void finish(int depth)
{
    if (depth == 0) {
        puts("leaving from the deepest call");
        exit(EXIT_SUCCESS);
    }
    finish(depth - 1);
    puts("never printed");
}
int main()
{
    char *rest;
    printf("%d %d %d %ld %lld\n", atoi("42"), atoi("  -17abc"), atoi("x"), atol("3000000000"), atoll("-123456789012"));
    printf("%.3f %d %ld %lld\n", atof("2.5e-1"), abs(-3), labs(-4000000000L), llabs(-5LL));
    long v = strtol("1011 ff rest", &rest, 2);
    long w = strtol(rest, &rest, 16);
    printf("%ld %ld <%s> %ld\n", v, w, rest, strtol("0x10", NULL, 0));
    double d = strtod("3.75kg", &rest);
    printf("%g %s %d %d\n", d, rest, RAND_MAX, EXIT_FAILURE);
    finish(3);
    return 1;
}
