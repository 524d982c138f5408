//! Directives: `#include` (skipped, as the library is built in), `#define`, and `#if` with its kin.

use super::lexer::{Token, TokenKind};
use super::macros::Macros;
use super::{Construct, MAX_ERRORS, SyntaxError, condition, foreign};
use crate::source::{File, Located, Source, Span};

pub struct Preprocessor<'a> {
    macros: Macros<'a>,
    open: Vec<Conditional>,
    is_cpp: bool,
}

/// An `#if` whose `#endif` is still to come.
struct Conditional {
    span: Span,
    is_active: bool,
    /// Whether a branch has been chosen, or none may be.
    is_decided: bool,
}

impl<'a> Preprocessor<'a> {
    pub fn new(source: &'a Source, is_cpp: bool) -> Self {
        Self { macros: Macros::new(source), open: Vec::new(), is_cpp }
    }

    pub fn run(&mut self, tokens: Vec<Token>) -> Result<Vec<Token>, Vec<Located<SyntaxError>>> {
        let tokens = self.process(tokens).map_err(|error| vec![error])?;
        if self.is_cpp && tokens.first().is_some_and(|first| first.span.file == File::Program) {
            foreign::reject_rare_forms(&tokens).map_err(|error| vec![error])?;
        }
        let lines = tokens.chunk_by(|_, next| !next.starts_line);
        let errors: Vec<_> = lines.flat_map(complaints).take(MAX_ERRORS).collect();
        if errors.is_empty() { Ok(tokens) } else { Err(errors) }
    }

    fn process(&mut self, tokens: Vec<Token>) -> Result<Vec<Token>, Located<SyntaxError>> {
        let (mut output, mut code) = (Vec::new(), Vec::new());
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            if token.starts_line && token.is("#") {
                output.extend(self.macros.expand(std::mem::take(&mut code))?);
                let line: Vec<_> =
                    std::iter::from_fn(|| tokens.next_if(|next| !next.starts_line)).collect();
                if let Some((name, rest)) = line.split_first() {
                    self.directive(name, rest)?;
                }
            } else if self.is_active() {
                code.push(token);
            }
        }
        if let Some(Conditional { span, .. }) = self.open.pop() {
            return Err(span.with(SyntaxError::UnmatchedConditional));
        }
        output.extend(self.macros.expand(code)?);
        Ok(output)
    }

    fn is_active(&self) -> bool {
        self.open.last().is_none_or(|conditional| conditional.is_active)
    }

    fn directive(&mut self, name: &Token, rest: &[Token]) -> Result<(), Located<SyntaxError>> {
        let span = name.span;
        let unmatched = || span.with(SyntaxError::UnmatchedConditional);
        match &*name.text {
            "if" | "ifdef" | "ifndef" => self.branch(name, rest, !self.is_active())?,
            "elif" | "else" => {
                let earlier = self.open.pop().ok_or_else(unmatched)?;
                self.branch(name, rest, earlier.is_decided)?;
            }
            "endif" => _ = self.open.pop().ok_or_else(unmatched)?,
            _ if !self.is_active() => {}
            "include" => self.include(name, rest)?,
            "define" => self.macros.define(rest).ok_or_else(|| malformed(name))?,
            "undef" => self.macros.undefine(&rest.first().ok_or_else(|| malformed(name))?.text),
            "error" => {
                let words: Vec<_> = rest.iter().map(|token| &*token.text).collect();
                return Err(span.with(SyntaxError::ErrorDirective { text: words.join(" ") }));
            }
            "pragma" | "warning" | "line" => {}
            _ => return Err(malformed(name)),
        }
        Ok(())
    }

    /// Opens the branch that a conditional directive starts.
    fn branch(
        &mut self,
        name: &Token,
        rest: &[Token],
        is_decided: bool,
    ) -> Result<(), Located<SyntaxError>> {
        let is_active = !is_decided
            && match (&*name.text, rest.first()) {
                ("else", _) => true,
                ("ifdef", Some(word)) => self.macros.is_defined(&word.text),
                ("ifndef", Some(word)) => !self.macros.is_defined(&word.text),
                _ => condition::holds(rest, &mut self.macros).ok_or_else(|| malformed(name))?,
            };
        self.open.push(Conditional {
            span: name.span,
            is_active,
            is_decided: is_decided || is_active,
        });
        Ok(())
    }

    fn include(&mut self, name: &Token, rest: &[Token]) -> Result<(), Located<SyntaxError>> {
        let ends_header = |token: &Token| token.is(">") || token.kind == TokenKind::String;
        let Some(end) = rest.iter().position(ends_header) else {
            let invalid = rest.iter().find(|token| token.kind == TokenKind::Invalid);
            return Err(invalid.map_or_else(|| malformed(name), Token::complaint));
        };
        let has = |text| rest[..end].iter().any(|token| token.is(text));
        if end > 0 && (!has("h") || has("bits") || has("iostream")) && !self.is_cpp {
            return Err(name.span.with(Construct::Cpp.named("#include")));
        }
        match rest[end + 1..].iter().find(|token| !token.is(";")) {
            Some(code) => Err(code.span.with(SyntaxError::LostLineBreaks)),
            None => Ok(()),
        }
    }
}

/// The distinct errors of one line. Past a quote with no partner, code cannot be told from text.
fn complaints(line: &[Token]) -> Vec<Located<SyntaxError>> {
    let mut errors: Vec<Located<SyntaxError>> = Vec::new();
    for token in line.iter().filter(|token| token.kind == TokenKind::Invalid) {
        let error = token.complaint();
        if errors.iter().all(|earlier| earlier.kind != error.kind) {
            errors.push(error);
        }
        let mut characters = token.text.chars();
        let [opens, closes] = [characters.next(), characters.last()]
            .map(|end| end.is_some_and(|end| "\"'“”‘’".contains(end)));
        if (opens && !closes) || errors.len() == MAX_ERRORS {
            break;
        }
    }
    errors
}

fn malformed(name: &Token) -> Located<SyntaxError> {
    name.span.with(SyntaxError::BadDirective { name: name.text.to_string() })
}
