//! The call tree: what a node says, which calls repeat, and the bodies of `--expand`.

use insta::assert_snapshot;

use crate::generate;
use crate::support::{Folder, framestep, read, with_case, with_program};

/// What follows `mark` on each line that has it.
fn after<'a>(mark: &str, text: &'a str) -> Vec<&'a str> {
    text.lines().filter_map(|line| Some(line.split_once(mark)?.1)).collect()
}

#[test]
fn each_format() {
    for format in ["text", "dot", "mermaid", "svg"] {
        assert_snapshot!(format, framestep(&format!("tree fibonacci 3 -f {format}")).ok());
    }
}

#[test]
fn a_programs_text_stays_text() {
    let trees = ["text", "dot", "mermaid", "svg"]
        .map(|format| with_case("markup_in_text.c", &format!("tree program.c -f {format}")).ok());
    assert_snapshot!(trees.join("\n"));
}

#[test]
fn control_characters_and_stray_bytes_are_made_visible() {
    let program = r#"void f(char *s) { puts(s); } int main() { f("\033[2J\377\1"); }"#;
    for format in ["text", "dot", "mermaid", "svg"] {
        let tree = with_program(program, &format!("tree program.c --expand -f {format}")).ok();
        assert!(tree.contains("u{1b}") && !tree.contains(['\x1b', '\x01']), "{tree}");
    }
}

#[test]
fn hanois_moves_are_an_in_order_walk() {
    let (tree, moves) = (framestep("tree hanoi 5").ok(), framestep("run hanoi 5").ok());
    assert_eq!(after("prints ", &tree), moves.lines().collect::<Vec<_>>());
    assert_snapshot!(framestep("tree hanoi 3 --lang zh").ok());
}

#[test]
fn a_node_shows_the_call_as_it_was_made() {
    let tree = with_case("argument_changes.c", "tree program.c").ok();
    assert!(tree.starts_with("#1 flip {1,2,3,4} "), "{tree}");
}

#[test]
fn depth_folds_a_tree_of_any_size() {
    assert_snapshot!(framestep("tree hanoi 64 --depth 2").ok());
    let tree = framestep("tree hanoi 128 --depth 2 --expand").ok();
    assert!(tree.contains("#5 hanoi(127,B,A,C) { hanoi(126,B,C,A); move(127,B,C);"), "{tree}");
}

#[test]
fn main_is_the_root_unless_it_makes_just_one_call() {
    let program = r#"int one() { return 1; }
        int main() { puts("sum"); printf("%d", one() + one()); }"#;
    let trees = ["", "--hide one", "--call one()"]
        .map(|flags| with_program(program, &format!("tree program.c {flags}")).ok());
    assert_snapshot!(trees.join("\n"));
}

#[test]
fn too_many_calls_are_counted() {
    let error = framestep("tree hanoi 64").fails(1);
    assert!(error.contains("has 18446744073709551615 calls") && error.contains("--max-rows"));
    assert!(framestep("tree hanoi 128").fails(1).contains("has more than"));
    assert!(framestep("tree hanoi 3 --max-rows 6").fails(1).contains("has 7 calls"));
    framestep("tree hanoi 3 --max-rows 7").ok();
    let endless = "void f() {} int main() { for (;;) f(); }";
    let error = with_program(endless, "tree program.c --max-rows 5 --max-steps 9999").fails(1);
    assert!(error.contains("has more than"), "{error}");
}

#[test]
fn a_runaway_of_unknown_cause_has_its_first_calls_and_a_count() {
    let program = "int total(int n) { return n ? n + total(n - 1) : 0; }";
    for depth in [2, 50, 20_000] {
        let outcome = with_program(
            program,
            &format!("tree program.c --call total(30000) --max-depth {depth}"),
        );
        assert_eq!(after("total(", &outcome.stdout).len(), depth.min(4), "{outcome}");
        assert_eq!(outcome.stdout.contains(&format!("⋮ {} more", depth.max(4) - 4)), depth > 4);
        assert!(outcome.fails(1).contains("base case"));
    }
}

#[test]
fn an_error_follows_the_tree_so_far_and_spares_the_file() {
    let folder = Folder::new()
        .file("program.c", read("tests/cases/forgot_return.c"))
        .file("tree.svg", "as it was");
    assert_snapshot!(folder.run("tree program.c 2").stdout);
    folder.run("tree program.c 2 -o tree.svg").fails(1);
    assert_eq!(folder.read("tree.svg"), "as it was");
}

#[test]
fn a_deep_tree_has_short_lines() {
    let program = "int f(int n) { return n ? f(n - 1) : 0; }";
    let tree = with_program(program, "tree program.c --call f(9999)").ok();
    assert_eq!(tree.lines().count(), 10_000);
    assert!(tree.lines().all(|line| line.chars().count() < 120));
    with_program(program, "tree program.c --call f(9999) -f svg").ok();
}

#[test]
fn calls_that_only_look_alike_are_not_repeats() {
    let program = r#"
        struct Node { int key; struct Node *left, *right; };
        int turn;
        int sum(int *a, int n) { return n ? sum(a, n - 1) : 0; }
        int size(struct Node *t) { return t ? 1 + size(t->left) + size(t->right) : 0; }
        int count(int n) { return n ? count(n - 1) : ++turn; }
        void show(int n) { if (n) show(n - 1); else printf("%d\n", ++turn); }
        void bump(int n) { if (n) bump(n - 1); else turn++; }
        int helper(int n) { return n; }
        int main() {
            int cut[20] = {0}, other[20] = {0}, whole[2] = {1, 2};
            struct Node a = {1}, b = {1};
            other[19] = 1;
            sum(cut, 1); sum(other, 1); size(&a); size(&b);
            for (int i = 0; i < 2; i++) { count(1); show(1); bump(1); helper(1); sum(whole, 0); }
        }"#;
    let tree = with_program(program, "tree program.c").ok();
    let repeats: Vec<_> = tree.lines().filter(|line| line.contains("repeats")).collect();
    assert!(matches!(repeats[..], [only] if only.contains("sum(whole, 0)")), "{tree}");
}

#[test]
fn what_is_pointed_to_is_named_where_siblings_differ_in_it() {
    let program = "
        void swap(int *from, int *to, int n) { if (n) { to[n] = from[n]; swap(to, from, n - 1); } }
        void keep(int *all, int n) { if (n) { all[0] += n; keep(all, n - 1); } }
        int main() { int a[3] = {0}, b[3] = {0}; swap(a, b, 1); keep(a, 1); }";
    let tree = with_program(program, "tree program.c").ok();
    for call in ["#2 swap(b, a, 0)", "#3 keep(1)", "#4 keep(0)"] {
        assert!(tree.contains(call), "{call}: {tree}");
    }
}

#[test]
fn bodies_read_as_on_a_lecture_slide() {
    let hanoi = framestep("tree hanoi 3 --expand").ok();
    assert!(hanoi.contains("hanoi(2,A,C,B) { hanoi(1,A,B,C); move(2,A,B); hanoi(1,C,A,B); }"));
    let fibonacci = framestep("tree fibonacci 3 --expand").ok();
    assert!(fibonacci.contains("fib(3) { return fib(2) + fib(1); } = 2"));
    let ackermann = framestep("tree ackermann 1 1 --expand").ok();
    assert!(ackermann.contains("{ return ackermann(0,ackermann(1,0)); }"));
}

#[test]
fn bodies_follow_loops_changes_macros_and_hidden_calls() {
    let program = r#"#define SWAP(a, b) do { int t = a; a = b; b = t; } while (0)
        #define MAX(a, b) ((a) > (b) ? (a) : (b))
        #define BUMP(x) x++
        int calls;
        int ok(int n) { return n > 0; }
        int via(int n) { puts("via"); return down(n); }
        int down(int n) { return n < 1 ? -1 : n * via(n - 1); }
        int pick(int n) { return ok(n) ? 1 : 2; }
        void add(int &to, int more) { to = to + more; }
        void f(int n, int m, const char *s) {
            int a[2] = {n, m}, b = n;
            calls++;
            SWAP(n, m);
            SWAP(a[0], a[m]);
            BUMP(n);
            for (int i = 0; i < 2; i++)
                if (ok(i)) printf("%s %d\n", s, i + calls);
            n = 1 - MAX(down(m - 1), n) /* a comment */ + down(m);
            m = 2-n*pick(
                m - 1);
            add(b, m);
            return;
        }
        int main() { f(1, 2, "hi"); }"#;
    assert_snapshot!(with_program(program, "tree program.c --expand --hide via").ok());
}

#[test]
fn a_long_body_is_cut_but_keeps_its_calls() {
    let program = "void last() {}
        void busy() { int n = 0; while (n < 100000) n++; last(); }
        void idle() { for (int i = 0; i < 100000; i++) {} last(); }
        int main() { busy(); idle(); }";
    let tree = with_program(program, "tree program.c --expand").ok();
    assert_eq!(tree.matches("n++;").count(), 23, "{tree}");
    assert!(tree.contains("idle() { int i = 0; … }"), "{tree}");
    assert_eq!(tree.matches("last() { }").count(), 2, "{tree}");
}

#[test]
fn a_tree_has_the_calls_of_the_trace_expanded_or_not() {
    for seed in 0..12 {
        let folder = generate::program(seed).into_folder();
        for depth in [1, 3] {
            let rows = folder.run(&format!("trace program.c -f json --depth {depth}")).json();
            let pushes = rows.iter().filter(|row| row["ends"] == "call").count();
            let calls = pushes + usize::from(rows.len() > 1);
            let trees = ["", "--expand"]
                .map(|flag| folder.run(&format!("tree program.c --depth {depth} {flag}")).stdout);
            assert_eq!(after("back to ", &trees[0]).len(), calls, "seed {seed}");
            for mark in ["back to ", "prints "] {
                assert_eq!(after(mark, &trees[0]), after(mark, &trees[1]), "seed {seed}");
            }
        }
    }
}

#[test]
fn the_manuals_picture_is_current() {
    assert_eq!(framestep("tree hanoi 3 -f svg").ok(), read("docs/images/tree.svg"));
}

#[test]
#[ignore = "needs graphviz"]
fn graphviz_reads_the_labels_as_they_are() {
    let program = read("tests/cases/markup_in_text.c").replace("=1+1", r"&lt; \\N");
    let folder = Folder::new().file("program.c", program);
    folder.run("tree program.c -o tree.dot").ok();
    let outcome = folder.run_program("dot", "-Tsvg tree.dot");
    assert_eq!(outcome.stderr, "");
    for text in [r">&amp;lt; \N<", r"&lt;b&gt;a|b&lt;/b&gt; &amp; $x_1$ #50% \end{tabular}"] {
        assert!(outcome.stdout.contains(text), "{outcome}");
    }
}
