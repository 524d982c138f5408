#include <stdio.h>
int main(void)
{
    char name[32], key[16], value[32], part[4], three[4] = "", c1, c2;
    int age;
    scanf("%31[^\n]%*c", name);
    printf("<%s>\n", name);
    scanf("%[a-z]=%[^;];%d", key, value, &age);
    printf("<%s> <%s> %d\n", key, value, age);
    scanf("%3s%s", part, value);
    printf("<%s> <%s>\n", part, value);
    scanf("%c%c", &c1, &c2);
    printf("%d %d\n", c1, c2);
    scanf("%3c%*[^0-9]%[0-9.]", three, key);
    printf("<%s> <%s>\n", three, key);
    printf("%d\n", scanf(" %[A-Z]", key));
    scanf("%*s %s", value);
    puts(value);
    int got = sscanf("12:34 pm", "%d:%*d %2s", &age, part);
    printf("%d %d %s\n", got, age, part);
    return 0;
}
