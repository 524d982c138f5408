/* 复合赋值：先调用函数，再读取左边的变量 */
#include <stdio.h>

int total = 0;
int tally[2];

int visit(int n)
{
    if (n == 0) {
        total++;
        tally[1] += 10;
        return 1;
    }
    total += visit(n - 1);
    return n;
}

int main(void)
{
    int a = 3, b = 5, i = 1;
    visit(4);
    printf("%d\n", total);
    tally[i++] *= visit(2);
    printf("%d %d\n", tally[1], i);
    a ^= b ^= a ^= b;
    printf("%d %d\n", a, b);
    return 0;
}
