#include <climits>
#include <iostream>
#include <list>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

typedef pair<int, int> pii;

class Graph {
    int n;
    list<pii> *next;

public:
    Graph(int n) { this->n = n; next = new list<pii>[n]; }
    ~Graph() { delete[] next; }
    void add(int a, int b, int length = 1) { next[a].push_back({b, length}); next[b].emplace_back(a, length); }
    vector<int> from(int start) const {
        vector<int> best(n, INT_MAX);
        priority_queue<pii, vector<pii>, greater<pii> > open;
        for (open.push(pii(0, start)); !open.empty();) {
            int far, at;
            tie(far, at) = open.top();
            open.pop();
            if (far >= best[at]) continue;
            best[at] = far;
            for (list<pii>::iterator it = next[at].begin(); it != next[at].end(); ++it) open.push({far + it->second, it->first});
        }
        return best;
    }
};

int main() {
    Graph g(5);
    g.add(0, 1, 9), g.add(0, 2, 2), g.add(2, 1, 3), g.add(1, 3), g.add(3, 4, 4);
    for (int far : g.from(0)) cout << far << ' ';
}
