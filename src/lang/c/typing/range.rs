//! `for (element : range)`, as a loop from one iterator or pointer to another.

use super::overload::{Operand, Sketch};
use super::statement::last_of;
use super::{Checked, Checker, TypeError};
use crate::ir::tree::{Expr, Statement};
use crate::ir::{Comparison, Length, Operator, Type};
use crate::lang::c::syntax::ast::{self, BaseType, Derivation};
use crate::source::Span;

impl Checker<'_> {
    pub(super) fn range_for(
        &mut self,
        element: &ast::Declaration,
        range: &ast::Expr,
        body: &ast::Statement,
        span: Span,
    ) -> Checked<Vec<Statement>> {
        let (at, mut statements) = (range.span, vec![Statement::Pass(span)]);
        let whole = self.range(range)?;
        let whole = self.hidden_variable("range", true, whole, &mut statements)?;
        let (first, last) = self.ends_of(whole)?;
        let position = self.hidden_variable("position", false, first, &mut statements)?;
        let last = self.hidden_variable("last", false, last, &mut statements)?;

        let (top, end) = (self.body.label(), self.body.label());
        let test = self.operate("!=", [position.clone(), last], at, |it, [a, b]| {
            it.compare(Comparison::NotEqual, a, b, at)
        })?;
        statements.extend([
            Statement::Label(top),
            Statement::Pass(at),
            Statement::Unless(self.whole(test), end),
        ]);
        statements.push(self.loop_body(body.span, end, |checker| {
            checker.scoped(last_of(body.span), |checker| {
                let item = checker.operate("*", [position.clone()], at, |it, [pointer]| {
                    it.dereference(pointer, at)
                })?;
                let mut round = checker.local_from(
                    &element.specifiers,
                    &element.declarators[0],
                    Operand::Checked(item),
                )?;
                round.push(checker.statement(body));
                Ok(round)
            })
        })?);
        let one = Expr::constant(1, Type::INT, at);
        let step = self.operate("++", [position], at, |it, [pointer]| {
            it.update(Operator::Add, pointer, one, false, at)
        })?;
        statements.push(Statement::Pass(at));
        statements.extend(self.evaluated(step));
        statements.extend([Statement::Goto(top, span), Statement::Label(end)]);
        Ok(statements)
    }

    /// Braces are an array of what they hold.
    fn range(&mut self, range: &ast::Expr) -> Checked<Expr> {
        let ast::ExprKind::Braces(elements) = &range.kind else { return self.place(range) };
        let Some(Sketch::Value { ty, .. }) =
            elements.first().map(|it| self.sketch(&it.value)).transpose()?
        else {
            return self.fail(range.span, TypeError::MisplacedBraces);
        };
        let length = Length::Fixed(elements.len() as u64);
        self.compound(Type::Array(self.decayed_type(&ty).into(), length), range)
    }

    fn ends_of(&mut self, range: Expr) -> Checked<(Expr, Expr)> {
        let span = range.span;
        match &range.ty {
            Type::Array(element, _) => {
                let (whole, each) = (self.size(&range.ty, span)?, self.size(element, span)?);
                let (count, first) =
                    (self.binary(Operator::Divide, whole, each, span)?, self.decayed(range));
                Ok((first.clone(), self.binary(Operator::Add, first, count, span)?))
            }
            &Type::Struct(class) if !self.methods(class, "begin").is_empty() => Ok((
                self.call_method(range.clone(), "begin", Vec::new(), span)?,
                self.call_method(range, "end", Vec::new(), span)?,
            )),
            other => self.fail(span, TypeError::NotARange { found: self.describe(other) }),
        }
    }

    fn hidden_variable(
        &mut self,
        name: &str,
        is_reference: bool,
        value: Expr,
        statements: &mut Vec<Statement>,
    ) -> Checked<Expr> {
        let name = ast::Name::hidden(name, value.span);
        let derivations = is_reference.then_some(Derivation::RvalueReference).into_iter().collect();
        let (specifiers, declarator) = (
            ast::Specifiers::of(BaseType::Auto, name.span),
            ast::Declarator::new(name, derivations, None),
        );
        statements.extend(self.local_from(&specifiers, &declarator, Operand::Checked(value))?);
        self.expression(&declarator.name.as_expr())
    }
}
