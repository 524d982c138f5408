//! framestep runs a recursive C, C++ or Java program on a tiny bytecode machine, and shows its frame
//! stack the way a data-structures textbook does.
//!
//! Most people want the `framestep` command. The library lets you watch a run yourself: compile a
//! [`Program`], and run it with an [`Observer`]. It does no I/O, and with
//! `default-features = false` it leaves out the command line.
//!
//! ```
//! use framestep::{Frame, Observer, Program};
//!
//! /// Notes each call, indented by its level.
//! #[derive(Default)]
//! struct Outline {
//!     level: usize,
//!     lines: Vec<String>,
//! }
//!
//! impl Observer for Outline {
//!     fn push(&mut self, frame: &Frame) {
//!         let indent = "  ".repeat(self.level);
//!         self.lines.push(format!("{indent}{frame} returns to {}", frame.return_address()));
//!         self.level += 1;
//!     }
//!
//!     fn pop(&mut self, _frame: &Frame, _value: Option<&str>) {
//!         self.level -= 1;
//!     }
//! }
//!
//! let source = r#"int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
//!                 int main() { int n; scanf("%d", &n); return fib(n); }"#;
//! let mut outline = Outline::default();
//! let status = Program::compile("fib.c", source)?.run(b"2", &mut outline)?;
//!
//! assert_eq!(status, 1);
//! assert_eq!(
//!     outline.lines,
//!     ["fib(2) returns to 2", "  fib(1) returns to 1a", "  fib(0) returns to 1b"]
//! );
//! # Ok::<(), framestep::Error>(())
//! ```

// Most of the crate serves a front end, and the command line is the one that uses nearly all of it.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Data flows down this list, and no module imports from one below it.
mod source;

mod ir;

mod lang;

mod bytecode;

mod compile;

mod vm;

mod hanoi;

mod trace;

mod view;

mod export;

mod session;

#[cfg(test)]
mod robustness;

mod api;

#[cfg(feature = "cli")]
mod cli;

#[cfg(any(test, feature = "web"))]
mod web;

pub use api::{Error, Frame, Observer, Program};
/// The entry point of the `framestep` binary. It is not part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as cli_main;
