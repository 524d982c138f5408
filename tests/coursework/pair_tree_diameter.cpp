#include <algorithm>
#include <cstdio>
#include <tuple>
using namespace std;

struct Node {
    Node *left, *right;
};

Node *fibonacciTree(int n) { return n < 1 ? nullptr : new Node{fibonacciTree(n - 1), fibonacciTree(n - 2)}; }

pair<int, int> measure(const Node *node) {
    if (!node) return {0, 0};
    pair<int, int> l = measure(node->left);
    auto r = measure(node->right);
    return make_pair(1 + max(l.first, r.first), max({l.second, r.second, l.first + r.first}));
}

int main() {
    int height, diameter;
    for (int n = 1; n < 7; n++) {
        tie(height, diameter) = measure(fibonacciTree(n));
        auto [low, high] = minmax(height, diameter);
        printf("%d %d %d\n", n, low, high);
    }
}
