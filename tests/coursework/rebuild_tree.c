/* 由先序和中序序列还原二叉树，再按层输出 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <assert.h>
typedef struct TNode *Position;
typedef Position BinTree;
struct TNode { char Data; BinTree Left, Right; };

BinTree Build( char *pre, char *in, int n )
{
    if ( n <= 0 ) return NULL;
    BinTree T = (BinTree)malloc( sizeof(struct TNode) );
    assert( T != NULL );
    int k = strchr( in, T->Data = *pre ) - in;
    T->Left = Build( pre+1, in, k );
    T->Right = Build( pre+k+1, in+k+1, n-k-1 );
    return T;
}
int main()
{
    char pre[27], in[27];
    Position Q[27], *front = Q, *rear = Q;
    scanf("%s %s", pre, in);
    *rear++ = Build( pre, in, strlen(pre) );
    while ( front < rear ) {
        Position P = *front++;
        printf(" %c", P -> Data);
        if ( P->Left )  *rear++ = P->Left;
        if ( P->Right ) *rear++ = P->Right;
    }
    printf("\n");
    return 0;
}
