//! Copies out linked nodes, starting from the variables that point to them.

use std::collections::BTreeSet;
use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::focus::read;
use super::found::Seed;
use super::place::Place;
use super::usage::NodeType;
use super::{Form, Life, Link, Node, Nodes, Pin, Shape, Snapshot, Target, Thing, lost};
use crate::bytecode::facts::Name;
use crate::ir::{Field, Type};
use crate::trace::Value;
use crate::trace::inspect::Inspector;
use crate::vm::{Block, Pointer};

const MOST_IN_LIST: usize = 9;
const MOST_IN_TREE: usize = 31;
/// Of those that are lost, and of those that were freed.
const MOST_GONE: usize = 8;
/// A node with this many links has one for each letter.
const ALPHABET: usize = 26;

type Addresses = IndexSet<Pointer, FxBuildHasher>;

impl Snapshot<'_> {
    /// One for each type of node.
    pub(super) fn node_things(&self) -> Vec<Thing> {
        let types: BTreeSet<_> = self.found.seeds.iter().map(|seed| seed.node_type).collect();
        let node_types =
            types.into_iter().filter_map(|id| self.plan.usage.node_type(&Type::Struct(id)));
        node_types.map(|node_type| self.node_thing(node_type)).collect()
    }

    fn node_thing(&self, node_type: &NodeType) -> Thing {
        let seeds: Vec<_> =
            self.found.seeds.iter().filter(|it| it.node_type == node_type.id).collect();
        let is_chain = node_type.links.iter().filter(|link| !link.leads_back).count() == 1;
        let mut addresses =
            self.gather(node_type, &seeds, if is_chain { MOST_IN_LIST } else { MOST_IN_TREE });
        let reached = addresses.len();
        addresses.extend(lost::nodes(self.machine, node_type.id).into_iter().take(MOST_GONE));
        let alive = addresses.len();
        let size = self.machine.program().structs.size_of(&Type::Struct(node_type.id));
        let freed = self.machine.memory().freed().iter().filter(|(_, block)| {
            Some(block.size() as u64) == size
                && self.machine.memory().type_of(block) == Type::Struct(node_type.id)
        });
        let freed: Vec<_> = freed.take(MOST_GONE).collect();
        addresses.extend(freed.iter().map(|(address, _)| *address));

        let top = self.focus.top();
        let node = |(position, &address): (usize, &Pointer)| {
            let mut pointers =
                seeds.iter().filter(|it| it.route.is_parameter && it.pointer == Some(address));
            Node {
                life: if position < reached { Life::Alive } else { Life::Lost },
                is_on_path: pointers.clone().next().is_some(),
                is_current: pointers.any(|seed| seed.route.activation == top),
                ..self.node(address, node_type, &addresses)
            }
        };
        let mut nodes: Vec<_> = addresses.iter().take(alive).enumerate().map(node).collect();
        nodes.extend(freed.iter().map(|(_, block)| self.freed_node(block, node_type)));

        if node_type.links.len() == ALPHABET {
            give_letters(&mut nodes);
        }

        let names = seeds.iter().map(|seed| &*seed.route.text);
        let found = if is_chain {
            Shape::List
        } else if is_forest(&nodes) {
            Shape::Tree
        } else {
            Shape::Graph
        };
        let shape = self
            .plan
            .shape_of(names)
            .filter(|it| matches!(it, Shape::List | Shape::Tree | Shape::Graph));
        let pins = self.pins(&seeds, node_type, &addresses);
        let nodes = Form::Nodes(Nodes { kind: Some(node_type.id), nodes, pins });
        Thing::new(seeds[0].route.text.to_string(), shape.unwrap_or(found), nodes)
    }

    /// The nodes nearest to the seeds. The running call's come first where there is not room for all.
    fn gather(&self, node_type: &NodeType, seeds: &[&Seed], most: usize) -> Addresses {
        let most = self.plan.room_for(most);
        let starts = seeds
            .iter()
            .take(1)
            .chain(seeds.iter().rev().filter(|it| it.is_pointer).take(most / 2))
            .chain(seeds.iter().filter(|it| !it.is_pointer));
        let is_node = |address: &Pointer| self.holds_node(*address, node_type);
        let mut addresses: Addresses =
            starts.filter_map(|seed| seed.pointer).filter(is_node).collect();
        addresses.truncate(most);
        let (mut next, mut others) =
            (0, seeds.iter().filter_map(|seed| seed.pointer).filter(is_node));
        while addresses.len() < most {
            if let Some(&address) = addresses.get_index(next) {
                let links = node_type
                    .links
                    .iter()
                    .filter_map(|link| self.pointer_at(address.plus(link.offset as usize)));
                addresses.extend(links.filter(is_node));
                next += 1;
            } else if let Some(other) = others.next() {
                addresses.insert(other);
            } else {
                break;
            }
        }
        addresses.truncate(most);
        addresses
    }

    pub(super) fn holds_node(&self, address: Pointer, node_type: &NodeType) -> bool {
        let size =
            self.machine.program().structs.size_of(&Type::Struct(node_type.id)).unwrap_or_default();
        self.machine.memory().block(address).is_some_and(|block| {
            (0..=block.size() as i64 - size as i64).contains(&address.offset())
        })
    }

    fn pointer_at(&self, address: Pointer) -> Option<Pointer> {
        read(self.machine, address, &Type::LONG).map(Pointer)
    }

    fn node(&self, address: Pointer, node_type: &NodeType, shown: &Addresses) -> Node {
        let memory = self.machine.memory();
        let link = |link: &super::usage::Link| {
            let at = address.plus(link.offset as usize);
            let target = self.target(self.pointer_at(at), node_type, shown);
            Link {
                member: link.name.clone(),
                target,
                leads_back: link.leads_back,
                is_changed: memory.has_changed(at, 8),
            }
        };
        let cells: Vec<_> = node_type
            .values
            .iter()
            .map(|it| self.cell(0, address.plus(it.offset as usize), &it.ty))
            .collect();
        Node {
            id: self.node_id(address, node_type),
            is_changed: cells.iter().any(|cell| cell.is_changed),
            value: node_value(node_type, cells.into_iter().map(|cell| cell.value)),
            links: node_type.links.iter().map(link).collect(),
            letter: None,
            life: Life::Alive,
            is_on_path: false,
            is_current: false,
        }
    }

    fn freed_node(&self, block: &Block, node_type: &NodeType) -> Node {
        let value = |field: &Field| match field.ty.primitive() {
            Some(ty) => block.get(field.offset as usize, ty).map_or(Value::Unset, |word| {
                Inspector::new(self.machine, &[]).word(word, &field.ty)
            }),
            None => Value::More,
        };
        Node {
            id: format!("#{}", block.serial().unwrap_or_default()).into(),
            value: node_value(node_type, node_type.values.iter().map(value)),
            links: Vec::new(),
            letter: None,
            life: Life::Freed,
            is_changed: false,
            is_on_path: false,
            is_current: false,
        }
    }

    fn node_id(&self, address: Pointer, node_type: &NodeType) -> Rc<str> {
        let place = Place::of(self.machine, address, &Type::Struct(node_type.id), false);
        let way = place
            .as_ref()
            .map_or_else(|| format!("+{}", address.offset()), |place| place.way.clone());
        let block = self.machine.memory().block(address);
        let variable = place.and_then(|place| place.variable).unwrap_or_default();
        // Each call of a function has its own locals, which are told apart by their level.
        match (block.and_then(Block::serial), self.machine.owner_of(address)) {
            (Some(serial), _) => format!("#{serial}{way}"),
            (None, Some(frame @ 2..)) => format!("{variable}@{}{way}", frame - 1),
            (None, _) => variable + &way,
        }
        .into()
    }

    fn target(&self, pointer: Option<Pointer>, node_type: &NodeType, shown: &Addresses) -> Target {
        let Some(pointer) = pointer else { return Target::Unset };
        match shown.get_index_of(&pointer) {
            Some(position) => Target::Node(position),
            None if pointer.is_null() => Target::Null(self.machine.program().spelling.null()),
            None if self.holds_node(pointer, node_type) => {
                Target::Cut(self.node_id(pointer, node_type))
            }
            None => Target::Nowhere,
        }
    }

    /// The globals, the pointers of the ground and of the running call, and the members of structs.
    fn pins(&self, seeds: &[&Seed], node_type: &NodeType, shown: &Addresses) -> Vec<Pin> {
        let mut pins: Vec<Pin> = Vec::new();
        for seed in seeds.iter().rev().filter(|seed| seed.is_pointer) {
            let is_local = matches!(seed.route.name, Name::Local(..));
            let is_in_top_frame = is_local && seed.route.activation == self.focus.top();
            if is_local && !is_in_top_frame && seed.route.activation != Some(0)
                || seed.pointer.is_none() && !seed.route.is_parameter
            {
                continue;
            }
            let (mut name, target) =
                (seed.route.text.clone(), self.target(seed.pointer, node_type, shown));
            match pins.iter().find(|pin| pin.name == name) {
                Some(pin) if pin.target == target || !is_local => continue,
                Some(_) => name = format!("{}.{name}", self.focus.ground.function.name).into(),
                None => {}
            }
            pins.push(Pin { name, target, is_in_top_frame });
        }
        pins.reverse();
        pins
    }
}

fn node_value(node_type: &NodeType, values: impl Iterator<Item = Value>) -> Value {
    let mut members: Vec<_> =
        node_type.values.iter().map(|field| field.name.clone()).zip(values).collect();
    if members.len() == 1 { members.remove(0).1 } else { Value::Struct(members) }
}

/// In a trie, a node stands for the letter of the link that leads to it.
fn give_letters(nodes: &mut [Node]) {
    let links = nodes.iter().flat_map(|node| node.links.iter().zip('a'..));
    let letters: Vec<_> = links.filter_map(|(link, it)| Some((link.target.node()?, it))).collect();
    for (node, letter) in letters {
        nodes[node].letter = Some(letter);
    }
}

/// Whether no node has two links into it, and none is its own ancestor.
fn is_forest(nodes: &[Node]) -> bool {
    let mut parents = vec![None; nodes.len()];
    let mut links = nodes
        .iter()
        .enumerate()
        .flat_map(|(parent, node)| node.successors().map(move |(child, _)| (parent, child)));
    links.all(|(parent, child)| parents[child].replace(parent).is_none())
        && (0..nodes.len()).all(|node| {
            std::iter::successors(Some(node), |it| parents[*it]).nth(nodes.len()).is_none()
        })
}
