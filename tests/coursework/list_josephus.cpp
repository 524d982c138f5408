#include <algorithm>
#include <iostream>
#include <list>
#include <numeric>
using namespace std;

bool even(int n) { return n % 2 == 0; }

int main() {
    list<int> ring(9), out;
    iota(ring.begin(), ring.end(), 1);
    for (auto it = ring.begin(); !ring.empty(); it = ring.erase(it)) {
        for (int step = 0; step < 3; step++) {
            if (step) ++it;
            if (it == ring.end()) it = ring.begin();
        }
        out.push_back(*it);
        cout << *it << ' ';
    }
    out.remove_if(even);
    out.sort();
    list<int> more = {0, 4, 10};
    out.merge(more);
    out.insert(next(out.begin()), 2, -1);
    out.reverse();
    for (int n : out) cout << ',' << n;
}
