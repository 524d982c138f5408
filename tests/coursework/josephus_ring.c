#include<stdio.h>
#include<stdlib.h>
#define LEN sizeof(struct person)
struct person{int id;struct person*prior,*next;};
int survivor(int n,int m){return n==1?0:(survivor(n-1,m)+m)%n;}
int main()
{
	int n,m,i;
	struct person *head=NULL,*p;
	scanf("n=%d,m=%d",&n,&m);
	for(i=1;i<=n;i++)
	{
		p=(struct person*)malloc(LEN);
		p->id=i;
		if(head==NULL) head=p->prior=p->next=p;
		else {p->prior=head->prior;p->next=head;head->prior->next=p;head->prior=p;}
	}
	for(p=head;p->next!=p;)
	{
		struct person*out;
		for(i=1;i<m;i++)p=p->next;
		out=p;p=p->next;
		out->prior->next=p;p->prior=out->prior;
		printf("%d出列 ",out->id);
		free(out);
	}
	printf("\n剩下%d号，公式得%d号\n",p->id,survivor(n,m)+1);
	free(p);
	return 0;
}
