#include <cctype>
#include <iostream>
#include <map>
#include <sstream>
#include <stack>
#include <vector>
using namespace std;

map<char, int> rank_of = {{'(', 0}, {'+', 1}, {'-', 1}, {'*', 2}, {'/', 2}};
stack<double> values;
stack<char, vector<char>> signs;

void reduce() {
    double b = values.top();
    values.pop();
    double &a = values.top();
    switch (char sign = signs.top(); sign) {
    case '+': a += b; break;
    case '-': a -= b; break;
    case '*': a *= b; break;
    default: a /= b;
    }
    signs.pop();
}

int main() {
    stringstream in("((1.5 + 2) * 4 - 9 / (5 - 3))");
    for (char c; in >> c;) {
        if (isdigit(c)) {
            in.putback(c);
            values.emplace();
            in >> values.top();
        } else if (c == ')') {
            while (signs.top() != '(') reduce();
            signs.pop();
        } else {
            while (c != '(' && rank_of[signs.top()] >= rank_of.at(c)) reduce();
            signs.push(c);
        }
    }
    cout << values.top() << endl;
}
