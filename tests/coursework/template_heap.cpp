#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

template <class T, class Less = less<T>> class Heap {
    vector<T> a;
    Less before;
    void up(size_t i) { if (i && before(a[i], a[(i - 1) / 2])) swap(a[i], a[(i - 1) / 2]), up((i - 1) / 2); }
    void down(size_t i) {
        size_t best = i;
        for (size_t child : {2 * i + 1, 2 * i + 2})
            if (child < a.size() && before(a[child], a[best])) best = child;
        if (best != i) swap(a[i], a[best]), down(best);
    }

public:
    void push(T x) { a.push_back(move(x)); up(a.size() - 1); }
    T pop() { T top = a.front(); a.front() = a.back(); a.pop_back(); down(0); return top; }
    explicit operator bool() const { return !a.empty(); }
};

int main() {
    Heap<int> numbers;
    Heap<string, greater<string>> words;
    for (int n : {31, 4, 159, 26, 5}) numbers.push(n), words.push(to_string(n));
    while (numbers && words) cout << numbers.pop() << ' ' << words.pop() << endl;
}
