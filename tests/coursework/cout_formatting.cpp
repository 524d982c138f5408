#include <iostream>
#include <iomanip>
using namespace std;
int main()
{
    double pi = 3.14159265358979, big = 12345678.9, tiny = 0.00001234;
    cout << pi << ' ' << big << ' ' << tiny << ' ' << 100.0 << ' ' << 1.5f << endl;
    cout << setprecision(3) << pi << ' ' << big << ' ' << 2.0 << endl;
    cout << fixed << pi << ' ' << setprecision(0) << 2.5 << ' ' << setprecision(2) << big << ' ' << 7 << endl;
    cout << '[' << setw(6) << 42 << "][" << 42 << "][" << setw(6) << "ab" << "][" << setw(3) << 'c' << "][" << setw(2) << 12345 << "]\n";
    cout << left << setw(8) << pi << '|' << setw(4) << -1 << '|' << right << setw(4) << -1 << endl;
    cout << setfill('0') << setw(2) << 9 << ':' << setw(2) << 5 << setfill(' ') << setw(3) << 1 << endl;
    for (int i = 1; i <= 4; i++) {
        for (int j = 1; j <= i; j++) cout << j << "*" << i << "=" << setw(2) << i * j << "  ";
        cout << endl;
    }
    return 0;
}
