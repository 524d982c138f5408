//! The conversions that C makes without being asked, and casts.

use super::function::CallableId;
use super::member::mark_use;
use super::node::{library, nothing, steps};
use super::object::How;
use super::overload::Operand;
use super::{Checked, Checker, TypeError};
use crate::ir::check::MemberUse;
use crate::ir::routine::Intrinsic;
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Primitive, Type, Word};
use crate::lang::c::syntax::ast;
use crate::source::Span;

impl Checker<'_> {
    /// An expression whose value is used. An array becomes a pointer to its first element.
    pub(super) fn value(&mut self, expr: &ast::Expr) -> Checked<Expr> {
        let checked = self.operand(expr)?;
        if checked.ty == Type::Void {
            self.fail(expr.span, TypeError::VoidValue)
        } else {
            Ok(checked)
        }
    }

    pub(super) fn value_as(&mut self, expr: &ast::Expr, ty: &Type) -> Checked<Expr> {
        match &expr.kind {
            ast::ExprKind::Braces(_) if ty.scalar().is_none() && *ty != Type::Void => {
                self.compound(ty.clone(), expr)
            }
            ast::ExprKind::Braces(elements) => match &elements[..] {
                [] => Ok(Expr::constant(0, ty.clone(), expr.span)),
                [only] => self.value_as(&only.value, ty),
                _ => self.too_many_initializers(ty, expr.span),
            },
            _ => {
                let value = self.function_for(expr, ty).unwrap_or_else(|| self.value(expr))?;
                self.converted(value, ty)
            }
        }
    }

    pub(super) fn constant(&mut self, expr: &ast::Expr, ty: &Type) -> Checked<Word> {
        let value = self.value_as(expr, ty)?;
        value.as_constant().map_or_else(|| self.not_constant(&value), Ok)
    }

    /// No function is run before the program is, not even one that says `constexpr`.
    pub(super) fn not_constant<T>(&mut self, value: &Expr) -> Checked<T> {
        if self.is_cpp && value.may_write() && self.source.text().contains("constexpr") {
            return self.rare_form(value.span, "constexpr f()");
        }
        self.fail(value.span, TypeError::NotConstant)
    }

    /// A value that is true unless its word is 0.
    pub(super) fn condition(&mut self, expr: &ast::Expr) -> Checked<Expr> {
        let value = self.value(expr)?;
        self.warn_of_assignment_as_test(expr);
        if value.ty.is_integer() { Ok(value) } else { self.converted(value, &Type::BOOL) }
    }

    pub(super) fn integer(&mut self, value: Expr, operator: &str) -> Checked<Expr> {
        if value.ty.is_integer() { Ok(value) } else { self.bad_operand(operator, &value) }
    }

    pub(super) fn bad_operand<T>(&mut self, operator: &str, value: &Expr) -> Checked<T> {
        self.refuse_function(value)?;
        let (operator, found) = (operator.to_owned(), self.describe(&value.ty));
        self.fail(value.span, TypeError::BadOperand { operator, found })
    }

    pub(super) fn decayed(&mut self, mut expr: Expr) -> Expr {
        if matches!(expr.ty, Type::Array(..)) {
            mark_use(&mut expr, MemberUse::Unknown);
        }
        self.first_element(expr)
    }

    /// The same for an array that is about to be indexed.
    pub(super) fn first_element(&mut self, expr: Expr) -> Expr {
        match self.decayed_type(&expr.ty) {
            ty if ty == expr.ty => expr,
            ty => Expr { ty, ..self.address(expr) },
        }
    }

    pub(super) fn address_of(&mut self, place: Expr) -> Checked<Expr> {
        if place.is_place() {
            Ok(self.address(place))
        } else {
            self.fail(place.span, TypeError::NotAssignable)
        }
    }

    /// The address of a place, or of any array or struct.
    pub(super) fn address(&mut self, object: Expr) -> Expr {
        let kind = match object.kind {
            ExprKind::Local(id) => {
                self.body.locals[id].is_in_memory = true;
                ExprKind::AddressOf(id)
            }
            ExprKind::Dereference(pointer) => {
                return same_word(*pointer, object.ty.pointer(), object.span);
            }
            other => ExprKind::Sequence(vec![other.typed(object.ty.clone(), object.span)]),
        };
        kind.typed(object.ty.pointer(), object.span)
    }

    /// Converts as assignment does.
    pub(super) fn converted(&mut self, value: Expr, to: &Type) -> Checked<Expr> {
        if to.primitive().is_some_and(Primitive::is_float) {
            self.warn_of_lost_fraction(&value);
        }
        if self.pointed_signature(to).is_none() && to.pointee() != Some(&Type::Void) {
            self.refuse_function(&value)?;
        }
        if self.is_cpp
            && value.ty != *to
            && value.ty.struct_id().or(to.struct_id()).is_some()
            && let Some(conversion) = self.user_conversion(&value, to)?
        {
            return self.convert_by(conversion, value, to);
        }
        match (&value.ty, to) {
            (Type::Struct(_), _) if value.ty == *to => Ok(value),
            (from, &Type::BOOL) if self.is_stream(from) => self.stream_is_good(value),
            // Whether the function fits is seen when it is called.
            (from, _)
                if !self.is_cpp
                    && self.pointed_signature(from).and(self.pointed_signature(to)).is_some() =>
            {
                Ok(retyped(value, to))
            }
            (Type::Primitive(from), Type::Primitive(to)) => Ok(number_as(*from, *to, value)),
            (Type::Pointer(_), &Type::BOOL) => {
                Ok(number_as(Primitive::Long, Primitive::Bool, value))
            }
            // `NULL` and `0` stand for each other, even in `char end = NULL`.
            (from, to) if is_null(&value) && from.scalar().and(to.scalar()).is_some() => {
                Ok(Expr::constant(0, to.clone(), value.span))
            }
            (Type::Pointer(from), Type::Pointer(target)) if are_alike(from, target) => {
                Ok(retyped(value, to))
            }
            (Type::Pointer(_), Type::Pointer(_)) if self.may_mix_up() => {
                Ok(self.mixed_up(value, to))
            }
            (from, Type::Pointer(target)) if from == &**target && value.is_place() => {
                self.fail(value.span, TypeError::NeedsAddress)
            }
            (&Type::CHAR, _) if to.is_string() && value.as_constant().is_some() => {
                self.fail(value.span, TypeError::CharacterForString)
            }
            _ if to.is_character() && self.is_string_literal(&value) => {
                let text = self.source.slice(value.span).trim_matches('"').to_owned();
                self.fail(value.span, TypeError::StringForCharacter { text })
            }
            (from, to) => {
                let (expected, found) = (self.describe(to), self.describe(from));
                self.fail(value.span, TypeError::Mismatch { expected, found })
            }
        }
    }

    /// The constructor of `to`, or else the operator of the value's class, that makes the one from the other.
    fn user_conversion(&mut self, value: &Expr, to: &Type) -> Checked<Option<CallableId>> {
        let sketch = self.sketch_of(value);
        match to
            .struct_id()
            .map(|class| self.converting_constructor(class, &sketch))
            .transpose()?
            .flatten()
        {
            None => self.conversion_operator(&value.ty, to),
            found => Ok(found),
        }
    }

    fn convert_by(&mut self, id: CallableId, value: Expr, to: &Type) -> Checked<Expr> {
        let span = value.span;
        if self.callables[id].class == to.struct_id() {
            return self.made(to, span, |checker, at| {
                checker.invoke(id, Some(at), vec![Operand::Checked(value)], span)
            });
        }
        let address = self.address(value);
        let result = self.invoke(id, Some(address), Vec::new(), span)?;
        self.converted(result, to)
    }

    pub(super) fn is_string_literal(&self, value: &Expr) -> bool {
        value.ty.is_string() && self.source.slice(value.span).starts_with('"')
    }

    pub(super) fn cast(&mut self, operand: &ast::Expr, to: &Type, whole: Span) -> Checked<Expr> {
        self.complete(to)?;
        let how = match &operand.kind {
            ast::ExprKind::Arguments(all) if to.struct_id().is_none() => match &all[..] {
                [] => return Ok(Expr::constant(0, to.clone(), whole)),
                [only] => return self.cast(only, to, whole),
                _ => {
                    return self.too_many_initializers(to, whole);
                }
            },
            ast::ExprKind::Arguments(_) => Some(How::of(Some(operand))),
            ast::ExprKind::Braces(_) => {
                (to.struct_id().is_some() && self.is_object(to)).then(|| How::of(Some(operand)))
            }
            _ => self.is_object(to).then(|| How::Direct(vec![Operand::Written(operand)])),
        };
        if let Some(how) = how {
            return self.made(to, whole, |checker, at| checker.construct(at, to, how, whole));
        }
        let span = operand.span;
        if *to == Type::Void {
            return Ok(steps(vec![self.effect(operand)?, nothing(span)], span));
        }
        if let ast::ExprKind::Braces(_) = operand.kind {
            return self.compound(to.clone(), operand);
        }
        let value = self.value(operand)?;
        match (&value.ty, to) {
            _ if is_null(&value) || *to == Type::BOOL => self.converted(value, to),
            (Type::Pointer(from), Type::Pointer(target)) if !reinterprets(from, target) => {
                Ok(retyped(value, to))
            }
            (Type::Pointer(_), _) if to.is_integer() => {
                let address = library(Intrinsic::Address, vec![value], Type::LONG, span);
                self.converted(address, to)
            }
            (Type::Pointer(_) | Type::Primitive(_), Type::Pointer(_)) => {
                let (from, to) = (self.describe(&value.ty), self.describe(to));
                self.fail(span, TypeError::Reinterpretation { from, to })
            }
            _ => self.converted(value, to),
        }
    }
}

pub fn is_null(expr: &Expr) -> bool {
    expr.as_constant() == Some(0)
        && (expr.ty.is_integer() || expr.ty.pointee() == Some(&Type::Void))
}

fn number_as(from: Primitive, to: Primitive, value: Expr) -> Expr {
    let (ty, span) = (Type::Primitive(to), value.span);
    match value.as_constant().map(|word| from.convert(word, to)) {
        Some(Ok(word)) => Expr::constant(word, ty, span),
        _ if from == to => value,
        _ => ExprKind::Convert(value.into()).typed(ty, span),
    }
}

/// A pointer as one of another type. `malloc` learns the type, so its block can be shown.
pub fn retyped(pointer: Expr, ty: &Type) -> Expr {
    let span = pointer.span;
    match pointer.kind {
        ExprKind::Library(..) if pointer.ty.pointee() == Some(&Type::Void) => {
            Expr { ty: ty.clone(), ..pointer }
        }
        _ => same_word(pointer, ty.clone(), span),
    }
}

/// The same word under another type. The wrapper keeps the result from being taken for a place.
fn same_word(pointer: Expr, ty: Type, span: Span) -> Expr {
    match pointer.kind {
        ExprKind::Constant(_) | ExprKind::Static(_) => Expr { ty, span, ..pointer },
        _ => ExprKind::Convert(pointer.into()).typed(ty, span),
    }
}

/// Whether pointers to the two types convert without a cast. gcc lets `int (*)[3]` pass for `int *`.
pub fn are_alike(from: &Type, to: &Type) -> bool {
    match (from, to) {
        (Type::Void, _) | (_, Type::Void) => true,
        (Type::Array(..), Type::Array(..)) => from.matches(to),
        _ => from.innermost().matches(to.innermost()) || are_twins(from, to),
    }
}

/// Whether two integer types differ only in sign.
fn are_twins(from: &Type, to: &Type) -> bool {
    let size = |ty: &Type| ty.primitive().filter(|_| ty.is_integer()).map(Primitive::size);
    size(from).is_some() && size(from) == size(to)
}

/// Whether a cast would read a number's bytes as another type. C allows that only for `char`.
fn reinterprets(from: &Type, to: &Type) -> bool {
    let (from, to) = (from.innermost(), to.innermost());
    let is_number = |ty: &Type| ty.primitive().is_some() && !ty.is_character();
    is_number(from) && is_number(to) && from != to && !are_twins(from, to)
}
