//! `--each` for `stats` and `check`.

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{Folder, Outcome, assert_says, framestep, read, with_program};

#[test]
fn each_n_has_the_counts_of_its_own_run() {
    for program in ["hanoi", "fibonacci_memo", "n_queens"] {
        let runs = framestep(&format!("stats {program} --each 1..5 -f json")).json();
        assert_eq!(runs.len(), 5);
        for (mut run, n) in runs.into_iter().zip(1..) {
            let keys = run.as_object_mut().unwrap();
            assert_eq!(
                (keys.remove("n"), keys.remove("program")),
                (Some(json!(n)), Some(json!(program)))
            );
            keys.remove("steps").unwrap();
            assert_eq!(run, framestep(&format!("stats {program} {n} -f json")).json()[0]);
        }
    }
}

#[test]
fn a_call_that_is_skipped_has_the_steps_that_it_would_take() {
    let runs = framestep("stats fibonacci --each 2..40 -f json").json();
    let steps: Vec<_> = runs.iter().map(|run| run["steps"].as_i64().unwrap()).collect();
    let own: Vec<_> = steps.array_windows().map(|[a, b, c]| c - b - a).collect();
    assert!(steps[38] > 1_000_000_000 && own.iter().all(|it| *it == own[0]), "{own:?}");
}

#[test]
fn n_takes_the_place_of_braces() {
    let calls = |outcome: Outcome| -> Vec<_> {
        outcome.json().iter().map(|run| run["calls"].as_u64().unwrap()).collect()
    };
    assert_eq!(calls(framestep("stats gcd 12 {} --each 5..8 -f json")), [4, 2, 5, 3]);
    assert_eq!(
        calls(framestep("stats fibonacci --call 'fib({} + {})' --each -1..2 -f json")),
        [1, 1, 3, 9]
    );
    let program =
        "void f(int n) { if (n) f(n - 1); }\nint main(int c, char **v) { f(atoi(v[1])); }";
    assert_eq!(
        calls(with_program(program, "stats program.c --arg 1{} --each 0..1 -f json")),
        [11, 12]
    );
}

#[test]
fn programs_stand_side_by_side() {
    let both = |flags| {
        framestep(&format!("stats fibonacci --each 4..6 --beside fibonacci_memo {flags}")).ok()
    };
    assert_snapshot!(both("") + &both("--lang zh") + &both("-f csv"));
}

#[test]
fn the_counts_end_where_the_program_fails() {
    let command = "stats factorial --each 11..14 --beside hanoi -f csv";
    let outcome = framestep(command);
    assert_eq!(outcome.stdout.lines().count(), 1 + 2 + 4);
    assert_says(&outcome.fails(1), &["factorial, with n = 13", "does not fit"]);

    let folder = Folder::new();
    folder.run(&format!("{command} -o a.csv")).fails(1);
    folder.run(&format!("{command} -o b.csv --partial")).fails(1);
    assert_eq!(folder.names("."), ["b.csv"]);
}

#[test]
fn a_warning_is_given_once() {
    let outcome = with_program("int main() { puts(\"x\"); }", "stats program.c --each 1..9");
    assert_eq!(outcome.stderr.matches("warning:").count(), 1, "{outcome}");
}

#[test]
fn what_cannot_be_counted_is_refused() {
    let folder = Folder::new().file("b.c", "int main() {}");
    for (arguments, reason) in [
        ("hanoi 3 --each 1..2", "leaves no place"),
        ("hanoi --each 1..", "both ends"),
        ("hanoi --each 3..1", "greater than the last"),
        ("hanoi --each -9223372036854775808..9223372036854775807", "at most 10000"),
        ("hanoi 3 -f svg", "--each 1..10"),
        ("hanoi 3 --beside gcd", "--each"),
        ("hanoi --each 1 --beside b.c -f csv -o b.c", "names the program itself"),
        (&format!("hanoi --each 1 -f svg{}", " --beside hanoi".repeat(4)), "at most 4"),
    ] {
        assert_says(&folder.run(&format!("stats {arguments}")).fails(2), &[reason]);
    }
}

#[test]
fn a_chart_names_its_programs_and_their_last_counts() {
    let chart = |arguments| framestep(&format!("stats {arguments} -f svg")).ok();
    let small = chart("fibonacci --each 1..12 --beside fibonacci_memo");
    assert_says(&small, &[">fibonacci<", ">fibonacci_memo<", ">465<", ">23<", ">calls<"]);
    assert_says(&chart("hanoi --each 1..127"), &[">calls (log scale)<", ">1.7e38<"]);
    for sizes in ["0", "-3..3", "9223372036854775806..9223372036854775807", "1..1000"] {
        let outcome = with_program(
            "void f(long long n) {}",
            &format!("stats program.c --call 'f({{}})' --each {sizes} -f svg"),
        );
        assert_says(&outcome.ok(), &[">1<"]);
    }
}

#[test]
#[ignore = "needs rsvg-convert and pdftotext"]
fn rsvg_draws_a_chart() {
    let folder = Folder::new().file("<甲&乙>.c", read("programs/hanoi_zero.mc"));
    folder.run("stats hanoi --each 1..9 --beside '<甲&乙>.c' --lang zh -o chart.svg").ok();
    folder.run_program("rsvg-convert", "-f pdf -o chart.pdf chart.svg").ok();
    assert_says(&folder.pdf_text("chart"), &["<甲&乙>.c", "调用次数", "511", "1023"]);
}

#[test]
fn check_stops_at_the_smallest_n_that_fails() {
    let outcome = framestep("check mistake_binary_typo --each 1..8 -f json");
    let verdicts: Vec<_> =
        outcome.json().iter().map(|it| json!([it["n"], it["verdict"]])).collect();
    assert_eq!(
        json!(verdicts),
        json!([[1, "optimal"], [2, "optimal"], [3, "optimal"], [4, "illegal"]])
    );
    outcome.fails(1);
    let report = framestep("check mistake_binary_typo --each 1..8").stdout;
    assert!(
        report.ends_with(&format!("n = 4: {}", framestep("check mistake_binary_typo 4").stdout))
    );
    assert_eq!(framestep("check hanoi --each 1..64").ok().lines().count(), 64);
}

#[test]
fn an_error_at_some_n_is_its_verdict() {
    let outcome = framestep("check hanoi --each 2..9 --max-depth 3 -f json");
    assert_eq!(outcome.json()[2]["verdict"], "error");
    assert_says(&outcome.fails(1), &["hanoi, with n = 4"]);
}

#[test]
fn a_size_that_is_written_into_the_program_does_not_pass_for_n() {
    let program = read("programs/hanoi.mc").replace("scanf(\"%d\", &disks)", "disks = 3");
    let outcome = with_program(&program, "check program.c --each 3..4");
    assert_says(&outcome.stdout, &["n = 3: Optimal", "n = 4: Unfinished: the program was given 4"]);
    outcome.fails(1);
    with_program(&program, "check program.c --each 1..3 --call \"hanoi(2 * {}, 'A', 'B', 'C')\"")
        .ok();
}

#[test]
fn check_points_to_grade_where_it_is_given_several_programs() {
    let program = read("programs/hanoi.mc");
    let folder = Folder::new().file("a.c", &program).file("b c.c", &program);
    for (arguments, meant) in [
        ("a.c 'b c.c' 4", "a.c \"b c.c\" --each 4"),
        ("a.c hanoi --each 2..3", "a.c hanoi --each 2..3"),
        (". 3", ". --each 3"),
    ] {
        let said = folder.run(&format!("check {arguments}")).stderr;
        assert_says(&said, &[&format!("  framestep grade {meant}\n")]);
        folder.run(&format!("grade {meant}")).ok();
    }
    // A program that does read a file's name still gets it.
    let reader = program.replace("scanf(", "char name[9]; scanf(\"%s\", name); scanf(");
    folder.file("reader.c", reader).run("check reader.c a.c 3").ok();
}
