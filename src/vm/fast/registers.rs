//! A window on the stack of words, as wide as a [`Register`] can count. So an access needs no check.

use std::cell::Cell;

use crate::ir::Word;

/// A word of the top frame, counted from its base.
pub type Register = u8;
pub const REGISTERS: usize = 1 << Register::BITS;
/// A register that no frame uses, and that always holds 0.
pub const ZERO: Register = Register::MAX;

/// A register plus a constant. So it can be either, and no operation has to ask which.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Operand {
    pub register: Register,
    constant: Word,
}

impl Operand {
    pub fn register(register: Register) -> Self {
        Self { register, constant: 0 }
    }

    pub fn constant(constant: Word) -> Self {
        Self { register: ZERO, constant }
    }

    pub fn as_constant(self) -> Option<Word> {
        (self.register == ZERO).then_some(self.constant)
    }
}

/// The operands that plain steps would have pushed, and that have only been named.
pub type Unpushed = Box<[(Register, Operand)]>;

/// The words of the stack, and whether each is set.
pub type Stack<'a> = (&'a [Cell<Word>], &'a [Cell<bool>]);

#[derive(Clone, Copy)]
pub struct Registers<'a> {
    words: &'a [Cell<Word>; REGISTERS],
    is_set: &'a [Cell<bool>; REGISTERS],
}

impl<'a> Registers<'a> {
    /// For a frame that comes to the top. `None` if the stack has too little room.
    #[inline(always)]
    pub fn of_frame((words, is_set): Stack<'a>, base: usize) -> Option<Self> {
        let window = base..base.wrapping_add(REGISTERS);
        let (words, is_set) =
            (words.get(window.clone())?.as_array()?, is_set.get(window)?.as_array()?);
        Some(Self { words, is_set })
    }

    /// Due whenever its frame comes to the top, since the frames above use the same words.
    #[inline(always)]
    pub fn clear_zero(self) {
        self.words[usize::from(ZERO)].set(0);
    }

    #[inline(always)]
    pub fn get(self, operand: Operand) -> Word {
        self.words[usize::from(operand.register)].get() + operand.constant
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
    pub fn set_all(self, values: &[(Register, Operand)]) {
        for &(register, operand) in values {
            self.set(register, self.get(operand));
        }
    }

    #[inline(always)]
    pub fn forget(self, register: Register) {
        self.words[usize::from(register)].set(0);
        self.is_set[usize::from(register)].set(false);
    }
}
