#include <stdio.h>

int gcd(int a, int b) {
    if (a == 0)
        return b;
    return gcd(b, a % b);
}

int main(void) {
    printf("%d\n", gcd(12, 18));
    return 0;
}
