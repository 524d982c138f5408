//! The source languages. Each turns text into the typed tree of `ir`, and no later phase knows which.

pub mod c;
pub mod java;

use std::path::Path;

use crate::ir::tree::Program;
use crate::source::{Problem, Source};

/// A program is in the language that its name says or, if that says none, that its text looks like.
pub fn lower(source: &mut Source) -> Result<Program, Vec<Problem>> {
    let extension =
        Path::new(source.name()).extension().map(|it| it.to_string_lossy().to_lowercase());
    let is_java = match extension.as_deref() {
        Some("java") => true,
        Some("c" | "cc" | "cpp" | "cxx" | "h" | "hpp") => false,
        _ => java::looks_like_java(source.text()),
    };
    if is_java { java::lower(source) } else { c::lower(source) }
}
