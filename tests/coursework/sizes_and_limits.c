#include <stdio.h>
#include <limits.h>
#include <stdbool.h>
#define SHOW(t) printf("%-22s %2d\n", #t, (int)sizeof(t))
struct A { char c; int i; char d; };
struct B { char c, d; short s; double x; };
struct C { struct A a[2]; char name[5]; long *p; };
enum Colour { RED };
int decayed(int a[100]) { return sizeof(a); }
int main(void)
{
    int a[3][5], i = 0;
    char c = 'c', s[] = "hello";
    SHOW(char); SHOW(bool); SHOW(short int); SHOW(unsigned); SHOW(long int); SHOW(unsigned long long int);
    SHOW(float); SHOW(double); SHOW(char *); SHOW(int[7]); SHOW(int *[3]); SHOW(int (*)[3]); SHOW(size_t);
    SHOW(struct A); SHOW(struct B); SHOW(struct C); SHOW(enum Colour);
    SHOW(a); SHOW(a[0]); SHOW(**a); SHOW(s); SHOW("汉"); SHOW('c'); SHOW(c); SHOW(c + c);
    SHOW(1.0f); SHOW(1 + 1L); SHOW(2147483648); SHOW(0xffffffff); SHOW(i++); SHOW(i < 1);
    printf("%d %d\n", i, decayed(a[0]));
    printf("%d %d %d %d %d %d\n", CHAR_BIT, CHAR_MIN, CHAR_MAX, SCHAR_MIN, UCHAR_MAX, SHRT_MIN);
    printf("%d %d %d %u %ld %lld\n", SHRT_MAX, USHRT_MAX, INT_MIN, UINT_MAX, LONG_MAX, LLONG_MIN);
    return 0;
}
