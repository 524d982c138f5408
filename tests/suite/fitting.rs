//! Tables fit the width that is asked for, and lose as little as they can by it.

use insta::assert_snapshot;
use unicode_width::UnicodeWidthStr;

use crate::support::{Folder, framestep, paths_in, with_program};

#[track_caller]
fn assert_fits(table: &str, width: usize, what: &str) {
    assert!(table.contains('─'), "{what} has no table");
    for line in table.lines() {
        assert!(line.width() <= width, "{what} is wider than {width}:\n{line}");
    }
}

/// Traces the start of each bundled program and each piece of coursework, in C or C++.
fn all_fit(width: usize, flags: &str) {
    let mut count = 0;
    for path in ["programs", "tests/coursework"].into_iter().flat_map(paths_in) {
        let folder = match path.extension().and_then(|it| it.to_str()) {
            Some("mc") => Folder::with_copy_of(&path).stdin("5 3"),
            Some("c" | "cpp") => Folder::with_copy_of(&path),
            _ => continue,
        };
        let table = folder.run(&format!("trace program.c --rows ..24 {flags}")).stdout;
        assert_fits(&table, width, &path.display().to_string());
        count += 1;
    }
    assert!(count > 100);
}

#[test]
fn every_table_fits_100_columns_in_a_pipe() {
    all_fit(100, "");
}

#[test]
fn every_table_fits_80_columns() {
    all_fit(80, "--width 80");
}

#[test]
fn every_chinese_worksheet_with_locals_fits_the_least_width() {
    all_fit(40, "--width 40 --lang zh --locals --blank return,data --given 2");
}

#[test]
fn long_names_and_numbers_fit_any_width() {
    let program = "double a_table_with_a_name_that_goes_on_and_on[3][20];\n\
        void a_function_with_a_name_that_goes_on_and_on(int n, char *一个很长很长很长的名字, double b,\n\
        double c, double d, double e, double f, double g, double h) {\n\
        a_table_with_a_name_that_goes_on_and_on[n][n + 9] = b; puts(一个很长很长很长的名字);\n\
        if (n) a_function_with_a_name_that_goes_on_and_on(n - 1, 一个很长很长很长的名字, b, c, d, e, f, g, h); }\n\
        main() { double x = 1.0 / 3; char *s = \"汉字汉字汉字汉字汉字汉字汉字汉字汉字汉字汉字汉字汉字汉字\"; puts(s);\n\
        a_function_with_a_name_that_goes_on_and_on(2, s, x, x, x, x, x, x, x); }";
    for width in [40, 41, 57, 80, 133] {
        for flags in
            ["", "--return-first --blank return", "--columns data,stack", "--columns stack"]
        {
            let trace = format!("trace program.c --width {width} {flags}");
            assert_fits(&with_program(program, &trace).ok(), width, &trace);
        }
        let trace = format!("trace hanoi 120 --rows {} --width {width}", u128::MAX / 1000);
        assert_fits(&framestep(&trace).ok(), width, &trace);
    }
}

#[test]
fn layouts() {
    for (name, arguments) in [
        ("picture_under_its_row", "merge_sort 8 --rows 7..8 --width 80"),
        ("functions_list_their_own_variables", "hanoi_stack 2 --rows 3..4"),
        ("chinese_headings_wrap", "hanoi 3 --rows 3..4 --width 80 --lang zh"),
    ] {
        assert_snapshot!(name, framestep(&format!("trace {arguments}")).ok());
    }
}

#[test]
fn an_array_is_folded_and_a_grid_is_cut_around_the_running_call() {
    let program = "int a[14], g[2][14];\n\
        void f(int r, int c) { a[c] = g[r][c] = 100; }\n\
        main() { for (int i = 0; i < 14; i++) a[i] = 500 + i; f(1, 8); }";
    assert_snapshot!(
        with_program(program, "trace program.c --rows 1 --columns data --width 40").ok()
    );
}

#[test]
fn a_loop_is_written_once_only_for_readers() {
    let program = "void f(int n) {\nwhile (n)\nn--;\n}\nmain() { f(100); }";
    let trace = |flags| with_program(program, &format!("trace program.c {flags}"));
    for format in ["text", "md", "typst", "html"] {
        assert!(trace(format!("-f {format}")).ok().contains("1,(2,3)×100,2,4"), "{format}");
    }
    assert!(trace("-f csv".into()).ok().contains(&format!(",1 {}2 4,", "2 3 ".repeat(100))));
    assert_eq!(trace("-f json".into()).json()[0]["lines"].as_array().unwrap().len(), 203);
}

#[test]
fn a_width_that_cannot_be_followed_is_refused() {
    assert!(framestep("trace hanoi 1 --width 39").fails(2).contains("40"));
    let error = framestep("trace hanoi 1 --width 80 -f csv").fails(2);
    assert!(error.contains("--width does not apply to the format csv"), "{error}");
}

#[test]
fn the_remark_on_a_parameter_is_not_torn() {
    let program = "
        struct Node { int key; Node *left, *right; };
        void insert(Node *t, int k) {
            if (!t) { t = new Node{k}; return; }
            insert(k < t->key ? t->left : t->right, k);
        }
        int count(Node *t) { return t ? 1 + count(t->left) + count(t->right) : 0; }
        int main() { Node *root = new Node{5}; insert(root, 3); count(root); }";
    for width in (60..=90).step_by(5) {
        let command = format!("trace program.c --width {width}");
        let table = with_program(program, &command).ok();
        assert!(table.contains("3 (changed)"), "{table}");
    }
}
