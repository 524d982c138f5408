#include <stdio.h>
#include <malloc.h>
typedef int ElemType;
typedef struct LNode {
    ElemType data;
    struct LNode *next;
} LNode, *LinkList;

void CreateList_L(LinkList &L, int n) {   //逆位序输入，头结点的data不用
    L = (LinkList)malloc(sizeof(LNode));
    L->next = NULL;
    for (int i = n; i > 0; --i) {
        LinkList p = (LinkList)malloc(sizeof(LNode));
        scanf("%d", &p->data);
        p->next = L->next; L->next = p;
    }
}
void MergeList_L(LinkList &La, LinkList &Lb, LinkList &Lc) {
    LNode *pa = La->next, *pb = Lb->next, *pc;
    Lc = pc = La;
    while (pa && pb)
        if (pa->data <= pb->data) { pc->next = pa; pc = pa; pa = pa->next; }
        else { pc->next = pb; pc = pb; pb = pb->next; }
    pc->next = pa ? pa : pb;
    free(Lb);
}
void Del_X(LinkList &L, ElemType x) {     //递归删除所有值为x的结点
    if (L == NULL) return;
    if (L->data == x) { LNode *p = L; L = L->next; free(p); Del_X(L, x); }
    else Del_X(L->next, x);
}
void R_Print(LinkList L) { if (L->next) R_Print(L->next); printf("%d ", L->data); }
int main() {
    LinkList A, B, C;
    CreateList_L(A, 4); CreateList_L(B, 3);
    MergeList_L(A, B, C);
    R_Print(C->next); printf("\n");
    Del_X(C->next, 8);
    R_Print(C->next); printf("\n");
    return 0;
}
