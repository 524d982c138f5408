//! The line between programs that work, programs that get a warning, and programs that are stopped.

use serde_json::json;

use crate::support::{
    Folder, Outcome, TABLE_FORMATS, bundled_names, framestep, unwrapped, with_case, with_program,
};

const STACK: &str = "typedef struct { int data[2]; int top; } Stack;";
const NODE: &str = "typedef struct Node { int value; struct Node *next; } Node;";
const PERSON: &str = "typedef struct { char name[4]; int age; } Person;";

/// What stands before `main`, the body of `main`, and what is expected of the run.
type Case = (&'static str, &'static str, &'static str);

/// Each prints this, with no warning.
#[rustfmt::skip]
const WORKING: &[Case] = &[
    // Unset, but only copied.
    ("", "int a, b = a, c; c = b = a; long d = c; double e = d; char f = e; puts(\"ok\");", "ok\n"),
    ("int second(int a, int b) { return b; }", "int x; printf(\"%d\", second(x, 2));", "2"),
    ("int set(int a) { int *p = &a; *p = 3; return a; }", "int x; printf(\"%d\", set(x));", "3"),
    ("int same(int a) { return a; }", "int x, y = same(same(x)); same(x); puts(\"ok\");", "ok\n"),
    ("int show(int n) { printf(\"%d\", n); } int down(int n) { return n ? down(n - 1) : show(n); }", "int r = down(2);", "0"),
    ("", "int a[4], b[4], n = 2; a[0] = 1; for (int i = 0; i < 4; i++) b[i] = n ? a[i] : 0; int c[] = {b[0], b[1]}; printf(\"%d\", c[0]);", "1"),
    ("typedef struct { int x; } P; P none(void) {} P pass(void) { return none(); }", "P p = pass(); p.x = 4; printf(\"%d\", p.x);", "4"),
    (PERSON, "Person p, q; strcpy(p.name, \"a\"); for (int i = 0; i < sizeof p; i++) ((char *)&q)[i] = ((char *)&p)[i]; puts(q.name);", "a\n"),
    // Within bounds, or only an address.
    (STACK, "Stack s = {{1, 2}, 2}; int *end = &s.data[s.top]; printf(\"%d %d\", end[-1], s.data[s.top - 1]);", "2 2"),
    (STACK, "Stack s; memset(&s, 0, sizeof s); memset(s.data, 1, sizeof s.data); printf(\"%d\", s.top);", "0"),
    ("struct Text { int size; char data[1]; };", "struct Text *t = malloc(sizeof *t + 8); strcpy(t->data, \"hello\"); t->data[1] = 'a'; memcpy(t->data, \"ca\", 2); puts(t->data);", "callo\n"),
    ("struct Row { int size, data[]; };", "struct Row *r = malloc(sizeof *r + 12); r->data[2] = 5; printf(\"%d\", r->data[2]);", "5"),
    ("", "int a[2][3] = {{1, 2, 3}, {4, 5, 6}}, *p = a[0], *end = &a[1][3]; printf(\"%d %d %d %d\", p[4], *(a[0] + 4), ((int *)a)[4], end[-1]);", "5 5 5 6"),
    ("", "char b[8] = \"ab\"; memmove(b + 1, b, 3); strcpy(b + 4, b); memcpy(b, b, 2); puts(b + 4);", "aab\n"),
    ("", "for (int i = 0; i < 2; i++) switch (i) { default: { const int a[] = {i}; printf(\"%d\", *a); } }", "01"),
    ("", "int m = INT_MIN, d = -2; printf(\"%d %d\", m % d, (m + 1) % -1);", "0 0"),
    // Like a slip, but meant.
    ("#define LOG(x)\n", "char *s = \"ab\", c; if (s) LOG(s); if (!s); else while (*s++); if ((c = s[-2]) && s[-1] == '\\0') putchar(c);", "b"),
    ("", "int n = 2; double d = 1.0 / n + 5 / n; printf(\"%g %d\", d, 1 / n);", "2.5 0"),
    // In an order that C fixes, or that does not matter.
    ("int same(int n) { return n; }", "int i = 1, a[3] = {0}; i = same(i++); i = i + 1; a[i--] = 1; i = (i++, i); printf(\"%d\", i++ && i++ ? i : i--);", "4"),
    ("int calls; int fib(int n) { calls++; return n < 2 ? n : fib(n - 1) + fib(n - 2); }", "int f = fib(5); printf(\"%d %d\", f, calls);", "5 15"),
    ("int total; int add(int n) { total += n; return n; }", "total += add(2); total = add(1); printf(\"%d\", total);", "1"),
    ("int depth; int dive(int n) { depth++; int r = n ? dive(n - 1) : 0; depth--; return r; }", "printf(\"%d\", depth + dive(2));", "0"),
    ("int memo[9]; int f(int n) { if (n < 2) return memo[n] = 1; int a = f(n - 1); return memo[n] = memo[n - 1] + f(n - 2); }", "printf(\"%d\", f(5));", "8"),
    ("int count; int next(void) { return ++count; }", "printf(\"%d\", next() + next());", "3"),
    ("int seed; int roll(void) { return seed += 5; }", "printf(\"%d\", roll() % 6 + roll() % 6);", "9"),
];

/// Each prints this, as under gcc, with one warning that has these words.
#[rustfmt::skip]
const FORGIVEN: &[(Case, &str)] = &[
    (("", "for (int i = 0; i < 2; i++) printf(\"100%\\n\");", "100%\n100%\n"), "starts no conversion"),
    (("", "printf(\"%d%, 5% ! %-08.2y %的\", 1);", "1%, 5% ! %-8.2y %的"), "starts no conversion"),
    (("", "printf(\"100%\");", "100"), "starts no conversion"),
    (("const int MOST = (1 << 31) - 1;", "printf(\"%d\", MOST);", "2147483647"), "`(1 << 31) - 1` overflows `int`, and is taken as 2147483647"),
    (("", "printf(\"%d\", -(1 << 31));", "-2147483648"), "is taken as -2147483648"),
    (("", "for (int n = 62; n < 64; n++) printf(\"%lld \", (1LL << n) - 1);", "4611686018427387903 9223372036854775807 "), "overflows `long long`"),
    (("typedef struct { int value; struct node *next; } Node;", "Node a = {1}, b = {2}; a.next = &b; printf(\"%d\", ((Node *)a.next)->value);", "2"), "`struct node *` is needed here, but `&b` is `struct Node *`"),
    ((NODE, "Node *p = (Node **)malloc(sizeof *p); p->value = 3; printf(\"%d\", p->value);", "3"), "is `struct Node **`"),
    ((NODE, "Node n = {7}; int *first = &n; printf(\"%d\", *first);", "7"), "`int *` is needed here"),
    (("", "int a[2][3] = {{1, 2, 3}, {4, 5, 6}}; for (int j = 2; j < 5; j++) printf(\"%d\", a[0][j]);", "345"), "index 3 is outside the row `a[0]`, which runs from 0 to 2"),
    (("int at(int n, int g[][n], int j) { return g[1][j]; }", "int g[2][2] = {{1, 2}, {3, 4}}; printf(\"%d\", at(2, g, -1));", "2"), "index -1 is outside the row `g[1]`"),
    (("", "char names[2][3]; strcpy(names[0], \"abc\"); puts(names[0]);", "abc\n"), "needs 4 bytes, but the row `names[0]` has 3"),
    (("", "int n = 0; int a[n]; puts(\"ran\");", "ran\n"), "`a` has no elements"),
    (("", "int n = 3; if (n = 0) n = 9; printf(\"%d\", n);", "0"), "write `n == 0`"),
    (("", "int n = 0; if (n > 1); puts(\"ran\");", "ran\n"), "this `;` ends the `if`"),
    (("", "char *s = \"\"; printf(\"%d\", s == '\\0');", "0"), "`s` is a pointer"),
    (("", "double sum = 0; for (int i = 1; i < 4; i++) sum += 1 / i; printf(\"%g\", sum);", "1"), "0 whenever `i` is more than 1"),
];

/// Each has no one right result, and gets one warning that has these words.
#[rustfmt::skip]
const DOUBTFUL: &[Case] = &[
    ("int fact(int n) { return n < 2 ? 1 : n * fact(--n); }", "fact(4);", "`n` is both read and changed"),
    ("int sum(int n, int s) { return n ? sum(n--, s + n) : s; }", "sum(0, 0);", "`n` is both read and changed"),
    ("", "int i = 0; printf(\"%d %d %d\", i++, i++, i++);", "`i` is changed twice"),
    ("", "int i = 0; i = i++;", "`i` is changed twice"),
    ("int i;", "i += i++;", "`i` is changed twice"),
    ("", "int i = 0, a[2]; a[i] = i++;", "`i` is both read and changed"),
    ("", "int a = 1, b = 2; a ^= b ^= a ^= b;", "`a` is changed twice"),
    (STACK, "Stack s = {0}, *p = &s; p->data[p->top] = p->top++;", "`p->top` is both read and changed"),
    ("int count; int visit(int n) { count++; return n ? visit(n - 1) : 0; }", "printf(\"%d %d\", visit(2), count);", "`visit(2)` changes `count` from 0 to 3"),
    ("int f(int n) { static int k; k++; return n ? k + f(n - 1) : 0; }", "f(2);", "`f(n - 1)` changes `k` from 2 to 3"),
    ("int a[3]; void set(int i) { a[i] = 5; } int via(int i) { set(i); return 0; }", "int i = 1; i = a[i] + via(i);", "`via(i)` changes `a[i]` from 0 to 5"),
    ("int bump(int *p) { return ++*p; }", "int x = 1; x = x * bump(&x);", "`bump(&x)` changes `x` from 1 to 2"),
    ("int top, a[3]; int grow(void) { return ++top; }", "a[top] = grow();", "`grow()` changes `top` from 0 to 1"),
    ("int top = 2, a[] = {1, 2}; int pop(void) { int v = a[top - 1]; top--; return v; }", "int d = pop() - pop();", "`pop()` changes `top` from 2 to 1"),
    ("typedef struct { int data[2], top; } S; int pop(S *s) { return s->data[--s->top]; }", "S s = {{1, 2}, 2}; printf(\"%d %d\", pop(&s), pop(&s));", "`pop(&s)` changes `s->top` from 2 to 1"),
    ("", "char b[9] = \"hi\"; sprintf(b, \"%s!\", b);", "`sprintf` reads `b` while it writes over it at `b`"),
    ("", "char b[9] = \"hi\"; strcpy(b, b + 1);", "`strcpy` reads `b + 1`"),
    ("", "char b[9] = \"hi\"; strcat(b, b);", "`strcat` reads `b`"),
    ("", "char b[9] = \"hi\"; strncpy(b + 1, b, 2);", "`strncpy` reads `b`"),
    ("", "int a[3] = {0}; memcpy(a + 1, a, 8);", "`memcpy` reads `a`"),
    ("", "const int k = 1; int *p = (int *)&k; *p = 2;", "changes `k`, which is `const`"),
    ("const char NAME[] = \"ab\";", "strcpy((char *)NAME, \"c\");", "changes `NAME`, which is `const`"),
];

/// Each is stopped with these words.
#[rustfmt::skip]
const STOPPED: &[Case] = &[
    ("", "int a, b = a;\nreturn b + 1;", "`b` is used, but has no value: it comes from `a`, which had none yet on line 2"),
    ("", "int a; char b[2]; b[1] = a; double c = b[1]; if (c) {}", "`c` is used, but has no value: it comes from `a`"),
    ("", "int a, b; if ((b = a)) {}", "`a` is used before it has a value"),
    ("", "int a; bool b = a;", "`a` is used before it has a value"),
    ("", "int a; switch (a) { case 1:; }", "`a` is used before it has a value"),
    ("", "int n; int a[n];", "`n` is used before it has a value"),
    ("", "char c, s[] = \"ab\"; s[1] = c; puts(s);", "`s[1]` is used, but has no value: it comes from `c`"),
    ("int head(int *p) { return *p; }", "int *list; head(list);", "`p` is used, but has no value: it comes from `list`"),
    (NODE, "int v; Node a = {v}, b = a; printf(\"%d\", b.value);", "`b.value` is used, but has no value: it comes from `v`"),
    ("int pick(void) { int r; return r; }", "printf(\"%d\", pick());", "the result of `pick` is used, but has no value: it comes from `r`"),
    ("int none(void) {} int pass(void) { return none(); }", "int x = pass(); x++;", "it comes from `none`, which ended without one on line 1"),
    ("typedef struct { int x; } P; P none(void) {}", "P p = none(); return p.x;", "it comes from `none`, which ended without one"),
    ("", "int status; return status;", "`status` is used before it has a value"),
    (STACK, "Stack s = {{1, 2}, 2}; s.data[s.top] = 99;", "`s.data[2]` is outside the array, which runs from `s.data[0]` to `s.data[1]`"),
    (STACK, "Stack *s = calloc(2, sizeof *s); return *(s->data + 2);", "`s->data[2]` is outside the array"),
    (STACK, "Stack s[2] = {0}; return s[1].data[s[1].top - 1];", "`s[1].data[-1]` is outside the array"),
    (STACK, "Stack s = {0}; sscanf(\"5\", \"%d\", &s.data[2]);", "`s.data[2]` is outside the array"),
    (STACK, "Stack s; memset(s.data, 0, 12);", "needs 12 bytes, but `s.data` has 8"),
    ("struct { struct { int x; } at[2]; int n; } path;", "path.at[2].x = 1;", "`path.at[2]` is outside the array"),
    ("struct S { int top, data[2]; };", "struct S *s = calloc(2, sizeof *s); s->data[2] = 1;", "`s->data[2]` is outside the array"),
    ("struct Text { int size; char data[1]; } text;", "text.data[1] = 0;", "`text.data[1]` is outside the array"),
    (PERSON, "Person p; strcpy(p.name, \"hello\");", "needs 6 bytes, but `p.name` has 4"),
    (PERSON, "Person all[2]; char *name = all[1].name; sprintf(name + 1, \"%d\", 100);", "needs 4 bytes, but `all[1].name` has 3"),
    (PERSON, "Person *p = malloc(sizeof *p); sscanf(\"four\", \"%s\", p->name);", "needs 5 bytes, but `name` has 4"),
    (PERSON, "Person p = {\"four\", 0}; puts(p.name);", "the text in `p.name` has no `\\0`"),
    ("", "int m = INT_MIN, d = -1; return m % d;", "`-2147483648 % -1` overflows"),
    ("", "long m = LONG_MIN; m %= -1;", "`-9223372036854775808 % -1` overflows"),
    ("", "int m = INT_MIN; return m - 1;", "`-2147483648 - 1` does not fit"),
    ("", "return INT_MAX + 1;", "`2147483647 + 1` does not fit"),
    ("", "int n[2] = {1, 2}; double *p = n; return *p;", "a pointer to `double`, but it points to `int` in `n`"),
    (NODE, "Node n = {1}, *head = &n, *p = &head; return p->value;", "a pointer to `struct Node`, but it points to `struct Node *` in `head`"),
    ("", "char *s = \"text\"; puts(&s);", "a pointer to `char`, but it points to `char *` in `s`"),
];

fn text((before, body, _): &Case) -> String {
    format!("{before}\nint main(void) {{ {body} }}\n")
}

fn run(case: &Case) -> Outcome {
    with_program(text(case), "run program.c")
}

#[track_caller]
fn assert_one_report(outcome: &Outcome, severity: &str, phrase: &str) {
    let said = unwrapped(&outcome.stderr);
    assert!(said.matches(severity).count() == 1 && said.contains(phrase), "{phrase}\n{outcome}");
}

#[test]
fn working_programs_run_in_silence() {
    for case in WORKING {
        assert_eq!(run(case).to_string(), format!("{}[status 0]", case.2), "{}", case.1);
    }
    assert_eq!(with_case("unset_only_copied.c", "run program.c").to_string(), "2\n[status 0]");
}

#[test]
fn a_warning_is_given_once_and_the_run_goes_on() {
    for (case, phrase) in FORGIVEN {
        assert_one_report(&run(case), "warning:", phrase);
        assert_eq!(run(case).ok(), case.2);
    }
    for case in DOUBTFUL {
        assert_one_report(&run(case), "warning:", case.2);
        run(case).ok();
    }
}

#[test]
fn the_rest_are_stopped() {
    for case in STOPPED {
        for command in ["run", "trace"] {
            let outcome = with_program(text(case), &format!("{command} program.c"));
            assert_one_report(&outcome, "error:", case.2);
            outcome.fails(1);
        }
    }
}

#[test]
#[ignore = "needs gcc"]
fn the_expected_outputs_are_those_of_gcc() {
    let headers = "-include stdio.h -include stdlib.h -include string.h -include limits.h";
    for case in WORKING.iter().chain(FORGIVEN.iter().map(|(case, _)| case)) {
        let folder = Folder::new().file("program.c", text(case));
        let flags = "-w -fpermissive program.c -o native";
        folder.run_program("gcc", &format!("{headers} {flags}")).ok();
        assert_eq!(folder.run_program(folder.path("native"), "").stdout, case.2, "{}", case.1);
    }
}

#[test]
fn cpp_has_rules_of_its_own() {
    let run = |body| Folder::new().file("a.cpp", text(&("", body, ""))).run("run a.cpp");
    let ordered = run("int i = 0, a[3]; i = i++; a[i] = i++; cout << i << i++;");
    assert_eq!(ordered.stderr, "");
    assert_one_report(&run("int i = 0; cout << i + i++;"), "warning:", "both read and changed");
    assert_one_report(&run("int i; double *p = &i;"), "error:", "`double *` is needed here");
}

#[test]
fn the_bundled_programs_get_no_warning() {
    for name in bundled_names() {
        let input = if ["gcd", "ackermann"].contains(&&*name) { "3 2" } else { "3" };
        let outcome = framestep(&format!("run {name} {input} --max-steps 1000000"));
        assert!(!outcome.stderr.contains("warning:"), "{name}: {outcome}");
    }
}

#[test]
fn an_unset_argument_or_result_is_a_question_mark() {
    assert!(with_case("unset_only_copied.c", "tree program.c").ok().contains("make(?, 1)"));
    let same = ("int same(int a) { return a; }", "int x, y = same(x);", "");
    let rows = with_program(text(&same), "trace program.c -f json").json();
    assert_eq!(
        (&rows[0]["stack"][0]["params"]["a"], &rows[0]["value"]),
        (&json!("?"), &json!("?"))
    );
    assert_one_report(
        &with_program("int f() { int r; return r; }", "trace program.c --call f()"),
        "error:",
        "comes from `r`",
    );
}

#[test]
fn a_remembered_call_is_not_taken_for_one_with_something_unset() {
    let functions =
        "int twice(int n, int v) { return n ? twice(n - 1, v) + twice(n - 1, v) : v + 1; }
        int pass(int n, int v) { return n ? pass(n - 1, v) : v; }";
    for body in [
        "int x; for (int v = 0; v < 3; v++) twice(6, v); twice(6, x);",
        "int x, y = pass(20, x); y = pass(20, x); return y + 0;",
        "int x, y = pass(20, x); return pass(20, x) + 0;",
    ] {
        let outcome = with_program(text(&(functions, body, "")), "stats program.c");
        assert_one_report(&outcome, "error:", "it comes from `x`");
    }
    let deep = "void f(int n, int v) { if (n) { f(n - 1, v); f(n - 1, v); } }";
    let counted = with_program(text(&(deep, "int x; f(59, x);", "")), "stats program.c -f json");
    assert_eq!(counted.json()[0]["calls"], (1_u64 << 60) - 1);
}

/// One warning is found by compiling, and the other only by running.
const TWO_WARNINGS: &str = r#"void f(int n) {
    if (n == 0) { printf("1%\n"); return; }
    f(n - 1);
    f(n - 1);
    n = n++;
}
int main(void) { int n; scanf("%d", &n); f(n); }"#;

#[test]
fn every_command_tells_each_warning_once() {
    for (command, count) in [
        ("run", 2),
        ("trace", 2),
        ("trace -f csv --rows 9..", 2),
        ("tree", 2),
        ("stats", 2),
        ("check", 2),
        ("slides -o deck.tex", 2),
        ("disasm", 1),
    ] {
        let outcome = with_program(TWO_WARNINGS, &format!("{command} program.c 3"));
        assert_eq!(outcome.stderr.matches("warning:").count(), count, "{command}: {outcome}");
    }
}

#[test]
fn a_warning_is_in_its_row_however_that_is_reached() {
    let trace = |flags: &str| with_program(TWO_WARNINGS, &format!("trace program.c {flags}"));
    let rows = trace("3 -f json").json();
    let warned = rows.iter().filter(|row| row.get("warnings").is_some());
    let found: Vec<_> = warned
        .map(|row| json!([row["row"], row["warnings"][0]["code"], row["warnings"][0]["line"]]))
        .collect();
    assert_eq!(found, [json!([4, "lone-percent", 2]), json!([7, "changed-twice", 5])]);
    for (index, row) in rows.iter().enumerate() {
        assert_eq!(&trace(&format!("3 -f json --rows {0}..{0}", index + 1)).json()[0], row);
    }
    assert_eq!(trace("3 -f json --depth 1").json()[1]["warnings"].as_array().unwrap().len(), 2);
    assert_eq!(
        trace("60 --rows 1000000000000..1000000000000").stderr.matches("warning:").count(),
        2
    );

    for format in TABLE_FORMATS {
        assert_eq!(
            trace(&format!("3 -f {format}")).ok().matches("warning:").count(),
            2,
            "{format}"
        );
    }
    assert!(!trace("3 -f csv").ok().contains("warning"));
    for deck in ["deck.tex", "deck.html"] {
        let folder = Folder::new().file("program.c", TWO_WARNINGS);
        folder.run(&format!("slides program.c 2 -o {deck}")).ok();
        assert!(folder.read(deck).contains("is changed twice"), "{deck}");
    }
}

#[test]
fn a_star_among_digits_is_no_width() {
    for conversion in ["%1*d", "%.*1d", "%**d"] {
        let text = format!("int main() {{ printf(\"{conversion}\", 5, 3, 1); }}");
        let outcome = with_program(&text, "run program.c");
        assert_one_report(&outcome, "error", conversion.trim_end_matches('d'));
    }
}

#[test]
fn warnings_stop_at_fifty() {
    let lines = "i = i++;\n".repeat(40) + &"printf(\"%!\");\n".repeat(40);
    let outcome = with_program(format!("main() {{ int i = 0; {lines} }}"), "run program.c");
    assert_eq!(outcome.stderr.matches("warning:").count(), 50);
}
