#include <stdio.h>
#include <string.h>
int palindrome(char s[], int i, int j)
{
    if (i >= j) return 1;
    else if (s[i] != s[j]) return 0;
    else return palindrome(s, i + 1, j - 1);
}
int main()
{
    char line[80], small[5];
    int n;
    scanf("%d", &n);
    getchar();      /* 吃掉回车 */
    while (n--) {
        gets(line);
        printf("\"%s\"%s回文\n", line, palindrome(line, 0, strlen(line) - 1) ? "是" : "不是");
    }
    fgets(small, sizeof small, stdin);
    puts(small);
    while (fgets(line, 80, stdin) != NULL) {
        line[strcspn(line, "\n")] = 0;
        fputs(line, stdout);
        putc('$', stdout);
        fflush(stdout);
    }
    putchar(10);
    return 0;
}
