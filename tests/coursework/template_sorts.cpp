#include <algorithm>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>
using namespace std;

template <typename T, size_t N> void show(const T (&a)[N]) {
    for (const T &x : a) cout << x << ' ';
    cout << endl;
}

template <typename It> void mergeSort(It first, It last) {
    if (last - first < 2) return;
    It middle = first + (last - first) / 2;
    mergeSort(first, middle);
    mergeSort(middle, last);
    vector<typename iterator_traits<It>::value_type> merged;
    merge(first, middle, middle, last, back_inserter(merged));
    copy(merged.begin(), merged.end(), first);
}

template <typename T> void insertionSort(T a[], int n, bool (*before)(T, T));
bool longer(string a, string b) { return a.size() > b.size(); }

int main() {
    double reals[] = {2.5, -1, 9.25, 0};
    string words[] = {"pear", "fig", "banana", "kiwi"};
    mergeSort(begin(reals), end(reals));
    insertionSort(words, 4, longer);
    show(reals);
    show(words);
}

template <typename T> void insertionSort(T a[], int n, bool (*before)(T, T)) {
    if (n < 2) return;
    insertionSort(a, n - 1, before);
    for (int i = n - 1; i && before(a[i], a[i - 1]); i--) swap(a[i], a[i - 1]);
}
