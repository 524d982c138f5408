#include <cstdio>
#include <cstdlib>
#define TRUE 1
#define FALSE 0
#define OK 1
#define ERROR 0
#define STACK_INIT_SIZE 4
typedef int Status, SElemType;
typedef struct { SElemType *base, *top; int stacksize; } SqStack;

Status InitStack(SqStack &S)
{
  S.top = S.base = (SElemType *)malloc(STACK_INIT_SIZE * sizeof(SElemType));
  S.stacksize = STACK_INIT_SIZE;
  return OK;
}
Status StackEmpty(SqStack S) { if (S.top == S.base) return TRUE; else return FALSE; }
Status Push(SqStack &S, SElemType e)
{
  if (S.top - S.base >= S.stacksize) {    // 栈满，追加存储空间
    S.base = (SElemType *)realloc(S.base, (S.stacksize + 2) * sizeof(SElemType));
    S.top = S.base + S.stacksize;
    S.stacksize += 2;
  }
  *S.top++ = e;
  return OK;
}
Status Pop(SqStack &S, SElemType &e) { if (S.top == S.base) return ERROR; e = *--S.top; return OK; }
void conversion(unsigned N, int radix)
{
  SqStack S; SElemType e;
  InitStack(S);
  do Push(S, N % radix); while (N /= radix);
  while (!StackEmpty(S)) { Pop(S, e); printf("%X", e); }
  printf("（%d进制）\n", radix);
  free(S.base);
}
int main() { conversion(1348, 8); conversion(1348, 2); conversion(48879, 16); conversion(0, 2); }
