#include <stdio.h>
#include <limits.h>
int main(void)
{
    int v[] = {0, 7, -7, 255, 123456, INT_MAX, INT_MIN};
    for (size_t i = 0; i < sizeof v / sizeof *v; i++) {
        int x = v[i];
        printf("[%d] [%5i] [%-5d] [%05d] [%+d] [% d] [%.3d] [%8.3d] [%-+8.3d] [%.0d]\n", x, x, x, x, x, x, x, x, x, x);
        printf("[%u] [%o] [%#o] [%x] [%#X] [%#010x] [%hd] [%hhu] [%hhd]\n", x, x, x, x, x, x, x, x, x);
    }
    printf("%ld %lu %lld %llu %llx %zu\n", LONG_MIN, ULONG_MAX, LLONG_MAX, ULLONG_MAX, 1ULL << 40, sizeof(long));
    printf("[%*d] [%-*d] [%*d] [%.*d] [%0*d]\n", 6, 42, 6, 42, -6, 42, 4, 42, 7, -42);
    int written = printf("100%% %c%c\n", 65, 'a' + 1);
    printf("%d\n", written);
    return 0;
}
