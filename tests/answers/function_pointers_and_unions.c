#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { ATOM, LIST } Tag;
typedef struct Cell {
    Tag tag;
    union {
        char atom;
        struct { struct Cell *head, *tail; } pair;
    };
} Cell;
union Number { int whole; double real; char text[12]; };
typedef int (*Operation)(int, int);
typedef struct { char name[8]; int mark; } Pupil;
typedef struct { int x, y; } Point;

int add(int a, int b) { return a + b; }
int times(int a, int b) { return a * b; }
int fold(int *all, int n, Operation step) { return n == 1 ? *all : step(*all, fold(all + 1, n - 1, step)); }
Operation pick(char sign) { return sign == '+' ? add : &times; }
int show(char atom) { return putchar(atom); }
void walk(Cell *cell, int (*visit)(char)) {
    if (!cell) return;
    if (cell->tag == ATOM) (*visit)(cell->atom);
    else walk(cell->pair.head, visit), walk(cell->pair.tail, visit);
}
int by_mark(const void *a, const void *b) { return ((Pupil *)a)->mark - ((Pupil *)b)->mark; }
int ascending(const int *a, const int *b) { return *a - *b; }
Point flipped(Point p) { return (Point){p.y, p.x}; }
void apply(int change(int), char *text) { for (; *text; text++) putchar(change(*text)); }

int main(void) {
    int all[] = {4, 1, 3, 2}, key = 3;
    struct { Operation run; } table[] = {{add}, {times}, {NULL}};
    for (int i = 0; table[i].run; i++) printf("%d ", fold(all, 4, table[i].run));
    printf("%d %d\n", pick('*')(2, 3), pick('+') == add);
    qsort(all, 4, sizeof *all, (int (*)(const void *, const void *))ascending);
    printf("%d\n", (int)((int *)bsearch(&key, all, 4, sizeof *all, (void *)ascending) - all));
    Pupil class[] = {{"a", 2}, {"b", 1}, {"c", 2}, {"d", 1}};
    qsort(class, 4, sizeof(Pupil), by_mark);
    for (int i = 0; i < 4; i++) printf("%s", class[i].name);
    Point (*turn)(Point) = flipped;
    printf("%d", turn((Point){1, 2}).x);
    apply(toupper, "abc\n");

    Cell a = {ATOM, {'a'}}, b = {ATOM}, *list = malloc(sizeof(Cell));
    b.atom = 'b';
    list->tag = LIST; list->pair.head = &a; list->pair.tail = &b;
    walk(list, show);
    union Number n = {7}, m;
    printf(" %d", n.whole);
    n.real = 1.5; m = n; strcpy(n.text, "text");
    printf(" %g %s %zu %zu\n", m.real, n.text, sizeof n, sizeof(Cell));
}
