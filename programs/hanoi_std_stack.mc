// Hanoi in C++, on a std::stack: each task stands for a call.
// A task is replaced by its three steps, the last pushed first.
#include <iostream>
#include <stack>
using namespace std;

struct Task {
    int n;
    char from, via, to;
    bool alone;
};

void perform(Task t, stack<Task> &tasks) {
    if (t.alone || t.n == 1) {
        move(t.n, t.from, t.to);
    } else if (t.n > 1) {
        tasks.push({t.n - 1, t.via, t.from, t.to, false});
        tasks.push({t.n, t.from, t.via, t.to, true});
        tasks.push({t.n - 1, t.from, t.to, t.via, false});
    }
}

int main() {
    int n;
    cin >> n;
    stack<Task> tasks;
    tasks.push({n, 'A', 'B', 'C', false});
    while (!tasks.empty()) {
        Task next = tasks.top();
        tasks.pop();
        perform(next, tasks);
    }
    return 0;
}
