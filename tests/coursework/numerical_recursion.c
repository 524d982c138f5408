#include <stdio.h>
#include <math.h>
#define EPS 1e-9
float legendre(int n, float x)
{
    if (n == 0) return 1;
    if (n == 1) return x;
    return ((2 * n - 1) * x * legendre(n - 1, x) - (n - 1) * legendre(n - 2, x)) / n;
}
double f(double x) { return x * x * x - x - 1; }
double bisect(double lo, double hi)
{
    double mid = (lo + hi) / 2;
    if (hi - lo < EPS) return mid;
    return f(lo) * f(mid) <= 0 ? bisect(lo, mid) : bisect(mid, hi);
}
double newton(double a, double x) { return fabs(x * x - a) < EPS ? x : newton(a, (x + a / x) / 2); }
double series(int k, double term) { return term < 1E-15 ? 0 : term + series(k + 1, term / k); }
int main()
{
    float x, sum = 0;
    scanf("%f", &x);
    for (int n = 0; n <= 6; n += 2) printf("P%d(%.1f)=%.7f\n", n, x, legendre(n, x));
    printf("%.8f %.10f %.12f\n", bisect(1, 2), newton(2, 1), series(1, 1));
    for (int i = 0; i < 1000; i++) sum += 0.1;
    printf("%f\n", sum);
    return 0;
}
