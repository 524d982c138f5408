#include <stdio.h>
#include <string.h>
// 按第一行展开求行列式，每层递归有自己的余子式
double det(int n, double a[n][n])
{
    if (n == 1) return a[0][0];
    double sum = 0, minor[n - 1][n - 1];
    for (int col = 0, sign = 1; col < n; col++, sign = -sign) {
        for (int i = 1; i < n; i++)
            for (int j = 0, k = 0; j < n; j++)
                if (j != col) minor[i - 1][k++] = a[i][j];
        sum += sign * a[0][col] * det(n - 1, minor);
    }
    return sum;
}
int main()
{
    for (int n = 1; n <= 5; n++) {
        double a[n][n];
        char bar[n + 1];
        memset(a, 0, sizeof(a));
        memset(bar, '#', n); bar[n] = 0;
        for (int i = 0; i < n; i++) { a[i][i] = 2.5; if (i) a[i][i - 1] = a[i - 1][i] = -1; }
        printf("%-5s %3zu %9.4f\n", bar, sizeof a, det(n, a));
    }
}
