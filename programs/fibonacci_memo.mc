// Fibonacci with a memo: each number is worked out only once.
// Set its call tree beside that of fibonacci. n goes up to 46.
#include <stdio.h>

int memo[47];

int fib(int n) {
    if (n <= 1)
        return n;
    if (memo[n] == 0)
        memo[n] = fib(n - 1) + fib(n - 2);
    return memo[n];
}

int main(void) {
    int n;
    scanf("%d", &n);
    if (n > 46)
        n = 46;
    printf("%d\n", fib(n));
    return 0;
}
