//! `new` and `delete`.

use super::node::{library, sequence};
use super::object::How;
use super::type_name::Lengths;
use super::{Checked, Checker};
use crate::ir::routine::Stdlib;
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Length, Type};
use crate::lang::c::syntax::ast::{self, ExprKind as Written};
use crate::source::Span;

impl Checker<'_> {
    /// `new T[count]{…}` is a `malloc`, and then the initialiser.
    pub(super) fn new_object(
        &mut self,
        typed: &ast::Typed,
        place: Option<&ast::Expr>,
        count: Option<&ast::Expr>,
        initializer: Option<&ast::Expr>,
        span: Span,
    ) -> Checked<Expr> {
        let element = self.type_name(typed, &mut Lengths::Refuse)?;
        let (mut steps, mut ty) = (Vec::new(), element.clone());
        if let Some(count) = count {
            let (count, id) =
                (self.value_as(count, &Type::LONG)?, self.local(None, Type::LONG, span));
            // Objects that all have a value need no constructor that takes nothing.
            let length = match (count.as_constant(), initializer.map(|it| &it.kind)) {
                (Some(count), Some(Written::Braces(all)))
                    if self.is_object(&element) && count == all.len() as i64 =>
                {
                    Length::Fixed(all.len() as u64)
                }
                _ => Length::Variable(id),
            };
            steps.push(ExprKind::Local(id).typed(Type::LONG, span).assigned(count, span));
            ty = Type::Array(element.clone().into(), length);
        }
        let size = self.size(&ty, span)?;
        let mut address = match place {
            Some(place) => self.value_as(place, &element.pointer())?,
            None => library(Stdlib::Malloc, vec![size], element.pointer(), span),
        };
        match initializer {
            Some(braces @ ast::Expr { kind: Written::Braces(_), .. }) if !self.is_object(&ty) => {
                let (_, parts) = self.parts(ty.clone(), braces)?;
                address = self.filled(address, &ty, parts)?;
            }
            _ if initializer.is_some() || self.is_object(&ty) => {
                address = self.kept(address, &mut steps);
                let whole = ExprKind::Convert(address.clone().into()).typed(ty.pointer(), span);
                steps.push(self.construct(whole, &ty, How::of(initializer), span)?);
            }
            _ => {}
        }
        Ok(sequence(steps, address, span))
    }

    pub(super) fn delete(&mut self, operand: &ast::Expr, span: Span) -> Checked<Expr> {
        let pointer = self.value(operand)?;
        self.deleted(pointer, span)
    }
}
