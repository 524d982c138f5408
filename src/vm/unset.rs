//! "Unset" travels with copies, arguments and results, and is an error only where it is used.
//!
//! If the compiler saw that a value is only copied, the run goes on when it is unset, and the word or
//! the bytes that have no value hold a [`Lineage`].

use super::{Checked, Fault, Machine, Memory, Pointer};
use crate::bytecode::{Address, Instruction, Slot};
use crate::ir::{Primitive, Word};

/// Where an unset value was first copied from: a number in `Memory::first_copies`, counted from
/// 1. It is one byte, so that even a `char` has room for it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lineage(pub u8);

impl Lineage {
    /// It is no copy: it has lain there since its variable was made.
    pub const NONE: Self = Self(0);
}

impl Machine {
    /// A `Load` of an unset slot.
    pub(super) fn load_unset(&mut self, slot: Slot) -> Checked<()> {
        let lineage = self.stack.lineage(self.top().base + slot as usize);
        if !self.program.is_only_copied(self.pc) {
            return Err(self.used(self.unset(slot), lineage).into());
        }
        let lineage = self.passed_on(lineage);
        self.stack.replace_by_unset(0, lineage);
        Ok(())
    }

    /// A `Read` that found no value.
    pub(super) fn read_unset(&mut self, ty: Primitive) -> Checked<()> {
        let pointer = Pointer(self.stack.peek(0));
        let lineage = self.memory.lineage(pointer, ty.size())?;
        // Going through a struct byte by byte reads its padding and its unset members, and is right.
        if matches!(ty, Primitive::Char | Primitive::UChar) && self.memory.is_raw_byte(pointer) {
            self.stack.replace(1, Some(0));
        } else if self.program.is_only_copied(self.pc) {
            let lineage = self.passed_on(lineage);
            self.stack.replace_by_unset(1, lineage);
        } else {
            return Err(self.used(self.memory.unset(pointer), lineage).into());
        }
        Ok(())
    }

    /// The lineage of a copy that the instruction at `pc` makes.
    pub(super) fn passed_on(&mut self, lineage: Lineage) -> Lineage {
        if lineage != Lineage::NONE {
            return lineage;
        }
        let known = self.memory.first_copies.iter().position(|&address| address == self.pc);
        let index = known.unwrap_or(self.memory.first_copies.len());
        let Ok(number) = u8::try_from(index + 1) else { return Lineage::NONE };
        self.memory.first_copies.extend(known.is_none().then_some(self.pc));
        Lineage(number)
    }

    /// The top operand, or where it came from if it is unset.
    pub(super) fn top_operand(&self) -> Result<Word, Lineage> {
        let index = self.stack.height - 1;
        self.stack.get(index).ok_or_else(|| self.stack.lineage(index))
    }

    /// The fault of a caller that uses the unset result which is about to be returned.
    pub(super) fn unset_result(&self, lineage: Lineage) -> Fault {
        let (function, (origin, line, ended)) =
            (self.function().name.to_string(), self.memory.describe(lineage).unwrap_or_default());
        Fault::UnsetResult { function, origin: (line > 0).then_some(origin), line, ended }
    }

    /// The fault of using something unset at `pc`.
    fn used(&self, fault: Fault, lineage: Lineage) -> Fault {
        let (program, memory) = (&self.program, &self.memory);
        let text = |address| program.source.slice(program.span_at(address));
        // As in `switch (x)`, the copy may be one that only the compiler made.
        let is_temporary = matches!(program.code[self.pc as usize], Instruction::Load(_))
            && matches!(fault, Fault::UnsetMemory { .. });
        let is_own =
            |&first: &Address| is_temporary && program.line_at(first) == program.line_at(self.pc);
        match memory
            .first_copy(lineage)
            .filter(is_own)
            .map(|it| (program.code[it as usize], text(it)))
        {
            Some((Instruction::Load(_), name)) => Fault::UnsetVariable { name: name.to_owned() },
            Some((Instruction::Read(_), name)) => {
                Fault::UnsetMemory { place: Some(name.to_owned()) }
            }
            _ => memory.traced_back(fault, lineage, text(self.own_pc())),
        }
    }
}

impl Memory {
    /// Adds to a fault where the unset value came from, if it is a copy. `text` may serve as its name.
    pub(super) fn traced_back(&self, fault: Fault, lineage: Lineage, text: &str) -> Fault {
        let Some((origin, line, ended)) = self.describe(lineage) else { return fault };
        let name = match fault {
            Fault::UnsetVariable { name } | Fault::UnsetMemory { place: Some(name) } => name,
            _ => text.to_owned(),
        };
        Fault::UnsetCopy { name, origin, line, ended }
    }

    fn first_copy(&self, Lineage(number): Lineage) -> Option<Address> {
        self.first_copies.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// What was first copied, on which line, and whether it is a function that ended without a value.
    fn describe(&self, lineage: Lineage) -> Option<(String, u32, bool)> {
        let (address, program) = (self.first_copy(lineage)?, &self.program);
        program.span_at(address).is_written().then_some(())?;
        let ended = program.code[address as usize] == Instruction::ReturnNothing;
        let origin = if ended {
            &program.function_at(address).name
        } else {
            program.source.slice(program.span_at(address))
        };
        Some((origin.to_owned(), program.line_at(address), ended))
    }
}
