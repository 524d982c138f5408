//! A tree as keys in circles, and a graph as a tree with extra arrows.

use super::nodes::{add_fate, add_loose_pins, look, stroke, widest};
use super::{LINE, Pen, SMALL, boxed, faint, headed, small};
use crate::trace::data::{Nodes, Shape, Target};
use crate::view::Words;
use crate::view::data::places::Layout;
use crate::view::data::{node_text, pins_at};
use crate::view::scene::measure::points;
use crate::view::scene::{Area, Arrow, Color, Paint, Point, Run, Stroke};
use crate::view::text::width;

/// The least diameter of a tree's node, and the distance from one depth to the next.
const CIRCLE: usize = 32;
const LEVEL: usize = 46;

pub fn draw(pen: &mut Pen, nodes: &Nodes, layout: &Layout, shape: Shape, words: &Words) {
    let room = widest(nodes).max(CIRCLE);
    // Neighbouring columns are at different depths, so they can overlap a little.
    let pitch = if layout.is_tight() { room * 3 / 4 + 2 } else { room + 6 };
    let centre = |node: usize| {
        (
            14 + room / 2 + layout.columns[node] * pitch,
            LINE + 2 + CIRCLE / 2 + layout.depths[node] * LEVEL,
        )
    };
    let edge = |from: usize, to: usize| {
        [on_rim(centre(from), centre(to), room), on_rim(centre(to), centre(from), room)].to_vec()
    };

    for (from, node) in nodes.nodes.iter().enumerate() {
        let forwards: Vec<_> = node.links.iter().filter(|link| !link.leads_back).collect();
        for (side, link) in forwards.iter().enumerate() {
            let (key, (x, y)) = ((&node.id, &link.member), centre(from));
            match link.target {
                Target::Node(to) if layout.parents[to] == Some(from) => {
                    let is_lit = node.is_on_path && nodes.nodes[to].is_on_path && !link.is_changed;
                    let stroke = if is_lit {
                        Stroke { width: 3, ..Stroke::thin(Paint::BLUE.outline) }
                    } else {
                        stroke(link)
                    };
                    pen.arrow(
                        Arrow {
                            has_head: shape == Shape::Graph,
                            ..Arrow::new(&*link.member, edge(from, to), stroke)
                        },
                        "link",
                        key,
                    );
                }
                Target::Node(to) => {
                    let points = if to == from {
                        vec![
                            (x, y + CIRCLE / 2),
                            (x, y + CIRCLE / 2 + 8),
                            (x + room / 2 + 8, y + CIRCLE / 2 + 8),
                            (x + room / 2 + 8, y),
                            (x + room / 2, y),
                        ]
                    } else {
                        bent(centre(from), centre(to), room)
                    };
                    pen.arrow(headed(&link.member, points, stroke(link).dashed(true)), "link", key);
                }
                Target::Cut(_) | Target::Nowhere if forwards.len() <= 2 => {
                    let area = Area {
                        x: x - 14 + 14 * side,
                        y: y + CIRCLE / 2,
                        width: 14,
                        height: LEVEL - CIRCLE,
                    };
                    let mark = if link.target == Target::Nowhere {
                        faint("×").color(Color::BAD)
                    } else {
                        faint("⋮")
                    };
                    pen.add(small(mark, area), "end", key);
                }
                Target::Cut(_) | Target::Nowhere | Target::Null(_) | Target::Unset => {}
            }
        }
    }
    for (index, node) in nodes.nodes.iter().enumerate() {
        let (x, y) = centre(index);
        let block = boxed(
            &node_text(node),
            Area { x: x - room / 2, y: y - CIRCLE / 2, width: room, height: CIRCLE },
            look(node),
        );
        pen.add(
            block.rounded(if shape == Shape::Graph { 4 } else { CIRCLE / 2 }),
            "node",
            &node.id,
        );
    }
    add_labels(pen, nodes, layout, &centre, words);
    add_loose_pins(pen, nodes);
}

fn add_labels(
    pen: &mut Pen,
    nodes: &Nodes,
    layout: &Layout,
    centre: &impl Fn(usize) -> Point,
    words: &Words,
) {
    for (index, node) in nodes.nodes.iter().enumerate() {
        let (x, y) = centre(index);
        if layout.parents[index].is_none() {
            add_fate(pen, node, (x, y + CIRCLE / 2), words);
        }
        // A name goes on the side away from the parent's branch, or over a root.
        let names = pins_at(nodes, index);
        if let Some(key) = names.last() {
            let run = Run::code(names.join(",")).color(Color::ADDRESS).bold(true);
            let half = points(width(&run.text), SMALL) / 2;
            let (middle, top) = match layout.parents[index].map(centre) {
                None => (x, y - CIRCLE / 2 - LINE - 1),
                Some(_) if layout.is_leaf(index) => (x, y + CIRCLE / 2 + 1),
                Some((parent, _)) if parent > x => (x.saturating_sub(half), y - CIRCLE / 2 - LINE),
                Some(_) => (x + half, y - CIRCLE / 2 - LINE),
            };
            pen.label(run, middle, top, "marker", key);
        }
    }
}

/// Where the line from a node's centre towards `other` leaves the node, which is `room` wide.
fn on_rim(centre: Point, other: Point, room: usize) -> Point {
    let (across, down) = (other.0 as f64 - centre.0 as f64, other.1 as f64 - centre.1 as f64);
    let part = 0.5 / (across / (room + 2) as f64).hypot(down / (CIRCLE + 2) as f64).max(1.0);
    (
        (centre.0 as f64 + across * part).round() as usize,
        (centre.1 as f64 + down * part).round() as usize,
    )
}

/// An extra link bows to one side, so that it does not lie on a branch or on its own opposite.
fn bent(from: Point, to: Point, room: usize) -> Vec<Point> {
    let (across, down) = (to.0 as f64 - from.0 as f64, to.1 as f64 - from.1 as f64);
    let aside = 16.0 / across.hypot(down).max(1.0);
    let middle = (
        (from.0 as f64 + across / 2.0 + down * aside) as usize,
        (from.1 as f64 + down / 2.0 - across * aside) as usize,
    );
    vec![on_rim(from, middle, room), middle, on_rim(to, middle, room)]
}
