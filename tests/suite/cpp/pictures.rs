//! Each container is drawn as what it is, with what it holds and what has changed.

use std::fmt::Write;

use insta::assert_snapshot;
use serde_json::{Value, json};

use super::{case, cpp};
use crate::support::framestep;

const COLUMNS: &str = "--columns row,stack,data";

fn exercise(call: &str, flags: &str) -> String {
    case("exercises", "trace", &format!("--call '{call}' {COLUMNS} {flags}")).ok()
}

#[test]
fn stack() {
    assert_snapshot!(framestep(&format!("trace hanoi_std_stack 2 {COLUMNS} --rows ..4")).ok());
}

#[test]
fn vectors_of_an_object_and_of_its_caller() {
    assert_snapshot!(case("subsets", "trace", "--call subsets([1,2]) --rows 2..5").ok());
}

#[test]
fn a_call_is_named_by_the_vector_that_it_extends() {
    assert_snapshot!(framestep("tree partitions 3").ok());
}

#[test]
fn grid() {
    assert_snapshot!(exercise(r#"sink([["1","1"],["0","1"]], 0, 0)"#, "--rows 3..5"));
}

#[test]
fn string_with_markers() {
    assert_snapshot!(exercise(r#"palindrome("abba", 0, 3)"#, "--rows ..2"));
}

#[test]
fn queue_of_nodes() {
    assert_snapshot!(exercise("levels([1,2,3])", "--every loop --rows 2..3"));
}

#[test]
fn tables_and_a_heap() {
    assert_snapshot!(case("tables", "trace", &format!("{COLUMNS} --rows 5..7")).ok());
}

#[test]
fn a_long_container_is_cut() {
    let program =
        "void look(stack<int> &s, queue<int> &q, set<int> &t, vector<int> &v, int i) { v[i]++; }
        int main() {
            stack<int> s; queue<int> q; set<int> t; vector<int> v;
            for (int i = 0; i < 5000; i++) s.push(i), q.push(i), t.insert(i), v.push_back(i);
            look(s, q, t, v, 2500);
        }";
    assert_snapshot!(cpp(program, &format!("trace program.c {COLUMNS} --rows 1")).ok());
}

/// What each container of the generated program must hold.
#[derive(Clone, Default)]
struct Model {
    row: Vec<i32>,
    words: Vec<String>,
    pile: Vec<i32>,
    line: Vec<i32>,
    keys: Vec<i32>,
}

impl Model {
    /// Makes one change, and gives the code that does the same.
    fn change(&mut self, random: &mut fastrand::Rng) -> String {
        let (key, at) = (random.i32(0..9), random.usize(..6));
        match random.usize(..8) {
            0 if at < self.row.len() => {
                self.row[at] = key;
                format!("row[{at}] = {key};")
            }
            1 if self.row.pop().is_some() => "row.pop_back();".into(),
            2 if at < self.words.len() => {
                self.words[at].replace_range(..1, &key.to_string());
                format!("words[{at}][0] = '{key}';")
            }
            3 if self.pile.pop().is_some() => {
                self.line.remove(0);
                "pile.pop(), line.pop();".into()
            }
            4 => {
                self.pile.push(key);
                self.line.push(key);
                format!("pile.push({key}), line.push({key});")
            }
            5 => {
                if let Err(at) = self.keys.binary_search(&key) {
                    self.keys.insert(at, key);
                }
                format!("keys.insert({key});")
            }
            _ => {
                self.row.push(key);
                self.words.push(format!("w{key}"));
                format!("row.push_back({key}), words.push_back(\"w{key}\");")
            }
        }
    }
}

fn changed<T: PartialEq>(old: &[T], new: &[T]) -> Value {
    (0..new.len()).filter(|&at| old.get(at) != new.get(at)).collect()
}

#[test]
fn a_picture_agrees_with_a_model_and_marks_only_what_changed() {
    for seed in 0..6 {
        let (mut random, mut cases) = (fastrand::Rng::with_seed(seed), String::new());
        let mut models = vec![Model::default()];
        for step in 0..20 {
            let mut model = models[step].clone();
            let code: String = (0..3).map(|_| model.change(&mut random)).collect();
            writeln!(cases, "case {step}: {code} break;").unwrap();
            models.push(model);
        }
        let program = format!(
            "vector<int> row; vector<string> words; stack<int> pile; queue<int> line; set<int> keys;
            void go(int step) {{
                switch (step) {{ {cases} default: row.clear(), words.clear(), pile.size(), line.size(), keys.clear(); return; }}
                go(step + 1);
            }}
            int main() {{ go(0); }}"
        );
        let rows = cpp(&program, "trace program.c -f json --data").json();
        assert!(rows.len() > models.len());
        for (row, pair) in rows.iter().zip(models.windows(2)) {
            let (old, new, data) = (&pair[0], &pair[1], row["data"].as_array().unwrap());
            let shown: Vec<_> = data.iter().map(|it| json!([it["shape"], it["items"]])).collect();
            let expected = json!([
                ["array", new.row],
                ["array", new.words],
                ["stack", new.pile],
                ["queue", new.line],
                ["table", new.keys],
            ]);
            assert_eq!(json!(shown), expected, "{program}");
            assert_eq!(data[0]["changed"], changed(&old.row, &new.row), "{row}");
            assert_eq!(data[1]["changed"], changed(&old.words, &new.words), "{row}");
        }
    }
}
