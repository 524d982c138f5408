//! Statements. Branches and loops all become labels and jumps.

use std::rc::Rc;

use super::jump::Target;
use super::operator::compare;
use super::types::Ty;
use super::{Checked, Checker, JavaError, Value, int};
use crate::ir::routine::{Managed, Object};
use crate::ir::tree::{Expr, ExprKind, LabelId, Statement};
use crate::ir::{Comparison, Operator, Routine, Type, Warning};
use crate::lang::java::syntax::ast::{self, StatementKind};
use crate::source::Span;

impl Checker<'_> {
    pub(super) fn statements(&mut self, statements: &[ast::Statement]) -> Checked<Vec<Statement>> {
        statements.iter().map(|it| self.statement(it, None)).collect()
    }

    pub(super) fn block(&mut self, block: &ast::Block) -> Checked<Statement> {
        self.scoped(|checker| {
            let inner = Statement::Sequence(checker.statements(&block.statements)?);
            Ok(vec![Statement::Pass(block.open), inner, Statement::Pass(block.close)])
        })
    }

    pub(super) fn scoped(
        &mut self,
        check: impl FnOnce(&mut Self) -> Checked<Vec<Statement>>,
    ) -> Checked<Statement> {
        let outer = self.body.declared.len();
        let statements = check(self);
        for name in self.body.declared.split_off(outer) {
            self.body.variables.remove(&name);
        }
        statements.map(Statement::Scope)
    }

    fn statement(
        &mut self,
        statement: &ast::Statement,
        label: Option<&Rc<str>>,
    ) -> Checked<Statement> {
        let span = statement.span;
        match &statement.kind {
            StatementKind::Empty => Ok(Statement::Pass(span)),
            StatementKind::Expression(expr) => {
                Ok(Statement::Simple(span, evaluated(self.expression(expr)?.expr)))
            }
            StatementKind::Declaration(variables) => {
                let steps =
                    variables.iter().map(|it| self.declaration(it)).collect::<Checked<_>>()?;
                let does_something = variables.iter().any(|it| it.value.is_some());
                Ok(if does_something {
                    Statement::Simple(span, steps)
                } else {
                    Statement::Sequence(steps)
                })
            }
            StatementKind::Block(block) => self.block(block),
            StatementKind::If { condition, then, otherwise } => {
                self.if_statement(condition, then, otherwise.as_ref(), span)
            }
            StatementKind::For { start, condition, steps, body } => self.scoped(|checker| {
                checker.for_statement(label, start, condition.as_ref(), steps, body, span)
            }),
            StatementKind::ForEach { element, range, body } => {
                self.scoped(|checker| checker.for_each(label, element, range, body, span))
            }
            StatementKind::DoWhile { body, condition } => {
                let (top, end) = (self.body.label(), self.body.label());
                let (body, test) = (self.loop_body(label, end, body)?, self.test(condition, end)?);
                let again = Statement::Goto(top, condition.span);
                Ok(Statement::Sequence(vec![
                    Statement::Pass(span),
                    Statement::Label(top),
                    body,
                    test,
                    again,
                    Statement::Label(end),
                ]))
            }
            StatementKind::Switch { subject, cases, close } => {
                self.scoped(|checker| checker.switch_statement(subject, cases, span, *close))
            }
            StatementKind::Labelled(name, inner) => {
                let end = self.body.label();
                let target =
                    Target { name: Some(name.text.clone()), end, next: None, is_implied: false };
                let inner =
                    self.with_target(target, |checker| checker.statement(inner, Some(&name.text)))?;
                Ok(Statement::Sequence(vec![inner, Statement::Label(end)]))
            }
            StatementKind::Break(name) => self.jump_out(name.as_ref(), false, span),
            StatementKind::Continue(name) => self.jump_out(name.as_ref(), true, span),
            StatementKind::Return(value) => {
                Ok(Statement::Simple(span, self.return_statement(value.as_ref(), span)?))
            }
            StatementKind::Try { body, handlers, finally } => {
                self.try_statement(body, handlers, finally.as_ref(), span)
            }
        }
    }

    fn declaration(&mut self, variable: &ast::Variable) -> Checked<Statement> {
        let (ty, value) = match &variable.value {
            Some(value) if is_inferred(&variable.ty) => {
                self.value(value).map(|it| (it.ty.clone(), Some(it)))?
            }
            _ => (self.value_type(&variable.ty)?, None),
        };
        let (place, declared) = self.declare(
            &variable.name,
            ty.clone(),
            variable.is_final && variable.value.is_some(),
        )?;
        let Some(written) = &variable.value else { return Ok(declared) };
        let value = value.map_or_else(|| self.initial(written, &ty), Ok)?;
        let assignment = place.expr.assigned(value.expr, variable.name.span.to(written.span));
        Ok(Statement::Sequence(vec![declared, Statement::Evaluate(assignment)]))
    }

    /// Passes a condition's line, and goes to `otherwise` unless it holds.
    fn test(&mut self, condition: &ast::Expr, otherwise: LabelId) -> Checked<Statement> {
        Ok(Statement::Sequence(vec![
            Statement::Pass(condition.span),
            Statement::Unless(self.condition(condition)?, otherwise),
        ]))
    }

    fn if_statement(
        &mut self,
        condition: &ast::Expr,
        then: &ast::Statement,
        otherwise: Option<&(Span, Box<ast::Statement>)>,
        span: Span,
    ) -> Checked<Statement> {
        if otherwise.is_none() && self.source.slice(then.span) == ";" {
            self.warnings.push(then.span.with(Warning::EmptyIf));
        }
        let (skip, end) = (self.body.label(), self.body.label());
        let mut statements =
            vec![Statement::Pass(span), self.test(condition, skip)?, self.statement(then, None)?];
        match otherwise {
            Some((keyword, otherwise)) => statements.extend([
                Statement::Goto(end, *keyword),
                Statement::Label(skip),
                Statement::Pass(*keyword),
                self.statement(otherwise, None)?,
                Statement::Label(end),
            ]),
            None => statements.push(Statement::Label(skip)),
        }
        Ok(Statement::Sequence(statements))
    }

    /// A loop's body, followed by the label that `continue` goes to.
    fn loop_body(
        &mut self,
        label: Option<&Rc<str>>,
        end: LabelId,
        body: &ast::Statement,
    ) -> Checked<Statement> {
        let next = self.body.label();
        let target = Target { name: label.cloned(), end, next: Some(next), is_implied: true };
        let inner = self.with_target(target, |checker| checker.statement(body, None))?;
        Ok(Statement::Sequence(vec![Statement::Round(body.span), inner, Statement::Label(next)]))
    }

    fn for_statement(
        &mut self,
        label: Option<&Rc<str>>,
        start: &[ast::Statement],
        condition: Option<&ast::Expr>,
        steps: &[ast::Expr],
        body: &ast::Statement,
        span: Span,
    ) -> Checked<Vec<Statement>> {
        let (top, end) = (self.body.label(), self.body.label());
        let line = |span| self.source.line_of(span);
        let starts_at_test =
            start.is_empty() && condition.is_some_and(|test| line(test.span) == line(span));
        let mut statements: Vec<_> =
            (!starts_at_test).then_some(Statement::Pass(span)).into_iter().collect();
        statements.extend(self.statements(start)?);
        statements.push(Statement::Label(top));
        statements.extend(condition.map(|it| self.test(it, end)).transpose()?);
        statements.push(self.loop_body(label, end, body)?);
        for step in steps {
            statements.push(Statement::Pass(step.span));
            statements.extend(evaluated(self.expression(step)?.expr));
        }
        statements.extend([Statement::Goto(top, span), Statement::Label(end)]);
        Ok(statements)
    }

    fn for_each(
        &mut self,
        label: Option<&Rc<str>>,
        element: &ast::Variable,
        range: &ast::Expr,
        body: &ast::Statement,
        span: Span,
    ) -> Checked<Vec<Statement>> {
        let (whole, at, mut first) = (self.value(range)?, range.span, Vec::new());
        let (has_next, next) = self.traversal(whole, &mut first)?;
        let ty =
            if is_inferred(&element.ty) { next.ty.clone() } else { self.value_type(&element.ty)? };
        let (top, end, next) = (self.body.label(), self.body.label(), self.assigned(next, &ty)?);
        let round = self.scoped(|checker| {
            let (variable, declared) = checker.declare(&element.name, ty, element.is_final)?;
            Ok(vec![
                declared,
                Statement::Evaluate(variable.expr.assigned(next.expr, at)),
                checker.loop_body(label, end, body)?,
            ])
        })?;
        let mut statements = vec![Statement::Pass(span)];
        statements.extend(first.into_iter().map(Statement::Evaluate));
        statements.extend([
            Statement::Label(top),
            Statement::Pass(at),
            Statement::Unless(has_next, end),
            round,
        ]);
        statements.extend([Statement::Goto(top, span), Statement::Label(end)]);
        Ok(statements)
    }

    /// After the `first` steps: whether there is another element, and what takes it.
    fn traversal(&mut self, whole: Value, first: &mut Vec<Expr>) -> Checked<(Expr, Value)> {
        let span = whole.expr.span;
        if whole.ty.element().is_some() {
            let array = self.kept(whole, first);
            let length = self.kept(
                Value::routine(Managed::Length, vec![array.expr.clone()], Ty::INT, span),
                first,
            );
            let index = self.kept(Value::constant(0, Ty::INT, span), first).expr;
            let current = ExprKind::Current.typed(Type::INT, span);
            let value = ExprKind::Arithmetic(Operator::Add, current.into(), int(1, span).into())
                .typed(Type::INT, span)
                .into();
            let step = ExprKind::Update { place: index.clone().into(), value, gives_old: true }
                .typed(Type::INT, span);
            return Ok((
                compare(Comparison::Less, index, length.expr, span),
                self.element(array, step, span)?,
            ));
        }
        if whole
            .ty
            .class()
            .is_none_or(|class| self.methods(class, "iterator").is_ok_and(|it| it.is_empty()))
        {
            return Err(JavaError::NotARange { found: self.describe(&whole.ty) }.at(span));
        }
        let iterator = self.call_method(whole, "iterator", Vec::new(), span)?;
        let iterator = self.kept(iterator, first);
        let has_next = self.call_method(iterator.clone(), "hasNext", Vec::new(), span)?;
        Ok((
            self.assigned(has_next, &Ty::BOOL)?.expr,
            self.call_method(iterator, "next", Vec::new(), span)?,
        ))
    }
}

fn is_inferred(ty: &ast::TypeName) -> bool {
    &*ty.name.text == "var"
}

/// A call that is a statement of its own returns to the next line, so steps are kept apart.
pub fn evaluated(expr: Expr) -> Vec<Statement> {
    let span = expr.span;
    match expr.kind {
        ExprKind::Sequence(steps) => steps.into_iter().flat_map(evaluated).collect(),
        ExprKind::Library(Routine::Object(Object::Throw), _) => {
            vec![Statement::Evaluate(expr), Statement::Unwind(span)]
        }
        _ => vec![Statement::Evaluate(expr)],
    }
}
