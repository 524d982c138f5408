#include <stdio.h>
#include <stdlib.h>
typedef int bool;
#define true 1
#define false 0
struct class { int this; struct class *friend; };

struct class *insert(struct class *head, int public) {
    struct class *new = malloc(sizeof *new);
    new->this = public;
    new->friend = head;
    return new;
}
bool delete(struct class **link, int template) {
    if (!*link) return false;
    if ((*link)->this != template) return delete(&(*link)->friend, template);
    struct class *try = *link;
    *link = try->friend;
    free(try);
    return true;
}
int max(int a, int b) { return a > b ? a : b; }
int main(void) {
    struct class *list = NULL;
    int cout = 0, endl = 5, string = 0, using = 2, namespace = 3;
    char operator = '+';
    while (cout < endl) list = insert(list, cout++ * using);
    bool first = delete(&list, 4), second = delete(&list, namespace);
    for (; list; list = list->friend) string = max(string, list->this), printf("%d%c", list->this, operator);
    printf("\n%d %d %d %d\n", first, second, string, cout << using);
    return 0;
}
