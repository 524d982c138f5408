//! A place in a program.

use std::ops::Range;

use super::Located;

/// Where code can come from, in the order in which it is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum File {
    /// What the compiler itself writes, such as the call of `main`. It has no text.
    Startup,
    /// The language's library.
    Prelude,
    Program,
    /// The call that starts the run in place of `main`.
    Call,
}

/// A range of bytes in one file of a [`Source`](super::Source).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub file: File,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub const STARTUP: Self = Self { file: File::Startup, start: 0, end: 0 };

    /// For code that counts as the library's but has no text, such as an implicit copy constructor.
    pub const LIBRARY: Self = Self { file: File::Prelude, start: 0, end: 0 };

    pub fn new(file: File, range: Range<usize>) -> Self {
        Self { file, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether the user wrote it, and so can be shown it.
    pub fn is_written(self) -> bool {
        matches!(self.file, File::Program | File::Call)
    }

    pub fn contains(self, other: Self) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }

    /// The empty span just after this one.
    pub fn after(self) -> Self {
        Self { start: self.end, ..self }
    }

    /// The smallest span that covers both. No span covers two files, so then it is this one.
    pub fn to(self, other: Self) -> Self {
        if self.file != other.file {
            return self;
        }
        Self { start: self.start.min(other.start), end: self.end.max(other.end), ..self }
    }

    pub fn with<Kind>(self, kind: Kind) -> Located<Kind> {
        Located { kind, span: self }
    }
}
