#include <iostream>
#include <map>
#include <queue>
#include <vector>
using namespace std;

struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int x) : val(x), left(nullptr), right(nullptr) {}
};

TreeNode *build() {
    int val;
    cin >> val;
    if (val == -1) return NULL;
    auto *node = new TreeNode(val);
    node->left = build();
    node->right = build();
    return node;
}

int main() {
    map<int, vector<int>> columns;
    queue<pair<TreeNode *, int>> q;
    for (q.push({build(), 0}); !q.empty(); q.pop()) {
        auto [node, column] = q.front();
        if (node == nullptr) continue;
        columns[column].push_back(node->val);
        q.push(make_pair(node->left, column - 1));
        q.emplace(node->right, column + 1);
    }
    for (const auto &[column, vals] : columns) cout << column << ": " << vals.front() << ".." << vals.back() << endl;
}
