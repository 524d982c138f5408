//! The program counter while the machine runs. It also counts down the steps that are allowed.

use crate::bytecode::{Address, Instruction};

/// Between jumps the code runs straight on, so steps need no counting one by one: the code is cut
/// off where they would run out, and each jump moves that place.
pub struct Counter<'a> {
    code: &'a [Instruction],
    allowed: &'a [Instruction],
    address: usize,
    deadline: isize,
}

impl<'a> Counter<'a> {
    #[inline(always)]
    pub fn new(code: &'a [Instruction], address: Address, steps: isize) -> Self {
        let (address, deadline) = (address as usize, address as isize + steps);
        Self {
            code,
            allowed: &code[..(deadline.max(0) as usize).min(code.len())],
            address,
            deadline,
        }
    }

    /// The next instruction, unless the steps are used up.
    #[inline(always)]
    pub fn fetch(&mut self) -> Option<&'a Instruction> {
        let instruction = self.allowed.get(self.address)?;
        self.address += 1;
        Some(instruction)
    }

    /// For a shortcut that has just been fetched, and stands for this many instructions.
    #[inline(always)]
    pub fn skip(&mut self, steps: u8) {
        self.address += usize::from(steps) - 1;
    }

    /// Takes back the last fetch.
    #[inline(always)]
    pub fn undo(&mut self) {
        self.address -= 1;
    }

    #[inline(always)]
    pub fn jump(&mut self, address: Address) {
        *self = Self::new(self.code, address, self.steps_left());
    }

    /// The address of the next instruction.
    #[inline(always)]
    pub fn address(&self) -> Address {
        self.address as Address
    }

    /// Negative if the last instruction was a shortcut that took more than were left.
    #[inline(always)]
    pub fn steps_left(&self) -> isize {
        self.deadline - self.address as isize
    }
}
