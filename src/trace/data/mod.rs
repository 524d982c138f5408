//! The data that a recursion works on, found by itself and given the shape that a textbook would.
//!
//! `usage` reads the code once. At each row, `finder` then follows the frames' variables into
//! memory, and `arrays`, `containers`, `grids`, `heaps` and `nodes` copy out as much as can be shown. That [`Snapshot`]
//! knows where each thing lies, and so also gives the frames their names for pointers. None of
//! this can change a run, as it only has the machine to look at.

mod arrays;
mod containers;
mod finder;
mod focus;
mod found;
mod grids;
mod heaps;
mod lost;
mod names;
mod nodes;
mod place;
mod positions;
mod thing;
mod usage;
mod watcher;

use std::rc::Rc;

use focus::Focus;
pub(super) use focus::read;
use found::Found;
use strum::{Display, EnumString, VariantNames};
pub use thing::{Array, Cell, Form, Grid, Life, Link, Marker, Node, Nodes, Pin, Target, Thing};
use usage::Usage;
pub use watcher::{DataWatcher, Next, at_failure};

use crate::bytecode::Program;
use crate::ir::tree::FunctionId;
use crate::vm::Machine;

/// More than these would be a dump of memory, and not a picture.
const MOST_PICTURES: usize = 6;
const MOST_VALUES: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    Value,
    Array,
    Grid,
    /// A grid with a queen in each row, at the column that an array holds for that row.
    Board,
    Stack,
    Queue,
    /// A set or a map, whose elements have no indexes.
    Table,
    List,
    Tree,
    Graph,
}

/// A variable that the user wants to see, and perhaps how.
#[derive(Debug, Clone, PartialEq)]
pub struct Show {
    pub name: String,
    pub shape: Option<Shape>,
}

/// What is to be shown of a program's data.
#[derive(Debug)]
pub struct DataPlan {
    usage: Usage,
    pub shown: Vec<Show>,
    pub audience: Audience,
    /// Whether all the running function's arrays and pointers are shown, and `main`'s.
    pub shows_locals: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Audience {
    /// Things are cut to what fits a page, and a frame names what it points to.
    Reader,
    /// The same, at any moment that a run may be taken to.
    Stepper,
    /// Things are whole unless they are huge, and frames keep their values.
    Script,
}

impl DataPlan {
    pub fn new(program: Rc<Program>, audience: Audience) -> Self {
        Self { usage: Usage::new(program), shown: Vec::new(), audience, shows_locals: false }
    }

    /// Whether a call of this function with the same arguments does the same work again, as far as
    /// its code shows: it leaves nothing in a table, an array or a node.
    pub fn is_pure(&self, function: FunctionId) -> bool {
        let effects = self.usage.effects(function);
        !effects.writes_memory && !effects.takes_next
    }

    fn is_asked_for(&self, name: &str) -> bool {
        self.shown.iter().any(|show| show.name == name)
    }

    /// The shape that was asked for under any of these names.
    fn shape_of<'a>(&self, mut names: impl Iterator<Item = &'a str>) -> Option<Shape> {
        names.find_map(|name| self.shown.iter().rfind(|show| show.name == name)?.shape)
    }

    /// How many of something are shown, where a page has room for `most`.
    fn room_for(&self, most: usize) -> usize {
        if self.audience == Audience::Script { 256 } else { most }
    }
}

/// What the frames of one moment reach.
struct Snapshot<'a> {
    machine: &'a Machine,
    plan: &'a DataPlan,
    focus: Focus<'a>,
    found: Found<'a>,
}

impl<'a> Snapshot<'a> {
    fn take(machine: &'a Machine, plan: &'a DataPlan, focus: Focus<'a>) -> Self {
        let mut found = finder::find(machine, plan, &focus);
        found.arrays.drain(..found.arrays.len().saturating_sub(MOST_PICTURES));
        found.values.truncate(MOST_VALUES);
        Self { machine, plan, focus, found }
    }

    /// Single values last, as they share a line.
    fn things(&self) -> Vec<Thing> {
        let mut things = self.node_things();
        things.extend(self.found.arrays.iter().flat_map(|array| self.array_things(array)));
        let value = |name: &str, cell| Thing::new(name.to_owned(), Shape::Value, Form::Value(cell));
        things.extend(self.found.values.iter().map(|it| Thing {
            static_of: it.static_of.clone(),
            ..value(&it.name, self.cell(0, it.address, &it.ty))
        }));
        things.extend(self.found.slots.iter().map(|(name, held)| {
            value(name, Cell { index: 0, value: held.clone(), is_changed: false })
        }));
        things
    }
}
