#include <stdio.h>
#include <stdlib.h>

typedef struct node node;
struct node {
    int key, height;
    node *child[2];
};

static int height(const node *t) { return t ? t->height : 0; }

static void update(node *t) {
    int l = height(t->child[0]), r = height(t->child[1]);
    t->height = 1 + (l > r ? l : r);
}

static node *lift(node *t, int side) {
    node *c = t->child[side];
    t->child[side] = c->child[!side];
    c->child[!side] = t;
    update(t);
    update(c);
    return c;
}

node *insert(node *t, int key) {
    if (t == NULL) {
        t = calloc(1, sizeof(*t));
        t->key = key;
    } else {
        int side = key > t->key;
        node *c = t->child[side] = insert(t->child[side], key);
        if (height(c) - height(t->child[!side]) == 2) {
            if (height(c->child[!side]) > height(c->child[side]))
                t->child[side] = lift(c, !side);
            return lift(t, side);
        }
    }
    update(t);
    return t;
}

void print(node *t) {
    if (!t) { putchar('.'); return; }
    printf("(%d ", t->key);
    print(t->child[0]);
    print(t->child[1]);
    putchar(')');
}

int main(void) {
    node *root = NULL;
    for (int i = 1; i <= 15; i++) root = insert(root, i * 7 % 17);
    print(root);
    printf("\nheight %d\n", height(root));
    return 0;
}
