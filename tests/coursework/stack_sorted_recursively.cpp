#include <algorithm>
#include <iostream>
#include <stack>
using namespace std;

void insert(stack<int> &s, int x) {
    if (s.empty() || s.top() <= x) return s.push(x);
    int top = s.top();
    s.pop();
    insert(s, x);
    s.push(top);
}

void sort(stack<int> &s) {
    if (s.empty()) return;
    int top = s.top();
    s.pop();
    sort(s);
    insert(s, top);
}

void show(stack<int> s) {
    for (; !s.empty(); s.pop()) cout << s.top() << ' ';
    cout << endl;
}

int main() {
    stack<int> s({3, -7, 9, 0, 4}), before = s;
    sort(s);
    show(before);
    show(s);
    cout << (s == before) << endl;
}
