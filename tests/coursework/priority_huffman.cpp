#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Node {
    char letter;
    int weight;
    Node *zero, *one;
};

struct Heavier {
    bool operator()(const Node *a, const Node *b) const { return a->weight > b->weight; }
};

void codes(Node *node, const string &code, map<char, string> &table) {
    if (!node->zero) { table.insert({node->letter, code}); return; }
    codes(node->zero, code + "0", table);
    codes(node->one, code + "1", table);
}

int main() {
    map<char, int> counts;
    for (char c : string("abracadabra_alakazam")) counts[c]++;
    priority_queue<Node *, vector<Node *>, Heavier> trees;
    for (pair<char, int> each : counts) trees.push(new Node{each.first, each.second});
    while (trees.size() > 1) {
        Node *a = trees.top(); trees.pop();
        Node *b = trees.top(); trees.pop();
        trees.push(new Node{'*', a->weight + b->weight, a, b});
    }
    map<char, string> table;
    codes(trees.top(), "", table);
    for (map<char, string>::const_iterator it = table.begin(); it != table.end(); it++) cout << it->first << ' ' << (*it).second << endl;
}
