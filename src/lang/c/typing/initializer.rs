//! Initialisers. Braces, with designators or with inner braces left out, become a flat list of stores.

use super::node::library;
use super::object::How;
use super::overload::Sketch;
use super::{Checked, Checker, TypeError};
use crate::ir::routine::Bytes;
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Length, StructKind, Type};
use crate::lang::c::syntax::MAX_NESTING;
use crate::lang::c::syntax::ast::{self, Designator};
use crate::source::Span;

/// Values and their offsets in the object.
type Parts = Vec<(u64, Expr)>;

/// An array or a struct that is being filled, and the index of its next member.
struct Cursor {
    ty: Type,
    offset: u64,
    index: u64,
    is_filled: bool,
}

impl Checker<'_> {
    /// What gives `place` its first value, and its type, complete if the value gave an array's length.
    pub(super) fn initialized(
        &mut self,
        ty: Type,
        value: &ast::Expr,
        place: &dyn Fn(Type) -> Expr,
    ) -> Checked<(Type, Expr)> {
        if let ast::ExprKind::Arguments(all) = &value.kind
            && let [only] = &all[..]
            && ty.struct_id().is_none()
        {
            return self.initialized(ty, only, place);
        }
        if self.is_object(&ty) || matches!(value.kind, ast::ExprKind::Arguments(_)) {
            let ty = self.with_length(ty, value)?;
            let address = self.address_of(place(ty.clone()))?;
            let span = address.span.to(value.span);
            return Ok((ty.clone(), self.construct(address, &ty, How::of(Some(value)), span)?));
        }
        let is_filled = matches!(ty, Type::Array(..))
            || (ty.scalar().is_none() && matches!(value.kind, ast::ExprKind::Braces(_)));
        if !is_filled {
            let (value, place) = (self.value_as(value, &ty)?, place(ty.clone()));
            let span = place.span.to(value.span);
            return Ok((ty, place.assigned(value, span)));
        }
        let (ty, parts) = self.parts(ty, value)?;
        let address = self.address_of(place(ty.clone()))?;
        let filled = self.filled(address, &ty, parts)?;
        Ok((ty, filled))
    }

    /// The type of an array of objects that leaves its length to its braces.
    fn with_length(&mut self, ty: Type, value: &ast::Expr) -> Checked<Type> {
        let (Type::Array(element, Length::Unknown), ast::ExprKind::Braces(all)) =
            (&ty, &value.kind)
        else {
            return Ok(ty);
        };
        let first = all.first().map(|it| self.sketch(&it.value)).transpose()?;
        // A plain struct's members may follow each other without braces.
        let each = match (element.struct_id(), first) {
            (Some(id), Some(Sketch::Value { ty, .. }))
                if ty != **element && self.classes[id].constructors.is_empty() =>
            {
                self.structs.fields(id).len()
            }
            _ => 1,
        };
        Ok(Type::Array(element.clone(), Length::Fixed(all.len().div_ceil(each.max(1)) as u64)))
    }

    /// A nameless object with the value in braces, as in `(Point){1, 2}`.
    pub(super) fn compound(&mut self, ty: Type, value: &ast::Expr) -> Checked<Expr> {
        self.complete(&ty)?;
        if self.is_object(&ty) {
            let (ty, span) = (self.with_length(ty, value)?, value.span);
            return self.made(&ty, span, |checker, at| {
                checker.construct(at, &ty, How::of(Some(value)), span)
            });
        }
        let (ty, parts) = self.parts(ty, value)?;
        let address = self.temporary(&ty, value.span)?;
        Ok(self.filled(address, &ty, parts)?.dereferenced(ty, value.span))
    }

    /// Zeroes the object at `address` and stores the parts. Its value is the address.
    pub(super) fn filled(&mut self, address: Expr, ty: &Type, parts: Parts) -> Checked<Expr> {
        let (pointer, span) = (address.ty.clone(), address.span);
        let arguments = vec![address, Expr::constant(0, Type::INT, span), self.size(ty, span)?];
        let zeroed = library(Bytes::Memset, arguments, pointer.clone(), span);
        Ok(ExprKind::Fill(zeroed.into(), parts).typed(pointer, span))
    }

    pub(super) fn parts(&mut self, ty: Type, value: &ast::Expr) -> Checked<(Type, Parts)> {
        let mut parts = Vec::new();
        let length = self.store(&ty, 0, value, &mut parts)?;
        Ok(match ty {
            Type::Array(element, Length::Unknown) => {
                (Type::Array(element, Length::Fixed(length)), parts)
            }
            complete => (complete, parts),
        })
    }

    /// Adds the parts of one value, and returns how many array elements they reach.
    fn store(
        &mut self,
        ty: &Type,
        offset: u64,
        value: &ast::Expr,
        parts: &mut Parts,
    ) -> Checked<u64> {
        match (&value.kind, ty) {
            (ast::ExprKind::String(bytes), Type::Array(element, length))
                if element.is_character() =>
            {
                let mut text = self.text(bytes, value.span);
                let with_zero = bytes.len() as u64 + 1;
                if let Length::Fixed(room) = *length {
                    if room + 1 < with_zero {
                        return self.too_many_initializers(ty, value.span);
                    }
                    text.ty = Type::Array(element.clone(), Length::Fixed(room.min(with_zero)));
                }
                parts.push((offset, text));
                Ok(with_zero)
            }
            (ast::ExprKind::Braces(elements), Type::Array(..) | Type::Struct(_)) => {
                match &elements[..] {
                    [only] if takes_whole(ty, &only.value) => {
                        self.store(ty, offset, &only.value, parts)
                    }
                    _ => self.store_members(ty, offset, elements, parts),
                }
            }
            _ => {
                parts.push((offset, self.value_as(value, ty)?));
                Ok(1)
            }
        }
    }

    fn store_members(
        &mut self,
        whole: &Type,
        offset: u64,
        elements: &[ast::Element],
        parts: &mut Parts,
    ) -> Checked<u64> {
        let mut path = vec![Cursor { ty: whole.clone(), offset, index: 0, is_filled: false }];
        let (mut reached, mut has_jumped) = (0, false);
        for ast::Element { designators, value } in elements {
            self.designate(&mut path, designators, value.span)?;
            has_jumped |= !designators.is_empty();
            while path.len() > 1 && self.member_at(&path).is_none() {
                path.pop();
                step(&mut path);
            }
            // Only a checked value can tell a whole struct from the struct's first member.
            let is_literal =
                matches!(value.kind, ast::ExprKind::Braces(_) | ast::ExprKind::String(_));
            let checked = if is_literal { None } else { Some(self.value(value)?) };
            let (ty, offset) = loop {
                let Some((ty, offset)) =
                    self.member_at(&path).filter(|_| path.len() <= MAX_NESTING)
                else {
                    return self.too_many_initializers(whole, value.span);
                };
                let is_whole = match &checked {
                    Some(checked) => checked.ty == ty,
                    None => {
                        matches!(value.kind, ast::ExprKind::Braces(_)) || takes_whole(&ty, value)
                    }
                };
                if is_whole || ty.scalar().is_some() {
                    break (ty, offset);
                }
                path.push(Cursor { ty, offset, index: 0, is_filled: false });
            };
            // A designator may come back to a member, and what was given before must not show through.
            if has_jumped
                && is_literal
                && path[0].index < reached
                && ty.scalar().is_none()
                && self.structs.size_of(&ty).is_some()
            {
                let empty = ast::Expr { kind: ast::ExprKind::Braces(Vec::new()), span: value.span };
                parts.push((offset, self.compound(ty.clone(), &empty)?));
            }
            match checked {
                Some(checked) => parts.push((offset, self.converted(checked, &ty)?)),
                None => drop(self.store(&ty, offset, value, parts)?),
            }
            reached = reached.max(path[0].index + 1);
            step(&mut path);
            // One value fills a union.
            for cursor in
                path.iter_mut().filter(|it| self.structs.kind_of(&it.ty) == Some(StructKind::Union))
            {
                cursor.is_filled = true;
            }
        }
        Ok(reached)
    }

    /// Points `path` at the member that `.x` or `[2]` names.
    fn designate(
        &mut self,
        path: &mut Vec<Cursor>,
        designators: &[Designator],
        span: Span,
    ) -> Checked<()> {
        for (depth, designator) in designators.iter().enumerate() {
            path.truncate(depth.max(1));
            if depth > 0 {
                let Some((ty, offset)) = self.member_at(path) else {
                    return self.too_many_initializers(&path[0].ty, span);
                };
                path.push(Cursor { ty, offset, index: 0, is_filled: false });
            }
            path[depth].is_filled = false;
            path[depth].index = match designator {
                Designator::Field(name) => self.field_position(&path[depth].ty, name)? as u64,
                Designator::Index(index) => u64::from(self.constant(index, &Type::INT)? as u32),
            };
        }
        Ok(())
    }

    /// The type and offset of the member that the innermost cursor is at, unless it is past the end.
    fn member_at(&self, path: &[Cursor]) -> Option<(Type, u64)> {
        let Cursor { ty, offset, index, .. } = path.last().filter(|it| !it.is_filled)?;
        let (member, within) = match ty {
            Type::Array(_, Length::Fixed(length)) if index >= length => return None,
            // `= {0}` needs no size, which the rows of a variable-length array do not have yet.
            Type::Array(element, _) if *index == 0 => (&**element, 0),
            Type::Array(element, _) => {
                (&**element, self.structs.size_of(element)?.checked_mul(*index)?)
            }
            Type::Struct(id) => self
                .structs
                .fields(*id)
                .get(*index as usize)
                .map(|field| (&field.ty, field.offset))?,
            _ => return None,
        };
        Some((member.clone(), offset.checked_add(within)?))
    }

    pub(super) fn too_many_initializers<T>(&mut self, ty: &Type, span: Span) -> Checked<T> {
        self.fail(span, TypeError::TooManyInitializers { ty: self.describe(ty) })
    }
}

fn step(path: &mut [Cursor]) {
    if let Some(cursor) = path.last_mut() {
        cursor.index += 1;
    }
}

/// Whether `value` is a string that fills the character array `ty`.
fn takes_whole(ty: &Type, value: &ast::Expr) -> bool {
    matches!((ty, &value.kind), (Type::Array(element, _), ast::ExprKind::String(_)) if element.is_character())
}
