//! Exceptions. The machine only pops frames; what to destroy and what to catch is compiled code.

use super::{Checked, Fault, Machine, Pointer, Stop};
use crate::bytecode::{Address, Instruction};
use crate::ir::Word;
use crate::ir::tree::{Catchable, Catches};

impl Machine {
    /// A throw that nothing will catch fails at once, while its frames can still be shown.
    pub(super) fn check_throw(&self, &[ty, _, name, reason]: &[Word; 4]) -> Checked<()> {
        if self.is_guarded(|it| it.takes_any || it.types.contains(&ty)) {
            return Ok(());
        }
        let text = |word| match self.memory.block(Pointer(word))? {
            wide if self.memory.is_wide_text(wide) => {
                Some(String::from_utf16_lossy(&wide.units().collect::<Vec<_>>()))
            }
            _ => {
                Some(String::from_utf8_lossy(self.memory.string(Pointer(word)).ok()?).into_owned())
            }
        };
        Err(Fault::Uncaught { ty: text(name).unwrap_or_default(), reason: text(reason) }.into())
    }

    /// Throws a fault, if some frame will catch it.
    #[cold]
    pub(super) fn catch(&mut self, fault: Box<Fault>) -> Checked<Option<Stop>> {
        let (ty, thrown) = match *fault {
            Fault::NullPointer => (Catchable::NullPointer, 0),
            Fault::DivisionByZero { .. } => (Catchable::DivisionByZero, 0),
            Fault::OutsideArray { index, length, is_text } => {
                let ty = if is_text { Catchable::OutsideText } else { Catchable::OutsideArray };
                (ty, index << 32 | length)
            }
            _ => return Err(fault),
        };
        if !self.is_guarded(|it| it.types.contains(&(ty as Word))) {
            return Err(fault);
        }
        self.memory.touch_shared();
        self.library.thrown = [ty as Word, thrown];
        self.pc = self.land(self.pc);
        self.steps += 1;
        Ok(None)
    }

    /// Whether any frame is, at this moment, in code that has such a landing.
    fn is_guarded(&self, takes: impl Fn(&Catches) -> bool) -> bool {
        let calls = self.frames.iter().skip(1).rev().map(|callee| callee.return_address - 1);
        let positions = std::iter::once(self.pc).chain(calls);
        self.frames.iter().rev().zip(positions).any(|(frame, position)| {
            self.program.functions[frame.function]
                .landings_of(position)
                .any(|it| takes(&it.catches))
        })
    }

    /// Whether the next instruction pops a frame for an exception.
    pub fn is_unwinding(&self) -> bool {
        self.program.code[self.pc as usize] == Instruction::Unwind
    }

    /// Has the top frame, which is at `position`, drop its operands. Gives the address of its landing.
    pub(super) fn land(&mut self, position: Address) -> Address {
        self.stack.height = self.top().base + self.function().slots;
        let mut landings = self.function().landings_of(position);
        landings.next().expect("every frame up to the catch has one").target
    }
}
