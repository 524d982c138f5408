//! What checking an expression gives.

use super::types::Ty;
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Routine, Word};
use crate::source::Span;

/// An expression with its type in Java, which says more than its type in the machine.
#[derive(Clone)]
pub struct Value {
    pub expr: Expr,
    pub ty: Ty,
}

impl Value {
    pub fn new(kind: ExprKind, ty: Ty, span: Span) -> Self {
        Self { expr: kind.typed(ty.lowered(), span), ty }
    }

    pub fn constant(word: Word, ty: Ty, span: Span) -> Self {
        Self::new(ExprKind::Constant(word), ty, span)
    }

    pub fn routine(routine: impl Into<Routine>, arguments: Vec<Expr>, ty: Ty, span: Span) -> Self {
        Self::new(ExprKind::Library(routine.into(), arguments), ty, span)
    }

    /// What lies so many strides from a pointer.
    pub fn place_at(pointer: Expr, count: Expr, stride: i64, ty: Ty, span: Span) -> Self {
        let lowered = ty.lowered();
        let address =
            ExprKind::Offset(pointer.into(), count.into(), stride).typed(lowered.pointer(), span);
        Self { expr: address.dereferenced(lowered, span), ty }
    }

    /// The same variable or constant, where it is used.
    pub fn at(mut self, span: Span) -> Self {
        self.expr.span = span;
        for address in self.expr.operands_mut() {
            address.span = span;
        }
        self
    }

    /// The same reference, under another type.
    pub fn seen_as(self, ty: &Ty) -> Self {
        let span = self.expr.span;
        match self.expr.kind {
            _ if self.expr.ty == ty.lowered() => Self { ty: ty.clone(), ..self },
            ExprKind::Constant(word) => Self::constant(word, ty.clone(), span),
            _ => Self::new(ExprKind::Convert(self.expr.into()), ty.clone(), span),
        }
    }

    /// After these steps have been taken.
    pub fn after(self, mut steps: Vec<Expr>) -> Self {
        if steps.is_empty() {
            return self;
        }
        let (lowered, span) = (self.expr.ty.clone(), self.expr.span);
        steps.push(self.expr);
        Self { expr: ExprKind::Sequence(steps).typed(lowered, span), ty: self.ty }
    }
}
