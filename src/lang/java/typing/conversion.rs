//! Conversions: between numbers, into and out of boxes, to a parent class, and to text.

use super::dynamic::Dynamic;
use super::types::Ty;
use super::{Checked, Checker, Value};
use crate::ir::routine::Managed;
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Primitive, Type};
use crate::lang::java::syntax::ast;
use crate::source::Span;

/// A parameter of this class takes whatever can be printed, without a box.
pub const PART: &str = "__Part";

impl Checker<'_> {
    /// Whether the one type converts to the other without a cast.
    pub(super) fn fits(&mut self, from: &Ty, to: &Ty, may_box: bool) -> bool {
        match (from, to) {
            _ if from == to => true,
            (Ty::Void, _) => false,
            _ if self.is_library_class(to, PART) => may_box || from.is_reference(),
            (Ty::Primitive(from), Ty::Primitive(to)) => widens(*from, *to),
            (Ty::Primitive(_), _) => may_box && (*to == Ty::OBJECT || self.boxed_type(from) == *to),
            (_, Ty::Primitive(to)) => {
                may_box && self.unboxed_type(from).is_some_and(|it| it == *to || widens(it, *to))
            }
            (Ty::Null, _) | (_, &Ty::OBJECT) => to.is_reference(),
            (Ty::Array(from), Ty::Array(to)) => {
                from.is_reference() && to.is_reference() && self.is_alike(from, to)
            }
            (&Ty::Class(from), &Ty::Class(to)) => {
                self.ancestor(from, self.classes[to].declaration).is_some_and(|from| {
                    let [from, to] = [from, to].map(|it| self.classes[it].arguments.clone());
                    from.iter().zip(&to).all(|(from, to)| self.is_alike(from, to))
                })
            }
            _ => false,
        }
    }

    /// For type arguments, where `Object` may stand for one that was left out.
    fn is_alike(&mut self, from: &Ty, to: &Ty) -> bool {
        *from == Ty::OBJECT || self.fits(from, to, false)
    }

    /// What a variable of this type is given.
    pub(super) fn initial(&mut self, expr: &ast::Expr, ty: &Ty) -> Checked<Value> {
        let value = match &expr.kind {
            ast::ExprKind::Braces(items) => self.braces(items, ty, expr.span)?,
            ast::ExprKind::New { outer, class, arguments } => {
                self.creation(outer.as_deref(), class, arguments, Some(ty), expr.span)?
            }
            _ => self.value(expr)?,
        };
        self.assigned(value, ty)
    }

    /// A constant may also become a narrower type that has room for it.
    pub(super) fn assigned(&mut self, value: Value, to: &Ty) -> Checked<Value> {
        let value = match self.unboxed_type(to) {
            Some(narrow) if has_room_for(narrow, &value) => value.into_number(narrow),
            _ => value,
        };
        if !self.fits(&value.ty, to, true) {
            return self.mismatch(&value.ty, to, value.expr.span);
        }
        self.converted(value, to)
    }

    /// For a type that it is known to fit.
    pub(super) fn converted(&mut self, value: Value, to: &Ty) -> Checked<Value> {
        Ok(match to {
            _ if value.ty == *to => value,
            Ty::Primitive(to) => {
                let plain = self.unboxed(value)?;
                plain.into_number(*to)
            }
            _ => {
                let object = self.boxed(value)?;
                object.seen_as(to)
            }
        })
    }

    pub(super) fn cast(&mut self, value: Value, to: &Ty, span: Span) -> Checked<Value> {
        let is_number = |ty: &Ty| ty.primitive().is_some_and(|it| it != Primitive::Bool);
        let boxed = self.boxed_type(to);
        let mut cast = match to.primitive() {
            Some(primitive) if is_number(&value.ty) && is_number(to) => {
                value.into_number(primitive)
            }
            _ if self.fits(&value.ty, to, true) => self.converted(value, to)?,
            _ if value.ty.is_reference() && self.fits(&boxed, &value.ty, false) => {
                let checked = self.call_dynamic(Dynamic::Cast(boxed.clone()), vec![value], span)?;
                self.converted(checked, to)?
            }
            _ => return self.mismatch(&value.ty, to, value.expr.span),
        };
        cast.expr.span = if cast.expr.as_constant().is_some() { span } else { cast.expr.span };
        Ok(cast)
    }

    /// What is in it, if it is a box.
    pub(super) fn unboxed(&mut self, value: Value) -> Checked<Value> {
        if value.ty.primitive().is_some() || self.unboxed_type(&value.ty).is_none() {
            return Ok(value);
        }
        let span = value.expr.span;
        Ok(self.member(value, "value", span)?.unwrap_or_else(|it| it))
    }

    fn boxed(&mut self, value: Value) -> Checked<Value> {
        let (ty, span) = (self.boxed_type(&value.ty), value.expr.span);
        let Some(class) = ty.class().filter(|_| ty != value.ty) else { return Ok(value) };
        self.layout(class)?;
        self.classes[class].is_made = true;
        Ok(Value::routine(Managed::NewObject, vec![value.expr], ty, span))
    }

    /// A number or a string, which the library can join and print.
    pub(super) fn part(&mut self, value: Value) -> Checked<Expr> {
        if value.ty.primitive().is_some() || matches!(value.ty, Ty::STRING | Ty::Null) {
            return Ok(value.expr);
        }
        let span = value.expr.span;
        Ok(self.call_helper("textOf", vec![value], span)?.expr)
    }
}

impl Value {
    fn into_number(self, to: Primitive) -> Self {
        // A real number becomes a narrow integer by way of an `int`.
        let is_real = self.ty.primitive().is_some_and(Primitive::is_float);
        let expr = if is_real && to < Primitive::Int {
            number_as(self.expr, Primitive::Int)
        } else {
            self.expr
        };
        Self { expr: number_as(expr, to), ty: Ty::Primitive(to) }
    }
}

pub fn number_as(expr: Expr, to: Primitive) -> Expr {
    let (from, ty, span) = (expr.ty.primitive().unwrap_or(to), Type::Primitive(to), expr.span);
    match expr.as_constant().map(|word| from.convert(word, to)) {
        _ if from == to => expr,
        Some(Ok(word)) => Expr::constant(word, ty, span),
        _ => ExprKind::Convert(expr.into()).typed(ty, span),
    }
}

fn widens(from: Primitive, to: Primitive) -> bool {
    from != Primitive::Bool && from < to && to != Primitive::Char16
}

/// Whether it is a constant no wider than an `int`, which this narrow type can hold.
pub fn has_room_for(narrow: Primitive, value: &Value) -> bool {
    let is_small = |ty: Primitive| ty != Primitive::Bool && ty <= Primitive::Int;
    is_small(narrow)
        && narrow != Primitive::Int
        && value.ty.primitive().is_some_and(is_small)
        && value.expr.as_constant().is_some_and(|word| narrow.wrap(word) == word)
}
