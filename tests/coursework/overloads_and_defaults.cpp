#include <iostream>
#include <string>
using namespace std;

int digits(long long n, int base = 10);
int digits(const string &s) { return s.empty() ? 0 : !!isdigit(s[0]) + digits(s.substr(1)); }
void kind(char) { cout << "char "; }
void kind(int) { cout << "int "; }
void kind(double) { cout << "double "; }
void kind(const char *) { cout << "text "; }
void kind(bool) { cout << "bool "; }
int &largest(int a[], int n) {
    if (n == 1) return a[0];
    int &rest = largest(a + 1, n - 1);
    return a[0] > rest ? a[0] : rest;
}

int main() {
    cout << digits(4096) << digits(4096, 2) << digits("r2d2") << endl;
    kind('a'), kind('a' + 1), kind(1.f), kind("a"), kind(1 < 2), kind(short(1));
    int a[] = {3, 9, 5};
    largest(a, 3) = 0;
    largest(a, 3)++;
    cout << a[0] << a[1] << a[2] << endl;
}

int digits(long long n, int base) { return n < base ? 1 : 1 + digits(n / base, base); }
