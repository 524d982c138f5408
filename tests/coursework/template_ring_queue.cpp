#include <iostream>
#include <stdexcept>
using namespace std;

template <class T> class Ring;
template <class T> ostream &operator<<(ostream &, const Ring<T> &);

template <class T> class Ring {
    T *items;
    int front = 0, count = 0, room;

public:
    Ring(int room = 2) : items(new T[room]), room(room) {}
    Ring(const Ring &) = delete;
    ~Ring();
    void add(const T &item) {
        if (count == room) throw overflow_error("the ring holds only " + to_string(room));
        items[(front + count++) % room] = item;
    }
    void drop() { front = (front + 1) % room; count--; }
    friend ostream &operator<< <>(ostream &, const Ring<T> &);
};

template <class T> Ring<T>::~Ring() { delete[] items; }

template <class T> ostream &operator<<(ostream &out, const Ring<T> &ring) {
    for (int i = 0; i < ring.count; i++) out << ring.items[(ring.front + i) % ring.room];
    return out;
}

int main() {
    Ring<char> ring(3);
    for (char c = 'a'; c < 'g'; c++) try {
        ring.add(c);
        cout << ring << endl;
    } catch (const exception &e) {
        cout << e.what() << endl;
        ring.drop();
    }
}
