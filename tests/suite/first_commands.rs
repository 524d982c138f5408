//! What a student types before reading any manual.

use crate::support::{
    Folder, Outcome, Tmux, assert_says, framestep, read, with_case, with_program,
};

const TWICE: &str = "int twice(int n) { return n ? 2 + twice(n - 1) : 0; }\n";

/// A program whose `main` has these statements, after a variable `n` that is 2.
fn main_with(statements: &str) -> String {
    format!("{TWICE}int main(int argc, char **argv) {{ int n = 2; {statements} }}")
}

/// The warnings of a command that succeeds.
#[track_caller]
fn warnings(outcome: Outcome) -> String {
    outcome.fails(0)
}

/// What follows `start` on its line of a report.
#[track_caller]
fn after<'a>(report: &'a str, start: &str) -> &'a str {
    report.lines().find_map(|line| Some(line.split_once(start)?.1)).expect(report)
}

#[test]
fn a_program_without_a_command_is_traced() {
    let program = read("programs/hanoi.mc");
    let folder = Folder::new().file("hw.c", &program).file("mine", &program).stdin(program);
    let rows = read("tests/reference/hanoi-3.jsonl");
    for start in ["hw.c", "./hw.c", "mine", "hanoi", "-", "--lang en hw.c", "--color=never hw.c"] {
        assert_eq!(folder.run(&format!("{start} 3 -f json")).ok(), rows, "{start}");
    }
    assert_eq!(folder.run("-f json hw.c 3").ok(), rows);
}

#[test]
fn a_command_is_never_taken_for_a_program() {
    assert_eq!(Folder::new().file("run", "").run("run hanoi 1").ok(), "1: A-->C\n");
    assert_says(&framestep("tre hanoi 3").fails(2), &["'tree'"]);
    assert_says(&framestep("--locals trace hanoi 3").fails(2), &["'--locals'"]);
}

#[test]
fn the_help_starts_with_ones_own_file() {
    let help = framestep("").fails(2);
    assert!(help.starts_with("To trace your own program"), "{help}");
    let typed = help.lines().take(4).filter_map(|line| line.strip_prefix("  framestep "));
    let programs = ["int main() { int n; scanf(\"%d\", &n); }", "void f(int n) {}"];
    let run = |(typed, program)| warnings(Folder::new().file("hw.c", program).run(typed));
    assert_eq!(typed.zip(programs).map(run).collect::<Vec<_>>(), ["", ""]);
}

#[test]
fn a_missing_file_suggests_the_one_that_is_there() {
    let folder = Folder::new().file("hw.c", "").file("hw.o", "").file("Hanoi2.cpp", "");
    let folder = folder.file("saved.c.txt", "");
    for (typed, meant) in [
        ("trace hw", "hw.c"),
        ("hw 3", "hw.c"),
        ("run ./hw.cpp", "./hw.c"),
        ("run hanoi2.cpp", "Hanoi2.cpp"),
        ("saved.c", "saved.c.txt"),
        ("fibonaci 3", "fibonacci"),
    ] {
        assert_says(&folder.run(typed).fails(1), &[&format!("Did you mean `{meant}`?")]);
    }
}

#[test]
fn a_call_typed_as_the_program_gets_a_command_that_works() {
    let folder = Folder::new().file("twice.c", TWICE);
    for (typed, meant) in [
        ("'hanoi(3)'", "trace hanoi 3"),
        ("check hanoi（3）", "check hanoi 3"),
        ("tree 'hanoi(2,A,B,C);'", "tree hanoi --call \"hanoi(2, A, B, C)\""),
        ("stats 'fib(5)'", "stats fibonacci --call \"fib(5)\""),
        ("run 'twice(4)'", "run twice.c --call \"twice(4)\""),
    ] {
        assert_eq!(after(&folder.run(typed).fails(1), "Try: framestep "), meant);
        folder.run(meant).ok();
    }
    assert_says(&folder.run("run 'solve(1)'").fails(1), &["run FILE.c --call \"solve(1)\""]);
}

#[test]
fn a_call_typed_as_input_gets_what_was_meant() {
    assert_says(&framestep("hanoi 'hanoi(3)'").fails(1), &["only what the program reads: `3`"]);
    let split = framestep("hanoi 'hanoi(3,' A, B, 'C)'").fails(1);
    assert_says(&split, &["--call \"hanoi(3, A, B, C)\""]);
    let unread = warnings(with_case("student/input_unread.c", "program.c 'digits(7)'"));
    let no_main = with_case("student/lone_function.c", "program.c 'digits(7)'").fails(1);
    for report in [unread, no_main] {
        assert_says(&report, &["--call \"digits(7)\""]);
    }
}

#[test]
fn every_command_warns_once_of_input_that_is_never_read() {
    for command in ["run", "trace", "trace -f json", "tree", "stats", "slides -f html"] {
        let run =
            |input| with_case("student/input_unread.c", &format!("{command} program.c {input}"));
        let told = warnings(run("7"));
        assert_eq!(told.matches("warning: the input `7` was never read").count(), 1, "{told}");
        assert_says(&told, &["--call \"digits(7)\""]);
        assert_eq!(warnings(run("")), "");

        let told = warnings(framestep(&format!("{command} hanoi 2 A B")));
        assert_eq!(told.matches("read `2`, but the input `A B` was never").count(), 1, "{told}");
        assert_eq!(warnings(framestep(&format!("{command} hanoi 2"))), "");
    }
}

#[test]
fn the_warning_names_what_stopped_the_reading() {
    assert_says(&warnings(framestep("stats fibonacci 1..10")), &["`..10`", "middle of `1..10`"]);
    assert_says(
        &warnings(framestep("run fibonacci 1０")),
        &["`０` is not the ASCII character `0`"],
    );
    let program = main_with("char c; scanf(\"%d\", &n); scanf(\"%c\", &c);");
    assert_says(&warnings(with_program(program, "run program.c 3 y")), &["`y`", "\" %c\""]);
    let program = main_with("char s[20]; fgets(s, 20, stdin);");
    assert_says(&warnings(with_program(program, "run program.c a b")), &["a line of its own"]);
}

#[test]
fn a_run_that_stops_early_is_not_blamed_for_its_input() {
    let program = main_with("twice(3); n = 1 / (n - 2); scanf(\"%d\", &n);");
    assert!(!with_program(&program, "program.c 3").fails(1).contains("never read"));
    assert_eq!(warnings(with_program(&program, "program.c 3 --rows 1..2")), "");
}

#[test]
fn input_that_was_used_up_is_not_asked_for() {
    let leaves =
        |input| with_case("student/reads_characters.c", &format!("tree program.c {input}"));
    let apart = leaves("x . .").fails(1);
    assert_says(&apart, &["used up", "`%c` also read the line ends"]);
    let short = leaves("x.").fails(1);
    assert_says(&short, &["used up", "too short"]);
    assert!(!(apart + &short).contains("Give the input"));
    assert_says(&leaves("").fails(1), &["Give the input"]);
    assert_eq!(warnings(leaves("x..")), "");

    let folder = Folder::new().file("a.cpp", main_with("cin >> n >> n; return n;")).stdin("3\n");
    assert_says(&folder.run("run a.cpp").fails(1), &["used up"]);
}

#[test]
fn a_full_width_character_in_the_input_is_named() {
    for (read, input, named) in [
        ("scanf(\"%d\", &n)", "３", "`３` is not the ASCII character `3`"),
        ("cin >> n", "－１", "`－` is not the ASCII character `-`"),
        ("scanf(\"%d,%d\", &n, &n)", "1，2", "`，` is not the ASCII character `,`"),
    ] {
        let folder = Folder::new().file("a.c", main_with(&format!("{read}; return n;")));
        assert_says(&folder.run(&format!("a.c {input}")).fails(1), &[named]);
        assert_says(&folder.stdin(input).run("run a.c").fails(1), &[named]);
    }
}

#[test]
fn arg_fills_argv() {
    let tree = with_case("student/argv.c", "tree program.c --arg 500");
    assert_eq!((tree.stderr.as_str(), tree.stdout.contains("digits(500) = 3")), ("", true));
    let echo = main_with("argv[1][0]++; while (*++argv) printf(\"<%s>\", *argv); return argc;");
    let echoed = with_program(echo, "run program.c --arg a --arg -5 --arg '' --arg '汉 诺'");
    assert_eq!((echoed.stdout.as_str(), echoed.status), ("<b><-5><><汉 诺>", Some(5)));
}

#[test]
fn a_program_that_wants_argv_is_told_of_arg() {
    assert_says(&with_case("student/argv.c", "tree program.c 500").fails(1), &["--arg \"500\""]);
    assert_says(&with_case("student/argv.c", "tree program.c").fails(1), &["--arg"]);
    let checks = main_with("if (argc < 2) return 0;");
    assert_says(&warnings(with_program(checks, "program.c 4")), &["--arg \"4\""]);

    let only_declares = main_with("twice(n);");
    assert!(!warnings(with_program(&only_declares, "program.c 4")).contains("--arg"));
    assert_says(&warnings(with_program(only_declares, "program.c --arg 4")), &["has no effect"]);
}

#[test]
fn run_tells_the_value_of_the_call_on_standard_error() {
    let outcome = with_case("student/lone_function.c", "run program.c --call 'digits(500)'");
    assert_eq!(outcome.to_string(), "note: digits(500) returns 3\n[status 0]");
    assert_eq!(outcome.stdout, "");
    let program = format!(
        "{TWICE}double half(int n) {{ return n / 2.0; }} void nothing(int n) {{}}
        int forgets(int n) {{ twice(n); }} int quits(int n) {{ exit(0); }}
        int bump(int &n) {{ return ++n; }}"
    );
    for (call, told) in [
        ("half(twice(3) + 1)", "note: half(twice(3) + 1) returns 3.5\n"),
        ("bump(3)", "note: bump(3) returns 4\n"),
        ("forgets(1)", "note: forgets(1) ends without returning a value\n"),
        ("nothing(twice(1))", ""),
        ("quits(twice(1))", ""),
    ] {
        assert_eq!(
            warnings(with_program(&program, &format!("run program.c --call '{call}'"))),
            told
        );
    }
}

#[test]
fn a_file_without_main_gets_a_call_that_works() {
    let list = read("tests/cases/student/list_fragment.c");
    let helped =
        format!("int twice(int); int both(int a, int b) {{ return twice(a + b); }}\n{TWICE}");
    for (program, input, heading, call) in [
        (TWICE, "", "twice(n)", "\"twice(3)\""),
        (TWICE, "12", "twice(n)", "\"twice(12)\""),
        (&helped, "", "both(a, b)", "\"both(3, 3)\""),
        (&list, "", "len(c)", "\"len([1,2,3])\""),
        ("void f(int n, char x, char y) {}", "", "f(n, x, y)", "\"f(3, A, B)\""),
        ("void f(char *s, int a[][2]) {}", "", "f(s, a)", "'f(\"abc\", [[1,2],[3,4]])'"),
        ("void f(char *s) {}", "level", "f(s)", "'f(\"level\")'"),
    ] {
        let report = with_program(program, &format!("program.c {input}")).fails(1);
        assert_says(&report, &[heading]);
        assert_eq!(after(&report, "--call "), call);
        with_program(program, &format!("program.c --call {call}")).ok();
    }
}

#[test]
#[ignore = "needs tmux"]
fn on_a_terminal_a_closing_pause_does_not_hold_back_the_table() {
    let program = main_with("scanf(\"%d\", &n); twice(n); getchar(); getchar();");
    let tmux = Tmux::start(&format!("echo '{program}' > a.c\n$FRAMESTEP a.c\necho \"status $?\""));
    tmux.wait_for("waiting for input");
    tmux.run("send-keys 1 Enter");
    tmux.wait_for("call twice(0)");
    tmux.wait_for("status 0");
}
