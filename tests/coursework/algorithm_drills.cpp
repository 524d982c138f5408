#include <algorithm>
#include <climits>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <list>
#include <sstream>
#include <vector>
using namespace std;

int roll() { return rand() % 6 + 1; }
bool small(int n) { return n < 5; }
bool near(int a, int b) { return abs(a - b) < 2; }

int main() {
    vector<int> a(6), b = {1, 2, 3, 4, 5, 6};
    generate_n(a.begin(), 6, roll);
    random_shuffle(b.begin(), b.end());
    swap_ranges(a.begin(), a.begin() + 2, b.begin());
    transform(a.begin(), a.end(), b.begin(), a.begin(), plus<int>());
    cout << *find_if_not(b.begin(), b.end(), small) << search(a.begin(), a.end(), &a[3], &a[5]) - a.begin() << empty(a);
    list<int> l;
    l.assign({0, 1});
    l.insert(l.emplace(l.end(), 9), a.begin(), a.end());
    l.unique(near);
    for (int n : l) cout << ' ' << n;
    string s = "frame stack";
    s.replace(0, 5, "call me", 4).replace(s.end() - 2, s.end(), 3, '!');
    stringstream in(s);
    char c;
    in.ignore(INT_MAX, ' ').get(c).unget() >> s;
    cout << ' ' << c << s << s.find_first_of("a!t", 0, 2) << endl;
}
