// Subsets: take the next number, and then try leaving it out.
// Prints each subset of 1, 2, ... n, for n up to 8.
#include <stdio.h>

int chosen[8];
int count = 0;

void subsets(int next, int n) {
    if (next > n) {
        printf("{");
        for (int i = 0; i < count; i++)
            printf(" %d", chosen[i]);
        printf(" }\n");
        return;
    }
    chosen[count++] = next;
    subsets(next + 1, n);
    count--;
    subsets(next + 1, n);
}

int main(void) {
    int n;
    scanf("%d", &n);
    if (n > 8)
        n = 8;
    subsets(1, n);
    return 0;
}
