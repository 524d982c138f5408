#include <stdio.h>
void read(int r, int c, int m[r][c]) {
    for (int i = 0; i < r; i++) for (int j = 0; j < c; j++) scanf("%d", &m[i][j]);
}
void multiply(int r, int k, int c, int a[r][k], int b[][c], int (*out)[c]) {
    for (int i = 0; i < r; i++)
        for (int j = 0; j < c; j++) {
            out[i][j] = 0;
            for (int t = 0; t < k; t++) out[i][j] += a[i][t] * b[t][j];
        }
}
int main(void) {
    int r, k, c;
    scanf("%d %d %d", &r, &k, &c);
    int a[r][k], b[k][c], p[r][c];
    read(r, k, a); read(k, c, b);
    multiply(r, k, c, a, b, p);
    r = c = 99;   // the arrays keep their sizes
    for (int i = 0; i < sizeof p / sizeof p[0]; i++, puts(""))
        for (int j = 0; j < sizeof p[0] / sizeof(int); j++) printf("%5d", p[i][j]);
    return 0;
}
