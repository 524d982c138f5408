#include <algorithm>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

void choose(vector<int> &coins, vector<int>::iterator from, int left, vector<int> taken, set<vector<int>> &ways) {
    if (left == 0) ways.insert(taken);
    for (auto it = from; it != coins.end() && *it <= left; ++it) {
        taken.push_back(*it);
        choose(coins, it + 1, left - *it, taken, ways);
        taken.erase(taken.end() - 1);
    }
}

template <class T> ostream &operator<<(ostream &out, const vector<T> &all) {
    for (size_t i = 0; i < all.size(); i++) out << (i ? ", " : "[") << all[i];
    return out << "]";
}

int main() {
    vector<int> coins{10, 1, 2, 7, 6, 1, 5};
    sort(coins.begin(), coins.end());
    set<vector<int>> ways;
    choose(coins, coins.begin(), 8, {}, ways);
    cout << vector<vector<int>>(ways.begin(), ways.end()) << endl;
}
