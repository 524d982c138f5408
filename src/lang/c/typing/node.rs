//! Makes the nodes of the typed tree that are wanted all over. These check nothing.

use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Logic, Routine, Type};
use crate::source::Span;

/// A call of one of the machine's routines.
pub fn library(routine: impl Into<Routine>, arguments: Vec<Expr>, ty: Type, span: Span) -> Expr {
    ExprKind::Library(routine.into(), arguments).typed(ty, span)
}

/// The address of what lies at `offset` in an object.
pub fn part(object: Expr, offset: u64, ty: &Type, span: Span) -> Expr {
    let offset = Expr::constant(offset as i64, Type::LONG, span);
    ExprKind::Offset(object.into(), offset.into(), 1).typed(ty.pointer(), span)
}

/// The value of `last`, after the `steps`.
pub fn sequence(mut steps: Vec<Expr>, last: Expr, span: Span) -> Expr {
    if steps.is_empty() {
        return last;
    }
    let ty = last.ty.clone();
    steps.push(last);
    ExprKind::Sequence(steps).typed(ty, span)
}

/// `&&` or `||`, where `right` is already 0 or 1.
pub fn logical(logic: Logic, left: Expr, right: Expr, span: Span) -> Expr {
    let kind = match (left.as_constant(), right.as_constant(), logic) {
        (Some(left), Some(right), Logic::And) => {
            ExprKind::Constant((left != 0 && right != 0).into())
        }
        (Some(left), Some(right), Logic::Or) => {
            ExprKind::Constant((left != 0 || right != 0).into())
        }
        _ => ExprKind::Logic(logic, left.into(), right.into()),
    };
    kind.typed(Type::BOOL, span)
}

/// Steps whose values are not used.
pub fn steps(all: Vec<Expr>, span: Span) -> Expr {
    ExprKind::Sequence(all).typed(Type::Void, span)
}

pub fn nothing(span: Span) -> Expr {
    Expr::constant(0, Type::Void, span)
}
