#include <bits/stdc++.h>
using namespace std;

class Solution {
    vector<vector<string>> found;
    vector<string> path;
    static bool mirrored(const string &s) { return s == string(s.rbegin(), s.rend()); }
    void cut(const string &s, int from) {
        if (from == s.size()) return found.push_back(path);
        for (int n = 1; from + n <= s.size(); ++n)
            if (string piece = s.substr(from, n); mirrored(piece)) {
                path.emplace_back(piece);
                cut(s, from + n);
                path.pop_back();
            }
    }

public:
    vector<vector<string>> partition(string s) { cut(s, 0); return found; }
};

int main() {
    for (auto &row : Solution().partition("abbab")) {
        copy(row.begin(), row.end(), ostream_iterator<string>(cout, "|"));
        cout << "\n";
    }
}
