#include <stdio.h>
#ifndef LEVEL
#  define LEVEL 2
#endif
#define DEBUG
#if defined(DEBUG) && LEVEL >= 2
#define LOG(n) printf("%*sf(%d)\n", depth * 2, "", n)
#elif defined DEBUG
#define LOG(n) puts("call")
#else
#define LOG(n)
#endif
#if 0
This isn't compiled, and needn't be C.
#if 1
#error not reached
#endif
#endif
#ifdef __cplusplus
#define LANGUAGE "C++"
#else   /* plain C */
#define LANGUAGE "C"
#endif  // __cplusplus
int f(int n, int depth)
{
    LOG(n);
#if (LEVEL * 3) % 4 == 2 && !UNDEFINED
    return n < 2 ? 1 : n * f(n - 2, depth + 1);
#else
    return 0;
#endif
}
#undef LEVEL
#define LEVEL 7
int main(void)
{
#ifdef LOCAL
    freopen("in.txt", "r", stdin);
#endif
    printf("%s %d\n", LANGUAGE, f(LEVEL, 0));
    printf("%s line %d\n", __func__, __LINE__);
    return 0;
}
