//! The grammar of expressions.

use super::{Parsed, Parser, is_name};
use crate::ir::{Logic, Operator};
use crate::lang::c::syntax::ast::{Derivation, Designator, Element, Expr, ExprKind, Typed};
use crate::lang::c::syntax::lexer::TokenKind;
use crate::lang::c::syntax::{SyntaxError, literal};
use crate::source::{File, Span};

/// The binary operators, loosest first.
const PRECEDENCE: &[&[&str]] = &[
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", "<=", ">", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

impl Parser {
    /// expression = assignment ("," assignment)*
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        self.nested(|parser| {
            let mut left = parser.assignment()?;
            while parser.eat(",") {
                let right = parser.beside(Self::assignment)?;
                parser.add_link()?;
                left = parser.since(left.span, ExprKind::Comma(left.into(), right.into()));
            }
            Ok(left)
        })
    }

    /// assignment = conditional (("=" | "+=" | …) initializer)?
    pub(super) fn assignment(&mut self) -> Parsed<Expr> {
        let target = self.conditional()?;
        let operator = match self.peek().text.strip_suffix('=').map(|rest| (rest, rest.parse())) {
            Some(("", _)) => None,
            Some((_, Ok(operator))) => Some(operator),
            _ => return Ok(target),
        };
        self.advance();
        let value = self.nested(Self::initializer)?;
        Ok(self.since(target.span, ExprKind::Assign(operator, target.into(), value.into())))
    }

    /// initializer = "{" list(element) "}" | `"[" list(initializer) "]"` | assignment
    pub(super) fn initializer(&mut self) -> Parsed<Expr> {
        let start = self.peek().span;
        if start.file == File::Call && self.eat("[") {
            let items = self.list("]", Self::initializer)?;
            return Ok(self.since(start, ExprKind::Brackets(items)));
        }
        if !self.eat("{") {
            return self.assignment();
        }
        let elements = self.list("}", Self::element)?;
        Ok(self.since(start, ExprKind::Braces(elements)))
    }

    /// element = (("." name | subscript)+ "=")? initializer
    fn element(&mut self) -> Parsed<Element> {
        let mut designators = Vec::new();
        loop {
            if self.eat(".") {
                designators.push(Designator::Field(self.name()?));
            } else if self.eat("[") {
                designators.push(Designator::Index(self.conditional()?));
                self.expect("]")?;
            } else {
                break;
            }
        }
        if !designators.is_empty() {
            self.expect("=")?;
        }
        Ok(Element { designators, value: self.initializer()? })
    }

    /// conditional = binary ("?" expression ":" assignment)?
    pub(super) fn conditional(&mut self) -> Parsed<Expr> {
        let condition = self.binary(0)?;
        if !self.eat("?") {
            return Ok(condition);
        }
        let then = self.expression()?;
        self.expect(":")?;
        let otherwise = self.nested(Self::assignment)?;
        let start = condition.span;
        Ok(self
            .since(start, ExprKind::Conditional(condition.into(), then.into(), otherwise.into())))
    }

    /// binary = unary (operator binary)*, with operators no looser than `loosest`.
    fn binary(&mut self, loosest: usize) -> Parsed<Expr> {
        let mut left = self.unary()?;
        loop {
            let text = self.peek().text.clone();
            let level = PRECEDENCE.iter().position(|operators| operators.contains(&&*text));
            let Some(level) = level.filter(|&level| level >= loosest) else { return Ok(left) };
            self.advance();
            let (start, right) =
                (left.span, self.beside(|parser| parser.binary(level + 1))?.into());
            self.add_link()?;
            let kind = match (text.parse(), text.parse(), &*text) {
                (Ok(operator), _, _) => ExprKind::Binary(operator, left.into(), right),
                (_, Ok(comparison), _) => ExprKind::Compare(comparison, left.into(), right),
                (_, _, "&&") => ExprKind::Logic(Logic::And, left.into(), right),
                _ => ExprKind::Logic(Logic::Or, left.into(), right),
            };
            left = self.since(start, kind);
        }
    }

    /// unary = ("-" | "!" | "++" | …) unary | "(" type ")" (unary | braces)
    ///       | "sizeof" ("(" type ")" | unary) | new | "delete" "[]"? unary | postfix
    fn unary(&mut self) -> Parsed<Expr> {
        let start = self.peek().span;
        let kind = if let Ok(operator) = self.peek().text.parse() {
            self.advance();
            ExprKind::Unary(operator, self.operand()?)
        } else if let Some(operator) = self.step_operator() {
            ExprKind::Step { operator, is_postfix: false, target: self.operand()? }
        } else if let Some(ty) = self.parenthesized_type()? {
            let value = if self.at("{") { self.initializer()?.into() } else { self.operand()? };
            ExprKind::Cast(ty, value)
        } else if self.eat("sizeof") {
            match self.parenthesized_type()? {
                Some(ty) => ExprKind::SizeOfType(ty),
                None => ExprKind::SizeOf(self.operand()?),
            }
        } else if self.at("new") && self.ahead(1).is_word() {
            self.new_expression()?
        } else if self.at_delete() {
            self.advance();
            if self.eat("[") {
                self.expect("]")?;
            }
            ExprKind::Delete(self.operand()?)
        } else {
            return self.postfix();
        };
        Ok(self.since(start, kind))
    }

    fn operand(&mut self) -> Parsed<Box<Expr>> {
        self.nested(Self::unary).map(Box::new)
    }

    fn step_operator(&mut self) -> Option<Operator> {
        let increment = self.eat("++").then_some(Operator::Add);
        increment.or_else(|| self.eat("--").then_some(Operator::Subtract))
    }

    /// `delete` is a common name in C. `delete(p)` is left to typing, which knows if it is one.
    pub(super) fn at_delete(&self) -> bool {
        let next = self.ahead(1);
        self.at("delete")
            && self.names_type(self.peek()).is_none()
            && (next.is_word() || next.is("*") || next.is("["))
    }

    fn parenthesized_type(&mut self) -> Parsed<Option<Box<Typed>>> {
        // `(int(x) + 1)` starts with a type but is no cast; `(int (*)[3])` is one.
        let converts = (self.ahead(2).is("(") && !self.ahead(3).is("*")) || self.ahead(2).is("{");
        if !self.at("(") || !self.is_type_word(self.ahead(1)) || converts {
            return Ok(None);
        }
        self.advance();
        let ty = self.nested(Self::typed)?;
        self.expect(")")?;
        Ok(Some(ty.into()))
    }

    /// new = "new" specifiers "*"* subscript* direct?
    fn new_expression(&mut self) -> Parsed<ExprKind> {
        self.advance();
        let specifiers = self.specifiers()?;
        let mut derivations = Vec::new();
        while self.eat("*") {
            derivations.push(Derivation::Pointer);
        }
        let mut lengths = Vec::new();
        while self.eat("[") {
            lengths.push(self.expression()?);
            self.expect("]")?;
        }
        lengths.reverse();
        let count = lengths.pop().map(Box::new);
        derivations.extend(lengths.into_iter().map(|length| Derivation::Array(Some(length))));
        let initializer = self.direct_initializer()?.map(Box::new);
        Ok(ExprKind::New {
            ty: Typed { specifiers, derivations, name: None }.into(),
            count,
            initializer,
        })
    }

    /// direct = C++'s `(1, 2)` or `{1, 2}` after a type, both read as braces.
    fn direct_initializer(&mut self) -> Parsed<Option<Expr>> {
        let start = self.peek().span;
        if self.eat("(") {
            let elements = self.list(")", Self::element)?;
            return Ok(Some(self.since(start, ExprKind::Braces(elements))));
        }
        self.at("{").then(|| self.initializer()).transpose()
    }

    /// postfix = primary ("(" list ")" | subscript | ("." | "->") name | "++" | "--")*
    fn postfix(&mut self) -> Parsed<Expr> {
        let mut base = self.primary()?;
        loop {
            let start = base.span;
            let is_arrow = self.at("->");
            let kind = if self.eat("(") {
                ExprKind::Call(base.into(), self.list(")", Self::initializer)?)
            } else if self.eat("[") {
                let index = self.expression()?;
                self.expect("]")?;
                ExprKind::Index(base.into(), index.into())
            } else if self.eat(".") || self.eat("->") {
                ExprKind::Member { base: base.into(), field: self.name()?, is_arrow }
            } else if let Some(operator) = self.step_operator() {
                ExprKind::Step { operator, is_postfix: true, target: base.into() }
            } else {
                return Ok(base);
            };
            self.add_link()?;
            base = self.since(start, kind);
        }
    }

    /// primary = number | character | string+ | "(" expression ")" | conversion | name
    fn primary(&mut self) -> Parsed<Expr> {
        self.reject_foreign()?;
        let token = self.peek().clone();
        let located = |error: SyntaxError| token.span.with(error);
        let kind = match token.kind {
            TokenKind::Number => literal::number(&self.advance().text).map_err(located)?,
            TokenKind::Character => literal::character(&self.advance().text).map_err(located)?,
            TokenKind::String => {
                let mut bytes = Vec::new();
                while self.peek().kind == TokenKind::String {
                    bytes.extend(literal::bytes(&self.advance().text));
                }
                ExprKind::String(bytes)
            }
            _ if self.eat("(") => {
                let inner = self.expression()?;
                self.expect(")")?;
                inner.kind
            }
            _ if self.at_conversion() => self.conversion()?,
            _ if is_name(&token) => ExprKind::Name(self.advance().text),
            _ => return Err(self.unexpected(|found| SyntaxError::ExpectedExpression { found })),
        };
        Ok(self.since(token.span, kind))
    }

    fn at_conversion(&self) -> bool {
        let next = self.ahead(1);
        (self.at("static_cast") && next.is("<"))
            || (self.is_type_word(self.peek()) && (next.is("(") || next.is("{")))
    }

    /// conversion = (`static_cast` "<" type ">" | specifiers) ("(" expression ")" | braces)
    fn conversion(&mut self) -> Parsed<ExprKind> {
        let ty = if self.eat("static_cast") {
            self.expect("<")?;
            let ty = self.nested(Self::typed)?;
            self.expect(">")?;
            ty
        } else {
            Typed { specifiers: self.specifiers()?, derivations: Vec::new(), name: None }
        };
        let is_list = self.at("{") || self.ahead(1).is(")");
        let list = if is_list { self.direct_initializer()? } else { None };
        let value = list.map_or_else(|| self.parenthesized(), Ok)?;
        Ok(ExprKind::Cast(ty.into(), value.into()))
    }

    /// parenthesized = "(" expression ")"
    pub(super) fn parenthesized(&mut self) -> Parsed<Expr> {
        self.expect("(")?;
        let inner = self.expression()?;
        self.expect(")")?;
        Ok(inner)
    }

    /// An expression that runs from `start` to the last token taken.
    fn since(&self, start: Span, kind: ExprKind) -> Expr {
        Expr { kind, span: start.to(self.previous()) }
    }
}
