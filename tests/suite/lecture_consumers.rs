//! Lectures and trees, opened by the programs that lecturers open them with.

use std::fs;

use crate::support::{Folder, assert_says};

/// A name, the arguments of `slides`, and some text that the lecture must show, less its spaces.
const LECTURES: [(&str, &str, &[&str]); 2] = [
    (
        "hanoi",
        "hanoi 3 --lecture --tree --lang zh",
        &["汉诺塔", "目标状态", "if(3==1)不成立", "进栈", "递归调用树", "1023"],
    ),
    (
        "sort",
        "merge_sort 3 --lecture",
        &["Mergesort", "if(0>=2)false", "printf(\"%d\",a[i]);", "Calltree", "deepestlevel"],
    ),
];

fn pages(folder: &Folder, name: &str) -> usize {
    folder.run_program("pdftotext", &format!("{name}.pdf -")).ok().matches('\u{C}').count()
}

fn host(options: &str, preamble: &str) -> String {
    format!(
        "\\documentclass[{options}]{{beamer}}{preamble}\n\\begin{{document}}\n\\input{{frames}}\n\
         \\begin{{frame}}{{Afterwards}}\\end{{frame}}\n\\input{{again}}\n\\end{{document}}\n"
    )
}

#[test]
#[ignore = "needs python-pptx, openxml-audit, LibreOffice and pdftotext"]
fn lectures_and_a_tree_open_in_the_template_of_office() {
    let folder = Folder::new();
    let python = |script: &str| {
        folder
            .run_program(
                "python3",
                &format!("-X utf8 -c 'from pptx import Presentation; {script}'"),
            )
            .ok()
    };
    python("Presentation().save(\"office.pptx\")");
    fs::create_dir(folder.path("made")).unwrap();
    for (name, arguments, _) in LECTURES {
        folder.run(&format!("slides {arguments} --template office.pptx -o made/{name}.pptx")).ok();
    }
    folder.run("slides gcd 12 8 --lecture --aspect 4:3 -o made/plain.pptx").ok();
    folder.run("tree fibonacci 8 --template office.pptx -o made/tree.pptx").ok();
    folder.run_program("openxml-audit", "--recursive --policy strict made").ok();

    let read = python(
        "deck = Presentation(\"made/hanoi.pptx\"); first, step = deck.slides[0], deck.slides[4]; \
         print(len(deck.slide_layouts), first.slide_layout.name, step.slide_layout.name, \
         first.shapes.title.text, step.notes_slide.notes_text_frame.text)",
    );
    assert_says(&read, &["11 Title Slide Title Only 汉诺塔", "条件 if (3 == 1) 不成立"]);
    folder.soffice("--convert-to pdf made/hanoi.pptx made/sort.pptx made/tree.pptx");
    for (name, _, expected) in LECTURES {
        assert_says(&folder.pdf_text(name), expected);
    }
    assert_eq!(folder.pdf_text("tree").matches('=').count(), 67);
}

#[test]
#[ignore = "needs pdflatex and xelatex with Beamer and ctex, and pdftotext"]
fn a_fragment_goes_into_any_beamer_theme() {
    let hosts = [
        ("xelatex", host("", r"\usetheme{Madrid}\usepackage{ctex}")),
        ("pdflatex", host("aspectratio=169", r"\usetheme{Berkeley}\usecolortheme{albatross}")),
    ];
    for ((_, arguments, expected), (engine, host)) in LECTURES.into_iter().zip(hosts) {
        let folder = Folder::new().file("host.tex", host);
        folder.run(&format!("slides {arguments} --aspect 4:3 --fragment -o frames.tex")).ok();
        folder.run("slides hanoi 1 --fragment -o again.tex").ok();
        folder.typeset(engine, "host");
        assert_says(&folder.pdf_text("host"), expected);
        assert_says(&folder.pdf_text("host"), &["Afterwards"]);
        assert_eq!(
            pages(&folder, "host"),
            folder.read("frames.tex").matches(r"\begin{frame}").count() + 3
        );
    }
}

#[test]
#[ignore = "needs pdflatex and xelatex with Beamer"]
fn chinese_without_its_fonts_stops_with_advice() {
    let folder = Folder::new().file("host.tex", host("", ""));
    folder.run("slides hanoi 1 --lang zh --fragment -o frames.tex").ok();
    folder.run("slides hanoi 1 --lang zh -o deck.tex").ok();
    folder.run("trace hanoi 1 --lang zh -o table.tex").ok();
    folder.run("tree hanoi 1 --lang zh -o tree.tex").ok();
    let runs = ["host", "deck", "table", "tree"].map(|name| ("pdflatex", name));
    for (engine, name) in runs.into_iter().chain([("xelatex", "host")]) {
        // As in Overleaf, an error alone would not stop it.
        let outcome = folder.run_program(engine, &format!("-interaction=nonstopmode {name}.tex"));
        assert_says(
            &outcome.stdout.replace('\n', ""),
            &["with XeLaTeX (in Overleaf: Menu, Compiler)"],
        );
        assert!(!folder.path(&format!("{name}.pdf")).exists(), "{name}");
    }
}

#[test]
#[ignore = "needs pdflatex, xelatex with ctex, typst, chromium and pdftotext"]
fn a_tree_is_printed_whole_on_one_page() {
    let folder = Folder::new().file("host.typ", "#include \"part.typ\"").file(
        "host.tex",
        r"\documentclass{article}\usepackage{amssymb,graphicx,xcolor,lmodern}\usepackage[T1]{fontenc}
        \begin{document}\input{part}\end{document}",
    );
    let check = |name: &str, text_of_call: &str, calls| {
        let found = (pages(&folder, name), folder.pdf_text(name).matches(text_of_call).count());
        assert_eq!(found, (1, calls), "{name}");
        fs::remove_file(folder.path(&format!("{name}.pdf"))).unwrap();
    };
    for (name, arguments, engine, text_of_call, calls) in [
        ("tree", "fibonacci 8 -o tree", "pdflatex", "=", 67),
        ("tree", "factorial 12 --expand -o tree", "pdflatex", "{", 12),
        ("tree", "hanoi 3 --blank --lang zh -o tree", "xelatex", "3,A,B,C", 1),
        ("host", "fibonacci 8 --fragment -o part", "pdflatex", "=", 67),
    ] {
        folder.run(&format!("tree {arguments}.tex")).ok();
        folder.typeset(engine, name);
        check(name, text_of_call, calls);
        folder.run(&format!("tree {arguments}.typ")).ok();
        folder.run_program("typst", &format!("compile {name}.typ")).ok();
        check(name, text_of_call, calls);
    }
    folder.run("tree fibonacci 8 -o tree.svg").ok();
    folder.chromium("--no-pdf-header-footer --print-to-pdf=tree.pdf tree.svg");
    check("tree", "=", 67);
}
