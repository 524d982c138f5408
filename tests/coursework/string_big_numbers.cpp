#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

string add(string a, string b, int carry = 0) {
    if (a.empty() && b.empty()) return carry ? "1" : "";
    if (!a.empty()) carry += a.back() - '0', a.pop_back();
    if (!b.empty()) carry += b.back() - '0', b.pop_back();
    return add(a, b, carry / 10) + char('0' + carry % 10);
}

int main() {
    string a = "0", b = "1";
    for (int i = 0; i < 100; i++) {
        a = add(a, b);
        a.swap(b);
    }
    for (int at = (int)a.size() - 3; at > 0; at -= 3) a.insert(at, ",");
    cout << a << ' ' << count(a.begin(), a.end(), ',') << ' ' << stoll(b.substr(0, 12)) + 1 << endl;
}
