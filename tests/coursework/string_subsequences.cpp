#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> subsequences(const string &s) {
    if (s.empty()) return {""};
    vector<string> rest = subsequences(s.substr(1)), all = rest;
    for (auto &r : rest) all.push_back(s[0] + r);
    return all;
}

int main() {
    string s;
    cin >> s;
    for (const string &each : subsequences(s)) cout << '[' << each << "] ";
    cout << endl;
}
