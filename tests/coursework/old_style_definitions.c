/* Written the way the first edition of the book does it. */
#include <stdio.h>

long power();
double average();
static calls;

main(argc, argv)
int argc;
char *argv[];
{
    register i;
    static int marks[] = { 71, 88, 64, 93 };
    auto int base = 3;

    for (i = 0; i < 6; ++i)
        printf("%d %ld\n", i, power(base, i));
    printd(-40961);
    putchar('\n');
    printf("%.2f %d\n", average(marks, 4), calls);
    repeat('*', 5);
    return (0);
}

long power(x, n)
int x, n;
{
    calls++;
    return (n ? x * power(x, n - 1) : 1L);
}

printd(n)
{
    if (n < 0) {
        putchar('-');
        n = -n;
    }
    if (n / 10)
        printd(n / 10);
    putchar(n % 10 + '0');
}

double average(v, n)
int n;
int v[];
{
    double s = 0;
    int i;
    for (i = 0; i < n; s += v[i++])
        ;
    return s / n;
}

repeat(c, n)
char c;
{
    if (n == 0) { putchar('\n'); return; }
    putchar(c);
    repeat(c, n - 1);
}
