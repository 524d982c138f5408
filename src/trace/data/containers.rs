//! Copies out a container of the library. What has changed in one is told by its contents, so a
//! `vector` that moves as it grows has only its new element marked.

use super::found::FoundArray;
use super::{Array, Audience, Cell, Marker, Shape, Snapshot};
use crate::ir::{Container, Type, Word};
use crate::trace::Value;
use crate::trace::contents::Contents;
use crate::trace::inspect::Inspector;
use crate::vm::{Machine, Pointer};

/// For one cell, this many of the objects inside it are looked at for a change.
const MOST_COMPARED: usize = 128;

impl Snapshot<'_> {
    /// `None` for one that is drawn as an array is, by what the code does with it.
    pub(super) fn shape_of_container(array: &FoundArray) -> Option<Shape> {
        match array.contents?.kind {
            Container::Text | Container::Sequence => None,
            Container::Stack => Some(Shape::Stack),
            Container::Queue => Some(Shape::Queue),
            Container::Heap if array.length == 0 => Some(Shape::Array),
            Container::Heap => Some(Shape::Tree),
            Container::Set | Container::Map => Some(Shape::Table),
        }
    }

    /// All of a stack, a queue or a table, or else both its ends.
    pub(super) fn listed(&self, array: &FoundArray, shape: Shape) -> Array {
        let (length, room) = (array.length, self.room(array));
        let at_start = match shape {
            _ if length <= room => length,
            Shape::Stack => 2,
            _ => room / 2,
        };
        let positions =
            (0..at_start).chain((length + at_start).saturating_sub(room).max(at_start)..length);
        let ends = [("front", 0), ("back", length as Word - 1)];
        let ends = ends.into_iter().filter(|_| shape == Shape::Queue && length > 0);
        Array {
            cells: self.cells(array, positions.map(|it| (it, it as Word)), length),
            length,
            members: self.members(array),
            markers: ends.map(|(name, index)| Marker { name: name.into(), index }).collect(),
            span: None,
        }
    }

    /// An element of a container, which lay at `then` when the row began unless it is new.
    pub(super) fn held(&self, contents: &Contents, then: Option<Pointer>, index: Word) -> Cell {
        let Some(address) = contents.at(index as usize) else {
            return Cell { index, value: Value::More, is_changed: false };
        };
        let (ty, was_at) =
            (contents.element, then.and_then(|it| contents.was_at(it, index as usize)));
        let node = ty.pointee().filter(|it| {
            self.plan.audience != Audience::Script && self.plan.usage.node_type(it).is_some()
        });
        let key = node.and_then(|node| {
            self.name_of(Pointer(super::read(self.machine, address, ty)?), node, false)
        });
        Cell {
            index,
            value: key.unwrap_or_else(|| Inspector::new(self.machine, &[]).object(address, ty)),
            is_changed: was_at.is_none_or(|it| has_changed(self.machine, address, it, ty)),
        }
    }
}

/// Whether the object at `now` differs from the one that was at `then` when the row began.
pub fn has_changed(machine: &Machine, now: Pointer, then: Pointer, ty: &Type) -> bool {
    let structs = &machine.program().structs;
    let mut waiting = vec![(now, then, ty)];
    for _ in 0..MOST_COMPARED {
        let Some((now, then, ty)) = waiting.pop() else { break };
        let size = structs.size_of(ty).unwrap_or_default() as usize;
        match (Contents::of(machine, now, ty), ty) {
            (Some(all), _) if all.count_before(then) != Some(all.count) => return true,
            (Some(all), _) => {
                let elements = all.addresses(0..MOST_COMPARED).into_iter().enumerate();
                waiting.extend(elements.rev().filter_map(|(index, at)| {
                    Some((
                        at,
                        if all.is_array() { all.was_at(then, index)? } else { at },
                        all.element,
                    ))
                }));
            }
            (None, &Type::Struct(id)) if structs.owns_blocks(ty) => {
                let fields = structs.fields(id).iter().map(|it| (it.offset as usize, &it.ty));
                waiting.extend(fields.map(|(at, ty)| (now.plus(at), then.plus(at), ty)));
            }
            _ if machine.memory().differs(now, then, size) => return true,
            _ => {}
        }
    }
    false
}
