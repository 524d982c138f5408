//! Follows variables into memory, and lists the arrays, single values and nodes that they reach.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::DataPlan;
use super::focus::{Activation, Focus, read};
use super::found::{Alias, Found, FoundArray, Object, Owner, Route, Seed, THIS};
use super::place::Place;
use super::usage::Effects;
use crate::bytecode::facts::Name;
use crate::ir::tree::{LocalId, Static};
use crate::ir::{Container, Length, StructKind, Type};
use crate::trace::Value;
use crate::trace::contents::Contents;
use crate::trace::inspect::Inspector;
use crate::vm::{Block, Machine, Pointer};

/// A row looks at no more objects than this, however many the program has.
const MOST_VISITS: usize = 400;
/// An array of at most this many stacks, or other such structs, is drawn as each of them.
const MOST_COMPOUNDS: usize = 4;
/// Of an array of nodes, this many are looked at.
const MOST_IN_POOL: usize = 64;

struct Finder<'a> {
    machine: &'a Machine,
    plan: &'a DataPlan,
    /// Those of the call that `main` makes.
    effects: Option<&'a Effects>,
    visited: BTreeSet<(i64, Name, Option<usize>)>,
    found: Found<'a>,
}

pub fn find<'a>(machine: &'a Machine, plan: &'a DataPlan, focus: &Focus) -> Found<'a> {
    let whole_run =
        focus.shows_locals.then_some(focus.ground.id).filter(|_| focus.frames.is_empty());
    let effects = whole_run.or(focus.call.map(|call| call.callee)).map(|id| plan.usage.effects(id));
    let mut finder =
        Finder { machine, plan, effects, visited: BTreeSet::new(), found: Found::default() };
    finder.statics();
    // Owners come first, so that a thing has its owner's name for it.
    for number in 0..=focus.frames.len() {
        finder.activation(focus, number);
    }
    finder.finish(focus)
}

impl<'a> Finder<'a> {
    fn statics(&mut self) {
        for (id, each) in self.machine.program().statics.iter().enumerate() {
            let Some(Static::Variable { name: text, ty, .. }) = each.own() else { continue };
            let name = Name::Static(id);
            let is_wanted = |effects: &Effects| {
                if ty.primitive().is_some() {
                    effects.changes.contains(&name)
                } else {
                    effects.uses.contains(&name)
                }
            };
            if self.effects.is_some_and(is_wanted) || self.plan.is_asked_for(text) {
                self.object(Pointer::to_static(id as u32), ty, Route::new(text, name, None));
            }
        }
    }

    /// Follows those variables of a call that are worth a picture. `number` is as in [`Focus`].
    fn activation(&mut self, focus: &Focus, number: usize) {
        let (activation, usage) = (focus.activation(number), &self.plan.usage);
        let calls: Vec<_> = if number == 0 {
            focus.call.into_iter().collect()
        } else {
            usage.calls_by(activation.id).collect()
        };
        let shared = |id: LocalId| {
            calls
                .iter()
                .find_map(|call| Some((call.callee, call.shared.iter().find(|it| it.0 == id)?.1)))
        };
        let is_top = focus.top() == Some(number);
        let shows_all = focus.shows_locals && is_top;
        // What is passed in `--call` has no name but that of its parameter.
        let literals = (0..activation.function.variables.len())
            .filter(|&id| number == 0 && activation.function.variables[id].name.is_none());
        for id in activation.variables().chain(literals) {
            let (variable, name) =
                (&activation.function.variables[id], Name::Local(activation.id, id));
            let parameter = |(callee, position): (usize, usize)| {
                let variables = &self.machine.program().functions[callee].variables;
                variables.get(position).filter(|it| !it.is_copy)?.name.clone()
            };
            let Some(text) = variable.name.clone().or_else(|| parameter(shared(id)?)) else {
                continue;
            };
            let (ty, is_parameter) =
                (activation.type_of(id), number > 0 && activation.is_parameter(id));
            let is_asked_for = self.plan.is_asked_for(&text);
            let is_structure = self.has_stack_or_queue(name, &ty)
                || ty.pointee().is_some_and(|it| usage.node_type(it).is_some())
                || is_top && self.container_in(&ty).is_some_and(|it| it != Container::Text);
            let is_wanted =
                is_parameter || shared(id).is_some() || shows_all || (number > 0 && is_structure);
            // A frame shows its own numbers and plain structs, unless a callee reaches them.
            let is_in_frame = (number > 0 || shows_all)
                && (ty.primitive().is_some()
                    || matches!(ty, Type::Struct(_)) && !self.is_compound(&ty));
            // So it does its own copy of a container, which needs a picture only for its markers.
            let is_own_copy = variable.is_copy
                && self.container_in(&ty).is_some()
                && !(is_top && usage.dimensions(name) > 0);
            if !is_asked_for && (!is_wanted || is_in_frame || is_own_copy) {
                continue;
            }
            // The arrays of the frames in the middle would only repeat those near the top.
            let is_for_nodes = number > 1 && number + 1 < focus.frames.len()
                || is_parameter && (variable.is_copy || matches!(ty, Type::Struct(_))) && !is_top;
            if is_parameter && !usage.is_changed(name) {
                self.found.copies.extend(activation.address(id));
            }
            let route =
                Route { is_parameter, is_for_nodes, ..Route::new(&text, name, Some(number)) };
            match (activation.address(id), ty.pointee()) {
                (Some(address), _) => self.object(address, &ty, route),
                (None, Some(target)) => self.follow(
                    activation.slots[id].map(Pointer),
                    target,
                    variable.is_reference,
                    route,
                ),
                (None, None) if is_asked_for => {
                    let value = activation.slots[id].map_or(Value::Unset, |word| {
                        Inspector::new(self.machine, &[]).word(word, &ty)
                    });
                    self.found.slots.insert(text, value);
                }
                (None, None) => {}
            }
        }
    }

    /// The kind of container that this is, or refers to.
    fn container_in(&self, ty: &Type) -> Option<Container> {
        self.machine.program().structs.container(ty.pointee().unwrap_or(ty))
    }

    /// Whether it is a stack or a queue, or a struct around one.
    fn has_stack_or_queue(&self, name: Name, ty: &Type) -> bool {
        if matches!(
            self.container_in(ty),
            Some(Container::Stack | Container::Queue | Container::Heap)
        ) {
            return true;
        }
        let (structs, usage) = (&self.machine.program().structs, &self.plan.usage);
        let has_one_as_member = |id: usize| {
            structs.fields(id).iter().any(|it| usage.is_stack_or_queue(Name::Member(id, it.offset)))
        };
        usage.is_stack_or_queue(name)
            || ty.pointee().unwrap_or(ty).struct_id().is_some_and(has_one_as_member)
    }

    /// Whether it is a struct with something in it to draw, and not only numbers and strings.
    fn is_compound(&self, ty: &Type) -> bool {
        let Type::Struct(id) = *ty else { return false };
        let structs = &self.machine.program().structs;
        match structs.kind(id) {
            StructKind::Container(_) => return true,
            StructKind::Wrapper => return self.wrapped_array(ty).is_some(),
            kind if !kind.shows_members() => return false,
            _ => {}
        }
        structs.fields(id).iter().any(|field| match &field.ty {
            text if structs.container(text) == Some(Container::Text) => {
                self.plan.usage.dimensions(Name::Member(id, field.offset)) > 0
            }
            Type::Array(inner, _) | Type::Pointer(inner) => {
                let name = Name::Member(id, field.offset);
                !inner.is_character()
                    || self.plan.usage.dimensions(name) > 0
                    || self.plan.usage.role(name).is_some()
            }
            other => self.is_compound(other),
        })
    }

    /// What is inside a `std::array`.
    fn wrapped_array(&self, ty: &Type) -> Option<&'a Type> {
        let structs = &self.machine.program().structs;
        let id = ty.struct_id().filter(|&id| structs.kind(id) == StructKind::Wrapper)?;
        Some(&structs.fields(id).first()?.ty).filter(|it| matches!(it, Type::Array(..)))
    }

    /// Lists what lies at an address, or goes on to what it holds or points to.
    fn object(&mut self, address: Pointer, ty: &Type, route: Route) {
        if self.visited.len() >= MOST_VISITS
            || !self.visited.insert((address.0, route.name, route.activation))
        {
            return;
        }
        let ty = self.wrapped_array(ty).unwrap_or(ty);
        match (ty, self.plan.usage.node_type(ty)) {
            (_, Some(node)) => self.found.seeds.push(Seed {
                node_type: node.id,
                pointer: Some(address),
                route,
                is_pointer: false,
            }),
            (Type::Pointer(target), _) => {
                self.follow(read(self.machine, address, ty).map(Pointer), target, false, route);
            }
            (Type::Array(..), _) => self.array(address, ty, route.text.to_string(), address, route),
            (Type::Struct(_), _) if self.container_in(ty).is_some() => {
                self.container(address, ty, route);
            }
            (&Type::Struct(id), _) if self.is_compound(ty) || *route.text == *THIS => {
                self.members(address, id, &route);
            }
            _ => self.value(address, ty, route.text.to_string(), &route),
        }
    }

    fn value(&mut self, address: Pointer, ty: &Type, name: String, route: &Route) {
        if !route.is_for_nodes && self.found.values.iter().all(|it| it.address != address) {
            let static_of = match route.name {
                Name::Static(id)
                    if let Static::Variable { owner, .. } = &self.machine.program().statics[id] =>
                {
                    owner.clone()
                }
                _ => None,
            };
            self.found.values.push(Object { name, static_of, address, ty: ty.clone() });
        }
    }

    fn members(&mut self, address: Pointer, id: usize, route: &Route) {
        // The top and the size of a stack are plain from its picture.
        let is_stack = self.has_stack_or_queue(route.name, &Type::Struct(id));
        let fields = self.machine.program().structs.fields(id).iter();
        for field in fields.filter(|field| !is_stack || field.ty.primitive().is_none()) {
            let name = Name::Member(id, field.offset);
            let is_used = self.effects.is_some_and(|effects| effects.uses.contains(&name));
            if is_used
                || self.has_stack_or_queue(name, &field.ty)
                || self.plan.is_asked_for(&route.text)
            {
                let text = match &*route.text {
                    THIS => field.name.clone(),
                    owner => format!("{owner}.{}", field.name).into(),
                };
                let owner = Some(Owner { address, struct_id: id, name: route.text.to_string() });
                self.object(
                    address.plus(field.offset as usize),
                    &field.ty,
                    Route { text, name, owner, ..*route },
                );
            }
        }
    }

    /// Goes from a pointer, which is `None` while it is unset, to the node, array or object there.
    fn follow(
        &mut self,
        pointer: Option<Pointer>,
        target: &Type,
        is_reference: bool,
        route: Route,
    ) {
        if let Some(node) = self.plan.usage.node_type(target) {
            return self.found.seeds.push(Seed {
                node_type: node.id,
                pointer,
                route,
                is_pointer: true,
            });
        }
        let is_stream = self.machine.program().structs.kind_of(target) == Some(StructKind::Opaque);
        let Some(pointer) = pointer.filter(|_| !is_stream) else { return };
        if !self.machine.program().spelling.shows_pointers() {
            return self.referent(pointer, target, route);
        }
        let starred =
            || if is_reference { route.text.clone() } else { format!("*{}", route.text).into() };
        if target.pointee().is_some_and(|it| self.plan.usage.node_type(it).is_some())
            && self.plan.usage.dimensions(route.name) == 0
        {
            return self.object(pointer, target, Route { text: starred(), ..route });
        }
        let is_object = self.machine.program().structs.container(target).is_some();
        let Some(place) = Place::of(self.machine, pointer, target, !is_object) else { return };
        let name = place.name();
        // An element of a container that is not drawn. Its block has spare room, which is no part of it.
        if self.machine.memory().block(pointer).is_some_and(Block::is_owned)
            && self.found.arrays.iter().all(|it| it.address != place.address)
            && matches!(place.ty, Type::Array(..))
        {
            if self.is_compound(target) {
                self.object(pointer, target, route);
            }
            return;
        }
        match &place.ty {
            Type::Array(..) => self.array(
                place.address,
                &place.ty,
                name.unwrap_or_else(|| route.text.to_string()),
                pointer,
                route,
            ),
            ty => {
                let unnamed = || if self.is_compound(ty) { route.text.clone() } else { starred() };
                self.object(
                    place.address,
                    ty,
                    Route { text: name.map_or_else(unnamed, Rc::from), ..route },
                );
            }
        }
    }

    /// Where a pointer is only the way to a whole object or array.
    fn referent(&mut self, pointer: Pointer, target: &Type, route: Route) {
        let (memory, structs) = (self.machine.memory(), &self.machine.program().structs);
        let Some(block) = memory.block(pointer) else { return };
        match (structs.kind_of(target), structs.size_of(target)) {
            // A boxed number is shown as any other is: in its frame, or else if it changes.
            (Some(StructKind::Wrapper), _)
                if matches!(route.name, Name::Local(..))
                    || !self.plan.usage.is_changed(route.name) => {}
            // A list that is declared as a queue is drawn as one, but a heap stays a heap.
            (Some(_), _) => {
                let made = memory.type_of(block);
                let is_heap = structs.container(&made) == Some(Container::Heap);
                self.object(pointer, if is_heap { &made } else { target }, route);
            }
            // An empty array of `main` is only its arguments.
            (None, _) if block.size() == 0 && route.activation == Some(0) => {}
            (None, Some(stride)) if *target != Type::Void => {
                let length = Length::Fixed(block.size() as u64 / stride);
                let ty = Type::Array(target.clone().into(), length);
                self.array(pointer, &ty, route.text.to_string(), pointer, route);
            }
            (None, _) => {}
        }
    }

    fn container(&mut self, address: Pointer, ty: &Type, route: Route) {
        let Some(all) = Contents::of(self.machine, address, ty) else { return };
        let (element, length) = (all.element.clone(), all.count);
        if (1..=MOST_COMPOUNDS).contains(&length)
            && self.container_in(&element).is_some()
            && self.has_stack_or_queue(route.name, &element)
        {
            for (index, at) in all.addresses(0..length).into_iter().enumerate() {
                let text = format!("{}[{index}]", route.text).into();
                self.object(at, &element, Route { text, ..route.clone() });
            }
            return;
        }
        let stride = self.machine.program().structs.size_of(&element).unwrap_or(1) as usize;
        let (name, owner) = (route.text.to_string(), route.owner.clone());
        let (address, aliases, contents) = (all.first, Vec::new(), Some(all));
        let array = FoundArray { name, address, element, stride, length, owner, aliases, contents };
        self.add(array, Alias { offset: 0, route });
    }

    /// `pointer` is where in the array the route leads.
    fn array(&mut self, address: Pointer, ty: &Type, name: String, pointer: Pointer, route: Route) {
        let (structs, usage) = (&self.machine.program().structs, &self.plan.usage);
        let Type::Array(element, Length::Fixed(length)) = ty else { return };
        let Some(stride) = structs.size_of(element).filter(|&size| size > 0) else { return };
        let (stride, length) = (stride as usize, *length as usize);
        let elements = (0..length).map(|index| (index, address.plus(index * stride)));
        if let Some(node) = usage.node_type(element) {
            let is_linked = |(_, at): &(usize, Pointer)| {
                node.links.iter().any(|link| {
                    read(self.machine, at.plus(link.offset as usize), &Type::LONG)
                        .is_some_and(|it| it != 0)
                })
            };
            let seed = |(_, at)| Seed {
                node_type: node.id,
                pointer: Some(at),
                route: route.clone(),
                is_pointer: false,
            };
            return self
                .found
                .seeds
                .extend(elements.take(MOST_IN_POOL).filter(is_linked).map(seed));
        }
        if length <= MOST_COMPOUNDS
            && self.has_stack_or_queue(route.name, element)
            && usage.role(route.name).is_none()
        {
            for (index, at) in elements {
                self.object(
                    at,
                    element,
                    Route { text: format!("{name}[{index}]").into(), ..route.clone() },
                );
            }
            return;
        }
        let (element, owner) = ((**element).clone(), route.owner.clone());
        let (aliases, contents) = (Vec::new(), None);
        let array = FoundArray { name, address, element, stride, length, owner, aliases, contents };
        self.add(array, Alias { offset: (pointer.0 - address.0).max(0) as usize, route });
    }

    /// An array that is known already only gets another alias.
    fn add(&mut self, array: FoundArray<'a>, alias: Alias) {
        let is_same = |it: &&mut FoundArray| match it.contents.zip(array.contents) {
            Some((one, other)) => one.address == other.address,
            None => {
                it.address == array.address && it.element.innermost() == array.element.innermost()
            }
        };
        match self.found.arrays.iter_mut().find(is_same) {
            Some(known) => known.aliases.push(alias),
            None if alias.route.is_for_nodes => {}
            None => {
                // Where each call is given a new object, its name means the innermost.
                let (memory, start) = (self.machine.memory(), array.whole().0);
                if memory.block(start).is_some_and(Block::is_collected) {
                    self.found.arrays.retain(|it| it.name != array.name);
                }
                self.found.arrays.push(FoundArray { aliases: vec![alias], ..array });
            }
        }
    }

    /// Leaves out what is better not drawn.
    fn finish(mut self, focus: &Focus) -> Found<'a> {
        let usage = &self.plan.usage;
        for array in std::mem::take(&mut self.found.arrays) {
            let names = || array.aliases.iter().map(|alias| alias.route.name);
            let is_asked_for = array.names().any(|name| self.plan.is_asked_for(name));
            let is_indexed = names().any(|name| {
                usage.is_stack_or_queue(name)
                    || usage.dimensions(name) > 0
                    || usage.is_global_cursor(name)
            });
            // A table of constants, such as the four directions, says nothing unless a call is at a place in it.
            let is_placed = |activation: &Activation| {
                let parameters =
                    (0..activation.function.arguments).map(|id| Name::Local(activation.id, id));
                parameters
                    .flat_map(|it| usage.indexed_by(it))
                    .any(|(it, _)| names().any(|name| name == it))
            };
            let is_table = names()
                .all(|name| matches!(name, Name::Static(_)) && !usage.is_changed(name))
                && !focus.frames.iter().any(is_placed);
            let first = &array.aliases[0].route;
            let is_text = array
                .contents
                .map_or(array.element.is_character(), |it| it.kind == Container::Text);
            if is_asked_for || !is_table && (is_indexed || !is_text) {
                self.found.arrays.push(array);
            } else if !is_table && !matches!(first.name, Name::Local(..)) {
                let (address, ty) = array.whole();
                self.value(address, &ty, array.name.clone(), first);
            }
        }
        self.found
    }
}
