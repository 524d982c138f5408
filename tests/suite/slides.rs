//! Decks: what is on a slide, and how the files are written.

use std::fs;

use insta::assert_snapshot;
use regex_lite::Regex;

use crate::support::decks::{
    assert_rects_within, elements, number, part, pictures, pictures_in, text, texts,
};
use crate::support::{Folder, framestep, read};

const LIT: &str = "#FFECA8";
const OUTLINED: &str = r##"stroke="#0B6E99""##;

/// The numbers of the listing's lines that lie in a rectangle with this `mark`.
fn marked(picture: &str, mark: &str) -> Vec<String> {
    let is_band = |rect: &&str| rect.contains(mark) && number(rect, "x") == Some(32);
    let band = |rect| Some(number(rect, "y")?..number(rect, "y")? + number(rect, "height")?);
    let bands: Vec<_> = elements(picture, "<rect").filter(is_band).filter_map(band).collect();
    let is_in_band =
        |label: &&str| bands.iter().any(|band| band.contains(&number(label, "y").unwrap()));
    let labels = elements(picture, "<text").filter(|label| label.contains(r#"anchor="end""#));
    labels.filter(is_in_band).map(text).collect()
}

#[test]
fn a_slide_in_each_format() {
    assert_snapshot!("svg", pictures("hanoi 2 --rows 2")[0]);
    assert_snapshot!("beamer", framestep("slides hanoi 2 --rows 2 -f beamer").ok());
    let folder = Folder::new();
    folder.run("slides hanoi 1 --rows 1 --layout table --columns row,stack -o deck.pptx").ok();
    assert_snapshot!("pptx", part(&folder, "ppt/slides/slide1.xml"));
}

#[test]
fn each_row_has_a_title_and_a_sentence() {
    let decks = [
        "hanoi 2",
        "hanoi 2 --lang zh",
        "hanoi 3 --depth 1",
        "fibonacci 2",
        "fibonacci 2 --lang zh",
    ];
    let outline = |picture: &String| {
        let texts = texts(picture);
        format!("{} | {}\n", texts[0], texts[texts.len() - 1])
    };
    let deck = |arguments| {
        format!("{arguments}\n{}", pictures(arguments).iter().map(outline).collect::<String>())
    };
    assert_snapshot!(decks.map(deck).join("\n"));
}

#[test]
fn the_passed_lines_are_lit_and_the_return_line_is_outlined() {
    let deck = pictures("hanoi 3");
    assert_eq!(deck.len(), 14);
    assert_eq!(marked(&deck[2], LIT), ["1", "2", "3", "9"]);
    assert_eq!(marked(&deck[2], OUTLINED), ["6"]);
    assert_eq!(marked(&deck[3], LIT), ["6", "7"]);
}

#[test]
fn nothing_jumps() {
    let deck = pictures("hanoi 4");
    let fixed = |picture: &String| {
        let panels = elements(picture, "<rect").filter(|rect| rect.contains("#C9D1DA"));
        let code = elements(picture, "<text").filter(|line| line.contains("move("));
        let is_rule =
            |path: &&str| path.contains(r#"fill="none""#) && !path.contains("stroke-width");
        elements(picture, "<path")
            .filter(is_rule)
            .chain(panels)
            .chain(code)
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    // Five rules of the stack, three pegs and two lines of the listing.
    assert_eq!(fixed(&deck[0]).len(), 10);
    assert!(deck.iter().all(|picture| fixed(picture) == fixed(&deck[0])));
}

#[test]
fn a_long_listing_scrolls_and_keeps_the_return_line_in_view() {
    let program = format!(
        "int f(int n) {{\n  return n;\n}}\n{}int main() {{\n  return f(0);\n}}\n",
        "\n".repeat(200)
    );
    let deck = pictures_in(&Folder::new().file("program.c", program), "program.c");
    assert_eq!(marked(&deck[0], LIT), ["1", "2"]);
    assert_eq!(marked(&deck[0], OUTLINED), ["205"]);
    assert_eq!(marked(&deck[1], LIT), ["205"]);
}

#[test]
fn a_deep_stack_is_cut_in_the_middle() {
    let texts = texts(&pictures("hanoi 64 --rows 64")[0]);
    let gap = texts.iter().position(|text| text.contains("more frames")).unwrap();
    assert_eq!([&texts[gap - 5], &texts[gap], &texts[gap + 1]], ["4", "⋮ 59 more frames", "64"]);
}

#[test]
fn the_output_grows_from_slide_to_slide() {
    let deck = pictures("permutations 3");
    let has = |picture, line: &str| texts(picture).iter().any(|text| text == line);
    assert!(!has(&deck[0], "abc"));
    assert!(has(&deck[deck.len() - 1], "abc") && has(&deck[deck.len() - 1], "cba"));
}

#[test]
fn an_illegal_move_is_shown_on_the_pegs_where_it_was_tried() {
    let deck = pictures("mistake_missing_step 3 --rows 7..8");
    assert!(deck[0].contains("is illegal") && deck[0].contains("#C2571A"));
    assert!(deck[1].contains("the pegs stopped at move 4, which is illegal"));
}

#[test]
fn a_worksheet_gives_no_answer_away() {
    let slide = |options: &str| pictures(&format!("hanoi 3 --rows 4 {options}")).pop().unwrap();
    let (key, returns) = (slide(""), slide("--blank return"));
    assert_eq!(marked(&returns, LIT), ["7"]);
    assert_eq!(marked(&slide("--blank lines"), LIT), [""; 0]);
    let answers = [
        ("return", "return address 6"),
        ("return", OUTLINED),
        ("stack", OUTLINED),
        ("stack", "hanoi(2, A, C, B)"),
        ("stack", "hanoi(1, C, A, B)"),
        ("level", "level 2"),
        ("lines", "6,7"),
        ("pegs", "A--&gt;B"),
        ("pegs", "#C2571A"),
        ("pegs --columns row,notes", "A--&gt;B"),
        ("notes --no-pegs", "A--&gt;B"),
    ];
    for (blank, answer) in answers {
        assert!(key.contains(answer), "{answer}");
        assert!(!slide(&format!("--blank {blank}")).contains(answer), "{blank}: {answer}");
    }
    assert_eq!(pictures("hanoi 3 --blank lines --given 2")[1], pictures("hanoi 3")[0]);
}

#[test]
fn a_table_has_every_row_once_and_its_header_on_every_slide() {
    let deck = pictures("hanoi 4 --layout table");
    assert!(deck.len() > 1 && deck.iter().all(|picture| picture.contains("what happens")));
    let leftmost =
        |picture| elements(picture, "<text").filter(|it| number(it, "x") < Some(80)).map(text);
    let rows =
        deck.iter().flat_map(|picture| leftmost(picture)).filter_map(|text| text.parse().ok());
    assert_eq!(rows.collect::<Vec<usize>>(), (1..=30).collect::<Vec<_>>());
}

#[test]
fn a_worksheet_is_laid_out_like_its_key() {
    let rules = |options: &str| {
        let deck = pictures(&format!("hanoi 4 --layout table {options}"));
        deck.iter().map(|picture| elements(picture, "<path").collect()).collect::<Vec<String>>()
    };
    assert_eq!(rules("--blank stack,pegs,lines --given 1")[1..], rules(""));
}

#[test]
fn nothing_leaves_the_slide_or_gets_too_small() {
    let name = "long_name_".repeat(30);
    let parameters: Vec<_> =
        (0..11).map(|index| format!("double {}{index}", &name[..20])).collect();
    let wide = format!(
        "void {name}(int n, char *s, {}) {{\n{}puts(s); for (int i = 0; i < 99; i++)\nputs(s);\n\
         if (n) {name}(n - 1, s{}); }}\nint main() {{ puts(\"{name}\"); {name}(20, \"{}\\1\\xff\"{}); }}",
        parameters.join(", "),
        " ".repeat(300),
        ", 1e300 / 7".repeat(11),
        "汉W".repeat(200),
        ", 0".repeat(11),
    );
    let folder = Folder::new().file("wide.c", wide).file("bare.c", "int main() {}");
    let decks = [
        "wide.c --rows 19..22",
        "bare.c",
        "hanoi 128 --rows 126..129",
        "hanoi 1 --disks 0",
        "hanoi 9 --depth 1 --pegs A,B,C,D,E,F,G,H",
        "hanoi --call \"hanoi(1,'A','B','C')\" --return-first",
        "merge_sort 3 --locals",
        "mistake_missing_step 3",
    ];
    let anchor = Regex::new(r#"anchor="(\w+)""#).unwrap();
    for (deck, layout) in decks.iter().flat_map(|deck| [(deck, "steps"), (deck, "table --lang zh")])
    {
        for picture in pictures_in(&folder, &format!("{deck} --layout {layout}")) {
            assert_rects_within(&picture, [960, 540], deck);
            for line in elements(&picture, "<text") {
                let [x, y, size] = ["x", "y", "font-size"].map(|name| number(line, name).unwrap());
                let width = unicode_width::UnicodeWidthStr::width(&*text(line)) * size * 6 / 10;
                let before = anchor
                    .captures(line)
                    .map_or(0, |it| if &it[1] == "end" { width } else { width / 2 });
                assert!(
                    size >= 12 && y < 535 && before <= x && x - before + width <= 960,
                    "{deck}: {line}"
                );
            }
        }
    }
}

#[test]
fn markup_in_a_program_stays_text() {
    let folder = Folder::new().file("a&b.c", read("tests/cases/markup_in_text.c"));
    let program = "a&b.c --rows 2";
    let picture = &pictures_in(&folder, program)[0];
    assert!(picture.contains("&lt;/script&gt;&lt;b&gt;a|b") && !picture.contains("<b>"));
    folder.run(&format!("slides {program} -o deck.pptx")).ok();
    assert!(part(&folder, "ppt/slides/slide1.xml").contains("&lt;/b&gt; &amp; $x_1$"));
    assert!(part(&folder, "docProps/core.xml").contains("a&amp;b"));
    let beamer = folder.run(&format!("slides {program} -f beamer")).ok();
    assert!(beamer.contains(r"\& \$x\_1\$ \#50\%") && !beamer.contains(r"\end{tabular}"));
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let [first, second] = [(); 2].map(|()| {
        let folder = Folder::new();
        folder.run("slides hanoi 2 -o deck.pptx").ok();
        fs::read(folder.path("deck.pptx")).unwrap()
    });
    assert_eq!(first, second);
    // The first entry is dated 00:00 on 1 January 1980, and not now.
    assert_eq!(first[10..14], [0, 0, 0x21, 0]);
}

#[test]
fn wrong_commands_are_explained() {
    let commands = [
        "hanoi 3",
        "hanoi 3 -o deck",
        "hanoi 3 -f svg",
        "hanoi 3 -f pptx --lang zh",
        "hanoi 3 -o deck.key",
        "hanoi 64 -o deck.pptx",
        "hanoi 3 --rows 15 -o deck.pptx",
    ];
    let outcome =
        |command| format!("$ slides {command}\n{}\n", framestep(&format!("slides {command}")));
    assert_snapshot!(commands.map(outcome).join("\n"));
}

#[test]
fn a_failed_command_writes_nothing() {
    let folder = Folder::new()
        .file("deck.pptx", "old")
        .file("program.c", read("tests/cases/no_base_case.c"));
    for arguments in ["program.c 3", "hanoi 9"] {
        folder.run(&format!("slides {arguments} -o deck.pptx")).fails(1);
        folder.run(&format!("slides {arguments} -f svg -o out")).fails(1);
    }
    folder.run("slides hanoi 1 -f svg -o deck.pptx").fails(1);
    folder.run("slides hanoi 1 -f svg -o missing/out").fails(1);
    folder.run("slides program.c -f svg -o program.c").fails(2);
    assert_eq!(folder.read("deck.pptx"), "old");
    assert_eq!(folder.names("."), ["deck.pptx", "program.c"]);
}

#[test]
fn a_shorter_deck_removes_only_the_untouched_pictures_of_a_longer_one() {
    let folder = Folder::new();
    let edited = pictures_in(&folder, "hanoi 2")[4].replace("Row", "Step");
    let folder = folder.file("out/slide-005.svg", &edited).file("out/slide-099.svg", "mine");
    fs::copy(folder.path("out/slide-004.svg"), folder.path("out/slide-best.svg")).unwrap();
    let deck = pictures_in(&folder, "hanoi 1");
    let left = ["001", "002", "005", "099", "best"].map(|name| format!("slide-{name}.svg"));
    assert_eq!(folder.names("out"), left);
    assert_eq!(deck[..2], pictures("hanoi 1"));

    let error = folder.run("slides hanoi 3 -f svg -o out").fails(1);
    assert!(error.contains("slide-005.svg"), "{error}");
    assert_eq!(folder.names("out"), left);
    assert_eq!(
        [folder.read("out/slide-001.svg"), folder.read("out/slide-005.svg")],
        [deck[0].clone(), edited]
    );
}
