//! Files as students really bring them: those in `tests/cases`, and others of their kinds.

use crate::support::{Folder, assert_says, read, with_case, with_program};

#[test]
fn gbk_needs_its_flag_and_then_prints_utf8() {
    let utf8 = with_case("chinese_utf8.c", "run program.c 3").ok();
    assert!(!utf8.is_ascii());
    assert_eq!(with_case("chinese_gbk_crlf.c", "run program.c 3 --encoding gbk").ok(), utf8);
    assert_says(&with_case("chinese_gbk_crlf.c", "run program.c 3").fails(1), &["--encoding gbk"]);
}

#[test]
fn the_spaces_of_a_web_paste_are_spaces() {
    assert_eq!(with_case("web_spaces.c", "run program.c 3").ok().trim(), "8");
}

#[test]
fn full_width_punctuation_is_named_on_each_line() {
    let errors = with_case("fullwidth_punctuation.c", "run program.c 3").fails(1);
    assert_says(&errors, &["program.c:3:", "program.c:4:", "`；`", "type `;` here"]);
}

#[test]
fn lost_line_breaks_are_recognised() {
    let errors = with_case("line_breaks_lost.c", "run program.c 3").fails(1);
    assert_says(&errors, &["code follows a directive on its line", "line breaks"]);
}

#[test]
fn a_runaway_recursion_fits_two_screens() {
    for outcome in [
        with_case("no_base_case.c", "trace program.c 3"),
        with_program(read("programs/hanoi.mc"), "trace program.c 0"),
    ] {
        assert_says(&outcome.stdout, &["level", "call "]);
        assert!(outcome.to_string().lines().count() < 100, "{outcome}");
        assert_says(&outcome.fails(1), &["does not stop", "base case"]);
    }
}

#[test]
fn mistakes_are_explained_with_their_names_and_values() {
    for (case, input, phrases) in [
        ("forgot_return.c", 3, ["`total` ended without a value", "its caller used one"]),
        ("factorial_overflow.c", 13, ["`13 * 479001600` does not fit in `int`", "`long long`"]),
        ("dead_frame.c", 3, ["`copy` lived in a frame of `keep`", "has been popped"]),
    ] {
        for command in ["run", "trace"] {
            assert_says(
                &with_case(case, &format!("{command} program.c {input}")).fails(1),
                &phrases,
            );
        }
    }
}

#[test]
fn a_frame_shows_its_arguments_as_they_are_now() {
    assert_eq!(with_case("argument_changes.c", "run program.c").ok().trim(), "4 3 2 1");
    let rows = with_case("argument_changes.c", "trace program.c -f json").json();
    let arguments = &rows[0]["stack"][0]["params"];
    assert_eq!((&arguments["lo"], &arguments["hi"]), (&1.into(), &2.into()));
}

#[test]
fn every_way_of_saving_a_file_gives_the_same_trace() {
    for clean in [read("tests/cases/chinese_utf8.c"), read("programs/hanoi.mc")] {
        let trace = |bytes: &[u8], flags| {
            with_program(bytes, &format!("trace program.c 3 -f json {flags}")).ok()
        };
        let expected = trace(clean.as_bytes(), "");
        let (marked, crlf) = (format!("\u{FEFF}{clean}"), clean.replace('\n', "\r\n"));
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let saved: [(&str, Vec<u8>, &str); 13] = [
            ("CRLF", crlf.clone().into(), ""),
            ("CR", clean.replace('\n', "\r").into(), ""),
            ("tabs", clean.replace("  ", "\t").into(), ""),
            ("no last line break", clean.trim_end().into(), ""),
            ("DOS end-of-file mark", format!("{crlf}\x1A").into(), ""),
            ("no-break spaces", clean.replace("  ", "\u{A0} ").into(), ""),
            ("ideographic spaces", clean.replace("  ", "\u{3000}").into(), ""),
            ("zero-width spaces", clean.replace('\n', "\u{200B}\n").into(), ""),
            ("byte-order mark", marked.clone().into(), ""),
            ("UTF-16LE", utf16(&marked, u16::to_le_bytes), ""),
            ("UTF-16BE", utf16(&marked, u16::to_be_bytes), ""),
            ("UTF-16 with no mark", utf16(&clean, u16::to_le_bytes), "--encoding utf-16le"),
            ("GBK", encoding_rs::GBK.encode(&crlf).0.into(), "--encoding gbk"),
        ];
        for (how, bytes, flags) in saved {
            assert_eq!(trace(&bytes, flags), expected, "{how}");
        }
    }
}

#[test]
fn utf16_without_a_mark_names_its_flag() {
    let bytes: Vec<_> = "int main(void) {}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_says(&with_program(bytes, "run program.c").fails(1), &["--encoding utf-16le"]);
}

#[test]
fn a_file_named_as_cpp_is_cpp_whatever_it_includes() {
    let program = r#"int main() { int n(3); printf("%d %g", n > 1 and n < 5, abs(-0.5)); }"#;
    assert_eq!(Folder::new().file("a.cpp", program).run("run a.cpp").ok(), "1 0.5");
}

#[test]
fn a_variable_length_table_can_be_zeroed_with_braces() {
    let program = r#"main() { int n = 2, a[n][n] = {{7}}; printf("%d %d", a[0][0], a[1][1]); }"#;
    assert_eq!(with_program(program, "run program.c").ok(), "7 0");
}

/// gcc has none of these, so they cannot be among the coursework that it judges.
#[test]
fn the_names_of_textbooks_and_of_visual_cpp_are_known() {
    let program = r#"
        #include "stdafx.h"
        Status Check(int n) { return n > 0 ? OK : ERROR; }
        int _tmain(int argc, _TCHAR *argv[]) {
            char word[20], digits[40];
            BOOL same = FALSE;
            gets_s(digits, sizeof digits);
            strcpy_s(word, 20, digits);
            strcat_s(word, "Cd");
            puts(strupr(strrev(word)));
            same = stricmp(strlwr(word), "DCBA") == 0;
            sprintf_s(word, "%d%d", same == TRUE, Check(0));
            puts(word);
            sprintf_s(word, sizeof word, "%I64d", 1LL << 40);
            puts(word);
            puts(itoa(-12, digits, 10));
            puts(itoa(-12, digits, 16));
        }"#;
    assert_eq!(
        with_program(program, "run program.c ab").ok(),
        "DCBA\n10\n1099511627776\n-12\nfffffff4\n"
    );
}

#[test]
fn names_can_be_in_other_scripts() {
    let program =
        r#"main() { int 盘数 = 1, größe = 2, шаг3 = 3; printf("%d", 盘数 + größe + шаг3); }"#;
    assert_eq!(with_program(program, "run program.c").ok(), "6");
}
