//! What the frames of one moment reach, and by which ways.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::bytecode::facts::Name;
use crate::ir::{Length, Type};
use crate::trace::Value;
use crate::trace::contents::Contents;
use crate::vm::Pointer;

/// What an object is called that no variable holds. Its members go by their own names.
pub const THIS: &str = "this";

#[derive(Default)]
pub struct Found<'a> {
    pub arrays: Vec<FoundArray<'a>>,
    pub values: Vec<Object>,
    /// Those that were asked for, and are not in memory. The innermost of each name counts.
    pub slots: BTreeMap<Rc<str>, Value>,
    pub seeds: Vec<Seed>,
    /// The structs that were passed by value and are only read. Being copied in is no change.
    pub copies: Vec<Pointer>,
}

pub struct FoundArray<'a> {
    pub name: String,
    pub address: Pointer,
    pub element: Type,
    pub stride: usize,
    pub length: usize,
    /// The struct that holds it, or a pointer to it.
    pub owner: Option<Owner>,
    pub aliases: Vec<Alias>,
    /// The container of the library whose elements these are.
    pub contents: Option<Contents<'a>>,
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
    pub is_for_nodes: bool,
    /// The struct that it last went through.
    pub owner: Option<Owner>,
}

/// A struct through which something was reached.
#[derive(Clone)]
pub struct Owner {
    pub address: Pointer,
    pub struct_id: usize,
    /// As the program would write it.
    pub name: String,
}

impl Route {
    pub fn new(text: &Rc<str>, name: Name, activation: Option<usize>) -> Self {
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

impl FoundArray<'_> {
    /// All that the program calls it.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let owner = self.owner.iter().map(|owner| owner.name.as_str());
        self.aliases.iter().map(|alias| &*alias.route.text).chain([self.name.as_str()]).chain(owner)
    }

    pub fn at(&self, index: i64) -> Pointer {
        match &self.contents {
            Some(chain) if !chain.is_array() => chain.at(index as usize).unwrap_or(Pointer::NULL),
            _ => self.address.plus(index as usize * self.stride),
        }
    }

    /// The address and the type of all of it.
    pub fn whole(&self) -> (Pointer, Type) {
        let array = || Type::Array(self.element.clone().into(), Length::Fixed(self.length as u64));
        self.contents
            .map_or_else(|| (self.address, array()), |it| (it.address, Type::Struct(it.struct_id)))
    }

    pub fn has(&self, index: i64) -> bool {
        (0..self.length as i64).contains(&index)
    }
}
