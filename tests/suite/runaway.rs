//! A recursion that does not stop is shown up to its mistake, and a correct one is never blamed.

use insta::assert_snapshot;

use crate::generate;
use crate::support::{Folder, Outcome, paths_in, unwrapped, with_case, with_program};

#[track_caller]
fn assert_explains(text: &str, phrase: &str) {
    assert!(unwrapped(text).contains(phrase), "no `{phrase}` in\n{text}");
}

/// Whether an error names no cause.
pub fn is_general(error: &str) -> bool {
    unwrapped(error).contains("frames already on the stack")
}

/// With a low limit, which is as telling as the usual one.
fn traced(program: &str, call: &str) -> Outcome {
    with_program(program, &format!("trace program.c --call \"{call}\" --max-depth 300"))
}

#[test]
fn the_rows_end_where_the_mistake_shows() {
    assert_snapshot!("steps_over", with_case("runaway/steps_over_base.c", "trace program.c"));
    let command = "tree program.c --call stairs(6)";
    assert_snapshot!("tree", with_case("runaway/one_base_missing.c", command));
    let command = "trace program.c --no-data";
    assert_snapshot!("repeats", with_case("runaway/search_repeats.c", command));
}

#[test]
fn a_repeated_call_is_named() {
    let error = with_case("runaway/postdecrement.c", "trace program.c --call total(3)").fails(1);
    assert_explains(&error, "every call of `total` is given `n = 3`, and nothing else has changed");
    assert_explains(&error, "`n--` passes the old value");
    for (program, phrase) in [
        ("void f(int n) { if (n > 0) f((n + 1) / 2); }", "`f(n = 1)` calls itself with the same"),
        (
            "void f(int n) { if (n != 5) f((n + 1) % 3); }",
            "3 frames above the same call, and nothing",
        ),
        ("void f(int n) { int a[2] = {n}; if (a[0]) f(n); }", "nothing else has changed"),
        ("int g; void f(int n) { g = n; if (g) f(n); }", "nothing else has changed"),
        ("int calls; void f(int n) { calls++; if (n) f(n); }", "its tests see the same values"),
        ("void f(int n) { if (getchar() != '.') f(n); }", "The input has ended"),
        ("void g(char *s) { if (*s) g(s++); } void f(int n) { g(\"ab\"); }", "Pass `s + 1`"),
    ] {
        assert_explains(&traced(program, "f(3)").fails(1), phrase);
    }
}

#[test]
fn a_missed_base_case_is_named_with_its_values() {
    let over = "`n` goes 3, 1, -1, which steps over the base case";
    for (body, phrase) in [
        ("if (n != 0) f(n - 2, k);", format!("{over} `n == 0`")),
        ("if (n) f(n - 2, k);", format!("{over} `n == 0`")),
        ("if (!n) return; f(n - 2, k);", format!("{over} `!n`")),
        ("if (0 == n || n == 2) return; f(n - 2, k);", format!("{over} `0 == n`")),
        ("switch (n) { case 0: return; default: f(n - 2, k); }", format!("{over} `n == 0`")),
        ("if (n == 0) exit(0); f(n - 2, k);", format!("{over} `n == 0`")),
        ("if (k == n - 1) return; f(n, k + 3);", "`k` goes 0, 3, 6 while `n - 1` is 4".into()),
        ("if (k == n) return; f(n - 1, k + 1);", "Stop on `k >= n`".into()),
        ("if (n <= 0) return; f(n + 1, k);", "5, 6, 7, which leads away from the base case".into()),
        ("if (n == 9) return; f(n - 1, k);", "5, 4, 3, which leads away from the base case".into()),
        ("if (n == 0) return; f(n, k + 1);", "`n` is 5 in every call".into()),
        ("if (n == 0) return; f(n--, k + 1);", "Pass `n - 1`".into()),
        (
            "if (n < 0) return; f(n / 2, k + 1);",
            "`n` goes 2, 1, 0, 0 and then changes no more".into(),
        ),
        (
            "if (n == 0) return; f(9 - n, k + 1);",
            "comes back to the same value every 2 calls".into(),
        ),
    ] {
        assert_explains(
            &traced(&format!("void f(int n, int k) {{ {body} }}"), "f(5, 0)").fails(1),
            &phrase,
        );
    }
    for (program, phrase) in [
        ("void f(unsigned n) { if (n >= 0) f(n - 1); }", "1, 0, 4294967295, which wraps round"),
        ("void f(size_t n) { if (n > 0) f(n - 2); }", "3, 1, 18446744073709551615, which wraps"),
        ("void f(double x) { if (x != 4) f(x + 0.75); }", "3.0, 3.75, 4.5, which steps over"),
        ("void g(int n) { f(n - 1); } void f(int n) { if (n) g(n - 1); }", "3, 1, -1, which steps"),
        (
            "void g(int *p, int k) { if (p) g(p, k + 1); } void f(int n) { g(&n, 0); }",
            "`p` is the same",
        ),
    ] {
        assert_explains(&traced(program, "f(3)").fails(1), phrase);
    }
}

#[test]
fn a_recursion_with_no_way_out_is_told_so() {
    for (program, phrase) in [
        ("void f(int n) { if (n == 0) puts(\"go\"); f(n - 1); }", "every path through `f`"),
        ("int f(int n) { int r = f(n - 1); return n ? r : 1; }", "every path through `f`"),
        ("void g(int n) { f(n); } void f(int n) { g(n - 1); }", "`f` and `g` call each other"),
    ] {
        assert_explains(&traced(program, "f(3)").fails(1), phrase);
    }
}

#[test]
fn slow_calls_do_not_hide_a_runaway() {
    let program = "void f(int n) { for (int i = 0; i < 2000; i++); if (n) f(n); }";
    for command in ["trace", "tree", "trace --depth 1", "stats", "run"] {
        let command = format!("{command} program.c --call f(3) --max-steps 2000000");
        assert_explains(&with_program(program, &command).fails(1), "is given `n = 3`");
    }
    // With no limit to meet in time, only an early look can end these.
    let program = program.replace("2000", "20000");
    for command in ["trace", "tree"] {
        let command = format!("{command} program.c --call f(3) --max-steps 99999999999");
        assert_explains(&with_program(&program, &command).fails(1), "is given `n = 3`");
    }
}

#[test]
fn every_command_gives_the_same_cause() {
    let program = "int f(int n) { return n == 0 ? 0 : f(n - 2); }
        int main() { int n; scanf(\"%d\", &n); f(n); }";
    let folder = Folder::new().file("program.c", program).stdin("7");
    let phrase = "`n` goes 3, 1, -1, which steps over";
    for command in ["run", "trace", "trace -f json", "trace -f csv", "tree", "stats", "check"] {
        let outcome = folder.run(&format!("{command} program.c --max-depth 100"));
        assert_eq!(outcome.status, Some(1));
        assert_explains(&outcome.to_string(), phrase);
    }
    for command in ["trace -f md", "trace -f html", "tree -f dot", "slides -f html"] {
        let shown = folder.run(&format!("{command} program.c --max-depth 100")).stdout;
        assert_explains(&shown, "3, 1, -1");
        assert!(shown.contains("f(-1)") && !shown.contains("f(-5)"), "{command}");
    }
    assert_explains(&folder.run("run program.c --lang zh").fails(1), "跨过了递归出口");
}

#[test]
fn rows_that_are_asked_for_are_given() {
    let program = "void f(int n) { if (n) f(n); }";
    let command = "trace program.c --call f(3)";
    assert!(with_program(program, &format!("{command} --rows 1..100")).ok().contains("\n100 "));
    assert_eq!(
        with_program(program, &format!("{command} -f json --max-depth 99")).json().len(),
        99
    );
}

#[test]
fn a_mistake_past_the_last_row_is_still_named() {
    let program = "void f(int n) { if (n) f(n - 2); }";
    for command in ["trace", "tree"] {
        let command = format!("{command} program.c --call f(101) --max-rows 10 --max-depth 300");
        let outcome = with_program(program, &command);
        assert!(outcome.stdout.contains("296 more"), "{outcome}");
        assert_explains(&outcome.fails(1), "`n` goes 3, 1, -1");
    }
}

/// Each is correct, and goes 600 calls deep in a way that resembles a runaway.
const DEEP: [&str; 12] = [
    "void f(int n) { if (n < 600) f(n + 1); }",
    "int left = 600; void f(int n) { if (--left) f(n); }",
    "int g; int done() { return ++g > 600; } void f(int n) { if (n < 0 || done()) return; f(n); }",
    "void f(int n) { if (getchar() != EOF) f(n); }",
    "void f(int n) { if (n == 1 || getchar() == EOF) return; f(n + 2); }",
    "void f(int n) { if (rand() % 1000 != 0) f(n); }",
    "void stop() { exit(0); } void f(int n) { if (n == 600) stop(); f(n + 1); }",
    "void f(int n) { if (n == -1) return; f(n == 600 ? -1 : n + 1); }",
    "void g(int n, int *p) { if (n < 0 || ++*p > 600) return; g(n, p); } void f(int n) { g(1, &n); }",
    "void g(int m, int n) { if (m) n ? g(m, n - 1) : g(m - 1, 0); } void f(int n) { g(1, 600); }",
    "char s[601]; void g(char *p, int k) { if (k) *p ? g(p + 1, k) : g(p, 0); }
        void f(int n) { for (; n < 600; n++) s[n] = 'a' + n % 26; g(s, 1); }",
    "struct N { struct N *next; }; void g(struct N *p, int k) { if (k >= 0 && p) g(p->next, k + 1); }
        void f(int n) { struct N *p = 0; for (; n < 600; n++) {
            struct N *q = malloc(sizeof *q); q->next = p; p = q; } g(p, 0); }",
];

#[test]
fn a_correct_deep_recursion_is_neither_stopped_nor_blamed() {
    for program in DEEP {
        let folder = Folder::new().file("program.c", program).stdin("a".repeat(600));
        for command in ["trace --no-data", "tree"] {
            let outcome = folder.run(&format!("{command} program.c --call f(0)"));
            assert_eq!(outcome.status, Some(0), "{program}: {}", outcome.stderr);
        }
        let error = folder.run("run program.c --call f(0) --max-depth 200").fails(1);
        assert!(is_general(&error), "{program}: {error}");
    }
}

#[test]
fn a_generated_program_is_neither_stopped_nor_blamed() {
    let mut stopped = 0;
    for seed in 0..24 {
        let generated = generate::program(seed);
        // It runs on top of calls that repeat their arguments, so that a lookout sees it.
        let source = generated.source.replace("int main(", "int real_main(")
            + "int left = 58; void dive(void) { if (left--) dive(); else real_main(); }
            int main(void) { dive(); }";
        let folder = Folder::new().file("program.c", source).stdin(generated.input);
        let outcome = folder.run("tree program.c");
        assert_eq!(outcome.status, Some(0), "seed {seed}: {}", outcome.stderr);
        for depth in [30, 61, 62, 64] {
            let outcome = folder.run(&format!("run program.c --max-depth {depth}"));
            stopped += usize::from(outcome.status != Some(0));
            assert!(
                outcome.status == Some(0) || is_general(&outcome.stderr),
                "seed {seed}: {outcome}"
            );
        }
    }
    assert!(stopped >= 48, "{stopped}");
}

#[test]
fn another_fault_is_blamed_on_the_recursion_only_with_evidence() {
    let error = |body| traced(&format!("int a[4]; int f(int i) {{ {body} }}"), "f(0)").fails(1);
    assert_explains(&error("return a[i] + f(i + 1);"), "ran on to here: every path through `f`");
    assert_explains(&error("return i == 3 ? 0 : a[i] + f(i + 2);"), "0, 2, 4, which steps over");
    for body in [
        "if (i > 9) return 0; return a[i] + f(i + 1);",
        "if (i < 0) return 0; if (a[i] == 7) return i; return f(i + 1);",
        "if (i < 0) return 0; if (i == 4) return a[i]; return f(i + 1);",
    ] {
        assert_explains(&error(body), "hint: Indexes start at 0");
    }
}

#[test]
fn the_trace_of_a_buggy_homework_points_at_the_bug() {
    let expected = [
        ("flood_fill.c", "`fill(r = 0, c = 1)` is called again, 2 frames above"),
        ("gcd_swapped.c", "division by zero: `6 % 0`"),
        ("lost_result.c", "comes from `find`, which ended without one on line 6"),
        ("palindrome.c", "steps over the base case `left == right`"),
        ("permute.c", "used 1 1 1"),
        ("power.cpp", "`power(x = 3.0, n = 2)` calls itself"),
        ("quick_sort.c", "low = 0, high = 1)` calls itself"),
        ("ring_length.c", "`p` comes back to the same value every 2 calls"),
        ("static_sum.c", "sum = 8"),
        ("tree_height.c", "`t->left` follows a null pointer"),
    ];
    assert_eq!(paths_in("tests/cases/homework").len(), expected.len());
    for (name, phrase) in expected {
        let outcome = with_case(&format!("homework/{name}"), "trace program.c --max-depth 300");
        assert_explains(&outcome.to_string(), phrase);
    }
}

#[test]
fn a_loop_around_the_call_that_never_ends_is_suggested() {
    let program = "void f(int n) { while (n > 0) f(n - 1); }\nint main() { f(3); }";
    let trace = |program| with_program(program, "trace program.c --max-rows 5 --max-steps 9000");
    assert!(trace(program.to_owned()).fails(1).contains("was still running"));
    assert!(!trace(program.replace("while", "if")).fails(1).contains("was still running"));
}
