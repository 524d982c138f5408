#include <cstring>
#include <iostream>
#include <string>
using namespace std;

template <class T> class List;
template <class T> struct Node {
    T data;
    Node<T> *next;
    Node(const T &item, Node *next = NULL) : data(item), next(next) {}
};
template <class T> class List {
public:
    List() : head(0), count(0) {}
    List(const List<T> &other);
    ~List() { while (head) pop(); }
    void push(const T &item) { head = new Node<T>(item, head); count++; }
    T pop();
    T &operator[](int index) { return at(head, index)->data; }
    int size() const { return count; }
    class Iterator {
        Node<T> *at;
    public:
        Iterator(Node<T> *at) : at(at) {}
        T &operator*() { return at->data; }
        void operator++();
        bool operator!=(const Iterator &other) const { return at != other.at; }
    };
    Iterator begin() { return head; }
    Iterator end();
    friend ostream &operator<<(ostream &out, List &list) {
        for (T &item : list) out << item << ' ';
        return out << "(" << list.count << ")";
    }
    template <class U> friend U first(const List<U> &list);
    static int made;
private:
    Node<T> *at(Node<T> *from, int index) const;
    Node<T> *head;
    int count;
};
template <class T> int List<T>::made = 5;
template <class T> List<T>::List(const List<T> &other) : head(0), count(0) {
    for (int i = other.count - 1; i >= 0; i--) push(other.at(other.head, i)->data);
    made++;
}
template <typename Item> Item List<Item>::pop() {
    Node<Item> *old = head;
    Item item = old->data;
    head = old->next;
    delete old;
    count--;
    return item;
}
template <class T> Node<T> *List<T>::at(Node<T> *from, int index) const { return index ? at(from->next, index - 1) : from; }
template <class T> typename List<T>::Iterator List<T>::end() { return Iterator(0); }
template <class T> void List<T>::Iterator::operator++() { at = at->next; }
template <class U> U first(const List<U> &list) { return list.head->data; }

template <class T, int N = 3> struct Fixed { T items[N]; int room() { return N; } };
template <class T, size_t N> size_t length(T (&)[N]) { return N; }
template <class T> T largest(T a, T b) { return a < b ? b : a; }
template <class T> using Table = Fixed<Fixed<T>, 2>;

class Fraction {
    int top, bottom;
public:
    enum Sign { Negative, Positive };
    static const int Scale = 10;
    Fraction(int top = 0, int bottom = 1);
    explicit Fraction(const char *) : Fraction(1, 2) {}
    Fraction operator+(const Fraction &other) const;
    Fraction operator-() const { return {-top, bottom}; }
    Fraction &operator+=(Fraction other) { return *this = *this + other; }
    Fraction &operator++() { return *this += 1; }
    Fraction operator++(int) { Fraction old = *this; ++*this; return old; }
    bool operator<(const Fraction &other) const { return top * other.bottom < other.top * bottom; }
    double operator()(int times) const { return times * 1.0 * top / bottom; }
    Sign sign() const { return top < 0 ? Negative : Positive; }
    static Fraction half() { return Fraction(""); }
    friend ostream &operator<<(ostream &, const Fraction &);
    friend istream &operator>>(istream &in, Fraction &it) { char slash; return in >> it.top >> slash >> it.bottom; }
};
Fraction::Fraction(int top, int bottom) { this->top = top; Fraction::bottom = bottom; }
Fraction Fraction::operator+(const Fraction &o) const { return Fraction(top * o.bottom + o.top * bottom, bottom * o.bottom); }
ostream &operator<<(ostream &out, const Fraction &it) { out << it.top << '/' << it.bottom; return out; }

struct Counter { int &total; Counter(int &total) : total(total) {} operator int() const { return total; } };
enum class Peg { Left, Right = 5 };
void show(int) { cout << "int "; }
void show(double) { cout << "double "; }
void show(char) { cout << "char "; }
void show(const char *) { cout << "text "; }
void show(const string &) { cout << "string "; }
void show(long long, int base = 10);
void show(long long, int base) { cout << "long" << base << " "; }
int &slot(int *all, int index) { return all[index]; }
auto twice(int n) { if (n == 0) return 0; return 2 + twice(n - 1); }
void print(ostream &out, int n) { if (n) print(out << n, n - 1); else out.put('\n'); }
int max(int a, int b) { return a > b ? a : b; }

int main() {
    List<string> words;
    words.push("one"); words.push("two");
    List<string> copy = words;
    copy[1] += "!";
    cout << words << copy << first(copy) << copy.pop() << List<string>::made << List<int>::made << endl;
    List<List<int>> nested;
    nested.push(List<int>());
    nested[0].push(4);
    cout << nested << endl;

    Table<char> table;
    int numbers[4] = {1, 2, 3, 4};
    slot(numbers, 2) = 9;
    cout << table.room() << table.items[0].room() << length(numbers) << numbers[2] << largest<double>(1, 2.5) << endl;

    Fraction a, b(1, 3), c = 2;
    while (cin >> a) cout << a + b << " ";
    cout << -b << " " << b++ << " ";
    cout << ++b << " " << largest(b, c) << " " << Fraction::half()(Fraction::Scale) << (b.sign() == Fraction::Positive) << endl;

    int total = 3;
    Counter counter(total);
    total++;
    cout << counter + 1 << (int)Peg::Right << twice(3) << max(1.5, 2.5) << max(1, 2) << endl;
    show(1); show(1.5f); show('c'); show("s"); show(string()); show(1LL); show(true); show(1, 2);
    print(cout, 3);
    if (int rest = total % 3) cout << rest;
    while (char *found = strchr((char *)"aab", 'a' + total--)) cout << found;
    for (auto n : {4, 5}) cout << n;
    for (auto &n : numbers) n *= 2;
    if (auto [x, y] = make_pair(1, 'y'); x) cout << y << numbers[3] << endl;
}
