//! The fast path. It is only for speed: without this folder the machine does just the same.
//!
//! Instructions are translated to *operations*, which name their operands where an instruction finds
//! them on the stack. A *register* is a word of the top frame, whether a slot or an operand:
//!
//! ```text
//!   load 0 (a)
//!   load 2 (i)
//!   offset × 4              r4 = the int at r0 + r2 × 4
//!   read int
//!   store 4 (x)
//!   load 4 (x)
//!   jump-unless < 9         if r4 < 9, go this way, and else that
//! ```
//!
//! `translate.rs` makes them, and joins those from one branch to the next into a [`Chain`].
//! An operation does only what is common and simple. If one of its checks fails, or if it needs more
//! than it can do, it changes nothing and takes its [`Exit`]. That leaves the machine as plain steps
//! would have, and `dispatch.rs` carries out the instruction, or says why it cannot.

mod analysis;
mod builder;
mod chain;
mod control;
mod library;
mod operation;
mod registers;
#[cfg(test)]
mod tests;
mod translate;

use std::fmt::{self, Debug, Formatter};

use analysis::Known;
use chain::{Chain, Context, Outcome};
use registers::{REGISTERS, Register, Registers, Unpushed};

use super::{Flow, Machine, Observer};
use crate::bytecode::Address;

/// Each operation calls the next. In a debug build and in WebAssembly those are real calls, so chains
/// come back after this many steps, to bound Rust's stack. In WebAssembly a deep return is slow too.
const TURN: i64 = if cfg!(target_family = "wasm") { 30 } else { 500 };

#[derive(Default)]
pub struct FastCode {
    /// For each address, the chain that starts there.
    chains: Vec<Option<Chain>>,
    /// For each address, unless it is never reached or its function is not translated.
    known: Vec<Option<Known>>,
    exits: Vec<Exit>,
    /// The steps of the longest chain.
    most_steps: u32,
}

/// The state of the plain machine just before an operation.
struct Exit {
    address: Address,
    /// From the start of the chain.
    steps: u32,
    /// How many words the top frame has.
    height: Register,
    unpushed: Unpushed,
}

impl Machine {
    /// Takes as many steps as the fast path can, which may be none, and no more than `budget` allows.
    #[inline(always)]
    pub(super) fn run_fast(
        &mut self,
        code: &FastCode,
        budget: u64,
        observer: &mut impl Observer,
    ) -> Flow {
        let allowed = budget as i64 - i64::from(code.most_steps);
        if code.chains[self.pc as usize].is_none() || allowed <= 0 {
            return Flow::Continue;
        }
        self.run_chains(code, allowed, observer).unwrap_or(Flow::Continue)
    }

    /// Starts no chain once it has taken the steps that are `allowed`. `None` if it cannot start.
    fn run_chains(
        &mut self,
        code: &FastCode,
        allowed: i64,
        observer: &mut dyn Observer,
    ) -> Option<Flow> {
        let base = self.top().base;
        // It makes only the calls and returns that the observer is not told of.
        let mut fewest_frames = observer.depth().saturating_add(1);
        // Only a copy can be unset where the translation takes a word to be set. Once there has been
        // one, the top frame is checked, and those below it are not returned to.
        if self.stack.has_held_unset_copy {
            let mut needed = code.known[self.pc as usize]?.set_words(self.function().slots);
            needed.all(|index| self.stack.get(base + index).is_some()).then_some(())?;
            fewest_frames = fewest_frames.max(self.frames.len());
        }
        self.stack.make_room(base + REGISTERS);
        let stack = self.stack.cells(self.memory.room_in_words());
        let mut registers = Registers::of_frame(stack, base)?;
        registers.clear_zero();
        let mut context = Context {
            memory: &mut self.memory,
            chains: &code.chains,
            steps_left: 0,
            stack,
            base,
            frames: &mut self.frames,
            frame_counts: fewest_frames..self.max_frames,
            observer,
            flow: Flow::Continue,
            library_work: 0,
        };

        let mut taken = 0;
        let height = loop {
            let turn = TURN.min(allowed - taken - 1);
            context.steps_left = turn;
            let outcome = context.go_to(self.pc, registers);
            taken += turn - context.steps_left;
            registers =
                Registers::of_frame(stack, context.base).expect("its frame has been entered");
            match outcome {
                Outcome::Reached(address) => self.pc = address,
                Outcome::Exited(id) => {
                    let exit = &code.exits[id as usize];
                    registers.set_all(&exit.unpushed);
                    (self.pc, taken) = (exit.address, taken + i64::from(exit.steps));
                    break exit.height;
                }
            }
            if taken >= allowed {
                break code.known[self.pc as usize].expect("a chain starts there").height;
            }
        };
        let Context { base, flow, library_work, .. } = context;
        self.stack.height = base + usize::from(height);
        self.steps += (taken - library_work) as u64;
        Some(flow)
    }
}

impl Debug for FastCode {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_struct("FastCode").finish_non_exhaustive()
    }
}
