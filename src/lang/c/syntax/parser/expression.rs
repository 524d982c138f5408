//! The grammar of expressions.

use super::{Parsed, Parser, is_name};
use crate::ir::{Logic, Operator};
use crate::lang::c::syntax::ast::{Derivation, Designator, Element, Expr, ExprKind, Name, Typed};
use crate::lang::c::syntax::lexer::TokenKind;
use crate::lang::c::syntax::{Construct, SyntaxError, literal};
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

    /// assignment = "throw" assignment? | conditional (("=" | "+=" | …) initializer)?
    pub(super) fn assignment(&mut self) -> Parsed<Expr> {
        let start = self.peek().span;
        if self.eat_keyword("throw") {
            let is_bare = matches!(&*self.peek().text, ";" | ")" | ":" | ",");
            let thrown = (!is_bare).then(|| self.nested(Self::assignment)).transpose()?;
            return Ok(self.since(start, ExprKind::Throw(thrown.map(Box::new))));
        }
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

    /// sum = binary, with no operator looser than `+`, so that a `>` may follow it.
    pub(super) fn sum(&mut self) -> Parsed<Expr> {
        self.binary(PRECEDENCE.iter().position(|level| level.contains(&"+")).unwrap_or_default())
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
        } else if self.at("new")
            && (self.ahead(1).is_word() || self.at_placement() || self.at_new_of_type())
        {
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
            && self.meaning(self.peek()).is_none()
            && (next.is_word() || next.is("*") || next.is("["))
    }

    fn parenthesized_type(&mut self) -> Parsed<Option<Box<Typed>>> {
        if !self.at("(") || !self.at_type(1) || self.at_conversion(1) {
            return Ok(None);
        }
        self.advance();
        let ty = self.nested(Self::typed)?;
        self.expect(")")?;
        Ok(Some(ty.into()))
    }

    fn at_placement(&self) -> bool {
        self.ahead(1).is("(")
            && (self.peek().span.file == File::Prelude || self.ahead(2).is("nothrow"))
    }

    fn at_new_of_type(&self) -> bool {
        self.meaning(self.peek()).is_none() && self.ahead(1).is("(") && self.at_type(2)
    }

    /// new = "new" (parenthesized? made | "(" made ")") direct?, where made = specifiers "*"* subscript*
    fn new_expression(&mut self) -> Parsed<ExprKind> {
        let is_enclosed = self.at_new_of_type();
        self.position += 1 + usize::from(is_enclosed);
        let address = self.at("(").then(|| self.parenthesized()).transpose()?;
        // `new` never gives null here, so `nothrow` changes nothing.
        let address = address.filter(|it| it.span.file == File::Prelude).map(Box::new);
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
        if is_enclosed {
            self.expect(")")?;
        }
        lengths.reverse();
        let count = lengths.pop().map(Box::new);
        derivations.extend(lengths.into_iter().map(|length| Derivation::Array(Some(length))));
        let initializer = self.direct_initializer()?.map(Box::new);
        Ok(ExprKind::New {
            ty: Typed::nameless(specifiers, derivations).into(),
            address,
            count,
            initializer,
        })
    }

    /// direct = "(" list(initializer) ")" | braces
    pub(super) fn direct_initializer(&mut self) -> Parsed<Option<Expr>> {
        let start = self.peek().span;
        if self.eat("(") {
            let arguments = self.list(")", Self::initializer)?;
            return Ok(Some(self.since(start, ExprKind::Arguments(arguments))));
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
                let index =
                    if self.at("{") { self.nested(Self::initializer) } else { self.expression() }?;
                self.expect("]")?;
                ExprKind::Index(base.into(), index.into())
            } else if self.eat(".") || self.eat("->") {
                ExprKind::Member { base: base.into(), field: self.member_name()?, is_arrow }
            } else if let Some(operator) = self.step_operator() {
                ExprKind::Step { operator, is_postfix: true, target: base.into() }
            } else {
                return Ok(base);
            };
            self.add_link()?;
            base = self.since(start, kind);
        }
    }

    /// The name after a `.` or a `->`.
    fn member_name(&mut self) -> Parsed<Name> {
        let form = match &*self.ahead(1).text {
            _ if self.at("~") => "p->~T()",
            "::" => "p->T::member",
            "<" if self.at_type(2) && self.ahead(3).is(">") => "object.method<T>()",
            _ => return self.function_name(),
        };
        self.require_cpp()?;
        Err(self.peek().span.with(Construct::RareForm.named(form)))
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
            _ if self.at_conversion(0) || self.at_static_cast() || self.at_simple_conversion() => {
                self.conversion()?
            }
            _ if is_name(&token) => match self.path()? {
                path if path.len() == 1 && path[0].arguments.is_none() => {
                    ExprKind::Name(path[0].name.text.clone())
                }
                path => ExprKind::Path(path),
            },
            _ if self.at("[") && token.span.file != File::Call && self.is_cpp => {
                return Err(self.unsupported(Construct::Lambda));
            }
            _ => return Err(self.unexpected(|found| SyntaxError::ExpectedExpression { found })),
        };
        Ok(self.since(token.span, kind))
    }

    fn at_static_cast(&self) -> bool {
        self.at("static_cast") && self.ahead(1).is("<")
    }

    /// Inside an expression, even `int(*p)` can only be a conversion.
    fn at_simple_conversion(&self) -> bool {
        self.type_end(0).is_some_and(|end| self.ahead(end).is("("))
    }

    /// conversion = (`static_cast` "<" type ">" | specifiers) direct
    fn conversion(&mut self) -> Parsed<ExprKind> {
        let ty = if self.eat("static_cast") {
            self.expect("<")?;
            let ty = self.nested(Self::typed)?;
            self.close_angle()?;
            ty
        } else {
            Typed::nameless(self.specifiers()?, Vec::new())
        };
        let value = self.direct_initializer()?.ok_or_else(|| self.missing("("))?;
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
