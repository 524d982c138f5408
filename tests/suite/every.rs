//! `--every`: rows for the rounds of a loop, for changes and for lines.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::generate;
use crate::support::{framestep, printed, with_case, with_program};

fn rows(program: &str, options: &str) -> Vec<Value> {
    with_program(program, &format!("trace program.c -f json {options}")).json()
}

/// Under this key in each row, as in `[1,2] [3]`.
fn each(rows: &[Value], pointer: &str) -> String {
    let values: Vec<_> =
        rows.iter().map(|row| row.pointer(pointer).unwrap_or(&Value::Null).to_string()).collect();
    values.join(" ")
}

#[test]
fn the_rounds_of_a_loop_match_the_frames_of_a_tail_recursion() {
    let rows = with_case("tail_and_loop.c", "trace program.c --every loop -f json").json();
    let states = |function: &str, place: &str| {
        let tops = rows.iter().map(|row| row["stack"].as_array().unwrap().last().unwrap());
        let tops = tops.filter(|top| top["function"] == function).take(4);
        tops.map(|top| json!([top["params"]["n"], top[place]["acc"]])).collect::<Value>()
    };
    let expected = json!([[4, 1], [3, 4], [2, 12], [1, 24]]);
    assert_eq!(states("fact_tail", "params"), expected);
    assert_eq!(states("fact_loop", "locals"), expected);
    assert!(rows.iter().all(|row| row["stack"][0]["function"] == "main"));
}

#[test]
fn a_program_that_is_all_in_main_has_its_picture() {
    let table = |case| with_case(case, "trace program.c --every loop").ok();
    assert_snapshot!("bubble_sort", table("bubble_sort_in_main.c"));
    assert_snapshot!("list_reversal", table("list_reversal_in_main.c"));
}

#[test]
fn every_kind_of_loop_has_a_row_for_each_round() {
    for (code, rounds) in [
        ("while (i < 3) i++;", 3),
        ("while (i++ < 3) ;", 3),
        ("while (i) i++;", 0),
        ("do i++; while (i < 3);", 3),
        ("for (;;) if (++i == 3) break;", 3),
        ("for (; i < 3; i++) { if (i) continue; }", 3),
        ("while (i < 4) while (i < 4) i++;", 1 + 4),
        ("do do i++; while (i % 2); while (i < 4);", 2 + 4),
        ("again: if (++i < 3) goto again;", 2),
    ] {
        let rows = rows(&format!("int main() {{ int i = 0; {code} }}"), "--every loop");
        assert_eq!(rows.iter().filter(|row| row["ends"] == "loop").count(), rounds, "{code}");
        assert_eq!(rows.len(), rounds + 1, "{code}");
    }
}

const CHANGES: &str = r#"int g, a[2];
void set(int value) { int own[1] = {value}; a[0] = own[0]; }
int main() {
    int x = 1;
    x = 1;
    g = 0;
    g = 2;
    if (x)
        puts("");
    set(0);
    set(5);
    x++;
}"#;

#[test]
fn a_change_is_a_new_value_or_output() {
    let rows = rows(CHANGES, "--every change --hide set");
    assert_eq!(each(&rows, "/lines"), "[3,4] [5,6,7] [8,9] [10,11] [12] [13]");
    assert_eq!(each(&rows, "/stack/0/locals/x"), "1 1 1 1 2 2");
}

#[test]
fn each_line_has_a_row_and_main_stays_at_level_0() {
    let rows = rows(CHANGES, "--every line --rows 7..10");
    assert_eq!(each(&rows, "/lines"), "[9] [10] [2] [11]");
    assert_eq!(each(&rows, "/level"), "0 0 1 0");
    assert_eq!(each(&rows, "/ends"), r#""line" "call" "return" "call""#);
}

#[test]
fn call_is_the_default_and_a_hidden_main_has_no_rows_of_its_own() {
    assert_eq!(framestep("trace hanoi 3 --every call"), framestep("trace hanoi 3"));
    let lines = |options| each(&rows(CHANGES, options), "/lines");
    assert_eq!(lines("--every line --hide main"), lines(""));
}

#[test]
fn cutting_rows_changes_neither_the_output_nor_the_calls_and_seeking_is_exact() {
    for seed in 0..6 {
        let folder = generate::program(seed).into_folder();
        let mut random = fastrand::Rng::with_seed(seed);
        let trace =
            |options: &str| folder.run(&format!("trace program.c -f json {options}")).json();
        let (plain, every) = (trace(""), ["loop", "change", "line"][seed as usize % 3]);
        let called = plain[0]["stack"][0]["function"].as_str().unwrap();
        let returns = |rows: &[Value]| {
            let returning = rows.iter().filter(|row| row["ends"] == "return");
            returning.map(|row| json!([row["level"], row["value"]])).collect::<Value>()
        };
        for options in ["--data", &format!("--hide {called}"), "--depth 1"] {
            let with_cuts = format!("{options} --every {every}");
            let straight = trace(&with_cuts);
            assert_eq!(printed(&straight), printed(&plain), "seed {seed} {with_cuts}");
            assert_eq!(returns(&straight), returns(&trace(options)), "seed {seed} {with_cuts}");
            for first in [random.usize(0..straight.len()), straight.len().saturating_sub(3)] {
                let last = straight.len().min(first + 3);
                let sought = trace(&format!("{with_cuts} --rows {}..{last}", first + 1));
                assert_eq!(sought, straight[first..last], "seed {seed} {with_cuts}");
            }
        }
    }
}

#[test]
fn main_needs_no_labels_and_has_no_return_address_to_fill_in() {
    let first = |format| {
        framestep(&format!("trace hanoi 2 --every loop --rows 1 --blank return -f {format}"))
    };
    assert_eq!(first("text").stderr, "");
    assert!(!first("text").ok().contains('_') && !first("csv").ok().contains('?'));
}

#[test]
fn calls_are_still_skipped() {
    for every in ["loop", "change", "line"] {
        let options = format!("--every {every} --rows 1000000000000000000 --max-steps 100000");
        let rows = framestep(&format!("trace hanoi 64 -f json {options}")).json();
        assert_eq!(each(&rows, "/row"), "1000000000000000000");
    }
}

#[test]
fn a_run_with_loops_and_no_recursion_gets_a_hint() {
    let is_hinted = |case, options| {
        with_case(case, &format!("trace program.c {options}")).stderr.contains("--every loop")
    };
    assert!(is_hinted("bubble_sort_in_main.c", ""));
    assert!(is_hinted("tail_and_loop.c", "--call fact_loop(3)"));
    assert!(!is_hinted("tail_and_loop.c", ""));
    for options in ["--every call", "--every line", "-f csv"] {
        assert!(!is_hinted("bubble_sort_in_main.c", options), "{options}");
    }
}
