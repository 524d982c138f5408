//! The referee against a generator that knows the truth. `REFEREE_SEEDS=5000` tries more programs.

use std::collections::BTreeMap;

use serde_json::Value;

use super::generate::Program;
use crate::support::with_program;

fn programs(is_wrong: bool) -> impl Iterator<Item = Program> {
    let seeds = std::env::var("REFEREE_SEEDS").map_or(150, |count| count.parse().unwrap());
    (0..seeds).map(move |seed| Program::new(seed, is_wrong))
}

fn check(program: &Program, options: &str) -> Value {
    let arguments = format!("check program.c {} -f json {options}", program.input());
    with_program(program.text(), &arguments).json().remove(0)
}

/// The options that an unclear verdict offers, if it offers any.
fn offered(verdict: &Value) -> Option<String> {
    let option = verdict["doubt"]["option"].as_str()?;
    let values = verdict["doubt"]["values"].as_array().filter(|values| !values.is_empty())?;
    let given = |value: &Value| {
        format!("--{option} {} ", shlex::try_quote(value.as_str().unwrap()).unwrap())
    };
    Some(values.iter().map(given).collect())
}

/// Sorts the programs into kinds, and fails on any of a kind that is not `allowed`.
fn tally(
    is_wrong: bool,
    allowed: &[&str],
    kind_of: impl Fn(&Program, &Value) -> String,
) -> BTreeMap<String, usize> {
    let (mut counts, mut misjudged) = (BTreeMap::new(), Vec::new());
    for program in programs(is_wrong) {
        let verdict = check(&program, "");
        let kind = kind_of(&program, &verdict);
        if !allowed.contains(&&*kind) {
            misjudged.push(format!("{program:?}\n{verdict}"));
        }
        *counts.entry(kind).or_default() += 1;
    }
    println!("{counts:#?}");
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n\n"));
    counts
}

fn name(verdict: &Value) -> String {
    verdict["verdict"].as_str().unwrap().into()
}

#[test]
fn no_wrong_program_passes() {
    let counts = tally(true, &["illegal", "unfinished", "unclear"], |_, verdict| name(verdict));
    assert!(4 * counts["unclear"] < counts.values().sum(), "{counts:?}");
}

#[test]
fn no_right_program_is_called_wrong() {
    let allowed = ["optimal", "unclear, and settled as offered", "unclear"];
    let counts = tally(false, &allowed, |program, verdict| {
        let is_right =
            |verdict: &Value| name(verdict) == "optimal" && verdict["disks"] == program.disks;
        match offered(verdict) {
            Some(options) if is_right(&check(program, &options)) => allowed[1].into(),
            _ if name(verdict) == "optimal" && !is_right(verdict) => "another puzzle".into(),
            _ => name(verdict),
        }
    });
    assert!(5 * counts["optimal"] > 4 * counts.values().sum::<usize>(), "{counts:?}");
}
