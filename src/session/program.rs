//! From text to bytecode. This is the one place that knows the languages.

use super::Error;
use super::input::with_call_from;
use crate::bytecode::Program;
use crate::lang;
use crate::source::Source;
use crate::view::{Diagnostic, Words};

/// The phases recurse on the tree, whose depth the parser bounds. This is room for the deepest,
/// whatever stack the caller has. Only the pages that are used cost memory.
const STACK_BYTES: usize = 128 << 20;

/// Takes a program through every phase, from text to bytecode.
pub fn compile(source: Source, words: &Words) -> Result<Program, Error> {
    compile_for(source, &[], words)
}

/// The same where the input is known, which may show what call the user has in mind.
pub(super) fn compile_for(
    mut source: Source,
    input: &[String],
    words: &Words,
) -> Result<Program, Error> {
    let mut phases = || lang::lower(&mut source).map(crate::compile::compile);
    // In WebAssembly the stack is the browser's, which more memory does not make any larger.
    let compiled =
        if cfg!(target_family = "wasm") { phases() } else { stacker::grow(STACK_BYTES, phases) };
    compiled.map_err(|problems| {
        let explain =
            |problem| Diagnostic::in_source(&with_call_from(input, problem), &source, words);
        Error::Failed(problems.into_iter().map(explain).collect())
    })
}

/// The text with ASCII in place of the curly quotes and full-width punctuation in its code.
#[cfg(any(test, feature = "web"))]
pub fn with_ascii_punctuation(text: &str) -> String {
    lang::c::syntax::with_ascii_punctuation(text)
}

/// For the tests of the phases that come after compiling.
#[cfg(test)]
pub fn compiled(text: &str) -> std::rc::Rc<Program> {
    let words = Words::new(crate::view::Language::English, str::to_owned);
    compile(Source::new("program", text, None), &words).unwrap().into()
}
