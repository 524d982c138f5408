#include <stdio.h>
#include <ctype.h>
char shift(char c, int k)
{
    if (!isalpha(c)) return c;
    char base = isupper(c) ? 'A' : 'a';
    return (c - base + k) % 26 + base;
}
int main()
{
    int n[9] = {0}, c;
    for (c = 0; c < 128; c++) {
        if (isalpha(c)) n[0]++;
        if (isdigit(c)) n[1]++;
        if (isalnum(c)) n[2]++;
        if (isspace(c)) n[3]++;
        if (ispunct(c)) n[4]++;
        n[5] += islower(c) != 0;
        n[6] += !!isxdigit(c);
        n[7] += isprint(c) ? 1 : 0;
        n[8] += iscntrl(c) && 1;
    }
    for (c = 0; c < 9; c++) printf("%d ", n[c]);
    for (const char *p = "\nVeni, Vidi, Zzz 47!\n"; *p; p++) putchar(shift(*p, 3));
    printf("%c%c%c%c\n", toupper('q'), tolower('Q'), toupper('7'), tolower('!'));
    return 0;
}
