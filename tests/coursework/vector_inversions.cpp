#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

long long sortAndCount(vector<int> &a) {
    if (a.size() < 2) return 0;
    vector<int> left(a.begin(), a.begin() + a.size() / 2), right(a.begin() + a.size() / 2, a.end());
    long long count = sortAndCount(left) + sortAndCount(right);
    for (int x : right) count += left.end() - upper_bound(left.begin(), left.end(), x);
    a.clear();
    a.insert(a.end(), left.begin(), left.end());
    a.insert(a.end(), right.begin(), right.end());
    inplace_merge(a.begin(), a.begin() + left.size(), a.end());
    return count;
}

int main() {
    vector<int> a;
    for (int x; cin >> x;) a.push_back(x);
    cout << sortAndCount(a) << endl;
    a.erase(unique(a.begin(), a.end()), a.end());
    for (auto it = a.rbegin(); it != a.rend(); ++it) cout << *it << ' ';
}
