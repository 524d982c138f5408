#include <stdio.h>
int x = 1;
extern int later;
static const int LIMIT = 3;
int next_id(void) { static int id = 100; return id++; }
long long fib(int n)
{
    static long long memo[91] = {0, 1, 1};
    if (n && !memo[n]) memo[n] = fib(n - 1) + fib(n - 2);
    return memo[n];
}
char *label(int n) { static char text[12]; sprintf(text, "#%d", n); return text; }
void dive(void)
{
    static int depth;
    int mine = ++depth;
    if (depth < LIMIT) dive();
    printf("mine=%d depth=%d\n", mine, depth);
}
static inline int twice(int x) { return 2 * x; }
int main()
{
    printf("%d", x);
    int x = 2;
    { int x = 3; printf(" %d", x); { extern int x; printf(" %d", x); } }
    for (int x = 4; x < 5; x++) { int x = 9; printf(" %d", x); }
    printf(" %d %d\n", twice(x), later);
    next_id(); next_id();
    printf("%s %lld\n", label(next_id()), fib(90));
    dive();
    return 0;
}
int later = 42;
