#include <cctype>
#include <iostream>
#include <stdexcept>
#include <string>
using namespace std;

struct SyntaxError {
    size_t at;
    string wanted;
};

class Parser {
    string text;
    size_t at = 0;
    bool eat(char c) { return at < text.size() && text[at] == c && ++at; }
    int factor() {
        if (eat('(')) {
            int inner = quotient();
            if (!eat(')')) throw SyntaxError{at, "a bracket"};
            return inner;
        }
        if (!isdigit(text[at])) throw SyntaxError{at, "a digit"};
        return text[at++] - '0';
    }

public:
    Parser(const string &text) : text(text) {}
    int quotient() {
        int value = factor();
        while (eat('/'))
            if (int by = factor()) value /= by;
            else throw domain_error("division by zero");
        return value;
    }
};

int main() {
    for (string line; cin >> line;) {
        try { cout << Parser(line).quotient() << endl; }
        catch (const SyntaxError &e) { cout << "wanted " << e.wanted << " at " << e.at << endl; }
        catch (logic_error &e) { cout << e.what() << endl; }
    }
}
