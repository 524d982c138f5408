//! Arrays and structs that hold objects, made member by member.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::node::{nothing, part, steps};
use super::object::How;
use super::overload::Operand;
use super::{Checked, Checker};
use crate::ir::tree::{Expr, Statement};
use crate::ir::{Length, Operator, StructKind, Type};
use crate::lang::c::syntax::ast::{self, Designator, ExprKind as Written};
use crate::source::Span;

/// The elements of braces that are still to be used. An inner array or struct need not have its own.
type Elements<'a> = Peekable<IntoIter<(&'a [Designator], Operand<'a>)>>;

impl Checker<'_> {
    pub(super) fn construct_aggregate(
        &mut self,
        address: &Expr,
        ty: &Type,
        elements: Vec<(&[Designator], Operand)>,
        span: Span,
    ) -> Checked<Expr> {
        let mut elements = elements.into_iter().peekable();
        let mut all = vec![self.filled(address.clone(), ty, Vec::new())?];
        self.take_members(address, ty, &mut elements, &mut all, span)?;
        if elements.peek().is_some() {
            return self.too_many_initializers(ty, span);
        }
        Ok(steps(all, span))
    }

    /// Makes the members of an array or a struct that is all zero, from as many elements as it needs.
    fn take_members(
        &mut self,
        address: &Expr,
        ty: &Type,
        elements: &mut Elements,
        all: &mut Vec<Expr>,
        span: Span,
    ) -> Checked<()> {
        if let Type::Array(element, length) = ty {
            let (stride, mut count) = (self.structs.size_of(element).unwrap_or_default(), 0);
            while elements.peek().is_some() && *length != Length::Fixed(count) {
                self.take_member(
                    part(address.clone(), count * stride, element, span),
                    element,
                    elements,
                    all,
                    span,
                )?;
                count += 1;
            }
            if self.is_object(element) && *length != Length::Fixed(count) {
                let (whole, each) = (self.size(ty, span)?, self.size(ty.innermost(), span)?);
                let rest = self.binary(
                    Operator::Subtract,
                    whole,
                    Expr::constant((count * stride) as i64, Type::LONG, span),
                    span,
                )?;
                let arguments = [
                    part(address.clone(), count * stride, ty.innermost(), span),
                    self.binary(Operator::Divide, rest, each, span)?,
                ];
                all.push(self.call_library(
                    "__construct_each",
                    arguments.map(Operand::Checked).into(),
                    span,
                )?);
            }
            return Ok(());
        }
        let Some(class) = ty.struct_id() else { return Ok(()) };
        for (position, field) in self.structs.fields(class).to_vec().iter().enumerate() {
            let is_next = elements.peek().is_some_and(|(designators, _)| match designators {
                [Designator::Field(name)] => name.text == field.name,
                other => other.is_empty(),
            });
            if self.classes[class].details[position].is_reference
                && let Some((_, operand)) = elements.next_if(|_| is_next)
            {
                all.push(self.construct_member(
                    address,
                    class,
                    position,
                    How::Copy(operand),
                    span,
                )?);
            } else if is_next {
                self.take_member(
                    part(address.clone(), field.offset, &field.ty, span),
                    &field.ty,
                    elements,
                    all,
                    span,
                )?;
            } else {
                all.push(self.construct_member(address, class, position, How::Default, span)?);
            }
        }
        Ok(())
    }

    fn take_member(
        &mut self,
        address: Expr,
        ty: &Type,
        elements: &mut Elements,
        all: &mut Vec<Expr>,
        span: Span,
    ) -> Checked<()> {
        let Some((_, next)) = elements.peek() else { return Ok(()) };
        let is_aggregate = match ty {
            Type::Array(element, length) => {
                let is_text =
                    matches!(next, Operand::Written(ast::Expr { kind: Written::String(_), .. }))
                        && element.is_character();
                !is_text && *length != Length::Fixed(0)
            }
            Type::Struct(id) => self.classes[*id].constructors.is_empty() && self.passes_this(*id),
            _ => false,
        };
        if is_aggregate && self.sketch_operand(next)?.ty().is_some_and(|given| given != ty) {
            return self.take_members(&address, ty, elements, all, span);
        }
        let how = elements.next().map_or(How::Zero, |(_, operand)| How::Copy(operand));
        all.push(self.construct(address, ty, how, span)?);
        Ok(())
    }

    /// Without a value of its own, a member gets the one in its declaration, if there is one.
    pub(super) fn construct_member(
        &mut self,
        object: &Expr,
        class: usize,
        position: usize,
        how: How,
        span: Span,
    ) -> Checked<Expr> {
        let (field, detail) = (
            self.structs.fields(class)[position].clone(),
            self.classes[class].details[position].clone(),
        );
        let address = part(object.clone(), field.offset, &field.ty, span);
        match (how, detail.first_value) {
            (How::Default, Some(value)) => {
                let outer = self.body.this.replace(object.clone());
                let made = self.in_scope(self.classes[class].scope, |it| {
                    it.construct_member(object, class, position, How::of(Some(&value)), span)
                });
                self.body.this = outer;
                made
            }
            (How::Copy(operand), _) if detail.is_reference => {
                let referent = self.bound_reference(operand, &field.ty, true)?;
                Ok(address.dereferenced(field.ty, span).assigned(referent, span))
            }
            (How::Default, _) if self.structs.kind(class) == StructKind::Union => Ok(nothing(span)),
            (how, _) => self.construct(address, &field.ty, how, span),
        }
    }

    /// What a constructor does before its body, in the order of the members.
    pub(super) fn member_initializers(
        &mut self,
        class: usize,
        given: &[(ast::Name, ast::Expr)],
        span: Span,
    ) -> Checked<Vec<Statement>> {
        let (this, ty) = (self.this(span)?, Type::Struct(class));
        if let [(name, arguments)] = given
            && self.structs.position(class, &name.text).is_none()
            && self.scopes.find_type(&name.text) == Some(&ty)
        {
            let made = self.construct(
                this.clone(),
                &ty,
                How::of(Some(arguments)),
                name.span.to(arguments.span),
            )?;
            let made = Statement::Evaluate(self.whole(steps(vec![made], span)));
            let begun = self.begin_member(this);
            return Ok([Statement::Pass(name.span), made].into_iter().chain(begun).collect());
        }
        let positions = given
            .iter()
            .map(|(name, _)| self.field_position(&ty, name))
            .collect::<Checked<Vec<_>>>()?;
        let mut statements = Vec::new();
        for position in 0..self.structs.fields(class).len() {
            let given = positions.iter().position(|&it| it == position).map(|index| &given[index]);
            let span = given.map_or(span, |(name, value)| name.span.to(value.span));
            let made = self.construct_member(
                &this,
                class,
                position,
                How::of(given.map(|(_, value)| value)),
                span,
            )?;
            statements.extend(given.map(|_| Statement::Pass(span)));
            statements.push(Statement::Evaluate(self.whole(steps(vec![made], span))));
            let field = &self.structs.fields(class)[position];
            statements.extend(self.begin_member(part(this.clone(), field.offset, &field.ty, span)));
        }
        Ok(statements)
    }
}
