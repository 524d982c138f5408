#include <stdio.h>
typedef struct { long num, den; } Fraction;
static long gcd(long a, long b) { return b == 0 ? a : gcd(b, a % b); }
Fraction make(long n, long d) { long g = gcd(n, d); Fraction f = { n / g, d / g }; return f; }
Fraction add(Fraction a, Fraction b) { return make(a.num * b.den + b.num * a.den, a.den * b.den); }
Fraction harmonic(int n) { return n == 1 ? make(1, 1) : add(harmonic(n - 1), make(1, n)); }
Fraction flip(Fraction f) { long t = f.num; f.num = f.den; f.den = t; return f; }
int main(void)
{
    Fraction a, b, c;
    a = b = harmonic(10);
    c = flip(a);
    b.num++;
    printf("%ld/%ld %ld/%ld %ld/%ld\n", a.num, a.den, b.num, b.den, c.num, c.den);
    printf("%ld %ld\n", harmonic(20).den, (a.num > c.num ? a : c).den);
    a = flip(a);
    c = add(a, (Fraction){1, 2});
    printf("%ld/%ld\n", c.num, c.den);
    return 0;
}
