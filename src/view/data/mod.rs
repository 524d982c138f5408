//! A program's data as a textbook draws it: as text for a terminal, or as a scene for everything else.

mod art;
mod places;
mod scene;
#[cfg(test)]
mod tests;

pub use art::Art;
use places::Layout;
pub use places::Places;
pub use scene::scenes;

use super::Words;
use super::options::{Column, Hidden};
use super::text::{clipped, visible, width};
use crate::trace::Value;
use crate::trace::data::{Array, Cell, Form, Life, Node, Nodes, Shape, Target, Thing};

/// A value in a cell or a node is cut to this width, and a member of a record to the second.
const WIDEST_CELL: usize = 11;
const WIDEST_MEMBER: usize = 22;
/// A record shows this many of its members.
const MOST_MEMBERS: usize = 6;
/// A value that stands alone is cut to this width.
const WIDEST_VALUE: usize = 32;
/// What a worksheet has in place of a value.
const BLANK: &str = "__";

/// The things of one moment, each with the places of its nodes if it has any.
#[derive(Debug, Clone, Default)]
pub struct Picture(Vec<(Thing, Layout)>);

impl Picture {
    pub fn new(things: &[Thing], places: &mut Places) -> Self {
        Self(things.iter().map(|thing| (thing.clone(), places.lay_out(thing))).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// As a worksheet shows it. Where the stack is asked for, markers would give it away.
    pub fn hiding(mut self, hidden: Hidden) -> Self {
        for (thing, _) in &mut self.0 {
            if hidden.has(Column::Stack) || hidden.has(Column::Data) {
                unmark(&mut thing.form);
            }
            if hidden.has(Column::Data) {
                blank(thing);
            }
        }
        self
    }
}

fn unmark(form: &mut Form) {
    match form {
        Form::Value(_) => {}
        Form::Array(array) => (array.markers, array.span) = Default::default(),
        Form::Grid(grid) => (grid.markers, grid.path) = Default::default(),
        Form::Nodes(nodes) => {
            nodes.pins.clear();
            for node in &mut nodes.nodes {
                (node.is_on_path, node.is_current) = (false, false);
            }
        }
    }
}

/// Leaves the outlines to write in. A list's arrows are its answer, and a tree's keys.
fn blank(thing: &mut Thing) {
    fn clear(value: &mut Value) {
        match value {
            Value::Struct(members) => members.iter_mut().for_each(|(_, member)| clear(member)),
            other => *other = Value::Name(BLANK.into()),
        }
    }
    let clear_cell = |cell: &mut Cell| {
        clear(&mut cell.value);
        cell.is_changed = false;
    };
    match &mut thing.form {
        Form::Value(cell) => clear_cell(cell),
        Form::Array(array) => array.cells.iter_mut().flatten().for_each(clear_cell),
        Form::Grid(grid) => grid.cells.iter_mut().flatten().for_each(clear_cell),
        Form::Nodes(nodes) => {
            for node in &mut nodes.nodes {
                clear(&mut node.value);
                node.links.clear();
                (node.is_changed, node.life, node.letter) = (false, Life::Alive, None);
            }
        }
    }
}

/// In a cell of its own, a character needs no quotes.
fn bare(value: &Value, most: usize) -> String {
    let text = match value {
        Value::Character(byte) if byte.is_ascii_graphic() && *byte != b'?' => {
            char::from(*byte).into()
        }
        Value::Character(0) => "\\0".to_owned(),
        Value::Double(number) if value.to_string().len() > most => format!("{number:.3e}"),
        Value::Float(number) if value.to_string().len() > most => format!("{number:.3e}"),
        number if number.is_number() => return number.to_string(),
        other => visible(&other.to_string()),
    };
    clipped(&text, most)
}

/// A table of truths is easier to read by its ones.
fn cell_text(cell: &Cell, shape: Shape) -> String {
    match (&cell.value, shape) {
        (Value::Bool(has_queen), Shape::Board) => if *has_queen { "Q" } else { "" }.to_owned(),
        (Value::Bool(truth), _) => u8::from(*truth).to_string(),
        (value, _) => bare(value, WIDEST_CELL),
    }
}

/// A node with many members is known by its first, and one of a trie by its letter.
fn node_text(node: &Node) -> String {
    if let Some(letter) = node.letter {
        let ends_word =
            !matches!(node.key(), Value::Integer(0) | Value::Character(0) | Value::Bool(false));
        return format!("{letter}{}", if ends_word { "*" } else { "" });
    }
    match &node.value {
        Value::Struct(members) if members.len() == 2 => clipped(
            &format!("{},{}", bare(&members[0].1, WIDEST_CELL), bare(&members[1].1, WIDEST_CELL)),
            WIDEST_CELL,
        ),
        Value::Struct(members) if members.is_empty() => String::new(),
        _ => bare(node.key(), WIDEST_CELL),
    }
}

/// What has become of a node that is gone.
fn fate(node: &Node, words: &Words) -> Option<String> {
    match node.life {
        Life::Alive => None,
        Life::Lost => Some(words.get("data-lost")),
        Life::Freed => Some(words.get("data-freed")),
    }
}

/// What a link or a pin shows in place of a node.
fn end_text(target: &Target) -> &'static str {
    match target {
        Target::Null(name) => name,
        Target::Unset => "?",
        Target::Nowhere => "×",
        Target::Node(_) | Target::Cut(_) => "…",
    }
}

/// The names of the variables that point to a node.
fn pins_at(nodes: &Nodes, node: usize) -> Vec<&str> {
    let pins = nodes.pins.iter().filter(|pin| pin.target == Target::Node(node));
    pins.map(|pin| &*pin.name).collect()
}

/// Those that lead to no node that is shown, as `first = NULL`.
fn loose_pins(nodes: &Nodes) -> impl Iterator<Item = String> {
    let loose = nodes.pins.iter().filter(|pin| pin.target.node().is_none());
    loose.map(|pin| format!("{} = {}", pin.name, end_text(&pin.target)))
}

/// Whether an array is set downwards, an element to a line, as a stack is and as records need.
fn is_upright(array: &Array, shape: Shape) -> bool {
    let is_wide = |cell: &Cell| match &cell.value {
        Value::Struct(_) | Value::Array(_) | Value::Map(_) | Value::List(_) | Value::Pointer(_) => {
            true
        }
        Value::String(text) => width(text) > 4,
        _ => false,
    };
    shape == Shape::Stack || array.shown().any(is_wide)
}

/// An upright array as a table, top first for a stack.
struct Records<'a> {
    /// The members' names. Empty unless the elements are structs.
    titles: Vec<String>,
    /// `None` stands where some were cut.
    rows: Vec<Option<(&'a Cell, Vec<String>)>>,
    widths: Vec<usize>,
}

impl<'a> Records<'a> {
    fn new(array: &'a Array, shape: Shape) -> Self {
        let texts = |cell: &Cell| match &cell.value {
            Value::Struct(members) => {
                members.iter().take(MOST_MEMBERS).map(|(_, it)| bare(it, WIDEST_MEMBER)).collect()
            }
            other => vec![bare(other, 2 * WIDEST_MEMBER)],
        };
        let mut rows: Vec<_> =
            array.cells.iter().map(|cell| cell.as_ref().map(|it| (it, texts(it)))).collect();
        if shape == Shape::Stack {
            rows.reverse();
        }
        let titles: Vec<_> = array
            .members
            .iter()
            .take(MOST_MEMBERS)
            .map(|name| clipped(name, WIDEST_CELL))
            .collect();
        let widest = |column: usize| {
            let texts = rows.iter().flatten().filter_map(|(_, texts)| texts.get(column));
            texts.chain(titles.get(column)).map(|text| width(text)).fold(1, usize::max)
        };
        Self { widths: (0..titles.len().max(1)).map(widest).collect(), titles, rows }
    }
}

/// The names of the markers at an index.
fn markers_at(array: &Array, index: i64) -> Option<String> {
    let names: Vec<_> =
        array.markers.iter().filter(|it| it.index == index).map(|it| &*it.name).collect();
    (!names.is_empty()).then(|| names.join(","))
}

/// Those that are at no cell, as `high = -1`. The end of a stack or a queue needs no marker.
fn markers_outside(array: &Array, shape: Shape) -> Option<String> {
    let outside =
        array.markers.iter().filter(|it| array.shown().all(|cell| cell.index != it.index));
    let texts: Vec<_> =
        outside.map(|marker| format!("{} = {}", marker.name, marker.index)).collect();
    (!texts.is_empty() && shape != Shape::Stack).then(|| texts.join("  "))
}
