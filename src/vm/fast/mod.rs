//! The fast path. It is only for speed: without this folder the machine does just the same.
//!
//! Each function is translated to operations that name their operands, where an instruction finds
//! them on the stack. A *register* is a word of the top frame, whether a slot or an operand:
//!
//! ```text
//!   load 2 (i)
//!   load 3 (n)              if r2 < r3 go on, else go to …
//!   compare < int
//!   jump-unless != 0
//!   load 0 (a)
//!   load 2 (i)              r4 = the int at r0 + r2 × 4
//!   offset × 4
//!   read int
//!   store 4 (x)
//! ```
//!
//! An operation does only what is common and simple. If one of its checks fails, or if it needs the
//! library, it changes nothing and takes its [`Exit`]. That leaves the machine as plain steps would
//! have, and [`Machine::step`] carries out the instruction, or says why it cannot.

mod execute;
mod flow;
mod operation;
mod registers;
#[cfg(test)]
mod tests;
mod translate;

use execute::Executor;
use flow::Known;
use operation::{Operand, Operation, Register, ZERO};
use registers::{REGISTERS, Registers};

use super::{Flow, Machine, Observer};
use crate::bytecode::Address;

#[derive(Debug, Default)]
pub struct FastCode {
    operations: Vec<Operation>,
    /// One for each operation.
    exits: Vec<Exit>,
    /// For each address, where the fast path can take over from plain steps.
    entries: Vec<Option<Entry>>,
}

#[derive(Debug, Clone, Copy)]
struct Entry {
    operation: u32,
    known: Known,
}

/// The state of the plain machine just before an operation.
#[derive(Debug)]
struct Exit {
    address: Address,
    /// Of the top frame.
    height: usize,
    /// The operands that it would have pushed, and that operations only name.
    unpushed: Box<[(Register, Operand)]>,
}

impl Machine {
    /// Takes as many steps as the fast path can, which may be none, but always fewer than `budget`.
    #[inline]
    pub(super) fn run_fast<O: Observer>(
        &mut self,
        code: &FastCode,
        budget: u64,
        observer: &mut O,
    ) -> Option<Flow> {
        let (entry, base) = (code.entries[self.pc as usize]?, self.top().base);
        debug_assert_eq!(self.stack.height, base + usize::from(entry.known.height));

        // Steps are not counted one by one. Between jumps they go as the addresses do, so it is enough
        // to know at which address they would run out, and to move that with each jump. It has to
        // stay far enough off for the longest way from one jump to the next.
        let (deadline, margin) =
            (i64::from(self.pc) + budget as i64, 3 * code.entries.len() as i64);
        if deadline < margin {
            return None;
        }

        // Only a copy can be unset where the translation takes a word to be set. Once there has been
        // one, the top frame is checked, and those below it are not returned to.
        let mut fewest_frames = 1;
        if self.stack.has_held_unset_copy {
            let mut needed = entry.known.set_words(self.function().slots);
            needed.all(|index| self.stack.get(base + index).is_some()).then_some(())?;
            fewest_frames = self.frames.len();
        }

        self.stack.make_room(base + REGISTERS);
        let stack = self.stack.cells(self.memory.room_in_words());
        let registers = Registers::of_frame(stack, base)?;
        let mut executor = Executor {
            code,
            operations: &code.operations,
            spare_steps: deadline - margin,
            stack,
            frame_counts: fewest_frames..self.max_frames,
            frames: &mut self.frames,
            can_write: !(O::WATCHES_MEMORY && self.memory.is_keeping_journal()),
            memory: &mut self.memory,
            observer,
            flow: Flow::Continue,
        };
        let exit = &code.exits[executor.run(entry.operation as usize, registers)];
        let Executor { flow, spare_steps, .. } = executor;

        let base = self.top().base;
        for &(register, Operand { register: source, constant }) in &exit.unpushed {
            let word = if source == ZERO {
                Some(constant)
            } else {
                self.stack.get(base + usize::from(source))
            };
            self.stack.set(base + usize::from(register), word);
        }
        self.stack.height = base + exit.height;
        self.pc = exit.address;
        self.steps += budget - (spare_steps + margin - i64::from(exit.address)) as u64;
        Some(flow)
    }
}
