#include <stdio.h>
void spin(int turns) {
    while (turns > 0)
        turns--;
}
int main(void) {
    char wide[1024] = "";
    for (int i = 0; i < 1023; i++) wide[i] = 'x';
    for (int i = 0; i < 16400; i++) puts(wide);
    spin(0);
}
