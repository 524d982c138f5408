#include <stdio.h>
#define MAXSIZE 20
#define LT(a,b) ((a)<(b))
typedef int KeyType;
typedef struct { KeyType key; char otherinfo; } RedType;
typedef struct { RedType r[MAXSIZE+1]; int length; } SqList;

void ShellInsert(SqList &L,int dk)
{
    int i,j;
    for(i=dk+1;i<=L.length;++i)
        if LT(L.r[i].key,L.r[i-dk].key)
        {
            L.r[0]=L.r[i];
            for(j=i-dk;j>0&&LT(L.r[0].key,L.r[j].key);j-=dk) L.r[j+dk]=L.r[j];
            L.r[j+dk]=L.r[0];
        }
}
void MSort(RedType SR[],RedType TR1[],int s,int t)
{
    RedType TR2[MAXSIZE+1];
    if(s==t) { TR1[s]=SR[s]; return; }
    int m=(s+t)/2,i=s,j=m+1,k=s;
    MSort(SR,TR2,s,m); MSort(SR,TR2,m+1,t);
    while(i<=m&&j<=t) TR1[k++]=LT(TR2[j].key,TR2[i].key)?TR2[j++]:TR2[i++];
    while(i<=m) TR1[k++]=TR2[i++];
    while(j<=t) TR1[k++]=TR2[j++];
}
void print(const SqList &L) { for(int i=1;i<=L.length;i++) printf("(%d,%c)",L.r[i].key,L.r[i].otherinfo); puts(""); }
int main()
{
    int d[]={49,38,65,97,76,13,27,49,55,4};
    SqList a,b;
    for(a.length=0;a.length<10;a.length++) { RedType &e=a.r[a.length+1]; e.key=d[a.length]; e.otherinfo='a'+a.length; }
    b=a;
    for(int dk=5;dk>0;dk-=2) { ShellInsert(a,dk); print(a); }
    MSort(b.r,b.r,1,b.length); print(b);
    return 0;
}
