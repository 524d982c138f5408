//! Many runs, as a line for each.

use super::record::Record;
use crate::view::growth::{Run, Series};
use crate::view::marks::Mark;
use crate::view::text::visible;

pub fn growth(all: &[Series]) -> Vec<u8> {
    let cells = |program: &str, Run { n, steps, stats }: &Run| {
        [
            program.to_owned(),
            n.to_string(),
            stats.total.calls.to_string(),
            stats.total.rows.to_string(),
            stats.total.max_level.to_string(),
            steps.map(|steps| steps.to_string()).unwrap_or_default(),
        ]
    };
    let lines = all.iter().flat_map(|it| it.runs.iter().map(|run| cells(&it.program, run)));
    table(["program", "n", "calls", "rows", "max_level", "steps"], lines)
}

pub fn marks(marks: &[Mark]) -> Vec<u8> {
    let cells = |Mark { file, grade, flaw }: &Mark| {
        let flaw = flaw.as_ref();
        [
            file.clone(),
            grade.is_pass().to_string(),
            grade.to_string(),
            flaw.map(|it| it.input.clone()).unwrap_or_default(),
            flaw.and_then(|it| it.line).map(|line| line.to_string()).unwrap_or_default(),
            flaw.map(|it| it.reason.clone()).unwrap_or_default(),
        ]
    };
    table(["file", "passed", "verdict", "input", "line", "reason"], marks.iter().map(cells))
}

fn table<const N: usize>(headings: [&str; N], lines: impl Iterator<Item = [String; N]>) -> Vec<u8> {
    let (mut record, mut bytes) = (Record::default(), Vec::new());
    for cells in [headings.map(str::to_owned)].into_iter().chain(lines) {
        for cell in &cells {
            record.add_text(&visible(cell));
        }
        record.finish(&mut bytes).expect("writing to memory cannot fail");
    }
    bytes
}
