#include <bits/stdc++.h>
using namespace std;

struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int x) : val(x), left(nullptr), right(nullptr) {}
};

class Solution {
public:
    int depth(TreeNode *root) {
        return root ? 1 + max(depth(root->left), depth(root->right)) : 0;
    }

    bool palindrome(string s, int i, int j) {
        return i >= j || (s[i] == s[j] && palindrome(s, i + 1, j - 1));
    }

    int letters(vector<string> &words, int i) {
        return i == words.size() ? 0 : words[i].size() + letters(words, i + 1);
    }

    int sink(vector<vector<char>> &land, int r, int c) {
        if (r == land.size() || c == land[r].size() || land[r][c] != '1')
            return 0;
        land[r][c] = '0';
        return 1 + sink(land, r + 1, c) + sink(land, r, c + 1);
    }

    vector<int> levels(TreeNode *root) {
        vector<int> seen;
        queue<TreeNode *> waiting;
        for (waiting.push(root); !waiting.empty(); waiting.pop()) {
            TreeNode *node = waiting.front();
            seen.push_back(node->val);
            if (node->left) waiting.push(node->left);
            if (node->right) waiting.push(node->right);
        }
        return seen;
    }
};
