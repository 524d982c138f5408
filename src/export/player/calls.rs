//! The call tree that some rows show, which may begin and end in the middle of a run.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::trace::{End, Frame, Row, Stack};
use crate::view::Words;
use crate::view::table::brief_value;

pub struct CallTree {
    /// In the order they were made, after the root.
    pub calls: Vec<Call>,
    /// For each row, the call whose frame is on top.
    pub running: Vec<usize>,
}

#[derive(Serialize)]
pub struct Call {
    parent: Option<usize>,
    function: String,
    /// `None` for the root, and for what stands for the frames that no row shows.
    arguments: Option<Vec<String>>,
    first_row: usize,
    value: Option<String>,
    is_folded: bool,
    #[serde(skip)]
    level: usize,
}

impl CallTree {
    pub fn new(rows: &[Row], root: String, words: &Words) -> Self {
        let mut calls = vec![Call::named(root, None, 0)];
        for (level, frame) in already_open(rows) {
            let omitted = level - 1 - calls[calls.len() - 1].level;
            if omitted > 0 {
                let name = words.say("more-frames", &[("count", &omitted)]);
                calls.push(Call::named(name, Some(calls.len() - 1), level - 1));
            }
            calls.push(Call::of(frame, calls.len() - 1, level, 0));
        }

        let (mut top, mut running) = (calls.len() - 1, Vec::new());
        for (index, row) in rows.iter().enumerate() {
            running.push(top);
            calls[top].is_folded |= row.is_folded;
            match &row.end {
                End::Call(frame) => {
                    calls.push(Call::of(frame, top, row.level() + 1, index + 1));
                    top = calls.len() - 1;
                }
                End::Return(value) => {
                    calls[top].value = value.as_ref().map(brief_value);
                    top = calls[top].parent.unwrap_or_default();
                }
                End::Exit | End::Error => {}
            }
        }
        Self { calls, running }
    }
}

impl Call {
    fn named(function: String, parent: Option<usize>, level: usize) -> Self {
        Self {
            parent,
            function,
            arguments: None,
            first_row: 0,
            value: None,
            is_folded: false,
            level,
        }
    }

    fn of(frame: &Frame, parent: usize, level: usize, first_row: usize) -> Self {
        let arguments = frame.parameters.iter().map(|parameter| brief_value(&parameter.value));
        Self {
            arguments: Some(arguments.collect()),
            first_row,
            ..Self::named(frame.function.to_string(), Some(parent), level)
        }
    }
}

/// The frames on the stack in the first row, by level. Where that stack is cut in the middle,
/// later rows show more of them as it shrinks.
fn already_open(rows: &[Row]) -> BTreeMap<usize, &Frame> {
    let (mut frames, mut lowest) = (BTreeMap::new(), usize::MAX);
    for row in rows {
        lowest = lowest.min(row.level());
        for (level, frame) in levels(&row.stack).filter(|(level, _)| *level <= lowest) {
            frames.entry(level).or_insert(frame);
        }
    }
    frames
}

fn levels(stack: &Stack) -> impl Iterator<Item = (usize, &Frame)> {
    let mut above = stack.height() + 1;
    stack.top_first().filter_map(move |entry| {
        above -= entry.err().unwrap_or(1);
        Some((above, entry.ok()?))
    })
}
