#include <iostream>
#include <string>
using namespace std;

template <class T> class Chain {
    struct Link { T item; Link *next; };
    Link *first = nullptr;

public:
    class Iterator {
        Link *at;

    public:
        Iterator(Link *at) : at(at) {}
        T &operator*() const { return at->item; }
        T *operator->() const { return &at->item; }
        Iterator &operator++() { at = at->next; return *this; }
        Iterator operator++(int) { Iterator old(*this); ++*this; return old; }
        bool operator!=(const Iterator &o) const { return at != o.at; }
    };
    Chain(initializer_list<T> items) { for (auto &item : items) first = new Link{item, first}; }
    Iterator begin();
    Iterator end() { return nullptr; }
};

template <class T> typename Chain<T>::Iterator Chain<T>::begin() { return Iterator(first); }

int main() {
    Chain<string> words{"one", "three", "eleven"};
    for (auto &word : words) word += "!";
    for (Chain<string>::Iterator it = words.begin(); it != words.end(); it++) cout << *it << it->size() << endl;
}
