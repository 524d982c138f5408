//! Operators on numbers and pointers. Those on constants are worked out here.

use super::bounds::unbound;
use super::conversion::is_null;
use super::member::mark_use;
use super::node::{library, sequence};
use super::{Checked, Checker, TypeError};
use crate::ir::arithmetic::from_float;
use crate::ir::check::MemberUse;
use crate::ir::routine::Intrinsic;
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Comparison, Operator, Primitive, Type, Warning};
use crate::lang::c::syntax::ast::{self, Unary};
use crate::source::Span;

impl Checker<'_> {
    /// Each unary operator on a number is a binary one with a constant.
    pub(super) fn unary(
        &mut self,
        operator: Unary,
        operand: &ast::Expr,
        span: Span,
    ) -> Checked<Expr> {
        if operator == Unary::AddressOf {
            let mut place = self.place(operand)?;
            mark_use(&mut place, MemberUse::Unknown);
            let mut address = self.address_of(place)?;
            unbound(&mut address);
            return Ok(Expr { span, ..address });
        }
        let value = self.value(operand)?;
        self.operate(&operator.to_string(), [value], span, |it, [value]| {
            it.unary_on(operator, value, is_left_shift(operand), span)
        })
    }

    fn unary_on(
        &mut self,
        operator: Unary,
        value: Expr,
        is_shift: bool,
        span: Span,
    ) -> Checked<Expr> {
        let int = |word| Expr::constant(word, Type::INT, span);
        match (operator, value.ty.primitive()) {
            (Unary::Dereference, _) => self.dereference(self.bounded(value, false), span),
            (Unary::Not, _) if value.ty.scalar().is_some() => {
                self.compare(Comparison::Equal, value, int(0), span)
            }
            (Unary::Plus, Some(_)) => self.binary(Operator::Multiply, value, int(1), span),
            // Not `0 - x`, which would lose the sign of zero.
            (Unary::Minus, Some(primitive)) if primitive.is_float() => {
                let minus_one = Expr::constant(from_float(-1.0), value.ty.clone(), span);
                self.binary(Operator::Multiply, value, minus_one, span)
            }
            (Unary::Minus, Some(_)) => {
                let result = self.binary(Operator::Subtract, int(0), value, span)?;
                Ok(if is_shift { self.past_sign_bit(result) } else { result })
            }
            (Unary::Complement, _) if value.ty.is_integer() => {
                self.binary(Operator::Xor, value, int(-1), span)
            }
            _ => self.bad_operand(&operator.to_string(), &value),
        }
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: Expr,
        right: Expr,
        span: Span,
    ) -> Checked<Expr> {
        use Operator::{Add, Divide, Multiply, ShiftLeft, ShiftRight, Subtract};
        let are_integers = left.ty.is_integer() && right.ty.is_integer();
        match (&left.ty, &right.ty, operator) {
            (Type::Primitive(first), Type::Primitive(_), ShiftLeft | ShiftRight)
                if are_integers =>
            {
                let primitive = first.promoted();
                let left = self.converted(left, &Type::Primitive(primitive))?;
                Ok(arithmetic(operator, primitive, left, right, span))
            }
            (Type::Primitive(first), Type::Primitive(second), _)
                if are_integers || matches!(operator, Add | Subtract | Multiply | Divide) =>
            {
                let primitive = first.common(*second);
                let (left, right) = self.both_as(primitive, left, right)?;
                Ok(arithmetic(operator, primitive, left, right, span))
            }
            (Type::Pointer(_), _, Add) if right.ty.is_integer() => {
                self.offset(left, right, 1, span)
            }
            (Type::Pointer(_), _, Subtract) if right.ty.is_integer() => {
                self.offset(left, right, -1, span)
            }
            (_, Type::Pointer(_), Add) if left.ty.is_integer() => {
                // The index is kept aside, so that it is still evaluated first.
                let mut steps = Vec::new();
                let index = self.kept(left, &mut steps);
                Ok(sequence(steps, self.offset(right, index, 1, span)?, span))
            }
            (Type::Pointer(first), Type::Pointer(second), Subtract) if first.matches(second) => {
                let stride = self.stride(&left)?;
                let bytes = library(Intrinsic::Distance, vec![left, right], Type::LONG, span);
                Ok(arithmetic(Divide, Primitive::Long, bytes, stride, span))
            }
            _ => self.bad_operands(&operator.to_string(), &left, &right, span),
        }
    }

    /// `(1 << 31) - 1` and `-(1 << 31)` overflow, but are too common to refuse. They get gcc's value.
    pub(super) fn past_sign_bit(&mut self, result: Expr) -> Expr {
        if let ExprKind::Arithmetic(Operator::Subtract, left, right) = &result.kind
            && let (Some(left), Some(right)) = (left.as_constant(), right.as_constant())
            && let Some(ty) = result.ty.primitive()
            && (ty.is_sign_bit(left) || ty.is_sign_bit(right))
        {
            let word = ty.wrap(left.wrapping_sub(right));
            let text = self.source.slice(result.span).to_owned();
            self.warn(
                result.span,
                Warning::SignBit { text, ty: ty.to_string(), result: ty.show(word) },
            );
            return Expr::constant(word, result.ty, result.span);
        }
        result
    }

    pub(super) fn compare(
        &mut self,
        comparison: Comparison,
        left: Expr,
        right: Expr,
        span: Span,
    ) -> Checked<Expr> {
        self.warn_of_pointer_as_character(&left, &right);
        if left.ty.primitive().or(right.ty.primitive()).is_some() {
            self.refuse_function(&left).and_then(|()| self.refuse_function(&right))?;
        }
        let (primitive, (left, right)) = match (&left.ty, &right.ty) {
            (Type::Primitive(first), Type::Primitive(second)) => {
                let primitive = first.common(*second);
                (primitive, self.both_as(primitive, left, right)?)
            }
            (Type::Pointer(_), Type::Pointer(_)) => (Primitive::Long, (left, right)),
            (first, second)
                if (is_null(&left) || is_null(&right))
                    && first.scalar().and(second.scalar()).is_some() =>
            {
                (Primitive::Long, (left, right))
            }
            // This fails, and says which quotes to use.
            (&Type::CHAR, _) if self.is_string_literal(&right) => {
                return self.converted(right, &Type::CHAR);
            }
            _ => return self.bad_operands(&comparison.to_string(), &left, &right, span),
        };
        let kind = match left.as_constant().zip(right.as_constant()) {
            Some((left, right)) => {
                ExprKind::Constant(primitive.compare(comparison, left, right).into())
            }
            None => ExprKind::Compare(comparison, left.into(), right.into()),
        };
        Ok(kind.typed(Type::BOOL, span))
    }

    /// `target operator= operand`, which is also what `++` and `--` are.
    pub(super) fn update(
        &mut self,
        operator: Operator,
        mut place: Expr,
        mut operand: Expr,
        gives_old: bool,
        span: Span,
    ) -> Checked<Expr> {
        let mut steps = Vec::new();
        if operand.may_write() && self.waits_for_value(&place) {
            operand = self.computed(operand, &mut steps);
        }
        // In `count += f()`, C reads `count` after the call, which may have changed it.
        if operand.may_write() && operand.ty.scalar().is_some() {
            if matches!(&place.kind, ExprKind::Dereference(pointer) if !matches!(pointer.kind, ExprKind::Static(_)))
                && let ExprKind::Dereference(pointer) = place.kind
            {
                place = self.kept(*pointer, &mut steps).dereferenced(place.ty, place.span);
            }
            operand = self.kept(operand, &mut steps);
        }
        let ty = place.ty.clone();
        let current = ExprKind::Current.typed(ty.clone(), place.span);
        if operand.ty.pointee().is_some() {
            return self.bad_operands(&format!("{operator}="), &current, &operand, span);
        }
        let result = self.binary(operator, current, operand, span)?;
        let value = self.converted(result, &ty)?;
        let update = ExprKind::Update { place: place.into(), value: value.into(), gives_old };
        Ok(sequence(steps, update.typed(ty, span), span))
    }

    /// A nameless local, with a step added that stores a number or a pointer in it.
    pub(super) fn kept(&mut self, value: Expr, steps: &mut Vec<Expr>) -> Expr {
        let (ty, span) = (value.ty.clone(), value.span);
        let local = ExprKind::Local(self.local(None, ty.clone(), span)).typed(ty, span);
        steps.push(local.clone().assigned(value, span));
        local
    }

    fn offset(&mut self, pointer: Expr, index: Expr, direction: i64, span: Span) -> Checked<Expr> {
        let (ty, stride) = (pointer.ty.clone(), self.stride(&pointer)?);
        let kind = if let Some(stride) = stride.as_constant() {
            ExprKind::Offset(pointer.into(), index.into(), stride * direction)
        } else {
            let bytes = self.binary(Operator::Multiply, index, stride, span)?;
            ExprKind::Offset(pointer.into(), bytes.into(), direction)
        };
        Ok(kind.typed(ty, span))
    }

    /// The bytes in one step of a pointer. As in gcc, a `void *` steps by one.
    fn stride(&mut self, pointer: &Expr) -> Checked<Expr> {
        self.refuse_function(pointer)?;
        let element = pointer.ty.pointee().filter(|element| **element != Type::Void);
        self.size(element.unwrap_or(&Type::CHAR), pointer.span)
    }

    fn both_as(&mut self, primitive: Primitive, left: Expr, right: Expr) -> Checked<(Expr, Expr)> {
        let ty = Type::Primitive(primitive);
        Ok((self.converted(left, &ty)?, self.converted(right, &ty)?))
    }

    pub(super) fn bad_operands<T>(
        &mut self,
        operator: &str,
        left: &Expr,
        right: &Expr,
        span: Span,
    ) -> Checked<T> {
        self.refuse_function(left).and_then(|()| self.refuse_function(right))?;
        let (left, right) = (self.describe(&left.ty), self.describe(&right.ty));
        self.fail(span, TypeError::BadOperands { operator: operator.to_owned(), left, right })
    }
}

pub fn is_left_shift(expr: &ast::Expr) -> bool {
    matches!(expr.kind, ast::ExprKind::Binary(Operator::ShiftLeft, ..))
}

/// An undefined operation on constants is left to the machine: it is wrong only if it is reached.
fn arithmetic(
    operator: Operator,
    primitive: Primitive,
    left: Expr,
    right: Expr,
    span: Span,
) -> Expr {
    let constants = left.as_constant().zip(right.as_constant());
    let kind = match constants.map(|(left, right)| primitive.apply(operator, left, right)) {
        Some(Ok(word)) => ExprKind::Constant(word),
        _ => ExprKind::Arithmetic(operator, left.into(), right.into()),
    };
    kind.typed(Type::Primitive(primitive), span)
}
