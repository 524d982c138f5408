#include <stdio.h>
struct Node { int data; struct Node *next; };
int length(struct Node *p, int so_far) {
    if (p == NULL) return so_far;
    return length(p->next, so_far + 1);
}
int main(void) {
    struct Node a = {1}, b = {2}, c = {3};
    a.next = &b; b.next = &c; c.next = &b;
    printf("%d\n", length(&a, 0));
}
