#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int distance(const string &a, const string &b, int i, int j, vector<vector<int>> &memo) {
    if (!i || !j) return i + j;
    int &known = memo[i][j];
    if (~known) return known;
    return known = min({distance(a, b, i - 1, j, memo) + 1, distance(a, b, i, j - 1, memo) + 1,
                        distance(a, b, i - 1, j - 1, memo) + (a[i - 1] != b[j - 1])});
}

int main() {
    string a, b;
    while (cin >> a >> b) {
        vector<vector<int>> memo(a.size() + 1, vector<int>(b.size() + 1, -1));
        cout << distance(a, b, a.size(), b.size(), memo) << endl;
    }
}
