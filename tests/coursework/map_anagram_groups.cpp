#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <string>
using namespace std;

int main() {
    multimap<string, string> groups;
    multiset<size_t, greater<size_t>> lengths;
    string line, word;
    getline(cin, line);
    for (stringstream words(line); getline(words, word, ',');) {
        string key = word;
        sort(begin(key), end(key));
        groups.insert(pair<string, string>(key, word));
        lengths.insert(word.size());
    }
    for (auto it = groups.begin(); it != groups.end(); cout << endl)
        for (auto last = groups.equal_range(it->first).second; it != last; ++it) cout << it->second << ' ';
    lengths.erase(lengths.find(3));
    cout << *lengths.begin() << ' ' << lengths.count(3) << endl;
}
