#include <stdio.h>
typedef unsigned int uint;
typedef unsigned long long u64;
void binary(uint x, int width) { if (width > 1) binary(x >> 1, width - 1); putchar('0' | x & 1); }
int ones(u64 x) { return x ? 1 + ones(x & (x - 1)) : 0; }
uint rotate(uint x, int k) { return x << k | x >> (32 - k); }
u64 hash(const char *s, u64 h) { return *s ? hash(s + 1, (h ^ (unsigned char)*s) * 1099511628211ull) : h; }
int main()
{
    for (uint i = 0; i < 1u << 3; i++) { binary(i ^ i >> 1, 3); putchar(" \n"[i == 7]); }
    int a = 12, b = -5;
    a ^= b; b ^= a; a ^= b;
    uint flags = 0;
    flags |= 1 << 4; flags |= 0x0F; flags &= ~2u; flags <<= 3; flags >>= 1;
    printf("%d %d %#x %d %d\n", a, b, flags, b & -b, ~b);
    printf("%d %d %08X %llu\n", ones(~0ULL), ones(0xF0F0), rotate(0x80000001, 4), hash("递归", 14695981039346656037ull));
    return 0;
}
