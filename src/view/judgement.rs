//! The referee's verdict, with all that a report of it shows.

use crate::hanoi::{Referee, Verdict};
use crate::source::{Source, Span};
use crate::trace::Stack;

pub struct Judgement<'a> {
    pub verdict: &'a Verdict,
    pub referee: &'a Referee,
    /// The peg that `--to` asked for.
    pub goal: Option<usize>,
    /// For an illegal move, what printed it and the frames at that moment.
    pub printed_at: Option<(Span, Stack)>,
    pub source: &'a Source,
    pub has_move_format: bool,
}
