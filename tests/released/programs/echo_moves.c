#include <stdio.h>
void say(int disk, char from, char to) { printf("%c<=%c #%d\n", to, from, disk); }
int main(void) {
    int disk;
    char from, to;
    while (scanf("%d %c %c", &disk, &from, &to) == 3)
        say(disk, from, to);
}
