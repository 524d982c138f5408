// A binary search tree: a new key is hung on during the way back.
// Inserts the first n of eight keys.
#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int key;
    struct Node *left, *right;
} Node;

Node *insert(Node *tree, int key) {
    if (tree == NULL) {
        Node *leaf = calloc(1, sizeof(Node));
        leaf->key = key;
        return leaf;
    }
    if (key < tree->key)
        tree->left = insert(tree->left, key);
    else
        tree->right = insert(tree->right, key);
    return tree;
}

int main(void) {
    int keys[8] = {5, 2, 7, 4, 1, 8, 3, 6};
    Node *root = NULL;
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n && i < 8; i++)
        root = insert(root, keys[i]);
    if (root != NULL)
        printf("root: %d\n", root->key);
    return 0;
}
