#include <stdlib.h>

typedef struct Node { int key; struct Node *left, *right; } Node;

int sum(Node *node, int depth) {
    if (node == NULL || depth == 0)
        return 0;
    return node->key + sum(node->left, depth - 1) + sum(node->right, depth - 1);
}

int main(void) {
    Node *shared = calloc(1, sizeof(Node));
    Node left = {2, NULL, shared}, right = {3, shared, NULL}, root = {1, &left, &right};
    shared->key = 4;
    shared->left = &root;
    sum(&root, 3);
    free(shared);
    return sum(&root, 3);
}
