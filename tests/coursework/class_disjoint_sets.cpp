#include <algorithm>
#include <iostream>
#include <numeric>
#include <tuple>
#include <vector>
using namespace std;

struct Sets {
    vector<int> parent, size;
    Sets(int n) : parent(n), size(n, 1) { iota(parent.begin(), parent.end(), 0); }
    int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }
    bool join(int a, int b) {
        if ((a = find(a)) == (b = find(b))) return false;
        if (size[a] < size[b]) swap(a, b);
        size[parent[b] = a] += size[b];
        return true;
    }
};

int main() {
    vector<tuple<int, int, int>> edges = {{7, 0, 1}, {5, 0, 3}, {8, 1, 2}, {9, 1, 3}, {5, 2, 4}, {6, 3, 4}};
    edges.push_back(make_tuple(2, 4, 5));
    sort(edges.begin(), edges.end());
    Sets sets(6);
    for (auto [weight, a, b] : edges)
        if (sets.join(a, b)) cout << a << '-' << b << ':' << weight << endl;
    int weight, a, b;
    tie(weight, a, b) = edges.back();
    cout << weight + a + b << ' ' << get<0>(edges[0]) << endl;
}
