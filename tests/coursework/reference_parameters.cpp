#include <iostream>
using namespace std;
struct Range { int low, high; };
int exgcd(int a, int b, int &x, int &y)
{
    if (b == 0) { x = 1, y = 0; return a; }
    int d = exgcd(b, a % b, y, x);
    y -= a / b * x;
    return d;
}
void extremes(const int a[], int n, Range &r)
{
    if (n == 1) { r.low = r.high = a[0]; return; }
    extremes(a, n - 1, r);
    r.low = min(r.low, a[n - 1]);
    r.high = max(r.high, a[n - 1]);
}
void both(int &a, int &b) { a += 1; b *= 2; }
double scaled(const double &x, const int &k) { return x * k; }
void advance(int *&p) { ++p; }
int main()
{
    int x, y, a[5] = {8, -2, 15, 4, 0};
    int g = exgcd(240, 46, x, y);
    cout << g << " " << x << " " << y << endl;
    Range r, other = {1, 2};
    extremes(a, 5, r);
    swap(r, other);
    cout << other.low << ".." << other.high << " " << r.high << endl;
    int &alias = a[1], *p = a;
    both(alias, a[1]);
    advance(p);
    cout << a[1] << " " << (p == &alias) << " " << scaled(3, x + 1) << endl;
    return 0;
}
