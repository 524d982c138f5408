// 线性表的顺序存储
#include<stdio.h>
#include<stdlib.h>
#define OK 1
#define ERROR 0
#define OVERFLOW -2
#define LIST_INIT_SIZE 2   // 初始分配量
#define LISTINCREMENT 3
typedef int Status;
typedef int ElemType;
typedef struct{
	ElemType *elem;
	int length;
	int listsize;
}SqList;
Status InitList_Sq(SqList &L){
	L.elem=(ElemType*)malloc(LIST_INIT_SIZE*sizeof(ElemType));
	if(!L.elem)exit(OVERFLOW);
	L.length=0; L.listsize=LIST_INIT_SIZE;
	return OK;
}//InitList_Sq
Status ListInsert_Sq(SqList &L,int i,ElemType e){
	if(i<1||i>L.length+1)return ERROR;
	if(L.length>=L.listsize){
		L.elem=(ElemType*)realloc(L.elem,(L.listsize+=LISTINCREMENT)*sizeof(ElemType));
	}
	ElemType *q=&(L.elem[i-1]);
	for(ElemType *p=L.elem+L.length;p>q;--p)*p=*(p-1);
	*q=e; ++L.length;
	return OK;
}
Status ListDelete_Sq(SqList &L,int i,ElemType &e){
	if((i<1)||(i>L.length))return ERROR;
	ElemType *p=&L.elem[i-1],*q=L.elem+L.length-1;
	e=*p;
	for(++p;p<=q;++p)*(p-1)=*p;
	--L.length;
	return OK;
}
void Print(SqList L){ for(int i=0;i<L.length;i++)printf("%d ",L.elem[i]); printf("(%d/%d)\n",L.length,L.listsize); }
int main(){
	SqList L; ElemType e;
	InitList_Sq(L);
	for(int i=1;i<=6;i++)ListInsert_Sq(L,(i+1)/2,i*11);
	Print(L);
	if(ListDelete_Sq(L,2,e)==OK)printf("删除了%d\n",e);
	if(!ListDelete_Sq(L,9,e))printf("位置不合法\n");
	Print(L);
	return 0;
}
