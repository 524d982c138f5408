#include<stdio.h>
void main()
{
	void hanoi(int n,char one,char two,char three);   //对hanoi函数的声明
	int m;
	printf("请输入盘子数：");
	scanf("%d",&m);
	printf("移动%d个盘子的步骤如下：\n",m);
	hanoi(m,'A','B','C');
}
void hanoi(int n,char one,char two,char three)
{
	void move(char x,char y);
	if(n==1)
		move(one,three);
	else
	{
		hanoi(n-1,one,three,two);
		move(one,three);
		hanoi(n-1,two,one,three);
	}
}
void move(char x,char y)
{
	printf("%c→%c\n",x,y);
}
