#include <stdio.h>
int main()
{
    char word[] = "Computer", raw[3] = {'a', 'b', 'c'}, line[40];
    printf("[%s] [%12s] [%-12s] [%.3s] [%7.2s] [%3s]\n", word, word, word, word, word, word);
    printf("[%c] [%3c] [%-3c] [%.3s] [%.*s]\n", *word, word[1], word[2], raw, 2, raw);
    printf("[%8s] [%-8s]\n", "姓名", "成绩");
    printf("tab\there \"quoted\" \'single\' back\\slash \101\x42 what\?\n");
    printf("joined " "across "
           "lines\n");
    printf("%d %d %d %d %d %d\n", '\0', '\a', '\b', '\r', '\177', '\xff');
    int n = sprintf(line, "%03d-%s", 7, word + 5);
    n += sprintf(line + n, "/%.1f", 2.25);
    puts(line);
    printf("%d %d", n, snprintf(line, 6, "%d", 12345678));
    printf(" %s\n", line);
    const char *format = n > 3 ? "long %d\n" : "short %d\n";
    printf(format, n);
    printf("extra arguments are ignored\n", n);
    printf("%c%s\n", "0123456789ABCDEF"[11], "abcdef" + 4);
    return 0;
}
