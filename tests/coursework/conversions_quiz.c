// Lab 2: predict each line before you run it.
#include <stdio.h>
#include <stdbool.h>
char narrow(int x) { return x; }
double half(double x) { return x / 2; }
int whole(int x) { return x; }
int main()
{
    unsigned u = 0; unsigned char b = 250; signed char s = 127; short h = 32767; unsigned short w = 65535;
    int i = 7; float f = 16777216; bool flag = 0.5;
    u--; b += 10; s++; h++;
    printf("%u %d %d %d %d\n", u, b, s, h, w + 1);
    printf("%d %d %d %d\n", -7 / 2, -7 % 2, 7 / -2, 7 % -2);
    printf("%d %d %d\n", -1 < 1u, -1L < 1u, -1 < (unsigned short)1);
    printf("%g %g %g %d %d\n", (double)(i / 2), (double)i / 2, i / 2 * 2.0, (int)3.99, (int)-3.99);
    i *= 1.5; printf("%d ", i);
    i += i > 5 ? 0.9 : 1; printf("%d ", i);
    f = f + 1; printf("%.1f %d %d\n", f, 0.1f == 0.1, 0.5f == 0.5);
    flag += 5; printf("%d %d %g %d\n", flag, narrow(321), half(5), whole(9.9));
    printf("%lld %d %lu\n", 100000LL * 100000, (int)5000000000LL, (unsigned long)-1 / 2);
    printf("%d %d %d %g\n", 010 + 0x10, -17 >> 2, 3 > 2 > 1, 1 ? 1 : 2.5);
    double d = 1.5; d++; --d; d /= 4; printf("%g %d %d\n", d, !d, d && 2);
    return 0;
}
