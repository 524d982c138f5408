#include <stdio.h>
int main()
{
    int a, b, c, y, m, d;
    unsigned u, x, o;
    short h; long l; long long ll; unsigned long long ull;
    float f; double g, e;
    scanf("%d,%d", &a, &b);                     printf("%d %d\n", a, b);
    scanf(" a=%d, b=%d", &a, &b);               printf("%d %d\n", a, b);
    scanf("%4d%2d%2d", &y, &m, &d);             printf("%d/%d/%d\n", y, m, d);
    scanf("%d%*d%d", &a, &b);                   printf("%d %d\n", a, b);
    scanf("%i %i %i", &a, &b, &c);              printf("%d %d %d\n", a, b, c);
    scanf("%u %x %o", &u, &x, &o);              printf("%u %u %u\n", u, x, o);
    scanf("%hd %ld %lld %llu", &h, &l, &ll, &ull); printf("%d %ld %lld %llu\n", h, l, ll, ull);
    scanf("%f %lf %le", &f, &g, &e);            printf("%f %f %g\n", f, g, e);
    scanf("%d%% %d:%d", &a, &b, &c);            printf("%d %d %d\n", a, b, c);
    return 0;
}
