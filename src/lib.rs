//! framestep runs a recursive C program on a tiny bytecode machine, and shows the machine's frame
//! stack the way a data-structures textbook does.

// Without the command line, most formats have no caller yet.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Data flows down this list, and no module imports from one below it.
mod syntax;

mod typing;

mod bytecode;

mod compile;

mod vm;

mod hanoi;

mod trace;

mod render;

#[cfg(feature = "cli")]
mod cli;

/// The entry point of the `framestep` binary. It is not part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as cli_main;
