#include <stdio.h>

#define QUOTE(x) #x
#define SHOW(x) puts(QUOTE(x))
#define SUM 1 + 2
#define PASTE(a, b) x a##b
#define JOIN(a, b) a##b
#define NAME(a, b) JOIN(a, b)
#define REST(a, ...) a##__VA_ARGS__
#define LOG(format, arguments...) printf(format, ##arguments)

#if (1 ? 2 : 3) == 2 && ~0 == -1 && +1 && 0xFFFFFFFF > -1 && 1 << 40 && 'a' == 97
int operators = 1;
#endif
#if !(0 && 1 / 0) && -1 / 2u > 0 && (1 ? -1 : 0u) > 0 && -1 >> 1u < 0
int signs = 1;
#endif
#if __LINE__ == 18 && defined __FILE__ && __STDC__ && __STDC_VERSION__ >= 199901L
int predefined = 1;
#endif

int main(void) {
    int NAME(line, __LINE__) = 3, xy = 4;
    SHOW(-SUM);
    SHOW(PASTE(, y) PASTE(p, )z);
    SHOW(a  "b\n"  'c');
    // This comment goes on \
    xy = 5;
    LOG("%d %d %d %d %d", line23, REST(x, y), operators, signs, predefined);
    LOG("\n");
}
