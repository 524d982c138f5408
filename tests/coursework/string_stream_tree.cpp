#include <bits/stdc++.h>
using namespace std;

struct Node {
    int key;
    Node *left = nullptr, *right = nullptr;
};

Node *parse(istringstream &in) {
    string word;
    if (!(in >> word) || word == "#") return nullptr;
    Node *node = new Node{stoi(word)};
    node->left = parse(in);
    node->right = parse(in);
    return node;
}

void write(Node *node, ostringstream &out) {
    if (!node) return;
    out << '(';
    write(node->left, out);
    out << setw(3) << setfill('0') << node->key;
    write(node->right, out);
    out << ')';
}

int main() {
    istringstream in("8 3 1 # # 6 # # 10 # 14 # #");
    ostringstream out;
    write(parse(in), out);
    out << fixed << setprecision(2) << ' ' << 42 / 6.0 << ' ' << hex << 255 << endl;
    cout << out.str();
}
