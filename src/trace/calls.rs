//! What the trace knows about each call that is open: one entry for each of the machine's frames.

use std::rc::Rc;

use super::Frame;
use super::seek::Recording;
use crate::hanoi::Footprint;
use crate::ir::tree::FunctionId;

/// How a call appears in the trace.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    /// `main`, or what comes before it: lines, but no frame.
    Ground,
    Shown,
    /// A frame and one row, for the call and everything in it.
    Folded,
    /// Left out by `--only` or `--hide`.
    Hidden,
    InsideFold,
}

impl Role {
    pub fn has_frame(self) -> bool {
        matches!(self, Self::Shown | Self::Folded)
    }

    pub fn has_lines(self) -> bool {
        matches!(self, Self::Ground | Self::Shown)
    }

    pub fn is_in_fold(self) -> bool {
        matches!(self, Self::Folded | Self::InsideFold)
    }
}

#[derive(Debug, Clone)]
pub struct OpenCall {
    pub function: FunctionId,
    pub role: Role,
    /// The row that ended with this call; 0 for the first.
    pub called_in: u128,
    /// Where its list of tallies starts.
    pub tallies: usize,
    /// The rows that began with a return to it. Those of a hidden call go to the frame below.
    pub resumed_rows: u128,
    pub reach: Reach,
    pub recording: Option<Box<Recording>>,
    pub view: Option<View>,
}

/// How far the doings of a call, and of those inside it, have reached.
#[derive(Debug, Clone, Copy)]
pub struct Reach {
    /// The birth of the oldest memory used.
    pub oldest: u64,
    /// The most frames and bytes that the machine has needed.
    pub frames: usize,
    pub bytes: u64,
    pub moved: Footprint,
}

impl Reach {
    pub fn at(frames: usize) -> Self {
        Self { oldest: u64::MAX, frames, bytes: 0, moved: Footprint::default() }
    }

    pub fn include(&mut self, other: Self) {
        self.oldest = self.oldest.min(other.oldest);
        self.frames = self.frames.max(other.frames);
        self.bytes = self.bytes.max(other.bytes);
        self.moved.include(other.moved);
    }
}

/// A frame as it was last drawn, and what it was drawn from. Most rows change no frame at all.
#[derive(Debug, Clone)]
pub struct View {
    pub frame: Rc<Frame>,
    pub memory_changes: u64,
}
