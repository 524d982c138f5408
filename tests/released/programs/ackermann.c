// Ackermann's function: one call's result is another's argument.
// Reads two small integers, such as 2 1.
#include <stdio.h>

int ackermann(int m, int n) {
    if (m == 0)
        return n + 1;
    if (n == 0)
        return ackermann(m - 1, 1);
    return ackermann(m - 1, ackermann(m, n - 1));
}

int main(void) {
    int m, n;
    scanf("%d %d", &m, &n);
    printf("%d\n", ackermann(m, n));
    return 0;
}
