//! Text to tokens to a tree. Of a name, it knows only whether it is a type.

pub mod ast;
mod condition;
mod cpp;
mod error;
mod foreign;
mod labels;
mod lexer;
mod literal;
mod macros;
mod parser;
mod paste;
mod preprocessor;

pub use error::{Construct, SyntaxError};
#[cfg(any(test, feature = "web"))]
pub use lexer::with_ascii_punctuation;
use parser::Parser;
use preprocessor::Preprocessor;

use super::prelude;
use crate::source::{File, Located, MAX_SOURCE_BYTES, Source, Span};

/// How deep expressions, blocks, types and macros may nest. Every later phase recurses on these.
pub const MAX_NESTING: usize = 256;
/// After this many errors the rest are seldom worth reading.
pub const MAX_ERRORS: usize = 12;

type Errors = Vec<Located<SyntaxError>>;

/// Parses a program, and records its line labels in `source`.
pub fn parse(source: &mut Source) -> Result<ast::Unit, Errors> {
    if source.text().len() > MAX_SOURCE_BYTES {
        return Err(vec![Span::STARTUP.with(SyntaxError::SourceTooLarge)]);
    }
    paste::remove_line_numbers(source).map_err(|error| vec![error])?;
    let mut tokens = lexer::lex(source.text(), File::Program);
    foreign::reject_other_languages(&tokens).map_err(|error| vec![error])?;
    paste::restore_line_breaks(&mut tokens, source.text()).map_err(|error| vec![error])?;
    labels::extract(&mut tokens, source).map_err(|error| vec![error])?;

    let extension = source.name().rsplit_once('.').map(|(_, last)| last.to_ascii_lowercase());
    let is_named_cpp = matches!(extension.as_deref(), Some("cpp" | "cc" | "cxx"));
    let shows_cpp = |errors: &Errors| {
        matches!(errors[0].kind, SyntaxError::Unsupported { construct: Construct::Cpp, .. })
    };
    match parse_as(is_named_cpp, &tokens, source) {
        Err(errors) if shows_cpp(&errors) => parse_as(true, &tokens, source),
        parsed => parsed,
    }
}

fn parse_as(
    is_cpp: bool,
    tokens: &[lexer::Token],
    source: &mut Source,
) -> Result<ast::Unit, Errors> {
    let written = tokens.iter().map(|token| token.span).collect();
    let words: String = tokens.iter().map(|token| &*token.text).chain(source.call()).collect();
    source.set_prelude(prelude::needed(is_cpp, &words));
    let (mut preprocessor, mut parser) = (Preprocessor::new(source, is_cpp), Parser::new(is_cpp));
    let prelude =
        parser.unit(preprocessor.run(lexer::lex(source.text_of(File::Prelude), File::Prelude))?)?;
    let tokens = preprocessor.run(cpp::unqualified(tokens, |name| parser.library_has_cpp(name)))?;
    let items = parser.unit(tokens)?;
    let call = match source.call() {
        Some(text) => {
            let tokens = preprocessor.run(lexer::lex(text, File::Call))?;
            let end = Span::new(File::Call, text.len()..text.len());
            Some(parser.lone_expression(tokens, end).map_err(|error| vec![error])?)
        }
        None => None,
    };
    Ok(ast::Unit { prelude, items, call, tokens: written, is_cpp, seen: parser.seen })
}
