//! Data as text. Marks say all that colour does: `[x]` is where the running call is, `(x)` is where
//! a waiting one is, and `•` follows what this row changed.

mod canvas;
mod cells;
mod narrow;
mod nodes;

use canvas::Canvas;

use super::places::Layout;
use super::{Picture, WIDEST_VALUE, bare, is_upright};
use crate::trace::data::{Form, Shape, Thing};
use crate::view::Words;
use crate::view::table::wrap::{Ink, Line};
use crate::view::text::width;

const CHANGED: &str = "•";
/// Single values share lines of about this width.
const LINE_OF_VALUES: usize = 32;

pub struct Art {
    pub lines: Vec<Line>,
    /// Whether some of it is left out, for want of room.
    pub is_cropped: bool,
}

impl Picture {
    pub fn lines(&self, words: &Words) -> Vec<Line> {
        self.art(usize::MAX, false, words).lines
    }

    /// No wider than `most`, which is 20 or more. If it `is_tight`, cells and nodes stand closer.
    pub fn art(&self, most: usize, is_tight: bool, words: &Words) -> Art {
        let mut art = Art { lines: Vec::new(), is_cropped: false };
        let (mut values, mut place) = (Canvas::default(), (0, 0));
        for (thing, layout) in &self.0 {
            if let Form::Value(cell) = &thing.form {
                let text = format!("{} = {}", thing.label(), bare(&cell.value, WIDEST_VALUE));
                if place.0 > 0 && place.0 + width(&text) > LINE_OF_VALUES.min(most - 1) {
                    place = (0, place.1 + 1);
                }
                let text = if cell.is_changed { text + CHANGED } else { text };
                place.0 = values.put(place.0, place.1, &text, ink(cell.is_changed)) + 2;
                continue;
            }
            let mut canvas = draw(thing, layout, is_tight, words);
            if canvas.width() > most
                && let Some(packed) = layout.packed()
            {
                canvas = draw(thing, &packed, is_tight, words);
            }
            art.add(canvas, Narrowing::of(thing), most);
        }
        art.add(values, Narrowing::Crop(0), most);
        art
    }

    /// Without styles.
    pub fn text(&self, words: &Words) -> String {
        let plain = |line: &Line| line.iter().map(|span| span.text.as_str()).collect::<String>();
        self.lines(words).iter().map(plain).collect::<Vec<_>>().join("\n")
    }
}

fn draw(thing: &Thing, layout: &Layout, is_tight: bool, words: &Words) -> Canvas {
    match &thing.form {
        Form::Array(array) if is_upright(array, thing.shape) => cells::upright(thing, array),
        Form::Array(array) => cells::across(thing, array, is_tight, words),
        Form::Grid(grid) => cells::grid(thing, grid),
        Form::Nodes(nodes) if thing.shape == Shape::List => nodes::list(nodes, layout, words),
        Form::Nodes(nodes) => nodes::tree(nodes, layout, is_tight, words),
        Form::Value(_) => unreachable!("single values share a canvas"),
    }
}

/// What is done with a drawing that is too wide. Each has the margin that its name stands in.
#[derive(Clone, Copy)]
enum Narrowing {
    Fold(usize),
    Crop(usize),
}

impl Narrowing {
    fn of(thing: &Thing) -> Self {
        let name = width(&thing.name);
        match &thing.form {
            Form::Array(array) if !is_upright(array, thing.shape) => Self::Fold(name + 2),
            Form::Nodes(_) if thing.shape == Shape::List => Self::Fold(2),
            Form::Grid(grid) => Self::Crop(name.max(grid.rows.end.to_string().len()) + 1),
            _ => Self::Crop(0),
        }
    }
}

impl Art {
    fn add(&mut self, canvas: Canvas, narrowing: Narrowing, most: usize) {
        let canvas = match narrowing {
            _ if canvas.width() <= most => canvas,
            Narrowing::Fold(margin) => canvas.folded(most, margin),
            Narrowing::Crop(margin) => {
                self.is_cropped = true;
                canvas.cropped(most, margin)
            }
        };
        self.lines.extend(canvas.lines());
    }
}

fn ink(is_changed: bool) -> Ink {
    if is_changed { Ink::Changed } else { Ink::Code }
}

/// What stands on either side of a cell or a node.
fn brackets(is_current: bool, is_on_path: bool) -> Option<[&'static str; 2]> {
    is_current.then_some(["[", "]"]).or(is_on_path.then_some(["(", ")"]))
}
