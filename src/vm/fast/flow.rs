//! What holds at each instruction of a function, whichever way control has come there.

use std::ops::Range;

use super::operation::{Register, ZERO};
use crate::bytecode::{Function, Instruction, Program, Slot};
use crate::ir::Type;
use crate::ir::check::Check;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Known {
    /// How many words the frame has.
    pub height: Register,
    /// A bit for each of the first 64 slots that is sure to be set.
    set: u64,
}

impl Known {
    pub fn is_set(self, slot: Slot) -> bool {
        self.set & bit(slot) != 0
    }

    /// The positions of the words that are taken to be set: those slots, and all operands.
    pub fn set_words(self, slots: usize) -> impl Iterator<Item = usize> {
        (0..self.height.into()).filter(move |&index| index >= slots || self.is_set(index as Slot))
    }

    /// `None` if the frame outgrows the registers.
    fn after(self, instruction: Instruction, program: &Program) -> Option<Self> {
        let set = match instruction {
            Instruction::Load(slot) | Instruction::Store(slot) | Instruction::Allocate(slot) => {
                self.set | bit(slot)
            }
            Instruction::Forget(slot) | Instruction::Release(slot) => self.set & !bit(slot),
            Instruction::Check(id) if let Check::Remember(watch) = &program.checks[id as usize] => {
                self.set & !bit(watch.earlier as Slot)
            }
            _ => self.set,
        };
        let (popped, pushed) = stack_effect(instruction, program);
        Some(Self { height: to_height(usize::from(self.height) + pushed - popped)?, set })
    }
}

pub struct Flow {
    code: Range<usize>,
    /// `None` where control never comes.
    known: Vec<Option<Known>>,
    is_target: Vec<bool>,
}

impl Flow {
    /// `None` if the function needs more registers than there are.
    pub fn of(function: &Function, code: Range<usize>, program: &Program) -> Option<Self> {
        let parameters = (0..function.arguments as Slot).fold(0, |set, slot| set | bit(slot));
        let start = Known { height: to_height(function.slots)?, set: parameters };
        let (known, is_target) = (vec![None; code.len()], vec![false; code.len()]);
        let mut flow = Self { code, known, is_target };

        let landings = function.landings.iter().map(|landing| landing.target);
        let mut waiting: Vec<_> =
            landings.chain([function.entry]).map(|it| (it as usize, start, true)).collect();
        while let Some((address, mut known, has_jumped)) = waiting.pop() {
            let index = address - flow.code.start;
            flow.is_target[index] |= has_jumped;
            if let Some(earlier) = flow.known[index] {
                debug_assert_eq!(earlier.height, known.height);
                known.set &= earlier.set;
            }
            if flow.known[index].replace(known) == Some(known) {
                continue;
            }
            let instruction = program.code[address];
            let after = known.after(instruction, program)?;
            if let Instruction::Jump(target) | Instruction::JumpUnless(.., target) = instruction {
                waiting.push((target as usize, after, true));
            }
            if goes_on(instruction) {
                waiting.push((address + 1, after, false));
            }
        }
        Some(flow)
    }

    pub fn code(&self) -> Range<usize> {
        self.code.clone()
    }

    pub fn known_at(&self, address: usize) -> Option<Known> {
        self.known[address - self.code.start]
    }

    /// Whether control can come here other than from the instruction before.
    pub fn is_target(&self, address: usize) -> bool {
        self.is_target[address - self.code.start]
    }
}

fn bit(slot: Slot) -> u64 {
    1_u64.checked_shl(slot).unwrap_or(0)
}

fn to_height(words: usize) -> Option<Register> {
    Register::try_from(words).ok().filter(|&height| height < ZERO)
}

fn goes_on(instruction: Instruction) -> bool {
    use Instruction::{Jump, Return, ReturnNothing, Unwind};
    !matches!(instruction, Jump(_) | Return | ReturnNothing | Unwind)
}

/// How many operands it pops, and how many it then pushes.
fn stack_effect(instruction: Instruction, program: &Program) -> (usize, usize) {
    use Instruction as I;
    let call = |arguments, result: &Type| (arguments, usize::from(*result != Type::Void));
    match instruction {
        I::Line(_) | I::Forget(_) | I::Release(_) | I::Check(_) => (0, 0),
        I::Jump(_) | I::ReturnNothing | I::Unwind => (0, 0),
        I::Push(_) | I::Load(_) | I::Static(_) => (0, 1),
        I::Pop | I::Store(_) | I::Allocate(_) | I::JumpUnless(..) | I::Return => (1, 0),
        I::Read(_) | I::ArithmeticWith(..) | I::Convert(..) => (1, 1),
        I::Duplicate => (1, 2),
        I::Write(_) => (2, 0),
        I::Offset(_) | I::Index { .. } | I::Arithmetic(..) | I::Compare(..) => (2, 1),
        I::Tuck => (2, 3),
        I::Call(id) => {
            let callee = &program.functions[id as usize];
            call(callee.arguments, &callee.result)
        }
        I::Library(id) => {
            let site = &program.library_calls[id as usize];
            call(site.arguments.len(), &site.result)
        }
    }
}
