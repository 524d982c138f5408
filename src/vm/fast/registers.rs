//! A window on the stack of words, as wide as a [`Register`] can count. So an access needs no check.

use std::cell::Cell;

use super::operation::{Element, Operand, Register, ZERO};
use crate::ir::Word;
use crate::vm::Pointer;

pub const REGISTERS: usize = 1 << Register::BITS;

/// The words of the stack, and whether each is set.
pub type Stack<'a> = (&'a [Cell<Word>], &'a [Cell<bool>]);

#[derive(Clone, Copy)]
pub struct Registers<'a> {
    words: &'a [Cell<Word>; REGISTERS],
    is_set: &'a [Cell<bool>; REGISTERS],
}

impl<'a> Registers<'a> {
    /// `None` if the stack has too little room.
    #[inline(always)]
    pub fn of_frame((words, is_set): Stack<'a>, base: usize) -> Option<Self> {
        let (words, is_set) =
            (words.get(base..)?.first_chunk()?, is_set.get(base..)?.first_chunk()?);
        Some(Self { words, is_set })
    }

    /// Due whenever its frame comes to the top, since the frames above use the same words.
    #[inline(always)]
    pub fn clear_zero(self) {
        self.words[usize::from(ZERO)].set(0);
    }

    #[inline(always)]
    pub fn get(self, operand: &Operand) -> Word {
        self.words[usize::from(operand.register)].get() + operand.constant
    }

    #[inline(always)]
    pub fn address(self, element: &Element) -> Option<Pointer> {
        Pointer(self.get(&element.array)).moved(self.get(&element.index), element.stride)
    }

    /// The array, and the bytes from there to the element.
    #[inline(always)]
    pub fn place(self, element: &Element) -> Option<(Pointer, Word)> {
        let distance = self.get(&element.index).checked_mul(element.stride)?;
        Some((Pointer(self.get(&element.array)), distance))
    }

    #[inline(always)]
    pub fn is_set(self, register: Register) -> bool {
        self.is_set[usize::from(register)].get()
    }

    #[inline(always)]
    pub fn set(self, register: Register, word: Word) {
        self.words[usize::from(register)].set(word);
        self.is_set[usize::from(register)].set(true);
    }

    #[inline(always)]
    pub fn forget(self, register: Register) {
        self.words[usize::from(register)].set(0);
        self.is_set[usize::from(register)].set(false);
    }
}
