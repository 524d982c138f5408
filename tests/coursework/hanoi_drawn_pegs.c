#include <stdio.h>
#define N 3
int peg[3][N], height[3];

void draw(void) {
  for (int row = N - 1; row >= 0; --row, putchar('\n'))
    for (int p = 0; p < 3; ++p) {
      int w = row < height[p] ? peg[p][row] : 0;
      printf("%*.*s|%-*.*s ", N, w, "=====", N, w, "=====");
    }
  puts("-----------------------");
}
void solve(int n, int from, int to) {
  if (n == 0) return;
  solve(n - 1, from, 3 - from - to);
  peg[to][height[to]++] = peg[from][--height[from]];
  draw();
  solve(n - 1, 3 - from - to, to);
}
int main() {
  for (int d = N; d; d--) peg[0][height[0]++] = d;
  draw(); solve(N, 0, 2);
  return 0;
}
