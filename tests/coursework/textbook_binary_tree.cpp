#include<iostream>
using namespace std;
typedef char TElemType;
typedef struct BiTNode{
	TElemType data;
	struct BiTNode *lchild,*rchild;	//左右孩子指针
}BiTNode,*BiTree;

void CreateBiTree(BiTree &T){
	char ch;
	cin>>ch;
	if(ch=='#') T=NULL;
	else{
		T=new BiTNode;
		T->data=ch;
		CreateBiTree(T->lchild);
		CreateBiTree(T->rchild);
	}
}
void InOrder(BiTree T){ if(T){ InOrder(T->lchild); cout<<T->data; InOrder(T->rchild); } }
void PostOrder(BiTree T){ if(T){ PostOrder(T->lchild); PostOrder(T->rchild); cout<<T->data; } }
int Depth(BiTree T){ return T?max(Depth(T->lchild),Depth(T->rchild))+1:0; }
void Leaves(BiTree T,int &n){ if(!T)return; if(!T->lchild&&!T->rchild)n++; Leaves(T->lchild,n); Leaves(T->rchild,n); }
void Mirror(BiTree T){ if(T){ swap(T->lchild,T->rchild); Mirror(T->lchild); Mirror(T->rchild); } }
void Destroy(BiTree &T){ if(T){ Destroy(T->lchild); Destroy(T->rchild); delete T; T=NULL; } }
int main(){
	BiTree tree; int n=0;
	cout<<"请输入先序序列：\n";
	CreateBiTree(tree);
	cout<<"中序："; InOrder(tree); cout<<endl<<"后序："; PostOrder(tree);
	Leaves(tree,n);
	cout<<"\n深度"<<Depth(tree)<<"，叶子"<<n<<endl;
	Mirror(tree); InOrder(tree); Destroy(tree);
	cout<<' '<<(tree==NULL)<<endl;
	return 0;
}
