#include <stdio.h>
#define MAXN 1000000
char composite[MAXN + 1];
int link[20001];
long long sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
int length(int i) { return i ? length(link[i]) + 1 : 0; }
int main()
{
    int primes = 0;
    for (int i = 2; i <= 20000; i++) {
        link[i] = i - 1;
        if (composite[i]) continue;
        primes++;
        for (long long j = 1ll * i * i; j <= 20000; j += i) composite[j] = 1;
    }
    printf("%lld %d %d %d\n", sum(20000), length(20000), primes, composite[MAXN]);
    return 0;
}
