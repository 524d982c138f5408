//! The referee's rules, one by one.

use std::fs;

use serde_json::{Value, json};

use super::{check_program, solution};
use crate::support::{
    Folder, TABLE_FORMATS, framestep, paths_in, read, repository, with_case, with_program,
};

const ARROW: &str = r#"printf("%c->%c\n", a, c)"#;

fn files(folder: &str) -> Vec<String> {
    paths_in(folder).iter().map(|path| path.file_name().unwrap().display().to_string()).collect()
}

fn verdict(program: &str, arguments: &str) -> Value {
    with_program(program, &format!("check program.c {arguments} -f json")).json().remove(0)
}

fn has_pegs(rows: &[Value]) -> bool {
    rows.iter().any(|row| row.get("pegs").is_some() || row.get("illegal_move").is_some())
}

#[test]
fn each_right_case_is_optimal_and_each_wrong_one_is_told_its_mistake() {
    for name in files("tests/cases/referee") {
        let expected = match name.trim_end_matches(".c") {
            "wrong_disk_named" => "the program names disk 1, but the top disk of A is 2",
            "wrong_fourth_peg" => "Illegal at move 3, A → D: there is no peg D",
            "wrong_move_in_main" => "Illegal at move 1, B → C: peg B is empty",
            "wrong_no_middle_move" => "after 6 legal moves, the largest disk is still on the peg",
            "wrong_one_disk_short" => "after 3 legal moves, the largest disk is still on the peg",
            "wrong_second_puzzle_silent" => "Unfinished: no moves were found",
            "wrong_two_on_a_line" => "Illegal at move 2, A → C: disk 2 would lie on the smaller",
            _ => "in 7 moves, the fewest possible",
        };
        let case = format!("referee/{name}");
        let outcome = with_case(&case, "check program.c 3");
        assert!(outcome.stdout.lines().next().unwrap().contains(expected), "{name}: {outcome}");
        assert_eq!(outcome.status, Some(name.starts_with("wrong").into()), "{name}");
        assert!(has_pegs(&with_case(&case, "trace program.c 3 -f json").json()), "{name}");
    }
}

#[test]
fn the_puzzle_is_the_one_that_was_asked_for() {
    let (first, second) = ("solve(n - 1, 'A', 'C', 'B')", "solve(n - 1, 'B', 'A', 'C')");
    for (call, input, expected) in [
        (&*format!(r#"{first}; puts("A->C"); {second}"#), "3", "optimal 7 C"),
        (
            &format!(r#"{first}; puts("the largest: A to C"); {second}"#),
            "64",
            "optimal 18446744073709551615 C",
        ),
        ("solve(n, 'A', 'C', 'B'); solve(n, 'B', 'A', 'C')", "3", "solved 14 C"),
        ("for (int i = 1; i < n; i++) solve(i, 'A', 'B', 'C')", "4", "unfinished 7"),
        ("for (int i = n; i > 0; i--) solve(i, 'A', 'B', 'C')", "4", "optimal 1 C"),
        ("solve(n + 1, 'A', 'B', 'C')", "3", "unclear 15"),
        ("solve(n + 1, 'A', 'B', 'C')", "3 --disks 4", "optimal 15 C"),
        (r#"scanf("%d", &n); solve(n - 1, 'A', 'B', 'C')"#, "2 3", "unfinished 3"),
        (r#"int k; scanf("%d", &k); solve(n, 'A', 'B', 'C')"#, "3 100", "optimal 7 C"),
    ] {
        assert_eq!(check_program(&solution("char", ARROW, call), input), expected, "{call}");
    }
}

#[test]
fn a_number_read_as_text_is_asked_for_too() {
    for read in [
        "fgets(line, 9, stdin); n = atoi(line)",
        r#"gets(line); sscanf(line, "%d", &n)"#,
        "cin.getline(line, 9); n = strtol(line, NULL, 10)",
        "n = 0; for (int c; isdigit(c = getchar());) n = 10 * n + c - '0'",
    ] {
        for (disks, expected) in [("n", "optimal 4095 C"), ("n - 1", "unfinished 2047")] {
            let program = solution("char", ARROW, &format!("solve({disks}, 'A', 'B', 'C')"))
                .replace(r#"scanf("%d", &n)"#, &format!("char line[9]; {read}"));
            assert_eq!(check_program(&program, "12"), expected, "{read}");
        }
    }
}

#[test]
fn a_depth_or_a_first_disk_is_not_the_number_of_disks() {
    for first in [0, 1] {
        let program = format!(
            "void solve(int depth, int n, char a, char b, char c) {{
                 if (n) {{ solve(depth + 1, n - 1, a, c, b); {ARROW}; solve(depth + 1, n - 1, b, a, c); }}
             }}
             int main() {{ solve({first}, 4, 'A', 'B', 'C'); }}"
        );
        assert_eq!(check_program(&program, ""), "optimal 15 C");
    }
}

/// Prints moves 1 to `last` of an odd number of disks.
fn by_loop(last: &str) -> String {
    format!(
        r#"for (int m = 1; m <= {last}; m++) printf("%c->%c\n", "ABC"[(m & m - 1) % 3], "ABC"[((m | m - 1) + 1) % 3])"#
    )
}

#[test]
fn a_second_solution_may_follow_the_first() {
    let functions = format!("void again(int last) {{ {}; }}\n", by_loop("last"));
    for (rest, input, expected) in [
        (&*format!(r#"puts("By a loop:"); {}"#, by_loop("7")), "3", "optimal 7 C"),
        ("again(7)", "3", "optimal 7 C"),
        ("again(6)", "3", "unfinished 6"),
        ("again(7); again(7); again(3)", "3", "unfinished 3"),
        ("again(1)", "1", "illegal 1 at 2"),
        (r#"puts("A->C")"#, "3", "illegal 7 at 8"),
    ] {
        let first = solution("char", ARROW, &format!("solve(n, 'A', 'B', 'C'); {rest}"));
        assert_eq!(check_program(&(functions.clone() + &first), input), expected, "{rest}");
    }
}

#[test]
fn a_loop_that_fails_after_its_last_move_might_have_gone_on() {
    let program = |body| format!(r#"int main() {{ int n; scanf("%d", &n); {body}; }}"#);
    let fails = program(format!("{}; n /= n - 3", by_loop("7")));
    assert_eq!(verdict(&fails, "3")["verdict"], "error");
    let asks_again = program(format!(r#"for (;;) {{ {}; scanf("%d", &n); }}"#, by_loop("7")));
    assert_eq!(verdict(&asks_again, "3")["verdict"], "optimal");
}

#[test]
fn a_count_of_disks_is_not_the_name_of_one() {
    for print in [
        r#"printf("移动圆盘1个：%c到%c\n", a, c)"#,
        r#"printf("%c到%c，剩余盘子：%d\n", a, c, a % 2)"#,
    ] {
        let program = solution("char", print, "solve(n, 'A', 'B', 'C')");
        assert_eq!(check_program(&program, "3"), "optimal 7 C", "{print}");
    }
}

#[test]
fn a_move_on_two_lines_is_unclear() {
    for (peg, letter, pegs) in [("char", 'c', "'A', 'B', 'C'"), ("int", 'd', "1, 2, 3")] {
        let print = format!(
            r#"printf("take disk %d from %{letter}\nput disk %d on %{letter}\n", n, a, n, c)"#
        );
        let program = solution(peg, &print, &format!("solve(n, {pegs})"));
        assert_eq!(verdict(&program, "3")["verdict"], "unclear", "{peg}");
    }
}

#[test]
fn a_closing_banner_does_not_make_up_for_the_last_move() {
    let print = format!("static int made; if (++made < 7) {ARROW}");
    let call = r#"solve(n, 'A', 'B', 'C'); puts("All disks went from A to C")"#;
    assert_eq!(check_program(&solution("char", &print, call), "3"), "unfinished 6");
}

#[test]
fn any_numbering_of_the_disks_passes_if_it_is_kept_to() {
    for (disk, expected) in [
        ("n - 1", "optimal 18446744073709551615 C"),
        ("65 - n", "optimal 18446744073709551615 C"),
        ("n == 40 ? 39 : n", "illegal 549755813887 at 549755813888"),
        ("n == 1 && a == 'B' ? 99 : n", "illegal 2 at 3"),
    ] {
        let program = solution("char", &format!("move({disk}, a, c)"), "solve(n, 'A', 'B', 'C')");
        assert_eq!(check_program(&program, "64"), expected, "{disk}");
    }
}

#[test]
fn a_doubt_gives_its_line_and_an_option_that_settles_it() {
    let announce = format!(r#"if (n > 1) printf("now %d, from %c to %c\n", n, a, c); {ARROW}"#);
    for (print, call, doubt) in [
        (r#"printf("%c <- %c\n", c, a)"#, "solve(n, 'A', 'B', 'C')", "move-format {to} <- {from}"),
        (&announce, "solve(n, 'A', 'B', 'C')", "move-format {from}->{to}"),
        (
            r#"printf("%c->%c\n", "BAC"[a - 'A'], "BAC"[c - 'A'])"#,
            "solve(n, 'A', 'B', 'C')",
            "pegs B,A,C",
        ),
    ] {
        let program = solution("char", print, call);
        let unclear = verdict(&program, "3");
        let (option, value) = doubt.split_once(' ').unwrap();
        assert_eq!((&unclear["verdict"], &unclear["line"]), (&json!("unclear"), &json!(3)));
        assert_eq!(
            (&unclear["doubt"]["option"], &unclear["doubt"]["values"]),
            (&json!(option), &json!([value]))
        );
        assert_eq!(check_program(&program, &format!("3 --{option} '{value}'")), "optimal 7 C");
    }
    let drawn = read("tests/coursework/hanoi_drawn_pegs.c");
    assert_eq!(verdict(&drawn, "")["doubt"]["reason"], "unreadable");
}

#[test]
fn a_stated_format_accounts_for_a_fourth_peg_too() {
    let outcome = with_case(
        "referee/wrong_fourth_peg.c",
        "check program.c 3 -f json --move-format {from}->{to}",
    );
    assert_eq!(outcome.json()[0]["illegal_move"]["reason"], "no-such-peg");
}

#[test]
fn a_failure_is_the_verdict_unless_the_solver_has_finished() {
    let right = solution("char", ARROW, "solve(n, 'A', 'B', 'C')");
    let never_returns =
        right.replace("solve(n - 1, b, a, c);", "solve(n - 1, b, a, c); if (n == 3) n /= n - 3;");
    for (program, input, code) in [
        (&*never_returns, "3", "division-by-zero"),
        (&right, "x", "input-mismatch"),
        (&right.replace("n == 0", "x == 0"), "3", "unknown-name"),
        (&right.replace("'C');", "'C'); for (;;);"), "3 --max-steps 100000", "too-many-steps"),
    ] {
        let outcome = with_program(program, &format!("check program.c {input} -f json"));
        let [found] = &outcome.json()[..] else { panic!("{outcome}") };
        assert_eq!((outcome.status, &found["verdict"]), (Some(1), &json!("error")), "{outcome}");
        assert_eq!(found["errors"][0]["code"], code, "{outcome}");
    }
}

#[test]
fn a_line_of_moves_may_be_of_any_length() {
    let program = read("tests/cases/referee/right_one_line.c");
    assert_eq!(check_program(&program, "15"), "optimal 32767 C");
    let in_pieces = program.replace(
        r#"printf("%c->%c ",65+(m&m-1)%3,"#,
        r#"putchar(65+(m&m-1)%3),printf("->"),printf("%c ","#,
    );
    assert_ne!(in_pieces, program);
    assert_eq!(check_program(&in_pieces, "15"), "optimal 32767 C");
}

#[test]
fn numbered_pegs_can_be_sought_but_add_no_column_to_csv() {
    let numbered =
        |arguments| with_case("moves_numbered_pegs.c", &format!("trace program.c {arguments}"));
    let far = "64 --rows 50000000000000000000 -f json";
    let disks = |rows: Vec<Value>| {
        rows[0]["pegs"].as_object().unwrap().values().cloned().collect::<Vec<_>>()
    };
    assert_eq!(
        disks(numbered(far).json()),
        disks(framestep(&format!("trace hanoi_zero {far}")).json())
    );
    assert!(numbered("1 -f csv").ok().starts_with("row,level,lines,stack,output,"));
    assert!(numbered("1 -f csv --columns row,pegs").ok().ends_with("6,1 | 2 | 3 1\n"));
}

#[test]
fn a_recursion_that_is_not_hanoi_gets_no_pegs_but_keeps_its_csv() {
    let strings = r#"void all(int n, char a, char b, char c) { if (n) { printf("%d\n", n); all(n - 1, b, c, a); } }
        int main() { all(3, 'x', 'y', 'z'); }"#;
    assert!(!with_program(strings, "trace program.c").ok().contains("pegs"));
    assert!(with_program(strings, "trace program.c -f csv").ok().contains(",pegs,"));

    for (function, call) in [
        (
            r#"printf("(%d,%d)->(%d,%d)\n", a, b, a + (a < c), b + (a >= c)); if (a + b + 1 < c + d) f(a + (a < c), b + (a >= c), c, d);"#,
            "1, 1, 3, 2",
        ),
        (
            r#"printf("(%d,%d)\n", a, b); if (a < c) f(a + 1, b, c, d); else if (b < d) f(a, b + 1, c, d);"#,
            "0, 1, 2, 3",
        ),
        (
            r#"printf("search %d to %d\n", a, b); if (a < b) f((a + b) / 2 + 1, b, c, d + 1);"#,
            "0, 2, 3, 1",
        ),
        (
            r#"printf("%d %d\n", a, b); if (b < c) f(a, b + 1, c, d); else if (a + 1 < c) f(a + 1, a + 2, c, d);"#,
            "1, 2, 3, 0",
        ),
        (
            r#"if (a < n) { printf("%c -> %c\n", 'A' + a, 'B' + a); f(a + 1, b, c, d); }"#,
            "0, 0, 0, 0",
        ),
    ] {
        let program = format!(
            r#"int n; void f(int a, int b, int c, int d) {{ {function} }} int main() {{ scanf("%d", &n); f({call}); }}"#
        );
        for input in 2..=3 {
            let rows = with_program(&program, &format!("trace program.c {input} -f json")).json();
            assert!(!rows.is_empty() && !has_pegs(&rows), "{function} {input}");
        }
    }
}

#[test]
fn of_the_bundled_programs_and_the_coursework_only_hanoi_has_pegs() {
    for folder in ["programs", "tests/coursework"] {
        for name in files(folder) {
            let Some((stem, "c" | "cpp" | "mc")) = name.split_once('.') else { continue };
            let input =
                fs::read(repository(&format!("{folder}/{stem}.in"))).unwrap_or(b"3 2\n".into());
            let path = repository(&format!("{folder}/{name}"));
            let arguments =
                format!("trace '{}' -f csv --columns row,pegs --rows 1", path.display());
            let outcome = Folder::new().stdin(input).run(&arguments);
            let plays = (stem.starts_with("hanoi") || stem.starts_with("mistake"))
                && stem != "hanoi_drawn_pegs";
            assert_eq!(outcome.stdout.starts_with("row,pegs"), plays, "{name}: {outcome}");
        }
    }
}

#[test]
fn every_view_of_the_pegs_ends_with_the_verdict() {
    let tables = TABLE_FORMATS.map(|it| format!("trace -f {it}"));
    let decks = ["html", "beamer", "beamer --layout table"].map(|it| format!("slides -f {it}"));
    for view in tables.iter().chain(&decks) {
        let shown =
            |arguments| framestep(&format!("{view} {arguments}")).ok().replace(['\n', '~'], " ");
        let (all, verdict) = (shown("hanoi 2"), "Optimal: all disks reach C in 3 moves");
        let in_notes = all.matches(&format!("\\note{{{verdict}")).count();
        assert_eq!(all.matches(verdict).count() - in_notes, 1, "{view}");
        assert!(!shown("hanoi 2 --rows 1..5").contains("Optimal"), "{view}");
        // These rows come after the illegal move's own.
        let after = shown("mistake_missing_step 3 --rows 9..10");
        assert!(after.contains("Illegal at move 4") && after.contains("stop there"), "{view}");
    }
    for options in ["--no-pegs", "--blank pegs", "--columns row,stack"] {
        assert!(
            !framestep(&format!("trace hanoi 2 {options}")).ok().contains("Optimal"),
            "{options}"
        );
    }
}

#[test]
fn a_trace_calls_no_move_illegal_that_may_be_misread() {
    let backwards = solution("char", r#"printf("%c <- %c\n", c, a)"#, "solve(n, 'A', 'B', 'C')");
    let rows = with_program(&backwards, "trace program.c 2 -f json").json();
    assert!(rows.iter().all(|row| row.get("illegal_move").is_none()));
    let table = with_program(&backwards, "trace program.c 2").ok();
    assert!(table.contains("Unclear: ") && !table.contains("illegal"), "{table}");
}

#[test]
fn a_small_disk_on_the_source_is_not_called_the_largest() {
    let program = r#"
        void h(int n, char a, char b, char c) {
            if (n == 0) return;
            h(n - 1, a, c, b);
            printf("%c->%c\n", a, c);
            h(n - 1, b, a, c);
        }
        int main() { h(3, 'A', 'B', 'C'); printf("C->A\n"); }"#;
    let report = with_program(program, "check program.c").stdout;
    assert!(report.contains("8 legal moves, the disks are not all on another peg"), "{report}");
}
