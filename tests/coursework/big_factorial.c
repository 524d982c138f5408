#include <stdio.h>
#define BASE 10000
typedef struct { short digit[60]; unsigned char len; } Big;
Big factorial(unsigned n)
{
    Big r;
    if (n <= 1) { r.len = 1; r.digit[0] = 1; return r; }   /* 其余各位没有赋值 */
    r = factorial(n - 1);
    unsigned long carry = 0;
    for (int i = 0; i < r.len; i++) {
        carry += r.digit[i] * n;
        r.digit[i] = carry % BASE;
        carry /= BASE;
    }
    for (; carry; carry /= BASE) r.digit[r.len++] = carry % BASE;
    return r;
}
int main()
{
    Big b = factorial(100);
    int i = b.len - 1;
    printf("100!=%hd", b.digit[i]);
    while (i --> 0) printf("%04hd", b.digit[i]);
    printf("\n");
    return 0;
}
