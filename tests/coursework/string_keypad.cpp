#include <iostream>
#include <string>
using namespace std;

const string keys[] = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

void spell(string digits, string word = "") {
    if (digits.length() == 0) {
        cout << word << ' ';
        return;
    }
    for (char c : keys[digits.front() - '0']) spell(digits.substr(1), word + c);
}

int main() {
    for (string line; getline(cin, line); cout << '\n') spell(line);
}
