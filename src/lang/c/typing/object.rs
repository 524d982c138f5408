//! Making an object in a given place: by a constructor, as a copy, or as C does.

use super::implicit::Special;
use super::node::{nothing, steps};
use super::overload::{Operand, Sketch, written};
use super::{Checked, Checker};
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Length, Operator, Type};
use crate::lang::c::syntax::ast::{self, ExprKind as Written};
use crate::source::Span;

/// How an object gets its first value.
pub enum How<'a> {
    /// `T x;`, which leaves numbers unset.
    Default,
    /// `T()`, which makes them zero.
    Zero,
    /// `T x = value;`
    Copy(Operand<'a>),
    /// `T x(a, b);`
    Direct(Vec<Operand<'a>>),
}

impl<'a> How<'a> {
    pub fn of(initializer: Option<&'a ast::Expr>) -> Self {
        initializer.map_or(Self::Default, |it| Self::Copy(Operand::Written(it)))
    }
}

/// `std::move(object)`. The wrapper makes it no variable, so that it can be taken from.
pub fn moved(mut object: Expr) -> Expr {
    object.wrap(ExprKind::Convert);
    object
}

pub fn is_moved(object: &Expr) -> bool {
    matches!(object.kind, ExprKind::Convert(_)) && object.ty.scalar().is_none()
}

impl Checker<'_> {
    /// What makes an object at `address`, which has to be a plain expression, as it is used again and again.
    pub(super) fn construct(
        &mut self,
        address: Expr,
        ty: &Type,
        how: How,
        span: Span,
    ) -> Checked<Expr> {
        self.size(ty, span)?;
        let how = match how {
            How::Copy(Operand::Written(value)) if let Written::Arguments(all) = &value.kind => {
                if all.is_empty() {
                    How::Zero
                } else {
                    How::Direct(written(all))
                }
            }
            other => other,
        };
        match (how, ty) {
            (How::Copy(Operand::Written(value)), _) if !self.is_object(ty) => Ok(self
                .initialized(ty.clone(), value, &|ty| address.clone().dereferenced(ty, span))?
                .1),
            (How::Copy(Operand::Written(ast::Expr { kind: Written::Braces(elements), .. })), _) => {
                self.construct_listed(address, ty, elements, span)
            }
            (
                How::Copy(Operand::Written(
                    brackets @ ast::Expr { kind: Written::Brackets(_), .. },
                )),
                _,
            ) => {
                let braces = self.in_braces_for(brackets, ty);
                self.construct(address, ty, How::of(Some(&braces)), span)
            }
            (How::Copy(operand), _) => {
                let value = self.checked(operand)?;
                self.construct_from(address, ty, value)
            }
            (How::Direct(operands), _) => self.construct_directly(address, ty, operands, span),
            (How::Default, _) if !self.is_object(ty) => Ok(nothing(span)),
            (How::Zero, _) if ty.scalar().is_some() => Ok(address
                .dereferenced(ty.clone(), span)
                .assigned(Expr::constant(0, ty.clone(), span), span)),
            (How::Zero, &Type::Struct(class)) if !self.has_implicit_constructor(class) => {
                self.construct_directly(address, ty, Vec::new(), span)
            }
            (How::Zero, _) => {
                let zeroed = self.filled(address.clone(), ty, Vec::new())?;
                Ok(steps(vec![zeroed, self.construct(address, ty, How::Default, span)?], span))
            }
            (How::Default, &Type::Struct(class)) if self.has_implicit_constructor(class) => {
                self.call_special(class, Special::Construct, address, None, span)
            }
            (How::Default, Type::Struct(_)) => {
                self.construct_directly(address, ty, Vec::new(), span)
            }
            (How::Default, _) => self.for_each_element("__construct_each", address, ty, None, span),
        }
    }

    pub(super) fn checked(&mut self, operand: Operand) -> Checked<Expr> {
        match operand {
            Operand::Written(expr) => self.value(expr),
            Operand::Checked(expr) => Ok(expr),
        }
    }

    fn has_implicit_constructor(&self, class: usize) -> bool {
        self.classes[class].constructors.is_empty() || self.classes[class].keeps_default
    }

    /// Calls a function of the library with the innermost elements of an array, and their count.
    pub(super) fn for_each_element(
        &mut self,
        function: &str,
        array: Expr,
        ty: &Type,
        other: Option<Expr>,
        span: Span,
    ) -> Checked<Expr> {
        let (whole, each) = (self.size(ty, span)?, self.size(ty.innermost(), span)?);
        let count = self.binary(Operator::Divide, whole, each, span)?;
        let first =
            |array: Expr| ExprKind::Convert(array.into()).typed(ty.innermost().pointer(), span);
        let arguments = [array].into_iter().chain(other).map(first).chain([count]);
        self.call_library(function, arguments.map(Operand::Checked).collect(), span)
    }

    fn construct_from(&mut self, address: Expr, ty: &Type, value: Expr) -> Checked<Expr> {
        let span = value.span;
        let value = if value.ty == *ty { value } else { self.converted(value, ty)? };
        if self.is_fresh(&value) {
            return Ok(self.made_at(address, value));
        }
        let Some(class) = ty.struct_id().filter(|_| self.is_managed(ty)) else {
            if !self.is_managed(ty) {
                return Ok(address.dereferenced(ty.clone(), span).assigned(value, span));
            }
            let source = self.address(value);
            return self.for_each_element("__copy_each", address, ty, Some(source), span);
        };
        if self.takes_own_kind(class, &self.classes[class].constructors) {
            return self.call_constructor(address, class, vec![Operand::Checked(value)], span);
        }
        let special = if is_moved(&value) && !self.has_own_copying(class) {
            Special::Move
        } else {
            Special::Copy
        };
        self.call_special(class, special, address, Some(value), span)
    }

    fn construct_directly(
        &mut self,
        address: Expr,
        ty: &Type,
        mut operands: Vec<Operand>,
        span: Span,
    ) -> Checked<Expr> {
        let class = ty.struct_id();
        let is_copy = operands.len() == 1
            && match &self.sketches(&operands)?[0] {
                Sketch::Value { ty: given, .. } => {
                    given == ty || self.conversion_operator(given, ty)?.is_some()
                }
                Sketch::List(_) => false,
            };
        match class {
            _ if is_copy || (class.is_none() && operands.len() == 1) => {
                self.construct(address, ty, How::Copy(operands.remove(0)), span)
            }
            Some(class) if !self.classes[class].constructors.is_empty() => {
                self.call_constructor(address, class, operands, span)
            }
            _ => self.construct_aggregate(
                &address,
                ty,
                operands.into_iter().map(|it| (&[][..], it)).collect(),
                span,
            ),
        }
    }

    fn call_constructor(
        &mut self,
        address: Expr,
        class: usize,
        operands: Vec<Operand>,
        span: Span,
    ) -> Checked<Expr> {
        let (name, all) =
            (self.describe(&Type::Struct(class)), self.classes[class].constructors.clone());
        let id = self.resolve(name.trim_start_matches("struct "), &all, &[], &operands, span)?;
        self.invoke(id, Some(address), operands, span)
    }

    fn construct_listed(
        &mut self,
        address: Expr,
        ty: &Type,
        elements: &[ast::Element],
        span: Span,
    ) -> Checked<Expr> {
        let operands: Vec<_> = elements.iter().map(|it| Operand::Written(&it.value)).collect();
        if let Some(element) = self.listed_type(ty).cloned() {
            return self.construct_initializer_list(address, ty, &element, elements, span);
        }
        match &operands[..] {
            [] => return self.construct(address, ty, How::Zero, span),
            [only] if self.sketch_operand(only)?.ty() == Some(ty) => {
                return self.construct_directly(address, ty, operands, span);
            }
            _ => {}
        }
        let Some(class) = ty.struct_id().filter(|&id| !self.classes[id].constructors.is_empty())
        else {
            let designators = elements.iter().map(|it| &it.designators[..]);
            return self.construct_aggregate(
                &address,
                ty,
                designators.zip(operands).collect(),
                span,
            );
        };
        let sketches = self.sketches(&operands)?;
        match self.list_constructor(class, &sketches)? {
            Some((id, true)) => {
                let list_type = self.callables[id].signature.parameters[0].referent().clone();
                let list = self.made(&list_type, span, |checker, at| {
                    checker.construct_listed(at, &list_type, elements, span)
                })?;
                self.invoke(id, Some(address), vec![Operand::Checked(list)], span)
            }
            Some((id, false)) => self.invoke(id, Some(address), operands, span),
            None => self.no_overload(&self.describe(ty), &sketches, span),
        }
    }

    /// It points into an array that lasts as long as a temporary does.
    fn construct_initializer_list(
        &mut self,
        address: Expr,
        ty: &Type,
        element: &Type,
        elements: &[ast::Element],
        span: Span,
    ) -> Checked<Expr> {
        let array = Type::Array(element.clone().into(), Length::Fixed(elements.len() as u64));
        let items = elements.iter().map(|it| (&[][..], Operand::Written(&it.value))).collect();
        let array = self.made(&array, span, |checker, at| {
            checker.construct_aggregate(&at, &array, items, span)
        })?;
        let count = Expr::constant(elements.len() as i64, Type::SIZE, span);
        let operands = [self.decayed(array), count].map(Operand::Checked);
        self.construct_directly(address, ty, operands.into(), span)
    }
}
