#include <bits/stdc++.h>
using namespace std;

class Counter {
    map<string, int> counts;
    set<int> lengths;
    priority_queue<int> longest;
    string last;

public:
    void add(const string &word) {
        counts[word]++;
        lengths.insert(word.size());
        longest.push(word.size());
        last = word;
    }
};

int main() {
    Counter words;
    for (string word : {"to", "be", "not", "to"})
        words.add(word);
}
