#include <stdio.h>
#include <stdlib.h>
int main()
{
    unsigned seeds[] = {0, 1, 42, 2024, 4000000000u};
    for (int i = 0; i < 5; i++) {
        srand(seeds[i]);
        int first = rand(), second = rand();
        printf("%u: %d %d\n", seeds[i], first, second);
    }
    int hits = 0, dice[7] = {0};
    for (int i = 0; i < 2000; i++) {
        double x = rand() / (double)RAND_MAX, y = rand() / (RAND_MAX + 1.0);
        hits += x * x + y * y <= 1;
        dice[rand() % 6 + 1]++;
    }
    printf("pi is about %.3f\n", 4.0 * hits / 2000);
    for (int i = 1; i <= 6; i++) printf("%d:%d ", i, dice[i]);
    return 0;
}
