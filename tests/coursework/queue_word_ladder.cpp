#include <algorithm>
#include <iostream>
#include <list>
#include <queue>
#include <string>
#include <unordered_map>
#include <unordered_set>
using namespace std;

int main() {
    unordered_set<string> unused{"hot", "dot", "dog", "lot", "log", "cog"};
    unordered_map<string, string> before;
    queue<string> q;
    q.push("hit");
    while (!q.empty()) {
        const string word = q.front();
        q.pop();
        for (string::size_type i = 0; i < word.size(); i++)
            for (string next = word; next[i] = next[i] == 'z' ? 'a' : next[i] + 1, next != word;)
                if (unused.erase(next)) before[next] = word, q.push(next);
    }
    list<string> path(1, "cog");
    while (before.count(path.front())) path.push_front(before[path.front()]);
    for (auto &word : path) cout << word << ' ';
}
