//! What becomes of the file that `-o` names when the program fails.

use crate::support::{Folder, read};

const COMMANDS: [&str; 14] = [
    "trace -o out.txt",
    "trace -o out.md",
    "trace -o out.tex",
    "trace -o out.typ",
    "trace -o out.html",
    "tree -o out.txt",
    "tree -o out.svg",
    "tree -o out.dot",
    "tree -o out.mmd",
    "slides -o out.html",
    "slides -o out.tex",
    "slides --layout table -o out.tex",
    "slides --lang zh -o out.tex",
    "trace --lang zh -o out.txt",
];

fn folder() -> Folder {
    let program =
        "int f(int n) { printf(\"é%d \", n); return 777 / n + f(n - 1); }\nint main() { f(2); }";
    Folder::new().file("program.c", program)
}

#[test]
fn a_file_that_is_not_written_is_said_to_be_so() {
    for command in ["slides -o out.html", "trace -o out.csv", "tree -o out.svg", "run -o out.txt"] {
        let (folder, name) = (folder(), command.rsplit(' ').next().unwrap());
        let error = folder.run(&format!("{command} program.c")).fails(1);
        assert!(error.contains(&format!("`{name}` was not written. Add --partial")), "{error}");
        assert_eq!(folder.names(""), ["program.c"]);

        let folder = folder.file(name, "older");
        let error = folder.run(&format!("{command} program.c")).fails(1);
        assert!(error.contains("what is there is from before"), "{error}");
        assert_eq!(folder.read(name), "older");
    }
}

#[test]
fn partial_is_not_offered_where_there_is_nothing_to_write() {
    let folder = folder().file("refused.c", "int main() { x; }").file("out.txt", "older");
    for command in ["trace refused.c", "trace refused.c --partial", "stats program.c"] {
        let error = folder.run(&format!("{command} -o out.txt")).fails(1);
        assert!(error.contains("was not written") && !error.contains("--partial"), "{error}");
        assert_eq!(folder.read("out.txt"), "older");
    }
}

#[test]
fn a_partial_file_has_the_run_and_its_error() {
    for command in COMMANDS {
        let (folder, name) = (folder(), command.rsplit(' ').next().unwrap());
        let error = folder.run(&format!("{command} program.c --partial")).fails(1);
        assert!(error.contains(name) && !error.contains("--partial"), "{error}");
        let message = if command.contains("zh") { "除数为零" } else { "division" };
        let written = folder.read(name);
        assert!(written.contains("f(0)") && written.contains(message), "{command}: {written}");
    }
}

#[test]
fn a_partial_stream_is_what_standard_output_gets() {
    let folder = folder();
    for (command, mark) in [("trace -f json", ""), ("trace -f csv", "\u{FEFF}"), ("run", "")] {
        folder.run(&format!("{command} program.c --partial -o out")).fails(1);
        let streamed = folder.run(&format!("{command} program.c")).stdout;
        assert!(streamed.contains("é0"));
        assert_eq!(folder.read("out"), format!("{mark}{streamed}"));
    }
}

#[test]
fn a_partial_deck_ends_with_a_slide_for_the_error() {
    let folder = Folder::new().file("program.c", read("tests/cases/runaway/steps_over_base.c"));
    folder.run("slides program.c --max-depth 99 -f svg -o deck --partial").fails(1);
    let names = folder.names("deck");
    assert_eq!(names.len(), 7 + 1);
    assert!(folder.read(&format!("deck/{}", names[7])).contains("3, 1, -1"));
}

#[test]
fn a_worksheet_does_not_give_the_error_away() {
    let folder = folder();
    for command in ["trace -o out.md", "trace -o out.txt", "slides -o out.tex"] {
        folder.run(&format!("{command} program.c --blank stack --partial")).fails(1);
        assert!(!folder.read(command.rsplit(' ').next().unwrap()).contains("division"));
    }
}

#[test]
fn partial_changes_nothing_for_a_run_that_ends_well() {
    let folder = Folder::new();
    let outcome = folder.run("trace hanoi 2 --partial -o with.md");
    assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""));
    folder.run("trace hanoi 2 -o without.md").ok();
    assert_eq!(folder.read("with.md"), folder.read("without.md"));
}
