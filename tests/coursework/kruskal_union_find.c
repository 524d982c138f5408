#include <stdio.h>
int parent[8];
int find(int x) { return parent[x] == x ? x : (parent[x] = find(parent[x])); }
int main(void)
{
    struct edge { int u, v; double w; } e[20], key;
    typedef struct edge *Edge;
    int n, m, i, j;
    double total = 0.;
    scanf("%d %d\n", &n, &m);
    for (i = 0; i < m; i++) {
        scanf("(%d,%d) %lf\n", &key.u, &key.v, &key.w);
        for (j = i; j > 0 && e[j - 1].w > key.w; j--) e[j] = e[j - 1];
        e[j] = key;
    }
    for (i = 0; i < n; i++) parent[i] = i;
    for (Edge p = e; p - e < m; ++p) {
        int a = find(p->u), b = find(p->v);
        if (a == b) continue;
        parent[a] = b;
        total += p->w;
        printf("%d -- %d %5.1lf\n", p->u, p->v, p->w);
    }
    printf("total %.2lf\n", total);
    return 0;
}
