//! Reads a container of the library as its user knows it: so many elements, in order.
//! It also finds the element that an iterator is at, and digests an object with all that it owns.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::successors;
use std::ops::Range;

use super::data::read;
use crate::ir::{Container, Field, StructKind, Structs, Type, Word};
use crate::vm::{Block, Machine, Pointer};

/// A chain is followed for at most this many links from either end, so a look costs little.
const FURTHEST: usize = 2048;

#[derive(Clone, Copy)]
pub struct Contents<'a> {
    machine: &'a Machine,
    /// Of the container itself.
    pub address: Pointer,
    pub struct_id: usize,
    pub kind: Container,
    pub element: &'a Type,
    pub count: usize,
    /// The address of the first element, if there is one.
    pub first: Pointer,
    layout: Layout,
}

#[derive(Clone, Copy)]
enum Layout {
    Array {
        stride: usize,
    },
    /// With the offsets, in a link, of the pointers to its neighbours.
    Chain {
        last: Pointer,
        next: usize,
        previous: usize,
    },
}

impl<'a> Contents<'a> {
    /// `None` unless there is a container at the address, and it has been constructed.
    pub fn of(machine: &'a Machine, address: Pointer, ty: &Type) -> Option<Self> {
        let structs = &machine.program().structs;
        let (kind, header) = (structs.container(ty)?, header(structs, ty)?);
        let word = |position: usize| {
            let field = header.get(position)?;
            read(machine, address.plus(field.offset as usize), &field.ty)
        };
        let (first, count) = (Pointer(word(0)?), usize::try_from(word(1)?).ok()?);
        let held = header[0].ty.pointee()?;
        let layout = if let Some([_, next, previous, ..]) = link_fields(structs, held) {
            let [next, previous] = [next, previous].map(|field| field.offset as usize);
            Layout::Chain { last: Pointer(word(2)?), next, previous }
        } else {
            let stride = structs.size_of(held)? as usize;
            let room = machine.memory().block(first).map_or(0, Block::size);
            (count.checked_mul(stride)? <= room).then_some(Layout::Array { stride })?
        };
        let element = link_fields(structs, held).map_or(held, |fields| &fields[0].ty);
        Some(Self {
            machine,
            address,
            struct_id: ty.struct_id()?,
            kind,
            element,
            count,
            first,
            layout,
        })
    }

    /// Whether the elements lie side by side.
    pub fn is_array(&self) -> bool {
        matches!(self.layout, Layout::Array { .. })
    }

    /// `None` outside it, and far from both ends of a long chain.
    pub fn at(&self, index: usize) -> Option<Pointer> {
        self.addresses(index..index.checked_add(1)?).pop()
    }

    /// Where an element lay when the journal was opened, given where the container lay.
    /// `None` for one that has been added since.
    pub fn was_at(&self, container: Pointer, index: usize) -> Option<Pointer> {
        let Layout::Array { stride } = self.layout else { return self.at(index) };
        let first = Pointer(self.machine.memory().word_before(container)?);
        (index < self.count_before(container)?).then(|| first.plus(index * stride))
    }

    /// Whether its elements are elsewhere than they were when the journal was opened.
    pub fn has_moved(&self) -> bool {
        self.machine.memory().word_before(self.address) != Some(self.first.0)
    }

    pub fn count_before(&self, container: Pointer) -> Option<usize> {
        let count = self.machine.memory().word_before(container.plus(size_of::<Pointer>()))?;
        count.try_into().ok()
    }

    /// Those of the elements in a range; none if it is far from both ends of a long chain.
    pub fn addresses(&self, range: Range<usize>) -> Vec<Pointer> {
        let (start, end) = (range.start.min(self.count), range.end.min(self.count));
        let length = end.saturating_sub(start);
        match self.layout {
            Layout::Array { stride } => {
                (start..end).map(|it| self.first.plus(it * stride)).collect()
            }
            _ if start.min(self.count - end) > FURTHEST => Vec::new(),
            Layout::Chain { next, .. } if start <= self.count - end => {
                self.links(self.first, next).skip(start).take(length).collect()
            }
            Layout::Chain { last, previous, .. } => {
                let links = self.links(last, previous).skip(self.count - end);
                let mut links: Vec<_> = links.take(length).collect();
                links.reverse();
                links
            }
        }
    }

    fn links(&self, from: Pointer, offset: usize) -> impl Iterator<Item = Pointer> {
        let follow = move |link: &Pointer| read(self.machine, link.plus(offset), &Type::LONG);
        successors(Some(from), move |link| follow(link).map(Pointer)).take_while(|it| !it.is_null())
    }

    /// All the bytes of a text.
    pub fn text(&self) -> Option<&'a [u8]> {
        (self.kind == Container::Text).then_some(())?;
        let bytes = self.machine.memory().block(self.first).map_or(&[][..], |block| block.bytes());
        bytes.get(..self.count * self.element.primitive()?.size())
    }
}

/// A number that is the same for two objects if all that they hold is, wherever that lies.
pub fn digest(machine: &Machine, address: Pointer, ty: &Type) -> Word {
    let (structs, mut hasher) = (&machine.program().structs, DefaultHasher::new());
    let mut waiting = vec![(address, ty, 1)];
    while let Some((address, ty, count)) = waiting.pop() {
        let size = structs.size_of(ty).unwrap_or_default() as usize;
        match (Contents::of(machine, address, ty), ty) {
            _ if !structs.owns_blocks(ty) => {
                let start = address.offset() as usize;
                let block = machine.memory().block(address);
                block.map(|it| it.bytes().get(start..start + size * count)).hash(&mut hasher);
            }
            _ if count != 1 => {
                waiting.extend((0..count).map(|it| (address.plus(it * size), ty, 1)));
            }
            (Some(all), _) if all.is_array() => {
                all.count.hash(&mut hasher);
                waiting.extend((all.count > 0).then_some((all.first, all.element, all.count)));
            }
            (Some(all), _) => {
                all.count.hash(&mut hasher);
                waiting.extend(all.addresses(0..all.count).iter().map(|&it| (it, all.element, 1)));
            }
            (None, &Type::Struct(id)) => {
                let fields = structs.fields(id).iter();
                waiting.extend(fields.map(|it| (address.plus(it.offset as usize), &it.ty, 1)));
            }
            (None, array) => {
                let each = structs.size_of(array.innermost()).unwrap_or(1) as usize;
                waiting.push((address, array.innermost(), size / each));
            }
        }
    }
    hasher.finish() as Word
}

/// The element that an iterator of the library is at, and its type. The address is null at the end.
pub fn iterated<'a>(
    machine: &'a Machine,
    iterator: Pointer,
    ty: &Type,
) -> Option<(Pointer, &'a Type)> {
    beside(machine, iterator, ty, false)
}

/// An iterator stands between two elements. One that is reversed is at the one before.
fn beside<'a>(
    machine: &'a Machine,
    iterator: Pointer,
    ty: &Type,
    is_reversed: bool,
) -> Option<(Pointer, &'a Type)> {
    let structs = &machine.program().structs;
    let word =
        |at: Pointer, field: &Field| read(machine, at.plus(field.offset as usize), &field.ty);
    match structs.fields(ty.struct_id()?) {
        [base] => match base.ty.pointee() {
            Some(element) => {
                let stride = structs.size_of(element)? as i64;
                let before = Pointer(word(iterator, base)?).moved(-1, stride)?;
                Some((if before.offset() < 0 { Pointer::NULL } else { before }, element))
            }
            None => beside(machine, iterator, &base.ty, !is_reversed),
        },
        [first, second] => {
            let (target, pointee) = (Pointer(word(iterator, first)?), first.ty.pointee()?);
            let Some([element, _, previous, ..]) = link_fields(structs, pointee) else {
                let all = Contents::of(machine, target, pointee)?;
                let index = usize::try_from(word(iterator, second)? - i64::from(is_reversed));
                return Some((
                    index.ok().and_then(|it| all.at(it)).unwrap_or(Pointer::NULL),
                    all.element,
                ));
            };
            let link = match (is_reversed, target.is_null()) {
                (false, _) => target.0,
                (true, false) => word(target, previous)?,
                (true, true) => {
                    let chain = header(structs, second.ty.pointee()?)?;
                    word(Pointer(word(iterator, second)?), chain.get(2)?)?
                }
            };
            Some((Pointer(link), &element.ty))
        }
        _ => None,
    }
}

/// The fields that start with the pointer to the elements, and their count.
fn header<'s>(structs: &'s Structs, ty: &Type) -> Option<&'s [Field]> {
    let fields = structs.fields(ty.struct_id()?);
    match &fields.first()?.ty {
        Type::Pointer(_) => Some(fields),
        inner => header(structs, inner),
    }
}

fn link_fields<'s>(structs: &'s Structs, ty: &Type) -> Option<&'s [Field]> {
    let id = ty.struct_id().filter(|&id| structs.kind(id) == StructKind::Link)?;
    Some(structs.fields(id))
}
