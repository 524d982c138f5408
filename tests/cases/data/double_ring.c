#include <stdlib.h>

typedef struct Node { char letter; struct Node *prior, *next; } Node;

void insert(Node *before, int steps, char letter) {
    if (steps > 0) {
        insert(before->next, steps - 1, letter);
        return;
    }
    Node *node = malloc(sizeof(Node));
    node->letter = letter;
    node->next = before->next;
    node->prior = before;
    before->next->prior = node;
    before->next = node;
}

int main(void) {
    Node *head = malloc(sizeof(Node));
    head->letter = 'H';
    head->next = head->prior = head;
    insert(head, 0, 'a');
    insert(head, 1, 'c');
    insert(head, 1, 'b');
}
