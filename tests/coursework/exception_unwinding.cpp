#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

struct Guard {
    string name;
    Guard(string name) : name(name) { cout << '+' << name << ' '; }
    ~Guard() { cout << '-' << name << ' '; }
};

struct Pair {
    Guard first, second;
    Pair(int n) : first("first"), second("second") { if (n == 0) throw n; }
};

void dive(int n) {
    Guard guard(to_string(n));
    Pair pair(n);
    try {
        dive(n - 1);
    } catch (int depth) {
        cout << "caught " << depth << ' ';
        if (n == 1) throw;
        throw string("again");
    }
}

int main() {
    try { dive(2); } catch (int) { cout << "number"; } catch (...) { cout << "other"; }
    try { vector<int>(2).at(2); } catch (out_of_range &) { cout << " range"; }
    try { stoi("x"); } catch (invalid_argument &e) { cout << ' ' << e.what(); }
}
