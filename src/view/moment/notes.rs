//! What happens in a row, in words.

use serde::Serialize;

use crate::trace::{End, Every, Frame, Gap, Output, Row, Value};
use crate::view::judgement::illegal_move;
use crate::view::options::{Column, Hidden};
use crate::view::text::{clipped, visible, width};
use crate::view::{Diagnostic, Words};

/// A row shows this many lines of what it printed, each at most this wide.
const MOST_LINES: usize = 12;
const WIDEST_LINE: usize = 200;

#[derive(Debug, Clone, Serialize)]
pub struct Note {
    pub kind: NoteKind,
    /// The note's own words, such as "prints".
    pub words: String,
    /// The program's text after them, which a format sets as code.
    pub code: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NoteKind {
    /// Rows are left out before this one. It is the first note.
    Gap,
    Output,
    /// An illegal move, or any verdict against the program.
    Illegal,
    /// A verdict for it.
    Pass,
    Warning,
    Call,
    Return,
    /// The same call goes on in the next row.
    Cut,
    Exit,
    Error,
    /// Follows an error.
    Hint,
}

impl NoteKind {
    pub fn is_bad(self) -> bool {
        matches!(self, Self::Illegal | Self::Warning | Self::Error)
    }
}

impl Note {
    /// One that has no code.
    pub fn new(kind: NoteKind, words: String) -> Self {
        Self { kind, words, code: String::new() }
    }
}

/// A row's notes, less whatever would answer a cell that is `hidden` here or in the `next` row.
pub fn notes(row: &Row, hidden: Hidden, next: Hidden, words: &Words) -> Vec<Note> {
    let mut notes = Vec::new();
    if let Some(Gap { rows, .. }) = row.gap {
        let (first, last) = (row.number - rows, row.number - 1);
        let sentence = words.say("gap", &[("count", &rows), ("first", &first), ("last", &last)]);
        notes.push(Note::new(NoteKind::Gap, sentence));
    }
    let tells_values = !hidden.is_answered_by_values(row);
    if tells_values {
        for (index, code) in output_lines(&row.output, words).into_iter().enumerate() {
            let lead = if index == 0 { words.get("note-prints") } else { String::new() };
            notes.push(Note { kind: NoteKind::Output, words: lead, code });
        }
        if let Some(illegal) = &row.illegal_move {
            notes.push(Note::new(NoteKind::Illegal, illegal_move("illegal-move", illegal, words)));
        }
        for warning in &row.warnings {
            let message = Diagnostic::error(warning, words).message;
            let sentence = words.say("note-warning", &[("message", &message)]);
            notes.push(Note::new(NoteKind::Warning, sentence));
        }
    }
    notes.push(last_note(row, tells_values, next, words));
    notes
}

/// How the row ends.
fn last_note(row: &Row, tells_values: bool, next: Hidden, words: &Words) -> Note {
    match &row.end {
        End::Call(frame) => Note {
            kind: NoteKind::Call,
            words: words.get("note-call"),
            code: if next.has(Column::Stack) {
                frame.function.to_string()
            } else {
                brief_call(frame)
            },
        },
        End::Return(value) => {
            // It completes this row's expression, and fills in the next's.
            let value = value.as_ref().filter(|_| tells_values && !next.asks_for_pending());
            let hides_line = next.hides_return() || next.has(Column::Lines);
            let line = row.top().map(Frame::return_label).filter(|_| !hides_line);
            let key = match (value, line) {
                (Some(_), Some(_)) => "note-return-value-to",
                (Some(_), None) => "note-return-value",
                (None, Some(_)) => "note-return-to",
                (None, None) => "note-return",
            };
            let value = value.map(|value| visible(&value.to_string())).unwrap_or_default();
            let line = line.unwrap_or_default();
            Note::new(NoteKind::Return, words.say(key, &[("value", &value), ("line", &line)]))
        }
        End::Unwind => Note::new(NoteKind::Return, words.get("note-unwind")),
        End::Cut(Every::Loop, _) => Note::new(NoteKind::Cut, words.get("note-round")),
        End::Cut(_, Some(line)) if !next.has(Column::Lines) => {
            Note::new(NoteKind::Cut, words.say("note-go-on-to", &[("line", line)]))
        }
        End::Cut(..) => Note::new(NoteKind::Cut, words.get("note-go-on")),
        End::Exit => Note::new(NoteKind::Exit, words.get("note-exit")),
        End::Error => Note::new(NoteKind::Error, words.get("note-error")),
    }
}

/// A call with its long arguments left out, since the next row's frame has them in full.
fn brief_call(frame: &Frame) -> String {
    frame.as_call(|_, value| Some(brief_value(value)))
}

/// A value that is short enough to stand in a call.
pub fn brief_value(value: &Value) -> String {
    const WIDEST: usize = 16;
    match visible(&value.to_string()) {
        text if width(&text) <= WIDEST || value.is_number() => text,
        text if text.starts_with('{') => "{…}".to_owned(),
        text => clipped(&text, WIDEST),
    }
}

/// The first lines of some output that are not empty, and then a count of the rest.
pub fn output_lines(output: &Output, words: &Words) -> Vec<String> {
    let text = output.text();
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let mut shown: Vec<_> = lines
        .by_ref()
        .take(MOST_LINES)
        .map(|line| clipped(&visible(line.trim_end()), WIDEST_LINE))
        .collect();
    let more = output.omitted_lines().unwrap_or(0).saturating_add(lines.count() as u128);
    shown.extend((more > 0).then(|| words.say("more-lines", &[("count", &more)])));
    shown
}
