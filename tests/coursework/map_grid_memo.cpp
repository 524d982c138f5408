#include <algorithm>
#include <iostream>
#include <map>
#include <set>
using namespace std;

map<pair<int, int>, unsigned long long> memo;
set<pair<int, int>> blocked = {{2, 2}, {5, 3}};

unsigned long long paths(int r, int c) {
    if (r < 0 || c < 0 || blocked.count({r, c})) return 0;
    if (r + c == 0) return 1;
    if (auto known = memo.find({r, c}); known != memo.end()) return known->second;
    return memo[{r, c}] = paths(r - 1, c) + paths(r, c - 1);
}

int main() {
    cout << paths(9, 9) << endl;
    cout << memo.size() << ' ' << memo.rbegin()->first.second << ' ' << prev(memo.lower_bound({3, 0}))->second << endl;
}
