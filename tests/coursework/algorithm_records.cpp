#include <algorithm>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

struct Runner { string name; double time; };
bool faster(const Runner &a, const Runner &b) { return a.time < b.time; }
double addTime(double sum, const Runner &r) { return sum + r.time; }

struct Slower {
    double limit;
    bool operator()(const Runner &r) const { return r.time > limit; }
};

int main() {
    vector<Runner> all(5);
    for (Runner &r : all) cin >> r.name >> r.time;
    cout << max_element(all.begin(), all.end(), faster)->name << endl;
    stable_sort(all.begin(), all.end(), faster);
    double mean = accumulate(all.begin(), all.end(), 0.0, addTime) / all.size();
    cout << fixed << setprecision(2) << mean << ' ' << count_if(all.begin(), all.end(), Slower{mean}) << endl;
    all.erase(remove_if(all.begin(), all.end(), Slower{12}), all.end());
    for (auto &r : all) cout << setw(6) << r.name << setw(7) << r.time << endl;
}
