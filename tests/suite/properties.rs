//! What holds for the trace of any program, shown on generated ones.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::generate;
use crate::support::{Folder, printed};

const SEEDS: std::ops::Range<u64> = 0..24;

fn folder(seed: u64) -> Folder {
    generate::program(seed).into_folder()
}

fn trace(folder: &Folder, options: &str) -> Vec<Value> {
    let outcome = folder.run(&format!("trace program.c -f json {options}"));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    outcome.json()
}

fn top(row: &Value) -> Option<&Value> {
    row["stack"].as_array().unwrap().last()
}

/// A flag that hides a function which is called.
fn hide_one(rows: &[Value]) -> String {
    let functions: Vec<_> =
        rows.iter().filter_map(top).map(|frame| frame["function"].as_str().unwrap()).collect();
    format!("--hide {}", functions[functions.len() / 2])
}

#[test]
fn a_return_address_is_the_first_line_after_the_pop() {
    for seed in SEEDS {
        for pair in trace(&folder(seed), "").windows(2).filter(|pair| pair[0]["ends"] == "return") {
            let address = top(&pair[0]).unwrap()["return"].as_str().unwrap();
            let line = address.trim_end_matches(char::is_alphabetic);
            assert_eq!(
                line,
                pair[1]["lines"][0].to_string(),
                "seed {seed}, row {}",
                pair[0]["row"]
            );
        }
    }
}

#[test]
fn there_are_two_rows_for_each_call() {
    struct Counter(usize);
    impl framestep::Observer for Counter {
        fn push(&mut self, _: &framestep::Frame) {
            self.0 += 1;
        }
    }
    for seed in SEEDS {
        let (generated, mut calls) = (generate::program(seed), Counter(0));
        let program = framestep::Program::compile("program.c", &generated.source).unwrap();
        program.run(generated.input.as_bytes(), &mut calls).unwrap();
        assert_eq!(trace(&folder(seed), "").len(), 2 * calls.0, "seed {seed}");
    }
}

#[test]
fn tracing_never_changes_the_output() {
    for seed in SEEDS {
        let folder = folder(seed);
        let (output, rows) = (folder.run("run program.c").ok(), trace(&folder, ""));
        assert_eq!(printed(&rows), output, "seed {seed}");
        for options in [&hide_one(&rows), "--depth 1 --locals"] {
            assert_eq!(printed(&trace(&folder, options)), output, "seed {seed} {options}");
        }
    }
}

#[test]
fn seeking_gives_the_rows_of_a_straight_run() {
    for seed in SEEDS {
        let (folder, mut random) = (folder(seed), fastrand::Rng::with_seed(seed));
        for options in ["--locals", &hide_one(&trace(&folder, "")), "--depth 2"] {
            let straight = trace(&folder, options);
            for first in [random.usize(0..straight.len()), straight.len().saturating_sub(3)] {
                let last = straight.len().min(first + 3);
                let sought = trace(&folder, &format!("{options} --rows {}..{last}", first + 1));
                assert_eq!(sought, straight[first..last], "seed {seed} {options}");
            }
        }
    }
}

#[test]
fn stats_count_the_rows_of_a_straight_run() {
    for seed in SEEDS {
        let folder = folder(seed);
        for options in ["", &hide_one(&trace(&folder, ""))] {
            let rows = trace(&folder, options);
            let mut counted: BTreeMap<&str, [u64; 3]> = BTreeMap::new();
            for (row, frame) in rows.iter().filter_map(|row| Some((row, top(row)?))) {
                let [calls, rows, level] =
                    counted.entry(frame["function"].as_str().unwrap()).or_default();
                *calls += u64::from(row["ends"] == "return");
                *rows += 1;
                *level = row["level"].as_u64().unwrap().max(*level);
            }
            let stats = folder.run(&format!("stats program.c -f json {options}")).json().remove(0);
            let reported = stats["functions"].as_array().unwrap().iter().map(|each| {
                (
                    each["function"].as_str().unwrap(),
                    ["calls", "rows", "max_level"].map(|key| each[key].as_u64().unwrap()),
                )
            });
            assert_eq!(reported.collect::<BTreeMap<_, _>>(), counted, "seed {seed} {options}");
            assert_eq!(stats["rows"], json!(rows.len()));
        }
    }
}
