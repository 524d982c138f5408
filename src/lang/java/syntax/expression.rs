//! Expressions, from the loosest rule to the tightest.

use super::ast::{Binary, Expr, ExprKind, TypeName, Unary};
use super::lexer::{Token, TokenKind};
use super::{Parser, literal};
use crate::ir::{Comparison, Logic, Operator, Primitive};
use crate::lang::java::error::{Checked, Construct, JavaError};
use crate::lang::java::spelling::primitive_named;
use crate::source::{File, Span};

/// That of `<`, which `instanceof` shares.
const RELATIONAL: u8 = 7;

fn precedence(operator: Binary) -> u8 {
    use Operator::{
        Add, And, Divide, Multiply, Or, Remainder, ShiftLeft, ShiftRight, Subtract, Xor,
    };
    match operator {
        Binary::Logic(Logic::Or) => 1,
        Binary::Logic(Logic::And) => 2,
        Binary::Arithmetic(Or) => 3,
        Binary::Arithmetic(Xor) => 4,
        Binary::Arithmetic(And) => 5,
        Binary::Compare(Comparison::Equal | Comparison::NotEqual) => 6,
        Binary::Compare(_) => RELATIONAL,
        Binary::Arithmetic(ShiftLeft | ShiftRight) | Binary::UnsignedShift => 8,
        Binary::Arithmetic(Add | Subtract) => 9,
        Binary::Arithmetic(Multiply | Divide | Remainder) => 10,
    }
}

impl Parser<'_> {
    fn since(&self, start: Span, kind: ExprKind) -> Expr {
        Expr { kind, span: start.to(self.last()) }
    }

    /// `"{" initializer,* ","? "}" | expression`
    pub(super) fn initializer(&mut self) -> Checked<Expr> {
        if self.is("{") { self.nested(|parser| parser.braces("}")) } else { self.expression() }
    }

    /// `open initializer,* ","? close`
    fn braces(&mut self, close: &'static str) -> Checked<Expr> {
        let (start, before, mut items) = (self.next().span, self.links, Vec::new());
        // Items lie side by side, so only the deepest counts.
        let mut most = before;
        while !self.is(close) {
            self.links = before;
            items.push(self.initializer()?);
            most = most.max(self.links);
            if !self.eat(",") {
                break;
            }
        }
        self.links = most;
        self.expect(close)?;
        Ok(self.since(start, ExprKind::Braces(items)))
    }

    /// `"throw"? expression`
    pub(super) fn expression_or_throw(&mut self) -> Checked<Expr> {
        if !self.eat("throw") {
            return self.expression();
        }
        let (start, thrown) = (self.last(), self.expression()?);
        Ok(self.since(start, ExprKind::Throw(thrown.into())))
    }

    /// `binary (assignment_operator expression | "?" expression ":" expression)?`
    pub(super) fn expression(&mut self) -> Checked<Expr> {
        self.nested(|parser| {
            let (start, left) = (parser.peek().span, parser.binary(1)?.into());
            let (operator, length) = parser.operator();
            let kind = if parser.eat("?") {
                let then = parser.expression()?.into();
                parser.expect(":")?;
                ExprKind::Conditional(left, then, parser.expression()?.into())
            } else if let Some(operator) = operator.strip_suffix('=') {
                parser.position += length;
                ExprKind::Assign(Binary::parse(operator), left, parser.expression()?.into())
            } else {
                return Ok(*left);
            };
            Ok(parser.since(start, kind))
        })
    }

    /// The next operator, and of how many tokens it is made.
    fn operator(&self) -> (String, usize) {
        let (mut text, mut length) = (self.peek().text.to_owned(), 1);
        while matches!((&*text, self.ahead(length).text), (">" | ">>", ">" | "=") | (">>>", "="))
            && self.ahead(length - 1).span.end == self.ahead(length).span.start
        {
            text += self.ahead(length).text;
            length += 1;
        }
        (text, length)
    }

    /// `unary (operator unary | "instanceof" type name?)*`, by precedence climbing.
    fn binary(&mut self, weakest: u8) -> Checked<Expr> {
        let (start, mut left) = (self.peek().span, self.unary()?);
        loop {
            let (text, length) = self.operator();
            let kind = match Binary::parse(&text) {
                Some(operator) if precedence(operator) >= weakest => {
                    self.position += length;
                    let right = self.binary(precedence(operator) + 1)?;
                    ExprKind::Binary(operator, left.into(), right.into())
                }
                None if weakest <= RELATIONAL && self.eat("instanceof") => {
                    let ty = self.type_name()?;
                    ExprKind::InstanceOf(left.into(), ty, self.is_name().then(|| self.word()))
                }
                _ => return Ok(left),
            };
            self.link()?;
            left = self.since(start, kind);
        }
    }

    /// `("+" | "-" | "!" | "~" | "++" | "--" | "(" type ")") unary | postfix`
    fn unary(&mut self) -> Checked<Expr> {
        let Token { text, span, .. } = self.peek();
        let kind = if text == "-" && self.ahead(1).kind == TokenKind::Number {
            self.next();
            self.number(true)?
        } else if let Ok(operator) = text.parse::<Unary>() {
            self.next();
            ExprKind::Unary(operator, self.nested(Self::unary)?.into())
        } else if let Some(operator) = step(text) {
            self.next();
            ExprKind::Step { place: self.nested(Self::unary)?.into(), operator, gives_old: false }
        } else if let Some(ty) = self.attempt(Self::cast) {
            ExprKind::Cast(ty, self.nested(Self::unary)?.into())
        } else {
            return self.postfix();
        };
        Ok(self.since(span, kind))
    }

    /// `"(" type ")"`, if it is a cast: `(int) -b` is one, but `(a) - b` subtracts.
    fn cast(&mut self) -> Option<TypeName> {
        let ty = self.eat("(").then(|| self.type_name().ok())??;
        let next = self.eat(")").then(|| self.peek())?;
        let starts_operand = match next.kind {
            TokenKind::Punctuation => matches!(next.text, "(" | "!" | "~"),
            kind => kind != TokenKind::End && next.text != "instanceof",
        };
        (starts_operand || primitive_named(&ty.name.text).is_some()).then_some(ty)
    }

    /// `primary ("." selection | "[" expression "]" | "++" | "--")*`
    fn postfix(&mut self) -> Checked<Expr> {
        let (start, mut expr) = (self.peek().span, self.primary()?);
        loop {
            let kind = if self.eat(".") {
                self.selection(expr.into())?
            } else if self.eat("[") {
                let index = self.expression()?;
                self.expect("]")?;
                ExprKind::Index(expr.into(), index.into())
            } else if let Some(operator) = step(self.peek().text) {
                self.next();
                ExprKind::Step { place: expr.into(), operator, gives_old: true }
            } else {
                return Ok(expr);
            };
            self.link()?;
            expr = self.since(start, kind);
        }
    }

    /// `"new" creation | ("<" type,* ">")? (name | "this") arguments?`, which follows a `.`.
    fn selection(&mut self, object: Box<Expr>) -> Checked<ExprKind> {
        if self.eat("new") {
            return self.creation(Some(object));
        }
        if self.is("class") {
            return self.unsupported(Construct::Library);
        }
        if self.eat("<") {
            self.list(">", Self::type_name)?;
        }
        let name = if self.is("this") { self.word() } else { self.name()? };
        if !self.is("(") {
            return Ok(ExprKind::Field(object, name));
        }
        Ok(ExprKind::Call { receiver: Some(object), name, arguments: self.arguments()? })
    }

    /// `"(" expression,* ")"`
    pub(super) fn arguments(&mut self) -> Checked<Vec<Expr>> {
        self.expect("(")?;
        self.list(")", Self::expression)
    }

    /// `literal | name arguments? | "this" | "(" expression ")" | "new" creation | switch`
    fn primary(&mut self) -> Checked<Expr> {
        let Token { kind, text, span } = self.peek();
        let is_call = self.ahead(1).text == "(";
        let kind = match (kind, text) {
            (TokenKind::Number, _) => self.number(false)?,
            (TokenKind::Character | TokenKind::String | TokenKind::TextBlock, _) => {
                self.quoted()?
            }
            (_, "(") => {
                self.next();
                let inner = self.expression()?;
                return self.expect(")").map(|_| inner);
            }
            (_, "[") if self.file == File::Call => return self.braces("]"),
            (_, "{") => return self.braces("}"),
            (_, "switch") => self.switch_expression()?,
            (_, "super") if !is_call => return self.unsupported(Construct::Inheritance),
            _ if is_call && (self.is_name() || matches!(text, "this" | "super")) => {
                ExprKind::Call { receiver: None, name: self.word(), arguments: self.arguments()? }
            }
            _ if self.is_name() => ExprKind::Name(self.word()),
            _ if self.eat("new") => self.creation(None)?,
            _ if self.eat("this") => ExprKind::This,
            _ if self.eat("null") => ExprKind::Null,
            _ if self.eat("true") || self.eat("false") => {
                ExprKind::Literal((text == "true").into(), Primitive::Bool)
            }
            _ => return self.unexpected(|found| JavaError::ExpectedExpression { found }),
        };
        Ok(self.since(span, kind))
    }

    fn number(&mut self, is_negated: bool) -> Checked<ExprKind> {
        let Token { text, span, .. } = self.next();
        let (word, ty) = literal::number(text, is_negated).ok_or(JavaError::BadNumber.at(span))?;
        let negated = if ty.is_float() { word ^ i64::MIN } else { ty.wrap(word.wrapping_neg()) };
        Ok(ExprKind::Literal(if is_negated { negated } else { word }, ty))
    }

    fn quoted(&mut self) -> Checked<ExprKind> {
        let Token { kind, text, span } = self.next();
        let units = match kind {
            TokenKind::TextBlock => literal::text_block(&text[3..text.len() - 3]),
            _ => literal::units(&text[1..text.len() - 1]),
        };
        match (kind, units.ok_or(JavaError::BadEscape.at(span))?) {
            (TokenKind::Character, units) => match units[..] {
                [unit] => Ok(ExprKind::Literal(unit.into(), Primitive::Char16)),
                _ => Err(JavaError::BadCharacterLiteral.at(span)),
            },
            (_, units) => Ok(ExprKind::Text(units)),
        }
    }

    /// `type arguments | type ("[" expression "]")* ("[" "]")* braces?`
    fn creation(&mut self, outer: Option<Box<Expr>>) -> Checked<ExprKind> {
        let (mut ty, mut lengths) = (self.element_type()?, Vec::new());
        if !self.is("[") {
            let arguments = self.arguments()?;
            if self.is("{") {
                return Err(Construct::LocalClass.at(&ty.name.text, ty.name.span));
            }
            return Ok(ExprKind::New { outer, class: ty, arguments });
        }
        while self.ahead(1).text != "]" && self.eat("[") {
            lengths.push(self.expression()?);
            self.expect("]")?;
        }
        ty.dimensions = lengths.len();
        let ty = self.with_dimensions(ty)?;
        if lengths.is_empty() && !self.is("{") {
            self.expect("{")?;
        }
        let items = if lengths.is_empty() { Some(self.initializer()?.into()) } else { None };
        Ok(ExprKind::NewArray { ty, lengths, items })
    }

    /// `"switch" "(" expression ")" "{" (label "->" "throw"? expression ";")* "}"`
    fn switch_expression(&mut self) -> Checked<ExprKind> {
        let subject = self.heading()?.into();
        let cases = self.cases(|parser, falls_through| {
            if falls_through || parser.is("{") {
                return parser.unsupported(Construct::Yield);
            }
            let value = parser.expression_or_throw()?;
            parser.link()?;
            parser.expect(";").map(|_| value)
        })?;
        Ok(ExprKind::Switch(subject, cases))
    }
}

fn step(text: &str) -> Option<Operator> {
    match text {
        "++" => Some(Operator::Add),
        "--" => Some(Operator::Subtract),
        _ => None,
    }
}
