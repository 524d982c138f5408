//! Decks, opened by the programs that lecturers open them with.

use crate::support::{Folder, read};

/// Each program, its number of rows, and some text that its deck must show.
const PROGRAMS: [(&str, usize, &str); 4] = [
    ("hanoi 3", 14, "A-->C"),
    ("fibonacci 3", 10, "fib(2)"),
    ("merge_sort 3", 14, "merge_sort("),
    ("markup.c", 4, "<b>a|b</b>&$x_1$#50%"),
];
const LANGUAGES: [(&str, &str); 2] = [("en", "stack,topfirst"), ("zh", "递归工作栈")];

struct Deck {
    name: String,
    language: &'static str,
    /// Known where there is a slide for each row.
    slides: Option<usize>,
    texts: [&'static str; 2],
}

/// Writes every program in both languages and both layouts.
fn decks(extension: &str, options: &str) -> (Folder, Vec<Deck>) {
    let folder = Folder::new().file("markup.c", read("tests/cases/markup_in_text.c"));
    let mut decks = Vec::new();
    for (program, rows, text) in PROGRAMS {
        let stem = program.split([' ', '.', '_']).next().unwrap();
        for (language, heading) in LANGUAGES {
            for (layout, slides) in [("steps", Some(rows)), ("table", None)] {
                let name = format!("{stem}-{language}-{layout}");
                let options = format!("--lang {language} --layout {layout} {options}");
                folder.run(&format!("slides {program} {options} -o {name}{extension}")).ok();
                decks.push(Deck { name, language, slides, texts: [text, heading] });
            }
        }
    }
    (folder, decks)
}

impl Deck {
    fn has_chinese_source(&self) -> bool {
        self.name.starts_with("markup")
    }

    /// `text` has a form feed after each slide.
    fn check(&self, text: &str) {
        let (name, slides) = (&self.name, text.matches('\u{C}').count());
        assert!(self.slides.map_or(slides > 0, |known| slides == known), "{name}: {slides} slides");
        let text: String = text.split_whitespace().collect();
        for expected in self.texts {
            assert!(text.contains(expected), "{name} lacks {expected}: {text}");
        }
        assert_eq!(text.contains('汉'), self.has_chinese_source(), "{name}");
    }

    fn check_pdf(&self, folder: &Folder) {
        self.check(&folder.run_program("pdftotext", &format!("-raw {}.pdf -", self.name)).ok());
    }

    fn typeset(&self, folder: &Folder, engine: &str) {
        folder.typeset(engine, &self.name);
        self.check_pdf(folder);
    }
}

fn files(decks: &[Deck]) -> String {
    decks.iter().map(|deck| format!("{}.pptx", deck.name)).collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs LibreOffice and pdftotext"]
fn libreoffice_opens_the_decks() {
    let (folder, decks) = decks(".pptx", "");
    folder.soffice(&format!("--convert-to pdf {}", files(&decks)));
    for deck in decks {
        deck.check_pdf(&folder);
    }
}

#[test]
#[ignore = "needs python3 with python-pptx"]
fn python_pptx_finds_titles_tables_and_shapes() {
    let (folder, decks) = decks(".pptx", "");
    let folder = folder.file("read_deck.py", read("tests/suite/read_deck.py"));
    for deck in decks {
        deck.check(
            &folder
                .run_program("python3", &format!("-X utf8 read_deck.py {}.pptx", deck.name))
                .ok(),
        );
    }
}

#[test]
#[ignore = "needs openxml-audit"]
fn the_decks_follow_the_schema() {
    let (folder, _) = decks(".pptx", "");
    folder.run("slides hanoi 64 --rows 63..65 --blank return --given 1 -o deep.pptx").ok();
    folder.run_program("openxml-audit", "--recursive --policy strict .").ok();
}

#[test]
#[ignore = "needs pdflatex with Beamer, and pdftotext"]
fn pdflatex_sets_the_english_decks() {
    let (folder, decks) = decks(".tex", "");
    for deck in decks.iter().filter(|deck| deck.language == "en" && !deck.has_chinese_source()) {
        deck.typeset(&folder, "pdflatex");
    }
}

#[test]
#[ignore = "needs xelatex with Beamer and ctex, and pdftotext"]
fn xelatex_sets_the_decks_with_chinese() {
    let (folder, decks) = decks(".tex", "");
    for deck in decks.iter().filter(|deck| deck.language == "zh" || deck.has_chinese_source()) {
        deck.typeset(&folder, "xelatex");
    }
}

#[test]
#[ignore = "needs rsvg-convert and pdftotext"]
fn rsvg_draws_the_pictures() {
    let (folder, decks) = decks("", "-f svg");
    for deck in decks {
        let name = &deck.name;
        let numbers = 1..=folder.names(name).len();
        let pictures: Vec<_> =
            numbers.map(|number| format!("{name}/slide-{number:03}.svg")).collect();
        folder
            .run_program("rsvg-convert", &format!("-f pdf -o {name}.pdf {}", pictures.join(" ")))
            .ok();
        deck.check_pdf(&folder);
    }
}
