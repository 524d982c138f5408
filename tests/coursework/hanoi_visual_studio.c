#define _CRT_SECURE_NO_WARNINGS 1
#pragma warning(disable:4996)
#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <windows.h>

long long steps;

void Hanoi(int n, char a, char b, char c)
{
    if (!n) return;
    Hanoi(n - 1, a, c, b);
    printf("第%2lld步：把%d号盘从%c移到%c\n", ++steps, n, a, c);
    Hanoi(n - 1, b, a, c);
}

int main(int argc, char* argv[])
{
    int n = 0;
    char a, b, c, name[20];
    system("cls");
    scanf_s("%d", &n);
    scanf_s(" %c %c %c", &a, 1, &b, 1, &c, 1);
    scanf_s("%s", name, sizeof(name));
    Hanoi(n, a, b, c);
    printf("%s: 共%lld步 argc=%d\n", name, steps, argc);
    system("pause");
    getch();
    _getch();
    return 0;
}
