//! The only door for a front end.

mod program;

pub use program::compile;
#[cfg(test)]
pub use program::compiled;
