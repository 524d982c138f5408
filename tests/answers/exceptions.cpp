#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

struct Guard { int n; ~Guard() { cout << "~" << n << " "; } };
class Underflow {
    string why;
public:
    Underflow(string why) : why(why) {}
    const char *what() const { return why.c_str(); }
};

int fall(int n, int kind) {
    Guard guard{n};
    if (n > 0) return 1 + fall(n - 1, kind);
    switch (kind) {
    case 0: throw 42;
    case 1: throw "text";
    case 2: throw Underflow("own");
    case 3: throw invalid_argument("argument");
    case 4: return vector<int>(2).at(5);
    case 5: return stoi("x");
    case 6: throw string("string");
    default: throw 1.5;
    }
}

int relay(int kind) {
    try {
        return 100 * fall(1, kind);
    } catch (int code) {
        cout << "again ";
        throw;
    } catch (const char *) {
        throw runtime_error("changed");
    }
}

int checked(int n) { return n >= 0 ? n : throw out_of_range("negative"); }

int main() {
    for (int kind = 0; kind < 8; kind++) {
        try {
            Guard outer{9};
            cout << 1 + relay(kind);
        } catch (int code) { cout << code;
        } catch (Underflow &error) { cout << error.what();
        } catch (const logic_error &error) { cout << "logic " << error.what();
        } catch (exception &error) { cout << error.what();
        } catch (string text) { cout << text;
        } catch (...) { cout << "other"; }
        cout << endl;
    }
    int caught = 0;
    for (int i = 0; i < 3000; i++)
        try { caught += 0 * checked(i % 2 - 1); } catch (out_of_range &) { caught++; }
    try { map<int, int>().at(1); } catch (exception &error) { cout << error.what() << caught; }
    try { string("abc").substr(4); } catch (exception &error) { cout << error.what(); }
    try { stoi("99999999999"); } catch (out_of_range &error) { cout << error.what(); }
}
