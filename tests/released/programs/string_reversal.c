// String reversal: every frame works on the same characters.
// Reverses the first n letters, up to eight.
#include <stdio.h>

void reverse(char s[], int left, int right) {
    if (left >= right)
        return;
    char saved = s[left];
    s[left] = s[right];
    s[right] = saved;
    reverse(s, left + 1, right - 1);
}

int main(void) {
    char s[] = "stressed";
    int n;
    scanf("%d", &n);
    if (n < 0 || n > 8)
        n = 8;
    s[n] = '\0';
    reverse(s, 0, n - 1);
    printf("%s\n", s);
    return 0;
}
