/* What gcc lacks to build these programs as a Windows compiler would.
 *
 *     gcc -w -I include -include shim.h NAME.c -lm
 *     g++ -w -fpermissive -I include -include shim.h NAME.cpp
 *
 * NAME.out is what the program then prints, reading NAME.in where there is one.
 * No header is included here, so a program sees only those that it asks for. */

#ifdef __cplusplus
extern "C" {
#endif

/* Takes the place of the C library's, so that "pause" and "cls" do nothing. */
int system(const char *command) { return 0; }

int getch(void) { return 0; }
int _getch(void) { return 0; }

/* scanf, except that a buffer size follows each %c, %s and %[ argument. */
int scanf_s(const char *format, ...) {
    void *targets[8] = {0};
    int count = 0;
    __builtin_va_list arguments;
    __builtin_va_start(arguments, format);
    for (const char *p = format; *p; p++) {
        if (*p != '%' || *++p == '%' || *p == '*')
            continue;
        p += __builtin_strspn(p, "0123456789hlL");
        targets[count++] = __builtin_va_arg(arguments, void *);
        if (*p == 'c' || *p == 's' || *p == '[')
            __builtin_va_arg(arguments, unsigned);
    }
    __builtin_va_end(arguments);
    return __builtin_scanf(format, targets[0], targets[1], targets[2], targets[3],
                           targets[4], targets[5], targets[6], targets[7]);
}

#ifdef __cplusplus
}
#endif
