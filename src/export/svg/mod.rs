//! Pictures that need no other program.

pub mod deck;
pub mod tree;
