//! One row of the trace: what happens from one push or pop to the next, unless [`Every`] cuts it.

use std::borrow::Cow;
use std::rc::Rc;

use super::data::Thing;
use super::{Every, Frame, Pending, Stack, Value};
use crate::hanoi::{IllegalMove, Pegs, Ruling};
use crate::source::Problem;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Row {
    /// From 1.
    pub number: u128,
    pub lines: Lines,
    /// As it is at the end of the row. So are the data and the pegs.
    pub stack: Stack,
    /// Under the stack, where it is shown.
    pub main: Option<Rc<Frame>>,
    /// What each frame of the stack waits to do, where that is shown.
    pub waiting: Vec<Option<Pending>>,
    /// What the return that began the row has filled in, for the top frame or else for `main`.
    pub filled: Option<Pending>,
    pub data: Vec<Thing>,
    pub pegs: Option<Pegs>,
    pub illegal_move: Option<IllegalMove>,
    /// The referee's, once a move could not be played or the run is over.
    pub ruling: Option<Rc<Ruling>>,
    /// Those first given in this row. Row 1 also has those from before the first push.
    pub warnings: Vec<Rc<Problem>>,
    /// On row 1, what was printed before the first push.
    pub before: Output,
    pub output: Output,
    /// Whether the row stands for a whole call and all those inside it.
    pub is_folded: bool,
    /// Whether it begins with a pop, so that its first line is a return address.
    pub follows_return: bool,
    pub end: End,
    /// In an excerpt, what is left out between the row before and this one.
    pub gap: Option<Gap>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Gap {
    pub rows: u128,
    /// How many frames, from the bottom, stay on the stack all through it.
    pub lasting_frames: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum End {
    /// With the frame that is about to be pushed.
    Call(Rc<Frame>),
    Return(Option<Value>),
    /// The same call goes on in the next row, from the line that has this number in the trace.
    Cut(Every, Option<u32>),
    #[default]
    Exit,
    Error,
}

impl Row {
    pub fn level(&self) -> usize {
        self.stack.height()
    }

    /// From bottom to top, with that of `main` if it is shown.
    pub fn frames(&self) -> impl Iterator<Item = &Rc<Frame>> {
        self.main.iter().chain(&self.stack.frames)
    }

    /// The same from the top down, with `Err(count)` in the place of those that were cut.
    pub fn top_first(&self) -> impl Iterator<Item = Result<&Frame, usize>> {
        self.stack.top_first().chain(self.main.as_deref().map(Ok))
    }

    /// What each of those waits to do, or has just done with a result. For `main` it is nothing,
    /// as that would mostly be a long `printf`.
    pub fn pending(&self) -> impl Iterator<Item = Option<&Pending>> {
        let (mut waiting, mut filled) = (self.waiting.iter().rev(), self.filled.as_ref());
        self.top_first().map(move |entry| {
            let filled = filled.take();
            entry.ok().and_then(|_| waiting.next()?.as_ref().or(filled))
        })
    }

    pub fn top(&self) -> Option<&Frame> {
        self.stack.frames.last().map(|frame| &**frame)
    }
}

impl End {
    /// Its name in JSON and CSV.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Call(_) => "call",
            Self::Return(_) => "return",
            Self::Cut(every, _) => every.into(),
            Self::Exit => "exit",
            Self::Error => "error",
        }
    }
}

/// The lines passed, by the editor's numbers. `Source::shown_number` gives the trace's.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Lines {
    pub passed: Vec<u32>,
    /// How many are missing before the last.
    pub omitted: u64,
}

impl Lines {
    #[inline]
    pub(super) fn add(&mut self, line: u32, most: usize) {
        match self.passed.len() {
            _ if self.passed.last() == Some(&line) => {}
            length if length < most => self.passed.push(line),
            length => {
                self.passed[length - 1] = line;
                self.omitted += 1;
            }
        }
    }
}

/// The start of some printed text, and a count of the rest.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Output {
    pub bytes: Vec<u8>,
    newlines: u128,
    omitted_newlines: u128,
    is_cut: bool,
}

impl Output {
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    /// How many more lines were printed, if any text is missing.
    pub fn omitted_lines(&self) -> Option<u128> {
        self.is_cut.then_some(self.omitted_newlines.max(1))
    }

    pub(super) fn is_cut(&self) -> bool {
        self.is_cut
    }

    pub(super) fn add(&mut self, bytes: &[u8], most_lines: u128, most_bytes: usize) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let room = if self.is_cut || self.newlines >= most_lines {
                0
            } else {
                most_bytes - self.bytes.len()
            };
            self.bytes.extend(&piece[..piece.len().min(room)]);
            let newlines = u128::from(piece.ends_with(b"\n"));
            if piece.len() > room { self.omit(newlines) } else { self.newlines += newlines }
        }
    }

    pub(super) fn omit(&mut self, newlines: u128) {
        self.is_cut = true;
        self.omitted_newlines = self.omitted_newlines.saturating_add(newlines);
    }

    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        (self.newlines, self.omitted_newlines, self.is_cut) = (0, 0, false);
    }
}
