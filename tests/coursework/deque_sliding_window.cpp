#include <bits/stdc++.h>
using namespace std;

int main() {
    array<int, 9> a = {4, 2, 12, 3, 8, 6, 1, 5, 7};
    deque<int> window;
    for (int i = 0; i < (int)a.size(); i++) {
        while (!window.empty() && a[window.back()] <= a[i]) window.pop_back();
        window.push_back(i);
        if (window[0] <= i - 3) window.pop_front();
        if (i >= 2) cout << a.at(window.front()) << ' ';
    }
    deque<int> all(a.begin(), a.end());
    sort(all.begin(), all.end(), greater<>());
    rotate(all.begin(), all.begin() + 2, all.end());
    all.insert(all.begin() + 1, 2, 0);
    for (int x : all) cout << '/' << x;
}
