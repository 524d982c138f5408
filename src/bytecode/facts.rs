//! What a function does with its variables, as far as that tells the shape of its data.
//!
//! A fact is only a hint for a picture. No run depends on one.

use crate::ir::tree::{FunctionId, LocalId, StaticId};
use crate::ir::{Comparison, Word};
use crate::source::Span;

/// A variable, or a member of all structs of one type. A pointer to a number stands for that number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Name {
    Local(FunctionId, LocalId),
    Static(StaticId),
    /// The struct's number, and the member's offset.
    Member(usize, u64),
}

/// An expression, seen as a position. A final `% size` is left out.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Term {
    Constant(Word),
    /// `i`, `i + 1`, or the address of `i`.
    Near(Name, Word),
    /// `x + dx[k]`, `i / 2`
    Moved(Name),
    /// `(low + high) / 2`
    Middle(Name, Name),
    /// `2 * i + 1`
    Child(Name, Word),
    /// An element of this array.
    Element(Name),
    Other,
}

/// A function's facts are in the order of its code.
#[derive(Debug, Clone)]
pub enum Fact {
    Uses(Name),
    /// Assigns to it or to a part of it, or passes on its address.
    Changes(Name),
    /// Assigns to an element, a member, or what a pointer points to.
    WritesMemory,
    /// Reads input, or draws a random number.
    TakesNext,
    /// `*top++` is a subscript of `top` by itself.
    Subscript {
        array: Name,
        dimension: usize,
        index: Term,
        is_write: bool,
    },
    /// `top++` or `top--`, other than as the step of a `for`.
    Step {
        name: Name,
        is_up: bool,
    },
    Assign {
        name: Name,
        value: Term,
    },
    /// `array[…] = value`
    Store {
        array: Name,
        value: Term,
    },
    /// `owner->member = target`
    Link {
        owner: Name,
        member: Name,
        target: Name,
    },
    Compare(Term, Comparison, Term),
    /// Compares a sum or a difference of `array[i]` with one of `i`, as a test of a diagonal does.
    Diagonal {
        array: Name,
    },
    /// Adds an element to a container, or takes one out.
    Resize {
        container: Name,
        is_up: bool,
    },
    /// Of one of the program's own functions.
    Call(CallFact),
}

#[derive(Debug, Clone)]
pub struct CallFact {
    pub span: Span,
    pub callee: FunctionId,
    pub arguments: Vec<Term>,
    /// The caller's locals through which the callee can reach memory, or that take a pointer from
    /// it. Each has the position of its argument.
    pub shared: Vec<(LocalId, usize)>,
}

impl Term {
    /// The variables that it is worked out from.
    pub fn names(self) -> impl Iterator<Item = Name> {
        let names = match self {
            Self::Near(name, _) | Self::Moved(name) | Self::Child(name, _) => [Some(name), None],
            Self::Middle(first, second) => [Some(first), Some(second)],
            Self::Constant(_) | Self::Element(_) | Self::Other => [None, None],
        };
        names.into_iter().flatten()
    }

    pub fn plus(self, amount: Word) -> Self {
        match self {
            Self::Constant(word) => Self::Constant(word.saturating_add(amount)),
            Self::Near(name, by) => Self::Near(name, by.saturating_add(amount)),
            Self::Child(name, by) => Self::Child(name, by.saturating_add(amount)),
            Self::Element(_) => Self::Other,
            other => other,
        }
    }
}
