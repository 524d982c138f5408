//! The referee, on the bundled variants and on other people's programs.

mod cases;
mod generate;
mod generated;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{Outcome, framestep, read, with_case, with_program};

/// Such as `optimal 7 C` or `illegal 3 at 4`.
fn summary(outcome: &Outcome) -> String {
    let verdict = outcome.json().pop().unwrap_or_else(|| panic!("{outcome}"));
    let is_solved = verdict["target"].is_string();
    assert_eq!(outcome.status, Some(i32::from(!is_solved)), "{outcome}");
    let target = verdict["target"].as_str().map(|peg| format!(" {peg}"));
    let at = verdict.get("at_move").map(|number| format!(" at {number}"));
    format!(
        "{} {}{}",
        verdict["verdict"].as_str().unwrap(),
        verdict["moves"],
        target.or(at).unwrap_or_default()
    )
}

fn check(arguments: &str) -> String {
    summary(&framestep(&format!("check {arguments} -f json")))
}

fn check_program(program: &str, arguments: &str) -> String {
    summary(&with_program(program, &format!("check program.c {arguments} -f json")))
}

/// A right solution that prints each move with `print`, and is started by `call`.
fn solution(peg: &str, print: &str, call: &str) -> String {
    format!(
        "void solve(int n, {peg} a, {peg} b, {peg} c) {{
             if (n == 0) return;
             solve(n - 1, a, c, b); {print}; solve(n - 1, b, a, c);
         }}
         int main() {{ int n; scanf(\"%d\", &n); {call}; }}"
    )
}

#[test]
fn the_first_five_variants_make_the_moves_of_hanoi() {
    let moves = |program: &str, disks| -> Vec<String> {
        let output = framestep(&format!("run {program} {disks}")).ok();
        output
            .lines()
            .map(|line| line.chars().filter(|it| matches!(it, '0'..='9' | 'A'..='C')).collect())
            .collect()
    };
    for disks in 1..=10 {
        let expected = moves("hanoi", disks);
        assert_eq!(expected.len(), (1 << disks) - 1);
        for variant in ["hanoi_zero", "hanoi_inline", "hanoi_stack", "hanoi_goto", "hanoi_binary"] {
            assert_eq!(moves(variant, disks), expected, "{variant} {disks}");
            assert_eq!(
                check(&format!("{variant} {disks}")),
                format!("optimal {} C", expected.len())
            );
        }
    }
}

#[test]
fn the_other_variants_have_their_counts_and_verdicts() {
    for disks in 2..=7 {
        let power = 3_u32.pow(disks);
        assert_eq!(
            check(&format!("hanoi_via_source {disks}")),
            format!("solved {} C", (power - 1) / 2)
        );
        assert_eq!(check(&format!("hanoi_adjacent {disks}")), format!("solved {} C", power - 1));
    }
    assert_eq!(check("hanoi_four_pegs 10"), "optimal 49 C");
    assert_eq!(check("hanoi_four_pegs 64"), "optimal 18433 C");
    assert_eq!(check("hanoi_adjacent 40"), format!("solved {} C", 3_u64.pow(40) - 1));
    assert_eq!(check("mistake_binary_typo 3"), "optimal 7 C");
    assert_eq!(check("mistake_binary_typo 4"), "illegal 5 at 6");
    assert_eq!(check("mistake_missing_step 3"), "illegal 3 at 4");
    assert!(framestep("check hanoi 128").ok().contains(&format!("in {} moves", u128::MAX)));
}

#[test]
fn hanoi_goto_pushes_the_frames_of_the_machine() {
    /// The top frame of each row that a push starts.
    fn pushed(rows: &[Value]) -> impl Iterator<Item = &Value> {
        let starts = rows
            .iter()
            .enumerate()
            .filter(|(index, _)| *index == 0 || rows[index - 1]["ends"] == "call");
        starts.map(|(_, row)| row["stack"].as_array().unwrap().last().unwrap())
    }
    let describe = |frame: &Value, back: String| {
        (["n", "x", "y", "z"].map(|name| frame["params"][name].clone()), back)
    };
    for disks in 1..=6 {
        let machine = framestep(&format!("trace hanoi {disks} -f json")).json();
        let by_hand = framestep(&format!("trace hanoi_goto {disks} -f json")).json();
        let machine: Vec<_> = pushed(&machine)
            .map(|frame| describe(frame, frame["return"].as_str().unwrap().into()))
            .collect();
        let by_hand = pushed(&by_hand).filter(|frame| frame["function"] == "push");
        assert_eq!(
            by_hand
                .map(|frame| describe(frame, frame["params"]["back"].to_string()))
                .collect::<Vec<_>>(),
            machine
        );
    }
}

#[test]
fn the_cases_get_their_verdicts() {
    for (case, options, expected) in [
        ("chinese_utf8.c", "", "optimal 7 z"),
        ("chinese_gbk_crlf.c", "--encoding gbk", "optimal 7 z"),
        ("moves_with_header.c", "", "optimal 7 C"),
        ("moves_newline_first.c", "", "optimal 7 R"),
        ("moves_numbered_pegs.c", "", "optimal 7 3"),
        ("wrong_peg_printed.c", "", "illegal 3 at 4"),
        ("wrong_second_call.c", "", "illegal 3 at 4"),
        ("wrong_extra_move.c", "", "illegal 1 at 2"),
        ("wrong_stops_early.c", "", "unfinished 3"),
    ] {
        assert_eq!(
            summary(&with_case(case, &format!("check program.c 3 -f json {options}"))),
            expected,
            "{case}"
        );
    }
}

#[test]
fn a_move_printed_after_its_newline_is_in_its_own_row() {
    let pegs = |outcome: Outcome| -> Vec<Vec<Value>> {
        outcome
            .json()
            .iter()
            .map(|row| row["pegs"].as_object().unwrap().values().cloned().collect())
            .collect()
    };
    let newline_first = with_case("moves_newline_first.c", "trace program.c 3 -f json");
    assert_eq!(pegs(newline_first), pegs(framestep("trace hanoi_zero 3 -f json")));
}

#[test]
fn moves_are_read_however_they_are_worded() {
    for print in [
        r#"printf("Move a disk from rod%c to rod%c.\n", a, c)"#,
        r#"printf("%c->%c ", a, c)"#,
        r#"printf("将第%d个盘子从%c移到%c\n", n, a, c)"#,
        r#"cout << "disk " << n << ": " << a << " ==> " << c << endl"#,
        "putchar(a); putchar(' '); putchar(c); putchar('\\n')",
        "move(a, n, c)",
        "move(a, c)",
    ] {
        let program = solution(
            "char",
            print,
            r#"puts("from A to C"); solve(n, 'A', 'B', 'C'); puts("A, B done")"#,
        );
        assert_eq!(check_program(&program, "4"), "optimal 15 C", "{print}");
    }
}

#[test]
fn pegs_can_be_numbers_or_words() {
    for disks in 1..=5 {
        let expected = |peg| format!("optimal {} {peg}", (1 << disks) - 1);
        for (pegs, target) in [("1, 2, 3", "3"), ("0, 1, 2", "2"), ("1, 3, 2", "2")] {
            let program = solution(
                "int",
                r#"printf("disk %d: %dto%d\n", n, a, c)"#,
                &format!("solve(n, {pegs})"),
            );
            assert_eq!(check_program(&program, &disks.to_string()), expected(target), "{pegs}");
        }
    }
    let named =
        solution("const char *", r#"printf("%s -> %s\n", a, c)"#, r#"solve(n, "左", "中", "右")"#);
    assert_eq!(check_program(&named, "3"), "optimal 7 右");
}

#[test]
fn the_disks_may_be_the_last_parameter() {
    let program = "void move(int a, int c) { printf(\"%d -> %d\\n\", a, c); }
        void solve(int a, int c, int b, int n) { if (n) { solve(a, b, c, n - 1); move(a, c); solve(b, c, a, n - 1); } }
        int main() { int n; scanf(\"%d\", &n); solve(1, 3, 2, n); }";
    for disks in 1..=4 {
        assert_eq!(
            check_program(program, &disks.to_string()),
            format!("optimal {} 3", (1 << disks) - 1)
        );
    }
}

#[test]
fn main_may_print_the_moves_if_nothing_else_does() {
    let program =
        "int main() { int n; scanf(\"%d\", &n); move('A', 'B'); move('A', 'C'); move('B', 'C'); }";
    assert_eq!(check_program(program, "2"), "optimal 3 C");
    assert_eq!(check_program(program, "3"), "unfinished 3");
}

#[test]
fn each_game_of_several_starts_afresh() {
    let program =
        solution("char", "move(n, a, c)", "for (int i = 1; i <= n; i++) solve(i, 'A', 'B', 'C')");
    for arguments in ["4", "4 --pegs A,B,C"] {
        assert_eq!(check_program(&program, arguments), "optimal 15 C");
    }
}

#[test]
fn a_wrapper_counts_as_main() {
    let program = solution("char", "move(n, a, c)", "while (n--) play()")
        + "void play() { int n; scanf(\"%d\", &n); puts(\"from X to Z\"); solve(n, 'X', 'Y', 'Z'); }";
    assert_eq!(check_program(&program, "3 2 2 5"), "optimal 31 Z");
    let rows = with_program(&program, "trace program.c 1 2 -f json").json();
    assert_eq!(rows.last().unwrap()["pegs"], json!({"X": [], "Y": [], "Z": [2, 1]}));
}

#[test]
fn a_move_format_replaces_the_rule_and_checks_the_disk() {
    let backwards =
        solution("char", r#"printf("%c <- %c (%2d)\n", c, a, n)"#, "solve(n, 'A', 'B', 'C')");
    assert_eq!(check_program(&backwards, "3"), "unclear 0");
    assert_eq!(
        check_program(&backwards, "3 --move-format '{to} <- {from} ({disk})'"),
        "optimal 7 C"
    );
    let misnumbered = backwards.replace("a, n)", "a, 1)");
    assert_eq!(
        check_program(&misnumbered, "3 --move-format '{to} <- {from} ({disk})'"),
        "illegal 1 at 2"
    );
}

#[test]
fn the_frames_of_an_illegal_move_are_those_that_printed_it() {
    let program = solution(
        "char",
        "printf(\"%c\", a);\nprintf(\">%c\", b);\nn += 10; puts(\"\"); n -= 10",
        "solve(n, 'A', 'B', 'C')",
    );
    let text = with_program(&program, "check program.c 3").stdout;
    assert!(
        text.contains("program.c:4:1") && text.contains("solve(n = 3,") && !text.contains("n = 13"),
        "{text}"
    );
}

#[test]
fn trace_marks_an_illegal_move_and_goes_on_without_pegs() {
    let outcome = with_case("wrong_extra_move.c", "trace program.c 2 -f json");
    let rows = outcome.json();
    let marked: Vec<_> = rows.iter().filter(|row| row.get("illegal_move").is_some()).collect();
    assert_eq!(marked.len(), 1);
    assert_eq!(marked[0]["illegal_move"]["number"], json!(2));
    assert!(rows[0].get("pegs").is_some() && rows.last().unwrap().get("pegs").is_none());
    assert_eq!((outcome.status, &rows.last().unwrap()["ends"]), (Some(0), &json!("exit")));
}

#[test]
fn each_verdict_in_words() {
    let backwards =
        read("programs/hanoi_zero.mc").replace(r#"%c-->%c\n", n, x, z"#, r#"%c <- %c\n", n, z, x"#);
    let silent = read("programs/hanoi_zero.mc").replace("printf", "if (0) printf");
    for (name, outcome) in [
        ("optimal", framestep("check hanoi 3")),
        ("solved", framestep("check hanoi_adjacent 3")),
        ("unfinished", with_case("wrong_stops_early.c", "check program.c 3")),
        ("wrong_peg", framestep("check hanoi 3 --to B")),
        ("no_moves", with_program(silent, "check program.c 3")),
        ("illegal", with_case("wrong_second_call.c", "check program.c 3")),
        ("illegal_zh", framestep("check mistake_missing_step 3 --lang zh")),
        ("illegal_json", framestep("check mistake_missing_step 3 -f json")),
        ("unclear", with_program(&backwards, "check program.c 3")),
        ("unclear_zh", with_program(&backwards, "check program.c 3 --lang zh")),
        ("unclear_json", with_program(&backwards, "check program.c 3 -f json")),
        ("error", with_program("int main() { return x; }", "check program.c")),
        ("error_json", with_program("int main() { return x; }", "check program.c -f json")),
        ("later_error", with_case("referee/right_endless_menu.c", "check program.c 2 3")),
        ("unknown_disks", with_program("int main() {}", "check program.c")),
        ("too_many_disks", framestep("check hanoi 129")),
    ] {
        assert_snapshot!(name, outcome);
    }
}

#[test]
fn a_later_call_that_makes_no_move_does_not_undo_the_verdict() {
    let program =
        solution("char", "move(n, a, c)", "solve(n, 'A', 'B', 'C'); count(n, 'A', 'B', 'C')");
    assert_eq!(
        check_program(&(program + "int count(int n, char a, char b, char c) { return n; }"), "3"),
        "optimal 7 C"
    );
}
