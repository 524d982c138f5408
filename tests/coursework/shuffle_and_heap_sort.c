#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define N 30
/* 洗牌后再排序，结果与种子无关 */
void HeapAdjust(int r[], int s, int m)
{
    int j = 2 * s;
    if (j > m) return;
    if (j < m && r[j] < r[j + 1]) ++j;
    if (r[s] < r[j]) { r[0] = r[s]; r[s] = r[j]; r[j] = r[0]; HeapAdjust(r, j, m); }
}
int main()
{
    int r[N + 1], i;
    time_t now = time(NULL);
    srand((unsigned)now);
    srand((unsigned int)time(0));
    for (i = 1; i <= N; i++) { int k = rand() % i + 1; if (k != i) r[i] = r[k]; r[k] = i * i; }
    for (i = N / 2; i > 0; --i) HeapAdjust(r, i, N);
    for (i = N; i > 1; --i) { r[0] = r[1]; r[1] = r[i]; r[i] = r[0]; HeapAdjust(r, 1, i - 1); }
    for (i = 1; i <= N; i++) printf(i % 10 ? "%4d" : "%4d\n", r[i]);
    return 0;
}
