//! Exceptions. The machine only pops frames; what to destroy and what to catch is compiled code.

use super::{Checked, Fault, Flow, Machine, Observer, Pointer, Stop};
use crate::bytecode::Instruction;
use crate::ir::Word;

impl Machine {
    /// A throw that nothing will catch fails at once, while its frames can still be shown.
    pub(super) fn check_throw(&self, &[ty, _, name, reason]: &[Word; 4]) -> Checked<()> {
        let is_caught = self.frames.windows(2).rev().any(|pair| {
            let caller = &self.program.functions[pair[0].function];
            let mut landings = caller.landings_of(pair[1].return_address - 1);
            landings.any(|it| it.catches.takes_any || it.catches.types.contains(&ty))
        });
        if is_caught {
            return Ok(());
        }
        let text = |word| {
            Some(String::from_utf8_lossy(self.memory.string(Pointer(word)).ok()?).into_owned())
        };
        Err(Fault::Uncaught { ty: text(name).unwrap_or_default(), reason: text(reason) }.into())
    }

    /// Whether the next instruction pops a frame for an exception.
    pub fn is_unwinding(&self) -> bool {
        self.program.code[self.pc as usize] == Instruction::Unwind
    }

    pub(super) fn unwind(&mut self, observer: &mut impl Observer) -> Option<Stop> {
        if observer.leave(None) == Flow::Pause {
            return Some(Stop::Paused);
        }
        let call = self.pop_frame().return_address - 1;
        let caller = &self.program.functions[self.top().function];
        let landing = caller.landings_of(call).next().expect("every call up to the catch has one");
        (self.pc, self.stack.height) = (landing.target, self.top().base + caller.slots);
        self.steps += 1;
        None
    }
}
