#include <iostream>
using namespace::std;

int length(float);

struct node {
    int data;
    struct node *next;
};

struct node *prepend(int data, struct node *rest) {
    struct node *node = new struct node;
    node->data = data;
    node->next = rest;
    return node;
}

int length(node *head) { return head ? 1 + length(head->next) : 0; }

istream &operator>>(istream &in, node *&head) {
    for (int data; in >> data && data != -1;) head = prepend(data, head);
    return in;
}

ostream &operator<<(ostream &out, node *head) { return head ? out << head->data << ' ' << head->next : out; }

template <class T> struct Box {
    T item;
    Box(T item) : item(item) {}
};
template struct Box<int>;

template <class A, class B> auto sum(Box<A> a, B b) -> decltype(a.item + b) { return a.item + b; }

int main() {
    node *head = new (struct node), **heads = new (node *[2]);
    *head = {0, NULL};
    cin >> head;
    heads[1] = head;
    Box<int> *boxes = new Box<int>[2]{Box<int>(4), length(head)};
    cout << heads[1] << sum(boxes[1], 0.5) << endl;
}
