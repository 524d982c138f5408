//! What holds at each instruction of a function, whichever way control has come there.

use super::registers::{Register, ZERO};
use crate::bytecode::{Function, Instruction, Program, Slot};
use crate::ir::Type;
use crate::ir::check::Check;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Known {
    /// How many words the frame has.
    pub height: Register,
    /// A bit for each of the first 64 slots that is sure to be set.
    set: u64,
    /// And for each that is sure not to be.
    unset: u64,
}

impl Known {
    pub fn is_set(self, slot: Slot) -> bool {
        self.set & bit(slot) != 0
    }

    pub fn is_unset(self, slot: Slot) -> bool {
        self.unset & bit(slot) != 0
    }

    /// The positions of the words that are taken to be set: those slots, and all operands.
    pub fn set_words(self, slots: usize) -> impl Iterator<Item = usize> {
        (0..self.height.into()).filter(move |&index| index >= slots || self.is_set(index as Slot))
    }

    /// `None` if the frame outgrows the registers.
    fn after(self, instruction: Instruction, program: &Program) -> Option<Self> {
        let (set, unset) = match instruction {
            Instruction::Load(slot) => (self.set | bit(slot), self.unset),
            Instruction::Store(slot) | Instruction::Allocate(slot) => {
                (self.set | bit(slot), self.unset & !bit(slot))
            }
            Instruction::Forget(slot) | Instruction::Release(slot) => {
                (self.set & !bit(slot), self.unset)
            }
            Instruction::Check(id) if let Check::Remember(watch) = &program.checks[id as usize] => {
                let others = !bit(watch.earlier as Slot);
                (self.set & others, self.unset & others)
            }
            _ => (self.set, self.unset),
        };
        let (popped, pushed) = stack_effect(instruction, program);
        Some(Self { height: to_height(usize::from(self.height) + pushed - popped)?, set, unset })
    }
}

/// For each address.
pub struct Analysis {
    /// `None` where control never comes, and in a function that needs more registers than there are.
    pub known: Vec<Option<Known>>,
    /// Whether control can come there other than from the instruction before.
    pub is_target: Vec<bool>,
}

impl Analysis {
    pub fn of(program: &Program) -> Self {
        let length = program.code.len();
        let mut analysis = Self { known: vec![None; length], is_target: vec![false; length] };
        for (id, function) in program.functions.iter().enumerate() {
            if analysis.follow(function, program).is_none() {
                analysis.known[program.code_of(id)].fill(None);
            }
        }
        analysis
    }

    /// Goes every way through the function, until no way changes what is known.
    fn follow(&mut self, function: &Function, program: &Program) -> Option<()> {
        let height = to_height(function.slots)?;
        let set = (0..function.arguments as Slot).fold(0, |set, slot| set | bit(slot));
        let landings =
            function.landings.iter().map(|it| (it.target, Known { height, set, unset: 0 }));
        let mut waiting: Vec<_> =
            landings.chain([(function.entry, Known { height, set, unset: !set })]).collect();
        while let Some((address, mut known)) = waiting.pop() {
            if let Some(earlier) = self.known[address as usize] {
                (earlier.height == known.height).then_some(())?;
                (known.set, known.unset) = (known.set & earlier.set, known.unset & earlier.unset);
            }
            if self.known[address as usize].replace(known) == Some(known) {
                continue;
            }
            let instruction = program.code[address as usize];
            let after = known.after(instruction, program)?;
            if let Instruction::Jump(target) | Instruction::JumpUnless(.., target) = instruction {
                self.is_target[target as usize] = true;
                waiting.push((target, after));
            }
            if goes_on(instruction) {
                waiting.push((address + 1, after));
            }
        }
        Some(())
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
        I::Line(_)
        | I::Forget(_)
        | I::Release(_)
        | I::Check(_)
        | I::Jump(_)
        | I::ReturnNothing
        | I::Unwind => (0, 0),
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
