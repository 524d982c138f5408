#include <stdio.h>
#include <string.h>
const char *digit[] = {"零", "一", "二", "三", "四", "五", "六", "七", "八", "九"};
const char unit[4][4] = {"", "十", "百", "千"};
void say(int n, int place, char *out)      // 先说高位，再说低位
{
    if (n >= 10) say(n / 10, place + 1, out);
    if (n % 10 == 0) return;
    if (n >= 100 && n / 10 % 10 == 0) strcat(out, digit[0]);
    sprintf(out + strlen(out), "%s%s", digit[n % 10], unit[place]);
}
int main()
{
    int n;
    while (scanf("%d", &n) > 0) {
        char out[64] = {0};
        say(n, 0, out);
        printf("%5d：%s（%d字节，首字节%d）", n, out, (int)strlen(out), out[0]);
        for (int i = strlen(out) - 3; i >= 0; i -= 3) printf("%c%c%c", out[i], out[i + 1], out[i + 2]);
        printf("\n");
    }
    return 0;
}
