// These functions say int but return nothing. Nobody uses the value.
#include <stdio.h>
int parts[10];
int show(int k)
{
    int i, unused;
    for (i = 0; i < k; i++) printf(i ? "+%d" : "%d", parts[i]);
    printf("\n");
}
int split(int n, int most, int k)
{
    if (n == 0) { show(k); return 0; }
    for (int p = n < most ? n : most; p >= 1; p--) {
        parts[k] = p;
        split(n - p, p, k + 1);
    }
}
int sign(int x) { if (x > 0) return 1; else if (x < 0) return -1; else if (x == 0) return 0; }
int main()
{
    int n = 6, chosen;
    if (n = sign(n) * 5) chosen = n;
    split(chosen, chosen, 0);
}
