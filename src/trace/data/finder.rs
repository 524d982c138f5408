//! Follows variables into memory, and lists the arrays, single values and nodes that they reach.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::DataPlan;
use super::focus::{Activation, Focus, read};
use super::place::Place;
use super::usage::{Effects, Role};
use crate::bytecode::facts::Name;
use crate::ir::tree::{LocalId, Static};
use crate::ir::{Length, Type};
use crate::trace::Value;
use crate::trace::inspect::Inspector;
use crate::vm::{Machine, Pointer};

/// A row looks at no more objects than this, however many the program has.
const MOST_VISITS: usize = 400;
/// An array of at most this many stacks, or other such structs, is drawn as each of them.
const MOST_COMPOUNDS: usize = 4;
/// Of an array of nodes, this many are looked at.
const MOST_IN_POOL: usize = 64;

#[derive(Default)]
pub struct Found {
    pub arrays: Vec<FoundArray>,
    pub values: Vec<Object>,
    /// Those that were asked for, and are not in memory. The innermost of each name counts.
    pub slots: BTreeMap<Rc<str>, Value>,
    pub seeds: Vec<Seed>,
    /// The structs that were passed by value and are only read. Being copied in is no change.
    pub copies: Vec<Pointer>,
}

pub struct FoundArray {
    pub name: String,
    pub address: Pointer,
    pub element: Type,
    pub stride: usize,
    pub length: usize,
    /// The struct that holds it, or a pointer to it: its address, its number and its name.
    pub owner: Option<(Pointer, usize, String)>,
    pub aliases: Vec<Alias>,
}

/// A way to an array, which may lead to the middle of it.
pub struct Alias {
    pub route: Route,
    /// In bytes.
    pub offset: usize,
}

pub struct Object {
    pub name: String,
    pub static_of: Option<Rc<str>>,
    pub address: Pointer,
    pub ty: Type,
}

/// A pointer to a node, or else a node in a variable.
pub struct Seed {
    pub node_type: usize,
    /// `None` while it is unset.
    pub pointer: Option<Pointer>,
    pub route: Route,
    pub is_pointer: bool,
}

/// How something was reached.
#[derive(Clone)]
pub struct Route {
    /// As the program would write it.
    pub text: Rc<str>,
    /// The last variable or member on the way.
    pub name: Name,
    /// The number of the activation that it starts in. `None` from a global.
    pub activation: Option<usize>,
    pub is_parameter: bool,
    /// Whether only nodes are looked for.
    is_for_nodes: bool,
    /// The struct that it last went through: its address, its number and its name.
    pub owner: Option<(Pointer, usize, String)>,
}

struct Finder<'a> {
    machine: &'a Machine,
    plan: &'a DataPlan,
    /// Those of the call that `main` makes.
    effects: Option<&'a Effects>,
    visited: BTreeSet<(i64, Name, Option<usize>)>,
    found: Found,
}

pub fn find(machine: &Machine, plan: &DataPlan, focus: &Focus) -> Found {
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

impl Finder<'_> {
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
        let shows_all = focus.shows_locals && focus.top() == Some(number);
        // What is passed in `--call` has no name but that of its parameter.
        let literals = (0..activation.function.variables.len())
            .filter(|&id| number == 0 && activation.function.variables[id].name.is_none());
        for id in activation.variables().chain(literals) {
            let (variable, name) =
                (&activation.function.variables[id], Name::Local(activation.id, id));
            let parameter = |(callee, position): (usize, usize)| {
                self.machine.program().functions[callee].variables.get(position)?.name.clone()
            };
            let Some(text) = variable.name.clone().or_else(|| parameter(shared(id)?)) else {
                continue;
            };
            let (ty, is_parameter) =
                (activation.type_of(id), number > 0 && activation.is_parameter(id));
            let is_asked_for = self.plan.is_asked_for(&text);
            let is_structure = self.is_stepped(name, &ty)
                || ty.pointee().is_some_and(|it| usage.node_type(it).is_some());
            let is_wanted =
                is_parameter || shared(id).is_some() || shows_all || (number > 0 && is_structure);
            // A frame shows its own numbers and plain structs, unless a callee reaches them.
            let is_in_frame = (number > 0 || shows_all)
                && (ty.primitive().is_some()
                    || matches!(ty, Type::Struct(_)) && !self.is_compound(&ty));
            if !is_asked_for && (!is_wanted || is_in_frame) {
                continue;
            }
            // The arrays of the frames in the middle would only repeat those near the top.
            let is_for_nodes = number > 1 && number + 1 < focus.frames.len()
                || (is_parameter && matches!(ty, Type::Struct(_)) && focus.top() != Some(number));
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

    /// Whether it is a stack or a queue, or a struct around one.
    fn is_stepped(&self, name: Name, ty: &Type) -> bool {
        let has_role = |name| {
            matches!(self.plan.usage.role(name), Some(Role::Stack { .. } | Role::Queue { .. }))
        };
        let Type::Struct(id) = *ty.pointee().unwrap_or(ty) else { return has_role(name) };
        has_role(name)
            || self
                .machine
                .program()
                .structs
                .fields(id)
                .iter()
                .any(|it| has_role(Name::Member(id, it.offset)))
    }

    /// Whether it is a struct with something in it to draw, and not only numbers and strings.
    fn is_compound(&self, ty: &Type) -> bool {
        let Type::Struct(id) = *ty else { return false };
        self.machine.program().structs.fields(id).iter().any(|field| match &field.ty {
            Type::Array(inner, _) | Type::Pointer(inner) => {
                let name = Name::Member(id, field.offset);
                !inner.is_character()
                    || self.plan.usage.dimensions(name) > 0
                    || self.plan.usage.role(name).is_some()
            }
            other => self.is_compound(other),
        })
    }

    fn object(&mut self, address: Pointer, ty: &Type, route: Route) {
        if self.visited.len() >= MOST_VISITS
            || !self.visited.insert((address.0, route.name, route.activation))
        {
            return;
        }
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
            (&Type::Struct(id), _) if self.is_compound(ty) => self.members(address, id, &route),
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
        let is_stack = self.is_stepped(route.name, &Type::Struct(id));
        let fields = self.machine.program().structs.fields(id).iter();
        for field in fields.filter(|field| !is_stack || field.ty.primitive().is_none()) {
            let name = Name::Member(id, field.offset);
            let is_used = self.effects.is_some_and(|effects| effects.uses.contains(&name));
            if is_used || self.is_stepped(name, &field.ty) || self.plan.is_asked_for(&route.text) {
                let text = format!("{}.{}", route.text, field.name).into();
                let owner = Some((address, id, route.text.to_string()));
                self.object(
                    address.plus(field.offset as usize),
                    &field.ty,
                    Route { text, name, owner, ..*route },
                );
            }
        }
    }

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
        let Some(pointer) = pointer else { return };
        let starred =
            || if is_reference { route.text.clone() } else { format!("*{}", route.text).into() };
        if target.pointee().is_some_and(|it| self.plan.usage.node_type(it).is_some())
            && self.plan.usage.dimensions(route.name) == 0
        {
            return self.object(pointer, target, Route { text: starred(), ..route });
        }
        let Some(place) = Place::of(self.machine, pointer, target, true) else { return };
        let name = place.name();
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
            && self.is_stepped(route.name, element)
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
        let arrays = &mut self.found.arrays;
        let known = arrays
            .iter()
            .position(|it| it.address == address && it.element.innermost() == element.innermost());
        if known.is_none() && !route.is_for_nodes {
            let (element, owner) = ((**element).clone(), route.owner.clone());
            arrays.push(FoundArray {
                name,
                address,
                element,
                stride,
                length,
                owner,
                aliases: Vec::new(),
            });
        }
        if let Some(at) = known.or((!route.is_for_nodes).then(|| arrays.len() - 1)) {
            arrays[at]
                .aliases
                .push(Alias { offset: (pointer.0 - address.0).max(0) as usize, route });
        }
    }

    /// Leaves out what is better not drawn.
    fn finish(mut self, focus: &Focus) -> Found {
        let usage = &self.plan.usage;
        for array in std::mem::take(&mut self.found.arrays) {
            let names = || array.aliases.iter().map(|alias| alias.route.name);
            let is_asked_for = array.names().any(|name| self.plan.is_asked_for(name));
            let is_stepped = names().any(|name| self.is_stepped(name, &Type::Void));
            let is_indexed = is_stepped
                || names().any(|name| usage.dimensions(name) > 0 || usage.is_global_cursor(name));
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
            if is_asked_for || !is_table && (is_indexed || !array.element.is_character()) {
                self.found.arrays.push(array);
            } else if !is_table && !matches!(first.name, Name::Local(..)) {
                let ty =
                    Type::Array(array.element.clone().into(), Length::Fixed(array.length as u64));
                self.value(array.address, &ty, array.name.clone(), first);
            }
        }
        self.found
    }
}

impl Route {
    fn new(text: &Rc<str>, name: Name, activation: Option<usize>) -> Self {
        Self {
            text: text.clone(),
            name,
            activation,
            is_parameter: false,
            is_for_nodes: false,
            owner: None,
        }
    }
}

impl FoundArray {
    /// All that the program calls it.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let owner = self.owner.iter().map(|owner| owner.2.as_str());
        self.aliases.iter().map(|alias| &*alias.route.text).chain([self.name.as_str()]).chain(owner)
    }

    pub fn at(&self, index: i64) -> Pointer {
        self.address.plus(index as usize * self.stride)
    }

    pub fn has(&self, index: i64) -> bool {
        (0..self.length as i64).contains(&index)
    }
}
