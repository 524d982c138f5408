//! Each limit on a program holds at its value, and refuses what is past it.

use std::fmt::Write;

use crate::support::with_program;

#[track_caller]
fn assert_limit(program: impl Fn(usize) -> String, most: usize, flags: &str, refusal: &str) {
    let run = |size| with_program(program(size), &format!("run program.c {flags}"));
    run(most).ok();
    let error = run(most + 1).fails(1);
    assert!(error.contains(refusal), "{error}");
    assert_eq!(error.matches("error: ").count(), 1, "{error}");
}

fn main_with(statements: &str) -> String {
    format!("int f(int n) {{ return n; }} int a[1], n; int main(void) {{ {statements} }}")
}

#[test]
fn source_size() {
    let program = |bytes| "main(){}".to_owned() + &" ".repeat(bytes - 8);
    assert_limit(program, 1 << 20, "", "larger than 1 MiB");
}

#[test]
fn nesting() {
    for (open, middle, close, end) in [
        ("(", "n", ")", ";"),
        ("f(", "n", ")", ";"),
        ("a[", "n", "]", ";"),
        ("!", "n", "", ";"),
        ("n = ", "n", "", ";"),
        ("n ? 1 : ", "n", "", ";"),
        ("{", "n++;", "}", ""),
        ("if (n) ", "n++;", "", ""),
        ("if (n) {", "n++;", "}", ""),
        ("while (n) {", "n++;", "}", ""),
    ] {
        let program =
            |depth| main_with(&[&open.repeat(depth), middle, &close.repeat(depth), end].concat());
        assert_limit(program, 256, "", "more than 256 deep");
        with_program(program(50_000), "run program.c").fails(1);
    }
}

#[test]
fn nesting_of_macros() {
    let program = |depth| {
        let mut text = "#define M1 0\n".to_owned();
        for level in 1..depth {
            writeln!(text, "#define M{} M{level}", level + 1).unwrap();
        }
        text + &main_with(&format!("return M{depth};"))
    };
    assert_limit(program, 256, "", "more than 256 deep");
}

#[test]
fn chains() {
    for (first, link) in [
        ("n", " + n"),
        ("n", " && n"),
        ("n", ", n"),
        ("cout", " << n"),
        ("if (n)", "; else if (n)"),
    ] {
        let program = |links| main_with(&format!("{first}{};", link.repeat(links)));
        assert_limit(program, 4096, "", "more than 4096 links");
    }
}

#[test]
fn depth() {
    let program =
        |frames| format!("void f(int n) {{ if (n > 1) f(n - 1); }} main() {{ f({frames}); }}");
    assert_limit(program, 100_000, "", "--max-depth");
    assert_limit(program, 7, "--max-depth 7", "--max-depth");
}

#[test]
fn memory() {
    // The last mebibyte is left for the frames.
    let heap = |mebibytes| format!("main() {{ malloc({mebibytes} << 20); malloc(1000); }}");
    assert_limit(heap, 255, "", "--max-memory");
    let global = |kibibytes| format!("char a[{kibibytes} << 10], b[100]; main() {{}}");
    assert_limit(global, 63, "--max-memory 64K", "--max-memory");
}

#[test]
fn steps() {
    // The second spends its time inside the library.
    for body in ["", "memset(a, 1, sizeof a);"] {
        let program =
            |test| format!("char a[1000]; main() {{ for (int i = 0; {test}; i++) {{ {body} }} }}");
        for command in ["run", "trace", "stats"] {
            let arguments = format!("{command} program.c --max-steps 100000");
            with_program(program("i < 10"), &arguments).ok();
            assert!(with_program(program("1"), &arguments).fails(1).contains("--max-steps"));
        }
    }
}
