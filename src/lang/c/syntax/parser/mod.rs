//! Tokens to a tree, by recursive descent: one function to a grammar rule, the rule written above.

mod class;
mod declaration;
mod expression;
mod function;
mod path;
mod statement;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::ast::{Expr, Item, Name, Seen};
use super::lexer::{Token, TokenKind};
use super::{Construct, MAX_ERRORS, MAX_NESTING, SyntaxError, foreign};
use crate::source::{Located, Span};

/// How long a chain such as `a + b + …` or `else if …` may be. It makes a tree as deep as it is long.
const MAX_CHAIN: usize = 4096;

/// After this many statements outside any function, the rest of the file is not worth reading.
const MAX_STRAYS: usize = 50;

const KEYWORDS: &[&str] = &[
    "_Bool", "auto", "break", "case", "char", "const", "continue", "default", "do", "double",
    "else", "enum", "extern", "float", "for", "goto", "if", "inline", "int", "long", "register",
    "return", "short", "signed", "sizeof", "static", "struct", "switch", "typedef", "union",
    "unsigned", "void", "volatile", "while",
];

type Parsed<T> = Result<T, Located<SyntaxError>>;

#[derive(Default)]
pub struct Parser {
    /// Always closed by a token of kind `End`.
    tokens: Vec<Token>,
    position: usize,
    /// C cannot be parsed without these: `a * b;` depends on whether `a` is a type.
    scopes: Vec<Scope>,
    /// The names inside each class, for its methods that are defined outside it.
    class_scopes: HashMap<Rc<str>, Scope>,
    /// The names that are types inside some class.
    member_types: HashSet<Rc<str>>,
    /// Whether a list of template arguments has ended with the first half of the `>>` that is next.
    is_amid_shift: bool,
    pub seen: Seen,
    errors: Vec<Located<SyntaxError>>,
    nesting: usize,
    /// The links of chains on the longest path through the construct last parsed.
    links: usize,
    is_cpp: bool,
}

#[derive(Default, Clone)]
struct Scope {
    names: HashMap<Rc<str>, Meaning>,
    /// It holds only a template's parameters. What the template declares belongs outside it.
    is_template: bool,
    /// The name of the class whose members these are.
    class: Option<Rc<str>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Value,
    Type,
    ClassTemplate,
}

/// The positions of the library's scope and the file's.
const LIBRARY: usize = 0;
const FILE: usize = 1;

impl Parser {
    pub fn new(is_cpp: bool) -> Self {
        Self { is_cpp, ..Self::default() }
    }

    /// unit = item*
    pub fn unit(&mut self, tokens: Vec<Token>) -> Result<Vec<Item>, Vec<Located<SyntaxError>>> {
        let end = tokens.last().map_or(Span::STARTUP, |last| last.span.after());
        self.load(tokens, end);
        let (mut items, mut strays) = (Vec::new(), 0);
        while !self.is_finished() && strays < MAX_STRAYS {
            let (earlier, is_stray) = (self.errors.len(), !self.at_declaration());
            match self.recovering(Self::item) {
                Some(item) => items.extend(item),
                // One wrong brace leaves all the rest of a function outside it.
                None if is_stray && earlier > 0 && !self.has_final_error() => {
                    self.errors.truncate(earlier);
                    strays += 1;
                }
                None => {}
            }
        }
        let errors = std::mem::take(&mut self.errors);
        match errors.iter().find(|error| is_final(&error.kind)) {
            Some(cause) => Err(vec![cause.clone()]),
            None if errors.is_empty() => Ok(items),
            None => Err(errors),
        }
    }

    /// An expression that stands by itself, as after `--call` or `#if`.
    pub fn lone_expression(&mut self, tokens: Vec<Token>, end: Span) -> Parsed<Expr> {
        self.load(tokens, end);
        let expr = self.expression()?;
        self.eat(";");
        if self.is_finished() { Ok(expr) } else { Err(self.missing(";")) }
    }

    fn load(&mut self, tokens: Vec<Token>, end: Span) {
        self.tokens = tokens;
        self.tokens.push(Token {
            kind: TokenKind::End,
            text: "".into(),
            span: end,
            starts_line: true,
            follows_space: true,
        });
        self.position = 0;
        self.scopes.push(Scope::default());
    }

    fn is_finished(&self) -> bool {
        self.peek().kind == TokenKind::End
            || self.errors.len() >= MAX_ERRORS
            || self.has_final_error()
    }

    fn has_final_error(&self) -> bool {
        self.errors.last().is_some_and(|error| is_final(&error.kind))
    }

    /// Parses a statement or an item. After an error, skips the rest of it so as to find more.
    fn recovering<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        let (start, scopes) = (self.position, self.scopes.len());
        let error = match self.beside(rule) {
            Ok(parsed) => return Some(parsed),
            Err(error) => error,
        };
        self.report(error);
        self.scopes.truncate(scopes);
        self.is_amid_shift = false;
        let failed_at = std::mem::replace(&mut self.position, start);
        let is_for = self.at("for");
        let (mut braces, mut parentheses) = (0, 0);
        while self.peek().kind != TokenKind::End {
            let is_past = self.position >= failed_at;
            if is_past && braces == 0 && self.at("}") && self.position > start {
                break;
            }
            let token = self.advance();
            braces += i32::from(token.is("{")) - i32::from(token.is("}"));
            parentheses += i32::from(token.is("(")) - i32::from(token.is(")"));
            let ends = token.is("}") || (token.is(";") && !(is_for && parentheses > 0));
            if is_past && braces <= 0 && ends && !self.at("else") {
                break;
            }
        }
        None
    }

    fn report(&mut self, error: Located<SyntaxError>) {
        let is_echo = self.errors.last().is_some_and(|last| {
            let at_end = [SyntaxError::UnclosedBrace, SyntaxError::UnexpectedEnd];
            last.span == error.span || is_final(&last.kind) || at_end.contains(&error.kind)
        });
        if !is_echo && self.errors.len() < MAX_ERRORS {
            self.errors.push(error);
        }
    }

    /// Parses a construct that lies inside another.
    fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        // A statement and its expression take two levels that nobody would count.
        if self.nesting >= MAX_NESTING + 2 {
            return Err(self.peek().span.with(SyntaxError::TooDeep));
        }
        self.nesting += 1;
        let parsed = self.beside(rule);
        self.nesting -= 1;
        parsed
    }

    /// Parses a construct whose chains do not lengthen those of the one before it.
    fn beside<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let earlier = std::mem::take(&mut self.links);
        let parsed = rule(self);
        self.links = self.links.max(earlier);
        parsed
    }

    fn add_link(&mut self) -> Parsed<()> {
        self.links += 1;
        if self.links > MAX_CHAIN {
            return Err(self.peek().span.with(SyntaxError::ChainTooLong { limit: MAX_CHAIN }));
        }
        Ok(())
    }

    fn scoped<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.in_scope(Scope::default(), rule)
    }

    fn in_scope<T>(
        &mut self,
        scope: Scope,
        rule: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let outer = self.scopes.len();
        self.scopes.push(scope);
        let parsed = rule(self);
        self.scopes.truncate(outer);
        parsed
    }

    fn declare(&mut self, name: &Name, meaning: Meaning) {
        if let Some(scope) = self.scopes.iter_mut().rfind(|scope| !scope.is_template) {
            scope.names.insert(name.text.clone(), meaning);
            if scope.class.is_some() && meaning != Meaning::Value {
                self.member_types.insert(name.text.clone());
            }
        }
    }

    /// `None` for a name that is not declared.
    fn meaning(&self, token: &Token) -> Option<Meaning> {
        match token.text.strip_prefix("std::") {
            Some(name) => self.scopes.get(LIBRARY)?.names.get(name).copied(),
            None => {
                self.scopes.iter().rev().find_map(|scope| scope.names.get(&token.text)).copied()
            }
        }
    }

    /// Whether a name is one of the library's that is worth keeping apart from the program's own.
    pub fn library_has_cpp(&self, name: &str) -> bool {
        self.is_cpp && self.scopes[LIBRARY].names.contains_key(name)
    }

    /// Whether this word of C++ is next, and has not been taken for a name.
    fn at_keyword(&self, keyword: &str) -> bool {
        self.is_cpp && self.at(keyword) && self.meaning(self.peek()).is_none()
    }

    fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.at_keyword(keyword) && self.eat(keyword)
    }

    /// For what only C++ has. A program that was taken for C is then read again.
    fn require_cpp(&self) -> Parsed<()> {
        if self.is_cpp { Ok(()) } else { Err(self.unsupported(Construct::Cpp)) }
    }

    fn unsupported(&self, construct: Construct) -> Located<SyntaxError> {
        self.peek().span.with(construct.named(&self.peek().text))
    }

    /// Refuses `tuple<`, `namespace X`, a Chinese remark and the like, unless the program gave the word a meaning.
    fn reject_foreign(&self) -> Parsed<()> {
        let word = self.peek();
        let is_prose = word.is_word() && !word.text.is_ascii() && self.ahead(1).starts_line;
        let error = match foreign::construct(word, self.ahead(1), self.is_cpp) {
            Some(construct) => construct.named(&word.text),
            None if is_prose => SyntaxError::StrayText,
            None => return Ok(()),
        };
        let is_declared_later = self.scopes.iter().any(|scope| scope.class.is_some())
            && !self.at_type(2)
            && !self.ahead(1).is_word();
        if self.meaning(word).is_none() && !is_declared_later {
            Err(word.span.with(error))
        } else {
            Ok(())
        }
    }

    fn ahead(&self, distance: usize) -> &Token {
        &self.tokens[(self.position + distance).min(self.tokens.len() - 1)]
    }

    fn peek(&self) -> &Token {
        self.ahead(0)
    }

    fn at(&self, text: &str) -> bool {
        self.peek().is(text)
    }

    fn advance(&mut self) -> Token {
        let token = self.peek().clone();
        self.position = (self.position + 1).min(self.tokens.len() - 1);
        token
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.at(text);
        self.position += usize::from(found);
        found
    }

    /// The span of the last token taken.
    fn previous(&self) -> Span {
        self.tokens[self.position.saturating_sub(1)].span
    }

    fn expect(&mut self, token: &'static str) -> Parsed<Span> {
        if self.eat(token) { Ok(self.previous()) } else { Err(self.missing(token)) }
    }

    /// A `;` missing at the end of a line is taken as read, so the next line is still checked.
    fn semicolon(&mut self) -> Parsed<()> {
        match self.expect(";") {
            Err(error) if self.peek().starts_line => self.report(error),
            other => drop(other?),
        }
        Ok(())
    }

    /// A missing token belongs after the last one, not on the line of the next.
    fn missing(&self, token: &'static str) -> Located<SyntaxError> {
        // All the tokens of one macro have the span of its use.
        let ends_macro = self.at(";") && self.position > 0 && self.peek().span == self.previous();
        self.previous().with(if ends_macro {
            SyntaxError::MacroSemicolon
        } else {
            SyntaxError::Expected { token }
        })
    }

    fn unexpected(&self, kind: fn(String) -> SyntaxError) -> Located<SyntaxError> {
        match self.peek() {
            Token { kind: TokenKind::End, .. } => self.previous().with(SyntaxError::UnexpectedEnd),
            token => token.span.with(kind(token.text.to_string())),
        }
    }

    fn optional_name(&mut self) -> Option<Name> {
        let token = is_name(self.peek()).then(|| self.advance())?;
        Some(Name { text: token.text, span: token.span })
    }

    fn name(&mut self) -> Parsed<Name> {
        self.optional_name().ok_or_else(|| self.missing_name())
    }

    fn missing_name(&self) -> Located<SyntaxError> {
        self.unexpected(|found| SyntaxError::ExpectedName { found })
    }

    /// list = (rule ("," rule)* ","?)? close, where only a list in braces may end in a comma.
    fn list<T>(&mut self, close: &'static str, rule: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.at(close) || (close != "}" && !items.is_empty()) {
            items.push(self.nested(rule)?);
            if !self.eat(",") {
                break;
            }
        }
        self.expect(close)?;
        Ok(items)
    }
}

fn is_name(token: &Token) -> bool {
    token.is_word() && KEYWORDS.binary_search(&&*token.text).is_err()
}

/// Whether an error makes all others beside the point.
fn is_final(error: &SyntaxError) -> bool {
    matches!(
        error,
        SyntaxError::Unsupported { .. } | SyntaxError::TooDeep | SyntaxError::ChainTooLong { .. }
    )
}
