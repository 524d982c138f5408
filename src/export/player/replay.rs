//! The rows as the player's script reads them. `script/replay.js` has the same types.

use std::collections::HashMap;

use serde::Serialize;

use super::calls::{Call, CallTree};
use crate::source::Source;
use crate::trace::{End, Excerpt, Output, Plan, Row};
use crate::view::table::{
    FrameColumn, FrameLayout, Hidden, Note, NoteKind, Peg, StackLine, TableOptions, {self},
};
use crate::view::text::visible;
use crate::view::{Diagnostic, Words};

#[derive(Serialize)]
pub struct Replay {
    columns: Vec<FrameColumn>,
    /// The cells of each different frame, once. Most frames appear in many rows.
    frames: Vec<Vec<String>>,
    calls: Vec<Call>,
    rows: Vec<ReplayRow>,
    before: String,
    empty_stack: String,
    question: String,
}

#[derive(Serialize)]
struct ReplayRow {
    number: String,
    level: usize,
    lines: String,
    passed: Vec<u32>,
    failed_line: Option<u32>,
    returns_to: Option<ReturnMark>,
    stack: Vec<StackEntry>,
    call: usize,
    pegs: Vec<Peg>,
    pegs_stopped: bool,
    output: String,
    notes: Vec<Note>,
}

#[derive(Serialize)]
struct ReturnMark {
    label: String,
    line: u32,
}

#[derive(Serialize)]
#[serde(untagged)]
enum StackEntry {
    Frame(usize),
    Gap(String),
}

impl Replay {
    pub fn new(excerpt: &Excerpt, plan: &Plan, options: &TableOptions, words: &Words) -> Self {
        let source = &plan.program.source;
        let layout = FrameLayout::new(&excerpt.rows, plan, options, words);
        let root = if source.call().is_some() { words.get("player-start") } else { "main".into() };
        let CallTree { calls, running } = CallTree::new(&excerpt.rows, root, words);
        let mut printer = Printer { words, pending: Vec::new() };
        let before = match excerpt.rows.first() {
            Some(first) if first.number == 1 => printer.text(&first.before),
            _ => words.get("player-earlier-output") + "\n",
        };

        let (mut frames, mut indices) = (Vec::new(), HashMap::new());
        let mut entry = |line| match line {
            StackLine::Gap(text) => StackEntry::Gap(text),
            StackLine::Frame(cells) => {
                StackEntry::Frame(*indices.entry(cells).or_insert_with_key(|cells: &Vec<_>| {
                    frames.push(cells.clone());
                    frames.len() - 1
                }))
            }
        };
        // After an illegal move a row has no pegs, and the player keeps the last that made sense.
        let mut stopped_pegs = None;
        let mut rows = Vec::new();
        for (row, call) in excerpt.rows.iter().zip(running) {
            stopped_pegs = row.illegal_move.as_ref().map(|illegal| &illegal.pegs).or(stopped_pegs);
            let returns_to = row.top().and_then(|frame| frame.returns_to.as_ref());
            rows.push(ReplayRow {
                number: row.number.to_string(),
                level: row.level(),
                lines: lines(row, source),
                passed: row.lines.passed.clone(),
                failed_line: None,
                returns_to: returns_to
                    .map(|to| ReturnMark { label: to.label.to_string(), line: to.line }),
                stack: layout.stack(row, words).into_iter().map(&mut entry).collect(),
                call,
                pegs: row.pegs.as_ref().or(stopped_pegs).map(table::pegs).unwrap_or_default(),
                pegs_stopped: row.pegs.is_none() && stopped_pegs.is_some(),
                output: printer.text(&row.output),
                notes: notes(row, words),
            });
        }
        if let Some(last) = rows.last_mut() {
            last.add_failure(excerpt, source, words);
        }
        Self {
            columns: layout.columns,
            frames,
            calls,
            rows,
            before,
            empty_stack: words.get("empty-stack"),
            question: words.get("player-question"),
        }
    }
}

impl ReplayRow {
    /// Says in the last row why the run failed, there or after the rows cut from a runaway.
    fn add_failure(&mut self, excerpt: &Excerpt, source: &Source, words: &Words) {
        let Some(failure) = &excerpt.failure else { return };
        if excerpt.rows_cut > 0 {
            let rest = words.say("more-rows", &[("count", &excerpt.rows_cut)]);
            self.notes.push(remark(NoteKind::Exit, rest));
        }
        if excerpt.rows.last().is_some_and(|row| row.end == End::Error) {
            self.failed_line = Some(source.line_of(failure.span));
            self.notes.pop();
        }
        let reason = Diagnostic::of_failure(failure, source, words).message;
        self.notes
            .push(remark(NoteKind::Error, words.say("player-failure", &[("reason", &reason)])));
    }
}

fn notes(row: &Row, words: &Words) -> Vec<Note> {
    let folded = row.is_folded.then(|| remark(NoteKind::Call, words.get("player-folded")));
    folded
        .into_iter()
        .chain(table::notes(row, Hidden::default(), Hidden::default(), words))
        .collect()
}

fn remark(kind: NoteKind, words: String) -> Note {
    Note { kind, words, code: String::new() }
}

fn lines(row: &Row, source: &Source) -> String {
    let mut text = String::new();
    Hidden::default().write_lines(row, source, ',', &mut text);
    text
}

/// Turns each row's output into text.
struct Printer<'a> {
    words: &'a Words,
    /// The start of a character that a later row finishes, as when each call prints one byte.
    pending: Vec<u8>,
}

impl Printer<'_> {
    fn text(&mut self, output: &Output) -> String {
        let mut bytes = std::mem::take(&mut self.pending);
        bytes.extend(&output.bytes);
        let tail = bytes.utf8_chunks().last().map_or(&[][..], |chunk| chunk.invalid());
        let is_unfinished = str::from_utf8(tail).is_err_and(|error| error.error_len().is_none());
        if is_unfinished && output.omitted_lines().is_none() {
            self.pending = bytes.split_off(bytes.len() - tail.len());
        }
        // Tabs are left to the browser, which knows the column that a row starts in.
        let line = |line: &str| line.split('\t').map(visible).collect::<Vec<_>>().join("\t");
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        let mut text = text.split('\n').map(line).collect::<Vec<_>>().join("\n");
        if let Some(count) = output.omitted_lines() {
            text.extend([&self.words.say("more-lines", &[("count", &count)]), "\n"]);
        }
        text
    }
}
