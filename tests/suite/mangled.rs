//! A mangled program that still compiles gets a trace, a tree and a deck, or a report: never a panic.
//!
//! `MANGLED_SEEDS=2000` makes a longer campaign.

use std::fs;

use fastrand::Rng;
use framestep::Program;
use regex_lite::Regex;

use crate::support::{Folder, paths_in};

const SEEDS: u64 = 24;
const LIMITS: &str = "--max-steps 50000 --max-depth 40 --max-memory 4M";
const DOCUMENTS: [&str; 4] = ["md", "latex", "typst", "html"];
const TREES: [&str; 4] = ["text", "svg", "dot", "mermaid"];
const DECKS: [&str; 5] = [
    "-o deck.pptx",
    "-o deck.tex",
    "-o deck.html",
    "-f svg -o pictures",
    "--layout table -o deck.tex",
];

struct Sample {
    /// Each with the space before it.
    tokens: Vec<String>,
    input: Vec<u8>,
}

fn samples(folder: &str) -> Vec<Sample> {
    let token = Regex::new(r#"\s*(\w+|"(\\.|[^"\n])*"|'(\\.|[^'\n])*'|[-+<>=!&|]+|\S)"#).unwrap();
    let mut paths = paths_in(folder);
    paths.retain(|path| path.extension().is_some_and(|it| it != "in" && it != "out" && it != "h"));
    let samples = paths.iter().map(|path| {
        let text = fs::read_to_string(path).unwrap();
        Sample {
            tokens: token.find_iter(&text).map(|it| it.as_str().to_owned()).collect(),
            input: fs::read(path.with_extension("in")).unwrap_or_else(|_| b"3 2\n".into()),
        }
    });
    samples.collect()
}

/// A character that stands for all tokens like this one.
fn kind(token: &str) -> Option<char> {
    token.trim().chars().next().map(|first| match first {
        '0'..='9' => '0',
        'A'..='Z' | 'a'..='z' => 'a',
        '+' | '-' | '*' | '/' | '%' | '<' | '>' | '=' | '!' | '&' | '|' => '+',
        other => other,
    })
}

/// Drops a few tokens, or swaps them for others of their kind. The lines stay where they were.
fn mangle(tokens: &[String], random: &mut Rng) -> String {
    let mut mangled = tokens.to_vec();
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..tokens.len());
        let (space, old) = (tokens[at].trim_end_matches(|it: char| it != '\n'), tokens[at].trim());
        let others = tokens.iter().map(|it| it.trim());
        let alike: Vec<_> = others.filter(|it| *it != old && kind(it) == kind(old)).collect();
        let new = random.choice(alike).filter(|_| random.u8(..5) > 0).unwrap_or_default();
        mangled[at] = format!("{space} {new} ");
    }
    mangled.concat()
}

/// Gives the status, which is 0, or 1 with a report.
fn assert_survives(folder: &Folder, command: &str, options: &str) -> i32 {
    let outcome = folder.run(&format!("{command} program {LIMITS} {options}"));
    let context = || format!("{command} {options}\n{}\n{}", outcome.stderr, folder.read("program"));
    let is_reported = outcome.status == Some(1) && outcome.stderr.contains("error");
    assert!(outcome.status == Some(0) || is_reported, "{:?}: {}", outcome.status, context());
    if options.contains("-f json") {
        let rows = outcome.json();
        assert!(is_reported || !rows.is_empty(), "{}", context());
        assert!(rows.iter().zip(1..).all(|(row, number)| row["row"] == number), "{}", context());
    }
    i32::from(is_reported)
}

fn assert_mangled_samples_survive(folder: &str) {
    let samples = samples(folder);
    let seeds = std::env::var("MANGLED_SEEDS").map_or(SEEDS, |count| count.parse().unwrap());
    let mut statuses = Vec::new();
    for seed in 0..seeds {
        let mut random = Rng::with_seed(seed);
        let compiling = (0..1000).find_map(|_| {
            let sample = random.choice(&samples).unwrap();
            let text = mangle(&sample.tokens, &mut random);
            Program::compile("program", &text).is_ok().then_some((text, sample.input.clone()))
        });
        let (text, input) = compiling.unwrap();
        let folder = Folder::new().file("program", text).stdin(input);
        let frames = random.choice(["", "--locals", "--locals --depth 2"]).unwrap();
        let expand = random.choice(["", "--expand"]).unwrap();
        let (document, tree) = (random.choice(DOCUMENTS).unwrap(), random.choice(TREES).unwrap());
        for (command, options) in [
            ("trace", format!("{frames} --rows ..200 -f json")),
            ("trace", format!("{frames} --rows ..50")),
            ("trace", format!("{frames} --rows ..50 -f {document} --standalone")),
            ("tree", format!("{expand} --depth 4 -f {tree}")),
            ("slides", format!("{frames} --rows ..6 {}", random.choice(DECKS).unwrap())),
        ] {
            statuses.push(assert_survives(&folder, command, &options));
        }
    }
    assert!(statuses.contains(&0) && statuses.contains(&1), "only one kind of ending was tried");
}

#[test]
fn mangled_bundled_programs_are_drawn_or_reported() {
    assert_mangled_samples_survive("programs");
}

#[test]
fn mangled_coursework_is_drawn_or_reported() {
    assert_mangled_samples_survive("tests/coursework");
}

#[test]
fn mangled_java_is_drawn_or_reported() {
    assert_mangled_samples_survive("tests/coursework/java");
}
