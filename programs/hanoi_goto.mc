// Hanoi with goto: doing by hand what the machine does for a call.
// A call is a push and a jump. A return is a pop and a jump to the
// return address: 0, 6 or 8, the line numbers of the program hanoi.
#include <stdio.h>

struct Frame {
    int n;
    char x, y, z;
    int back;
};

struct Stack {
    int top;
    struct Frame frames[64];
};

void push(struct Stack *stack,
          int n, char x, char y, char z, int back) {
    struct Frame frame = {n, x, y, z, back};
    stack->frames[stack->top++] = frame;
}

// Drops the top frame, and gives its return address.
int pop(struct Stack *stack) {
    return stack->frames[--stack->top].back;
}

void hanoi(int n, char x, char y, char z) {
    struct Stack stack;
    struct Frame *f;
    stack.top = 0;
    push(&stack, n, x, y, z, 0);
line1:
    f = &stack.frames[stack.top - 1];
    if (f->n == 1) {
        move(1, f->x, f->z);
        goto line8;
    }
    push(&stack, f->n - 1, f->x, f->z, f->y, 6);
    goto line1;
line6:
    f = &stack.frames[stack.top - 1];
    move(f->n, f->x, f->z);
    push(&stack, f->n - 1, f->y, f->x, f->z, 8);
    goto line1;
line8:
    switch (pop(&stack)) {
    case 6: goto line6;
    case 8: goto line8;
    case 0: return;
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
