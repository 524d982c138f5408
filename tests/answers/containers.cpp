#include <bits/stdc++.h>
using namespace std;

template <class All> void show(const All &all) { for (const auto &it : all) cout << it << ' '; cout << "| "; }
struct Job { string name; int cost; bool operator<(const Job &other) const { return cost < other.cost; } };
struct Later { bool operator()(Job *a, Job *b) { return a->cost > b->cost; } };
struct Tree { int key; vector<Tree> children; };
int total(const Tree &tree) { int sum = tree.key; for (auto &it : tree.children) sum += total(it); return sum; }
bool by_length(const string &a, const string &b) { return a.size() < b.size(); }
bool is_odd(int n) { return n % 2; }
const vector<int> steps = {-1, 0, 1};
vector<int> neighbours[3];

void strings() {
    string s = "hello", t(3, 'x'), u(s, 1, 3), empty;
    s += ' '; s += t + "y" + 'z'; s.insert(0, "<"); s.insert(s.end(), '>'); s.append(2, '!'); s.erase(1, 1); s += s;
    s.replace(0, 2, "[["); s.pop_back(); s.erase(s.begin() + 3); s[2] = 'E';
    cout << s << s.length() << u << empty.empty() << s.find("xy") << s.rfind('x') << (s.find('q') == string::npos) << "\n";
    cout << s.find_first_of("zy") << s.find_last_not_of("!>") << s.substr(4, 3) << s.front() << s.back() << s.at(1) << "\n";
    cout << (u < t) << (u == "ell") << ("a" != u) << (u.compare(t) < 0) << setw(5) << u << left << setw(5) << t << "|\n";
    transform(u.begin(), u.end(), u.begin(), ::toupper);
    cout << string(u.rbegin(), u.rend()) << to_string(2.5) << stoi("-12x") << stod("1e2") << stoll("123456789012") << strlen(u.c_str());
    string line, word;
    cin >> word;
    getline(cin >> ws, line);
    stringstream in(line), out;
    for (int n; in >> n;) out << n * 1.5 << ',' << word << endl;
    for (istringstream parts(out.str()); getline(parts, word, ',');) cout << "[" << word << "]";
    while (getline(cin, line)) cout << line.size();
    cout << "\n";
}

void sequences() {
    vector<int> v(3), w{5, 1, 4}, x(2, 7);
    v.insert(v.begin() + 1, w.begin(), w.end()); v.insert(v.end(), 9); v.erase(v.begin()); v.resize(8, 2); x = v; x.assign(2, 1);
    show(v); show(x); cout << v.capacity() << (v < w) << (v != w) << v.back() << steps[0];
    sort(v.begin(), v.end(), greater<int>()); v.erase(unique(v.begin(), v.end()), v.end()); show(v);
    sort(v.rbegin(), v.rend()); reverse(v.begin(), v.end()); show(v);
    cout << lower_bound(v.begin(), v.end(), 4) - v.begin() << binary_search(v.begin(), v.end(), 3) << *max_element(v.begin(), v.end())
         << accumulate(v.begin(), v.end(), 0.5) << count_if(v.begin(), v.end(), is_odd) << min({3, 1, 2}) << __gcd(12, 18) << lcm(4, 6) << "\n";
    do show(w); while (next_permutation(w.begin() + 1, w.end()));
    vector<vector<char>> grid(2, vector<char>(3, '.'));
    grid[1][2] = 'Q'; grid.push_back({'a'}); grid.insert(grid.begin(), grid[2]);
    for (vector<vector<char> >::iterator row = grid.begin(); row != grid.end(); ++row) show(*row);
    vector<bool> seen(3); seen[1] = true; show(seen);
    neighbours[1].push_back(2); show(neighbours[1]);
    cout << total({1, {{2, {{3}}}, {4}}}) << "\n";
    deque<int> d = {2, 3};
    for (int i = 0; i < 5; i++) d.push_front(i), d.push_back(-i), d.pop_front();
    d.insert(d.begin() + 1, 8); d.erase(d.begin()); sort(d.begin(), d.end()); show(d); cout << d[1];
    list<string> l(2, "b");
    l.push_front("c"); l.emplace_back(2, 'a'); l.sort(); l.unique(); l.reverse(); l.remove("c"); l.insert(++l.begin(), "x"); show(l);
    array<int, 3> a = {3, 1, 2}; sort(a.begin(), a.end()); show(a);
    int plain[5]; iota(plain, plain + 5, 1); rotate(begin(plain), plain + 2, end(plain)); show(vector<int>(plain, plain + 5));
    cout << "\n";
}

// Equal elements come out in g++'s order.
void ties() {
    vector<Job> jobs;
    for (int i = 0; i < 60; i++) jobs.push_back({to_string(i), i * 7 % 5});
    priority_queue<Job> most(jobs.begin(), jobs.begin() + 9);
    priority_queue<Job *, vector<Job *>, Later> least;
    for (int i = 0; i < 20; i++) least.push(&jobs[i]), most.push(jobs[i]);
    for (; !least.empty(); least.pop(), most.pop()) cout << least.top()->name << "," << most.top().name << " ";
    vector<string> names;
    for (Job job : jobs) names.push_back(job.name);
    sort(jobs.begin(), jobs.end());
    for (auto &[name, cost] : jobs) cout << name << " ";
    reverse(names.begin(), names.end());
    stable_sort(names.begin(), names.end(), by_length); show(names);
    cout << "\n";
}

void adapters_and_maps() {
    stack<pair<int, string>> s;
    s.push({1, "a"}); auto &bottom = s.top(); s.push(make_pair(2, "b")); s.emplace(3, "c");
    stack<pair<int, string>> copy = s;
    s.pop(); cout << bottom.second << s.top().first << copy.size();
    queue<int> q; q.push(1); q.push(2); q.pop(); cout << q.front() << q.back() << q.size();
    map<string, vector<int>> m = {{"b", {1}}};
    m["a"].push_back(2); m.insert({"c", {}}); cout << m.insert(make_pair("a", vector<int>())).second << m.count("z");
    for (map<string, vector<int>>::const_iterator it = m.begin(); it != m.end(); it++) cout << it->first << (*it).second.size();
    cout << m.rbegin()->first << (m.find("q") == m.end()) << m.erase("b") << prev(m.end())->first;
    set<int, greater<int>> numbers;
    multiset<int> repeated;
    for (int i = 0; i < 200; i++) numbers.insert(i * 37 % 101), repeated.insert(i % 4), numbers.erase(i * 11 % 101);
    repeated.erase(repeated.find(1)); repeated.erase(2);
    auto same = numbers; show(same); cout << *numbers.lower_bound(50) << repeated.count(1) << repeated.size();
    unordered_map<int, long long> memo; memo[3] = memo.size(); memo[4]++; cout << memo[3] << memo.at(4);
    set<vector<int>> rows = {{2}, {1, 2}, {2}}; set<pair<int, int>> cells; cells.insert({1, 2}); cout << rows.size() << cells.count({1, 2}) << "\n";
}

int main() { strings(); sequences(); ties(); adapters_and_maps(); }
