// Linked-list reversal: the frames remember the way back.
// Reverses the list 1, 2, ... n, up to eight nodes.
#include <stdio.h>
#include <stdlib.h>

struct Node {
    int value;
    struct Node *next;
};

struct Node *reverse(struct Node *head) {
    if (head == NULL || head->next == NULL)
        return head;
    struct Node *last = reverse(head->next);
    head->next->next = head;
    head->next = NULL;
    return last;
}

int main(void) {
    struct Node *head = NULL;
    int n;
    scanf("%d", &n);
    if (n > 8)
        n = 8;
    for (int i = n; i >= 1; i--) {
        struct Node *node = malloc(sizeof(struct Node));
        node->value = i;
        node->next = head;
        head = node;
    }
    head = reverse(head);
    while (head != NULL) {
        struct Node *next = head->next;
        printf("%d ", head->value);
        free(head);
        head = next;
    }
    printf("\n");
    return 0;
}
