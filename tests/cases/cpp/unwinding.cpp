#include <iostream>
#include <stdexcept>
using namespace std;

int down(int n) {
    if (n == 0)
        throw runtime_error("bottom");
    return 1 + down(n - 1);
}

int main() {
    try {
        down(2);
    } catch (const exception &error) {
        cout << error.what() << endl;
    }
}
