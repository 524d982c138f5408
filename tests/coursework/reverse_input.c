#include "stdio.h"
void backwards()
{   int c;
    if((c=getchar())!='#') { backwards(); putchar(c); }
}
int main()
{   int c,lines=0,words=0,chars=0,inword=0;
    backwards();
    while((c=getchar())!=EOF)
    {   ++chars;
        if(c=='\n')++lines;
        if(c==' '||c=='\n'||c=='\t')inword=0;
        else if(!inword)inword=1,++words;
    }
    printf("\n%d %d %d\n",lines,words,chars);
}
