//! What release 0.1.0 gave to scripts, which every later release must give too.
//!
//! The transcripts in `tests/released` came from that release's binary. Add to them, but change a
//! result only where it was wrong. Layouts for reading are free to improve, so none is held here.
//!
//! | a line that starts with | is |
//! |---|---|
//! | `$ ` | a command, run beside the files of `tests/released/programs` |
//! | `status ` | its exit status, and how its output is compared, if it is: `exactly` or as `json` |
//! | a bar | a line of that output, or of the file given to `-o` |
//! | a backslash | the same, without a line break |

use std::fs::{self, File};
use std::process::{Output, Stdio};

use serde_json::Value;

use crate::support::{FRAMESTEP, Folder, read, repository};

struct Pin {
    command: String,
    status: i32,
    comparison: String,
    output: String,
}

fn pins(transcript: &str) -> Vec<Pin> {
    let text = read(&format!("tests/released/{transcript}.txt"));
    let pin = |entry: &str| {
        let mut lines = entry.split_terminator('\n');
        let command = lines.next().unwrap().to_owned();
        let ending = lines.next().unwrap().strip_prefix("status ").unwrap();
        let (status, comparison) = ending.split_once(", ").unwrap_or((ending, ""));
        let output = lines.flat_map(|line| match line.split_at(1) {
            ("|", text) => [text, "\n"],
            ("\\", text) => [text, ""],
            _ => panic!("{command}: stray line {line:?}"),
        });
        let output = output.collect();
        Pin { command, status: status.parse().unwrap(), comparison: comparison.into(), output }
    };
    text.split("\n$ ").skip(1).map(pin).collect()
}

struct Run {
    process: Output,
    /// The file given to `-o` if it was written, or else standard output.
    result: Vec<u8>,
}

/// Runs `[NAME=VALUE...] framestep ARGUMENT... [< FILE]`.
fn run(line: &str) -> Run {
    let words = shlex::split(line).unwrap();
    let start = words.iter().position(|word| word == "framestep").unwrap();
    let mut folder = Folder::new();
    for word in &words {
        if let Ok(program) = fs::read(repository("tests/released/programs").join(word)) {
            folder = folder.file(word, program);
        }
    }
    let (arguments, stdin) = match &words[start + 1..] {
        [arguments @ .., arrow, file] if arrow == "<" => {
            (arguments, File::open(folder.path(file)).unwrap().into())
        }
        arguments => (arguments, Stdio::null()),
    };
    let variables = words[..start].iter().map(|word| word.split_once('=').unwrap());
    let mut command = folder.command(FRAMESTEP);
    let process = command.envs(variables).args(arguments).stdin(stdin).output().unwrap();
    let file = arguments.windows(2).find(|pair| pair[0] == "-o" || pair[0] == "--output");
    let written = file.and_then(|pair| fs::read(folder.path(&pair[1])).ok());
    Run { result: written.unwrap_or_else(|| process.stdout.clone()), process }
}

#[track_caller]
fn result_of(line: &str) -> Vec<u8> {
    let Run { process, result } = run(line);
    assert!(process.status.success() && !result.is_empty(), "{line}: {process:?}");
    result
}

/// `serde_json` rounds an integer past 64 bits, so each long one is first made a marked string.
fn parse_exactly(json: &str) -> Value {
    let (mut marked, mut copied, mut at) = (String::new(), 0, 0);
    let (bytes, mut is_in_string) = (json.as_bytes(), false);
    while at < bytes.len() {
        match bytes[at] {
            b'"' => is_in_string = !is_in_string,
            b'\\' => at += 1,
            b'-' | b'0'..=b'9' if !is_in_string => {
                let number = json[at..].split([',', ']', '}', ' ']).next().unwrap();
                if number.parse::<i64>().is_err() && !number.contains(['.', 'e', 'E']) {
                    marked.extend([&json[copied..at], r#""\u0000"#, number, "\""]);
                    copied = at + number.len();
                }
                at += number.len() - 1;
            }
            _ => {}
        }
        at += 1;
    }
    serde_json::from_str(&(marked + &json[copied..])).unwrap()
}

/// Whether `now` is `released`, but for keys that its objects have gained.
fn keeps(released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            released.iter().all(|(key, value)| now.get(key).is_some_and(|now| keeps(value, now)))
        }
        (Value::Array(released), Value::Array(now)) => {
            released.len() == now.len() && released.iter().zip(now).all(|(a, b)| keeps(a, b))
        }
        _ => released == now,
    }
}

fn keeps_json_lines(released: &str, now: &str) -> bool {
    let parse = |text: &str| text.lines().map(parse_exactly).collect();
    keeps(&parse(released), &parse(now))
}

#[track_caller]
fn assert_kept(transcript: &str) {
    let pins = pins(transcript);
    assert!(!pins.is_empty());
    let breaks = pins.iter().filter_map(|Pin { command, status, comparison, output }| {
        let Run { process, result } = run(command);
        let now = String::from_utf8_lossy(&result);
        let is_output_kept = match comparison.as_str() {
            "" => true,
            "exactly" => result == output.as_bytes(),
            "json" => keeps_json_lines(output, &now),
            other => panic!("{command}: no comparison is called {other:?}"),
        };
        (process.status.code() != Some(*status) || !is_output_kept).then(|| {
            let (ending, errors) = (process.status, String::from_utf8_lossy(&process.stderr));
            format!("$ {command}\nwas status {status}\n{output}\nis {ending}\n{now:.4000}{errors}")
        })
    });
    let breaks: Vec<_> = breaks.collect();
    assert!(breaks.is_empty(), "{}", breaks.join("\n"));
}

#[test]
fn run_prints_the_same() {
    assert_kept("run");
}

#[test]
fn json_keeps_every_key_and_its_value() {
    assert_kept("json");
}

#[test]
fn csv_is_the_same() {
    assert_kept("csv");
}

#[test]
fn every_bundled_name_runs() {
    assert_kept("bundled");
}

#[test]
fn every_flag_is_accepted() {
    assert_kept("flags");
}

#[test]
fn failures_keep_their_status() {
    assert_kept("failures");
}

#[test]
fn an_extension_chooses_the_same_format() {
    for (command, formats) in [
        ("trace", "txt=text json=json jsonl=json csv=csv md=md markdown=md tex=latex typ=typst"),
        ("trace", "html=html htm=html"),
        ("tree", "txt=text svg=svg dot=dot gv=dot mmd=mermaid mermaid=mermaid"),
        ("check", "txt=text json=json"),
        ("stats", "txt=text json=json"),
        ("slides", "pptx=pptx tex=beamer tex=tex tex=latex html=html htm=html"),
    ] {
        for (extension, format) in formats.split(' ').map(|pair| pair.split_once('=').unwrap()) {
            let line = format!("framestep {command} hanoi.c 1 -o out");
            let named = result_of(&format!("{line} -f {format}"));
            assert!(result_of(&format!("{line}.{extension}")) == named, "{line}.{extension}");
        }
    }
}

#[test]
fn the_environment_sets_language_and_colour() {
    let table =
        |variables, flags| result_of(&format!("{variables} framestep trace hanoi.c 1 {flags}"));
    let (plain, chinese) = (table("", ""), table("", "--lang zh"));
    assert_ne!(chinese, plain);
    assert_eq!(table("FRAMESTEP_LANG=zh", ""), chinese);
    assert_eq!(table("FRAMESTEP_LANG=zh", "--lang en"), plain);

    for (variables, flags, is_coloured) in [
        ("", "", false),
        ("CLICOLOR_FORCE=1", "", true),
        ("CLICOLOR_FORCE=1", "--color never", false),
        ("CLICOLOR_FORCE=1 NO_COLOR=1", "", false),
        ("NO_COLOR=1", "--color always", true),
    ] {
        assert_eq!(table(variables, flags).contains(&0x1B), is_coloured, "{variables} {flags}");
    }
}

#[test]
fn the_comparison_of_json_allows_only_new_keys() {
    let released = r#"{"row":36893488147419103230,"stack":[{"n":1}],"output":"\"7"}"#;
    assert!(keeps_json_lines(released, &released.replace(r#""n":1"#, r#""m":2,"n":1"#)));
    for (old, new) in [
        ("230", "231"),
        ("36893488147419103230", r#""36893488147419103230""#),
        (r#""n""#, r#""m""#),
        (":1", ":1.0"),
        ("}]", "},{}]"),
        (r#"7"}"#, "7\"}\n{}"),
    ] {
        assert!(!keeps_json_lines(released, &released.replace(old, new)), "{new}");
    }
}
