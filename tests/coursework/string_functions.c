#include <stdio.h>
#include <string.h>
#define SIGN(x) (((x) > 0) - ((x) < 0))
int main(void)
{
    char a[40] = "data", b[40], csv[] = "red, green;;blue ", *p;
    strcat(strcat(a, " "), "structures");
    strncpy(b, a, 6); b[6] = '\0';
    strncat(b, "ackXYZ", 3);
    printf("%s|%s|%zu\n", a, b, strlen(a));
    printf("%d %d %d %d\n", SIGN(strcmp(a, b)), SIGN(strcmp("", "a")), SIGN(strncmp(a, b, 7)), SIGN(memcmp(b, a, 8)));
    printf("%s %s %s\n", strchr(a, 't'), strrchr(a, 't'), strstr(a, "str"));
    printf("%d %d %d\n", (int)(strchr(a, ' ') - a), strchr(a, 'z') == NULL, !strstr(a, "tree"));
    printf("%zu %zu\n", strspn(a, "adt"), strcspn(a, "ru"));
    for (p = strtok(csv, ",; "); p; p = strtok(NULL, ",; "))
        printf("<%s>", p);
    memmove(a + 2, a, 4);
    memset(a, '*', 2);
    memcpy(b, a, strlen(a) + 1);
    printf("\n%s\n", b);
    strncpy(b, "ab", 5);
    printf("%d %d %c\n", b[2], b[4], b[5]);
    return 0;
}
