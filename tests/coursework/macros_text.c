#include <stdio.h>
#define SQUARE(x) x*x
#define SAFE(x) ((x)*(x))
#define MAX(a,b) ((a)>(b)?(a):(b))
#define STR(x) #x
#define XSTR(x) STR(x)
#define GLUE(a,b) a##b
#define SIZE (LEN+1)
#define LEN 4
#define PRINT(e) printf(#e " = %d\n", e)
#define SWAP(type, a, b) do { \
        type tmp_ = a;        \
        a = b;                \
        b = tmp_;             \
    } while (0)
#define rep(i,a,b) for(int i=(a);i<(b);++i)
#define DEFINE_SUM(T) T sum_##T(T *v, int n) { return n ? v[n-1] + sum_##T(v, n-1) : 0; }
#define NL() putchar('\n')
#define EMPTY
#define total total
DEFINE_SUM(int)
DEFINE_SUM(double)
int main()
{
    int v[SIZE], x1 = 1, x2 = 2, total = 0, MAX = 9;
    double d[] = {0.5, 0.25};
    rep(i, 0, SIZE) v[i] = SAFE(i + 1);
    PRINT(SQUARE(1+2));
    PRINT(MAX(MAX(3, 8), SAFE(2)) + MAX);
    if (x1 < x2) SWAP(int, GLUE(x,1), GLUE(x,2)); else EMPTY;
    total = sum_int(v, SIZE);
    printf("%d %d %d %g LEN %d", x1, x2, total, sum_double(d, 2), GLUE(1, 0));
    NL();
    puts(STR(LEN) " " XSTR(LEN) " " XSTR(SIZE) " " STR( a  +  "b\n" ));
    return 0;
}
