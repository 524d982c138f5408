//! Collects the objects and arrays that nothing reaches any more: mark, and then sweep.
//!
//! Any word that could be a pointer counts as one. That may keep a block too long, but never frees
//! one too soon, and so the machine need not know which of its words are pointers.

use super::block::{Death, Origin};
use super::{Block, Checked, Machine, Memory, Pointer};
use crate::ir::Word;

/// The least that is allocated between two collections, in bytes.
const LEAST_GROWTH: u64 = 256 << 10;

impl Machine {
    /// Due before a library call, while its arguments are still on the stack.
    #[inline]
    pub(super) fn collect_if_due(&mut self) {
        if self.memory.next_collection.is_some_and(|next| self.memory.in_use() > next) {
            self.collect();
        }
    }

    /// Memory is full. Says whether enough of it was garbage to be worth going on.
    pub(super) fn makes_room(&mut self) -> bool {
        let before = self.memory.in_use();
        if self.memory.next_collection.is_some() {
            self.collect();
        }
        before - self.memory.in_use() > self.limits.memory / 32
    }

    #[cold]
    fn collect(&mut self) {
        let statics =
            (0..self.program.statics.len()).map(|index| Pointer::to_static(index as u32).0);
        let roots = self.words().iter().copied().chain(self.library.thrown).chain(statics);
        let is_reached = self.memory.mark(roots.collect());
        self.memory.sweep(&is_reached);
        // A collection takes as long as what is alive is large, so as much again is allocated before the next.
        let alive = self.memory.in_use() + super::bytes_of(self.stack.height);
        let room = self.limits.memory.saturating_sub(alive);
        let growth = alive.max(LEAST_GROWTH).min(room.max(self.limits.memory / 8) / 2);
        self.memory.next_collection = Some(self.memory.in_use() + growth);
    }
}

impl Memory {
    /// A new block that will be collected, all zero.
    pub(super) fn allocate_collected(&mut self, size: i64, origin: Origin) -> Checked<Pointer> {
        self.next_collection.get_or_insert(LEAST_GROWTH.min(self.limit / 2));
        let pointer = self.allocate(size, origin)?;
        self.accept_zeroes(pointer);
        Ok(pointer)
    }

    /// For each block, whether these words lead to it. In a loop, as a chain may be long.
    fn mark(&self, mut waiting: Vec<Word>) -> Vec<bool> {
        let mut is_reached = vec![false; self.blocks.len()];
        while let Some(pointer) = waiting.pop().map(Pointer) {
            let Some(block) = self.block(pointer) else { continue };
            if !std::mem::replace(&mut is_reached[pointer.block()], true) && self.may_point(block) {
                let words = block.bytes().as_chunks().0.iter();
                waiting
                    .extend(words.map(|&bytes| Word::from_le_bytes(bytes)).filter(|&it| it != 0));
            }
        }
        is_reached
    }

    fn may_point(&self, block: &Block) -> bool {
        self.declaration(block).1.is_none_or(|ty| ty.primitive().is_none())
    }

    fn sweep(&mut self, is_reached: &[bool]) {
        for (number, _) in is_reached.iter().enumerate().filter(|(_, is_reached)| !**is_reached) {
            let pointer = Pointer::to_block(number, self.blocks[number].generation);
            if self.block(pointer).is_some_and(Block::is_collected) {
                self.bury(pointer, Death::OutOfScope);
            }
        }
    }
}
