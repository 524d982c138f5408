// 猴子吃桃：这个文件带字节序标记，行尾是回车换行
#include <stdio.h>
#define EAT(x) \
	(((x) + 1) * 2)
int peach(int day)
{
	if (day == 10)	/* 第十天只剩一个 */
		return 1;
	return EAT(peach(day + 1));
}
int main()
{
	int day;
	scanf("%d", &day);
	printf("第%d天有%d个桃子\
。\n", day, peach(day));	// 注释里的 /* 和 " 不起作用
	printf("// 不是注释 /* 也不是 */\n");
	return 0;
}