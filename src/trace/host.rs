//! What a run needs from the world outside, since the library does no I/O itself.

use crate::vm::Input;

pub trait Host {
    /// The input from byte `offset` on. A run may be repeated, so the answer must not change.
    /// `prompt` is the end of what the program has printed.
    fn input(&mut self, offset: usize, prompt: &[u8]) -> Feed<'_>;

    /// Called every few milliseconds of a long run, with the row that it has reached.
    fn may_continue(&mut self, _row: u128) -> bool {
        true
    }
}

pub enum Feed<'a> {
    Bytes(&'a [u8]),
    End,
    /// There is none yet. The run halts, and can go on later.
    Later,
}

impl Feed<'_> {
    /// Returns whether the machine can now go on.
    pub fn deliver(self, input: &mut Input) -> bool {
        match self {
            Feed::Bytes(bytes) => input.feed(bytes),
            Feed::End => input.close(),
            Feed::Later => return false,
        }
        true
    }
}

/// Input that has been recorded, so that it can be replayed.
#[derive(Debug, Clone, Default)]
pub struct Tape {
    pub bytes: Vec<u8>,
    /// Whether nothing will be added.
    pub is_complete: bool,
}

impl Tape {
    pub fn complete(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into(), is_complete: true }
    }
}

impl Host for Tape {
    fn input(&mut self, offset: usize, _prompt: &[u8]) -> Feed<'_> {
        /// A machine keeps what it is fed, so a little at a time keeps its clones small.
        const PORTION: usize = 1 << 16;
        match &self.bytes[offset..] {
            [] if self.is_complete => Feed::End,
            [] => Feed::Later,
            rest => Feed::Bytes(&rest[..rest.len().min(PORTION)]),
        }
    }
}

/// Interrupts a run after some of the tracer's slices of work.
pub struct Hurried<'a> {
    pub host: &'a mut dyn Host,
    pub slices_left: u32,
}

impl Host for Hurried<'_> {
    fn input(&mut self, offset: usize, prompt: &[u8]) -> Feed<'_> {
        self.host.input(offset, prompt)
    }

    fn may_continue(&mut self, row: u128) -> bool {
        if !self.host.may_continue(row) {
            return false;
        }
        self.slices_left -= 1;
        self.slices_left > 0
    }
}
