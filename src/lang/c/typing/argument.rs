//! The passing of arguments, by value and by reference.

use super::function::{Parameter, Signature};
use super::member::mark_use;
use super::object::{How, is_moved};
use super::overload::Operand;
use super::{Checked, Checker, Reported, TypeError};
use crate::ir::check::MemberUse;
use crate::ir::tree::Expr;
use crate::ir::{Length, Type};
use crate::lang::c::syntax::ast;
use crate::source::{File, Span};

impl Checker<'_> {
    pub(super) fn argument_count<T>(
        &mut self,
        name: &str,
        expected: usize,
        found: usize,
        span: Span,
    ) -> Checked<T> {
        self.fail(span, TypeError::ArgumentCount { name: name.to_owned(), expected, found })
    }

    pub(super) fn arguments(
        &mut self,
        name: &str,
        signature: &Signature,
        operands: Vec<Operand>,
        span: Span,
    ) -> Checked<Vec<Expr>> {
        let (expected, found) = (signature.parameters.len(), operands.len());
        if !(signature.takes(found) || (found > expected && signature.is_variadic)) {
            return self.argument_count(name, expected, found, span);
        }
        let check = |(index, operand)| match signature.parameters.get(index) {
            Some(parameter) => self.argument(operand, parameter),
            None => self.further_argument(operand, name.contains("scanf")),
        };
        let mut checked: Vec<_> = operands.into_iter().enumerate().map(check).collect();
        for parameter in signature.parameters.iter().skip(found) {
            let (value, scope) = parameter.default.as_ref().ok_or(Reported)?;
            checked.push(
                self.in_scope(*scope, |checker| {
                    checker.argument(Operand::Written(value), parameter)
                }),
            );
        }
        checked.into_iter().collect()
    }

    /// One that stands for a `...`.
    fn further_argument(&mut self, operand: Operand, is_scanned: bool) -> Checked<Expr> {
        // What `scanf` is given, it writes to, so `&s.data[i]` keeps its bound.
        if let Operand::Written(ast::Expr {
            kind: ast::ExprKind::Unary(ast::Unary::AddressOf, place),
            span,
        }) = operand
            && is_scanned
        {
            let mut place = self.expression(place)?;
            mark_use(&mut place, MemberUse::Write);
            return Ok(Expr { span: *span, ..self.address_of(place)? });
        }
        let value = self.checked(operand)?;
        self.refuse_function(&value).map(|()| value)
    }

    /// As in g++, the caller makes and ends the copy of an object that takes code to copy.
    pub(super) fn as_passed(&self, parameter: &Parameter) -> Parameter {
        if !self.is_managed(&parameter.ty) {
            return parameter.clone();
        }
        Parameter { ty: parameter.ty.pointer(), is_reference: true, ..parameter.clone() }
    }

    fn argument(&mut self, operand: Operand, parameter: &Parameter) -> Checked<Expr> {
        let (ty, referent) = (&parameter.ty, parameter.referent());
        self.complete(referent)?;
        let span = match &operand {
            Operand::Written(expr) => expr.span,
            Operand::Checked(expr) => expr.span,
        };
        match operand {
            Operand::Written(written @ ast::Expr { kind: ast::ExprKind::Brackets(items), .. })
                if parameter.is_reference && !self.is_object(referent) =>
            {
                self.holder_of(written, items, referent)
            }
            // The call that starts the run cannot declare a variable, so its values are given some.
            _ if parameter.is_reference => self.bound_reference(
                operand,
                ty,
                parameter.is_const || parameter.is_rvalue || span.file == File::Call,
            ),
            _ if self.is_managed(ty) => {
                let copy = self.made(ty, span, |checker, at| {
                    checker.construct(at, ty, How::Copy(operand), span)
                })?;
                Ok(self.address(copy))
            }
            Operand::Written(written) => self.passed(written, ty),
            Operand::Checked(value) => {
                let value = self.decayed(value);
                self.converted(value, ty)
            }
        }
    }

    /// An argument that is passed by value.
    pub(super) fn passed(&mut self, argument: &ast::Expr, ty: &Type) -> Checked<Expr> {
        let is_requested = argument.span.file == File::Call;
        match (ty, &argument.kind) {
            (_, ast::ExprKind::Brackets(items)) => self.bracketed(argument, items, ty),
            // So that `--call "sort({3, 1, 2}, 3)"` can pass an array.
            (Type::Pointer(element), ast::ExprKind::Braces(_)) => {
                let array =
                    self.compound(Type::Array(element.clone(), Length::Unknown), argument)?;
                Ok(self.decayed(array))
            }
            // There it cannot declare an array either, so a string is a copy that may be changed.
            (_, ast::ExprKind::String(_)) if is_requested && ty.is_string() => {
                let array =
                    self.compound(Type::Array(Type::CHAR.into(), Length::Unknown), argument)?;
                let pointer = self.decayed(array);
                self.converted(pointer, ty)
            }
            // And `hanoi(3, A, B, C)` is how the trace itself writes a call.
            (_, ast::ExprKind::Name(name))
                if is_requested
                    && ty.is_character()
                    && name.len() == 1
                    && self.scopes.find(name).is_none() =>
            {
                Ok(Expr::constant(name.as_bytes()[0].into(), ty.clone(), argument.span))
            }
            _ => self.value_as(argument, ty),
        }
    }

    /// The address that a reference is bound to. A `const` one may also be bound to a copy.
    pub(super) fn reference(
        &mut self,
        argument: &ast::Expr,
        pointer: &Type,
        is_const: bool,
    ) -> Checked<Expr> {
        let (ty, span) = (pointer.pointee().unwrap_or(pointer), argument.span);
        let object = match &argument.kind {
            // In C++, a choice between two variables is itself a variable.
            ast::ExprKind::Conditional(condition, then, otherwise) if !self.is_object(ty) => {
                let condition = self.condition(condition)?;
                let then = self.reference(then, pointer, is_const)?;
                let otherwise = self.reference(otherwise, pointer, is_const)?;
                return self.choice(condition, then, otherwise, span);
            }
            ast::ExprKind::Arguments(only) if only.len() == 1 => {
                return self.reference(&only[0], pointer, is_const);
            }
            ast::ExprKind::Braces(only) if only.len() == 1 && !is_const => {
                return self.reference(&only[0].value, pointer, is_const);
            }
            ast::ExprKind::Braces(_) if is_const => self.compound(ty.clone(), argument)?,
            ast::ExprKind::Brackets(items) => self.bracketed(argument, items, ty)?,
            _ if self.is_stream(ty)
                && let Some(stream) = self.stream_object(argument) =>
            {
                stream?
            }
            _ if let Some(function) = self.function_for(argument, ty) => function?,
            _ => self.place(argument)?,
        };
        self.bound_reference(Operand::Checked(object), pointer, is_const)
    }

    pub(super) fn bound_reference(
        &mut self,
        operand: Operand,
        pointer: &Type,
        is_const: bool,
    ) -> Checked<Expr> {
        let mut object = match operand {
            Operand::Written(argument) => return self.reference(argument, pointer, is_const),
            Operand::Checked(object) => object,
        };
        let (ty, span) = (pointer.pointee().unwrap_or(pointer), object.span);
        if (object.is_place() || is_moved(&object)) && object.ty.matches(ty) {
            mark_use(&mut object, MemberUse::Unknown);
            return Ok(self.address(object));
        }
        if self.is_stream(ty) && self.is_string_stream(&object.ty) {
            return self.beyond_string_stream(span);
        }
        if !is_const {
            return self.fail(span, TypeError::NeedsVariable { expected: self.describe(ty) });
        }
        let value = self.decayed(object);
        let value = self.converted(value, ty)?;
        if self.is_object(ty) {
            return Ok(self.address(value));
        }
        let address = self.temporary(ty, span)?;
        self.filled(address, ty, vec![(0, value)])
    }
}
