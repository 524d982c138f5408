//! Finds the moves in printed text.

mod cues;
mod form;
mod format;
mod line;
mod reader;
mod token;

use std::ops::Range;

pub use form::{Form, Roles};
pub use format::MoveFormat;
pub use line::{Line, Quote};
pub use reader::{Grammar, Reader, Reading, scan};
pub use token::{Token, tokens};

/// A move as the program states it. One of its pegs may not exist.
#[derive(Debug, Clone, PartialEq)]
pub struct Statement<'a> {
    pub from: &'a str,
    pub to: &'a str,
    /// The number that it calls a disk.
    pub disk: Option<u32>,
    /// Where in the line it is, and where its destination starts.
    pub range: Range<usize>,
    pub to_offset: usize,
}

/// Whether a word that is no peg could be meant as one, as `D` could beside `A`.
fn resembles(word: &str, peg: &str) -> bool {
    let kind = |name: &str| {
        let first = name.chars().next().unwrap_or(' ');
        let is_letter = !first.is_numeric() && name.len() == first.len_utf8();
        (first.is_alphabetic(), first.is_numeric(), first.is_uppercase(), is_letter)
    };
    kind(word) == kind(peg)
}
