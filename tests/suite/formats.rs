//! What JSON, CSV and Mermaid mean to the programs that read them, and what reaches a terminal.

use serde_json::json;

use crate::support::{FRAMESTEP, Folder, framestep, printed, read, with_case, with_program};

#[test]
fn json_has_no_key_twice_and_makes_no_letter_of_a_byte() {
    let rows = with_case("shadowed_local.c", "trace program.c --locals -f json").json();
    assert_eq!(rows[1]["stack"][0]["locals"], json!({"i#1": 1, "i": 2}));
    assert_eq!(rows[1]["stack"][1]["params"], json!({"c": r"\xc8"}));
}

#[test]
fn a_count_that_javascript_would_round_is_also_text() {
    let rows = framestep("trace hanoi 64 -f json --rows 9007199254740991..9007199254740992").json();
    assert_eq!(
        [&rows[0]["row_text"], &rows[1]["row_text"]],
        [&json!(null), &json!("9007199254740992")]
    );
    assert_eq!(rows[1]["row"], 1_u64 << 53);

    let moves = u64::MAX.to_string();
    let stats = &framestep("stats hanoi 64 -f json").json()[0];
    assert_eq!([&stats["calls_text"], &stats["functions"][0]["calls_text"]], [&*moves; 2]);
    assert_eq!(stats["rows_text"], "36893488147419103230");
    let verdict = &framestep("check hanoi 64 -f json").json()[0];
    assert_eq!([&verdict["moves_text"], &verdict["fewest_moves_text"]], [&*moves; 2]);
    let folded = &framestep("trace hanoi 64 -f json --depth 0").json()[0];
    assert_eq!(folded["output_lines_omitted_text"], (u64::MAX - 1024).to_string());
}

fn is_harmless(text: &str) -> bool {
    !text.chars().any(|it| it == '\u{202E}' || it.is_control() && it != '\n')
}

#[test]
fn json_escapes_every_control_character_and_loses_none() {
    let outcome = with_case("escapes.c", "trace program.c -f json");
    assert!(is_harmless(&outcome.stdout), "{outcome}");
    assert_eq!(printed(&outcome.json()), with_case("escapes.c", "run program.c").ok());
}

/// What `framestep` writes to a terminal, which must be UTF-8.
fn on_a_terminal(case: &str, arguments: &str) -> String {
    let folder = Folder::new().file("program.c", read(&format!("tests/cases/{case}")));
    let command = format!("'{FRAMESTEP}' {arguments}");
    let output = folder.command("script").args(["-qec", &command, "log"]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().replace("\r\n", "\n")
}

#[test]
#[ignore = "needs script, of util-linux"]
fn a_terminal_gets_valid_text_and_no_control_character_from_a_trace() {
    for format in ["csv", "json"] {
        let shown = on_a_terminal("escapes.c", &format!("trace program.c -f {format}"));
        assert!(is_harmless(&shown) && shown.contains("[31m"), "{shown:?}");
    }
    assert!(on_a_terminal("escapes.c", "run program.c").contains("\x1B[31m"));
    let shown = on_a_terminal("reversed_chinese.c", "run program.c");
    assert_eq!(shown, with_case("reversed_chinese.c", "run program.c").ok());
}

#[test]
fn a_pipe_gets_the_bytes_as_they_are() {
    let folder = Folder::new().file("program.c", read("tests/cases/reversed_chinese.c"));
    let output = folder.command(FRAMESTEP).args(["run", "program.c"]).output().unwrap();
    assert_eq!(output.stdout, "汉诺塔".bytes().rev().collect::<Vec<_>>());
    assert!(with_case("escapes.c", "trace program.c -f csv").ok().contains("\x1B[31m"));
}

#[test]
fn a_saved_csv_has_a_byte_order_mark_wherever_its_other_characters_come_from() {
    let echo = "void f(char *s) { puts(s); } int main() { char s[9]; gets(s); f(s); }";
    for (arguments, stdin, is_marked) in
        [("list_reversal 3", "", true), ("echo.c", "汉\n", true), ("echo.c", "a\n", false)]
    {
        let folder = Folder::new().file("echo.c", echo).stdin(stdin);
        folder.run(&format!("trace {arguments} -o rows.csv")).ok();
        let piped = folder.run(&format!("trace {arguments} -f csv")).ok();
        assert_eq!(
            folder.read("rows.csv"),
            if is_marked { "\u{FEFF}" } else { "" }.to_owned() + &piped
        );
    }
}

const MISREAD: [&str; 13] = [
    "2,100",
    "1,100,200",
    "6,7",
    "1,234.5",
    "1/2",
    "3-4",
    "2024-1-2",
    "12:30",
    "50%",
    "$5",
    "(3)",
    "0110",
    "007 ",
];
const READ_WELL: [&str; 7] = ["0", "-12", "0.5", "100", "1,2,3", "1 2", "3,A"];

/// It prints each of the texts in a row of its own.
fn printing(texts: &[&str]) -> String {
    let calls: Vec<_> = texts.iter().map(|text| format!("f({text:?});")).collect();
    format!("void f(char *s) {{ printf(\"%s\", s); }} int main() {{ {} }}", calls.concat())
}

fn first_cells(csv: &str) -> Vec<String> {
    let records = csv::Reader::from_reader(csv.as_bytes()).into_records();
    records.map(|record| record.unwrap()[0].to_owned()).filter(|cell| !cell.is_empty()).collect()
}

#[test]
fn a_cell_that_only_looks_like_a_number_is_marked_as_text() {
    let cells = |texts| {
        first_cells(&with_program(printing(texts), "trace program.c -f csv --columns notes").ok())
    };
    assert_eq!(cells(&MISREAD), MISREAD.map(|text| format!("'{text}")));
    assert_eq!(cells(&READ_WELL), READ_WELL);
    let arguments = "trace program.c -f csv --return-first --columns stack";
    let stack = with_program("void f(int n) {}\nint main() { f(100); }", arguments).ok();
    assert_eq!(first_cells(&stack), ["'2,100"]);
}

#[test]
#[ignore = "needs LibreOffice Calc"]
fn calc_keeps_text_as_text() {
    let folder = Folder::new().file("program.c", printing(&[&MISREAD[..], &READ_WELL].concat()));
    folder.run("trace program.c --columns notes -o rows.csv").ok();
    // In American English, and looking for dates and the like.
    folder.soffice("--infilter=CSV:44,34,76,1,,1033,false,true --convert-to fods rows.csv");
    let sheet = folder.read("rows.fods");
    let values: Vec<_> =
        sheet.split("value=\"").skip(1).filter_map(|it| it.split('"').next()).collect();
    assert_eq!(values, READ_WELL[..4]);
}

#[test]
fn a_chart_that_mermaid_would_refuse_comes_with_a_warning() {
    let warning = |calls: usize, name: &str| {
        let program = format!(
            "void {name}(int n) {{ for (int i = 0; i < n; i++) {name}(0); }} int main() {{ {name}({calls}); }}"
        );
        let outcome = with_program(program, "tree program.c -f mermaid");
        assert_eq!((outcome.status, outcome.stdout.matches(" --- ").count()), (Some(0), calls));
        outcome.stderr
    };
    assert_eq!(warning(500, "f"), "");
    assert!(warning(501, "f").starts_with("warning: Mermaid will refuse this chart: it has 501 "));
    assert!(warning(499, &"f".repeat(60)).contains("Mermaid"));
}
