//! The start of a run: what it printed, read and called, in order.

use std::rc::Rc;

use super::Rules;
use crate::hanoi::setup::Request;
use crate::hanoi::text::Line;
use crate::hanoi::{Call, Referee};

/// Enough for every printing statement of a solution to have had its turn many times.
const MOST_EVENTS: usize = 400;
const MOST_BYTES: usize = 16 << 10;

#[derive(Debug, Clone, Default)]
pub struct Sample {
    pub(super) events: Vec<Event>,
    /// Whether the run is over, so that no move is missing.
    pub is_whole_run: bool,
    /// Whether the program calls the library's `move` anywhere.
    pub uses_library_move: bool,
    line: Line,
    voice: Voice,
    bytes: usize,
}

#[derive(Debug, Clone)]
pub(super) enum Event {
    Print(Line, Voice),
    Read(i64),
    Call(Call),
}

/// A line of the sample.
pub(super) struct Printed<'a> {
    /// Its place among the events.
    pub at: usize,
    pub line: &'a Line,
    pub text: String,
    pub voice: Voice,
}

/// Who prints a line. The later, the likelier it is that the line is a move and not a banner.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Voice {
    #[default]
    Outside,
    /// A call that was given disks and pegs, or one inside it.
    Solver,
    Recursion,
}

impl Sample {
    pub fn is_full(&self) -> bool {
        self.events.len() >= MOST_EVENTS || self.bytes >= MOST_BYTES
    }

    pub fn hear(&mut self, bytes: &[u8], step: u128, voice: Voice) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.is_full() {
                return;
            }
            let piece = &piece[..piece.len().min(MOST_BYTES)];
            self.line.add(piece, step);
            (self.voice, self.bytes) = (voice, self.bytes + piece.len());
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
    }

    pub fn end_line(&mut self) {
        if !self.line.is_empty() {
            self.events.push(Event::Print(std::mem::take(&mut self.line), self.voice));
        }
    }

    pub fn read(&mut self, number: i64) {
        self.end_line();
        self.events.push(Event::Read(number));
    }

    pub fn call(&mut self, call: Call) {
        self.events.push(Event::Call(call));
    }

    pub(super) fn printed(&self) -> Vec<Printed<'_>> {
        let lines = self.events.iter().enumerate().filter_map(|(at, event)| {
            let Event::Print(line, voice) = event else { return None };
            Some(Printed { at, line, text: line.text().into(), voice: *voice })
        });
        lines.collect()
    }

    /// Each with its place among the events.
    pub(super) fn calls(&self) -> impl DoubleEndedIterator<Item = (usize, &Call)> {
        self.events.iter().enumerate().filter_map(|(at, event)| match event {
            Event::Call(call) => Some((at, call)),
            _ => None,
        })
    }

    pub(super) fn numbers_read(&self, before: usize) -> impl Iterator<Item = i64> {
        self.events[..before].iter().filter_map(|event| match event {
            Event::Read(number) => Some(*number),
            _ => None,
        })
    }

    pub(super) fn request(&self, before: usize) -> Request {
        let mut request = Request::default();
        self.numbers_read(before).for_each(|number| request.add(number));
        request
    }

    /// The referee, once it has followed the sample by these rules.
    pub(super) fn replay(&self, rules: &Rules) -> Referee {
        let mut referee = Referee::new(Rc::new(rules.clone()));
        for event in &self.events {
            match event {
                Event::Print(line, _) => referee.hear_line(line),
                Event::Read(number) => referee.read(*number),
                Event::Call(call) => referee.call(call),
            }
            if matches!(event, Event::Print(_, Voice::Outside) | Event::Call(_)) {
                referee.move_on();
            }
        }
        referee
    }

    /// Whether by these rules the puzzle is solved, or is well on its way where the sample ends.
    pub(super) fn is_right_by(&self, rules: &Rules) -> bool {
        let mut referee = self.replay(rules);
        // The smallest disk can go round for ever, so its moves prove nothing.
        let is_on_its_way = !referee.has_stopped() && referee.take_footprint().largest() >= 3;
        referee.is_solved() || (is_on_its_way && !self.is_whole_run)
    }
}
