//! What lies where inside a block, going by the type that it was declared with.

use std::iter::successors;

use super::block::{Block, Origin};
use super::{Checked, Fault, Memory, Pointer};
use crate::ir::check::BoundKind;
use crate::ir::{Length, StructKind, Type};

/// An object in a block: the whole, an element or a member.
#[derive(Clone, Copy)]
struct Part<'a> {
    ty: &'a Type,
    start: i64,
    step: Step<'a>,
}

/// How a part is reached from the one around it.
#[derive(Clone, Copy)]
enum Step<'a> {
    Whole,
    Element(i64),
    Member(&'a str, BoundKind),
}

/// The `char` array that a string lies in, where that is a row or a member.
pub(super) struct InnerText {
    /// The bytes from the string's start to the array's end.
    pub room: usize,
    pub is_row: bool,
}

impl Memory {
    /// The block that holds the byte at `pointer`.
    pub(super) fn holder(&self, pointer: Pointer) -> Option<&Block> {
        self.block(pointer).filter(|block| (0..block.size() as i64).contains(&pointer.offset()))
    }

    /// The objects that hold the byte at `pointer`, outermost first. None are known of a block
    /// from `malloc` that never had a type.
    fn parts(&self, pointer: Pointer) -> impl Iterator<Item = Part<'_>> {
        let offset = pointer.offset();
        let whole = self.holder(pointer).and_then(|block| {
            let (ty, mut start) = (self.declaration(block).1?, 0);
            if let Origin::Heap(_) = block.origin {
                let size = self.size_of(ty);
                start = offset - offset % size;
                // What follows a struct in a block of some other size is not more of its kind.
                (start == 0 || block.size() as i64 % size == 0).then_some(())?;
            }
            Some(Part { ty, start, step: Step::Whole })
        });
        successors(whole, move |outer| self.inner_part(outer, offset - outer.start))
    }

    fn inner_part<'a>(&'a self, outer: &Part<'a>, offset: i64) -> Option<Part<'a>> {
        let structs = &self.program.structs;
        let (ty, within, step) = match outer.ty {
            Type::Array(element, _) => {
                // The rows of a variable-length array are passed over.
                let ty =
                    if structs.size_of(element).is_some() { element } else { element.innermost() };
                let index = offset / self.size_of(ty);
                (ty, index * self.size_of(ty), Step::Element(index))
            }
            Type::Struct(id) if structs.kind(*id) != StructKind::Union => {
                let fields = structs.fields(*id);
                let count = fields.partition_point(|field| field.offset as i64 <= offset);
                let field = fields[..count].last()?;
                (offset - (field.offset as i64) < self.size_of(&field.ty)).then_some(())?;
                let kind = BoundKind::of_member(structs, *id, field.offset);
                (&field.ty, field.offset as i64, Step::Member(&field.name, kind))
            }
            _ => return None,
        };
        Some(Part { ty, start: outer.start + within, step })
    }

    /// Whether a pointer is to a byte of a struct that is not itself declared as a character.
    pub(super) fn is_raw_byte(&self, pointer: Pointer) -> bool {
        self.parts(pointer).any(|part| matches!(part.ty, Type::Struct(_)))
            && self.parts(pointer).last().is_some_and(|part| !part.ty.is_character())
    }

    /// Whether a member array ends where its type says. By an old trick, a last member such as
    /// `char data[1]` goes on into the extra room that `malloc` was asked for.
    pub(super) fn is_bounded(&self, array: Pointer, kind: BoundKind, length: u64) -> bool {
        let Some(block) = self.block(array) else { return false };
        let BoundKind::LastMember(owner) = kind else { return true };
        let is_declared = !matches!(block.origin, Origin::Heap(_))
            && matches!(self.type_of(block).innermost(), Type::Struct(_));
        let size = block.size() as u64;
        is_declared || size <= owner || (length > 1 && size.is_multiple_of(owner))
    }

    #[inline]
    pub(super) fn inner_text(&self, block: &Block, pointer: Pointer) -> Option<InnerText> {
        let whole = self.declaration(block).1?;
        // Most strings are in a plain array, and need no search.
        if whole.is_character() || matches!(whole, Type::Array(inner, _) if inner.is_character()) {
            return None;
        }
        let (array, length) = self.parts(pointer).find_map(|part| match part.ty {
            Type::Array(inner, Length::Fixed(length)) if inner.is_character() => {
                Some((part, *length))
            }
            _ => None,
        })?;
        let is_row = match array.step {
            Step::Member(_, kind) if self.is_bounded(pointer, kind, length) => false,
            Step::Member(..) => return None,
            Step::Whole | Step::Element(_) => true,
        };
        let room = usize::try_from(array.start + length as i64 - pointer.offset()).ok()?;
        Some(InnerText { room, is_row })
    }

    /// The name, such as `class[2].name`, of the array of characters that `pointer` is in.
    pub(super) fn text_name(&self, pointer: Pointer) -> String {
        let mut name = self.block(pointer).and_then(|block| self.name(block)).unwrap_or_default();
        for part in self.parts(pointer).take_while(|part| !part.ty.is_character()) {
            match part.step {
                Step::Whole => {}
                Step::Element(index) => name.extend(["[", &index.to_string(), "]"]),
                Step::Member(member, _) => {
                    name.extend([if name.is_empty() { "" } else { "." }, member]);
                }
            }
        }
        name
    }

    /// Fails if the object at `pointer` is known to be of another type.
    pub(super) fn check_type(&self, pointer: Pointer, expected: &Type) -> Checked<()> {
        let here = || self.parts(pointer).filter(|part| part.start == pointer.offset());
        let Some(found) =
            here().find(|part| !matches!(part.ty, Type::Array(..))).or(self.parts(pointer).last())
        else {
            return Ok(());
        };
        let is_plain_room = found.ty.is_character()
            && matches!(found.step, Step::Whole)
            && self.holder(pointer).is_some_and(|block| matches!(block.origin, Origin::Heap(_)));
        if is_plain_room || here().any(|part| part.ty.is_held_like(expected.innermost())) {
            return Ok(());
        }
        let [expected, found] = [expected, found.ty].map(|ty| self.program.type_name(ty));
        let name = self.block(pointer).and_then(|block| self.name(block));
        Err(Fault::WrongPointee { expected, found, name }.into())
    }
}
