//! Programs in the style of real coursework, and generated ones, print what Java prints.

use std::fs;

use crate::generate;
use crate::support::{Folder, paths_in, printed};

struct Coursework {
    class: String,
    text: String,
    input: Vec<u8>,
    expected: String,
}

fn coursework() -> Vec<Coursework> {
    let paths = paths_in("tests/coursework/java").into_iter();
    let programs = paths.filter(|path| path.extension().is_some_and(|it| it == "java"));
    let all: Vec<_> = programs
        .map(|path| Coursework {
            class: path.file_stem().unwrap().to_str().unwrap().to_owned(),
            text: fs::read_to_string(&path).unwrap(),
            input: fs::read(path.with_extension("in")).unwrap_or_default(),
            expected: fs::read_to_string(path.with_extension("out")).unwrap(),
        })
        .collect();
    assert!(all.len() >= 40);
    all
}

#[test]
fn coursework_prints_its_stored_output_when_run_and_when_traced() {
    for Coursework { class, text, input, expected } in coursework() {
        let folder = Folder::new().file("Main.java", text).stdin(input);
        let outcome = folder.run("run Main.java");
        assert_eq!((&*outcome.stderr, &outcome.stdout), ("", &expected), "{class}");

        let table = folder.run("trace Main.java --locals --rows ..200");
        assert_eq!(table.status, Some(0), "{class}: {}", table.stderr);
        let rows = folder.run("trace Main.java --locals -f json --depth 4");
        assert_eq!(printed(&rows.json()), expected, "{class}");
    }
}

/// What Java prints for each program, given its class, its text and its input. They are compiled
/// together, as that takes no longer than one does.
fn outputs_of_java<'a>(
    programs: impl IntoIterator<Item = (&'a str, &'a str, &'a [u8])>,
) -> Vec<String> {
    let (mut folder, mut files, mut runs) = (Folder::new(), String::new(), Vec::new());
    for (number, (class, text, input)) in programs.into_iter().enumerate() {
        let text = if text.starts_with("package") { text.split_once(';').unwrap().1 } else { text };
        let file = format!("p{number}/{class}.java");
        fs::create_dir(folder.path(&format!("p{number}"))).unwrap();
        folder = folder.file(&file, format!("package p{number}; {text}"));
        files.extend([" ", &file]);
        runs.push((
            format!("-Dfile.encoding=UTF-8 -Duser.language=en -Xint p{number}.{class}"),
            input,
        ));
    }
    folder.run_program("javac", &format!("-encoding UTF-8 -nowarn{files}")).ok();
    let mut outputs = Vec::new();
    for (arguments, input) in runs {
        folder = folder.stdin(input);
        outputs.push(folder.run_program("java", &arguments).ok());
    }
    outputs
}

#[test]
#[ignore = "needs Java 17"]
fn the_stored_outputs_are_those_of_java() {
    let all = coursework();
    let outputs = outputs_of_java(all.iter().map(|it| (&*it.class, &*it.text, &*it.input)));
    for (each, output) in all.iter().zip(outputs) {
        assert_eq!(output, each.expected, "{}", each.class);
    }
}

#[test]
#[ignore = "needs Java 17"]
fn generated_programs_print_what_java_prints() {
    let programs: Vec<_> = (0..30).map(generate::java::program).collect();
    let outputs = outputs_of_java(programs.iter().map(|text| ("Main", &**text, &[][..])));
    let mut differences = Vec::new();
    for (seed, (text, expected)) in programs.iter().zip(outputs).enumerate() {
        let outcome = Folder::new().file("Main.java", text).run("run Main.java");
        if outcome.stdout != expected {
            let statements = text.lines().filter(|line| line.starts_with("try"));
            let mut lines = outcome.stdout.lines().zip(expected.lines()).zip(statements);
            let first = lines.find(|((ours, javas), _)| ours != javas);
            let error = outcome.stderr.split_once("error: ").map(|it| it.1);
            differences.push(format!("seed {seed}: {first:?} {error:?}"));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
