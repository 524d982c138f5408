//! The library gives glibc's and libstdc++'s answers, to the digit and to the bit, and where it
//! cannot give one it says why.
//!
//! The programs in `tests/answers` are run with the coursework.

use crate::generate::{Generated, containers, numbers, objects, streams};
use crate::support::{Folder, with_program};

#[track_caller]
fn assert_runs_as_compiled(compiler: &str, name: &str, generated: Generated) {
    let folder = Folder::new().file(name, &generated.source).stdin(generated.input);
    folder.run_program(compiler, &format!("-w {name} -o native")).ok();
    let (ours, native) =
        (folder.run(&format!("run {name}")), folder.run_program(folder.path("native"), ""));
    let source: Vec<_> = generated.source.lines().collect();
    for (ours, native) in ours.stdout.lines().zip(native.stdout.lines()) {
        let line = native
            .split_once(':')
            .and_then(|(line, _)| source.get(line.parse::<usize>().ok()? - 1));
        assert_eq!(ours, native, "{}", line.unwrap_or(&name));
    }
    assert_eq!(ours.stderr, native.stderr);
    assert_eq!(ours.ok().len(), native.ok().len());
}

#[test]
#[ignore = "needs gcc"]
fn numbers_are_printed_as_glibc_prints_them() {
    assert_runs_as_compiled("gcc", "printer.c", numbers::printer(0, 100_000));
}

#[test]
#[ignore = "needs gcc"]
fn numbers_are_read_as_glibc_reads_them() {
    assert_runs_as_compiled("gcc", "reader.c", numbers::reader(0, 20_000));
}

#[test]
#[ignore = "needs g++"]
fn streams_behave_as_those_of_libstdcxx() {
    for seed in 0..20 {
        assert_runs_as_compiled("g++", &format!("seed{seed}.cpp"), streams::program(seed));
    }
}

#[test]
#[ignore = "needs g++"]
fn containers_behave_as_those_of_libstdcxx() {
    for seed in 0..6 {
        assert_runs_as_compiled("g++", &format!("seed{seed}.cpp"), containers::program(seed));
    }
}

#[test]
#[ignore = "needs g++"]
fn objects_are_made_and_ended_as_by_gxx() {
    for seed in 0..30 {
        assert_runs_as_compiled("g++", &format!("seed{seed}.cpp"), objects::program(seed));
    }
}

fn main_with(body: &str) -> String {
    format!(
        "#include <iostream>
        int twice(int n) {{ return 2 * n; }}
        void pause() {{ char key; cin >> key; }}
        int main() {{ int n = 1, m = 2; char c = 'c', s[4] = \"s\"; puts(\"done\"); {body} }}"
    )
}

#[test]
fn a_read_whose_value_is_never_used_is_only_a_pause() {
    for body in [
        "cin >> n;",
        "cin >> c >> s; return 0;",
        "cin.get(c); cin.getline(s, 4); exit(0);",
        "scanf(\"%d\", &n); m = twice(m);",
        "scanf(\" %c\", &c); getchar(); gets(s); fgets(s, 4, stdin);",
        "for (int i = 0; i < 3; i++) pause();",
        "cin >> n; n = 5; return n - 5;",
    ] {
        assert_eq!(with_program(main_with(body), "run program.c").ok(), "done\n", "{body}");
        with_program(main_with(body), "trace program.c").ok();
    }
}

#[test]
fn input_that_is_used_but_never_came_is_an_error_at_the_read() {
    let ended = "wants more input";
    for (body, input, phrase) in [
        ("cin >> n; cout << n;", "", ended),
        ("cin >> n >> m; return twice(m);", "3", ended),
        ("scanf(\"%d\", &n); if (n) puts(\"yes\");", "", ended),
        ("scanf(\"%s\", s); puts(s);", "", ended),
        ("cin.getline(s, 4); cout << s;", "", ended),
        ("pause(); cin >> n; cout << n;", "", ended),
        ("for (;;) cin >> c;", "", ended),
        ("cin >> n; cout << n;", "x", "expects a number"),
        ("cin >> n; cout << n;", "3000000000", "3000000000 does not fit in `int`"),
        ("scanf(\"%d\", &n); cout << n;", "-", "where the program expects"),
        ("int k; cin.getline(s, 4); cin >> k; cout << k;", "toolong 3", "an earlier read failed"),
    ] {
        let folder = Folder::new()
            .file("program.c", main_with(body))
            .stdin(format!("{input}\n").trim_start());
        for command in ["run", "trace"] {
            let error = folder.run(&format!("{command} program.c")).fails(1);
            assert!(error.contains(phrase), "{body}: {error}");
        }
    }
}

#[test]
fn a_rare_form_of_cpp_gets_one_error_that_names_it() {
    for (body, form) in [
        ("if constexpr (true) n++;", "`if constexpr`"),
        ("puts(R\"(a)\");", "`R\"(…)\"`"),
        ("string t = \"a\"s;", "`\"…\"s`"),
        ("struct S {} one; one.~S();", "`p->~T()`"),
        ("union { int a; char b; };", "`union { … };`"),
        ("tuple<int> one;", "`tuple<T>`"),
        ("constexpr int k = twice(1); static int a[twice(k)];", "`constexpr f()`"),
        ("stringstream text; ostream &out = text;", "a `stringstream` in the place of"),
    ] {
        let error = with_program(main_with(body), "run program.c").fails(1);
        assert_eq!(error.matches("error:").count(), 1, "{error}");
        assert!(error.contains(form) && error.contains("not supported"), "{error}");
    }
}

#[test]
fn a_warning_of_order_names_the_call_of_the_library_and_not_its_insides() {
    let program = "#include <vector>
        int grow(vector<int> &v) { v.push_back(1); return 1; }
        int main() { vector<int> v; cout << v.size() - grow(v); }";
    let warning = with_program(program, "run program.c").stderr;
    assert!(warning.contains("changes `v.size()` from 0 to 1"), "{warning}");
}

#[test]
fn a_program_for_a_judge_opens_no_files() {
    let files = "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n";
    assert_eq!(with_program(main_with(files), "run program.c").ok(), "done\n");
    let notes = "\n#ifndef ONLINE_JUDGE\nputs(\"at home\");\n#endif\n";
    assert_eq!(with_program(main_with(notes), "run program.c").ok(), "done\nat home\n");
}

/// The input is fed 64 KiB at a time, and a read that meets the seam starts again.
#[test]
fn a_read_that_has_to_wait_leaves_no_mark() {
    let program = main_with("cin >> setw(3) >> s >> n; cout << s << n << cin.rdstate();");
    for spaces in (1 << 16) - 6..1 << 16 {
        let folder = Folder::new().file("program.c", &program).stdin(" ".repeat(spaces) + "ab-12 ");
        assert_eq!(folder.run("run program.c").ok(), "done\nab-120");
    }
}

#[test]
fn a_call_is_skipped_only_if_it_leaves_the_settings_as_they_are() {
    let program = "#include <iostream>
        void count(int n) { if (n) { count(n - 1); cerr << hex << n; count(n - 1); } }
        void show(int n) { cout << n; cerr << n; }
        int main() {
            count(LEVELS); cerr << dec; count(LEVELS); show(255);
            cerr << setw(9); count(LEVELS); cerr << setw(9); count(LEVELS); show(255);
        }";
    let short = program.replace("LEVELS", "4");
    let rows = with_program(&short, "trace program.c -f json").json();
    let shows: Vec<_> = rows.iter().filter(|row| row.to_string().contains("255ff")).collect();
    assert_eq!(shows.len(), 2);
    for row in shows {
        let arguments = format!("trace program.c -f json --rows {}", row["row"]);
        assert_eq!(&with_program(&short, &arguments).json()[0], row);
    }
    let stats = with_program(program.replace("LEVELS", "40"), "stats program.c -f json").json();
    assert_eq!(stats[0]["calls"], 4 * ((1_u64 << 41) - 1) + 2);
}
