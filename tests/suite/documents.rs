//! The trace table in each format for reading, and as a worksheet.

use insta::assert_snapshot;

use crate::support::{Folder, TABLE_FORMATS, framestep, with_case, with_program};

const MARKUP_FORMATS: [&str; 4] = ["md", "latex", "typst", "html"];

#[test]
fn hanoi_as_a_document() {
    for format in MARKUP_FORMATS {
        let document = framestep(&format!("trace hanoi 2 --rows 2.. -f {format} --standalone"));
        assert_snapshot!(format!("hanoi_{format}"), document.ok());
    }
}

#[test]
fn markup_in_a_chinese_fragment() {
    for format in TABLE_FORMATS {
        let arguments = format!("trace program.c --rows 2 --lang zh -f {format}");
        assert_snapshot!(
            format!("markup_{format}"),
            with_case("markup_in_text.c", &arguments).ok()
        );
    }
}

#[test]
fn functions_with_the_same_parameters_share_columns() {
    assert_snapshot!(framestep("trace merge_sort 2").ok());
}

#[test]
fn return_first_joins_a_frame_with_commas() {
    assert!(framestep("trace hanoi 3 --return-first").ok().contains(" 6,2,A,C,B "));
    assert_snapshot!(framestep("trace merge_sort 2 --return-first --columns stack --rows 6").ok());
}

#[test]
fn worksheets() {
    for (name, arguments) in [
        ("stack", "hanoi 2 --blank stack --given 1"),
        ("return", "fibonacci 2 --blank return --return-first"),
        ("everything", "hanoi 2 --blank level,lines,stack,pegs,notes --given 2 --lang zh"),
        ("markdown", "factorial 2 --blank stack,notes --given 1 -f md"),
    ] {
        assert_snapshot!(
            format!("worksheet_{name}"),
            framestep(&format!("trace {arguments}")).ok()
        );
    }
}

#[test]
fn a_blank_answer_is_nowhere_in_the_file() {
    // The answers are worked out, so that they are not in the listing either.
    let program = "int f(int n) { return n * 3; }\nint main() { f(41 * 1009); }";
    for format in TABLE_FORMATS {
        let table = |flags| with_program(program, &format!("trace program.c -f {format} {flags}"));
        for (answer, flags) in [("41369", "--blank stack"), ("124107", "--blank notes")] {
            assert!(table("").ok().contains(answer));
            assert!(!table(flags).ok().contains(answer), "{format} {flags}");
        }
    }
}

#[test]
fn blank_rows_differ_only_in_their_numbers() {
    let digits = |character: char| character.is_ascii_digit();
    let blank = "--blank level,lines,stack,pegs,notes";
    for (format, start) in [("md", "\n| "), ("latex", "\n\\fsroom"), ("html", "\n<tr style")] {
        let worksheet = framestep(&format!("trace hanoi 4 {blank} -f {format}")).ok();
        let rows: Vec<_> = worksheet.split(start).map(|row| row.replace(digits, "")).collect();
        // The first pieces are the headings, and the last has the table's end.
        assert!(rows[3..30].iter().all(|row| *row == rows[3]), "{format}");
    }
}

#[test]
fn blank_pegs_are_not_given_away_by_the_moves() {
    for format in TABLE_FORMATS {
        let table = |flags| framestep(&format!("trace hanoi 2 -f {format} {flags}")).ok();
        assert!(
            table("").contains("2: A-") && !table("--blank pegs").contains("2: A-"),
            "{format}"
        );
    }
}

#[test]
fn a_worksheet_is_laid_out_like_its_key() {
    let rules = |flags| {
        let table = framestep(&format!("trace merge_sort 4 {flags}")).ok();
        let lines = table.trim_start_matches("Input: 4\n\n").lines().map(str::to_owned).enumerate();
        lines.filter(|(index, line)| *index < 2 || line.starts_with('─')).collect::<Vec<_>>()
    };
    assert_eq!(rules("--blank lines,stack --given 1"), rules(""));
}

#[test]
fn a_file_is_a_whole_document_in_the_format_of_its_extension() {
    let folder = Folder::new();
    for (format, name) in MARKUP_FORMATS.into_iter().zip(["a.md", "a.tex", "a.typ", "a.html"]) {
        folder.run(&format!("trace hanoi 1 -o {name}")).ok();
        let table = |flags| folder.run(&format!("trace hanoi 1 -f {format} {flags}")).ok();
        assert_eq!(folder.read(name), table("--standalone"));
        assert!(folder.read(name).contains("scanf") && !table("").contains("scanf"));
    }
}

#[test]
fn standalone_is_only_for_documents() {
    let error = framestep("trace hanoi 1 -f csv --standalone").fails(2);
    assert!(error.contains("--standalone does not apply to the format csv"), "{error}");
}

#[test]
fn a_failed_command_leaves_the_file_as_it_was() {
    let folder =
        Folder::new().file("old.tex", "old").file("zero.c", "main() { int n = 0; 1 / n; }");
    let refusal = folder.run("trace hanoi 64 -o old.tex").fails(1);
    assert!(refusal.contains("--rows") && refusal.contains("--depth"), "{refusal}");
    folder.run("trace zero.c -o old.tex").fails(1);
    assert_eq!(folder.read("old.tex"), "old");
}

#[test]
fn a_runaway_recursion_has_its_first_rows_and_then_the_error() {
    for format in TABLE_FORMATS {
        let outcome = with_case(
            "no_base_case.c",
            &format!("trace program.c 3 --max-depth 20000 -f {format}"),
        );
        assert!(outcome.stdout.contains("total(-1)") && !outcome.stdout.contains("total(-2)"));
        assert!(outcome.fails(1).contains("the recursion does not stop"));
    }
}

#[test]
fn control_characters_are_shown_and_not_passed_on() {
    let program =
        "void f(char *s) { puts(s); }\nmain() { puts(\"\\a\"); f(\"\\33[2J\\xff\\r.\"); } // \x07";
    for format in MARKUP_FORMATS {
        let document = with_program(program, &format!("trace program.c -f {format} --standalone"));
        assert!(!document.ok().contains(|it: char| it.is_control() && it != '\n'), "{format}");
    }
}
