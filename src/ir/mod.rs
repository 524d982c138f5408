//! What every language is lowered to: words, types, arithmetic, library routines and the typed tree.

pub mod arithmetic;
pub mod check;
pub mod iostream;
mod operator;
pub mod routine;
pub mod tree;
mod types;
mod warning;

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

pub use arithmetic::{Overflow, Word};
pub use operator::{Comparison, Logic, Operator};
pub use routine::Routine;
pub use types::{Container, Field, Length, Primitive, StructKind, Structs, Type};
pub use warning::{MAX_WARNINGS, Warning};

/// How the program's language writes what the later phases have to show.
pub trait Spelling: Debug + RefUnwindSafe {
    /// The pointer to nothing.
    fn null(&self) -> &'static str;

    /// Whether a pointer is a value of its own, or only the way to an object.
    fn shows_pointers(&self) -> bool;

    fn type_name(&self, ty: &Type, structs: &Structs) -> String;

    /// What the library's function of this name does to the container that it is given first.
    fn container_use(&self, function: &str) -> Option<ContainerUse>;
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ContainerUse {
    Adds,
    Takes,
    /// These two go to the element whose index is the next argument.
    Reads,
    Writes,
}
