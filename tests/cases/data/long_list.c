#include <stdlib.h>

typedef struct Node { int key; struct Node *next; } Node;

int length(Node *list) {
    return list ? 1 + length(list->next) : 0;
}

int main(void) {
    Node *head = NULL;
    for (int key = 100000; key > 0; key--) {
        Node *node = malloc(sizeof(Node));
        node->key = key;
        node->next = head;
        head = node;
    }
    return length(head) != 100000;
}
