#include <algorithm>
#include <cctype>
#include <iostream>
#include <string>
using namespace std;

string decode(const string &s, size_t &i) {
    string out;
    while (i < s.size() && s[i] != ']') {
        if (!isdigit(s[i])) {
            out += s[i++];
            continue;
        }
        size_t open = s.find('[', i);
        int times = stoi(s.substr(i, open - i));
        string inner = decode(s, i = open + 1);
        for (i++; times--;) out.append(inner);
    }
    return out;
}

int main() {
    string s;
    while (cin >> s) {
        size_t i = 0;
        string text = decode(s, i);
        transform(text.begin(), text.end(), text.begin(), ::toupper);
        cout << text << (text.find("AB") == string::npos ? " -" : " +") << endl;
    }
}
