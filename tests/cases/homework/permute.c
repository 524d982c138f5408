#include <stdio.h>
int used[3], out[3];
void permute(int k) {
    if (k == 3) { printf("%d%d%d\n", out[0], out[1], out[2]); return; }
    for (int i = 0; i < 3; i++)
        if (!used[i]) {
            used[i] = 1;
            out[k] = i + 1;
            permute(k + 1);
        }
}
int main(void) { permute(0); }
