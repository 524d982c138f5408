//! What a language can ask the machine to look out for, beyond what it checks of every access.

use std::rc::Rc;

use super::tree::{LocalId, StaticId};
use super::{Structs, Type};
use crate::source::{Problem, Span};

/// None of these pushes or pops an operand.
#[derive(Debug, Clone)]
pub enum Check {
    /// Gives a warning that was found before the run, now that its statement is reached.
    Warn(Rc<Problem>),
    /// Notes a value before an operand that makes a call.
    Remember(Watch),
    /// Warns if the value is no longer the one that was noted.
    Compare(Watch),
    /// The top operand points to a `const` variable, which now has its value.
    Freeze,
    /// The top operand points to a `const` variable, which is about to be initialised again.
    Thaw,
    /// The top operand is a count of bytes, which must fit in the array that lies `depth` below it.
    Fits { bound: Bound, length: u64, stride: u64, depth: usize },
    /// The top operand is about to be followed, and must point to an object of this type.
    Follow(Type),
    /// The top operand must point to something.
    NotNull,
    /// The top operand points to this union, whose member with this number is about to be used.
    Member { union: usize, member: usize, usage: MemberUse },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum MemberUse {
    Read,
    Write,
    /// Its address is taken, for either.
    Unknown,
}

/// An array inside a larger object. The bounds of the block say nothing of its own.
#[derive(Debug, Clone, Copy)]
pub struct Bound {
    pub kind: BoundKind,
    /// The array, as it is written.
    pub span: Span,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BoundKind {
    Row,
    Member,
    /// The last member of a struct of this size, which `malloc` may have given more room.
    LastMember(u64),
}

impl BoundKind {
    /// That of the member at `offset` in a struct.
    pub fn of_member(structs: &Structs, id: usize, offset: u64) -> Self {
        let is_last = structs.fields(id).last().is_some_and(|last| last.offset == offset);
        structs
            .size_of(&Type::Struct(id))
            .filter(|_| is_last)
            .map_or(Self::Member, Self::LastMember)
    }
}

/// A value that one operand reads, and that a call in another might change.
#[derive(Debug, Clone)]
pub struct Watch {
    pub read: Access,
    /// The nameless local that holds the earlier value.
    pub earlier: LocalId,
    /// The operand that makes the call, and the expression that has both.
    pub call: Span,
    pub whole: Span,
}

/// A read or a change of a number or a pointer.
#[derive(Debug, Clone)]
pub struct Access {
    pub location: Location,
    pub ty: Type,
    pub span: Span,
}

/// A place that can be found from the frame alone, such as `count`, `s->top` or `grid[r][c]`.
#[derive(Debug, Clone, PartialEq)]
pub struct Location {
    pub root: Root,
    pub offset: i64,
    /// Each is a local, and the bytes in one step of it.
    pub indexes: Vec<(LocalId, i64)>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Root {
    Static(StaticId),
    Local(LocalId),
    /// What a local points to.
    Pointee(LocalId),
}
