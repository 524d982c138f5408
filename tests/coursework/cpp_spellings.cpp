// C++'s other ways to write what C can write.
#include <iostream>
#include <algorithm>
#include <limits>
using std::cout, std::endl;

enum Status { FAILED = -1, DONE };
struct Point { int x, y; };
int depth(7);

int max(int a, int b, int c) { return std::max(a, std::max(b, c)); }
int sum(const Point &p) { return p.x + p.y; }

void countdown(int depth) {
    ::depth++;
    depth > 0 and cout << depth << ' ';
    if (not (depth == 0 or ::depth > 100)) countdown(depth - 1);
}

int main() {
    int n(3), min = std::min(n, 2);
    int &same(n);
    Point origin = Point(), copy(origin);
    Status status = FAILED;
    countdown(same);
    cout << endl << depth << ' ' << max(1, 5, 2) << ' ' << min << ' ' << status << endl;
    cout << copy.y << ' ' << sum({3, 4}) << ' ' << std::numeric_limits<int>::max() << endl;

    int paths[n + 1][n + 1] = {};
    paths[0][0] = 1;
    for (int i(0); i <= n; i++)
        for (int j(0); j <= n; j++)
            paths[i][j] += (i ? paths[i - 1][j] : 0) + (j ? paths[i][j - 1] : 0);
    n % 2 ? cout << paths[n][n] : cout << "even";
    return cout << endl, 0;
}
