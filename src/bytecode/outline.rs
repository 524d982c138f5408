//! Where the statements and names of the source are in the code, for showing a run in its terms.

use std::ops::Range;
use std::rc::Rc;

use super::{Address, Remainder};
use crate::ir::Primitive;
use crate::source::Span;

/// Each list is in the order of the code.
#[derive(Debug, Clone, Default)]
pub struct Outline {
    /// Each token as it is written.
    pub tokens: Vec<Span>,
    pub statements: Vec<SimpleStatement>,
    pub readings: Vec<Reading>,
    pub choices: Vec<Choice>,
    pub conditions: Vec<Condition>,
    pub remainders: Vec<Remainder>,
    /// The line marks with which a round of a loop starts.
    pub rounds: Vec<Address>,
}

/// A statement that holds no other. Its code starts with a line mark.
#[derive(Debug, Clone)]
pub struct SimpleStatement {
    pub code: Range<Address>,
    pub span: Span,
}

/// An instruction that fetches the number in a variable, whose name there is not also assigned to.
#[derive(Debug, Clone)]
pub struct Reading {
    pub address: Address,
    pub name: Rc<str>,
    pub ty: Primitive,
}

/// A `?:`. The instruction before its second branch is the last of its first.
#[derive(Debug, Clone)]
pub struct Choice {
    pub second_branch: Address,
    pub span: Span,
}

/// The test of a branch or a loop. Its code jumps away unless it holds.
#[derive(Debug, Clone)]
pub struct Condition {
    pub code: Range<Address>,
    pub span: Span,
}

impl Outline {
    pub fn condition_from(&self, address: Address) -> Option<&Condition> {
        find(&self.conditions, address, |condition| condition.code.start)
    }

    pub fn statement_from(&self, address: Address) -> Option<&SimpleStatement> {
        find(&self.statements, address, |statement| statement.code.start)
    }

    pub fn reading_at(&self, address: Address) -> Option<&Reading> {
        find(&self.readings, address, |reading| reading.address)
    }

    pub fn remainder_at(&self, return_address: Address) -> Option<&Remainder> {
        find(&self.remainders, return_address, |remainder| remainder.return_address)
    }

    pub fn starts_round(&self, address: Address) -> bool {
        self.rounds.binary_search(&address).is_ok()
    }

    pub fn choice_whose_second_branch_is(&self, address: Address) -> Option<&Choice> {
        find(&self.choices, address, |choice| choice.second_branch)
    }
}

fn find<T>(list: &[T], address: Address, key: impl FnMut(&T) -> Address) -> Option<&T> {
    list.binary_search_by_key(&address, key).ok().map(|index| &list[index])
}
