//! The program counter while the machine runs. It also counts down the steps that are allowed.

use crate::bytecode::{Address, Instruction};

/// Between jumps the code runs straight on, so steps need no counting one by one: the code is cut
/// off where they would run out, and each jump moves that place.
pub struct Counter<'a> {
    code: &'a [Instruction],
    allowed: &'a [Instruction],
    address: usize,
    deadline: usize,
}

impl<'a> Counter<'a> {
    #[inline]
    pub fn new(code: &'a [Instruction], address: Address, steps: usize) -> Self {
        let (address, deadline) = (address as usize, address as usize + steps);
        Self { code, allowed: &code[..deadline.min(code.len())], address, deadline }
    }

    /// The next instruction, unless the steps are used up.
    #[inline]
    pub fn fetch(&mut self) -> Option<&'a Instruction> {
        let instruction = self.allowed.get(self.address)?;
        self.address += 1;
        Some(instruction)
    }

    /// Takes back the last fetch.
    #[inline]
    pub fn undo(&mut self) {
        self.address -= 1;
    }

    #[inline]
    pub fn jump(&mut self, address: Address) {
        *self = Self::new(self.code, address, self.steps_left());
    }

    /// The address of the next instruction.
    #[inline]
    pub fn address(&self) -> Address {
        self.address as Address
    }

    #[inline]
    pub fn steps_left(&self) -> usize {
        self.deadline - self.address
    }
}
