#include <iostream>
using namespace std;

class List {
    struct Node {
        int data;
        Node *next;
        Node(int d, Node *n = NULL) : data(d), next(n) {}
    } *head;
    Node *reverse(Node *from, Node *done);

public:
    List() : head(NULL) {}
    ~List();
    List &push(int data) { head = new Node(data, head); return *this; }
    void reverse() { head = reverse(head, NULL); }
    friend ostream &operator<<(ostream &, const List &);
};

List::Node *List::reverse(Node *from, Node *done) {
    if (from == NULL) return done;
    Node *next = from->next;
    from->next = done;
    return reverse(next, from);
}

List::~List() {
    while (Node *old = head) {
        cout << "free " << old->data << endl;
        head = head->next;
        delete old;
    }
}

ostream &operator<<(ostream &out, const List &list) {
    for (List::Node *p = list.head; p; p = p->next) out << p->data << " -> ";
    return out << "NULL";
}

int main() {
    List list;
    cout << list.push(1).push(2).push(3) << endl;
    list.reverse();
    cout << list << endl;
}
