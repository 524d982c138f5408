#include <bits/stdc++.h>
using namespace std;

void visit(int at, vector<int> next[], bool seen[], stack<int> &order) {
    seen[at] = true;
    for (int to : next[at]) if (!seen[to]) visit(to, next, seen, order);
    order.push(at);
}

int main() {
    int n, from, to;
    cin >> n;
    vector<int> next[n];
    bool seen[n];
    fill(seen, seen + n, false);
    while (cin >> from >> to) next[from].push_back(to);
    stack<int> order;
    for (int i = 0; i < n; i++) if (!seen[i]) visit(i, next, seen, order);
    for (; !order.empty(); order.pop()) cout << order.top() << ' ';
}
