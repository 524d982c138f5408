//! C++ programs that do one thing after another to containers, and print what each then holds.

use fastrand::Rng;

use super::{Generated, pick};

const START: &str = r#"#include <algorithm>
#include <deque>
#include <iostream>
#include <list>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;
ostream &operator<<(ostream &out, const pair<const T, int> &entry) { return out << entry.first << '=' << entry.second; }
template <class All> void show(int line, const All &all) {
    cout << line << ": " << all.size();
    for (const auto &each : all) cout << ' ' << each;
    cout << endl;
}
template <class All> void drain(int line, All copy) {
    for (cout << line << ':'; !copy.empty(); copy.pop()) cout << ' ' << copy.top();
    cout << endl;
}
template <class All> auto place(All &all, int index) { return next(all.begin(), index % (all.size() + 1)); }
vector<T> v; deque<T> d; list<T> l; string text;
set<T> s; multiset<T> ms; unordered_set<T> us;
map<T, int> m; multimap<T, int> mm; unordered_map<T, int> um;
stack<T> st; priority_queue<T> pq;
int main() {
"#;

const ELEMENTS: [&str; 2] = [
    "typedef int T;\nT of(int n) { return n * 7 - 100; }",
    "#include <string>\ntypedef std::string T;\nT of(int n) { return T(n % 19, 'a' + n % 5) + std::to_string(n); }",
];

/// In a form, `$` is the container, `@` an element and `#` a small number.
const SEQUENCE: &[&str] = &[
    "$.push_back(@)",
    "for (T each : {@, @, @}) $.emplace_back(each)",
    "$.insert(place($, #), @)",
    "$.insert(place($, #), #, @)",
    "$.insert(place($, #), {@, @})",
    "if (auto at = place($, #); at != $.end()) $.erase(at)",
    "$.erase(place($, # + 5), $.end())",
    "if (!$.empty()) $.front() = $.back(), $.pop_back()",
    "$.resize(#, @)",
    "$.assign(s.rbegin(), s.rend())",
    "reverse(place($, #), $.end())",
    "rotate($.begin(), place($, #), $.end())",
    "$.erase(unique($.begin(), $.end()), $.end())",
    "next_permutation($.begin(), $.end())",
    "auto copy = $; copy.push_back(@); if ($ < copy) $.swap(copy)",
];
const INDEXED: &[&str] = &[
    "sort($.begin(), $.end())",
    "stable_sort(place($, #), $.end(), greater<T>())",
    "make_heap($.begin(), $.end())",
    "try { $.at(#) = @; } catch (exception &e) { cout << e.what() << endl; }",
];
const LINKED: &[&str] = &[
    "$.push_front(@)",
    "$.sort()",
    "$.remove(@)",
    "list<T> other = {@, @}; $.splice(place($, #), other)",
];
const TEXT: &[&str] = &[
    "$ += to_string(#)",
    "$.insert(place($, #), 'a' + #)",
    "$.replace(# % ($.size() + 1), #, \"xyz\")",
    "$ = $.substr($.size() / 3) + 'k' + $.substr(0, #)",
    "if (size_t at = $.rfind('y'); at != string::npos) $.erase(at, #)",
];
const SET: &[&str] = &["$.insert(@)", "for (T each : v) $.insert(each)", "$.insert({@, @, @})"];
const MAP: &[&str] = &["$.insert({@, #})", "for (T each : d) $.emplace(each, #)"];
const KEYED: &[&str] = &[
    "cout << $.erase(@) << $.count(@) << endl",
    "if (auto at = place($, #); at != $.end()) $.erase(at)",
    "auto copy = $; $.clear(); $ = copy; cout << ($ == copy) << endl",
    "auto taken = move($); $.clear(); if (#) swap($, taken)",
];
const ADAPTER: &[&str] = &["$.push(@)", "$.emplace(@)", "if (!$.empty()) $.pop()"];

pub fn program(seed: u64) -> Generated {
    let rng = &mut Rng::with_seed(seed);
    let statements: String = (0..300).map(|_| statement(rng)).collect();
    let element = ELEMENTS[seed as usize % ELEMENTS.len()];
    Generated { source: format!("{element}\n{START}{statements}}}\n"), input: String::new() }
}

fn statement(rng: &mut Rng) -> String {
    let (names, forms, show): (&[_], &[&[_]], _) = match rng.u8(..10) {
        0..3 => (&["v", "d"], &[SEQUENCE, INDEXED], "show"),
        3 => (&["l"], &[SEQUENCE, LINKED], "show"),
        4 => (&["text"], &[TEXT], "show"),
        5..7 => (&["s", "ms", "us"], &[SET, SET, KEYED], "show"),
        7 => (&["m", "um"], &[MAP, &["$[@] += #"], MAP, KEYED], "show"),
        8 => (&["mm", "um"], &[MAP, MAP, KEYED], "show"),
        _ => (&["st", "pq"], &[ADAPTER], "drain"),
    };
    let (name, form) = (pick(rng, names), pick(rng, &forms.concat()));
    let fill = |letter| match letter {
        '$' => name.to_owned(),
        '@' => format!("of({})", rng.u8(..60)),
        '#' => rng.u8(..9).to_string(),
        other => other.to_string(),
    };
    format!("{{ {}; }} {show}(__LINE__, {name});\n", form.chars().map(fill).collect::<String>())
}
