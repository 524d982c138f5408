//! Pointers that are given the wrong type. gcc only warns, and most such programs work, because
//! the pointer gets its right type back before it is followed. The others are stopped there.

use super::Checker;
use super::conversion::retyped;
use crate::ir::check::Check;
use crate::ir::routine::Stdlib::{Calloc, Malloc, Realloc};
use crate::ir::tree::{Expr, ExprKind, Function};
use crate::ir::{MAX_WARNINGS, Routine, Type, Warning};

impl Checker<'_> {
    /// g++ refuses what gcc only warns of. So does framestep, past a great many types.
    pub(super) fn may_mix_up(&self) -> bool {
        !self.is_cpp && self.doubtful.len() < MAX_WARNINGS
    }

    /// Lets a pointer pass for one of another type, with a warning.
    pub(super) fn mixed_up(&mut self, mut pointer: Expr, to: &Type) -> Expr {
        let (expected, found) = (self.describe(to), self.describe(&pointer.ty));
        let lacks_address = to.pointee() == Some(&pointer.ty) && pointer.is_place();
        let text = self.source.slice(pointer.span).to_owned();
        self.warn(pointer.span, Warning::PointerMismatch { text, expected, found, lacks_address });
        // Whatever the cast in `node = (Node **)malloc(…)` says, the block is for a `Node`.
        if matches!(pointer.kind, ExprKind::Library(Routine::Stdlib(Malloc | Calloc | Realloc), _))
        {
            pointer.ty = Type::Void.pointer();
        } else {
            let pointees = std::iter::successors(to.pointee(), |ty| ty.pointee());
            for ty in pointees.filter(|ty| **ty != Type::Void) {
                if !self.doubtful.contains(ty) {
                    self.doubtful.push(ty.clone());
                }
            }
        }
        retyped(pointer, to)
    }

    /// Has every pointer to a type that was mixed up checked where it is followed.
    pub(super) fn check_doubtful_pointers(&self, functions: &mut [Function]) {
        for function in functions.iter_mut().filter(|_| !self.doubtful.is_empty()) {
            function.body.visit(&mut |expr, _| self.check_pointers_in(expr));
        }
    }

    fn check_pointers_in(&self, expr: &mut Expr) {
        expr.operands_mut().into_iter().for_each(|operand| self.check_pointers_in(operand));
        let followed = match &mut expr.kind {
            // A variable's own name cannot be wrong about its type.
            ExprKind::Dereference(pointer)
                if pointer.span == expr.span && matches!(pointer.kind, ExprKind::Static(_)) =>
            {
                return;
            }
            ExprKind::Dereference(pointer) => std::slice::from_mut(&mut **pointer),
            // That of a member.
            ExprKind::Offset(owner, ..) if owner.ty != expr.ty => {
                std::slice::from_mut(&mut **owner)
            }
            ExprKind::Library(Routine::Print(_) | Routine::Text(_), arguments) => arguments,
            _ => return,
        };
        for pointer in followed {
            if let Some(ty) = pointer.ty.pointee().filter(|ty| self.doubtful.contains(ty)).cloned()
            {
                pointer.wrap(|pointer| ExprKind::Checked(pointer, Check::Follow(ty).into()));
            }
        }
    }
}
