#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;
const int N = 10, W = 50, INF = 0x3f3f3f3f;
int w[N], v[N], memo[N][W + 1], coins[W + 1];
int best(int i, int room) {
    if (i < 0) return 0;
    if (memo[i][room] != -1) return memo[i][room];
    int r = best(i - 1, room);
    if (w[i] <= room) r = max(r, best(i - 1, room - w[i]) + v[i]);
    return memo[i][room] = r;
}
int main() {
    int n, cap;
    scanf("%d%d", &n, &cap);
    for (int i = 0; i < n; i++) scanf("%d%d", w + i, v + i);
    memset(memo, -1, sizeof memo);
    printf("%d\n", best(n - 1, cap));
    memset(coins, 0x3f, sizeof(coins));
    coins[0] = 0;
    for (int i = 0; i < n; i++)
        for (int j = w[i]; j <= cap; j++) coins[j] = min(coins[j], coins[j - w[i]] + 1);
    for (int j = 0; j <= cap; j++) printf("%d ", coins[j] == INF ? -1 : coins[j]);
    puts("");
}
