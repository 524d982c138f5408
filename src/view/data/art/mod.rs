//! Data as text. Marks say all that colour does: `[x]` is where the running call is, `(x)` is where
//! a waiting one is, and `•` follows what this row changed.

mod canvas;
mod cells;
mod nodes;

use canvas::Canvas;

use super::{Picture, bare, is_upright};
use crate::trace::data::{Form, Shape};
use crate::view::Words;
use crate::view::table::wrap::{Ink, Line};
use crate::view::text::width;

const CHANGED: &str = "•";
/// Single values share lines of about this width.
const WIDEST_VALUES: usize = 32;

impl Picture {
    pub fn lines(&self, words: &Words) -> Vec<Line> {
        let (mut lines, mut values, mut place) = (Vec::new(), Canvas::default(), (0, 0));
        for (thing, layout) in &self.0 {
            let canvas = match &thing.form {
                Form::Array(array) if is_upright(array, thing.shape) => {
                    cells::upright(thing, array)
                }
                Form::Array(array) => cells::across(thing, array, words),
                Form::Grid(grid) => cells::grid(thing, grid),
                Form::Nodes(nodes) if thing.shape == Shape::List => {
                    nodes::list(nodes, layout, words)
                }
                Form::Nodes(nodes) => nodes::tree(nodes, layout, words),
                Form::Value(cell) => {
                    let text = format!("{} = {}", thing.name, bare(&cell.value, WIDEST_VALUES));
                    if place.0 > 0 && place.0 + width(&text) > WIDEST_VALUES {
                        place = (0, place.1 + 1);
                    }
                    let text = if cell.is_changed { text + CHANGED } else { text };
                    place.0 = values.put(place.0, place.1, &text, ink(cell.is_changed)) + 2;
                    continue;
                }
            };
            lines.extend(canvas.lines());
        }
        lines.extend(values.lines());
        lines
    }

    /// Without styles.
    pub fn text(&self, words: &Words) -> String {
        let plain = |line: &Line| line.iter().map(|span| span.text.as_str()).collect::<String>();
        self.lines(words).iter().map(plain).collect::<Vec<_>>().join("\n")
    }
}

fn ink(is_changed: bool) -> Ink {
    if is_changed { Ink::Changed } else { Ink::Code }
}

/// What stands on either side of a cell or a node.
fn brackets(is_current: bool, is_on_path: bool) -> Option<[&'static str; 2]> {
    is_current.then_some(["[", "]"]).or(is_on_path.then_some(["(", ")"]))
}
