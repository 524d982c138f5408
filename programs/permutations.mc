// Permutations: choose, recurse, then undo the choice.
// Prints every order of the first n letters, up to eight.
#include <stdio.h>

void permute(char s[], int k) {
    if (s[k] == '\0') {
        printf("%s\n", s);
        return;
    }
    char first = s[k];
    for (int i = k; s[i] != '\0'; i++) {
        s[k] = s[i];
        s[i] = first;
        permute(s, k + 1);
        s[i] = s[k];
        s[k] = first;
    }
}

int main(void) {
    char s[] = "abcdefgh";
    int n;
    scanf("%d", &n);
    if (n >= 0 && n < 8)
        s[n] = '\0';
    permute(s, 0);
    return 0;
}
