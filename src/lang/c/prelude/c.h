/* The built-in library, declared before every program. A program's own names shadow these.
   Each function without a body is an `ir::Routine`; those that need more than a prototype
   (cout, cin, swap, min, max, abs, move, assert) are in `typing/builtins.rs` and `typing/stream.rs`. */

#define __STDC__ 1
#define __STDC_VERSION__ 201710L
/* The moment that `time` gives. */
#define __DATE__ "Sep  9 2001"
#define __TIME__ "01:46:40"

#define NULL ((void *)0)
#define EOF (-1)
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
#define CLOCKS_PER_SEC 1000000L
#define CHAR_BIT 8
#define CHAR_MIN (-128)
#define CHAR_MAX 127
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define UCHAR_MAX 255
#define SHRT_MIN (-32768)
#define SHRT_MAX 32767
#define USHRT_MAX 65535
#define INT_MIN (-2147483647 - 1)
#define INT_MAX 2147483647
#define UINT_MAX 4294967295U
#define LONG_MIN (-9223372036854775807L - 1)
#define LONG_MAX 9223372036854775807L
#define ULONG_MAX 18446744073709551615UL
#define LLONG_MIN (-9223372036854775807LL - 1)
#define LLONG_MAX 9223372036854775807LL
#define ULLONG_MAX 18446744073709551615ULL
#define LONG_LONG_MIN LLONG_MIN
#define LONG_LONG_MAX LLONG_MAX
#define __INT_MAX__ INT_MAX
#define INT8_MIN CHAR_MIN
#define INT8_MAX CHAR_MAX
#define UINT8_MAX UCHAR_MAX
#define INT16_MIN SHRT_MIN
#define INT16_MAX SHRT_MAX
#define UINT16_MAX USHRT_MAX
#define INT32_MIN INT_MIN
#define INT32_MAX INT_MAX
#define UINT32_MAX UINT_MAX
#define INT64_MIN LONG_MIN
#define INT64_MAX LONG_MAX
#define UINT64_MAX ULONG_MAX
#define SIZE_MAX ULONG_MAX
#define PRId32 "d"
#define PRIu32 "u"
#define SCNd64 "ld"
#define PRId64 "ld"
#define PRIu64 "lu"
#define FLT_MAX 3.40282347e38f
#define FLT_MIN 1.17549435e-38f
#define FLT_EPSILON 1.19209290e-7f
#define DBL_MAX 1.7976931348623157e308
#define DBL_MIN 2.2250738585072014e-308
#define DBL_EPSILON 2.2204460492503131e-16

#define _tmain main

typedef _Bool bool;
typedef char _TCHAR;
typedef unsigned long size_t, uint64_t, uintptr_t;
typedef long ssize_t, ptrdiff_t, intptr_t, time_t, clock_t, int64_t, __int64, streamsize;
typedef signed char int8_t;
typedef unsigned char uint8_t;
typedef short int16_t;
typedef unsigned short uint16_t;
typedef int int32_t;
typedef unsigned uint32_t;

/* The only streams there are, so numbers stand in for FILE pointers. */
enum { stdin, stdout, stderr };
enum { LC_ALL = 6, _IONBF = 2, CP_UTF8 = 65001 };
/* What data-structures textbooks use without defining it. OVERFLOW is from the old math.h. */
enum { FALSE = 0, TRUE = 1, ERROR = 0, OK = 1, INFEASIBLE = -1, OVERFLOW = 3 };
typedef int Status, BOOL;

int printf(char *, ...), fprintf(int, char *, ...), printf_s(char *, ...);
int sprintf(char *, char *, ...), snprintf(char *, size_t, char *, ...);
int scanf(char *, ...), scanf_s(char *, ...), sscanf(char *, char *, ...), fscanf(int, char *, ...);
int sscanf_s(char *, char *, ...), feof(int);
void perror(char *), clearerr(int);
int puts(char *), fputs(char *, int), putchar(int), putc(int, int), fputc(int, int);
int getchar(void), getc(int), fgetc(int), ungetc(int, int);
char *gets(char *), *fgets(char *, int, int);

/* These do nothing. */
int system(char *), getch(void), _getch(void), getche(void), fflush(int), sync_with_stdio(int);
void setbuf(int, char *), rewind(int), clrscr(void), Sleep(int), sleep(int), usleep(int);
int setvbuf(int, char *, int, size_t), SetConsoleOutputCP(int), SetConsoleCP(int);
char *setlocale(int, char *);

void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t), free(void *);
void exit(int), srand(unsigned);
int rand(void), atoi(char *);
long labs(long), atol(char *), time(void *), clock(void), strtol(char *, char **, int);
long long llabs(long long), atoll(char *), strtoll(char *, char **, int);
double atof(char *), strtod(char *, char **), difftime(long, long);
float strtof(char *, char **);
long double strtold(char *, char **);
size_t strtoul(char *, char **, int), strtoull(char *, char **, int);
char *itoa(int, char *, int), *_itoa(int, char *, int);

void *memset(void *, int, size_t), *memcpy(void *, void *, size_t), *memmove(void *, void *, size_t);
int memcmp(void *, void *, size_t), strcmp(char *, char *), strncmp(char *, char *, size_t);
int strcasecmp(char *, char *), stricmp(char *, char *), _stricmp(char *, char *);
int strncasecmp(char *, char *, size_t);
void *memchr(void *, int, size_t);
char *strrev(char *), *strlwr(char *), *strupr(char *);
char *_strrev(char *), *_strlwr(char *), *_strupr(char *);
size_t strlen(char *), strnlen(char *, size_t), strspn(char *, char *), strcspn(char *, char *);
char *strcpy(char *, char *), *strncpy(char *, char *, size_t), *strdup(char *);
char *strcat(char *, char *), *strncat(char *, char *, size_t), *strtok(char *, char *);
char *strchr(char *, int), *strrchr(char *, int), *strstr(char *, char *), *strpbrk(char *, char *);

int isalpha(int), isdigit(int), isalnum(int), isspace(int), isupper(int), islower(int);
int ispunct(int), isxdigit(int), isprint(int), isgraph(int), iscntrl(int), isblank(int);
int isascii(int), toupper(int), tolower(int);

double sqrt(double), cbrt(double), fabs(double), floor(double), ceil(double), round(double);
double trunc(double), exp(double), exp2(double), log(double), log2(double), log10(double);
double sin(double), cos(double), tan(double), asin(double), acos(double), atan(double);
double sinh(double), cosh(double), tanh(double);
double pow(double, double), fmod(double, double), atan2(double, double), hypot(double, double);
double fmin(double, double), fmax(double, double), rint(double), modf(double, double *);
long double sqrtl(double), fabsl(double), powl(double, double);
long lround(double), llround(double);
int isnan(double), isinf(double), isfinite(double);
float sqrtf(float), fabsf(float), floorf(float), ceilf(float), roundf(float), powf(float, float);

/* Memory that no picture shows. See `ir::routine::Object`. */
void *__own(size_t), __disown(void *);

/* A merge sort, as glibc's is, so equal elements keep their order. */
void __merge_sort(char *all, size_t count, size_t size, int (*compare)(void *, void *), char *spare) {
    if (count < 2) return;
    char *left = all, *middle = all + count / 2 * size, *right = middle, *end = all + count * size;
    __merge_sort(left, count / 2, size, compare, spare);
    __merge_sort(right, count - count / 2, size, compare, spare);
    char *to = spare;
    for (; left < middle; to += size)
        if (right == end || compare(left, right) <= 0) memmove(to, left, size), left += size;
        else memmove(to, right, size), right += size;
    memmove(all, spare, to - spare);
}

void qsort(void *all, size_t count, size_t size, int (*compare)(void *, void *)) {
    char *spare = __own(count * size);
    __merge_sort(all, count, size, compare, spare);
    __disown(spare);
}

void *bsearch(void *key, void *all, size_t count, size_t size, int (*compare)(void *, void *)) {
    for (size_t low = 0, high = count; low < high;) {
        size_t middle = (low + high) / 2;
        int order = compare(key, (char *)all + middle * size);
        if (order == 0) return (char *)all + middle * size;
        if (order < 0) high = middle; else low = middle + 1;
    }
    return NULL;
}
