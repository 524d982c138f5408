// Counts the permutations of n letters in which no two neighbours follow each other: vector and string.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int extend(string &word, vector<bool> &used) {
    int n = used.size(), length = word.size(), found = 0;
    if (length == n)
        return 1;
    for (int i = 0; i < n; i++) {
        if (used[i] || (length > 0 && word[length - 1] == 'a' + i - 1))
            continue;
        used[i] = true;
        word.push_back('a' + i);
        found += extend(word, used);
        word.pop_back();
        used[i] = false;
    }
    return found;
}

int main() {
    int n;
    cin >> n;
    string word;
    vector<bool> used(n);
    cout << extend(word, used) << endl;
}
