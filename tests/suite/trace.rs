//! The rules of the trace, on programs small enough to work out by hand.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{Folder, framestep, read, with_program};

/// Each row as `level lines >return address`, such as `2 1,2,4,5 >6`.
fn outline(program: &str, arguments: &str) -> Vec<String> {
    let outcome = with_program(program, &format!("trace program.c -f json {arguments}"));
    assert_eq!(outcome.status, Some(0), "{outcome}");
    let row = |row: &Value| {
        let lines: Vec<_> = row["lines"].as_array().unwrap().iter().map(Value::to_string).collect();
        let top = row["stack"].as_array().unwrap().last();
        let address = top.map(|top| format!(" >{}", top["return"].as_str().unwrap()));
        format!("{} {}{}", row["level"], lines.join(","), address.unwrap_or_default())
    };
    outcome.json().iter().map(row).collect()
}

fn hanoi() -> String {
    read("programs/hanoi.mc")
}

#[test]
fn json_is_that_of_the_reference_traces() {
    for (program, n) in [("hanoi", 1), ("hanoi", 2), ("hanoi", 3), ("hanoi", 4), ("fib", 3)] {
        let source = read(&format!("tests/reference/{program}.mc"));
        let traced = with_program(source, &format!("trace program.c {n} -f json")).ok();
        assert_eq!(traced, read(&format!("tests/reference/{program}-{n}.jsonl")), "{program} {n}");
    }
    assert_eq!(hanoi(), read("tests/reference/hanoi.mc"));
}

#[test]
fn the_text_table_of_hanoi() {
    for disks in 1..=6 {
        let table = framestep(&format!("trace hanoi {disks}")).ok();
        assert!(table.lines().all(|line| line.chars().count() <= 100));
        assert_snapshot!(format!("hanoi_{disks}"), table);
    }
}

#[test]
fn the_disassembly() {
    assert_snapshot!("disasm_hanoi", framestep("disasm hanoi").ok());
    assert_snapshot!("disasm_fibonacci", framestep("disasm fibonacci").ok());
}

#[test]
fn csv_has_a_record_for_each_row() {
    assert_snapshot!(framestep("trace hanoi 2 -f csv").ok());
}

#[test]
fn csv_holds_the_programs_text_and_no_formula() {
    let folder = Folder::new().file("program.c", read("tests/cases/markup_in_text.c"));
    folder.run("trace program.c -o table.csv").ok();
    let text = folder.read("table.csv");
    let mut reader = csv::Reader::from_reader(text.strip_prefix('\u{FEFF}').unwrap().as_bytes());
    let output = reader.headers().unwrap().iter().position(|name| name == "output").unwrap();
    let records: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(&records[0][output], "'=1+1\n");
    assert_eq!(&records[1][output], "</script><b>a|b</b> & $x_1$ #50% \\end{tabular} `q` \"汉\"\n");

    let negative = "int f(int n) { return n; } int main() { f(-1); }";
    let row = with_program(negative, "trace program.c -f csv --columns stack,notes --rows 1").ok();
    assert_eq!(row.lines().last(), Some("'-1 1,,return,-1,,"));
}

#[test]
fn relabelling_changes_only_the_numbers() {
    let relabelled =
        (0..10).fold(hanoi(), |text, n| text.replace(&format!("\n({n})"), &format!("\n({n}00)")));
    let rows = ["1 100,200,400,500 >0", "2 100,200,300,900 >600", "1 600,700 >0"];
    assert_eq!(outline(&relabelled, "2")[..3], rows);
}

#[test]
fn without_labels_lines_are_the_editors() {
    let unlabelled = (0..10).fold(hanoi(), |text, n| text.replace(&format!("\n({n})"), "\n"));
    let rows = [
        "1 10,11,13,14 >7",
        "2 10,11,12,18 >15",
        "1 15,16 >7",
        "2 10,11,12,18 >17",
        "1 17,18 >7",
        "0 7",
    ];
    assert_eq!(outline(&unlabelled, "2"), rows);
}

#[test]
fn an_unlabelled_line_is_left_out_but_can_be_returned_to() {
    let rows = outline(&hanoi().replace("\n(6)", "\n   "), "2");
    assert_eq!(rows[1..3], ["2 1,2,3,9 >L15", "1 7 >0"]);
}

#[test]
fn on_one_line_resume_points_get_letters() {
    let program = "void hanoi(int n, char x, char y, char z) { if (n == 1) move(1, x, z); \
        else { hanoi(n - 1, x, z, y); move(n, x, z); hanoi(n - 1, y, x, z); } }\n\
        int main() { hanoi(2, 'A', 'B', 'C'); }";
    assert_eq!(outline(program, ""), ["1 1 >2", "2 1 >1a", "1 1 >2", "2 1 >1b", "1 1 >2", "0 2"]);
}

#[test]
fn renaming_changes_only_the_names() {
    let renamed = hanoi().replace("hanoi", "塔").replace("int n,", "int k,").replace("(n", "(k");
    let expected =
        read("tests/reference/hanoi-3.jsonl").replace("hanoi", "塔").replace("\"n\":", "\"k\":");
    assert_eq!(with_program(renamed, "trace program.c 3 -f json").ok(), expected);
}

#[test]
fn two_branches_that_resume_at_one_point_get_no_letters() {
    let program =
        "void f(int n) {\nif (n == 2)\nf(1);\nelse if (n == 1)\nf(0);\n}\nint main() {\nf(2);\n}";
    let rows = ["1 1,2,3 >9", "2 1,2,4,5 >6", "3 1,2,4,6 >6", "2 6 >6", "1 6 >9", "0 9"];
    assert_eq!(outline(program, ""), rows);
}

#[test]
fn loops_pass_their_condition_step_and_braces() {
    let program = "void f() {\nint i;\nfor (i = 0;\ni < 3;\ni++)\n{\nif (i == 0)\ncontinue;\nif (i == 2)\nbreak;\n}\n\
        do\ni--;\nwhile (i);\nint done = 1;\nreturn;\n}\nint main() { f(); }";
    assert_eq!(
        outline(program, "")[0],
        "1 1,3,4,6,7,8,5,4,6,7,9,11,5,4,6,7,9,10,12,13,14,13,14,15,16 >18"
    );
}

#[test]
fn a_call_in_an_expression_returns_to_its_own_line() {
    let program = "int one() { return 1; }\nint main() {\nint sum = 1 +\none() +\n2;\nreturn 0;\n}";
    assert_eq!(outline(program, ""), ["1 1 >4", "0 4,6"]);
}

#[test]
fn a_run_with_no_push_is_one_row() {
    let rows = with_program("int main() {\nputs(\"hi\");\n}", "trace program.c -f json").json();
    assert_eq!(
        rows,
        [
            json!({"row": 1, "level": 0, "lines": [1, 2, 3], "stack": [], "output": "hi\n", "ends": "exit"})
        ]
    );
}

#[test]
fn what_is_printed_before_the_first_push_is_the_caption() {
    let program = "void f() {}\nint main() { puts(\"title\"); f(); }";
    let rows = with_program(program, "trace program.c -f json").json();
    assert_eq!((&rows[0]["before"], &rows[0]["output"]), (&json!("title\n"), &json!("")));
    assert!(with_program(program, "trace program.c").ok().starts_with("title\n\n"));
}

#[test]
fn a_lone_function_is_traced_from_its_call() {
    let program = "int sum(int a[], int n) {\nreturn n ? a[0] + sum(a + 1, n - 1) : 0;\n}";
    let call = "--call 'sum({4, 5}, 2)'";
    assert_eq!(
        outline(program, call),
        ["1 1,2 >0", "2 1,2 >2", "3 1,2 >2", "2 2 >2", "1 2 >0", "0 0"]
    );
    let rows = with_program(program, &format!("trace program.c -f json {call}")).json();
    assert_eq!(
        (&rows[1]["stack"][1]["params"], &rows[4]["value"]),
        (&json!({"a": [5], "n": 1}), &json!(9))
    );
}

#[test]
fn hiding_the_programs_own_move_gives_the_textbooks_table() {
    let program =
        hanoi() + "void move(int n, char a, char b) { printf(\"%d: %c-->%c\\n\", n, a, b); }\n";
    assert!(with_program(&program, "trace program.c 3").stderr.contains("--hide move"));
    for choice in ["--hide move", "--only hanoi"] {
        let hidden = with_program(&program, &format!("trace program.c 3 -f json {choice}"));
        assert_eq!(hidden.stderr, "");
        assert_eq!(hidden.ok(), read("tests/reference/hanoi-3.jsonl"));
    }
}

#[test]
fn depth_one_is_the_three_steps_of_hanoi() {
    let rows = framestep("trace hanoi 3 --depth 1 -f json").json();
    let printed: Vec<_> = rows.iter().map(|row| row["output"].as_str().unwrap()).collect();
    let (to_b, to_c) = ("1: A-->C\n2: A-->B\n1: C-->B\n", "1: B-->A\n2: B-->C\n1: A-->C\n");
    assert_eq!(printed, ["", to_b, "3: A-->C\n", to_c, "", ""]);
    assert_eq!(rows[1]["lines"], json!([]));
    assert_eq!(rows[1]["pegs"], json!({"A": [3], "B": [2, 1], "C": []}));
}

#[test]
fn locals_are_shown_while_they_are_in_scope() {
    let program = "void g() {}\nvoid f(int n) { int a; g(); { char c = 'x'; a = 2; g(); } }\nint main() { f(1); }";
    let rows = with_program(program, "trace program.c --locals -f json").json();
    let locals = [0, 2, 4].map(|row| rows[row]["stack"][0]["locals"].clone());
    assert_eq!(locals, [json!({"a": "?"}), json!({"a": 2, "c": "x"}), json!({"a": 2})]);
}

#[test]
fn frames_show_contents_and_never_an_address() {
    let program = r#"
        typedef struct Node { int data; struct Node *next; } Node;
        typedef struct Tree { int key; struct Tree *left, *right; } Tree;
        typedef struct { int x, y; } Point;
        void f(int *one, int *rest, int grid[][2], char *text, Point point, Node *list,
               Node **link, Tree *tree, int *big, int *freed, double real, int &alias) {}
        int main() {
            int n = 7, a[] = {1, 2, 3}, grid[2][2] = {1, 2, 3, 4}, big[100] = {0};
            int *freed = malloc(4);
            Node *last = new Node{2, NULL}, first = {1, last};
            Tree leaf = {1}, root = {2, &leaf, NULL};
            free(freed);
            f(&n, a + 1, grid, "汉\n", (Point){3, 4}, &first, &last->next, &root, big, freed, 0.5, n);
        }"#;
    let stack = with_program(program, "trace program.c -f csv --columns stack --rows 1").ok();
    let shown = "→7 {2, 3} {{1, 2}, {3, 4}} \"\"汉\\n\"\" {3, 4} →1→2→NULL →NULL →{2, →{1, NULL, NULL}, NULL} \
        {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, …} →× 0.5 7 14";
    assert_eq!(stack, format!("stack\n\"{shown}\"\n"));
}

#[test]
fn a_frame_below_the_top_shows_what_a_callee_changed() {
    let program = "void set(int *p) { *p = 9; }\nvoid f(int n) { set(&n); }\nint main() { f(1); }";
    let rows = with_program(program, "trace program.c -f json").json();
    assert_eq!(
        [0, 1].map(|row| rows[row]["stack"][0]["params"]["n"].clone()),
        [json!(1), json!(9)]
    );
}

#[test]
fn an_error_ends_the_last_row() {
    let outcome = framestep("trace factorial 30 -f json");
    assert_eq!(
        (outcome.status, &outcome.json().last().unwrap()["ends"]),
        (Some(1), &json!("error"))
    );
}

#[test]
fn a_call_cast_to_void_is_a_whole_statement() {
    assert_eq!(
        outline("int f() { return 1; }\nint main() {\n(void)f();\n}", ""),
        ["1 1 >4", "0 4"]
    );
}

#[test]
fn a_call_may_have_bare_letters_and_strings_to_change() {
    assert_eq!(framestep("run hanoi --call hanoi(1,X,Y,Z)").ok(), "1: X-->Z\n");
    let program = "void capitalise(char s[]) { s[0] -= 32; puts(s); }";
    assert_eq!(with_program(program, "run program.c --call 'capitalise(\"abc\")'").ok(), "Abc\n");
}
