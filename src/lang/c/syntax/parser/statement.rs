//! The grammar of statements.

use super::{Meaning, Parsed, Parser, is_name};
use crate::lang::c::syntax::SyntaxError;
use crate::lang::c::syntax::ast::{
    Block, Declaration, Expr, Handler, Label, Statement, StatementKind,
};
use crate::source::Span;

impl Parser {
    /// block = "{" statement* "}"
    pub(super) fn block(&mut self) -> Parsed<Block> {
        let open = self.expect("{")?;
        self.scoped(|parser| {
            let mut statements = Vec::new();
            while !parser.eat("}") {
                if parser.is_finished() {
                    return Err(open.with(SyntaxError::UnclosedBrace));
                }
                statements.extend(parser.recovering(|parser| parser.nested(Self::statement)));
            }
            Ok(Block { open, statements, close: parser.previous() })
        })
    }

    /// statement = block | if | while | do | for | switch | try | labelled | jump | simple
    fn statement(&mut self) -> Parsed<Statement> {
        self.reject_foreign()?;
        let first = self.peek().clone();
        let kind = match &*first.text {
            "{" => StatementKind::Block(self.block()?),
            "if" => self.scoped(Self::if_statement)?,
            "while" => self.scoped(Self::while_statement)?,
            "try" if self.at_keyword("try") => self.try_statement()?,
            "do" => self.do_statement()?,
            "for" => self.scoped(Self::for_statement)?,
            "switch" => self.scoped(Self::switch_statement)?,
            "return" | "break" | "continue" | "goto" => self.jump()?,
            "else" => return Err(first.span.with(SyntaxError::ElseWithoutIf)),
            _ if self.at_label() => self.labelled()?,
            _ => return self.simple_statement(),
        };
        Ok(Statement { kind, span: first.span.to(self.previous()) })
    }

    /// simple = declaration | expression? ";"
    fn simple_statement(&mut self) -> Parsed<Statement> {
        let start = self.peek().span;
        let kind = if self.eat(";") || self.skip_using() {
            StatementKind::Empty
        } else if self.at_declaration() {
            StatementKind::Declaration(self.declaration()?)
        } else {
            let expr = self.expression()?;
            self.semicolon()?;
            StatementKind::Expression(expr)
        };
        Ok(Statement { kind, span: start.to(self.previous()) })
    }

    /// The statement under an `if` or a loop. Its braces and it are one level of nesting.
    fn body(&mut self) -> Parsed<Box<Statement>> {
        let body = if self.at("{") { self.statement() } else { self.nested(Self::statement) };
        body.map(Box::new)
    }

    /// if = "if" head statement ("else" statement)?
    fn if_statement(&mut self) -> Parsed<StatementKind> {
        // A chain of `else if` is read in a loop, as its length is not nesting.
        let mut branches = Vec::new();
        let mut last = None;
        while last.is_none() {
            let start = self.advance().span;
            let (head, then) = (self.head()?, self.body()?);
            let else_span = self.eat("else").then(|| self.previous());
            branches.push((start, head, then, else_span));
            match else_span {
                None => break,
                Some(_) if self.at("if") => self.add_link()?,
                Some(_) => last = Some(self.body()?),
            }
        }
        for (start, (declaration, condition), then, else_span) in branches.into_iter().rev() {
            let kind = StatementKind::If { condition, then, otherwise: else_span.zip(last) };
            let span = start.to(self.previous());
            last = Some(Box::new(Statement { kind: declaring(declaration, kind, span), span }));
        }
        Ok(last.map_or(StatementKind::Empty, |first| first.kind))
    }

    /// head = "(" (specifiers variable value (";" expression)? | expression) ")"
    fn head(&mut self) -> Parsed<(Option<Box<Statement>>, Expr)> {
        if !self.at_type(1) || self.at_conversion(1) {
            return Ok((None, self.parenthesized()?));
        }
        self.require_cpp()?;
        self.expect("(")?;
        let (start, mut declaration) = (self.peek().span, self.one_variable()?);
        let variable = &mut declaration.declarators[0];
        variable.initializer = Some(self.first_value()?.ok_or_else(|| self.missing("="))?);
        let span = start.to(self.previous());
        let condition = if self.eat(";") { self.expression()? } else { variable.name.as_expr() };
        self.expect(")")?;
        Ok((
            Some(Statement { kind: StatementKind::Declaration(declaration), span }.into()),
            condition,
        ))
    }

    /// one variable = specifiers variable
    fn one_variable(&mut self) -> Parsed<Declaration> {
        let specifiers = self.specifiers()?;
        let variable = self.variable(&specifiers)?;
        self.declare_as(&variable, &specifiers);
        Ok(Declaration { specifiers, declarators: vec![variable] })
    }

    /// try = "try" block ("catch" "(" (type | "...") ")" block)+
    fn try_statement(&mut self) -> Parsed<StatementKind> {
        self.advance();
        self.seen.has_try = true;
        let (body, mut handlers) = (self.block()?, Vec::new());
        while handlers.is_empty() || self.at("catch") {
            let keyword = self.expect("catch")?;
            self.expect("(")?;
            let caught = (!self.eat("...")).then(|| self.typed()).transpose()?;
            self.expect(")")?;
            let body = self.scoped(|parser| {
                if let Some(name) = caught.as_ref().and_then(|it| it.name.as_ref()) {
                    parser.declare(name, Meaning::Value);
                }
                parser.block()
            })?;
            handlers.push(Handler { keyword, caught, body });
        }
        Ok(StatementKind::Try { body, handlers })
    }

    /// while = "while" head statement
    fn while_statement(&mut self) -> Parsed<StatementKind> {
        self.advance();
        let (tested, condition) = self.head()?;
        Ok(StatementKind::For {
            start: None,
            tested,
            condition: Some(condition),
            step: None,
            body: self.body()?,
        })
    }

    /// do = "do" statement "while" parenthesized ";"
    fn do_statement(&mut self) -> Parsed<StatementKind> {
        self.advance();
        let body = self.body()?;
        self.expect("while")?;
        let condition = self.parenthesized()?;
        self.semicolon()?;
        Ok(StatementKind::DoWhile { body, condition })
    }

    /// for = "for" "(" (simple expression? ";" expression? | specifiers variable ":" initializer) ")" statement
    fn for_statement(&mut self) -> Parsed<StatementKind> {
        self.advance();
        self.expect("(")?;
        let mut words = self.tokens[self.position..].iter().map(|token| &*token.text);
        if self.at_declaration()
            && words.find(|word| matches!(*word, ":" | ";" | "=" | "{")) == Some(":")
        {
            self.require_cpp()?;
            let element = self.one_variable()?;
            self.expect(":")?;
            let range = self.nested(Self::initializer)?;
            self.expect(")")?;
            return Ok(StatementKind::RangeFor { element, range, body: self.body()? });
        }
        let start = Some(self.simple_statement()?.into());
        let condition = self.expression_until(";")?;
        let step = self.expression_until(")")?;
        Ok(StatementKind::For { start, tested: None, condition, step, body: self.body()? })
    }

    /// expression? close
    pub(super) fn expression_until(&mut self, close: &'static str) -> Parsed<Option<Expr>> {
        let expr = (!self.at(close)).then(|| self.expression()).transpose()?;
        self.expect(close)?;
        Ok(expr)
    }

    /// switch = "switch" head statement
    fn switch_statement(&mut self) -> Parsed<StatementKind> {
        let start = self.advance().span;
        let (declaration, subject) = self.head()?;
        let switch = StatementKind::Switch { subject, body: self.body()? };
        Ok(declaring(declaration, switch, start.to(self.previous())))
    }

    /// jump = ("break" | "continue" | "goto" name | "return" (expression | braces)?) ";"
    fn jump(&mut self) -> Parsed<StatementKind> {
        let kind = match &*self.advance().text {
            "break" => StatementKind::Break,
            "continue" => StatementKind::Continue,
            "goto" => StatementKind::Goto(self.name()?),
            _ if self.at(";") || self.at("}") => StatementKind::Return(None),
            _ if self.at("{") => StatementKind::Return(Some(self.initializer()?)),
            _ => StatementKind::Return(Some(self.expression()?)),
        };
        self.semicolon()?;
        Ok(kind)
    }

    fn at_label(&self) -> bool {
        self.at("case") || self.at("default") || (is_name(self.peek()) && self.ahead(1).is(":"))
    }

    /// labelled = (("case" conditional | "default" | name) ":")+ statement?
    fn labelled(&mut self) -> Parsed<StatementKind> {
        let mut labels = Vec::new();
        while self.at_label() {
            let start = self.peek().span;
            let label = if self.eat("case") {
                Label::Case(self.nested(Self::conditional)?)
            } else if self.eat("default") {
                Label::Default
            } else {
                Label::Named(self.name()?)
            };
            labels.push((label, start.to(self.expect(":")?)));
        }
        let statement = (!self.at("}")).then(|| self.body()).transpose()?;
        Ok(StatementKind::Labelled { labels, statement })
    }
}

fn declaring(
    declaration: Option<Box<Statement>>,
    kind: StatementKind,
    span: Span,
) -> StatementKind {
    match declaration {
        Some(declaration) => StatementKind::Declaring(declaration, Statement { kind, span }.into()),
        None => kind,
    }
}
