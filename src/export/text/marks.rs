//! The marks as a table.

use crate::view::Words;
use crate::view::marks::{Grade, Mark};
use crate::view::text::{
    BAD, Cell, DOUBTFUL, GOOD, Grid, HEADING, broken, visible, width, wrapped,
};

const USUAL_WIDTH: usize = 100;
/// A name or an input that is wider takes more lines.
const WIDEST_FILE: usize = 44;
const WIDEST_INPUT: usize = 24;
const NARROWEST_REASON: usize = 30;

pub fn draw(marks: &[Mark], most: Option<usize>, words: &Words) -> String {
    let headings =
        ["marks-file", "marks-verdict", "marks-input", "marks-reason"].map(|it| words.get(it));
    let lead = |mark: &Mark| {
        let input = mark.flaw.as_ref().map_or("", |flaw| &flaw.input);
        [
            broken(&visible(&mark.file), WIDEST_FILE, "  "),
            vec![words.get(&format!("grade-{}", mark.grade))],
            broken(&visible(input), WIDEST_INPUT, ""),
        ]
    };
    let leads: Vec<_> = marks.iter().map(lead).collect();
    let taken = |column: usize| {
        let texts = leads.iter().flat_map(|lead| &lead[column]).chain([&headings[column]]);
        texts.map(|text| width(text) + 2).max().unwrap_or(0)
    };
    let room = most.unwrap_or(USUAL_WIDTH).saturating_sub((0..3).map(taken).sum());

    let mut grid = Grid::default();
    grid.line(headings.map(|heading| Cell::new(heading).style(HEADING)));
    grid.rule();
    for (mark, [file, grade, input]) in marks.iter().zip(leads) {
        let columns =
            [file, grade, input, wrapped(&reason(mark, words), room.max(NARROWEST_REASON), "")];
        let style = match mark.grade {
            Grade::Unclear => DOUBTFUL,
            grade if grade.is_pass() => GOOD,
            _ => BAD,
        };
        for index in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let [file, grade, input, reason] =
                columns.each_ref().map(|it| Cell::new(it.get(index).cloned().unwrap_or_default()));
            grid.line([file, grade.style(style), input, reason]);
        }
    }
    grid.rule();
    let passed = marks.iter().filter(|mark| mark.grade.is_pass()).count();
    grid.draw("") + &words.say("marks-passed", &[("passed", &passed), ("all", &marks.len())]) + "\n"
}

fn reason(mark: &Mark, words: &Words) -> String {
    let Some(flaw) = &mark.flaw else { return String::new() };
    let at = |line| words.say("marks-at-line", &[("line", &line), ("reason", &flaw.reason)]);
    flaw.line.map_or_else(|| flaw.reason.clone(), at)
}
