#include<stdio.h>
#include<string.h>
char stack[50];int top=-1;
void push(char c){stack[++top]=c;}
char pop(){return stack[top--];}
int prec(char c){
if(c=='^')return 3;
else if(c=='*'||c=='/')return 2;
else if(c=='+'||c=='-')return 1;
else return 0;
};
int main(){
char in[50],out[50];int i,k=0;
printf("Enter infix : ");
scanf("%s",&in);
for(i=0;i<strlen(in);i++){
if(in[i]>='a'&&in[i]<='z')out[k++]=in[i];
else if(in[i]=='(')push(in[i]);
else if(in[i]==')'){while(stack[top]!='(')out[k++]=pop();pop();}
else{while(top!=-1&&prec(stack[top])>=prec(in[i])+(in[i]=='^'))out[k++]=pop();push(in[i]);}
}
while(top>=0)out[k++]=pop();;
out[k]='\0';
printf("\nPostfix : %s",out);
}
