#include <iostream>
#include <iomanip>
#include <cmath>
using namespace std;
struct Point { double x, y; };
double dist(const Point &a, const Point &b) { return sqrt(pow(a.x - b.x, 2) + pow(a.y - b.y, 2)); }
// 分治法，点已按x排好序
double closest(Point p[], int l, int r)
{
    if (l == r) return 1e18;
    int m = l + r >> 1;
    double d = min(closest(p, l, m), closest(p, m + 1, r));
    for (int i = m; i >= l && abs(p[i].x - p[m].x) < d; i--)
        for (int j = m + 1; j <= r && fabs(p[j].x - p[m].x) < d; j++)
            d = min(d, dist(p[i], p[j]));
    return d;
}
int main()
{
    int n;
    cin >> n;
    Point p[n];
    for (int i = 0; i < n; i++) cin >> p[i].x >> p[i].y;
    cout << fixed << setprecision(4) << closest(p, 0, n - 1) << " " << abs(-1.5) << " " << abs(-2) << endl;
    return 0;
}
