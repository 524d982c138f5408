//! `--rows` as a list, and the gaps that it leaves between the rows.

use insta::assert_snapshot;

use crate::support::{TABLE_FORMATS, assert_says, framestep};

#[test]
fn the_rows_of_a_list_are_those_of_the_whole_trace() {
    let mut random = fastrand::Rng::with_seed(16);
    for command in [
        "hanoi 5 -f json",
        "hanoi 5 -f csv",
        "n_queens 4 --data -f json",
        "merge_sort 8 --locals -f csv",
    ] {
        let is_csv = command.ends_with("csv");
        let columns = if is_csv { "--columns row,stack,pegs" } else { "" };
        let whole = framestep(&format!("trace {command} {columns}"));
        let lines: Vec<_> = whole.stdout.lines().skip(is_csv.into()).collect();
        for _ in 0..4 {
            let mut numbers: Vec<_> = (0..6).map(|_| random.usize(1..=lines.len())).collect();
            let list = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
            numbers.sort_unstable();
            numbers.dedup();
            let picked = framestep(&format!("trace {command} {columns} --rows {list}")).ok();
            let expected = numbers.iter().map(|number| lines[number - 1]);
            assert!(picked.lines().skip(is_csv.into()).eq(expected), "{command} --rows {list}");
        }
    }
}

#[test]
fn the_first_and_the_last_rows_of_64_disks() {
    assert_snapshot!(
        framestep("trace hanoi 64 --rows 36893488147419103229..,1,3 --columns row,level,notes")
            .ok()
    );
}

#[test]
fn every_format_for_reading_shows_the_gap() {
    let tables = TABLE_FORMATS.map(|it| format!("trace -f {it}"));
    let decks = ["beamer", "beamer --layout table", "html"].map(|it| format!("slides -f {it}"));
    for command in tables.iter().chain(&decks) {
        // The player has no blanks.
        let choices: &[_] =
            if command == "slides -f html" { &[""] } else { &["", "--blank notes"] };
        for flags in choices {
            let text = framestep(&format!("{command} hanoi 3 --rows 1..4,13.. {flags}")).ok();
            assert_eq!(text.matches("rows 5 to 12 are left out").count(), 1, "{command} {flags}");
        }
    }
    assert_says(&framestep("trace hanoi 3 --rows 1,3 --lang zh").ok(), &["省略第 2 行"]);
    assert!(!framestep("trace hanoi 3 --rows 1..2,3..4").ok().contains("left out"));
}

#[test]
fn the_limit_counts_only_the_rows_that_are_shown() {
    framestep("trace hanoi 20 --rows 1..3,1000..1002 --max-rows 6").ok();
    assert_says(
        &framestep("trace hanoi 3 --rows 1..3,10.. --max-rows 6").fails(1),
        &["has 8 rows"],
    );
}

#[test]
fn a_range_past_the_end_is_told_of() {
    for format in ["text", "csv"] {
        let outcome = framestep(&format!("trace hanoi 3 --rows 2,20..30 -f {format}"));
        assert_says(&outcome.stderr, &["ends at row 14", "from row 20 on"]);
        outcome.ok();
    }
    assert_says(&framestep("trace factorial 13 --rows 1,99").fails(1), &["does not fit"]);
}
