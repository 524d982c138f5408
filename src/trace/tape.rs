//! A program's input. It is recorded, since a run may be repeated and must then read the same.

use std::collections::VecDeque;

use crate::vm::Input;

/// No machine is fed from further along a tape than this.
pub const MAX_INPUT_BYTES: usize = 16 << 20;
/// A machine keeps what it is fed, so a little at a time keeps its clones small.
const PORTION: usize = 1 << 16;
/// Even a plain run keeps this much, so that it can be repeated to explain a failure.
const ALWAYS_KEPT: usize = 1 << 20;
/// A read that has taken this much, and still wants more, is no part of a dialogue.
const LONG_READ: usize = 1 << 18;

#[derive(Debug, Clone, Default)]
pub struct Tape {
    bytes: VecDeque<u8>,
    /// How many bytes have been dropped from its start.
    forgotten: usize,
    is_closed: bool,
}

impl Tape {
    #[cfg(test)]
    pub fn complete(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into().into(), forgotten: 0, is_closed: true }
    }

    pub fn append(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
    }

    /// What it holds, to be shown.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&Vec::from(self.bytes.clone())).into_owned()
    }

    /// Says that nothing will be added.
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    /// Whether it has more than a machine can be fed. Then one that waits will wait for ever.
    pub fn is_overfull(&self) -> bool {
        self.bytes.len() > MAX_INPUT_BYTES
    }

    /// Gives a machine the next of its input, or the end of it. Returns `false` if there is none yet.
    pub fn feed(&self, input: &mut Input) -> bool {
        let start = input.received() - self.forgotten;
        let rest = self.bytes.len().min(MAX_INPUT_BYTES).saturating_sub(start);
        // A read starts again each time that it is fed. Doubling keeps a long one's time linear.
        let unread = input.unread();
        let may_grow = !self.is_closed && !self.is_overfull();
        match rest.min(unread.max(PORTION)) {
            0 if self.is_closed && !self.is_overfull() => input.close(),
            0 => return false,
            count if may_grow && unread >= LONG_READ && count < unread => return false,
            count => {
                input.feed(&self.bytes.range(start..start + count).copied().collect::<Vec<_>>());
            }
        }
        true
    }

    /// Whether a run can still be repeated from its start.
    pub fn is_whole(&self) -> bool {
        self.forgotten == 0
    }

    /// Drops what has been read by a run that need not be repeated, which can then read any amount.
    pub fn forget_read(&mut self, input: &Input) {
        if input.received() <= ALWAYS_KEPT {
            return;
        }
        let count = input.received().saturating_sub(input.unread() + self.forgotten);
        self.bytes.drain(..count);
        self.forgotten += count;
    }
}
