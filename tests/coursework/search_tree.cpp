#include <iostream>
#include <iomanip>
using namespace std;

struct Node
{
    int key;
    Node* left;
    Node* right;
};

bool insert(Node*& root, int key)
{
    if (root == nullptr)
    {
        root = new Node;
        root->key = key;
        root->left = root->right = nullptr;
        return true;
    }
    if (key == root->key) return false;
    return insert(key < root->key ? root->left : root->right, key);
}

void erase(Node*& root, int key)
{
    if (!root) return;
    if (key < root->key) erase(root->left, key);
    else if (key > root->key) erase(root->right, key);
    else if (root->left && root->right)
    {
        Node* next = root->right;
        while (next->left) next = next->left;
        root->key = next->key;
        erase(root->right, next->key);
    }
    else
    {
        Node* old = root;
        root = root->left ? root->left : root->right;
        delete old;
    }
}

void show(const Node* root, int indent)
{
    if (!root) return;
    show(root->right, indent + 4);
    cout << setw(indent) << root->key << endl;
    show(root->left, indent + 4);
}

int main()
{
    Node* root = nullptr;
    int key;
    while (cin >> key)
        if (!insert(root, key)) cout << key << " is a duplicate\n";
    erase(root, 50);
    erase(root, 20);
    show(root, 2);
}
