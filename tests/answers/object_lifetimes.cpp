#include <iostream>
#include <map>
#include <stack>
#include <string>
#include <vector>
using namespace std;

struct Loud {
    static int alive;
    string name;
    Loud(const string &name = "?") : name(name) { say("make"); alive++; }
    Loud(const Loud &other) : name(other.name + "'") { say("copy"); alive++; }
    Loud &operator=(const Loud &other) { name = other.name + "="; say("assign"); return *this; }
    ~Loud() { say("end"); alive--; }
    void say(const char *what) const { cout << what << ":" << name << " "; }
};
int Loud::alive = 0;
Loud global("global");

struct Both { Loud first, second{"second"}; int n = 7; };
struct Mover {
    int *block;
    explicit Mover(int n) : block(new int(n)) {}
    Mover(const Mover &other) : block(new int(*other.block)) { cout << "copied "; }
    Mover(Mover &&other) noexcept : block(other.block) { other.block = nullptr; cout << "moved "; }
    ~Mover() { delete block; }
};

Loud fresh() { return Loud("fresh"); }
Loud named() { Loud result("named"); result.name += "!"; return result; }
Loud either(bool first) { Loud a("a"), b("b"); if (first) return a; return b; }
Loud same(Loud given) { return given; }
Mover pass(Mover given) { return given; }
int depth(int n) { Loud here(to_string(n)); return n == 0 ? Loud::alive : depth(n - 1); }

void jumps() {
    for (int i = 0; i < 3; i++) {
        Loud round(to_string(i));
        if (i == 0) continue;
        Loud later("later");
        if (i == 1) break;
    }
    int rounds = 0;
again:
    {
        Loud inner("inner");
        if (++rounds < 2) goto again;
        switch (rounds) { case 2: { Loud in_case("case"); break; } }
    }
}

int main() {
    { Loud a = fresh(), b = named(), c = either(false); cout << "\n"; a = same(b); cout << "\n"; }
    cout << "\n" << depth(2) << "\n";
    jumps();
    cout << "\n" << (Loud::alive > 5 ? Loud("yes").name : Loud("no").name) << "\n";
    { const Loud &kept = fresh(); cout << kept.name << " "; }
    { Both both; Both copy = both; copy = both; cout << copy.n << "\n"; }
    { Loud row[3] = {Loud("r0"), Loud("r1")}; }
    Loud *many = new Loud[2], *one = new Loud("one");
    delete[] many;
    delete one;
    cout << "\n";
    { vector<Loud> all; all.push_back(Loud("v0")); all.emplace_back("v1"); all.push_back(all[0]); all.pop_back(); }
    cout << "\n";
    { stack<Loud> all; all.push(Loud("s0")); all.emplace("s1"); all.pop(); }
    { map<int, Loud> all; all[1].name = "m1"; all.erase(1); }
    { Loud a("a"), b("b"); swap(a, b); }
    cout << "\n";
    Mover m = pass(Mover(1)), n = move(m), o = n;
    vector<Mover> movers;
    movers.push_back(move(n));
    movers.push_back(o);
    cout << *movers[0].block << (m.block == nullptr) << "\n";
}
