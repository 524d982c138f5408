//! Text to the untyped tree: a function for each rule of the grammar. The first error ends it.
//!
//! In the rules, `x,*` is any number of `x` with commas between them, and `x,+` is at least one.

pub mod ast;
mod class;
mod expression;
mod lexer;
mod literal;
mod statement;

use ast::{Name, TypeName, Unit};
use lexer::{Token, TokenKind};

use super::error::{Checked, Construct, JavaError};
use super::spelling::primitive_named;
use crate::source::{File, MAX_SOURCE_BYTES, Source, Span};

/// How deep expressions, blocks and types may nest. Every later phase recurses on these.
const MAX_NESTING: usize = 256;
/// The most operators and dots in one statement, since each makes its tree deeper.
const MAX_LINKS: usize = 1000;

#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "abstract", "assert", "break", "case", "catch", "class", "const", "continue", "default", "do",
    "else", "enum", "extends", "false", "final", "finally", "for", "goto", "if", "implements",
    "import", "instanceof", "interface", "native", "new", "null", "package", "private",
    "protected", "public", "return", "static", "super", "switch", "synchronized", "this", "throw",
    "throws", "transient", "true", "try", "void", "volatile", "while",
];

pub fn parse(source: &Source) -> Checked<Unit> {
    if source.text().len() > MAX_SOURCE_BYTES {
        return Err(JavaError::SourceTooLarge.at(Span::STARTUP));
    }
    let mut parser = Parser::new(source, File::Prelude, Unit::default())?;
    parser.unit.library = parser.file()?;
    let mut parser = Parser::new(source, File::Program, parser.unit)?;
    parser.unit.program = parser.file()?;
    let Parser { mut tokens, mut unit, .. } = parser;
    if source.call().is_some() {
        let mut parser = Parser::new(source, File::Call, unit)?;
        let call = parser.expression()?;
        parser.eat(";");
        if parser.peek().kind != TokenKind::End {
            return Err(JavaError::CallExpected.at(parser.peek().span));
        }
        tokens.extend(parser.tokens);
        unit = Unit { call: Some(call), ..parser.unit };
    }
    unit.has_catch = tokens.iter().any(|token| token.text == "catch");
    unit.tokens = tokens.iter().filter(|it| it.kind != TokenKind::End).map(|it| it.span).collect();
    Ok(unit)
}

/// Whether a text that has no name to go by has words that only Java puts together.
pub fn looks_like_java(text: &str) -> bool {
    let text = &text[..text.floor_char_boundary(MAX_SOURCE_BYTES)];
    let words: Vec<_> = lexer::scan(text, File::Program).map(|token| token.text).collect();
    let starts_type = |word: &str| {
        primitive_named(word).is_some()
            || matches!(word, "class" | "static" | "final" | "void" | "String")
    };
    let is_java = |words: &[&str]| match *words {
        ["import", "java" | "javax", ..]
        | ["System", ".", "out", _]
        | [_, ".", "charAt" | "substring", "("] => true,
        ["public" | "private", class, "<", _] => class.starts_with(char::is_uppercase),
        ["public" | "private", next, ..] => starts_type(next),
        [ty, "[", "]", name] => starts_type(ty) && name.starts_with(char::is_alphabetic),
        _ => false,
    };
    !words.windows(2).any(|pair| matches!(pair, ["#", "include" | "define"]))
        && words.windows(4).any(is_java)
}

struct Parser<'a> {
    tokens: Vec<Token<'a>>,
    position: usize,
    file: File,
    nesting: usize,
    links: usize,
    unit: Unit,
}

impl<'a> Parser<'a> {
    fn new(source: &'a Source, file: File, unit: Unit) -> Checked<Self> {
        let tokens = lexer::lex(source.text_of(file), file)?;
        reject_lambdas(&tokens)?;
        Ok(Self { tokens, position: 0, file, nesting: 0, links: 0, unit })
    }

    fn ahead(&self, distance: usize) -> Token<'a> {
        self.tokens[(self.position + distance).min(self.tokens.len() - 1)]
    }

    fn peek(&self) -> Token<'a> {
        self.ahead(0)
    }

    fn is(&self, text: &str) -> bool {
        self.peek().text == text
    }

    fn next(&mut self) -> Token<'a> {
        let token = self.peek();
        self.position += usize::from(token.kind != TokenKind::End);
        token
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_there = self.is(text);
        self.position += usize::from(is_there);
        is_there
    }

    /// The span of the token that was last taken.
    fn last(&self) -> Span {
        self.tokens[self.position.saturating_sub(1)].span
    }

    fn expect(&mut self, token: &'static str) -> Checked<Span> {
        if self.eat(token) {
            Ok(self.last())
        } else {
            Err(JavaError::Expected { token }.at(self.last()))
        }
    }

    /// An error about the next token, unless there is none.
    fn unexpected<T>(&self, error: impl FnOnce(String) -> JavaError) -> Checked<T> {
        let Token { kind, text, span } = self.peek();
        Err(if kind == TokenKind::End { JavaError::UnexpectedEnd } else { error(text.to_owned()) }
            .at(span))
    }

    fn unsupported<T>(&self, construct: Construct) -> Checked<T> {
        Err(construct.at(self.peek().text, self.peek().span))
    }

    fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        if self.nesting == MAX_NESTING {
            return Err(JavaError::TooDeep.at(self.peek().span));
        }
        self.nesting += 1;
        let parsed = rule(self);
        self.nesting -= 1;
        parsed
    }

    /// Counts one more operator or dot towards [`MAX_LINKS`].
    fn link(&mut self) -> Checked<()> {
        self.links += 1;
        if self.links > MAX_LINKS {
            return Err(JavaError::ChainTooLong { limit: MAX_LINKS }.at(self.last()));
        }
        Ok(())
    }

    /// Takes nothing unless the rule gives something.
    fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.position;
        let parsed = rule(self);
        if parsed.is_none() {
            self.position = start;
        }
        parsed
    }

    /// `item ("," item)*`
    fn separated<T>(&mut self, mut item: impl FnMut(&mut Self) -> Checked<T>) -> Checked<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// `(item ("," item)*)? close`
    fn list<T>(
        &mut self,
        close: &'static str,
        item: impl FnMut(&mut Self) -> Checked<T>,
    ) -> Checked<Vec<T>> {
        let items = if self.is(close) { Vec::new() } else { self.separated(item)? };
        self.expect(close)?;
        Ok(items)
    }

    fn is_name(&self) -> bool {
        let Token { kind, text, .. } = self.peek();
        kind == TokenKind::Word && !KEYWORDS.contains(&text) && primitive_named(text).is_none()
    }

    fn word(&mut self) -> Name {
        let Token { text, span, .. } = self.next();
        Name { text: text.into(), span }
    }

    fn name(&mut self) -> Checked<Name> {
        if self.is_name() {
            Ok(self.word())
        } else {
            self.unexpected(|found| JavaError::ExpectedName { found })
        }
    }

    /// `element_type ("[" "]")*`
    fn type_name(&mut self) -> Checked<TypeName> {
        let element = self.element_type()?;
        self.with_dimensions(element)
    }

    /// `primitive | name ("." name)* ("<" type_argument,* ">")?`
    fn element_type(&mut self) -> Checked<TypeName> {
        if primitive_named(self.peek().text).is_some() || self.is("void") {
            let Token { text, span, .. } = self.next();
            return Ok(TypeName::plain(text, span));
        }
        let (mut name, mut qualifier) = (self.name()?, None);
        while self.eat(".") {
            qualifier = Some(std::mem::replace(&mut name, self.name()?).text);
        }
        let arguments = if self.eat("<") {
            self.nested(|parser| parser.list(">", Self::type_argument))?
        } else {
            Vec::new()
        };
        Ok(TypeName { name, qualifier, arguments, dimensions: 0 })
    }

    /// `type | "?" (("extends" | "super") type)?`, where a wildcard stands for its bound.
    fn type_argument(&mut self) -> Checked<TypeName> {
        if self.eat("?") && !self.eat("extends") && !self.eat("super") {
            return Ok(TypeName::plain("?", self.last()));
        }
        self.type_name()
    }

    /// `("[" "]")*`
    fn with_dimensions(&mut self, mut ty: TypeName) -> Checked<TypeName> {
        while self.is("[") && self.ahead(1).text == "]" {
            self.position += 2;
            ty.dimensions += 1;
        }
        if ty.dimensions > MAX_NESTING {
            return Err(JavaError::TypeTooDeep.at(ty.name.span));
        }
        Ok(ty)
    }
}

/// An arrow that ends no `case` belongs to a lambda, which would otherwise be some other error.
fn reject_lambdas(tokens: &[Token]) -> Checked<()> {
    let mut is_in_label = false;
    for token in tokens {
        match token.text {
            "case" | "default" => is_in_label = true,
            "->" | "::" if !is_in_label => return Err(Construct::Lambda.at(token.text, token.span)),
            "->" | ":" => is_in_label = false,
            _ => {}
        }
    }
    Ok(())
}
