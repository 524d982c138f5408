#include <algorithm>
#include <iostream>
#include <iterator>
#include <set>
#include <string>
#include <tuple>
using namespace std;

struct Student {
    string name;
    int mark;
    bool operator<(const Student &o) const { return tie(o.mark, name) < tie(mark, o.name); }
};

void show(const set<Student> &all) {
    for (const Student &s : all) cout << s.name << ':' << s.mark << ' ';
    cout << endl;
}

int main() {
    set<Student> a = {{"Li", 91}, {"Ana", 78}, {"Bo", 91}}, b, both, either;
    b.insert({"Li", 91});
    cout << b.insert({"Zoe", 85}).second << b.insert(Student{"Zoe", 85}).second << endl;
    set_intersection(a.begin(), a.end(), b.begin(), b.end(), inserter(both, both.begin()));
    set_union(a.begin(), a.end(), b.begin(), b.end(), inserter(either, either.end()));
    show(both);
    show(either);
    cout << includes(either.begin(), either.end(), a.begin(), a.end()) << endl;
}
