#include <stdio.h>
#include <string.h>

int is_palindrome(char word[], int left, int right) {
    if (left == right)
        return 1;
    if (word[left] != word[right])
        return 0;
    return is_palindrome(word, left + 1, right - 1);
}

int main(void) {
    char word[] = "noon";
    printf("%d\n", is_palindrome(word, 0, strlen(word) - 1));
    return 0;
}
