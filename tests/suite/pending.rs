//! The way back: what waiting frames still have to do, and parameters that have been assigned to.

use insta::assert_snapshot;

use crate::generate;
use crate::support::{Folder, framestep, read, with_case, with_program};

/// For each row of a trace as CSV, what is pending in each frame from the bottom up.
fn pending(csv: &str) -> Vec<Vec<String>> {
    let cell = |line: &str| {
        let bare = line.strip_prefix('"').map_or(line, |rest| &rest[..rest.len() - 1]);
        bare.trim_start_matches('\'').replace("\"\"", "\"").split(" | ").map(String::from).collect()
    };
    csv.lines().skip(1).map(cell).collect()
}

/// All that is ever pending in `f(2)`, whose body is given, in order.
fn pending_in(body: &str) -> Vec<String> {
    let program = format!(
        "#define MAX(a, b) ((a) > (b) ? (a) : (b))
        #define TWICE(n) (2 * id(n))
        struct point {{ int x, y; }};
        int g = 7, memo[9], a[4] = {{1, 2, 3, 4}};
        int id(int n) {{ return n; }}
        int bump(void) {{ return ++g; }}
        struct point at(int n) {{ struct point p = {{n, 0}}; return p; }}
        int f(int n) {{ {body} }}"
    );
    let csv = with_program(program, "trace program.c --call f(2) -f csv --columns pending").ok();
    pending(&csv).into_iter().map(|mut row| row.remove(0)).filter(|it| !it.is_empty()).collect()
}

#[test]
fn the_table_of_fibonacci() {
    assert_snapshot!(framestep("trace fibonacci 3 --columns row,stack,pending,notes").ok());
}

#[test]
fn each_kind_of_expression() {
    let cases: &[(&str, &[&str])] = &[
        ("return n * id(n + 1);", &["2 * ▯", "2 * 3 = 6"]),
        ("return id(n) + id(n - 1);", &["▯ + id(1)", "2 + id(1)", "2 + ▯", "2 + 1 = 3"]),
        ("return id(5) + a[n - 1];", &["▯ + a[1]", "5 + a[1] = 7"]),
        ("return a[n] + id(5);", &["3 + ▯", "3 + 5 = 8"]),
        ("return id(n);", &["return ▯", "return 2"]),
        ("id(n); return 0;", &[]),
        ("return id(id(n) + 1);", &["id(▯ + 1)", "id(2 + 1)", "return ▯", "return 3"]),
        ("return n - id(-n);", &["2 - ▯", "2 - (-2) = 4"]),
        ("return n < 1 ? 0 : 2 * (n ? n + id(1) : 1);", &["2 * (2 + ▯)", "2 * (2 + 1) = 6"]),
        ("return n ? id(n) : 0;", &["return ▯", "return 2"]),
        ("g = !n ? 0 : id(n); return 0;", &["g = ▯", "g = 2"]),
        ("if (!id(n)) return 1; return 0;", &["if (!▯)", "if (!2)"]),
        (
            "int l = id(n); l += n * id(3); return l;",
            &["l = ▯", "l = 2", "l += 2 * ▯", "l += 2 * 3"],
        ),
        ("return memo[n] = n + id(1);", &["memo[2] = 2 + ▯", "memo[2] = 2 + 1 = 3"]),
        ("int b[2] = {n, n + id(1)}; return b[1];", &["b[2] = {2, 2 + ▯}", "b[2] = {2, 2 + 1}"]),
        ("return n /* half */ +\n at(n).x;", &["2 + ▯.x", "2 + {2, 0}.x = 4"]),
        // What the call may change is put in only if it has been read.
        ("return bump() + g;", &["▯ + g", "8 + g = 16"]),
        ("return id(n++) + n;", &["▯ + n", "2 + n = 5"]),
        // What would fail, and may never be reached, stays as it is written.
        ("return id(0) ? 1 / (n - 2) : 9;", &["▯ ? 1 / (n - 2) : 9", "0 ? 1 / (n - 2) : 9 = 9"]),
        ("int unset; return id(1) || unset;", &["▯ || unset", "1 || unset = 1"]),
        // A call in a macro's argument has a hole, and one in its body has none.
        ("return MAX(id(n), 7) + 1;", &["MAX(▯, 7) + 1", "MAX(2, 7) + 1 = 8"]),
        ("return TWICE(n) + 1;", &[]),
    ];
    for (body, expected) in cases {
        assert_eq!(pending_in(body), *expected, "{body}");
    }
}

/// An expression of calls, numbers and the parameter `n`, with its value where `n` is 5.
fn arithmetic(random: &mut fastrand::Rng, depth: u32) -> (String, i64) {
    let number = random.i64(0..9);
    if depth == 0 {
        return if random.bool() { ("n".into(), 5) } else { (number.to_string(), number) };
    }
    let [(left, a), (right, b)] = [(); 2].map(|()| {
        let below = random.u32(0..depth);
        arithmetic(random, below)
    });
    match random.u8(0..5) {
        0 => (format!("({left} + {right})"), a + b),
        1 => (format!("({left} * {right})"), a * b),
        2 => (format!("(n > {number} ? {left} : {right})"), if 5 > number { a } else { b }),
        3 => (format!("minus({left}, {right})"), a - b),
        _ => (format!("(minus({left}, 0) - {right})"), a - b),
    }
}

#[test]
fn an_expression_that_is_filled_in_still_has_its_value() {
    const MINUS: &str = "long minus(long a, long b) { return a - b; }";
    let mut checked = 0;
    for seed in 0..24 {
        let (expression, value) = arithmetic(&mut fastrand::Rng::with_seed(seed), 5);
        let program = format!("{MINUS} long f(long n) {{ return 1 + {expression}; }}");
        let csv =
            with_program(program, "trace program.c --call f(5) -f csv --columns pending").ok();
        let filled = pending(&csv).into_iter().filter(|row| row.len() == 1 && !row[0].is_empty());
        let filled: Vec<_> =
            filled.map(|mut row| row.remove(0)).filter(|it| !it.contains('…')).collect();
        let print = |text: &String| {
            format!(r#"printf("%ld ", (long) ({}));"#, text.split(" = ").next().unwrap())
        };
        let prints: Vec<_> = filled.iter().map(print).collect();
        let program = format!("{MINUS} int main() {{ long n = 5; {} }}", prints.concat());
        let values = with_program(program, "run program.c").ok();
        assert_eq!(
            values,
            format!("{} ", value + 1).repeat(filled.len()),
            "{expression}: {filled:?}"
        );
        checked += filled.len();
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn seeking_gives_what_is_pending_in_a_straight_run() {
    let generated = (0..6).map(generate::program).map(|it| (it.source, it.input));
    let fibonacci = (read("programs/fibonacci.mc"), "9".to_owned());
    for (source, input) in generated.chain([fibonacci]) {
        let folder = Folder::new().file("program.c", source).stdin(input);
        let trace = |options: &str| {
            pending(
                &folder.run(&format!("trace program.c -f csv --columns pending {options}")).ok(),
            )
        };
        let straight = trace("");
        for first in (0..straight.len()).step_by(straight.len() / 7 + 1) {
            assert_eq!(trace(&format!("--rows {}..", first + 1)), straight[first..]);
        }
    }
}

#[test]
fn a_table_has_the_column_only_if_it_is_asked_for() {
    for format in ["text", "csv", "md", "latex", "typst", "html"] {
        let has_it = |options| {
            framestep(&format!("trace factorial 3 -f {format} {options}")).ok().contains("pending")
        };
        let asked =
            ["", "--columns pending", "--blank pending", "--columns stack,pending --return-first"];
        assert_eq!(asked.map(has_it), [false, true, true, true], "{format}");
    }
}

#[test]
fn slides_and_the_player_have_it_where_anything_is_pending() {
    for format in ["beamer", "html"] {
        let deck =
            |program| framestep(&format!("slides {program} -f {format}")).ok().replace("{*}", "*");
        assert!(deck("factorial 3").contains("3 * 2 = 6"), "{format}");
    }
    assert!(!framestep("slides hanoi 2 -f beamer").ok().contains("pending"));
    assert!(
        !framestep("slides factorial 3 -f beamer --columns row,stack").ok().contains("pending")
    );
}

#[test]
fn a_worksheet_gives_no_answer_away_in_it() {
    for command in ["trace -f text", "trace -f csv", "trace -f html", "slides -f beamer"] {
        let sheet = |options: &str| framestep(&format!("{command} factorial 5 {options}")).ok();
        let all = "--columns row,stack,pending,notes";
        assert!(sheet(all).contains("24 = 120"), "{command}");
        for blank in ["pending", "stack", "return", "notes", "data"] {
            let text = sheet(&format!("{all} --blank {blank}"));
            assert!(!text.contains("24 = 120") && !text.contains('▯'), "{command} --blank {blank}");
        }
        assert!(!sheet("--columns level,pending --blank level").contains("24 = 120"), "{command}");
    }
    assert_snapshot!(framestep("trace factorial 3 --blank pending --given 2").ok());
    assert!(!framestep("trace factorial 5 -f csv --blank pending").ok().contains("24"));
}

#[test]
fn a_parameter_that_has_changed_is_marked_in_every_view() {
    let views = [
        "trace",
        "trace -f md",
        "trace -f latex",
        "trace -f typst",
        "trace -f html",
        "slides -f beamer",
        "slides -f html",
    ];
    for view in views {
        let shown =
            with_case("postdecrement.c", &format!("{view} program.c --call total(3) --rows 1..2"));
        assert!(shown.ok().contains("2 (was 3)"), "{view}");
    }
    let error = |language| {
        with_case("postdecrement.c", &format!("run program.c --call total(3) --lang {language}"))
            .fails(1)
    };
    assert!(error("en").contains("total(n = 2 (was 3))"));
    assert!(error("zh").contains("total(n = 2（原为 3）)"));
    let csv = with_case(
        "postdecrement.c",
        "trace program.c --call total(3) --rows 1 -f csv --columns stack",
    );
    assert_eq!(csv.ok(), "stack\n2 0\n");
}

#[test]
fn so_is_one_that_is_changed_through_its_address_or_is_a_pointer() {
    let program = r#"
        void set(int *p) { *p = 9; }
        int f(int a, int same, char *s, int unset) { set(&a); same = same; s++; unset = 1; return 1 / (a - 9); }
        int main() { int x; return f(1, 2, "ab", x); }"#;
    let error = with_program(program, "run program.c").fails(1);
    assert!(
        error.contains(r#"f(a = 9 (was 1), same = 2, s = "b" (changed), unset = 1 (changed))"#),
        "{error}"
    );
}
