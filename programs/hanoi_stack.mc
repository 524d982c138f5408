// Hanoi without recursion: an in-order walk with its own stack.
// The stack holds the tasks whose largest disk has yet to move.
// Set that stack beside the frames of hanoi.
#include <stdio.h>

struct Task {
    int n;
    char from, via, to;
};

struct Stack {
    int top;
    struct Task tasks[64];
};

void push(struct Stack *stack, struct Task task) {
    stack->tasks[stack->top++] = task;
}

struct Task pop(struct Stack *stack) {
    return stack->tasks[--stack->top];
}

void hanoi(int n, char from, char via, char to) {
    struct Stack stack;
    stack.top = 0;
    while (n > 0 || stack.top > 0) {
        if (n > 0) {
            // Put this task off, and go to its left subtree.
            struct Task task = {n, from, via, to};
            push(&stack, task);
            n = task.n - 1;
            via = task.to;
            to = task.via;
        } else {
            // Make a task's move, and go to its right subtree.
            struct Task task = pop(&stack);
            move(task.n, task.from, task.to);
            n = task.n - 1;
            from = task.via;
            via = task.from;
            to = task.to;
        }
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
