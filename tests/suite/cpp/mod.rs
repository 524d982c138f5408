//! C++ as it is shown: objects in frames, containers as data, and no sign of the library.

mod pictures;
mod seeking;

use serde_json::json;

use crate::support::{Outcome, assert_says, framestep, with_case, with_program};

fn case(name: &str, command: &str, arguments: &str) -> Outcome {
    with_case(&format!("cpp/{name}.cpp"), &format!("{command} program.c {arguments}"))
}

fn cpp(code: &str, arguments: &str) -> Outcome {
    with_program(format!("#include <bits/stdc++.h>\nusing namespace std;\n{code}"), arguments)
}

#[test]
fn hanoi_on_a_stack_makes_the_moves_of_the_recursion() {
    let moves = framestep("run hanoi 4").ok();
    assert_eq!(framestep("run hanoi_std_stack 4").ok(), moves);
    assert_eq!(case("own_stack", "run", "4").ok(), moves.to_lowercase());
    assert_says(&case("own_stack", "check", "5").ok(), &["Optimal", "31 moves"]);
}

#[test]
fn partitions_are_as_many_as_they_should_be() {
    assert_eq!(framestep("run partitions 3").ok(), "3 \n2 1 \n1 1 1 \n");
    assert_eq!(framestep("run partitions 10").ok().lines().count(), 42);
}

#[test]
fn the_librarys_swap_takes_what_the_programs_cannot() {
    assert_eq!(case("own_swap", "run", "").ok(), "21\n");
}

#[test]
fn a_stale_reference_names_the_change() {
    assert_says(
        &case("stale_reference", "run", "").fails(1),
        &["`first`", "`v.push_back(2)`", "line 7"],
    );
}

#[test]
fn a_class_with_no_main_starts_at_a_method() {
    assert_says(&case("subsets", "trace", "").fails(1), &["--call \"subsets([1,2,3])\""]);
    let calls = [
        ("subsets", "subsets([1,2])", "{{}, {1}, {1, 2}, {2}}"),
        ("exercises", "depth([1,2,3,null,4])", "3"),
        ("exercises", r#"palindrome("abba", 0, 3)"#, "true"),
        ("exercises", r#"letters(["a","bc"], 0)"#, "3"),
        ("exercises", r#"sink([["1","1"],["0","1"]], 0, 0)"#, "3"),
        ("exercises", "levels([1,2,3,4])", "{1, 2, 3, 4}"),
    ];
    for (name, call, result) in calls {
        let arguments = format!("--call '{call}'");
        assert_says(&case(name, "run", &arguments).stderr, &[&format!("returns {result}\n")]);
        let first = case(name, "trace", &format!("{arguments} -f json")).json().remove(0);
        assert_eq!(first["stack"][0]["function"], call.split('(').next().unwrap());
    }
}

#[test]
fn a_frame_of_a_method_has_its_object() {
    let row = case("tables", "trace", "-f json --rows 7").json().remove(0);
    let object = json!({
        "counts": {"be": 1, "not": 1, "to": 2},
        "lengths": [2, 3],
        "longest": [3, 2, 2, 2],
        "last": "to",
    });
    assert_eq!(row["stack"][0]["params"], json!({"this": object, "word": "to"}));
}

#[test]
fn no_view_shows_the_library() {
    let views = [
        "trace --locals",
        "trace --every line",
        "trace --no-data --locals",
        "trace -f json --data --locals",
        "trace -f csv --locals",
        "tree --expand",
        "stats",
    ];
    for (view, (name, input)) in views.iter().flat_map(|view| {
        [("tables", ""), ("string_pegs", "2"), ("own_stack", "2"), ("unwinding", "")]
            .map(|it| (view, it))
    }) {
        let shown = case(name, view, input).ok();
        for inside in
            ["_data", "_count", "_room", "_items", "_heap", "__", "previous", "operator", "::"]
        {
            assert!(!shown.contains(inside), "{view} {name} shows {inside}:\n{shown}");
        }
    }
}

#[test]
fn the_library_adds_no_rows_calls_or_depth() {
    let counts = |outcome: Outcome| {
        let stats = outcome.json().remove(0);
        ["calls", "rows", "max_level"].map(|key| stats[key].as_u64().unwrap())
    };
    let plain = counts(framestep("stats hanoi_zero 4 -f json"));
    assert_eq!(counts(case("string_pegs", "stats", "4 -f json")), plain);
    for depth in 4..8 {
        let limit = format!("4 --max-depth {depth}");
        let plain = framestep(&format!("run hanoi_zero {limit}"));
        assert_eq!(case("string_pegs", "run", &limit).status, plain.status, "{depth}");
    }
}

#[test]
fn a_comparison_that_the_library_calls_returns_to_the_programs_line() {
    let program = "bool later(int a, int b) { return a > b; }
        int main() {
            vector<int> v = {1, 2};
            sort(v.begin(), v.end(), later);
        }";
    let first = cpp(program, "trace program.c -f json").json().remove(0);
    assert_eq!((&first["level"], &first["stack"][0]["function"]), (&json!(1), &json!("later")));
    assert_eq!(first["stack"][0]["return"], "6");
}

#[test]
fn a_runaway_is_explained_by_the_contents_of_its_arguments() {
    let program = "int f(string s, int n) { return n == 0 ? 0 : f(s, n - 2); }
        int main() { return f(\"ab\", 3); }";
    assert_says(
        &cpp(program, "trace program.c").fails(1),
        &["does not stop", "f(s = \"ab\", n = -1)"],
    );
}

#[test]
fn a_call_repeats_another_if_its_copies_hold_the_same() {
    let trace = |next: &str| {
        let program = format!(
            "int f(vector<string> v) {{ return v[0].size() == 80 ? 0 : f({next}); }}
            int main() {{ return f({{\"a\", \"b\"}}); }}"
        );
        cpp(&program, "trace program.c -f csv --columns row")
    };
    assert_says(&trace("v").fails(1), &["every call of `f` is given", "repeats a call below it"]);
    assert_eq!(trace("{v[0] + 'a', v[1]}").ok().lines().count(), 161);
}

#[test]
fn a_reference_to_an_element_is_named_and_a_stream_is_not_drawn() {
    let program = "void show(ostream &out, int &x) { out << x; }
        int main() { vector<int> v = {7}; show(cout, v[0]); }";
    let table = cpp(program, "trace program.c --columns stack,data --rows 1").ok();
    assert!(table.contains("v[0]") && table.matches("ostream").count() == 1, "{table}");
}

#[test]
fn each_frame_that_an_exception_unwinds_is_a_pop() {
    let rows = case("unwinding", "trace", "-f json").json();
    let ends: Vec<_> = rows.iter().map(|row| json!([row["level"], row["ends"]])).collect();
    let expected =
        json!([[1, "call"], [2, "call"], [3, "unwind"], [2, "unwind"], [1, "unwind"], [0, "exit"]]);
    assert_eq!(json!(ends), expected);
    insta::assert_snapshot!(
        ["trace", "tree"].map(|view| case("unwinding", view, "").ok()).join("\n")
    );
}
