//! `switch`, as a statement and as an expression. Its labels are tried in turn.

use super::jump::Target;
use super::operator::compare;
use super::types::Ty;
use super::{Checked, Checker, Value, int};
use crate::ir::tree::{Expr, ExprKind, Statement};
use crate::ir::{Comparison, Logic, Primitive, Type};
use crate::lang::java::syntax::ast::{self, Case};
use crate::source::Span;

impl Checker<'_> {
    pub(super) fn switch_statement(
        &mut self,
        subject: &ast::Expr,
        cases: &[Case<Vec<ast::Statement>>],
        span: Span,
        close: Span,
    ) -> Checked<Vec<Statement>> {
        let (mut first, end, at) = (Vec::new(), self.body.label(), subject.span);
        let subject = self.subject(subject, &mut first)?;
        let mut tests = vec![Statement::Pass(span), Statement::Pass(at)];
        tests.extend(first.into_iter().map(Statement::Evaluate));
        let (mut bodies, mut otherwise) = (Vec::new(), end);
        for case in cases {
            let entry = self.body.label();
            for label in &case.labels {
                let is_it = self.matches(&subject, label)?;
                tests.push(Statement::Unless(
                    compare(Comparison::Equal, is_it, int(0, at), at),
                    entry,
                ));
            }
            otherwise = if case.labels.is_empty() { entry } else { otherwise };
            let target = Target { name: None, end, next: None, is_implied: true };
            bodies.extend([Statement::Label(entry), Statement::Pass(case.span)]);
            bodies.extend(self.with_target(target, |checker| checker.statements(&case.body))?);
            bodies.extend((!case.falls_through).then_some(Statement::Goto(end, case.span)));
        }
        tests.push(Statement::Goto(otherwise, at));
        tests.extend(bodies);
        tests.extend([Statement::Pass(close), Statement::Label(end)]);
        Ok(tests)
    }

    pub(super) fn switch_expression(
        &mut self,
        subject: &ast::Expr,
        cases: &[Case<ast::Expr>],
        span: Span,
    ) -> Checked<Value> {
        let (mut first, mut tests, mut branches) = (Vec::new(), Vec::new(), Vec::new());
        let subject = self.subject(subject, &mut first)?;
        let (default, labelled): (Vec<_>, Vec<_>) =
            cases.iter().partition(|case| case.labels.is_empty());
        for case in labelled.into_iter().chain(default) {
            let labels = case
                .labels
                .iter()
                .map(|it| self.matches(&subject, it))
                .collect::<Checked<Vec<_>>>()?;
            let either = |a: Expr, b: Expr| {
                ExprKind::Logic(Logic::Or, a.into(), b.into()).typed(Type::BOOL, case.span)
            };
            tests.extend(labels.into_iter().reduce(either));
            let throws = matches!(case.body.kind, ast::ExprKind::Throw(_));
            branches.push(if throws {
                self.expression(&case.body)?
            } else {
                self.value(&case.body)?
            });
        }
        Ok(self.choice(tests, branches, span)?.after(first))
    }

    fn subject(&mut self, subject: &ast::Expr, first: &mut Vec<Expr>) -> Checked<Value> {
        let value = self.value(subject)?;
        let value = self.unboxed(value)?;
        let is_small =
            value.ty.primitive().is_some_and(|it| it != Primitive::Bool && it <= Primitive::Int);
        let is_enum = value.ty.class().is_some_and(|it| self.syntax(it).constants.is_some());
        if !is_small && !is_enum && value.ty != Ty::STRING {
            return self.bad_operand("switch", &value.ty, subject.span);
        }
        Ok(self.kept(value, first))
    }

    fn matches(&mut self, subject: &Value, label: &ast::Expr) -> Checked<Expr> {
        let span = subject.expr.span;
        let value = match (&label.kind, subject.ty.class().filter(|_| subject.ty != Ty::STRING)) {
            (ast::ExprKind::Name(name), Some(class)) => self
                .static_field(class, name, label.span)?
                .ok_or_else(|| self.unknown_member(&subject.ty, name))?,
            _ => self.initial(label, &subject.ty)?,
        };
        if subject.ty == Ty::STRING {
            return Ok(self.call_helper("isSameText", vec![subject.clone(), value], span)?.expr);
        }
        Ok(compare(Comparison::Equal, subject.expr.clone(), value.expr, span))
    }
}
