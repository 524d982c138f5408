//! The Java of a first course in programming and of one in data structures.

mod error;
mod spelling;
mod syntax;
mod typing;

#[cfg(test)]
pub use error::JavaError;
pub use syntax::looks_like_java;

use crate::ir::tree;
use crate::source::{Problem, Source};

/// The library. It is parsed for every program, but only what a program uses is compiled.
const PRELUDE: &str = concat!(
    include_str!("prelude/Support.java"),
    include_str!("prelude/Exceptions.java"),
    include_str!("prelude/Boxes.java"),
    include_str!("prelude/Numbers.java"),
    include_str!("prelude/Text.java"),
    include_str!("prelude/Streams.java"),
    include_str!("prelude/Collection.java"),
    include_str!("prelude/Lists.java"),
    include_str!("prelude/Tables.java"),
    include_str!("prelude/Algorithms.java"),
);

/// Takes a program from text to the typed tree.
pub fn lower(source: &mut Source) -> Result<tree::Program, Vec<Problem>> {
    source.set_prelude(PRELUDE.to_owned());
    source.set_dialect("java");
    let unit = syntax::parse(source).map_err(|error| vec![Problem::from(error)])?;
    typing::check(&unit, source).map_err(|errors| errors.into_iter().map(Problem::from).collect())
}
