#include <algorithm>
#include <bitset>
#include <iostream>
using namespace std;

constexpr int BITS = 4;

void gray(bitset<BITS> &code, int n) {
    if (n == 0) {
        cout << code << ' ' << code.to_ulong() << ' ' << code.count() << endl;
        return;
    }
    gray(code, n - 1);
    code.flip(n - 1);
    gray(code, n - 1);
}

int main() {
    bitset<BITS> code;
    gray(code, 3);
    bitset<20> sums = 1;
    for (int coin : {3, 5, 9}) sums |= sums << coin;
    cout << sums.to_string() << ' ' << sums[8] << sums.test(7) << ' ' << __builtin_ctz(40) << endl;
}
