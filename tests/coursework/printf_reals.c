#include <stdio.h>
int main(void)
{
    double v[] = {0.0, 1.0, -1.5, 2.5, 3.14159265358979, 0.000012345, 123456789.125, 1e20, 999999.5};
    int i;
    for (i = 0; i < 9; i++) {
        printf("%f|%.0f|%#.0f|%10.2f|%-10.2lf|%+.1f|%010.3f|\n", v[i], v[i], v[i], v[i], v[i], v[i], v[i]);
        printf("%e|%.2E|%g|%G|%.3g|%12.4g|% .10g\n", v[i], v[i], v[i], v[i], v[i], v[i], v[i]);
    }
    float f = 0.1f;
    printf("%.10f %.10f %.20f\n", f, 0.1, 1.0 / 3);
    printf("%*.*f|%.2f %.2f %.1f\n", 9, 3, 2.0 / 3, 2.675, 1.005, 0.25);
    printf("%f %g\n", -0.0, .5e1);
    return 0;
}
