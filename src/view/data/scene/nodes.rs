//! What the nodes of lists and of trees have in common.

use super::{CELL, Look, Pen, room_for};
use crate::trace::data::{Life, Link, Node, Nodes};
use crate::view::Words;
use crate::view::data::{fate, loose_pins, node_text};
use crate::view::scene::{Color, Paint, Point, Run, Stroke};

pub fn look(node: &Node) -> Look {
    match node.life {
        Life::Alive => Look::at(node.is_current, node.is_on_path).changed(node.is_changed),
        Life::Lost => Look::of(Paint::RED),
        Life::Freed => Look {
            outline: Stroke::thin(Paint::RED.outline).dashed(true),
            ink: Color::FAINT,
            ..Look::PLAIN
        },
    }
}

pub fn stroke(link: &Link) -> Stroke {
    if link.is_changed { Stroke::thick(Paint::GREEN.outline) } else { Stroke::thin(Color::INK) }
}

pub fn widest(nodes: &Nodes) -> usize {
    nodes.nodes.iter().map(|node| room_for(&node_text(node))).fold(CELL, usize::max)
}

pub fn add_fate(pen: &mut Pen, node: &Node, (x, y): Point, words: &Words) {
    if let Some(fate) = fate(node, words) {
        pen.label(Run::words(fate).color(Color::BAD).bold(true), x, y + 1, "fate", &node.id);
    }
}

pub fn add_loose_pins(pen: &mut Pen, nodes: &Nodes) {
    let texts: Vec<_> = loose_pins(nodes).collect();
    if !texts.is_empty() {
        pen.legend(&texts.join("  "));
    }
}
