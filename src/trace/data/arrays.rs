//! Copies out an array, or the live part of a stack or a queue, cut around its markers and its changes.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::containers::has_changed;
use super::found::{FoundArray, THIS};
use super::usage::Role;
use super::{Array, Audience, Cell, Form, Marker, Shape, Snapshot, Thing};
use crate::bytecode::facts::Term;
use crate::ir::{Container, Primitive, StructKind, Type, Word};
use crate::trace::Value;
use crate::trace::inspect::Inspector;
use crate::vm::Pointer;

/// How many cells fit side by side, and how many records fit above each other.
const MOST_CELLS: usize = 16;
const MOST_RECORDS: usize = 12;
/// Wider cells share about this many columns of text.
const WIDEST: usize = 64;
/// How many elements can stand for an array in the name of a call.
pub const MOST_IN_NAME: usize = 8;
/// An array of at most this many shows its zeroes, as they are likely to be filled.
const SHORT: usize = 12;
/// How far from the start the end of the part that is in use is looked for.
const FURTHEST: usize = 256;

impl Snapshot<'_> {
    pub(super) fn array_things(&self, array: &FoundArray) -> Vec<Thing> {
        let thing = |shape, form| Thing::new(array.name.clone(), shape, form);
        let plain = || thing(Shape::Array, Form::Array(self.array(array)));
        let role = self.role(array);
        let known = self.plan.shape_of(array.names()).or(Self::shape_of_container(array));
        let shape = known.unwrap_or(match role {
            _ if self.is_grid(array) => Shape::Grid,
            Some(Role::Stack { .. }) => Shape::Stack,
            Some(Role::Queue { .. }) => Shape::Queue,
            Some(Role::Heap { .. }) => Shape::Tree,
            Some(Role::Board { .. }) => Shape::Board,
            None => Shape::Array,
        });
        let shaped = match shape {
            Shape::Grid => self.grid(array).map(|grid| vec![thing(shape, Form::Grid(grid))]),
            Shape::Board => self.board(array).map(|grid| vec![thing(shape, Form::Grid(grid))]),
            Shape::Tree => Some(vec![thing(shape, Form::Nodes(self.heap(array))), plain()]),
            Shape::Table => Some(vec![thing(shape, Form::Array(self.listed(array, shape)))]),
            Shape::Stack | Shape::Queue if array.contents.is_some() && role.is_none() => {
                Some(vec![thing(shape, Form::Array(self.listed(array, shape)))])
            }
            Shape::Stack | Shape::Queue => self.live_part(array, shape).map(|live| {
                let name = array.owner.as_ref().map(|owner| &owner.name).filter(|it| *it != THIS);
                let name = name.unwrap_or(&array.name).clone();
                vec![Thing::new(name, shape, Form::Array(live))]
            }),
            Shape::Value => {
                let (address, ty) = array.whole();
                Some(vec![thing(shape, Form::Value(self.cell(0, address, &ty)))])
            }
            Shape::Array | Shape::List | Shape::Graph => None,
        };
        shaped.unwrap_or_else(|| vec![plain()])
    }

    /// The innermost function that knows what the array is for has the last word.
    pub(super) fn role(&self, array: &FoundArray) -> Option<Role> {
        // A board would have no size, and a stack no need of an index.
        if self.is_resized(array, true) || Self::shape_of_container(array).is_some() {
            return None;
        }
        array.aliases.iter().rev().find_map(|alias| self.plan.usage.role(alias.route.name))
    }

    /// Whether the program adds to this container or, if not `is_up`, takes from it.
    pub(super) fn is_resized(&self, array: &FoundArray, is_up: bool) -> bool {
        array.aliases.iter().any(|alias| self.plan.usage.is_resized(alias.route.name, is_up))
    }

    /// The first value that `term` of any of its roles has.
    pub(super) fn measure(
        &self,
        array: &FoundArray,
        term: impl Fn(Role) -> Option<Term>,
    ) -> Option<Word> {
        array.aliases.iter().rev().find_map(|alias| {
            self.evaluate(term(self.plan.usage.role(alias.route.name)?)?, array, alias)
        })
    }

    pub(super) fn cell(&self, index: Word, address: Pointer, ty: &Type) -> Cell {
        let value = Inspector::new(self.machine, &[]).object(address, ty);
        let is_changed = has_changed(self.machine, address, address, ty)
            && !self.found.copies.contains(&address.start());
        Cell { index, value, is_changed }
    }

    pub(super) fn element(&self, array: &FoundArray, index: Word) -> Cell {
        match &array.contents {
            Some(contents) => self.held(contents, Some(contents.address), index),
            None => self.cell(index, array.at(index), &array.element),
        }
    }

    /// The indexes of the elements that this row has changed, in order.
    pub(super) fn changed(&self, array: &FoundArray) -> impl Iterator<Item = Word> {
        let (mut last, is_moved) = (None, array.contents.is_some_and(|it| it.has_moved()));
        let size = if is_moved { 0 } else { array.length * array.stride };
        let bytes = self.machine.memory().changed_bytes(array.address, size);
        bytes
            .map(|byte| (byte / array.stride) as Word)
            .filter(move |&index| last.replace(index) != Some(index))
    }

    pub(super) fn members(&self, array: &FoundArray) -> Vec<Rc<str>> {
        let structs = &self.machine.program().structs;
        // The entries of a map may lie apart from it.
        let is_map = array.contents.is_some_and(|it| it.kind == Container::Map);
        let record = array.element.pointee().filter(|_| is_map).unwrap_or(&array.element);
        let id = record.struct_id().filter(|&id| structs.kind(id).shows_members());
        id.into_iter().flat_map(|id| structs.fields(id)).map(|field| field.name.clone()).collect()
    }

    /// Whether it is a number or a character, which may be in a box.
    pub(super) fn is_simple(&self, ty: &Type) -> bool {
        let program = self.machine.program();
        let is_box = |it: &Type| program.structs.kind_of(it) == Some(StructKind::Wrapper);
        ty.primitive().is_some()
            || !program.spelling.shows_pointers() && ty.pointee().is_some_and(is_box)
    }

    pub(super) fn room(&self, array: &FoundArray) -> usize {
        if !self.is_simple(&array.element) {
            return self.plan.room_for(MOST_RECORDS);
        }
        let last = array.length.saturating_sub(1);
        let samples =
            [0, last / 2, last].map(|it| self.element(array, it as Word).value.to_string());
        let widest = samples.iter().map(String::len).fold(last.to_string().len(), usize::max);
        self.plan.room_for((WIDEST / (widest + 1)).clamp(MOST_CELLS / 2, MOST_CELLS))
    }

    fn array(&self, array: &FoundArray) -> Array {
        let (markers, room) = (self.markers(array, 0), self.room(array));
        let (used, length) = self.extent(array);
        let marked = markers.iter().map(|marker| marker.index).filter(|&index| array.has(index));
        let changed: Vec<_> =
            self.changed(array).filter(|&it| it < length as Word).take(room / 3).collect();
        let neighbours = marked.clone().flat_map(|index| [index - 1, index + 1]);
        // A table stays as long as any waiting call needs it, and does not shrink with the recursion.
        let waiting = (1..self.focus.frames.len()).flat_map(|it| self.positions(array, 0, it));
        let waiting = waiting.map(|it| it.marker.index).filter(|&it| it < length.min(room) as Word);
        let last = waiting.fold(used as Word - 1, Word::max);
        // The end of what is in use is marked too, so that a cut array shows how far it goes.
        let ends = [0, last]
            .into_iter()
            .chain(neighbours)
            .chain(0..last)
            .filter(|it| (0..=last).contains(it));
        let mut wanted = BTreeSet::new();
        for index in marked.chain(changed).chain(ends) {
            if wanted.len() == room {
                break;
            }
            wanted.insert(index);
        }
        // A single cell takes no more room than the dots for it would.
        let gaps = wanted.iter().filter(|&it| wanted.contains(&(it + 2))).map(|it| it + 1);
        wanted.extend(gaps.collect::<Vec<_>>());
        let furthest = wanted.last().map_or(0, |last| *last as usize + 1);
        if furthest <= room {
            wanted.extend(0..furthest as Word);
        }
        let mut cells = self.cells(array, wanted.into_iter().map(|it| (it as usize, it)), length);
        if array.element == Type::Primitive(Primitive::UChar)
            && self.plan.audience != Audience::Script
        {
            spell(&mut cells);
        }
        Array {
            cells,
            length,
            members: self.members(array),
            markers,
            span: match self.role(array) {
                Some(Role::Heap { .. }) => {
                    Some(self.heap_part(array)).map(|it| it.start..=it.end - 1)
                }
                _ => self.focus.top().and_then(|top| self.span(array, top)),
            },
        }
    }

    /// How much of an array is in use, and its length. A string ends at its closing zero.
    pub(super) fn extent(&self, array: &FoundArray) -> (usize, usize) {
        if array.contents.is_some() {
            return (array.length, array.length);
        }
        let bytes = |index: usize| self.bytes(array.at(index as Word), array.stride);
        let seen = array.length.min(FURTHEST);
        if array.element == Type::CHAR
            && let Some(end) = (0..seen).find(|&index| bytes(index).is_none_or(|it| it == [0]))
            && bytes(end).is_some()
            && end > 0
            && (0..end).all(|index| bytes(index).is_some_and(|it| !it[0].is_ascii_control()))
        {
            return (end, end);
        }
        let is_whole = self.plan.audience == Audience::Script || array.length <= SHORT;
        let last = array.length.checked_sub(1).and_then(bytes);
        let filler = last.filter(|last| !is_whole && is_filler(last));
        let is_used = |&index: &usize| bytes(index).is_some_and(|it| Some(it) != filler);
        match (0..seen).rfind(is_used) {
            _ if self.plan.audience == Audience::Script
                || is_used(&array.length.saturating_sub(1)) =>
            {
                (array.length, array.length)
            }
            found => (found.map_or(1, |last| last + 1).min(array.length), array.length),
        }
    }

    /// `None` if none of them is set.
    pub(super) fn bytes(&self, address: Pointer, size: usize) -> Option<&[u8]> {
        let (block, start) =
            (self.machine.memory().block(address)?, usize::try_from(address.offset()).ok()?);
        let range = start..start + size.min(FURTHEST);
        block
            .bytes()
            .get(range.clone())
            .filter(|_| range.into_iter().any(|at| block.is_set(at..at + 1)))
    }

    /// Each of `wanted` is a position among the `length` that there are, and its index in the array.
    pub(super) fn cells(
        &self,
        array: &FoundArray,
        wanted: impl Iterator<Item = (usize, Word)>,
        length: usize,
    ) -> Vec<Option<Cell>> {
        let (mut cells, mut next) = (Vec::new(), 0);
        for (position, index) in wanted {
            cells.extend((position > next).then_some(None));
            cells.push(Some(self.element(array, index)));
            next = position + 1;
        }
        cells.extend((next < length).then_some(None));
        cells
    }

    /// `None` while its indexes are unset, or make no sense.
    fn live_part(&self, array: &FoundArray, shape: Shape) -> Option<Array> {
        let (markers, size) = (self.markers(array, 0), array.length as Word);
        let start = self.measure(array, |role| match role {
            Role::Stack { start, .. } => Some(Term::Constant(start)),
            Role::Queue { start, .. } => Some(start),
            _ => None,
        });
        let end = self.measure(array, |role| match role {
            Role::Stack { end, .. } | Role::Queue { end, .. } => Some(end),
            _ => None,
        });
        // Where the shape was only asked for, the markers are all that there is to go by.
        let (start, end) = match (start.zip(end), &markers[..]) {
            (Some(ends), _) => ends,
            _ if self.role(array).is_some() => {
                return Some(Array { members: self.members(array), ..Array::default() });
            }
            (None, [front, rear, ..]) if shape == Shape::Queue => (front.index, rear.index),
            (None, [top, ..]) => (0, top.index),
            (None, []) => return None,
        };
        if size == 0 || !(0..=size).contains(&start) || !(0..=size + 1).contains(&end) {
            return None;
        }
        let length = match end - start {
            wrapped @ ..0 if shape == Shape::Queue => wrapped + size,
            length => length.clamp(0, size - if shape == Shape::Stack { start } else { 0 }),
        } as usize;
        let room = self.room(array);
        let is_kept =
            |position: &usize| length <= room || *position < 2 || position + room > length + 2;
        let positions =
            (0..length.min(2)).chain(length.saturating_sub(room).max(2)..length).filter(is_kept);
        let cells =
            self.cells(array, positions.map(|it| (it, (start + it as Word) % size)), length);
        let is_end = |marker: &Marker| {
            (start - 1..=start).contains(&marker.index) || (end - 1..=end).contains(&marker.index)
        };
        Some(Array {
            cells,
            length,
            members: self.members(array),
            markers: markers.into_iter().filter(is_end).collect(),
            span: None,
        })
    }

    /// The values in some elements, as a frame would show an array.
    pub(super) fn contents(
        &self,
        array: &FoundArray,
        indexes: impl Iterator<Item = Word>,
    ) -> Value {
        let mut values: Vec<_> =
            indexes.take(MOST_IN_NAME + 1).map(|index| self.element(array, index).value).collect();
        let letter = |value: &Value| match *value {
            Value::Character(byte) if byte.is_ascii_graphic() || byte == b' ' => Some(byte as char),
            _ => None,
        };
        if matches!(array.element, Type::CHAR | Type::CHAR16)
            && values.len() <= MOST_IN_NAME
            && let Some(text) = values.iter().map(letter).collect()
        {
            return Value::String(text);
        }
        values.iter_mut().skip(MOST_IN_NAME).for_each(|last| *last = Value::More);
        Value::Array(values)
    }
}

/// Textbooks keep a string in unsigned bytes, with its length first. If these are such, it is spelt.
fn spell(cells: &mut [Option<Cell>]) {
    let letter = |cell: &Cell| match cell.value {
        Value::Integer(byte) => Some(byte as u8).filter(u8::is_ascii_alphabetic),
        _ => None,
    };
    let mut text: Vec<_> = cells.iter_mut().flatten().filter(|cell| cell.index > 0).collect();
    if text.iter().all(|cell| {
        letter(cell).is_some() || matches!(cell.value, Value::Unset | Value::Integer(0))
    }) {
        for cell in &mut text {
            cell.value = letter(cell).map_or(cell.value.clone(), Value::Character);
        }
    }
}

/// Whether these are the bytes of 0 or of -1, which tables are filled with before they are used.
pub fn is_filler(bytes: &[u8]) -> bool {
    [0, 0xFF].iter().any(|filler| bytes.iter().all(|byte| byte == filler))
}
