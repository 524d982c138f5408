#include <stdio.h>
#include <stdlib.h>
typedef enum PointerTag { Link, Thread } PointerTag;   // Link==0:指针，Thread==1:线索
typedef struct BiThrNode {
    char data;
    BiThrNode *lchild, *rchild;
    PointerTag LTag, RTag;
} *BiThrTree;
BiThrTree pre;

void Create(BiThrTree &T, const char *&s) {
    char c = *s++;
    if (c == ' ') { T = 0; return; }
    if (!(T = (BiThrNode *)malloc(sizeof(BiThrNode)))) exit(1);
    T->data = c; T->LTag = T->RTag = Link;
    Create(T->lchild, s); Create(T->rchild, s);
}
void InThreading(BiThrTree p) {
    if (!p) return;
    InThreading(p->lchild);
    if (!p->lchild) { p->LTag = Thread; p->lchild = pre; }
    if (!pre->rchild) { pre->RTag = Thread; pre->rchild = p; }
    pre = p;
    InThreading(p->rchild);
}
int main() {
    const char *text = "-+a  *b  c  /d  e  ";
    BiThrTree T; BiThrNode head;
    Create(T, text);
    head.lchild = T; head.rchild = pre = &head;
    InThreading(T);
    pre->rchild = &head; pre->RTag = Thread;
    for (BiThrTree p = T; p != &head; p = p->rchild) {
        while (p->LTag == Link) p = p->lchild;
        putchar(p->data);
        while (p->RTag == Thread && p->rchild != &head) putchar((p = p->rchild)->data);
    }
    putchar('\n');
}
