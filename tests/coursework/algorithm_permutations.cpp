#include <bits/stdc++.h>
using namespace std;

void permute(string s, int at, set<string> &seen) {
    if (at == s.length()) seen.insert(s);
    for (int i = at; i < s.length(); i++) {
        swap(s[at], s[i]);
        permute(s, at + 1, seen);
    }
}

int main() {
    string s = "noon";
    set<string> seen;
    permute(s, 0, seen);
    sort(s.begin(), s.end());
    auto expected = seen.cbegin();
    do cout << s << (s == *expected++ ? " ok" : " differs") << endl;
    while (next_permutation(s.begin(), s.end()));
    int a[] = {7, 1, 9, 4, 3};
    nth_element(a, a + 2, a + 5);
    cout << a[2] << ' ' << *minmax_element(a, a + 5).second << endl;
}
