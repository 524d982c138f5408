//! What a caller still has to do with the result of a call, as in `n * ▯`.

use std::rc::Rc;

use super::Address;
use crate::ir::{Operator, Primitive, Word};

/// The expression around one call. A call whose result is dropped has none.
#[derive(Debug, Clone)]
pub struct Remainder {
    pub return_address: Address,
    pub pieces: Vec<Piece>,
    /// Whether the caller returns the value of these pieces, and that takes some working out.
    pub is_worked_out_and_returned: bool,
}

#[derive(Debug, Clone)]
pub enum Piece {
    Text(Rc<str>),
    /// Where the result goes.
    Hole,
    /// A number that is known while the caller waits. If the formula fails, it is `written`.
    Number {
        formula: Formula,
        ty: Primitive,
        written: Rc<str>,
    },
}

/// Works out a number from a waiting frame, which no callee can change.
#[derive(Debug, Clone)]
pub enum Formula {
    Constant(Word),
    /// One of the frame's words: its slots, and then its operands.
    Word(usize),
    Convert(Primitive, Primitive, Box<Self>),
    Arithmetic(Operator, Primitive, Box<[Self; 2]>),
}

impl Formula {
    /// `None` if it needs a word that is unset, or is undefined. The run will say so if it gets there.
    pub fn value(&self, words: &[Option<Word>]) -> Option<Word> {
        match self {
            Self::Constant(word) => Some(*word),
            Self::Word(index) => *words.get(*index)?,
            Self::Convert(from, to, operand) => from.convert(operand.value(words)?, *to).ok(),
            Self::Arithmetic(operator, ty, operands) => {
                ty.apply(*operator, operands[0].value(words)?, operands[1].value(words)?).ok()
            }
        }
    }
}
