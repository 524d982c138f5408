//! Operators whose operands are objects, and so are calls.

use super::function::Overload;
use super::implicit::Special;
use super::node::{library, sequence};
use super::object::{How, is_moved, moved};
use super::overload::{Operand, Sketch};
use super::scope::Scopes;
use super::{Checked, Checker};
use crate::ir::routine::Object;
use crate::ir::tree::Expr;
use crate::ir::{Container, Type};
use crate::source::Span;

impl Checker<'_> {
    /// Whether an operator on this may be one that is defined.
    pub(super) fn has_operators(&self, value: &Expr) -> bool {
        self.is_cpp && value.ty.struct_id().is_some()
    }

    /// The call of `operator+` or its like. If none fits, the operands are given back.
    pub(super) fn overloaded<'a>(
        &mut self,
        sign: &str,
        first: Expr,
        rest: Vec<Operand<'a>>,
        span: Span,
    ) -> Checked<Result<Expr, (Expr, Vec<Operand<'a>>)>> {
        let name = format!("operator{sign}");
        let mut sketches = vec![self.sketch_of(&first)];
        sketches.extend(self.sketches(&rest)?);
        self.blame = self.blamed(span);
        let methods =
            first.ty.struct_id().map(|class| self.methods(class, &name)).unwrap_or_default();
        // The library too finds the program's own operators, as `sort` has to.
        let free = |scope| self.scopes[scope].overloads(&name).to_vec();
        let free: Vec<Overload> =
            [Scopes::FILE, Scopes::LIBRARY].into_iter().flat_map(free).collect();
        let (method, free) = (
            self.cheapest(&methods, &[], &sketches[1..], true)?,
            self.cheapest(&free, &[], &sketches, true)?,
        );
        Ok(Ok(match (method, free) {
            (Some((id, cost)), _) if free.is_none_or(|(_, other)| cost <= other) => {
                let address = self.address(first);
                self.invoke(id, Some(address), rest, span)?
            }
            (_, Some((id, _))) => self.invoke(
                id,
                None,
                [Operand::Checked(first)].into_iter().chain(rest).collect(),
                span,
            )?,
            _ => return Ok(Err((first, rest))),
        }))
    }

    /// An operator on one or two values: one that is defined, or else the `built_in` one.
    pub(super) fn operate<const N: usize>(
        &mut self,
        sign: &str,
        values: [Expr; N],
        span: Span,
        built_in: impl FnOnce(&mut Self, [Expr; N]) -> Checked<Expr>,
    ) -> Checked<Expr> {
        if !values.iter().any(|it| self.has_operators(it)) {
            return built_in(self, values);
        }
        let mut values = Vec::from(values);
        let first = values.remove(0);
        let (first, rest) = match self.overloaded(
            sign,
            first,
            values.into_iter().map(Operand::Checked).collect(),
            span,
        )? {
            Ok(call) => return Ok(call),
            Err(operands) => operands,
        };
        let operands = [Operand::Checked(first)].into_iter().chain(rest);
        let values = operands
            .map(|it| self.checked(it).and_then(|it| self.as_scalar(it)))
            .collect::<Checked<Vec<_>>>()?;
        built_in(self, values.try_into().expect("there are as many as before"))
    }

    /// An object as the number or the pointer that it converts to, if it does.
    pub(super) fn as_scalar(&mut self, value: Expr) -> Checked<Expr> {
        let conversions = self.class_of(&value.ty).into_iter().flat_map(|class| &class.conversions);
        match conversions
            .map(|&id| &self.callables[id].signature.result)
            .find(|it| it.scalar().is_some())
        {
            _ if self.is_input_stream(&value.ty) => self.converted(value, &Type::BOOL),
            Some(ty) => self.converted(value, &ty.clone()),
            None => Ok(value),
        }
    }

    /// `object[index]`. That of a `vector` or a `string` is no call, so a picture can follow its index.
    pub(super) fn subscript(&mut self, object: Expr, index: Operand, span: Span) -> Checked<Expr> {
        let has_array = matches!(
            self.structs.container(&object.ty),
            Some(Container::Text | Container::Sequence)
        );
        let first = object.ty.struct_id().and_then(|id| self.structs.fields(id).first());
        if let Some(pointer) = first.filter(|it| has_array && it.is_owner).map(|it| it.ty.clone()) {
            let index = self.checked(index).and_then(|it| self.converted(it, &Type::LONG))?;
            let element = library(Object::At, vec![self.address(object), index], pointer, span);
            return self.dereference(element, span);
        }
        match self.overloaded("[]", object, vec![index], span)? {
            Ok(call) => Ok(call),
            Err((object, mut index)) => {
                let index = self.checked(index.remove(0))?;
                self.bad_operands("[]", &object, &index, span)
            }
        }
    }

    /// `place = value` or `place += value`. As for numbers, the right side comes first.
    pub(super) fn update_object(
        &mut self,
        sign: &str,
        place: Expr,
        value: Operand,
        span: Span,
    ) -> Checked<Expr> {
        let mut before = Vec::new();
        let value = match self.sketch_operand(&value)? {
            Sketch::Value { is_variable, .. } if place.may_write() => {
                let value = self.checked(value)?;
                let value = if value.as_constant().is_some() {
                    value
                } else {
                    self.computed(value, &mut before)
                };
                Operand::Checked(if is_variable || value.ty.scalar().is_some() {
                    value
                } else {
                    moved(value)
                })
            }
            _ => value,
        };
        let result = match sign {
            "=" => self.assign_object(place, value, span)?,
            _ => match self.overloaded(sign, place, vec![value], span)? {
                Ok(call) => call,
                Err((place, mut value)) => {
                    let value = self.checked(value.remove(0))?;
                    return self.bad_operands(sign, &place, &value, span);
                }
            },
        };
        Ok(before.into_iter().rev().fold(result, |result, step| self.after(step, result, span)))
    }

    pub(super) fn assign_object(
        &mut self,
        place: Expr,
        value: Operand,
        span: Span,
    ) -> Checked<Expr> {
        let ty = place.ty.clone();
        let class = ty.struct_id().expect("only a struct is assigned as an object");
        let is_same = self.sketch_operand(&value)?.ty() == Some(&ty);
        let (place, value) =
            if is_same && !self.takes_own_kind(class, &self.methods(class, "operator=")) {
                (place, value)
            } else {
                match self.overloaded("=", place, vec![value], span)? {
                    Ok(call) => return Ok(call),
                    Err((place, mut value)) => (place, value.remove(0)),
                }
            };
        let value = if is_same {
            self.checked(value)?
        } else {
            self.made(&ty, span, |it, at| it.construct(at, &ty, How::Copy(value), span))?
        };
        if !self.is_managed(&ty) {
            return Ok(place.assigned(value, span));
        }
        let moves = (is_moved(&value) || self.is_fresh(&value)) && !self.has_own_copying(class);
        let (mut all, address) = (Vec::new(), self.address(place));
        let address = self.kept(address, &mut all);
        all.push(self.call_special(
            class,
            if moves { Special::MoveAssign } else { Special::Assign },
            address.clone(),
            Some(value),
            span,
        )?);
        Ok(sequence(all, address, span).dereferenced(ty, span))
    }
}
