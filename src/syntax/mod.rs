//! Text to tokens to a tree. Nothing here knows what a name means.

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
mod preprocessor;
mod source;

pub use error::{Construct, SyntaxError};
pub use lexer::Token;
pub use source::{CALL_LINE, Located, Source, Span};

use parser::Parser;
use preprocessor::Preprocessor;

/// The longest program, in bytes.
pub const MAX_SOURCE_BYTES: usize = 1 << 20;
/// How deep expressions, blocks, types and macros may nest. Every later phase recurses on these.
pub const MAX_NESTING: usize = 256;
/// After this many errors the rest are seldom worth reading.
pub const MAX_ERRORS: usize = 12;

/// What every program can use without an `#include`.
const PRELUDE: &str = include_str!("prelude.h");

/// The tokens of a program that parses, as they are written: no labels, and no macro expanded.
pub fn written_tokens(source: &Source) -> Vec<Token> {
    let mut tokens = lexer::lex(source.text(), 0);
    labels::extract(&mut tokens, &mut source.clone()).expect("parsing has checked the labels");
    tokens
}

/// Parses a program, and records its line labels in `source`.
pub fn parse(source: &mut Source) -> Result<ast::Unit, Vec<Located<SyntaxError>>> {
    if source.text().len() > MAX_SOURCE_BYTES {
        return Err(vec![Span::default().with(SyntaxError::SourceTooLarge)]);
    }
    let mut tokens = lexer::lex(source.text(), 0);
    foreign::reject_other_languages(&tokens).map_err(|error| vec![error])?;
    labels::reject_bare_numbers(&tokens).map_err(|error| vec![error])?;
    labels::extract(&mut tokens, source).map_err(|error| vec![error])?;

    let mut preprocessor = Preprocessor::default();
    let mut prelude = preprocessor.run(lexer::lex(PRELUDE, 0))?;
    for token in &mut prelude {
        token.span = Span::default();
    }
    let extension = source.name().rsplit_once('.').map(|(_, last)| last.to_ascii_lowercase());
    if matches!(extension.as_deref(), Some("cpp" | "cc" | "cxx")) {
        preprocessor.switch_to_cpp();
    }
    let tokens = preprocessor.run(cpp::unqualified(&tokens))?;
    let mut parser = Parser::new(preprocessor.is_cpp);
    let prelude = parser.unit(prelude)?;
    let items = parser.unit(tokens)?;
    let call = match source.call() {
        Some((text, offset)) => {
            let tokens = preprocessor.run(lexer::lex(text, offset))?;
            let end = Span::point(offset + text.len());
            Some(parser.lone_expression(tokens, end).map_err(|error| vec![error])?)
        }
        None => None,
    };
    Ok(ast::Unit { prelude, items, call, is_cpp: preprocessor.is_cpp })
}
