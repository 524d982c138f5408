//! `condition ? then : otherwise`, for numbers, pointers and objects.

use super::conversion::{are_alike, is_null};
use super::node::sequence;
use super::object::How;
use super::overload::Operand;
use super::{Checked, Checker};
use crate::ir::Type;
use crate::ir::tree::{Expr, ExprKind};
use crate::lang::c::syntax::ast::{self, ExprKind as Written};
use crate::source::Span;

impl Checker<'_> {
    pub(super) fn conditional(
        &mut self,
        condition: &ast::Expr,
        then: &ast::Expr,
        otherwise: &ast::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let throws = [then, otherwise].map(|it| matches!(it.kind, Written::Throw(_)));
        let (condition, then, otherwise) =
            (self.condition(condition), self.operand(then), self.operand(otherwise));
        let (condition, mut branches) = (condition?, [then?, otherwise?]);
        if let Some(ty) = branches.iter().map(|it| it.ty.clone()).find(|ty| self.is_object(ty)) {
            return self.choice_of_objects(condition, branches, &ty, span);
        }
        // A branch that throws has the type of the other.
        for index in (0..2).filter(|&index| throws[index] && !throws[1 - index]) {
            let none = Expr::constant(0, branches[1 - index].ty.clone(), span);
            branches[index] = sequence(vec![branches[index].clone()], none, span);
        }
        let [then, otherwise] = branches;
        self.choice(condition, then, otherwise, span)
    }

    /// One of two variables, or else a new object that either branch makes.
    fn choice_of_objects(
        &mut self,
        condition: Expr,
        branches: [Expr; 2],
        ty: &Type,
        span: Span,
    ) -> Checked<Expr> {
        if branches.iter().all(|it| it.ty == *ty && it.is_place() && !self.is_fresh(it)) {
            let [then, otherwise] = branches.map(|it| self.address(it));
            return Ok(self
                .choice(condition, then, otherwise, span)?
                .dereferenced(ty.clone(), span));
        }
        self.made(ty, span, |checker, at| {
            let [then, otherwise] = branches.map(|branch| match branch.ty {
                Type::Void => Ok(branch),
                _ => checker.construct(at.clone(), ty, How::Copy(Operand::Checked(branch)), span),
            });
            Ok(ExprKind::Conditional(condition.into(), then?.into(), otherwise?.into())
                .typed(Type::Void, span))
        })
    }

    /// `condition ? then : otherwise`, in the type where the two meet.
    pub(super) fn choice(
        &mut self,
        condition: Expr,
        mut then: Expr,
        mut otherwise: Expr,
        span: Span,
    ) -> Checked<Expr> {
        let ty = match (&then.ty, &otherwise.ty) {
            (first, second) if first == second => first.clone(),
            (Type::Void, _) | (_, Type::Void) => Type::Void,
            (Type::Primitive(first), Type::Primitive(second)) => {
                Type::Primitive(first.common(*second))
            }
            (_, second) if is_null(&then) => second.clone(),
            (Type::Pointer(first), Type::Pointer(second))
                if self.is_cpp && !are_alike(first, second) =>
            {
                return self.bad_operands("?:", &then, &otherwise, span);
            }
            (first, _) => first.clone(),
        };
        if ty != Type::Void && then.ty != otherwise.ty {
            (then, otherwise) = (self.converted(then, &ty)?, self.converted(otherwise, &ty)?);
        }
        Ok(match (condition.as_constant(), then.as_constant(), otherwise.as_constant()) {
            (Some(0), _, Some(word)) | (Some(..0 | 1..), Some(word), _) => {
                Expr::constant(word, ty, span)
            }
            _ => ExprKind::Conditional(condition.into(), then.into(), otherwise.into())
                .typed(ty, span),
        })
    }
}
