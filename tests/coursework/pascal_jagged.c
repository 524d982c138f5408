#include <stdio.h>
#include <malloc.h>
int C(int n,int k){ return (k==0||k==n)?1:C(n-1,k-1)+C(n-1,k); }
int main()
{
  int n=8,i,j,ok=1;
  int **t=(int**)calloc(n,sizeof(int*));
  if(t==NULL){ printf("内存不足\n"); return -1; }
  for(i=0;i<n;i++){
    t[i]=(int*)calloc(i+2,sizeof(int));
    t[i][0]=1;
    for(j=1;j<=i;j++) *(*(t+i)+j)=t[i-1][j-1]+t[i-1][j];
    printf("%*s",2*(n-i),"");
    for(j=0;j<=i;j++){ printf("%4d",t[i][j]); ok&=t[i][j]==C(i,j); }
    printf("\n");
  }
  while(i--) free(t[i]);
  free(t); t=NULL;
  printf("杨辉三角%s\n",ok?"正确":"错误");
  return 0;
}
