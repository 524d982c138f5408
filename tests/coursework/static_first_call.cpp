#include <iostream>
#include <vector>
using namespace std;

struct Report {
    Report() { cout << "first call" << endl; }
    ~Report() { cout << "done" << endl; }
};

void stairs(int n) {
    static const int height = n;
    static Report report;
    if (n == 0) return;
    cout << string(height - n, ' ') << string(n, '*') << endl;
    stairs(n - 1);
}

long fib(int n) {
    static vector<long> known(n + 1, -1);
    static int base[] = {0, 1};
    if (known[n] < 0) known[n] = n < 2 ? base[n] : fib(n - 1) + fib(n - 2);
    return known[n];
}

void unused() { static Report report; }

int main() {
    cout << fib(20) << endl;
    stairs(3);
}
