//! The grammar of statements.

use super::{Parsed, Parser, is_name};
use crate::lang::c::syntax::ast::{Block, Expr, Label, Statement, StatementKind};
use crate::lang::c::syntax::{Construct, SyntaxError};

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

    /// statement = block | if | while | do | for | switch | labelled | jump | simple
    fn statement(&mut self) -> Parsed<Statement> {
        self.reject_foreign()?;
        let first = self.peek().clone();
        let kind = match &*first.text {
            "{" => StatementKind::Block(self.block()?),
            "if" => self.if_statement()?,
            "while" => self.while_statement()?,
            "do" => self.do_statement()?,
            "for" => self.scoped(Self::for_statement)?,
            "switch" => self.switch_statement()?,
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

    /// if = "if" parenthesized statement ("else" statement)?
    fn if_statement(&mut self) -> Parsed<StatementKind> {
        // A chain of `else if` is read in a loop, as its length is not nesting.
        let mut branches = Vec::new();
        let mut last = None;
        while last.is_none() {
            let start = self.advance().span;
            let (condition, then) = (self.parenthesized()?, self.body()?);
            let else_span = self.eat("else").then(|| self.previous());
            branches.push((start, condition, then, else_span));
            match else_span {
                None => break,
                Some(_) if self.at("if") => self.add_link()?,
                Some(_) => last = Some(self.body()?),
            }
        }
        for (start, condition, then, else_span) in branches.into_iter().rev() {
            let kind = StatementKind::If { condition, then, otherwise: else_span.zip(last) };
            last = Some(Box::new(Statement { kind, span: start.to(self.previous()) }));
        }
        Ok(last.map_or(StatementKind::Empty, |first| first.kind))
    }

    /// while = "while" parenthesized statement
    fn while_statement(&mut self) -> Parsed<StatementKind> {
        self.advance();
        let condition = Some(self.parenthesized()?);
        Ok(StatementKind::For { start: None, condition, step: None, body: self.body()? })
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

    /// for = "for" "(" simple expression? ";" expression? ")" statement
    fn for_statement(&mut self) -> Parsed<StatementKind> {
        self.advance();
        self.expect("(")?;
        let start = match self.simple_statement() {
            Err(_) if self.at(":") => {
                return Err(self.peek().span.with(Construct::RangeFor.named("for")));
            }
            start => Some(Box::new(start?)),
        };
        let condition = self.expression_until(";")?;
        let step = self.expression_until(")")?;
        Ok(StatementKind::For { start, condition, step, body: self.body()? })
    }

    pub(super) fn expression_until(&mut self, close: &'static str) -> Parsed<Option<Expr>> {
        let expr = (!self.at(close)).then(|| self.expression()).transpose()?;
        self.expect(close)?;
        Ok(expr)
    }

    /// switch = "switch" parenthesized statement
    fn switch_statement(&mut self) -> Parsed<StatementKind> {
        self.advance();
        Ok(StatementKind::Switch { subject: self.parenthesized()?, body: self.body()? })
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
