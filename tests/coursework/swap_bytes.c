#include <stdio.h>

/* One swap for every type, as courses write it before they reach templates. */
void swap_any(void *a, void *b, int size) {
    char *p = a, *q = b;
    while (size--) {
        char t = *p;
        *p++ = *q;
        *q++ = t;
    }
}

struct Student { char grade; double mark; int rank; };

void reverse(struct Student *s, int n) {
    if (n < 2) return;
    swap_any(s, s + n - 1, sizeof *s);
    reverse(s + 1, n - 2);
}

int main(void) {
    struct Student s[3];
    for (int i = 0; i < 3; i++) {
        s[i].grade = 'A' + i;
        s[i].mark = 90.5 - 10 * i;
    }
    reverse(s, 3);
    for (int i = 0; i < 3; i++) printf("%c %.1f\n", s[i].grade, s[i].mark);
    return 0;
}
