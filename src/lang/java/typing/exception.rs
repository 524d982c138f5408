//! `throw` and `try`. An exception's type, to the machine, is the number of its class's declaration.

use super::operator::compare;
use super::types::Ty;
use super::{Checked, Checker, Value, int};
use crate::ir::tree::{Catchable, Catches, Expr, Statement};
use crate::ir::{Comparison, Word};
use crate::lang::java::syntax::ast;
use crate::source::Span;

/// The machine's own faults, under Java's names.
const FAULTS: [(Catchable, &str); 4] = [
    (Catchable::NullPointer, "NullPointerException"),
    (Catchable::OutsideArray, "ArrayIndexOutOfBoundsException"),
    (Catchable::OutsideText, "StringIndexOutOfBoundsException"),
    (Catchable::DivisionByZero, "ArithmeticException"),
];

impl Checker<'_> {
    pub(super) fn throw(&mut self, thrown: &ast::Expr, span: Span) -> Checked<Value> {
        let throwable = self.library_class("Throwable");
        let thrown = self.initial(thrown, &throwable)?;
        self.call_helper("raise", vec![thrown], span)
    }

    pub(super) fn try_statement(
        &mut self,
        body: &ast::Block,
        handlers: &[ast::Handler],
        finally: Option<&ast::Block>,
        span: Span,
    ) -> Checked<Statement> {
        let Some(finally) = finally else { return self.try_and_catch(body, handlers, span) };
        let (landing, end, depth) = (self.body.label(), self.body.label(), self.finally_depth());
        let mut statements = self.with_finally(finally, |checker| {
            let (tried, at) = (checker.try_and_catch(body, handlers, span)?, finally.open);
            let done = checker.leave(Statement::Goto(end, at), depth, at);
            let mut statements = vec![
                Statement::Guarded(vec![tried], landing, Catches::default()),
                done,
                Statement::Label(landing),
            ];
            let caught = checker.caught(&mut statements, at)?;
            let again = Statement::Evaluate(checker.call_helper("raise", vec![caught], at)?.expr);
            statements.push(checker.leave(again, depth, at));
            Ok(statements)
        })?;
        statements.push(Statement::Label(end));
        Ok(Statement::Sequence(statements))
    }

    fn try_and_catch(
        &mut self,
        body: &ast::Block,
        handlers: &[ast::Handler],
        span: Span,
    ) -> Checked<Statement> {
        let tried = vec![Statement::Pass(span), self.block(body)?];
        let Some(at) = handlers.first().map(|it| it.name.span) else {
            return Ok(Statement::Sequence(tried));
        };
        let (landing, end, mut catches) =
            (self.body.label(), self.body.label(), Catches::default());
        let mut after = vec![Statement::Goto(end, at), Statement::Label(landing)];
        let caught = self.caught(&mut after, at)?;
        let number = self.member(caught.clone(), "__number", at)?.unwrap_or_else(|it| it).expr;
        for handler in handlers {
            let (entry, next) = (self.body.label(), self.body.label());
            let mut ty = caught.ty.clone();
            for name in &handler.types {
                let named = self.value_type(name)?;
                if !self.fits(&named, &caught.ty, false) {
                    return self.mismatch(&named, &caught.ty, name.name.span);
                }
                for kind in self.kinds_of(&named, &mut catches) {
                    after.push(Statement::Unless(differs(&number, kind), entry));
                }
                ty = if handler.types.len() == 1 { named } else { ty };
            }
            let handled = self.scoped(|checker| {
                let (span, (variable, declared)) =
                    (handler.name.span, checker.declare(&handler.name, ty.clone(), false)?);
                let naming = variable.expr.assigned(caught.clone().seen_as(&ty).expr, span);
                Ok(vec![
                    Statement::Pass(span),
                    declared,
                    Statement::Evaluate(naming),
                    checker.block(&handler.body)?,
                ])
            })?;
            after.extend([
                Statement::Goto(next, at),
                Statement::Label(entry),
                handled,
                Statement::Goto(end, handler.body.close),
                Statement::Label(next),
            ]);
        }
        after.extend([
            Statement::Evaluate(self.call_helper("raise", vec![caught], at)?.expr),
            Statement::Label(end),
        ]);
        Ok(Statement::Sequence(vec![
            Statement::Guarded(tried, landing, catches),
            Statement::Sequence(after),
        ]))
    }

    /// At a landing, what has been thrown.
    fn caught(&mut self, statements: &mut Vec<Statement>, span: Span) -> Checked<Value> {
        let (thrown, mut steps) = (self.call_helper("caught", Vec::new(), span)?, Vec::new());
        let caught = self.kept(thrown, &mut steps);
        statements.extend(steps.into_iter().map(Statement::Evaluate));
        Ok(caught)
    }

    /// The numbers of a class and of those that derive from it. `catches` gets them too, and those of their faults.
    fn kinds_of(&mut self, ty: &Ty, catches: &mut Catches) -> Vec<Word> {
        let mut kinds = Vec::new();
        for (declaration, class) in self.unit.classes.iter().enumerate() {
            let may_be_one = class.variables.is_empty()
                && (!class.parents.is_empty() || &*class.name.text == "Throwable");
            if may_be_one
                && let derived = Ty::Class(self.plain(declaration))
                && self.fits(&derived, ty, false)
            {
                kinds.push(declaration as Word);
                catches.types.extend(
                    FAULTS
                        .iter()
                        .filter(|it| self.is_library_class(&derived, it.1))
                        .map(|it| it.0 as Word),
                );
            }
        }
        catches.types.extend(&kinds);
        kinds
    }
}

fn differs(number: &Expr, kind: Word) -> Expr {
    compare(Comparison::NotEqual, number.clone(), int(kind, number.span), number.span)
}
