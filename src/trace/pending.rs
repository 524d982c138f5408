//! The way back: what each waiting frame still has to do, and how a return fills that in.

use std::rc::Rc;

use super::Value;
use super::inspect::Inspector;
use crate::bytecode::{Address, Instruction, Piece};
use crate::ir::{Type, Word};
use crate::vm::Machine;

/// An expression that waits for a call, `3 * ▯`, or that has got its result, `3 * 2 = 6`.
#[derive(Debug, Clone, PartialEq)]
pub struct Pending {
    pub parts: Vec<Part>,
    /// What the call has returned.
    pub result: Option<Value>,
    /// What the expression has come to, once its frame is about to return that.
    pub total: Option<Value>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Part {
    Text(Rc<str>),
    Number(Value),
    Hole,
}

/// The return with which the row began, and the caller's words as they then were.
#[derive(Debug, Clone, Default)]
pub struct LastReturn {
    /// The return address and the result. `None` if the row began in another way.
    call: Option<(Address, Option<Word>)>,
    words: Vec<Option<Word>>,
}

impl Pending {
    /// Of the frame at `index` of the machine's stack, if it waits for a value.
    pub fn of(machine: &Machine, index: usize) -> Option<Self> {
        let return_address = machine.frames().get(index + 1)?.return_address;
        Self::new(return_address, &machine.words_of(index).collect::<Vec<_>>(), machine)
    }

    fn new(return_address: Address, words: &[Option<Word>], machine: &Machine) -> Option<Self> {
        let part = |piece: &Piece| match piece {
            Piece::Text(text) => Part::Text(text.clone()),
            Piece::Hole => Part::Hole,
            Piece::Number { formula, ty, written } => match formula.value(words) {
                Some(word) => {
                    Part::Number(Inspector::new(machine, &[]).word(word, &Type::Primitive(*ty)))
                }
                None => Part::Text(written.clone()),
            },
        };
        let remainder = machine.program().outline.remainder_at(return_address)?;
        Some(Self { parts: remainder.pieces.iter().map(part).collect(), result: None, total: None })
    }
}

impl LastReturn {
    #[inline]
    pub fn forget(&mut self) {
        self.call = None;
    }

    /// The machine's top frame has just been given `result`, above the operands that it had.
    pub fn note(&mut self, result: Option<Word>, machine: &Machine) {
        self.call = Some((machine.pc(), result));
        self.words.clear();
        self.words.extend(machine.words_of(machine.frames().len() - 1));
    }

    /// The result, with its type.
    pub fn result<'a>(&self, machine: &'a Machine) -> Option<(Word, &'a Type)> {
        let ((return_address, result), program) = (self.call?, machine.program());
        let Instruction::Call(callee) = program.code[return_address as usize - 1] else {
            return None;
        };
        Some((result?, &program.functions[callee as usize].result))
    }

    /// The expression that it has filled in. The caller is about to return `returned`, if anything.
    pub fn filled(&self, returned: Option<&Value>, machine: &Machine) -> Option<Pending> {
        let (return_address, _) = self.call?;
        let remainder = machine.program().outline.remainder_at(return_address)?;
        let look = |(word, ty)| Inspector::new(machine, &[]).word(word, ty);
        Some(Pending {
            result: Some(self.result(machine).map_or(Value::Unset, look)),
            total: returned
                .filter(|it| remainder.is_worked_out_and_returned && it.is_number())
                .cloned(),
            ..Pending::new(return_address, &self.words, machine)?
        })
    }
}
