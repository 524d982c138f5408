#include <stdio.h>
#include <stdlib.h>
typedef struct Node { int key; struct Node *left, *right; } Node;
Node *node(int key, Node *left, Node *right) {
    Node *n = malloc(sizeof(Node));
    n->key = key; n->left = left; n->right = right;
    return n;
}
int height(Node *t) {
    if (t->left == NULL && t->right == NULL)
        return 1;
    int l = height(t->left), r = height(t->right);
    return 1 + (l > r ? l : r);
}
int main(void) {
    printf("%d\n", height(node(2, node(1, NULL, NULL), NULL)));
}
