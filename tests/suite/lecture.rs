//! A whole lecture: its parts, the speaker's notes, the arrows, and the tree on slides and pages.

use insta::assert_snapshot;

use crate::support::decks::{
    assert_rects_within, elements, number, part, pictures, pictures_in, texts,
};
use crate::support::{Folder, assert_says, bundled_names, framestep, read, with_program};

fn titles(deck: &[String]) -> Vec<String> {
    deck.iter().map(|picture| texts(picture).remove(0)).collect()
}

fn said(arguments: &str) -> String {
    pictures(arguments).iter().map(|picture| texts(picture).join("\n") + "\n\n").collect()
}

fn notes(arguments: &str) -> String {
    let beamer = framestep(&format!("slides {arguments} -f beamer")).ok();
    let lines = beamer.lines().filter_map(|line| match line {
        r"\end{frame}" => Some(""),
        _ => line.strip_prefix(r"\note{")?.strip_suffix(r"\par}"),
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn a_lecture_has_its_parts_in_order() {
    let decks = [
        "hanoi 2 --lecture",
        "merge_sort 2 --lecture --lang zh",
        "fibonacci --call fib(2) --lecture",
    ];
    assert_snapshot!(
        decks.map(|deck| format!("{deck}\n{}\n", titles(&pictures(deck)).join("\n"))).join("\n")
    );
}

#[test]
fn parts_are_picked_and_ordered() {
    let deck = pictures("hanoi 20 --parts growth,title,problem,title --title 'A <b> & c'");
    assert_eq!(titles(&deck), ["How the work grows with n", "A <b> & c", "The problem"]);
    assert_eq!(
        titles(&pictures("hanoi 1 --title T"))[..2],
        ["T", "Row 1 · level 1 · hanoi(1, A, B, C)"]
    );
}

#[test]
fn the_problem_has_its_start_and_its_goal() {
    assert_says(
        &said("hanoi --call \"hanoi(4,'A','C','B')\" --parts problem"),
        &["Move 4 disks from peg A to peg B."],
    );
    assert_says(&said("factorial 5 --parts problem"), &["input 5", "call fact", "result 120"]);
    assert_says(
        &said("merge_sort 4 --parts problem"),
        &["5\n7\n2\n8\nlow", "output 2 5 7 8", "2\n5\n7\n8\n1\n6"],
    );
}

#[test]
fn the_start_is_the_data_before_the_first_call_has_touched_it() {
    let program = "void swap(int a[], int n) { int t = a[0]; a[0] = a[n]; a[n] = t; }
        int main() { int a[] = {77, 66}; swap(a, 1); }";
    let deck = pictures_in(&Folder::new().file("p.c", program), "p.c --parts problem");
    let cells: Vec<_> = texts(&deck[0]).into_iter().filter(|it| it.len() == 2).collect();
    assert_eq!(cells, ["77", "66", "66", "77"]);
}

#[test]
fn a_worksheet_opens_with_all_that_the_program_is_given() {
    let program = "int f(int *a) { int n; scanf(\"%d\", &n); return n; }";
    let list: Vec<_> = (1000..1500).map(|it| it.to_string()).collect();
    let folder = Folder::new().file("a.c", program);
    let arguments = format!("a.c 777 --call 'f([{}])' --blank stack,data", list.join(", "));
    for parts in ["steps", "table"] {
        let deck = pictures_in(&folder, &format!("{arguments} --parts {parts},title --aspect 4:3"));
        let titles = titles(&deck);
        assert_eq!(titles[..2], ["What a.c is given"; 2]);
        assert_eq!(titles.last().unwrap(), "a.c");
        let given = deck.iter().flat_map(|it| texts(it)).collect::<Vec<_>>().join(" ");
        assert_says(&given, &["Input: 777"]);
        assert_says(&given, &list.iter().map(String::as_str).collect::<Vec<_>>());
    }
    folder.run("tree n_queens 4 --blank -o deck.pptx").ok();
    assert_says(&part(&folder, "ppt/slides/slide1.xml"), &["Input: 4"]);
}

#[test]
fn a_function_comes_back_into_view_as_it_was() {
    let deck = pictures("merge_sort 4 --aspect 4:3");
    let first_number =
        |row: usize| texts(&deck[row - 1]).into_iter().find(|it| it.parse::<u8>().is_ok());
    assert_ne!(first_number(7), first_number(6));
    assert_eq!(first_number(8), first_number(6));
}

#[test]
fn a_body_has_the_tests_that_decided() {
    assert_says(
        &said("hanoi 3 --parts bodies"),
        &["if (3 == 1) false\n  hanoi(2,A,C,B);", "if (1 == 1) true\n  move(1,A,C);"],
    );
    let program = "int f(int n) {\n  while (n > 5) n--;\n  if ((n < 0) || (n > 9)) return 0;\n  \
        else if (n && f(n - 1)) return 1;\n  return n ? 2 : 3;\n}\nint main() { f(1); }";
    let deck = pictures_in(&Folder::new().file("f.c", program), "f.c --parts bodies");
    assert_snapshot!(texts(&deck[0]).join("\n"));
}

#[test]
fn the_growth_is_counted_until_it_stops() {
    assert_says(
        &said("hanoi 3 --parts growth"),
        &["calls\n1\n3\n7\n15\n31\n63\n127\n255\n511\n1023\n"],
    );
    assert_says(&said("fibonacci --call fib(4) --parts growth"), &["calls\n1\n3\n5\n9\n15\n"]);
    assert_says(&said("merge_sort 4 --parts growth"), &["\n19\n22\ndeepest level"]);
    let error =
        with_program("int main() {}", "slides program.c --parts growth,tree -f beamer").fails(1);
    assert_says(&error, &["`growth` is left out", "makes no call", "none of these parts"]);
}

#[test]
fn n_may_share_its_line_of_input() {
    let program = r#"int f(int n, int k) { return n ? f(n - 1, k) : k; }
        int main() { int n, k; scanf("%d %d", &n, &k); f(n, k); }"#;
    let deck = |input| {
        pictures_in(&Folder::new().file("p.c", program), &format!("p.c {input} --parts growth"))
    };
    assert_eq!(deck("'3 7'"), deck("3 7"));
}

#[test]
fn a_tree_that_is_too_large_does_not_hold_up_the_rest() {
    let outcome = framestep("slides hanoi 30 --lecture --rows 1..2 -f beamer");
    assert_says(&outcome.stderr, &["`tree` is left out", "1073741823 calls"]);
    assert_says(&outcome.ok(), &["Row 2", "How the work grows"]);
    assert_says(
        &framestep("slides hanoi 8 --tree --rows ..400 -f beamer").fails(1),
        &["--tree can draw 128"],
    );
}

#[test]
fn a_failing_run_has_its_error_once_after_the_steps() {
    let folder = Folder::new().file("program.c", read("tests/cases/no_base_case.c"));
    folder.run("slides program.c 3 --lecture -o deck.tex").fails(1);
    assert_eq!(folder.names("."), ["program.c"]);
    folder.run("slides program.c 3 --lecture --partial -o deck.tex").fails(1);
    let deck = folder.read("deck.tex");
    let [before, after] = deck.split("The run stops with an error").collect::<Vec<_>>()[..] else {
        panic!("{deck}")
    };
    assert!(before.contains("Row 4") && after.contains("Call tree"));
}

#[test]
fn notes_say_what_happens_and_why() {
    let decks =
        ["hanoi 2", "hanoi 1 --lang zh", "factorial 2", "hanoi 3 --rows 5", "hanoi 2 --depth 0"];
    assert_snapshot!(decks.map(|deck| format!("{deck}\n{}", notes(deck))).join("\n"));
    assert_eq!(notes("hanoi 2 --blank return").trim(), "");
}

#[test]
fn arrows_mark_the_move_and_the_push_or_pop() {
    let deck = pictures("hanoi 2");
    let has = |row: usize, text: &str| texts(&deck[row - 1]).contains(&text.to_owned());
    assert!(has(1, "push") && !has(1, "pop") && has(2, "pop") && !has(6, "push") && !has(6, "pop"));
    // From where it starts to where it ends, in the colour of the smallest disk.
    let way = |picture: &str| {
        let path = elements(picture, "<path").find(|it| it.contains(r##"stroke="#C2571A""##))?;
        let xs: Vec<f64> = path
            .split(['M', 'L'])
            .skip(1)
            .filter_map(|it| it.split(' ').next()?.parse().ok())
            .collect();
        Some(xs[xs.len() - 1] - xs[0])
    };
    assert_eq!(way(&deck[0]), None);
    assert!(way(&deck[1]).unwrap() > 0.0 && way(&pictures("hanoi 3")[4]).unwrap() < 0.0);
    assert_eq!(way(&pictures("hanoi 2 --blank pegs")[2]), None);
}

#[test]
fn the_tree_beside_the_steps_has_the_calls_so_far() {
    let count = |picture: &String| {
        texts(picture).iter().filter(|it| it.starts_with("fib(") && it.len() == 6).count()
    };
    let counts = |options| {
        pictures(&format!("fibonacci 3 --tree --columns row {options}"))
            .iter()
            .map(count)
            .collect::<Vec<_>>()
    };
    assert_eq!(counts(""), [1, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!(counts("--blank stack")[1..], [0; 10]);
}

#[test]
fn the_listing_has_no_opening_comment_or_includes() {
    let program = "/* One\n   two */\n// three\n#include <stdio.h>\n\n# include <math.h>\n\nint main() {\n// kept\n}\n";
    let deck = pictures_in(&Folder::new().file("p.c", program), "p.c --parts listing");
    assert_eq!(texts(&deck[0])[1..], ["8", "9", "10", "int main() {", "// kept", "}"]);
    let chinese = said("hanoi 3 --lecture --tree --lang zh");
    let code = ["main", "int", "disks", "scanf", "hanoi", "void", "char", "if", "else", "move"];
    let mut words = chinese.split(|it: char| !it.is_ascii_alphabetic());
    assert_eq!(words.find(|word| word.len() > 1 && !code.contains(word)), None);
}

#[test]
fn a_long_listing_is_split_between_functions() {
    for (program, start) in [("search_tree", "24"), ("merge_sort", "27")] {
        let deck = pictures(&format!("{program} 3 --parts listing --aspect 4:3"));
        assert_eq!((deck.len(), &*texts(&deck[1])[1]), (2, start), "{program}");
    }
}

#[test]
fn every_bundled_program_stays_on_a_narrow_slide() {
    for name in bundled_names() {
        let deck = format!("{name} 3 2 --lecture --tree --rows ..3 --aspect 4:3 --max-rows 60");
        for picture in pictures(&deck) {
            assert_rects_within(&picture, [720, 540], &deck);
        }
    }
}

#[test]
fn a_large_tree_fits_a_window_with_all_its_calls() {
    let picture = framestep("tree fibonacci 8 -f svg").ok();
    let root = picture.lines().next().unwrap();
    let [width, height] = ["width", "height"].map(|name| number(root, name).unwrap());
    assert!(width <= 1200 && height <= 680, "{root}");
    assert_eq!(texts(&picture).iter().filter(|text| text.starts_with('=')).count(), 67);
    let outcome = framestep("tree hanoi 8 -f typst");
    assert_says(&outcome.stderr, &["this tree is set in type of about", "--depth"]);
}

#[test]
fn a_tree_is_a_worksheet() {
    let page = framestep("tree fibonacci 6 --blank return -f typst").ok();
    assert_eq!(page.matches("back to ____").count(), 25);
    let trees = ["fibonacci 3 --blank", "hanoi 2 --blank return,output --given 2"];
    assert_snapshot!(
        trees.map(|it| format!("{it}\n{}", framestep(&format!("tree {it}")).ok())).join("\n")
    );
}

#[test]
fn a_flag_that_a_format_would_ignore_is_refused() {
    for command in [
        "slides hanoi 1 --fragment -o a.pptx",
        "slides hanoi 1 --lecture -o a.html",
        "slides hanoi 1 --lecture --layout table -o a.tex",
        "slides hanoi 1 --aspect 5:4 -o a.tex",
        "tree hanoi 1 --aspect 4:3",
        "tree hanoi 1 -f pptx",
        "tree hanoi 1 --blank --expand",
    ] {
        framestep(command).fails(2);
    }
}
