#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

class Fraction {
    long top, bottom;

public:
    Fraction(long t = 0, long b = 1) : top(t / __gcd(labs(t), b)), bottom(b / __gcd(labs(t), b)) {}
    Fraction operator-() const { return {-top, bottom}; }
    Fraction &operator+=(const Fraction &o) { return *this = *this + o; }
    explicit operator double() const { return 1.0 * top / bottom; }
    friend Fraction operator+(Fraction a, Fraction b) { return Fraction(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom); }
    friend bool operator<(const Fraction &a, const Fraction &b) { return a.top * b.bottom < b.top * a.bottom; }
    friend istream &operator>>(istream &in, Fraction &f) { char slash; return in >> f.top >> slash >> f.bottom; }
    friend ostream &operator<<(ostream &out, const Fraction &f) { return out << f.top << '/' << f.bottom; }
};

Fraction harmonic(int n) { return n ? Fraction(1, n) + harmonic(n - 1) : 0; }

int main() {
    Fraction f, sum = harmonic(6);
    while (cin >> f) sum += -f;
    cout << sum << ' ' << static_cast<double>(sum) << ' ' << max(sum, 1 + f) << endl;
}
