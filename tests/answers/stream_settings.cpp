#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    ios::fmtflags old = cout.flags();
    cout << showbase << uppercase << hex << internal << setfill('.') << setw(8) << 255 << endl;
    cout.flags(old);
    cout << showpos << setw(5) << 7 << " " << 7u << noshowpos << " " << ios::fixed << endl;
    cout.setf(ios::left);
    cout.setf(ios::right);
    cout << setw(3) << 1 << hexfloat << " " << 0.5 << endl;
    cout.setf(ios::scientific, ios::floatfield);
    streamsize digits = cout.precision(2);
    cout << 1234.5 << " " << digits << endl;
    cout.put('a').write("bcd", 2) << endl;

    int n = 1;
    bool b;
    char c, s[8];
    cout << !(cin >> n) << " " << n << " " << cin.peek() << endl;
    cin.clear();
    cin >> boolalpha >> b >> noskipws >> c >> skipws >> oct >> n;
    cout << b << " " << (int)c << " " << n << endl;
    cin.ignore(9, '\n').getline(s, 8, ',');
    cout << s << " " << cin.gcount() << endl;
    cin >> dec >> n;
    cout << n << " " << cin.rdstate() << endl;
    cin.clear();
    cin.get(c).unget() >> s >> ws;
    cout << s << " " << cin.eof() << cin.fail() << endl;
}
