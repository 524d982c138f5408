#include <stdio.h>
#include <string.h>
#define max(a, b) ((a) > (b) ? (a) : (b))
void back(int cols, int c[][cols], const char x[], const char y[], int i, int j)
{
    if (i == 0 || j == 0)
        return;
    if (x[i - 1] == y[j - 1]) {
        back(cols, c, x, y, i - 1, j - 1);
        putchar(x[i - 1]);
    } else
        c[i - 1][j] >= c[i][j - 1] ? back(cols, c, x, y, i - 1, j) : back(cols, c, x, y, i, j - 1);
}
int main()
{
    char x[30], y[30];
    scanf("%s%s", x, y);
    const size_t m = strlen(x), n = strlen(y);
    int c[m + 1][n + 1];
    for (size_t i = 0; i <= m; i++)
        for (size_t j = 0; j <= n; j++)
            c[i][j] = !i || !j ? 0 : x[i - 1] == y[j - 1] ? c[i - 1][j - 1] + 1 : max(c[i - 1][j], c[i][j - 1]);
    printf("%d ", c[m][n]);
    back(n + 1, c, x, y, m, n);
    (void)putchar('\n');
    return 0;
}
