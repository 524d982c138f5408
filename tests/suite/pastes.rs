//! Programs as they come out of a web page, a chat or a textbook.

use crate::support::{assert_says, read, with_case, with_program};

const PROGRAM: &str = "#include <stdio.h>
#define LAST \\
    2
/* Three numbers,
   summed. */
int a[] = {
10, 20,
30};

int sum(int n) {
    if (n < 0) return 0;
    return a[n] + sum(n - 1);
}
int main(void) { printf(\"%d\", sum(LAST)); }
";

fn rows(program: &str) -> String {
    with_program(program, "trace program.c -f json").ok()
}

fn numbered(first: usize, margin: impl Fn(usize) -> String) -> String {
    PROGRAM.lines().zip(first..).map(|(line, number)| margin(number) + line + "\n").collect()
}

#[test]
fn line_numbers_in_any_style_change_nothing() {
    let margins: [fn(usize) -> String; 10] = [
        |n| format!("{n} "),
        |n| format!("{n:3}\t"),
        |n| format!("{n:02}  "),
        |n| format!("{n}. "),
        |n| format!("{n}:"),
        |n| format!("{n}) "),
        |n| format!("{n:2} | "),
        |n| format!("{n}、"),
        |n| format!("\u{A0}{n}\u{A0}"),
        |n| format!("{n}"),
    ];
    let clean = rows(PROGRAM);
    for margin in margins {
        assert_eq!(rows(&numbered(1, margin)), clean, "{}", margin(1));
    }
    let traced = with_case("student/numbered_lines.c", "trace program.c --call 'twice(2)'");
    assert_says(&traced.ok(), &["return 4 to line 0"]);
}

#[test]
fn a_margin_before_or_after_the_code_is_dropped() {
    let margin = (1..=14).map(|number| number.to_string() + "\n").collect::<String>();
    assert_eq!(rows(&format!("{PROGRAM}{margin}")), rows(PROGRAM));
    let before = format!("{margin}{PROGRAM}");
    assert_eq!(with_program(before, "run program.c").ok(), "60");
    assert_eq!(with_program("int main() {}\n#define N \\\n1\n", "run program.c").ok(), "");
}

#[test]
fn an_excerpt_keeps_its_own_numbers() {
    let excerpt = numbered(101, |number| format!("{number} "));
    let row = &with_program(&excerpt, "trace program.c -f json").json()[1];
    assert_eq!(row["stack"][1]["return"], "112", "{row}");
    let listing = with_program(&excerpt, "trace program.c -f md --standalone").ok();
    assert_says(&listing, &["111      if (n < 0) return 0;"]);
}

#[test]
fn a_main_may_be_added_below_a_numbered_listing() {
    let program = read("tests/cases/student/numbered_lines.c") + "int main() { return twice(2); }";
    assert_eq!(with_program(program, "run program.c").status, Some(4));
}

#[test]
fn numbers_may_skip_but_one_that_could_be_code_is_never_dropped() {
    let skips = "10 int main() {\n20     return 7;\n30 }";
    assert_eq!(with_program(skips, "run program.c").status, Some(7));
    let added = "1 int f() {\n2 }\nint a[] = {\n30 };\nint main() { return a[0]; }";
    assert_says(&with_program(added, "run program.c").fails(1), &["a line number, or code?"]);
}

#[test]
fn a_paste_on_one_line_runs_where_its_directives_plainly_end() {
    assert_eq!(with_case("student/one_line.c", "run program.c").ok(), "hi\n");
    for start in [
        "#include <stdio.h>#include \"mine.h\" int N = 3;",
        "#include <iostream> using namespace std; /* three */ const int N = 3;",
        "#include <stdio.h> #define N 3",
        "#define M 1 #define N (M + 2) #include <stdio.h>",
        "#include <stdio.h> #ifndef N #define N 3 #endif",
        "#include <stdio.h> #define ll long long typedef ll Big; Big N = 3;",
    ] {
        let program = format!("{start} int main() {{ printf(\"http://%d\", (int)N); }}");
        assert_eq!(with_program(program, "run program.c").ok(), "http://3", "{start}");
    }
}

#[test]
fn a_paste_on_one_line_is_refused_where_they_do_not() {
    for program in [
        "#include <stdio.h> int main() { // nothing return 1; }",
        "#include <stdio.h> #define ll long long int main() { return 0; }",
    ] {
        assert_says(&with_program(program, "run program.c").fails(1), &["lost its line breaks"]);
    }
}

#[test]
fn a_fragment_gets_one_message_with_all_that_it_lacks() {
    let exercise = "/* struct ListNode { int val; struct ListNode *next; }; */
        int sum(struct ListNode *p) { return p ? p->val + sum(p->next) : 0; }";
    let textbook = "Status Walk(BiTree &T, SqStack S) { return OK; }
        void Drain(int n) { Pop(n); }";
    for (program, call, missing) in [
        (&*read("tests/cases/student/missing_types.c"), "", "`Tree` and `top` are not defined"),
        (exercise, "", "`struct ListNode` is not defined"),
        (exercise, "--call 'sum([1])'", "`struct ListNode` is not defined"),
        (textbook, "", "`BiTree`, `SqStack` and `Pop` are not"),
    ] {
        let report = with_program(program, &format!("trace program.c {call}")).fails(1);
        assert_says(&report, &["this is a fragment", missing]);
        assert_eq!(report.matches("error: ").count(), 1, "{report}");
    }
}

#[test]
fn a_slip_or_a_whole_program_is_no_fragment() {
    for program in ["int f(int count) { return cuont; }", "Tree t; int main() { return top; }"] {
        assert!(!with_program(program, "run program.c").fails(1).contains("fragment"), "{program}");
    }
}

#[test]
fn a_suggestion_fits_its_place() {
    for (statement, meant) in [
        ("Tree t;", None),
        ("return tree;", None),
        ("return cnt;", None),
        ("return chars;", None),
        ("pop(1, 2);", None),
        ("tree(1);", None),
        ("Move m;", None),
        ("return ture;", Some("true")),
        ("return null;", Some("NULL")),
        ("int n = end1;", Some("endl")),
        ("Int n;", Some("int")),
        ("retrun n;", Some("return")),
        ("mvoe(1, 2);", Some("move")),
        ("scnaf(\"\");", Some("scanf")),
        ("int top; return tip;", Some("top")),
    ] {
        let report =
            with_program(format!("int main() {{ {statement} }}"), "run program.c").fails(1);
        let suggested = report.split_once("did you mean `").and_then(|it| it.1.split('`').next());
        assert_eq!(suggested, meant, "{report}");
    }
}
