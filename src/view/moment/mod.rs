//! One row of a trace as it is shown, in no format. Tables, slides and the player all draw this.

mod frames;
mod lines;
mod notes;
mod output;
mod values;

use std::rc::Rc;

pub use frames::{FrameColumn, FrameColumnKind, FrameLayout, Tier, telling};
use lines::distinct_lines;
pub use lines::{abridged_lines, lines_text};
pub use notes::{Note, NoteKind, brief_value, notes, output_lines};
use output::Printer;
use serde::Serialize;
pub use values::{marked, marked_value, pending_text};

use super::Words;
use super::data::{Picture, Places};
use super::judgement::{closing, why_stopped};
use super::options::{Column, Hidden, TableOptions};
use super::pegs::{Peg, pegs};
use crate::trace::{Frame, Plan, Row};

/// What a worksheet leaves blank is still here, so that it can be given the room that it has in the
/// answer key. Only the text is serialized: frames and pictures repeat, so a format shares those.
#[derive(Debug, Serialize)]
pub struct Moment {
    /// Text, as it may be too large for a number in JavaScript.
    pub number: String,
    pub level: usize,
    /// As the trace numbers them: `1,2,(4,5)×3`.
    pub lines: String,
    /// The editor's numbers of those lines, without a loop's repeats.
    pub passed: Vec<u32>,
    /// Where the running call will return.
    pub returns_to: Option<ReturnMark>,
    /// In the first row of a run, what was printed before it.
    #[serde(skip)]
    pub before: String,
    /// Whole characters, which may be control characters.
    pub output: String,
    pub notes: Vec<Note>,
    /// Top first, and never empty.
    #[serde(skip)]
    pub stack: Vec<Tier>,
    #[serde(skip)]
    pub running: Option<Rc<Frame>>,
    /// Without what a worksheet asks for.
    #[serde(skip)]
    pub data: Picture,
    /// Empty if there is no game.
    #[serde(skip)]
    pub pegs: Vec<Peg>,
    #[serde(skip)]
    pub play: Play,
    /// In the last row, if the game is over by then.
    #[serde(skip)]
    pub verdict: Option<Note>,
    /// Whether it stands for a whole call and all those inside it.
    #[serde(skip)]
    pub is_folded: bool,
    /// Whether its first line is a return address.
    #[serde(skip)]
    pub follows_return: bool,
    #[serde(skip)]
    pub hidden: Hidden,
    /// Whether its output would answer one of its blanks.
    #[serde(skip)]
    pub hides_output: bool,
}

#[derive(Debug, Serialize)]
pub struct ReturnMark {
    pub label: String,
    /// The editor's number.
    pub line: u32,
}

/// An illegal move ends a game, and the pegs stay as they were when it was tried.
#[derive(Debug, Clone, PartialEq)]
pub enum Play {
    Legal,
    /// In this row.
    Illegal,
    /// Since an earlier row, or a move that could not be read, with the reason in words.
    Over(String),
}

impl Moment {
    /// One for each row.
    pub fn all(
        rows: &[Row],
        plan: &Plan,
        layout: &FrameLayout,
        options: &TableOptions,
        words: &Words,
    ) -> Vec<Self> {
        let (mut printer, mut moments) = (Printer::default(), Vec::new());
        let mut places = Places::for_rows(rows);
        for (index, row) in rows.iter().enumerate() {
            let hidden = options.hidden(index);
            let stopped = row.ruling.as_deref().filter(|ruling| ruling.has_stopped);
            let closes = index + 1 == rows.len() && !hidden.has(Column::Pegs);
            let ruling = row.ruling.as_deref().filter(|_| closes);
            let address = row.top().and_then(|frame| frame.returns_to.as_ref());
            moments.push(Self {
                number: row.number.to_string(),
                level: row.level(),
                lines: lines_text(row, &plan.program.source, hidden),
                passed: distinct_lines(row),
                returns_to: address
                    .map(|to| ReturnMark { label: to.label.to_string(), line: to.line }),
                before: printer.text(&row.before, words),
                output: printer.text_after(row.gap.is_some(), &row.output, words),
                notes: notes(row, hidden, options.hidden(index + 1), words),
                stack: layout.stack(row, hidden, words),
                running: row.stack.frames.last().cloned(),
                data: Picture::new(&row.data, &mut places).hiding(hidden),
                pegs: row
                    .pegs
                    .as_ref()
                    .or(stopped.map(|it| &it.pegs))
                    .map(pegs)
                    .unwrap_or_default(),
                play: match stopped {
                    Some(_) if row.illegal_move.is_some() => Play::Illegal,
                    Some(ruling) => Play::Over(why_stopped(ruling, words)),
                    None => Play::Legal,
                },
                verdict: ruling.map(|ruling| {
                    let is_pass = ruling.verdict.is_pass();
                    let kind = if is_pass { NoteKind::Pass } else { NoteKind::Illegal };
                    Note::new(kind, closing(ruling, words))
                }),
                is_folded: row.is_folded,
                follows_return: row.follows_return,
                hidden,
                hides_output: hidden.has(Column::Notes) || hidden.is_answered_by_values(row),
            });
        }
        moments
    }

    /// Whether nothing of the run comes before it.
    pub fn is_first(&self) -> bool {
        self.number == "1"
    }

    /// Says which rows are left out before it, if any are.
    pub fn gap(&self) -> Option<&str> {
        self.notes.first().filter(|note| note.kind == NoteKind::Gap).map(|note| &*note.words)
    }

    /// Whether its output is more than the mark of a gap.
    pub fn prints(&self) -> bool {
        let own = self.gap().and_then(|_| self.output.split_once("…\n")).map(|(_, own)| own);
        !own.unwrap_or(&self.output).is_empty()
    }

    /// Its notes, for a view that shows the gap in a way of its own.
    pub fn own_notes(&self) -> &[Note] {
        &self.notes[self.gap().is_some().into()..]
    }

    /// The pegs, unless an illegal move has ended the game.
    pub fn legal_pegs(&self) -> &[Peg] {
        if self.play == Play::Legal { &self.pegs } else { &[] }
    }
}
