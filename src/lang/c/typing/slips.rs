//! Slips of the pen that are valid C, and that nobody means. Each gets a warning.

use super::Checker;
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Operator, Warning};
use crate::lang::c::syntax::ast::{self, StatementKind};

impl Checker<'_> {
    /// `if (n = 0)`
    pub(super) fn warn_of_assignment_as_test(&mut self, condition: &ast::Expr) {
        if let ast::ExprKind::Assign(None, target, value) = &condition.kind
            && matches!(value.kind, ast::ExprKind::Integer(..))
        {
            let [name, value] = [target, value].map(|it| self.source.slice(it.span).to_owned());
            self.warn(condition.span, Warning::AssignedInTest { name, value });
        }
    }

    /// `if (n > 1);`, but not where the body is a macro that has been defined away.
    pub(super) fn warn_of_empty_if(&mut self, condition: &ast::Expr, then: &ast::Statement) {
        let between = condition.span.to(then.span);
        let after_test = self.source.slice(between).strip_prefix(self.source.slice(condition.span));
        if matches!(then.kind, StatementKind::Empty)
            && after_test.is_some_and(|text| text.chars().all(|it| ") ;".contains(it)))
        {
            self.warn(then.span, Warning::EmptyIf);
        }
    }

    /// `s == '\0'`
    pub(super) fn warn_of_pointer_as_character(&mut self, left: &Expr, right: &Expr) {
        for (pointer, other) in [(left, right), (right, left)] {
            if pointer.ty.is_string()
                && other.as_constant() == Some(0)
                && self.source.slice(other.span).starts_with('\'')
            {
                let text = self.source.slice(pointer.span).to_owned();
                self.warn(pointer.span, Warning::PointerAsCharacter { text });
            }
        }
    }

    /// `1 / n`, where a real number is wanted.
    pub(super) fn warn_of_lost_fraction(&mut self, value: &Expr) {
        if let ExprKind::Arithmetic(Operator::Divide, dividend, divisor) = &value.kind
            && value.ty.is_integer()
            && dividend.as_constant() == Some(1)
        {
            let divisor = self.source.slice(divisor.span).to_owned();
            self.warn(value.span, Warning::LostFraction { divisor });
        }
    }
}
