#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

template <typename K, typename V> class Tree {
    struct Node;
    Node *root = nullptr;
    V &at(Node *&node, const K &key) {
        if (!node) node = new Node(key);
        if (key == node->key) return node->value;
        return at(key < node->key ? node->left : node->right, key);
    }
    template <class F> void walk(Node *node, F &visit);
    struct Node {
        K key;
        V value{};
        Node *left{}, *right{};
        Node(K key) : key(key) {}
        ~Node() { delete left; delete right; }
    };

public:
    ~Tree() { delete root; }
    V &operator[](const K &key) { return at(root, key); }
    template <class F> void each(F visit) { walk(root, visit); }
};

template <typename K, typename V> template <class F> void Tree<K, V>::walk(Node *node, F &visit) {
    if (!node) return;
    walk(node->left, visit);
    visit(node->key, node->value);
    walk(node->right, visit);
}

void show(const string &word, int count) { cout << left << setw(6) << word << count << endl; }

int main() {
    Tree<string, int> counts;
    for (string word; cin >> word;) ++counts[word];
    counts.each(show);
}
