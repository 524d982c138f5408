#include <cstring>
#include <iostream>
using std::cout;
using std::endl;

class Text {
    char *data;

public:
    Text(const char *s = "") : data(new char[strlen(s) + 1]) { strcpy(data, s); cout << "make " << s << endl; }
    Text(const Text &other) : Text(other.data) { cout << "copied" << endl; }
    Text &operator=(const Text &other) {
        if (this == &other) return *this;
        Text copy(other);
        std::swap(data, copy.data);
        return *this;
    }
    ~Text() { cout << "end " << data << endl; delete[] data; }
    char &operator[](int i) { return data[i]; }
};

void bump(Text text, int n) {
    text[0]++;
    if (n > 0) bump(text, n - 1);
}

int main() {
    Text a("a1"), b;
    b = a;
    b[1] = '2';
    bump(b, 2);
}
