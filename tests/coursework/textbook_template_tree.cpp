#include <iostream>
using namespace std;

template <class T> struct BiNode {
    T data;
    BiNode<T> *lchild, *rchild;
};

template <class T> class BiTree {
public:
    BiTree() { root = Creat(root); }
    ~BiTree() { Release(root); }
    void InOrder(void (*visit)(BiNode<T> *)) { InOrder(root, visit); }
    void LevelOrder();

private:
    BiNode<T> *root;
    BiNode<T> *Creat(BiNode<T> *bt);
    void Release(BiNode<T> *bt) { if (bt) { Release(bt->lchild); Release(bt->rchild); delete bt; } }
    void InOrder(BiNode<T> *bt, void (*visit)(BiNode<T> *)) {
        if (bt == NULL) return;
        InOrder(bt->lchild, visit);
        visit(bt);
        InOrder(bt->rchild, visit);
    }
};

template <class T> BiNode<T> *BiTree<T>::Creat(BiNode<T> *bt) {
    T ch;
    cin >> ch;
    if (ch == '#') return NULL;
    bt = new BiNode<T>;
    bt->data = ch;
    bt->lchild = Creat(bt->lchild);
    bt->rchild = Creat(bt->rchild);
    return bt;
}

template <class T> void BiTree<T>::LevelOrder() {
    BiNode<T> *Q[20];
    int front = 0, rear = 0;
    for (Q[rear++] = root; front != rear; front++)
        if (BiNode<T> *q = Q[front]) cout << q->data, Q[rear++] = q->lchild, Q[rear++] = q->rchild;
}

template <class T> void Show(BiNode<T> *node) { cout << node->data; }

int main() {
    BiTree<char> tree;
    cout << "中序：";
    tree.InOrder(Show);
    cout << "\n层序：";
    tree.LevelOrder();
}
