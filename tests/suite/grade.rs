//! Marking the folder that a class hands in.

use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{Folder, assert_says, framestep, read};

const COMMAND: &str = "grade class --each 1..6 --max-steps 3000000";

fn with_files(files: &[(&str, &[u8])]) -> Folder {
    files.iter().fold(Folder::new(), |folder, (name, bytes)| {
        fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
        folder.file(name, bytes)
    })
}

fn class() -> Folder {
    let right = read("programs/hanoi.mc");
    // A comment in GBK, and one in Latin-1.
    let [gbk, latin] = [&b"// \xBA\xBA\xC5\xB5\xCB\xFE\r\n"[..], b"// caf\xE9\n"]
        .map(|it| [it, right.as_bytes()].concat());
    let utf16: Vec<_> =
        format!("\u{FEFF}{right}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    with_files(&[
        ("class/01 张三/实验 一/HANOI.CPP", &gbk),
        ("class/01 张三/实验 一/Debug/hanoi.cpp.obj", b"\0"),
        ("class/02 notepad.c.txt", &utf16),
        ("class/03 latin.c", &latin),
        ("class/04 long way.c", read("programs/hanoi_adjacent.mc").as_bytes()),
        ("class/05 typo.c", read("programs/mistake_binary_typo.mc").as_bytes()),
        ("class/06 syntax.c", b"int main() {\n int n\n}"),
        ("class/07 loop.c", b"int main() { int n = 1;\n while (n) n = 2; }"),
        ("class/08 memory.c", b"int main() {\n for (;;) malloc(9000000); }"),
        ("class/09 runaway.c", b"void f(int n) {\n f(n); }\nint main() { f(1); }"),
        ("class/10 empty.c", b""),
        ("class/11 word.c", b"PK\x03\x04\0\0"),
        ("class/12 李四/report.docx", b"PK"),
        ("class/13.zip", b"PK"),
        ("class/__MACOSX/._03 latin.c", b"\0\x05"),
        ("class/.vs/a.c", b""),
    ])
}

#[test]
fn every_file_of_a_class_gets_its_row() {
    let outcome = class().run(COMMAND);
    assert_snapshot!(outcome.to_string().replace('\\', "/"));
}

#[test]
fn a_mark_as_json_says_where_it_first_goes_wrong() {
    let marks = class().run(&format!("{COMMAND} -f json")).json();
    let keys =
        |mark: &Value| mark.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
    assert_eq!(keys(&marks[0]), "file passed verdict");
    let Value::Object(typo) = &marks[4] else { panic!() };
    let told = ["passed", "verdict", "input", "n", "line"].map(|key| &typo[key]);
    assert_eq!(json!(told), json!([false, "illegal", "4", 4, 17]));
    assert!(marks[4..].iter().all(|it| it["input"].is_string() && it["reason"].is_string()));
}

#[test]
fn a_model_decides_what_is_to_be_printed() {
    let fibonacci = read("programs/fibonacci.mc");
    let changed = |from, to| fibonacci.replace(from, to).into_bytes();
    let folder = with_files(&[
        ("a/1 spaces.c", &changed("%d\\n", "%d \\r\\n\\n")),
        ("a/2 debugging.c", &changed("int n;", "int n; fprintf(stderr, \"here\");")),
        ("a/3 wrong.c", &changed("n < 2", "n < 2 || n == 7")),
        ("a/4 for ever.c", &changed("return 0;", "for (;;) puts(\"again\");")),
        ("a/5 blank for ever.c", &changed("return 0;", "for (;;) puts(\"\");")),
        ("a/6 crash.c", &changed("return 0;", "return 1 / (n - 3);")),
    ]);
    let outcome = folder.run("grade a fibonacci_memo --each 0..9 --against fibonacci");
    assert_snapshot!(outcome.to_string().replace('\\', "/"));
}

#[test]
fn the_input_and_the_call_can_be_given() {
    framestep("grade hanoi_zero --against hanoi --input 5").ok();
    let calls = "--each 1..9 --call 'fib({})' -f json";
    let folder = Folder::new().file("a.c", "int fib(int n) { return n < 3 ? 1 : n - 1; }");
    let marks = folder.run(&format!("grade fibonacci_memo a.c --against fibonacci {calls}")).json();
    assert_eq!(marks[0]["verdict"], "same");
    assert_eq!(
        [&marks[1]["input"], &marks[1]["reason"]],
        ["fib(5)", "The call returns `4`, not `5`."]
    );
    let outcome =
        framestep("grade fibonacci --against gcd --each 1..3 --input 12 --input {} -f json");
    assert_eq!(outcome.json()[0]["input"], "12 1");
    let outcome = framestep("grade hanoi --each 1..3 --to B -f json");
    assert_eq!(outcome.json()[0]["verdict"], "unfinished");
}

#[test]
fn a_command_that_cannot_mark_anything_says_why() {
    let folder = with_files(&[("a/b.c", b"int main() {}"), ("empty/b.txt", b"")]);
    for (arguments, status, reason) in [
        ("a", 2, "--each"),
        ("a --each 1..2 --input 3", 2, "leaves no place"),
        ("a --each 1 -f csv -o a/b.c", 2, "names the program itself"),
        ("a --against a/b.c", 1, "nothing to compare"),
        ("empty --each 1", 1, "no program to mark"),
        ("a --each 12..13 --against factorial", 1, "factorial, with n = 13"),
    ] {
        assert_says(&folder.run(&format!("grade {arguments}")).fails(status), &[reason]);
    }
    assert_eq!(folder.run("grade none.c hanoi --each 1 -f json").json()[1]["passed"], true);
}

/// Only Linux takes any bytes for a name.
#[test]
#[cfg(target_os = "linux")]
fn names_in_gbk_are_read_and_links_do_no_harm() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};
    let folder = with_files(&[("a/z.c", b"")]);
    let name = std::ffi::OsStr::from_bytes(b"\xD5\xC5\xC8\xFD.c");
    fs::write(folder.path("a").join(name), read("programs/hanoi.mc")).unwrap();
    symlink(".", folder.path("a/round")).unwrap();
    symlink("gone", folder.path("a/broken.c")).unwrap();
    let marks = folder.run("grade a --each 1..2 -f json").json();
    let rows: Vec<_> = marks.iter().map(|it| json!([it["file"], it["passed"]])).collect();
    assert_eq!(json!(rows), json!([["a/broken.c", false], ["a/z.c", false], ["a/张三.c", true]]));
}

fn spreadsheet() -> Folder {
    let right = read("programs/hanoi.mc");
    let folder =
        with_files(&[("=1+1,甲.c", right.as_bytes()), ("+2.c", b"int main() { \"a\" 1 }")]);
    folder.run("grade '=1+1,甲.c' +2.c --each 1..2 -o marks.csv").fails(1);
    folder
}

#[test]
fn no_name_becomes_a_formula() {
    let text = spreadsheet().read("marks.csv");
    let mut reader = csv::Reader::from_reader(text.strip_prefix('\u{FEFF}').unwrap().as_bytes());
    assert_eq!(
        reader.headers().unwrap(),
        vec!["file", "passed", "verdict", "input", "line", "reason"]
    );
    let files: Vec<_> = reader.records().map(|it| it.unwrap()[0].to_owned()).collect();
    assert_eq!(files, ["'=1+1,甲.c", "'+2.c"]);
}

#[test]
#[ignore = "needs LibreOffice"]
fn libreoffice_opens_the_marks_and_the_counts() {
    let folder = spreadsheet();
    folder.run("stats '=1+1,甲.c' --each 9..10 -o counts.csv").ok();
    folder.soffice("--infilter=CSV:44,34,76 --convert-to fods marks.csv counts.csv");
    for (file, cell) in
        [("marks.fods", "<text:p>optimal<"), ("counts.fods", "office:value=\"1023\"")]
    {
        assert_says(&folder.read(file), &["=1+1,甲.c<", cell]);
        assert!(!folder.read(file).contains("table:formula"));
    }
}
