//! The trace table as words in cells. Each format for reading only sets these in type.

pub mod cell;
mod fit;
mod layout;
mod question;
pub mod sheet;
mod worksheet;
pub mod wrap;

pub use fit::LEAST_WIDTH;
pub use question::Question;
pub use sheet::{Medium, Sheet};

use super::moment::{FrameColumn, FrameLayout, Moment, output_lines};
use super::options::{Column, TableOptions};
use super::{Diagnostic, Words};
use crate::trace::{Excerpt, Plan};

#[derive(Debug)]
pub struct Table {
    /// What the program printed before its first call, line by line.
    pub caption: Vec<String>,
    pub columns: Vec<Heading>,
    /// The columns of the small table inside each stack cell.
    pub frame_columns: Vec<FrameColumn>,
    pub rows: Vec<Moment>,
    /// Says how many rows of a runaway recursion were left out, and gives the verdict on a game.
    pub footer: Vec<String>,
    /// The error that ended the run. A worksheet has none, as it would give answers away.
    pub error: Option<Diagnostic>,
}

#[derive(Debug)]
pub struct Heading {
    pub column: Column,
    pub title: String,
}

impl Table {
    pub fn new(excerpt: &Excerpt, plan: &Plan, options: &TableOptions, words: &Words) -> Self {
        let layout = FrameLayout::new(&excerpt.rows, plan, options, words);
        let heading = |column| Heading { column, title: words.get(&format!("column-{column}")) };
        let has_data = excerpt.rows.iter().any(|row| !row.data.is_empty());
        let mut columns = options.columns(has_data, plan.game.is_some());
        // What is pending stands in the frames, so that each lies level with its own.
        columns.retain(|&column| column != Column::Pending || options.has_only_pending());
        for column in columns.iter_mut().filter(|column| **column == Column::Pending) {
            *column = Column::Stack;
        }
        let mut rows = Moment::all(&excerpt.rows, plan, &layout, options, words);
        if let Some(last) = rows.last_mut().filter(|_| !columns.contains(&Column::Pegs)) {
            last.verdict = None;
        }
        let cut =
            (excerpt.rows_cut > 0).then(|| words.say("more-rows", &[("count", &excerpt.rows_cut)]));
        let verdict = rows.last().and_then(|last| Some(last.verdict.as_ref()?.words.clone()));
        let failure = excerpt.failure.as_ref().filter(|_| options.blank.is_empty());
        Self {
            caption: excerpt
                .rows
                .first()
                .map(|row| output_lines(&row.before, words))
                .unwrap_or_default(),
            columns: columns.into_iter().map(heading).collect(),
            rows,
            frame_columns: layout.columns,
            footer: cut.into_iter().chain(verdict).collect(),
            error: failure
                .map(|failure| Diagnostic::of_failure(failure, &plan.program.source, words)),
        }
    }
}
