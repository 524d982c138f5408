#include <stdio.h>
#include <stdlib.h>
#define OK 1
typedef int Status;
typedef enum { ATOM, LIST } ElemTag;
typedef struct GLNode {
    ElemTag tag;
    union {
        char atom;
        struct { struct GLNode *hp, *tp; } ptr;
    };
} *GList;

// 读入 '(' 或 ',' 之后的各个元素
Status Create(GList &L, const char *&s) {
    if (*s == ')') { L = NULL; s++; return OK; }
    L = (GList)malloc(sizeof(GLNode));
    L->tag = LIST;
    if (*s++ == '(') Create(L->ptr.hp, s);
    else {
        L->ptr.hp = new GLNode;
        L->ptr.hp->tag = ATOM;
        L->ptr.hp->atom = s[-1];
    }
    if (*s == ',') s++;
    return Create(L->ptr.tp, s);
}

int Depth(GList L, Status (*Visit)(char)) {
    if (!L) return 1;
    if (L->tag == ATOM) return Visit(L->atom), 0;
    int head = Depth(L->ptr.hp, Visit) + 1, tail = Depth(L->ptr.tp, Visit);
    return head > tail ? head : tail;
}

Status Print(char e) { putchar(e); return OK; }

int main() {
    GList L;
    const char *s = "(a,(b,(c),()),d)" + 1;
    Create(L, s);
    printf(" 深度 %d\n", Depth(L, Print));
}
