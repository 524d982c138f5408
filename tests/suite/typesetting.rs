//! Gives the trace table to the programs that typeset it, and reads back what they made.

use crate::support::{Folder, read};

/// What the markup case prints, less its spaces.
const MARKUP: &str = "</script><b>a|b</b>&$x_1$#50%\\end{tabular}`q`\"汉\"";

/// Arguments of `trace`, and some text that only the table has, less its spaces.
const TRACES: [(&str, &str); 14] = [
    ("factorial 3 --columns stack,pending,notes", "3*2=6"),
    ("hanoi 3", "hanoi(1,B,C,A)"),
    ("fibonacci 4 --blank return,level --given 2", "fib(0)"),
    ("tree_traversal 3", "inorder(NULL)"),
    ("markup.c --columns notes", MARKUP),
    ("hanoi 64 --rows 1000000000000000000..1000000000000000002", "hanoi(15,B,A,C)"),
    ("large.c --return-first", "1000019"),
    ("merge_sort 4", "merge_sort(a,2,3)"),
    ("list_reversal 5", "main.head"),
    ("hanoi_stack 2", "task={"),
    ("tree_traversal 7 --blank data --given 2", "inorder(7)"),
    ("maze 3 --rows ..12", "solve(0,1)"),
    ("hanoi 5 --rows 1..2,61.. --blank stack,lines --given 2", "hanoi(4,A,C,B)"),
    ("large.c --blank stack,notes --given 1", "WWWW"),
];

/// Its rows are wider and taller than a page, unless they are broken.
const LARGE: &str = r#"
void f(int *a, int *b, int *c, int *d, int *e, int n) {
    for (int i = 0; i < 2400; i++) printf(i % 200 == 199 ? "\n" : "W");
    if (n) f(a, b, c, d, e, n - 1);
}
int main() { int a[20]; for (int i = 0; i < 20; i++) a[i] = 1000000 + i; f(a, a, a, a, a, 2); }
"#;

fn folder() -> Folder {
    Folder::new().file("markup.c", read("tests/cases/markup_in_text.c")).file("large.c", LARGE)
}

/// Has `compile` make `table.pdf` of each trace, and checks the text and where it lies.
fn check_pdfs(file: &str, languages: &[&str], compile: impl Fn(&Folder), has_chinese: bool) {
    for (arguments, expected) in TRACES.into_iter().filter(|it| has_chinese || it.1 != MARKUP) {
        for language in languages {
            let folder = folder();
            folder.run(&format!("trace {arguments} --lang {language} -o {file}")).ok();
            compile(&folder);
            let text = folder.pdf_text("table");
            assert!(text.contains(expected), "{arguments}: {text}");

            // The headings are on every page, unless the listing has the first to itself.
            let heading = if *language == "zh" { "说明" } else { "whathappens" };
            let boxes = folder.run_program("pdftotext", "-bbox table.pdf -").ok();
            let pages = boxes.matches("<page ").count();
            assert!(text.matches(heading).count() >= (pages - 1).max(1), "{arguments}: {text}");
            assert_within_margins(&boxes, arguments);
        }
    }
}

fn assert_within_margins(boxes: &str, arguments: &str) {
    let mut page = (0.0, 0.0);
    for line in boxes.lines() {
        let number = |name: &str| {
            line.split_once(&format!(" {name}=\""))?.1.split('"').next()?.parse::<f64>().ok()
        };
        page = number("width").zip(number("height")).unwrap_or(page);
        if let Some((right, bottom)) = number("xMax").zip(number("yMax")) {
            assert!(right < page.0 - 40.0 && bottom < page.1 - 15.0, "{arguments}: {line}");
        }
    }
}

fn typst(folder: &Folder) {
    folder.run_program("typst", "compile table.typ").ok();
}

#[test]
#[ignore = "needs pdflatex and pdftotext"]
fn pdflatex_sets_english() {
    check_pdfs("table.tex", &["en"], |folder| folder.typeset("pdflatex", "table"), false);
}

#[test]
#[ignore = "needs pdflatex"]
fn a_table_of_many_pages_fits_in_the_memory_of_tex() {
    let folder = Folder::new();
    folder.run("trace hanoi 8 -o table.tex").ok();
    folder.typeset("pdflatex", "table");
}

#[test]
#[ignore = "needs xelatex, ctex and pdftotext"]
fn xelatex_sets_both_languages() {
    check_pdfs("table.tex", &["en", "zh"], |folder| folder.typeset("xelatex", "table"), true);
}

#[test]
#[ignore = "needs typst, Noto CJK fonts and pdftotext"]
fn typst_sets_both_languages() {
    check_pdfs("table.typ", &["en", "zh"], typst, true);
}

#[test]
#[ignore = "needs LibreOffice, openxml-audit, Noto CJK fonts and pdftotext"]
fn libreoffice_opens_word_tables_that_follow_the_schema() {
    let open = |folder: &Folder| {
        folder.run_program("openxml-audit", "--policy strict table.docx").ok();
        folder.soffice("--convert-to pdf table.docx");
    };
    check_pdfs("table.docx", &["en", "zh"], open, true);
}

#[test]
#[ignore = "needs pdflatex, typst and pdftotext"]
fn the_hole_for_a_result_is_printed() {
    let text = |file: &str, compile: fn(&Folder)| {
        let folder = Folder::new();
        folder.run(&format!("trace factorial 2 --columns pending -o {file}")).ok();
        compile(&folder);
        folder.pdf_text("table")
    };
    assert!(text("table.typ", typst).contains("2*▯"));
    // There it is made of rules, and a character that the fonts lack would be written as its number.
    assert!(text("table.tex", |folder| folder.typeset("pdflatex", "table")).contains("2*2*1=2"));
}

#[test]
#[ignore = "needs pdflatex, typst and pdftotext"]
fn fragments_fit_the_document_that_includes_them() {
    let fragment = |format| folder().run(&format!("trace hanoi 3 -f {format}")).ok();
    let host = r"\documentclass{article}
        \usepackage{amssymb,array,longtable,graphicx,xcolor}
        \usepackage[T1]{fontenc}\usepackage{lmodern}
        \begin{document}\input{part.tex}Between.\input{part.tex}\end{document}";
    let folder = Folder::new()
        .file("part.tex", fragment("latex"))
        .file("part.typ", fragment("typst"))
        .file("table.tex", host)
        .file("table.typ", "#include \"part.typ\"\nBetween.\n#include \"part.typ\"");
    for compile in [|folder: &Folder| folder.typeset("pdflatex", "table"), typst] {
        compile(&folder);
        assert_eq!(folder.pdf_text("table").matches("theprogramends").count(), 2);
        assert_within_margins(&folder.run_program("pdftotext", "-bbox table.pdf -").ok(), "");
    }
}

/// What `xmllint --xpath` finds in `table.html`, less its spaces.
fn query(folder: &Folder, path: &str) -> String {
    let found = folder.run_program("xmllint", &format!("--html --xpath '{path}' table.html")).ok();
    found.split_whitespace().collect()
}

#[test]
#[ignore = "needs cmark-gfm and xmllint"]
fn markdown_and_html_parse_to_the_same_table() {
    for (arguments, expected) in &TRACES[..5] {
        for language in ["en", "zh"] {
            let folder = folder();
            let trace =
                |file| folder.run(&format!("trace {arguments} --lang {language} -o {file}"));
            let rows = |folder: &Folder| {
                assert!(query(folder, "string(//table)").contains(expected), "{arguments}");
                assert_eq!(query(folder, "count(//script | //b)"), "0");
                query(folder, "count((//table)[1]/tbody/tr/td)")
            };
            trace("table.html").ok();
            trace("table.md").ok();
            let cells = rows(&folder);
            let html = folder.run_program("cmark-gfm", "--unsafe -e table table.md").ok();
            let folder = folder.file("table.html", format!("<meta charset=\"utf-8\">{html}"));
            assert_eq!(rows(&folder), cells, "{arguments}");
        }
    }
}

#[test]
#[ignore = "needs xelatex, ctex, Noto CJK fonts and pdftotext"]
fn xelatex_drops_no_character() {
    let latin: String = ('¡'..='ſ').filter(|it| it.is_alphabetic()).collect();
    // A slide leaves out a comment that opens the program.
    let program = format!("int first;\n{}// {latin}", read("tests/cases/rare_chinese.c"));
    for (command, spare_font, expected) in [
        ("trace", "Noto~Serif", "遞迴堆疊喆堃镕㐀"),
        ("slides", "Noto~Serif", "遞迴堆疊喆堃镕㐀"),
        ("trace", "None~Such", "遞[U+8FF4]堆[U+758A][U+5586]"),
    ] {
        let folder = Folder::new().file("program.c", &program);
        folder.run(&format!("{command} program.c -o table.tex")).ok();
        let document = folder.read("table.tex").replace("Noto~Serif", spare_font);
        let folder = folder.file("table.tex", document);
        folder.run_program("xelatex", "-interaction=nonstopmode -halt-on-error table.tex").ok();
        assert_eq!(folder.run_program("grep", "-a 'Missing character' table.log").stdout, "");
        let text = folder.pdf_text("table");
        assert!(text.contains(expected), "{command}: {text}");
    }
}
