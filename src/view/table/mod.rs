//! The trace table as words in cells. Each format for reading only sets these in type.

pub mod board;
pub mod cell;
mod notes;
mod options;
pub mod sheet;
pub mod wrap;

use std::rc::Rc;

pub use notes::{Note, NoteKind, brief_value, illegal_move, notes, output_lines};
pub use options::{Blank, Column, Hidden, TableOptions};
use serde::Serialize;
pub use sheet::{Medium, Sheet};

use super::Words;
use super::text::visible;
use crate::hanoi::Pegs;
use crate::trace::{Excerpt, Frame, Plan, Row, Variable};

#[derive(Debug, Serialize)]
pub struct Table {
    /// What the program printed before its first call, line by line.
    pub caption: Vec<String>,
    pub columns: Vec<Heading>,
    /// The columns of the small table inside each stack cell.
    pub frame_columns: Vec<FrameColumn>,
    pub rows: Vec<TableRow>,
    /// Stands in a stack cell that has no frame.
    pub empty_stack: String,
    /// Says how many rows were left out, after those of a runaway recursion.
    pub footer: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct Heading {
    pub column: Column,
    pub title: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct FrameColumn {
    pub kind: FrameColumnKind,
    pub title: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FrameColumnKind {
    Function,
    /// One variable, where the frames have much the same ones.
    Variable,
    /// All of a frame's variables, with their names.
    Variables,
    Return,
}

/// A row with its answers, and which of them a worksheet leaves blank. A blank cell still has its
/// content here, so that it can be given the room that it has in the answer key.
#[derive(Debug, Serialize)]
pub struct TableRow {
    pub number: String,
    pub level: String,
    pub lines: String,
    /// Top first.
    pub stack: Vec<StackLine>,
    pub pegs: Vec<Peg>,
    pub notes: Vec<Note>,
    pub blank: Vec<Column>,
    pub blank_return: bool,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StackLine {
    /// A cell for each of the table's `frame_columns`.
    Frame(Vec<String>),
    /// Says how many frames were cut here.
    Gap(String),
}

#[derive(Debug, Clone, Serialize)]
pub struct Peg {
    pub name: String,
    /// From the bottom up.
    pub disks: Vec<u32>,
    /// The disks as text, with long runs written `64…9`.
    pub text: String,
}

impl Table {
    pub fn new(excerpt: &Excerpt, plan: &Plan, options: &TableOptions, words: &Words) -> Self {
        let layout = FrameLayout::new(&excerpt.rows, plan, options, words);
        let table_row = |(index, row): (usize, &Row)| {
            let hidden = options.hidden(index);
            let mut lines = String::new();
            hidden.write_lines(row, &plan.program.source, ',', &mut lines);
            let all = [Column::Level, Column::Lines, Column::Stack, Column::Pegs, Column::Notes];
            TableRow {
                number: row.number.to_string(),
                level: row.level().to_string(),
                lines,
                stack: layout.stack(row, words),
                pegs: row.pegs.as_ref().map(pegs).unwrap_or_default(),
                notes: notes(row, hidden, options.hidden(index + 1), words),
                blank: all.into_iter().filter(|&column| hidden.has(column)).collect(),
                blank_return: hidden.hides_return(),
            }
        };
        let heading = |column| Heading { column, title: words.get(&format!("column-{column}")) };
        Self {
            caption: excerpt
                .rows
                .first()
                .map(|row| output_lines(&row.before, words))
                .unwrap_or_default(),
            columns: options.columns(plan.game.is_some()).into_iter().map(heading).collect(),
            rows: excerpt.rows.iter().enumerate().map(table_row).collect(),
            frame_columns: layout.columns,
            empty_stack: words.get("empty-stack"),
            footer: (excerpt.rows_cut > 0)
                .then(|| words.say("more-rows", &[("count", &excerpt.rows_cut)])),
        }
    }
}

/// How frames are divided into cells, alike in every row.
pub struct FrameLayout {
    pub columns: Vec<FrameColumn>,
    /// The variable in each `Variable` column.
    names: Vec<Rc<str>>,
}

impl FrameLayout {
    pub fn new(rows: &[Row], plan: &Plan, options: &TableOptions, words: &Words) -> Self {
        /// More variables than this do not fit side by side.
        const MOST_COLUMNS: usize = 12;
        let frames = || rows.iter().flat_map(|row| &row.stack.frames);
        let names_functions = plan.framed_functions().len() > 1;
        // The fullest frame sets the order, so that `mid` lies between `low` and `high`.
        let fullest = frames().max_by_key(|frame| frame.variables().count());
        let leader = fullest.filter(|_| names_functions);
        let mut names: Vec<Rc<str>> = Vec::new();
        for variable in leader.into_iter().chain(frames()).flat_map(|frame| frame.variables()) {
            if names.len() <= MOST_COLUMNS && !names.contains(&variable.name) {
                names.push(variable.name.clone());
            }
        }
        // Functions share columns only where their variables have much the same names.
        let is_alike = leader.is_some_and(|frame| names.len() <= frame.variables().count() + 1);
        let column = |kind, title| FrameColumn { kind, title };
        let mut columns = Vec::new();
        if names_functions || names.len() > MOST_COLUMNS {
            columns.push(column(FrameColumnKind::Function, words.get("column-function")));
        }
        if names.len() > MOST_COLUMNS || names_functions && (options.return_first || !is_alike) {
            names.clear();
            let title = if plan.shows_locals { "column-variables" } else { "column-parameters" };
            columns.push(column(FrameColumnKind::Variables, words.get(title)));
        }
        columns
            .extend(names.iter().map(|name| column(FrameColumnKind::Variable, name.to_string())));
        let position = if options.return_first { 0 } else { columns.len() };
        columns.insert(position, column(FrameColumnKind::Return, words.get("column-return")));
        Self { columns, names }
    }

    pub fn stack(&self, row: &Row, words: &Words) -> Vec<StackLine> {
        let line = |entry: Result<&Frame, usize>| match entry {
            Ok(frame) => StackLine::Frame(self.cells(frame)),
            Err(count) => StackLine::Gap(words.say("more-frames", &[("count", &count)])),
        };
        row.stack.top_first().map(line).collect()
    }

    pub fn cells(&self, frame: &Frame) -> Vec<String> {
        let mut names = self.names.iter();
        let labelled = |variable: &Variable| format!("{}={}", variable.name, variable.value);
        let cell = |column: &FrameColumn| match column.kind {
            FrameColumnKind::Function => frame.function.to_string(),
            FrameColumnKind::Return => frame.return_label().to_owned(),
            FrameColumnKind::Variables => {
                frame.variables().map(labelled).collect::<Vec<_>>().join(" ")
            }
            FrameColumnKind::Variable => {
                let name = names.next();
                let innermost =
                    frame.variables().filter(|variable| Some(&variable.name) == name).last();
                innermost.map(|variable| variable.value.to_string()).unwrap_or_default()
            }
        };
        self.columns.iter().map(cell).map(|text| visible(&text)).collect()
    }
}

pub fn pegs(pegs: &Pegs) -> Vec<Peg> {
    /// Runs are shortened only in a puzzle with more disks than this.
    const FEW: u32 = 8;
    let run = |run: &[u32]| match run {
        [first, _, _, .., last] if pegs.puzzle.disks > FEW => format!("{first}…{last}"),
        _ => run.iter().map(u32::to_string).collect::<Vec<_>>().join(" "),
    };
    let peg = |(name, disks): (&str, Vec<u32>)| {
        let runs: Vec<_> = disks.chunk_by(|lower, upper| *lower == upper + 1).map(run).collect();
        Peg { name: visible(name), text: runs.join(" "), disks }
    };
    pegs.iter().map(peg).collect()
}
