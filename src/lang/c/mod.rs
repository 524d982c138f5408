//! C, and the C++ that data-structures courses write.

mod prelude;
mod spelling;
pub mod syntax;
pub mod typing;

use crate::ir::tree;
use crate::source::{Located, Problem, Source};

/// Takes a program from text to the typed tree, and records its line labels in `source`.
///
/// Only one phase's problems are given, as the next could only guess.
pub fn lower(source: &mut Source) -> Result<tree::Program, Vec<Problem>> {
    let unit = syntax::parse(source).map_err(problems)?;
    typing::check(&unit, source).map_err(problems)
}

fn problems<Kind: serde::Serialize>(errors: Vec<Located<Kind>>) -> Vec<Problem> {
    errors.into_iter().map(Problem::from).collect()
}
