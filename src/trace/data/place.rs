//! Finds what a pointer points into: an array, or one object.

use std::fmt::Write;

use crate::ir::{Length, Type};
use crate::vm::{Machine, Pointer};

#[derive(Debug, Clone)]
pub struct Place {
    /// The variable that it is in. `None` on the heap, and for a literal.
    pub variable: Option<String>,
    /// The way from the start of the block, such as `[2].items`.
    pub way: String,
    pub address: Pointer,
    pub ty: Type,
    /// The struct that it is a member of: its address, and its number.
    pub owner: Option<(Pointer, usize)>,
}

impl Place {
    /// With `stops_at_array`, an element is found as its whole array. Otherwise it is found itself.
    pub fn of(
        machine: &Machine,
        pointer: Pointer,
        target: &Type,
        stops_at_array: bool,
    ) -> Option<Self> {
        let (memory, structs) = (machine.memory(), &machine.program().structs);
        let block = memory
            .block(pointer)
            .filter(|it| (0..=it.size() as i64).contains(&pointer.offset()))?;
        let size_of = |ty: &Type| structs.size_of(ty).filter(|&size| size > 0);
        let (variable, declared) = (memory.name(block), memory.type_of(block));
        let ty = if size_of(&declared).is_some() {
            declared
        } else {
            // The block's own size gives the length. Memory with no type is what the pointer says.
            let element = match &declared {
                Type::Array(element, _)
                    if size_of(element).is_some() && **element != Type::CHAR =>
                {
                    element
                }
                _ => target,
            };
            Type::Array(
                element.clone().into(),
                Length::Fixed(block.size() as u64 / size_of(element)?),
            )
        };
        let mut place =
            Self { variable, way: String::new(), address: pointer.start(), ty, owner: None };
        // A pointer just past the end still belongs to its array.
        let offset = (pointer.offset() as u64).min((block.size() as u64).checked_sub(1)?);
        loop {
            let within = offset - place.address.offset() as u64;
            let (ty, start) = match &place.ty {
                Type::Array(..) if stops_at_array && place.ty.innermost() == target.innermost() => {
                    return Some(place);
                }
                ty if ty == target && place.address == pointer => return Some(place),
                Type::Array(element, _) => {
                    let stride = size_of(element)?;
                    place.owner = None;
                    write!(place.way, "[{}]", within / stride).ok()?;
                    ((**element).clone(), within / stride * stride)
                }
                &Type::Struct(id) => {
                    let field = structs.fields(id).iter().rfind(|field| field.offset <= within)?;
                    place.way.extend([".", &field.name]);
                    place.owner = Some((place.address, id));
                    (field.ty.clone(), field.offset)
                }
                _ => return None,
            };
            (place.ty, place.address) = (ty, place.address.plus(start as usize));
        }
    }

    /// As the program would write it, if it is in a variable.
    pub fn name(&self) -> Option<String> {
        self.variable.as_ref().map(|variable| format!("{variable}{}", self.way))
    }
}
