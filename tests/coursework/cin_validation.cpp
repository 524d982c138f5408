// Asks again until the input is a number, then reads the rest in several ways.
#include <iostream>
#include <iomanip>
#include <limits>
using namespace std;

int askDisks() {
    int n;
    cin >> n;
    while (n < 1 || cin.fail()) {
        cout << "try again" << endl;
        cin.clear();
        cin.ignore(numeric_limits<streamsize>::max(), '\n');
        cin >> n;
    }
    cin.ignore(100, '\n');
    return n;
}

int main() {
    char name[20], city[20], code[4];
    cout << askDisks() << endl;
    cin.getline(name, 20, ',');
    cin >> ws;
    cin.get(city, 20);
    cout << name << '|' << city << '|' << cin.peek() << endl;
    cin.ignore();
    cin.putback(cin.get());
    cin.get(code, 4);
    cout.put('[');
    cout << code << ']' << endl;

    double x, sum = 0;
    while (cin.good())
        if (cin >> x) sum += x;
    cout << setiosflags(ios::fixed | ios::left) << setprecision(2) << setw(8) << sum << '|';
    cout << resetiosflags(ios::left) << setw(8) << sum << '|';
    cout.unsetf(ios::fixed);
    cout << sum << ' ' << cin.eof() << !cin << endl;
    return 0;
}
