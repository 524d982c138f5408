//! What C++ adds to assignment: more expressions are places, and the right side comes first.

use super::node::sequence;
use super::{Checked, Checker};
use crate::ir::tree::{Expr, ExprKind};
use crate::lang::c::syntax::ast::{self, ExprKind as Written};
use crate::source::Span;

impl Checker<'_> {
    /// An expression where a variable is wanted. In C++, `++x`, `x = y`, `f(), x` and `c ? x : y`
    /// are variables too.
    pub(super) fn place(&mut self, expr: &ast::Expr) -> Checked<Expr> {
        let checked = self.expression(expr)?;
        let passes_place_on = matches!(
            expr.kind,
            Written::Step { .. }
                | Written::Assign(..)
                | Written::Comma(..)
                | Written::Conditional(..)
        );
        if !(self.is_cpp && passes_place_on && ends_in_place(&checked)) {
            return Ok(checked);
        }
        let ty = checked.ty.clone();
        Ok(self.address_after(checked).dereferenced(ty, expr.span))
    }

    /// Carries out an expression that [`ends_in_place`], and gives the address of that place.
    fn address_after(&mut self, mut expr: Expr) -> Expr {
        let (pointer, span) = (expr.ty.pointer(), expr.span);
        match &mut expr.kind {
            ExprKind::Assign(place, _) | ExprKind::Update { place, .. } => {
                let (mut steps, address) = (Vec::new(), self.address((**place).clone()));
                let address = self.kept(address, &mut steps);
                **place = address.clone().dereferenced(place.ty.clone(), place.span);
                steps.push(expr);
                return sequence(steps, address, span);
            }
            ExprKind::Conditional(_, then, otherwise) => {
                for branch in [then, otherwise] {
                    let taken =
                        std::mem::replace(&mut **branch, Expr::constant(0, pointer.clone(), span));
                    **branch = self.address_after(taken);
                }
            }
            ExprKind::Sequence(steps) => {
                let last = steps.pop().map(|last| self.address_after(last));
                steps.extend(last);
            }
            _ => return self.address(expr),
        }
        Expr { ty: pointer, ..expr }
    }

    /// `place = value`
    pub(super) fn assignment(&mut self, place: Expr, mut value: Expr, span: Span) -> Expr {
        let mut steps = Vec::new();
        // g++ departs from the standard for a bare call, and finds a plain place before it.
        let is_call = matches!(value.kind, ExprKind::Call(..) | ExprKind::Library(..));
        let comes_first = if place.may_write() {
            value.as_constant().is_none()
        } else {
            value.may_write() && !is_call
        };
        if comes_first && self.waits_for_value(&place) {
            value = self.computed(value, &mut steps);
        }
        sequence(steps, place.assigned(value, span), span)
    }

    /// Whether a place may depend on the value for it, as in C++'s `a[i] = ++i`.
    pub(super) fn waits_for_value(&self, place: &Expr) -> bool {
        let ExprKind::Dereference(address) = &place.kind else { return false };
        let is_fixed = match address.kind {
            ExprKind::Local(id) => self.body.locals[id].is_reference,
            ExprKind::Static(_) => true,
            _ => false,
        };
        self.is_cpp && !is_fixed
    }

    /// A value of any type, with a step added that computes it.
    pub(super) fn computed(&mut self, value: Expr, steps: &mut Vec<Expr>) -> Expr {
        if value.ty.scalar().is_some() {
            return self.kept(value, steps);
        }
        let (ty, span) = (value.ty.clone(), value.span);
        let address = self.address(value);
        self.kept(address, steps).dereferenced(ty, span)
    }
}

fn ends_in_place(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Assign(..) | ExprKind::Update { gives_old: false, .. } => true,
        ExprKind::Conditional(_, then, otherwise) => {
            ends_in_place(then) && ends_in_place(otherwise)
        }
        ExprKind::Sequence(steps) => steps.last().is_some_and(ends_in_place),
        _ => expr.is_place(),
    }
}
