#include <stdio.h>
int main()
{
    int i = 1, sum = 0, cock, hen;
loop: if (i <= 100) { sum += i++; goto loop; }
    printf("sum=%d\n", sum);
    /* 百钱买百鸡：找到第一组就跳出两重循环 */
    for (cock = 1; cock < 20; cock++)
        for (hen = 1; hen < 33; hen++) {
            int chick = 100 - cock - hen;
            if (chick % 3) continue;
            if (5 * cock + 3 * hen + chick / 3 == 100) goto found;
        }
    puts("无解");
    goto end;
found:
    printf("公鸡%d 母鸡%d\n", cock, hen);
    i = 0;
    goto inside;
    while (i < 4) {
        printf(", ");
inside: printf("%d", i++);
    }
again:
    { int n; scanf("%d", &n); if (n < 0) { printf("\n重新输入"); goto again; } printf("\n%d\n", n); }
end: ;
}
