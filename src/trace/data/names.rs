//! A frame names what it points to, and does not repeat it. A call is named by what sets it apart.

use super::arrays::MOST_IN_NAME;
use super::focus::read;
use super::found::FoundArray;
use super::place::Place;
use super::usage::Role;
use super::{Cell, Form, Shape, Snapshot};
use crate::bytecode::facts::Name;
use crate::ir::tree::LocalId;
use crate::ir::{Type, Word};
use crate::trace::{Frame, Value};
use crate::vm::{Block, Pointer};

impl Snapshot<'_> {
    /// The frame of the activation with this number, with names for the things that are drawn.
    pub(super) fn named(&self, frame: &Frame, number: usize) -> Frame {
        let mut frame = frame.clone();
        let variables = frame.parameters.iter_mut().chain(&mut frame.locals);
        for (variable, id) in variables.zip(self.focus.activation(number).variables()) {
            if let Some(name) = self.name_of_variable(number, id) {
                variable.value = name;
            }
        }
        frame
    }

    fn name_of_variable(&self, number: usize, id: LocalId) -> Option<Value> {
        let activation = self.focus.activation(number);
        let (variable, ty) = (&activation.function.variables[id], activation.type_of(id));
        if variable.is_copy && self.machine.program().structs.container(ty.pointee()?).is_some() {
            return None;
        }
        let Type::Pointer(target) = &ty else {
            // Its own picture, or that of the copy in the top frame, has its contents.
            let address = activation.address(id);
            let is_its = |array: &FoundArray| match (&ty, &array.owner) {
                _ if Some(array.whole()) == address.map(|it| (it, ty.clone())) => true,
                (Type::Struct(struct_id), Some(owner)) => owner.struct_id == *struct_id,
                _ => Some(array.address) == address,
            };
            let is_drawn = self.found.arrays.iter().any(is_its);
            return variable.name.clone().filter(|_| is_drawn).map(Value::Name);
        };
        let pointer = Pointer(activation.word(id, self.machine)?);
        if !self.machine.program().spelling.shows_pointers() {
            return self.name_of_referent(number, id, pointer, target);
        }
        if self.machine.program().structs.container(target).is_some() {
            // One that is not drawn, as most strings are not, shows its contents.
            let is_it = |it: &&FoundArray| it.contents.is_some_and(|it| it.address == pointer);
            let name = &self.found.arrays.iter().find(is_it)?.name;
            let sign = if variable.is_reference { "" } else { "&" };
            return Some(Value::Name(format!("{sign}{name}").into()));
        }
        let Some(array) = self.array_at(pointer, target) else {
            return self.name_of(pointer, target, variable.is_reference);
        };
        if variable.is_reference && array.contents.is_some() && **target == array.element {
            let index = (pointer.0 - array.address.0) / array.stride as Word;
            return Some(Value::Name(format!("{}[{index}]", array.name).into()));
        }
        let name = Name::Local(activation.id, id);
        let is_cursor =
            !matches!(**target, Type::Array(..)) && self.plan.usage.is_cursor(activation.id, name);
        if pointer == array.address && !is_cursor {
            return Some(Value::Name(array.name.as_str().into()));
        }
        let element = Place::of(self.machine, pointer, target, false);
        let whole = Place::of(self.machine, pointer, target, true)?;
        let past_end = || format!("[{}]", (pointer.0 - array.address.0) / array.stride as Word);
        let way = element
            .and_then(|it| Some(it.way.strip_prefix(&whole.way)?.to_owned()))
            .unwrap_or_else(past_end);
        Some(Value::Name(
            format!("{}{}{way}", if variable.is_reference { "" } else { "&" }, array.name).into(),
        ))
    }

    /// Where a pointer is only the way to a whole object or array. One that sets a call apart from its
    /// caller is best known by its contents, and so is a string.
    fn name_of_referent(
        &self,
        number: usize,
        id: LocalId,
        pointer: Pointer,
        target: &Type,
    ) -> Option<Value> {
        let Some(array) = self.found.arrays.iter().find(|it| it.whole().0 == pointer) else {
            return self.name_of(pointer, target, true);
        };
        let [caller, own] = [number.saturating_sub(1), number].map(|it| self.focus.activation(it));
        let is_new = caller.id == own.id
            && own.is_parameter(id)
            && caller.word(id, self.machine) != Some(pointer.0)
            && array.aliases[0].route.activation >= Some(number.saturating_sub(1).max(1))
            && Self::shape_of_container(array) != Some(Shape::Stack);
        let is_text = self.machine.memory().block(pointer).is_some_and(Block::is_read_only);
        (!is_new && !is_text).then(|| Value::Name(array.name.as_str().into()))
    }

    fn array_at(&self, pointer: Pointer, target: &Type) -> Option<&FoundArray<'_>> {
        let holds = |array: &&FoundArray| {
            array.contents.is_none_or(|it| it.is_array())
                && array.element.innermost() == target.innermost()
                && (array.address.0..=array.at(array.length as Word).0).contains(&pointer.0)
        };
        self.found.arrays.iter().rfind(holds)
    }

    /// For a pointer to a node, or to one object.
    pub(super) fn name_of(
        &self,
        pointer: Pointer,
        target: &Type,
        is_reference: bool,
    ) -> Option<Value> {
        if let Some(node_type) = self.plan.usage.node_type(target) {
            let first = node_type.values.first().filter(|_| self.holds_node(pointer, node_type))?;
            return Some(Value::Node(
                self.cell(0, pointer.plus(first.offset as usize), &first.ty).value.into(),
            ));
        }
        let node = target.pointee().filter(|node| self.plan.usage.node_type(node).is_some());
        if let Some(node) = node.filter(|_| is_reference) {
            return self.name_of(Pointer(read(self.machine, pointer, target)?), node, false);
        }
        let place = Place::of(self.machine, pointer, target, node.is_none())?;
        let is_drawn = matches!(place.ty, Type::Struct(_))
            || self.found.values.iter().any(|it| it.address == pointer);
        let name = match place.owner.map(|(address, id)| (address, Type::Struct(id))) {
            Some((address, owner)) if self.plan.usage.node_type(&owner).is_some() => {
                format!(
                    "{}{}",
                    self.name_of(address, &owner, false)?,
                    &place.way[place.way.rfind('.')?..]
                )
            }
            _ if node.is_some() || (is_drawn && !matches!(place.ty, Type::Array(..))) => {
                place.name().or_else(|| self.heap_name(pointer))?
            }
            _ => return None,
        };
        let is_address = !is_reference && (place.variable.is_some() || place.owner.is_some());
        Some(Value::Name(format!("{}{name}", if is_address { "&" } else { "" }).into()))
    }

    /// The pointer by which a struct on the heap was first reached.
    fn heap_name(&self, pointer: Pointer) -> Option<String> {
        let owners = self
            .found
            .arrays
            .iter()
            .map(|it| &it.owner)
            .chain(self.found.seeds.iter().map(|it| &it.route.owner));
        owners.flatten().find(|owner| owner.address == pointer).map(|owner| owner.name.clone())
    }

    /// The running call, by what tells it from its siblings: the short part of an array that
    /// it is given, or else its arguments and the choice that its caller has just made.
    pub(super) fn title(&self, named: &Frame, plain: &Frame) -> String {
        let top = self.focus.frames.len();
        let is_plain = |array: &&FoundArray| !self.is_grid(array) && self.role(array).is_none();
        let mut arrays = self.found.arrays.iter().rev().filter(is_plain);
        if let Some((array, span)) = arrays.find_map(|array| Some((array, self.span(array, top)?)))
            && let inside = ((*span.start()).max(0)..=(*span.end()).min(array.length as Word - 1))
            && inside.clone().nth(MOST_IN_NAME).is_none()
        {
            return format!("{} {}", named.function, tight(&self.contents(array, inside)));
        }
        let call = named.as_call(|id, value| match (value, &plain.parameters[id].value) {
            (Value::Name(_), text @ Value::String(_)) => Some(text.to_string()),
            (Value::Name(name), _) if !name.ends_with(']') && self.is_alike_in_siblings(id) => None,
            (value, _) => Some(value.to_string()),
        });
        let has_string = plain.parameters.iter().any(|it| matches!(it.value, Value::String(_)));
        let choice =
            self.found.arrays.iter().filter(|_| !has_string).find_map(|array| self.choice(array));
        match choice {
            Some(choice) => format!("{call} {choice}"),
            None => call,
        }
    }

    /// Whether a parameter of the running call is only handed on, or the call has no siblings.
    fn is_alike_in_siblings(&self, parameter: LocalId) -> bool {
        let top = self.focus.frames.len();
        let [caller, running] = [top.saturating_sub(1), top].map(|it| self.focus.activation(it));
        if caller.id != running.id {
            let mut sites =
                self.plan.usage.calls_by(caller.id).filter(|it| it.callee == running.id);
            return sites.nth(1).is_none();
        }
        !matches!(running.type_of(parameter), Type::Pointer(_))
            || caller.word(parameter, self.machine) == running.word(parameter, self.machine)
    }

    /// What the caller has put in an array at its own position, before calling itself.
    fn choice(&self, array: &FoundArray) -> Option<String> {
        let [.., caller, running] = &self.focus.frames[..] else { return None };
        (caller.id == running.id && !self.is_grid(array)).then_some(())?;
        let is_path = [true, false].iter().all(|&is_up| self.is_resized(array, is_up));
        if is_path && array.aliases[0].route.activation < Some(self.focus.frames.len()) {
            return Some(tight(&self.contents(array, 0..array.length as Word)));
        }
        if let Some(Role::Stack { .. }) = self.role(array)
            && let [thing] = &self.array_things(array)[..]
            && let (Shape::Stack, Form::Array(live)) = (thing.shape, &thing.form)
        {
            return Some(tight(&self.contents(array, live.shown().map(|cell| cell.index))));
        }
        let positions = self.positions(array, 0, self.focus.frames.len() - 1).into_iter();
        let mut own = positions.filter(|it| it.parameter.is_some() && array.has(it.marker.index));
        let stored = own.find(|it| {
            array.aliases.iter().any(|alias| {
                self.plan.usage.stores_before_call(caller.id, alias.route.name, it.name)
            })
        })?;
        let Cell { index, value, .. } = self.element(array, stored.marker.index);
        value.is_number().then(|| format!("{{{}[{index}]={value}}}", array.name))
    }
}

/// With no spaces between the elements of an array.
fn tight(values: &Value) -> String {
    match values {
        Value::Array(all) => {
            format!("{{{}}}", all.iter().map(Value::to_string).collect::<Vec<_>>().join(","))
        }
        other => other.to_string(),
    }
}
