#include <stdio.h>
#include <math.h>
#define PI acos(-1.0)
int main()
{
    for (int deg = 0; deg <= 80; deg += 20) {
        double r = deg * PI / 180;
        printf("%3d %8.5f %8.5f %8.5f\n", deg, sin(r), cos(r), tan(r));
    }
    printf("%.6f %.6f %.6f %.6f\n", asin(0.5), atan(1) * 4, atan2(-1, -1), M_PI);
    printf("%.6f %.6f %.6f %.6f\n", exp(1), log(10), log10(2), log2(1024));
    printf("%g %g %g %g %g\n", floor(-2.5), ceil(-2.5), round(-2.5), trunc(-2.5), fabs(-2.5));
    printf("%g %g %g %g\n", fmod(7.5, 2), hypot(3, 4), fmax(1, 2), fmin(1, 2));
    printf("%.4f %.4f %.4f %.4f\n", cbrt(27), sinh(1), cosh(1), tanh(1));
    int moves = pow(2, 10) - 1, root = sqrt(50);
    printf("%d %d %.0f\n", moves, root, pow(2, 64));
    return 0;
}
