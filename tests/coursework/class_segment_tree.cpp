#include <bits/stdc++.h>
#define int long long
#define all(v) (v).begin(), (v).end()
#define rep(i, n) for (int i = 0; i < (n); ++i)
using namespace std;
using vi = vector<int>;

struct Tree {
    vi least;
    Tree(const vi &a) { least.assign(4 * a.size(), numeric_limits<int>::max()); build(a, 1, 0, a.size() - 1); }
    int build(const vi &a, int at, int l, int r) {
        int mid = l + r >> 1;
        return least[at] = l == r ? a[l] : min(build(a, at << 1, l, mid), build(a, at << 1 | 1, mid + 1, r));
    }
    int ask(int at, int l, int r, int x, int y) const {
        if (y < l || r < x) return least[0];
        if (x <= l && r <= y) return least[at];
        return min(ask(2 * at, l, (l + r) / 2, x, y), ask(2 * at + 1, (l + r) / 2 + 1, r, x, y));
    }
};

signed main() {
    ios::sync_with_stdio(false), cin.tie(nullptr), cout.tie(0);
    vi a(7);
    for (auto &x : a) cin >> x;
    Tree tree(a);
    rep(i, 5) cout << tree.ask(1, 0, 6, i, i + 2) << " \n"[i == 4];
    cout << accumulate(all(a), 0LL) << '\n';
}
