#include <iostream>
#include <map>
#include <string>
using namespace std;

struct Trie {
    map<char, Trie> next;
    bool ends = false;
    void add(const char *word) { *word ? next[*word].add(word + 1) : void(ends = true); }
    void print(string prefix = string()) const {
        if (ends) cout << prefix << endl;
        for (auto const &child : next) child.second.print(prefix + child.first);
    }
};

int main() {
    Trie trie;
    for (const char *word : {"tea", "ten", "to", "inn", "in"}) trie.add(word);
    trie.print();
    Trie branch = trie.next['t'];
    trie.next.clear();
    branch.print("T");
}
