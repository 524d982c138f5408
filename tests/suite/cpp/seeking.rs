//! Calls that allocate, and that take strings, are skipped like any other.

use serde_json::{Value, json};

use super::case;
use crate::support::{assert_says, framestep, read, with_program};

#[test]
fn a_row_that_is_sought_is_that_of_the_whole_run() {
    let by_value = read("tests/cases/cpp/string_pegs.cpp");
    let by_reference = by_value.replace(
        "string from, string via, string to",
        "const string &from, const string &via, const string &to",
    );
    let growing = by_value.replace("from, to, via", "from, to + \"'\", via");
    for program in [by_value.as_str(), &by_reference, &growing] {
        let rows = |flags: &str| {
            with_program(program, &format!("trace program.c 6 -f json {flags}")).json()
        };
        let all = rows("");
        assert_eq!(all.len(), 254);
        for first in (1..all.len()).step_by(23).chain([all.len() - 1]) {
            assert_eq!(rows(&format!("--rows {first}..{}", first + 1)), all[first - 1..=first]);
        }
    }
}

/// What a row has in common with that of another program, whose pegs have these names.
fn essence(row: &Value, pegs: [&str; 3], parameters: [&str; 3]) -> Value {
    let peg = |name: &Value| pegs.iter().position(|it| name == it).unwrap();
    let frames = row["stack"].as_array().unwrap().iter().map(|frame| &frame["params"]);
    let frames = frames.map(|it| json!([it["n"], parameters.map(|name| peg(&it[name]))]));
    json!([
        frames.collect::<Value>(),
        pegs.map(|name| row["pegs"][name].as_array().unwrap()),
        row["ends"]
    ])
}

#[test]
fn any_row_of_64_disks_with_string_pegs_is_that_with_characters() {
    let (mut random, last) = (fastrand::Rng::with_seed(15), (1_u128 << 66) - 3);
    for number in [1, last].into_iter().chain((0..5).map(|_| random.u128(1..last))) {
        let arguments = format!("64 -f json --rows {number} --max-steps 5000000 --max-depth 65");
        let strings = case("string_pegs", "trace", &arguments).json().remove(0);
        let characters = framestep(&format!("trace hanoi_zero {arguments}")).json().remove(0);
        assert_eq!(
            essence(&strings, ["left", "middle", "right"], ["from", "via", "to"]),
            essence(&characters, ["A", "B", "C"], ["x", "y", "z"]),
        );
    }
    assert_says(&case("string_pegs", "check", "64").ok(), &["Optimal", "18446744073709551615"]);
}
