#include <iostream>
using namespace std;

class Call {
    static int depth;
    const int n;

public:
    static int total;
    static const int LIMIT = 4;
    Call(int n) : n(n) { ++total; cout << string(2 * depth++, ' ') << "enter " << n << '\n'; }
    ~Call() { cout << string(2 * --depth, ' ') << "leave " << n << '\n'; }
    static bool idle() { return depth == 0; }
};
int Call::depth = 0;
int Call::total;

int fib(int n) {
    Call call(n);
    if (n < 2) return n;
    int first = fib(n - 1);
    return first + fib(n - 2);
}

int main() {
    int result = fib(Call::LIMIT);
    cout << result << " in " << Call::total << " calls, " << boolalpha << Call::idle() << endl;
}
