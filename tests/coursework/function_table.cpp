#include <cstdlib>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

typedef long (*Rule)(int);

long factorial(int n) { return n ? n * factorial(n - 1) : 1; }
long triangle(int n) { return n ? n + triangle(n - 1) : 0; }
int descending(const void *a, const void *b) { return *(const int *)b - *(const int *)a; }
bool byLastDigit(int a, int b) { return a % 10 < b % 10; }

int main() {
    map<string, Rule> rules = {{"factorial", factorial}, {"triangle", &triangle}};
    int a[] = {3, 12, 7};
    qsort(a, size(a), sizeof *a, descending);
    for (auto &[name, rule] : rules)
        for (int n : a) cout << name << '(' << n << ") = " << rule(n) << endl;
    priority_queue<int, vector<int>, decltype(&byLastDigit)> q(byLastDigit);
    for (int n : a) q.push(n);
    cout << q.top() << endl;
}
