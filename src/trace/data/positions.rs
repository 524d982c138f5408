//! Where in an array the variables of a frame stand.

use std::ops::RangeInclusive;

use super::focus::read;
use super::found::{Alias, FoundArray, Owner};
use super::{Marker, Snapshot};
use crate::bytecode::facts::{Name, Term};
use crate::ir::tree::Static;
use crate::ir::{Type, Word};
use crate::vm::Pointer;

/// A marker, and its place among its function's parameters if it is one.
pub struct Position {
    pub marker: Marker,
    pub name: Name,
    pub parameter: Option<usize>,
}

impl Snapshot<'_> {
    /// Those of the activation with this number, parameters first.
    pub(super) fn positions(
        &self,
        array: &FoundArray,
        dimension: usize,
        number: usize,
    ) -> Vec<Position> {
        let (activation, usage) = (self.focus.activation(number), &self.plan.usage);
        let is_here = |alias: &&Alias| {
            !matches!(alias.route.name, Name::Local(..)) || alias.route.activation == Some(number)
        };
        let position = |id| {
            let name = Name::Local(activation.id, id);
            let is_indexed = |alias: &&Alias| {
                usage.indexed_by(name).any(|it| it == (alias.route.name, dimension))
            };
            let index = if let Some(alias) = array.aliases.iter().filter(is_here).find(is_indexed) {
                let start = if dimension == 0 { alias.offset / array.stride } else { 0 };
                self.integer(name, array, number)?.checked_add(start as Word)?
            } else {
                let alias =
                    array.aliases.iter().filter(is_here).find(|alias| alias.route.name == name)?;
                self.pointed_index(array, alias, dimension)?
            };
            let marker = Marker { name: activation.function.variables[id].name.clone()?, index };
            Some(Position { marker, name, parameter: activation.is_parameter(id).then_some(id) })
        };
        // What a map is given in brackets is a key.
        let has_places = Self::shape_of_container(array).is_none();
        activation.variables().filter(|_| has_places).filter_map(position).collect()
    }

    /// The element that a pointer is at, unless it stands for the whole array.
    pub(super) fn pointed_index(
        &self,
        array: &FoundArray,
        alias: &Alias,
        dimension: usize,
    ) -> Option<Word> {
        let Name::Local(function, id) = alias.route.name else { return None };
        let pointee = self.machine.program().functions[function].variables[id].ty.pointee()?;
        // A reference to a container is at none of its elements.
        (array.contents.is_none() || *pointee == array.element).then_some(())?;
        let is_cursor = !matches!(pointee, Type::Array(..))
            && self.plan.usage.is_cursor(function, alias.route.name);
        (alias.offset > 0 || is_cursor).then_some(())?;
        let size =
            self.machine.program().structs.size_of(array.element.innermost())?.max(1) as usize;
        match dimension {
            0 => Some((alias.offset / array.stride) as Word),
            _ => (!matches!(pointee, Type::Array(..)))
                .then_some((alias.offset % array.stride / size) as Word),
        }
    }

    /// The running call's, and then those of globals and of the array's own struct.
    pub(super) fn markers(&self, array: &FoundArray, dimension: usize) -> Vec<Marker> {
        let program = self.machine.program();
        let own =
            self.focus.top().into_iter().flat_map(|top| self.positions(array, dimension, top));
        let members = array.owner.iter().flat_map(|&Owner { struct_id: id, .. }| {
            program.structs.fields(id).iter().map(move |it| (Name::Member(id, it.offset), &it.name))
        });
        let statics = program
            .statics
            .iter()
            .enumerate()
            .filter_map(|(id, it)| Some((Name::Static(id), it.name()?)));
        let is_shown = |(name, _): &(Name, _)| match name {
            Name::Static(id) => {
                self.found.values.iter().any(|it| it.address == Pointer::to_static(*id as u32))
            }
            _ => true,
        };
        let shared = members.chain(statics).filter(is_shown).filter_map(|(name, text)| {
            let mut indexed = self.plan.usage.indexed_by(name).filter(|it| it.1 == dimension);
            indexed.find(|it| array.aliases.iter().any(|alias| alias.route.name == it.0))?;
            // Outside a plain array, it would only repeat its own value.
            let index = self.integer(name, array, 0)?;
            (array.has(index) || self.role(array).is_some())
                .then(|| Marker { name: text.clone(), index })
        });
        let cursors = array
            .aliases
            .iter()
            .filter(|alias| dimension == 0 && self.plan.usage.is_global_cursor(alias.route.name));
        let cursors = cursors.map(|Alias { route, offset }| Marker {
            name: route.text.clone(),
            index: (offset / array.stride) as Word,
        });
        own.map(|position| position.marker).chain(shared).chain(cursors).collect()
    }

    /// From the first parameter that is a position to the last, for a call that works through them.
    pub(super) fn span(&self, array: &FoundArray, number: usize) -> Option<RangeInclusive<Word>> {
        let mut parameters = self.positions(array, 0, number);
        parameters.retain(|position| position.parameter.is_some());
        let ([first, .., last], id) = (&parameters[..], self.focus.activation(number).id) else {
            return None;
        };
        let (start, end) = (first.parameter?, last.parameter?);
        let variables = &self.focus.activation(number).function.variables;
        let is_length = variables[start].ty.pointee().is_some() && variables[end].ty.is_integer();
        (is_length || self.plan.usage.works_through(id, [first.name, last.name])).then_some(())?;
        let is_half_open = is_length
            || self.plan.usage.is_half_open(id, start, end)
            || last.marker.index == array.length as Word;
        Some(first.marker.index..=last.marker.index.saturating_sub(is_half_open.into()))
    }

    /// The value of a term of the function that knows the array by this alias.
    pub(super) fn evaluate(&self, term: Term, array: &FoundArray, alias: &Alias) -> Option<Word> {
        match term {
            Term::Constant(word) => Some(word),
            // A pointer that is stepped through the array is its own index.
            Term::Near(name, by) if name == alias.route.name => {
                by.checked_add((alias.offset / array.stride) as Word)
            }
            Term::Near(name, by) => {
                let is_its = |&number: &usize| match name {
                    Name::Local(function, _) => function == self.focus.activation(number).id,
                    Name::Static(_) | Name::Member(..) => true,
                };
                let number = alias
                    .route
                    .activation
                    .filter(is_its)
                    .or_else(|| (0..=self.focus.frames.len()).rfind(is_its))?;
                self.integer(name, array, number)?.checked_add(by)
            }
            _ => None,
        }
    }

    /// A local is that of the activation with this number, and a member is beside the array.
    fn integer(&self, name: Name, array: &FoundArray, number: usize) -> Option<Word> {
        let (machine, activation) = (self.machine, self.focus.activation(number));
        let at = |address, ty: &Type| read(machine, address, ty).filter(|_| ty.is_integer());
        match name {
            Name::Local(_, id) => match &activation.function.variables[id].ty {
                Type::Pointer(pointee) => at(Pointer(activation.word(id, machine)?), pointee),
                ty => activation.word(id, machine).filter(|_| ty.is_integer()),
            },
            Name::Static(id) => match &machine.program().statics[id] {
                Static::Variable { ty, .. } => at(Pointer::to_static(id as u32), ty),
                Static::Text(_) | Static::WideText(_) => None,
            },
            Name::Member(id, offset) => {
                let owner = array.owner.as_ref().filter(|owner| owner.struct_id == id)?;
                let field =
                    machine.program().structs.fields(id).iter().find(|it| it.offset == offset)?;
                at(owner.address.plus(offset as usize), &field.ty)
            }
        }
    }
}
