#include <stdio.h>
int digit_sum(int n) {
    static int sum = 0;
    if (n == 0) return sum;
    sum += n % 10;
    return digit_sum(n / 10);
}
int main(void) {
    printf("%d\n", digit_sum(12));
    printf("%d\n", digit_sum(5));
}
