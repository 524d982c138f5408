//! Remembers calls, so that they can be skipped.
//!
//! A call that touches only what it has made itself, leaves none of that behind, and prints, does
//! the same whenever it has the same arguments.
//! The first time, it is run and summed up; after that its summary stands in for it.
//! Whether a call qualifies is seen from the run, never from a name or a formula.

mod loan;
mod summary;

use std::cell::RefCell;
use std::rc::Rc;

pub use loan::Loan;
use summary::Summaries;
pub use summary::{Key, Summary};

use super::counts::{Counts, Totals};
use crate::hanoi::Position;
use crate::ir::{Type, Word};
use crate::vm::{HeapCount, Machine};

/// The room for summaries, in bytes. A trace that streams its rows has to stay small, and so does
/// a page in a browser.
const ROOM: usize = if cfg!(target_family = "wasm") { 24 << 20 } else { 256 << 20 };
const ROOM_WHILE_STREAMING: usize = 4 << 20;
/// A shorter call is as quickly run as looked up.
const FEWEST_STEPS: u128 = 40;
/// Above this many frames, only one call in so many is summed up. A recording takes far more room
/// than a frame, and a later descent soon meets one of those.
const SPARSE_ABOVE: usize = 100_000;
const SPARSE_EVERY: usize = 32;

#[derive(Debug, Clone)]
pub struct Memo {
    /// True of the program, not of a moment in its run, so all clones share them.
    summaries: Rc<RefCell<Summaries>>,
    /// One for each of the machine's frames.
    open: Vec<(Reach, Option<Box<Recording>>)>,
}

/// How things stood when a call began.
#[derive(Debug, Clone)]
pub struct Recording {
    pub key: Key,
    pub totals: Totals,
    pub game: Option<Position>,
    loan: Loan,
    heap: HeapCount,
    first_birth: u64,
    bytes_below: u64,
}

/// A call that can be summed up, with the most frames and bytes that it needed.
pub struct Qualified {
    pub start: Box<Recording>,
    pub frames: usize,
    pub bytes: u64,
    pub blocks: u32,
    pub warnings: usize,
}

/// How far the doings of a call, and of those inside it, have reached.
#[derive(Debug, Clone, Copy)]
struct Reach {
    /// The birth of the oldest memory used.
    oldest: u64,
    /// The most frames and bytes that the machine has needed.
    frames: usize,
    bytes: u64,
    must_be_run: bool,
}

impl Memo {
    pub fn new() -> Self {
        Self { summaries: Rc::default(), open: vec![(Reach::at(1), None)] }
    }

    /// The latest summary of such a call that the machine has room for, and that `holds`.
    pub fn find(
        &self,
        key: &Key,
        machine: &Machine,
        memory_limit: u64,
        holds: impl Fn(&Summary) -> bool,
    ) -> Option<Rc<Summary>> {
        let summaries = self.summaries.borrow();
        // Warnings come in the same order every time, so a count tells whether one would be lost.
        let is_quiet = |summary: &Summary| summary.warnings <= machine.warnings().len();
        let summary = summaries.of(key).iter().find(|it| is_quiet(it) && holds(it))?;
        let has_room = summary.frames <= machine.headroom()
            && machine.bytes_below_call(key.function) + summary.bytes <= memory_limit;
        has_room.then(|| summary.clone())
    }

    pub fn remember(&mut self, key: Key, summary: Summary, is_streaming: bool) {
        let room = if is_streaming { ROOM_WHILE_STREAMING } else { ROOM };
        self.summaries.borrow_mut().insert(key, summary, room);
    }

    /// Takes into the top call's reach what the machine has noted. Due before every push and pop.
    #[inline]
    pub fn catch_up(&mut self, machine: &Machine) {
        let (oldest, bytes) = (machine.memory().take_oldest_touched(), machine.take_peak_bytes());
        self.top().include(Reach { oldest, bytes, ..Reach::at(0) });
    }

    /// Whether the call that is about to be made is worth a recording.
    pub fn wants_recording(&self) -> bool {
        self.open.len() <= SPARSE_ABOVE || self.open.len().is_multiple_of(SPARSE_EVERY)
    }

    /// A call is summed up only if it has a `recording`. One of the library's needs no headroom.
    #[inline]
    pub fn push(&mut self, recording: Option<Box<Recording>>, is_library: bool) {
        let frames = if is_library { 0 } else { self.open.len() + 1 };
        self.open.push((Reach::at(frames), recording));
    }

    /// Neither the top call nor those that are waiting for it may ever be skipped.
    pub fn forbid_skipping(&mut self) {
        self.top().must_be_run = true;
    }

    /// The top call is about to return `value`.
    #[inline]
    pub fn pop(
        &mut self,
        value: Option<Word>,
        counts: &Counts,
        machine: &mut Machine,
    ) -> Option<Qualified> {
        let (reach, recording) = self.open.pop().expect("only an open call returns");
        self.top().include(reach);
        let start = recording?;
        let heap = machine.memory().heap_count();
        let leaves_nothing = start.loan.end(machine) && heap.alive == start.heap.alive;
        let result_type = &machine.program().functions[start.key.function].result;
        // A missing or unset result is an error or not depending on the caller, and a pointer may be to a local.
        let has_safe_result = match value {
            None => *result_type == Type::Void,
            Some(_) => {
                result_type.primitive().is_some()
                    || start.first_birth == machine.memory().next_birth()
            }
        };
        let is_self_contained = !reach.must_be_run && reach.oldest >= start.first_birth;
        let is_long = counts.totals(machine).of_call_since(&start.totals).steps >= FEWEST_STEPS;
        (is_self_contained && leaves_nothing && has_safe_result && is_long).then(|| Qualified {
            frames: reach.frames - self.open.len(),
            bytes: reach.bytes - start.bytes_below,
            blocks: heap.made.wrapping_sub(start.heap.made),
            warnings: machine.warnings().len(),
            start,
        })
    }

    /// Notes what the call that the machine is paused before would have needed.
    pub fn skip(&mut self, key: &Key, summary: &Summary, machine: &Machine) {
        let bytes = machine.bytes_below_call(key.function) + summary.bytes;
        let reach = Reach { bytes, ..Reach::at(self.open.len() + summary.frames) };
        self.top().include(reach);
    }

    fn top(&mut self) -> &mut Reach {
        &mut self.open.last_mut().expect("the call that starts the run never returns").0
    }
}

impl Recording {
    /// For the call that the machine is paused before.
    pub fn new(
        key: Key,
        mut loan: Loan,
        totals: Totals,
        game: Option<Position>,
        machine: &mut Machine,
    ) -> Box<Self> {
        let bytes_below = machine.bytes_below_call(key.function);
        let (first_birth, heap) = (machine.memory().next_birth(), machine.memory().heap_count());
        loan.begin(machine);
        Box::new(Self { key, totals, game, loan, heap, first_birth, bytes_below })
    }
}

impl Reach {
    fn at(frames: usize) -> Self {
        Self { oldest: u64::MAX, frames, bytes: 0, must_be_run: false }
    }

    fn include(&mut self, other: Self) {
        self.oldest = self.oldest.min(other.oldest);
        self.frames = self.frames.max(other.frames);
        self.bytes = self.bytes.max(other.bytes);
        self.must_be_run |= other.must_be_run;
    }
}
