#include <stdio.h>
#include <limits.h>
#include <string.h>
#define V 5
#define INF (INT_MAX / 2)
int via[V][V];
void route(int i, int j)
{
    if (via[i][j] < 0) { printf("->v%d", j); return; }
    route(i, via[i][j]);
    route(via[i][j], j);
}
int main()
{
    const int g[V][V] = { {0, 10, INF, 30, 100}, {INF, 0, 50, INF, INF}, {INF, INF, 0, INF, 10},
                          {INF, INF, 20, 0, 60}, {INF, 5, INF, INF, 0} };
    int d[V][V], i, j, k;
    memcpy(d, g, sizeof g);
    memset(via, 0xff, V * V * sizeof(int));
    for (k = 0; k < V; k++) for (i = 0; i < V; i++) for (j = 0; j < V; j++)
        if (d[i][k] + d[k][j] < d[i][j]) d[i][j] = d[i][k] + d[k][j], via[i][j] = k;
    for (i = 0; i < 2; i++)
        for (j = 0; j < V; j++)
            if (i != j)
                if (d[i][j] >= INF) printf("v%d to v%d: ∞\n", i, j);
                else { printf("%3d  v%d", d[i][j], i); route(i, j); printf("\n"); }
    return 0;
}
