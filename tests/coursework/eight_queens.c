#include <stdio.h>
#include <math.h>
#include <stdlib.h>
int q[9],cnt=0;
int place(int k)//判断第k个皇后能否放下
{
    int j=1;
    while(j<k)
    {
        if(q[j]==q[k]||abs(q[j]-q[k])==fabs(j-k)) return 0;
        j++;
    }
    return 1;
}
void queen(int k,int n)
{
    if(k>n)
    {
        if(++cnt==1)
            for(int i=1;i<=n;i++,printf("\n"))
                for(int j=1;j<=n;j++) printf("%s",q[i]==j?"●":"○");
    }
    else for(q[k]=1;q[k]<=n;q[k]++) if(place(k)) queen(k+1,n);
}
int main()
{
    queen(1,8);
    printf("共有%d种解法\n",cnt);
    return 0;
}
