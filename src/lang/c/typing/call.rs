//! Calls, and the passing of arguments.

use std::rc::Rc;

use super::conversion::is_place;
use super::scope::{Role, Symbol};
use super::{Checked, Checker, Reported, TypeError};
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Length, Routine, Type};
use crate::lang::c::syntax::{Construct, ast};
use crate::source::{File, Span};

pub struct Signature {
    pub result: Type,
    pub parameters: Vec<Parameter>,
    pub is_variadic: bool,
}

#[derive(Clone)]
pub struct Parameter {
    /// For a reference, the pointer that carries it.
    pub ty: Type,
    pub is_reference: bool,
    pub is_const: bool,
}

impl Signature {
    /// Whether this prototype fits a definition. In C, `f()` leaves the parameters unsaid.
    pub fn describes(&self, definition: &Self) -> bool {
        let mut pairs = self.parameters.iter().zip(&definition.parameters);
        self.result.matches(&definition.result)
            && (self.parameters.is_empty() || self.parameters.len() == definition.parameters.len())
            && pairs.all(|(said, real)| said.ty.matches(&real.ty))
    }
}

impl Checker<'_> {
    pub(super) fn call(
        &mut self,
        callee: &ast::Expr,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Expr> {
        let name = match &callee.kind {
            ast::ExprKind::Name(name) => name,
            ast::ExprKind::Member { field, .. } => return self.unknown_method(field),
            _ => {
                let name = self.source.slice(callee.span).to_owned();
                return self.fail(callee.span, TypeError::NotAFunction { name });
            }
        };
        self.call_named(name, callee.span, arguments, span)
    }

    pub(super) fn call_named(
        &mut self,
        name: &Rc<str>,
        at: Span,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Expr> {
        match self.scopes.find(name).cloned() {
            Some(Symbol::Function(id)) => {
                let signature = self.signatures[id].clone();
                let mut arguments = self.arguments(name, &signature, arguments, span)?;
                if let Type::Struct(_) = signature.result {
                    arguments.push(self.temporary(&signature.result, span)?);
                }
                Ok(ExprKind::Call(id, arguments).typed(signature.result.clone(), span))
            }
            Some(Symbol::Library(Routine::Math(routine), signature))
                if self.is_cpp && arguments.len() == signature.parameters.len() =>
            {
                self.overloaded_math(routine, &signature, arguments, span)
            }
            Some(Symbol::Library(routine, signature)) => {
                let mut values = self.arguments(name, &signature, arguments, span)?;
                self.bound_bytes(routine, &mut values);
                // `scanf_s` takes a size after each string, so not all of its arguments are addresses.
                if matches!(&**name, "scanf" | "sscanf" | "fscanf") {
                    let fixed = signature.parameters.len();
                    self.check_scan_targets(&arguments[fixed - 1], &values[fixed..])?;
                }
                Ok(ExprKind::Library(routine, values).typed(signature.result.clone(), span))
            }
            Some(Symbol::Broken) => Err(Reported),
            Some(_) => self.fail(at, TypeError::NotAFunction { name: name.to_string() }),
            None => self.builtin(name, arguments, span).unwrap_or_else(|| self.undefined(name, at)),
        }
    }

    fn undefined(&mut self, name: &Rc<str>, span: Span) -> Checked<Expr> {
        if self.prototypes.iter().any(|(declared, _)| declared.text == *name) {
            self.scopes.file().names.insert(name.clone(), Symbol::Broken);
            return self.fail(span, TypeError::NeverDefined { name: name.to_string() });
        }
        // In C, `sort` can only be the program's own function, misspelt or forgotten.
        if let Some(construct) = Construct::of_function(name)
            && (self.is_cpp || construct != Construct::Algorithm)
        {
            return self.fail(span, TypeError::Unsupported { construct, name: name.to_string() });
        }
        self.unknown(name, span, Role::Function)
    }

    /// Catches `scanf("%d", n)` here, because at run time it would only look like an unset `n`.
    fn check_scan_targets(&mut self, format: &ast::Expr, targets: &[Expr]) -> Checked<()> {
        // What the format has no conversion for is evaluated and ignored.
        let conversions = match &format.kind {
            ast::ExprKind::String(bytes) => String::from_utf8_lossy(bytes)
                .replace("%%", "")
                .replace("%*", "")
                .matches('%')
                .count(),
            _ => targets.len(),
        };
        for target in targets.iter().take(conversions) {
            if target.ty.pointee().is_none() {
                return self.fail(target.span, TypeError::NeedsAddress);
            }
        }
        Ok(())
    }

    pub(super) fn argument_count<T>(
        &mut self,
        name: &str,
        expected: usize,
        found: usize,
        span: Span,
    ) -> Checked<T> {
        self.fail(span, TypeError::ArgumentCount { name: name.to_owned(), expected, found })
    }

    fn arguments(
        &mut self,
        name: &str,
        signature: &Signature,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Vec<Expr>> {
        let (expected, found) = (signature.parameters.len(), arguments.len());
        if found < expected || (found > expected && !signature.is_variadic) {
            return self.argument_count(name, expected, found, span);
        }
        let check = |(index, argument)| {
            self.argument(argument, signature.parameters.get(index), name.contains("scanf"))
        };
        let checked: Vec<_> = arguments.iter().enumerate().map(check).collect();
        checked.into_iter().collect()
    }

    fn argument(
        &mut self,
        argument: &ast::Expr,
        parameter: Option<&Parameter>,
        is_scanned: bool,
    ) -> Checked<Expr> {
        let Some(Parameter { ty, is_reference, is_const }) = parameter else {
            // What `scanf` is given, it writes to, so `&s.data[i]` keeps its bound.
            if let ast::ExprKind::Unary(ast::Unary::AddressOf, place) = &argument.kind
                && is_scanned
            {
                let place = self.expression(place)?;
                return Ok(Expr { span: argument.span, ..self.address_of(place)? });
            }
            return self.value(argument);
        };
        match (ty.pointee().filter(|_| *is_reference), &argument.kind) {
            (None, _) => self.passed(argument, ty),
            (Some(target), ast::ExprKind::Brackets(items)) => {
                self.holder_of(argument, items, target)
            }
            // The call that starts the run cannot declare a variable, so a number is given one.
            (Some(_), kind) => {
                let is_number =
                    matches!(kind, ast::ExprKind::Integer(..) | ast::ExprKind::Float(..));
                let is_copied = argument.span.file == File::Call && is_number;
                self.reference(argument, ty, *is_const || is_copied)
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
        // In C++, a choice between two variables is itself a variable.
        if let ast::ExprKind::Conditional(condition, then, otherwise) = &argument.kind {
            let condition = self.condition(condition)?;
            let then = self.reference(then, pointer, is_const)?;
            let otherwise = self.reference(otherwise, pointer, is_const)?;
            return self.choice(condition, then, otherwise, span);
        }
        let object = match argument.kind {
            ast::ExprKind::Braces(_) if is_const => self.compound(ty.clone(), argument)?,
            _ => self.place(argument)?,
        };
        if is_place(&object) && object.ty.matches(ty) {
            return Ok(self.address(object));
        }
        if !is_const {
            return self.fail(span, TypeError::NeedsVariable { expected: self.describe(ty) });
        }
        let value = self.decayed(object);
        let (address, value) = (self.temporary(ty, span)?, self.converted(value, ty)?);
        self.filled(address, ty, vec![(0, value)])
    }
}
