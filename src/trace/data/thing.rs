//! One piece of a program's data at one moment, cut to what can be shown.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use super::Shape;
use crate::trace::Value;

#[derive(Debug, Clone, PartialEq)]
pub struct Thing {
    /// The variable, or for nodes one that reaches them.
    pub name: String,
    /// For a single value, the function that declares it `static`.
    pub static_of: Option<Rc<str>>,
    pub shape: Shape,
    pub form: Form,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Form {
    Value(Cell),
    /// Also the live part of a stack, from the bottom, or of a queue, from the front.
    Array(Array),
    Grid(Grid),
    Nodes(Nodes),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Cell {
    pub index: i64,
    pub value: Value,
    /// In this row.
    pub is_changed: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Array {
    /// In order. `None` stands where some were cut.
    pub cells: Vec<Option<Cell>>,
    /// Before any were cut.
    pub length: usize,
    /// The names of an element's members, if it is a struct.
    pub members: Vec<Rc<str>>,
    pub markers: Vec<Marker>,
    /// From one parameter to another: the part that the running call works on.
    pub span: Option<RangeInclusive<i64>>,
}

/// A variable that is a position in an array. It may be outside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Marker {
    pub name: Rc<str>,
    pub index: i64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Grid {
    /// Those that are shown, and how many of each there are in all.
    pub rows: Range<i64>,
    pub columns: Range<i64>,
    pub size: [usize; 2],
    /// Row by row. A cell's index is its column.
    pub cells: Vec<Vec<Cell>>,
    /// The running call's row and column.
    pub markers: [Option<Marker>; 2],
    /// The cells of the calls that wait for it.
    pub path: Vec<[i64; 2]>,
}

#[derive(Debug, Clone, Default, PartialEq)]
#[expect(clippy::struct_field_names, reason = "no other word says it as well")]
pub struct Nodes {
    /// The number of their struct. `None` for the elements of an array.
    pub kind: Option<usize>,
    pub nodes: Vec<Node>,
    pub pins: Vec<Pin>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    /// It lasts for the run: `#3` for the third block of the heap, or a variable such as `pool[2]`.
    pub id: Rc<str>,
    /// Its members that are not links. A single one stands bare.
    pub value: Value,
    pub links: Vec<Link>,
    /// In a trie, the letter by which it is reached.
    pub letter: Option<char>,
    pub life: Life,
    pub is_changed: bool,
    /// Whether a parameter of some frame points to it.
    pub is_on_path: bool,
    /// Whether one of the running call's does.
    pub is_current: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Life {
    Alive,
    /// Nothing in the program reaches it any more.
    Lost,
    /// In this row.
    Freed,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Link {
    pub member: Rc<str>,
    pub target: Target,
    /// Whether it mirrors another, as `prev` and `parent` do.
    pub leads_back: bool,
    pub is_changed: bool,
}

/// A variable that points to a node.
#[derive(Debug, Clone, PartialEq)]
pub struct Pin {
    pub name: Rc<str>,
    pub target: Target,
    pub is_in_top_frame: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Target {
    /// With its name in the program's language.
    Null(&'static str),
    Unset,
    /// Memory that is dead.
    Nowhere,
    /// The position of a node that is shown.
    Node(usize),
    /// The id of one that is not.
    Cut(Rc<str>),
}

impl Thing {
    pub fn new(name: String, shape: Shape, form: Form) -> Self {
        Self { name, static_of: None, shape, form }
    }

    /// Whether it gives the value of this global or static. Nodes are only what a variable reaches.
    pub fn is_value_of(&self, static_of: Option<&str>, name: &str) -> bool {
        self.name == name
            && self.static_of.as_deref() == static_of
            && !matches!(self.form, Form::Nodes(_))
    }

    /// Two functions may each have a static of one name.
    pub fn label(&self) -> String {
        match &self.static_of {
            Some(function) => format!("{function}: static {}", self.name),
            None => self.name.clone(),
        }
    }
}

impl Array {
    pub fn shown(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().flatten()
    }

    pub fn is_in_span(&self, index: i64) -> bool {
        self.span.as_ref().is_some_and(|span| span.contains(&index))
    }
}

impl Grid {
    pub fn current(&self) -> Option<[i64; 2]> {
        let [Some(row), Some(column)] = &self.markers else { return None };
        Some([row.index, column.index])
    }
}

impl Node {
    /// What a frame calls it: its first member.
    pub fn key(&self) -> &Value {
        match &self.value {
            Value::Struct(members) if !members.is_empty() => &members[0].1,
            only => only,
        }
    }

    /// In a value or in a link.
    pub fn has_changed(&self) -> bool {
        self.is_changed || self.life == Life::Freed || self.links.iter().any(|link| link.is_changed)
    }

    /// The nodes that are shown and that it leads on to, each with its link.
    pub fn successors(&self) -> impl Iterator<Item = (usize, &Link)> {
        let forwards = self.links.iter().filter(|link| !link.leads_back);
        forwards.filter_map(|link| Some((link.target.node()?, link)))
    }
}

impl Target {
    pub fn node(&self) -> Option<usize> {
        if let Self::Node(position) = self { Some(*position) } else { None }
    }
}
