#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#define MAXQSIZE 4
typedef struct { int base[MAXQSIZE]; int front, rear; } SqQueue;
bool EnQueue(SqQueue *Q, int e)
{
    if ((Q->rear + 1) % MAXQSIZE == Q->front) return false;
    Q->base[Q->rear++] = e; Q->rear %= MAXQSIZE;
    return true;
}
bool DeQueue(SqQueue *Q, int *e)
{
    if (Q->front == Q->rear) return false;
    *e = Q->base[Q->front]; Q->front = (Q->front + 1) % MAXQSIZE;
    return true;
}
int main()
{
    SqQueue Q; int e; char choice;
    Q.front = Q.rear = 0;
    printf("****** 1.入队 2.出队 0.退出 ******\n");
    for (;;) {
        scanf(" %c", &choice);
        switch (choice) {
        case '1': scanf("%d", &e); printf(EnQueue(&Q, e) ? "入队成功\n" : "队满！\n"); break;
        case '2': if (DeQueue(&Q, &e)) printf("出队：%d\n", e); else printf("队空！\n"); break;
        case '0': printf("再见\n"); exit(0);
        default: printf("没有选项%c\n", choice);
        }
        system("pause");
    }
}
