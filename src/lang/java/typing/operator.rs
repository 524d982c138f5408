//! Operators. Those on constants are worked out here, unless they overflow.

use super::conversion::number_as;
use super::types::Ty;
use super::{Checked, Checker, JavaError, Value};
use crate::ir::arithmetic::from_float;
use crate::ir::routine::{Math, Wide};
use crate::ir::tree::{Expr, ExprKind, Static};
use crate::ir::{Comparison, Operator, Primitive, Routine, Type, Warning};
use crate::lang::java::syntax::ast::{self, Binary, Unary};
use crate::source::Span;

/// Two literals are joined before the run only if that gives fewer units than this.
const MAX_JOINED_LITERAL: usize = 1 << 12;

/// How an update is written: `x += 1`, `++x` or `x++`.
#[derive(Clone, Copy, PartialEq)]
pub enum Update {
    Compound,
    Prefix,
    Postfix,
}

impl Checker<'_> {
    pub(super) fn unary(
        &mut self,
        operator: Unary,
        operand: &ast::Expr,
        span: Span,
    ) -> Checked<Value> {
        let value = self.value(operand)?;
        let value = self.unboxed(value)?;
        let is_fit = |ty: &Primitive| {
            (*ty == Primitive::Bool) == (operator == Unary::Not)
                && !(ty.is_float() && operator == Unary::Complement)
        };
        let Some(ty) = value.ty.primitive().filter(is_fit).map(Primitive::promoted) else {
            return self.bad_operand(&operator.to_string(), &value.ty, span);
        };
        let constant = |word| Expr::constant(word, Type::Primitive(ty), span);
        let expr = match operator {
            Unary::Not => {
                return Ok(Value {
                    expr: compare(Comparison::Equal, value.expr, constant(0), span),
                    ty: Ty::BOOL,
                });
            }
            Unary::Plus => number_as(value.expr, ty),
            // Subtracting from zero would lose the sign of a zero.
            Unary::Minus if ty.is_float() => {
                arithmetic(Operator::Multiply, value.expr, constant(from_float(-1.0)), ty, span)
            }
            Unary::Minus => arithmetic(Operator::Subtract, constant(0), value.expr, ty, span),
            Unary::Complement => arithmetic(Operator::Xor, value.expr, constant(-1), ty, span),
        };
        Ok(Value { expr, ty: Ty::Primitive(ty) })
    }

    pub(super) fn binary(
        &mut self,
        operator: Binary,
        left: Value,
        right: Value,
        span: Span,
    ) -> Checked<Value> {
        use Comparison::{Equal, NotEqual};
        use Operator::{Add, And, Or, ShiftLeft, ShiftRight, Xor};
        match operator {
            Binary::Arithmetic(Add) if left.ty == Ty::STRING || right.ty == Ty::STRING => {
                return self.join(left, right, span);
            }
            Binary::Compare(comparison @ (Equal | NotEqual))
                if left.ty.is_reference() && right.ty.is_reference() =>
            {
                return self.identity(comparison, left, right, span);
            }
            _ => {}
        }
        let (left, right) = (self.unboxed(left)?, self.unboxed(right)?);
        let (first, second) = (left.ty.primitive(), right.ty.primitive());
        let are_truths = left.ty == Ty::BOOL && right.ty == Ty::BOOL;
        let numbers = first
            .zip(second)
            .filter(|&(a, b)| a.min(b) != Primitive::Bool)
            .map(|(a, b)| a.common(b));
        let integers = numbers.filter(|it| !it.is_float());
        let (a, b) = (left.expr, right.expr);
        let expr = match (operator, numbers, integers) {
            (Binary::Logic(logic), ..) if are_truths => {
                ExprKind::Logic(logic, a.into(), b.into()).typed(Type::BOOL, span)
            }
            (Binary::Compare(comparison @ (Equal | NotEqual)), ..) if are_truths => {
                compare(comparison, a, b, span)
            }
            (Binary::Compare(comparison), Some(ty), _) => {
                compare(comparison, number_as(a, ty), number_as(b, ty), span)
            }
            (Binary::Arithmetic(operator @ (And | Or | Xor)), ..) if are_truths => {
                number_as(arithmetic(operator, a, b, Primitive::Int, span), Primitive::Bool)
            }
            (Binary::Arithmetic(operator @ (And | Or | Xor)), _, Some(ty)) => {
                arithmetic(operator, a, b, ty, span)
            }
            (Binary::Arithmetic(ShiftLeft | ShiftRight) | Binary::UnsignedShift, _, Some(_)) => {
                shift(operator, a, b, span)
            }
            (Binary::Arithmetic(operator), Some(ty), _)
                if !matches!(operator, And | Or | Xor | ShiftLeft | ShiftRight) =>
            {
                arithmetic(operator, a, b, ty, span)
            }
            _ => return self.bad_operands(operator, &left.ty, &right.ty, span),
        };
        Ok(Value { ty: expr.ty.primitive().map_or(Ty::Void, Ty::Primitive), expr })
    }

    pub(super) fn bad_operand<T>(&self, operator: &str, found: &Ty, span: Span) -> Checked<T> {
        let (operator, found) = (operator.to_owned(), self.describe(found));
        Err(JavaError::BadOperand { operator, found }.at(span))
    }

    fn bad_operands<T>(&self, operator: Binary, left: &Ty, right: &Ty, span: Span) -> Checked<T> {
        Err(JavaError::BadOperands {
            operator: operator.text(),
            left: self.describe(left),
            right: self.describe(right),
        }
        .at(span))
    }

    /// A chain of `+` makes only one string.
    fn join(&mut self, left: Value, right: Value, span: Span) -> Checked<Value> {
        let units = |value: &Value| match value.expr.kind {
            ExprKind::Static(id) if let Static::WideText(units) = &self.statics[id] => {
                Some(units.clone())
            }
            _ => None,
        };
        if let Some((left, right)) = units(&left)
            .zip(units(&right))
            .filter(|it| it.0.len() + it.1.len() < MAX_JOINED_LITERAL)
        {
            return Ok(self.literal([left, right].concat(), span));
        }
        let mut parts = joined_parts(self.part(left)?);
        parts.push(self.part(right)?);
        Ok(Value::routine(Wide::Join, parts, Ty::STRING, span))
    }

    fn identity(
        &mut self,
        comparison: Comparison,
        left: Value,
        right: Value,
        span: Span,
    ) -> Checked<Value> {
        if !self.fits(&left.ty, &right.ty, false) && !self.fits(&right.ty, &left.ty, false) {
            return self.bad_operands(Binary::Compare(comparison), &left.ty, &right.ty, span);
        }
        if left.ty == Ty::STRING && right.ty == Ty::STRING && span.is_written() {
            self.warnings.push(span.with(Warning::IdentityOfText));
        }
        // Java keeps one box for each small number.
        if left.ty == right.ty
            && (self.unboxed_type(&left.ty).is_some()
                || self.is_library_class(&left.ty, "BigInteger"))
        {
            let same = self.call_helper("isSameBox", vec![left, right], span)?;
            return Ok(Value {
                expr: compare(comparison, same.expr, Expr::constant(1, Type::BOOL, span), span),
                ty: Ty::BOOL,
            });
        }
        Ok(Value { expr: compare(comparison, left.expr, right.expr, span), ty: Ty::BOOL })
    }

    /// What can be assigned to.
    pub(super) fn place(&mut self, expr: &ast::Expr) -> Checked<Value> {
        let (place, name) = (self.value(expr)?, self.source.slice(expr.span));
        let is_variable = matches!(
            expr.kind,
            ast::ExprKind::Name(_) | ast::ExprKind::Field(..) | ast::ExprKind::Index(..)
        );
        if !is_variable {
            return Err(JavaError::NotAssignable.at(expr.span));
        }
        if !place.expr.is_place() || self.body.variables.get(name).is_some_and(|it| it.is_frozen) {
            return Err(JavaError::ConstAssignment { name: name.to_owned() }.at(expr.span));
        }
        Ok(place)
    }

    /// `+=` and its kin, which cast their result back.
    pub(super) fn update(
        &mut self,
        operator: Binary,
        place: &ast::Expr,
        right: Value,
        form: Update,
        span: Span,
    ) -> Checked<Value> {
        let place = self.place(place)?;
        let plain = self.unboxed_type(&place.ty).map(Ty::Primitive);
        if plain.is_none() && form != Update::Compound {
            return self.bad_operand(&operator.text().repeat(2), &place.ty, span);
        }
        let current = Value::new(ExprKind::Current, place.ty.clone(), place.expr.span);
        let result = self.binary(operator, current, right, span)?;
        let result = self.cast(result, plain.as_ref().unwrap_or(&place.ty), span)?;
        let value = self.converted(result, &place.ty)?.expr.into();
        let gives_old = form == Update::Postfix;
        Ok(Value::new(
            ExprKind::Update { place: place.expr.into(), value, gives_old },
            place.ty,
            span,
        ))
    }
}

/// The parts that a string is about to be joined from, or else itself.
pub fn joined_parts(text: Expr) -> Vec<Expr> {
    match text.kind {
        ExprKind::Library(Routine::Wide(Wide::Join), parts) => parts,
        _ => vec![text],
    }
}

pub fn compare(comparison: Comparison, left: Expr, right: Expr, span: Span) -> Expr {
    ExprKind::Compare(comparison, left.into(), right.into()).typed(Type::BOOL, span)
}

fn arithmetic(operator: Operator, left: Expr, right: Expr, ty: Primitive, span: Span) -> Expr {
    let (left, right, lowered) = (number_as(left, ty), number_as(right, ty), Type::Primitive(ty));
    if operator == Operator::Remainder && ty.is_float() {
        return ExprKind::Library(Math::Fmod.into(), vec![left, right]).typed(lowered, span);
    }
    match left.as_constant().zip(right.as_constant()).map(|(a, b)| ty.apply(operator, a, b)) {
        Some(Ok(word)) => Expr::constant(word, lowered, span),
        _ => ExprKind::Arithmetic(operator, left.into(), right.into()).typed(lowered, span),
    }
}

/// Its type is that of the left operand alone. Bits that are shifted out are no overflow, as they are none without a sign.
fn shift(operator: Binary, left: Expr, amount: Expr, span: Span) -> Expr {
    let ty = left.ty.primitive().map_or(Primitive::Int, Primitive::promoted);
    let unsigned = if ty == Primitive::Int { Primitive::UInt } else { Primitive::ULong };
    let (operator, shifted) = match operator {
        Binary::Arithmetic(Operator::ShiftRight) => (Operator::ShiftRight, ty),
        Binary::Arithmetic(operator) => (operator, unsigned),
        _ => (Operator::ShiftRight, unsigned),
    };
    number_as(arithmetic(operator, left, amount, shifted, span), ty)
}
