//! Statements.

use super::Parser;
use super::ast::{
    Block, Case, Expr, ExprKind, Handler, Modifiers, Statement, StatementKind, TypeName, Variable,
};
use super::lexer::TokenKind;
use crate::lang::java::error::{Checked, Construct, JavaError};
use crate::source::Span;

impl Parser<'_> {
    /// `"{" statement* "}"`
    pub(super) fn block(&mut self) -> Checked<Block> {
        let open = self.expect("{")?;
        let statements = self.statements_until(&["}"], open)?;
        Ok(Block { open, statements, close: self.next().span })
    }

    fn statements_until(&mut self, ends: &[&str], open: Span) -> Checked<Vec<Statement>> {
        let mut statements = Vec::new();
        while !ends.contains(&self.peek().text) {
            if matches!(self.peek().text, "" | "public" | "private" | "static") {
                return Err(JavaError::UnclosedBrace.at(open));
            }
            statements.push(self.statement()?);
        }
        Ok(statements)
    }

    fn statement(&mut self) -> Checked<Statement> {
        self.links = 0;
        self.spanned(|parser| parser.nested(Self::statement_kind))
    }

    fn spanned(
        &mut self,
        rule: impl FnOnce(&mut Self) -> Checked<StatementKind>,
    ) -> Checked<Statement> {
        let (start, kind) = (self.peek().span, rule(self)?);
        Ok(Statement { kind, span: start.to(self.last()) })
    }

    /// `block | if | while | for | switch | try | name ":" statement
    /// | (do | assertion | ("break" | "continue") name? | "return" expression? | simple)? ";"`
    fn statement_kind(&mut self) -> Checked<StatementKind> {
        let kind = match self.peek().text {
            "{" => return self.block().map(StatementKind::Block),
            "if" => return self.if_statement(),
            "while" => return self.while_statement(),
            "for" => return self.for_statement(),
            "switch" => return self.switch_statement(),
            "try" => return self.try_statement(),
            "else" => return Err(JavaError::ElseWithoutIf.at(self.peek().span)),
            "class" | "enum" | "interface" => return self.unsupported(Construct::LocalClass),
            _ if self.is_name() && self.ahead(1).text == ":" => {
                let label = self.word();
                self.next();
                return Ok(StatementKind::Labelled(label, self.statement()?.into()));
            }
            ";" => StatementKind::Empty,
            "do" => self.do_statement()?,
            "assert" => self.assertion()?,
            "break" | "continue" => {
                let is_break = self.next().text == "break";
                let label = self.is_name().then(|| self.word());
                if is_break { StatementKind::Break(label) } else { StatementKind::Continue(label) }
            }
            "return" => {
                self.next();
                StatementKind::Return(self.expression_unless(";")?)
            }
            _ => self.simple_statement()?,
        };
        self.expect(";")?;
        Ok(kind)
    }

    fn expression_unless(&mut self, end: &str) -> Checked<Option<Expr>> {
        if self.is(end) { Ok(None) } else { self.expression().map(Some) }
    }

    /// `modifiers type variables | expression`
    fn simple_statement(&mut self) -> Checked<StatementKind> {
        let modifiers = self.modifiers()?;
        if let Some(ty) = self.declared_type() {
            return self.variables(&ty, modifiers).map(StatementKind::Declaration);
        }
        let expr = self.expression_or_throw()?;
        match expr.kind {
            ExprKind::Assign(..)
            | ExprKind::Step { .. }
            | ExprKind::Call { .. }
            | ExprKind::New { .. }
            | ExprKind::Throw(_) => Ok(StatementKind::Expression(expr)),
            _ => Err(JavaError::NotAStatement.at(expr.span)),
        }
    }

    /// A type, if a name follows it.
    fn declared_type(&mut self) -> Option<TypeName> {
        self.attempt(|parser| {
            let ty = parser.type_name().ok()?;
            (parser.peek().kind == TokenKind::Word && !parser.is("instanceof")).then_some(ty)
        })
    }

    /// `keyword "(" expression ")"`
    pub(super) fn heading(&mut self) -> Checked<Expr> {
        self.next();
        self.expect("(")?;
        let expr = self.expression()?;
        self.expect(")").map(|_| expr)
    }

    /// `"if" "(" expression ")" statement ("else" statement)?`
    fn if_statement(&mut self) -> Checked<StatementKind> {
        let (condition, then) = (self.heading()?, self.statement()?.into());
        let otherwise =
            if self.eat("else") { Some((self.last(), self.statement()?.into())) } else { None };
        Ok(StatementKind::If { condition, then, otherwise })
    }

    /// `"while" "(" expression ")" statement`
    fn while_statement(&mut self) -> Checked<StatementKind> {
        let (condition, body) = (Some(self.heading()?), self.statement()?.into());
        Ok(StatementKind::For { start: Vec::new(), condition, steps: Vec::new(), body })
    }

    /// `"do" statement "while" "(" expression ")"`
    fn do_statement(&mut self) -> Checked<StatementKind> {
        self.next();
        let body = self.statement()?.into();
        if !self.is("while") {
            self.expect("while")?;
        }
        Ok(StatementKind::DoWhile { body, condition: self.heading()? })
    }

    /// `"assert" expression (":" expression)?`, which `java` skips unless it is told otherwise.
    fn assertion(&mut self) -> Checked<StatementKind> {
        self.next();
        self.expression()?;
        if self.eat(":") {
            self.expression()?;
        }
        Ok(StatementKind::Empty)
    }

    /// `"for" "(" (type name ":" expression | simple,* ";" expression? ";" expression,*) ")" statement`
    fn for_statement(&mut self) -> Checked<StatementKind> {
        self.next();
        self.expect("(")?;
        let element = self.attempt(|parser| {
            let Modifiers { is_final, .. } = parser.modifiers().ok()?;
            let (ty, name) = (parser.declared_type()?, parser.name().ok()?);
            let ty = parser.with_dimensions(ty).ok()?;
            parser.eat(":").then(|| Box::new(Variable { ty, name, is_final, value: None }))
        });
        if let Some(element) = element {
            let range = self.expression()?;
            self.expect(")")?;
            return Ok(StatementKind::ForEach { element, range, body: self.statement()?.into() });
        }
        let start = self.list(";", |parser| parser.spanned(Self::simple_statement))?;
        let condition = self.expression_unless(";")?;
        self.expect(";")?;
        let steps = self.list(")", Self::expression)?;
        Ok(StatementKind::For { start, condition, steps, body: self.statement()?.into() })
    }

    /// `"switch" "(" expression ")" "{" (label ":" statement* | label "->" statement)* "}"`
    fn switch_statement(&mut self) -> Checked<StatementKind> {
        let subject = self.heading()?;
        let cases = self.cases(|parser, falls_through| {
            if falls_through {
                parser.statements_until(&["case", "default", "}"], parser.last())
            } else {
                Ok(vec![parser.statement()?])
            }
        })?;
        Ok(StatementKind::Switch { subject, cases, close: self.last() })
    }

    /// `"{" (("case" expression,+ | "default") (":" | "->") body)* "}"`
    pub(super) fn cases<Body>(
        &mut self,
        body: impl Fn(&mut Self, bool) -> Checked<Body>,
    ) -> Checked<Vec<Case<Body>>> {
        self.expect("{")?;
        let mut cases = Vec::new();
        while !self.eat("}") {
            let span = self.peek().span;
            let labels = if self.eat("default") {
                Vec::new()
            } else {
                self.expect("case")?;
                self.separated(Self::expression)?
            };
            let falls_through = !self.eat("->");
            if falls_through {
                self.expect(":")?;
            }
            cases.push(Case { labels, span, falls_through, body: body(self, falls_through)? });
        }
        Ok(cases)
    }

    /// `"try" ("(" resource;+ ")")? block handler* ("finally" block)?`. No resource of the library
    /// needs closing, so they are only declared.
    fn try_statement(&mut self) -> Checked<StatementKind> {
        let (open, mut resources) = (self.next().span, Vec::new());
        if self.eat("(") {
            while !self.eat(")") {
                resources.push(self.spanned(Self::simple_statement)?);
                self.eat(";");
            }
        }
        let (mut body, mut handlers) = (self.block()?, Vec::new());
        while self.eat("catch") {
            handlers.push(self.handler()?);
        }
        let finally = if self.eat("finally") { Some(self.block()?) } else { None };
        if resources.is_empty() && handlers.is_empty() && finally.is_none() {
            self.expect("catch")?;
        }
        body.statements.splice(0..0, resources);
        Ok(StatementKind::Try { body: Block { open, ..body }, handlers, finally })
    }

    /// `"(" type ("|" type)* name ")" block`
    fn handler(&mut self) -> Checked<Handler> {
        self.expect("(")?;
        self.modifiers()?;
        let mut types = vec![self.type_name()?];
        while self.eat("|") {
            types.push(self.type_name()?);
        }
        let name = self.name()?;
        self.expect(")")?;
        Ok(Handler { types, name, body: self.block()? })
    }
}
