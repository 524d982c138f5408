// In-order traversal: the stack is the path from the root.
// The tree has nodes 1 to n, up to seven, numbered level by level.
// Move the printf up or down a line for pre-order or post-order.
#include <stdio.h>

struct Node {
    int value;
    struct Node *left, *right;
};

void inorder(struct Node *tree) {
    if (tree == NULL)
        return;
    inorder(tree->left);
    printf("%d ", tree->value);
    inorder(tree->right);
}

int main(void) {
    struct Node node[8];
    int n;
    scanf("%d", &n);
    if (n > 7)
        n = 7;
    for (int i = 1; i <= n; i++) {
        node[i].value = i;
        node[i].left = 2 * i <= n ? &node[2 * i] : NULL;
        node[i].right = 2 * i + 1 <= n ? &node[2 * i + 1] : NULL;
    }
    inorder(n >= 1 ? &node[1] : NULL);
    printf("\n");
    return 0;
}
