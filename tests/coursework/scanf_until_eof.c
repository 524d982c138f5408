#include<stdio.h>
int gcd(int a,int b){return b?gcd(b,a%b):a;}
int main(){
int a,b,r,t=0;
while(~scanf("%d%d",&a,&b)&&(a||b))printf("Case #%d: %d %d\n",++t,gcd(a,b),a/gcd(a,b)*b);
while((r=scanf("%d",&a))!=EOF){
if(r==0){printf("bad input:");while((b=getchar())!='\n'&&b!=EOF)putchar(b);puts("");continue;}
printf("ok %d\n",a);}
printf("%d %d\n",r,getchar());
return 0;}
