#include <stdio.h>
#include <string.h>
#define N 4
struct Date { int year, month; };
struct Student
{
	int num;
	char name[20];
	char sex;
	struct Date born;
	float score[3], aver;
	int rank;            /* 排序之后才赋值 */
} stu[N];

int main()
{
	struct Student temp, in, *p;
	int i, j;
	for (i = 0; i < N; i++)
	{
		scanf("%d %s %c %d.%d", &in.num, in.name, &in.sex, &in.born.year, &in.born.month);
		for (j = 0, in.aver = 0; j < 3; j++) { scanf("%f", in.score + j); in.aver += in.score[j] / 3; }
		stu[i] = in;
	}
	for (i = 0; i < N - 1; i++)
		for (j = 0; j < N - 1 - i; j++)
			if (stu[j].aver < stu[j+1].aver || stu[j].aver == stu[j+1].aver && strcmp(stu[j].name, stu[j+1].name) > 0)
			{ temp = stu[j]; stu[j] = stu[j+1]; stu[j+1] = temp; }
	printf("名次\t学号\t姓名\t平均分\n");
	for (p = stu; p < stu + N; p++)
	{
		(*p).rank = p - stu + 1;
		printf("%d\t%d\t%-10s%c %d-%02d\t%6.2f\n", p->rank, p->num, p->name, p->sex, p->born.year, p->born.month, p->aver);
	}
	return 0;
}
