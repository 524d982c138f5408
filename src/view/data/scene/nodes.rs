//! Lists as boxes and arrows, and trees as keys in circles.

use super::{CELL, LINE, Look, Pen, SMALL, boxed, faint, headed, room_for, small};
use crate::trace::data::{Life, Link, Node, Nodes, Shape, Target};
use crate::view::Words;
use crate::view::data::places::{Layout, lanes};
use crate::view::data::{end_text, fate, node_text};
use crate::view::scene::measure::points;
use crate::view::scene::{Area, Arrow, Color, Point, Run, Stroke};
use crate::view::text::width;

/// The part of a list's node that holds a link, and the room between two nodes.
const LINK: usize = 14;
const BETWEEN: usize = 26;
/// From one arc over a list to the next.
const LANE: usize = 10;
/// The least diameter of a tree's node, and the distance from one depth to the next.
const CIRCLE: usize = 32;
const LEVEL: usize = 46;

fn look(node: &Node) -> Look {
    match node.life {
        Life::Alive => Look::at(node.is_current, node.is_on_path).changed(node.is_changed),
        Life::Lost => Look::of(Color::RED),
        Life::Freed => Look {
            outline: Stroke::thin(Color::RED.1).dashed(true),
            ink: Color::FAINT,
            ..Look::PLAIN
        },
    }
}

fn stroke(link: &Link) -> Stroke {
    if link.is_changed { Stroke::thick(Color::GREEN.1) } else { Stroke::thin(Color::INK) }
}

fn widest(nodes: &Nodes) -> usize {
    nodes.nodes.iter().map(|node| room_for(&node_text(node))).fold(CELL, usize::max)
}

fn add_fate(pen: &mut Pen, node: &Node, (x, y): Point, words: &Words) {
    if let Some(fate) = fate(node, words) {
        pen.label(Run::words(fate).color(Color::BAD).bold(true), x, y + 1, "fate", &node.id);
    }
}

/// The pins that lead to no node that is shown, such as `first = NULL`.
fn add_loose_pins(pen: &mut Pen, nodes: &Nodes) {
    let loose = nodes.pins.iter().filter(|pin| pin.target.node().is_none());
    let texts: Vec<_> =
        loose.map(|pin| format!("{} = {}", pin.name, end_text(&pin.target))).collect();
    if !texts.is_empty() {
        pen.legend(&texts.join("  "));
    }
}

pub fn list(pen: &mut Pen, nodes: &Nodes, layout: &Layout, words: &Words) {
    let is_double = nodes.nodes.iter().flat_map(|node| &node.links).any(|link| link.leads_back);
    let (room, before) = (widest(nodes), if is_double { LINK } else { 0 });
    let (whole, margin) = (before + room + LINK, 12);
    let left = |node: usize| margin + layout.columns[node] * (whole + BETWEEN);
    let key_middle = |node: usize| left(node) + before + room / 2;
    let source = |node: usize, link: &Link| {
        left(node) + if link.leads_back { LINK / 2 } else { whole - LINK / 2 }
    };

    let links = nodes
        .nodes
        .iter()
        .enumerate()
        .flat_map(|(from, node)| node.links.iter().map(move |link| (from, link)));
    let arcs: Vec<_> = links
        .clone()
        .filter_map(|(from, link)| {
            Some((from, link, link.target.node().filter(|&to| !layout.are_neighbours(from, to))?))
        })
        .collect();
    let lanes = lanes(
        &arcs
            .iter()
            .map(|&(from, link, to)| (source(from, link), key_middle(to)))
            .collect::<Vec<_>>(),
    );
    // Room for two arcs is always kept, so that the nodes do not move when one appears.
    let y = 6 + LANE * lanes.iter().fold(2, |most, lane| most.max(lane + 1));

    for (index, node) in nodes.nodes.iter().enumerate() {
        let part = |x, width| Area { x, y, width, height: CELL };
        let plain = Look {
            fill: Color::PANEL,
            outline: Stroke { width: 1, ..look(node).outline },
            ..Look::PLAIN
        };
        for (x, leads_back) in [(left(index) + whole - LINK, false), (left(index), true)]
            .into_iter()
            .take(1 + usize::from(is_double))
        {
            let link = node.links.iter().find(|link| link.leads_back == leads_back);
            let mark = link.map_or("", |link| match link.target {
                Target::Null(_) => "^",
                Target::Unset | Target::Nowhere | Target::Cut(_) => end_text(&link.target),
                Target::Node(_) => "",
            });
            let is_changed = link.is_some_and(|link| link.is_changed) && !mark.is_empty();
            pen.add(
                boxed(mark, part(x, LINK), plain.changed(is_changed)),
                "slot",
                (&node.id, leads_back),
            );
        }
        pen.add(
            boxed(&node_text(node), part(left(index) + before, room), look(node)),
            "node",
            &node.id,
        );
    }
    for (from, link) in links {
        let Some(to) = link.target.node() else { continue };
        let (x, height) = (
            source(from, link),
            y + CELL * if is_double { 1 + usize::from(link.leads_back) * 2 } else { 2 } / 4,
        );
        let points = match arcs.iter().position(|arc| std::ptr::eq(arc.1, link)) {
            Some(arc) => {
                let over = y - 6 - LANE * lanes[arc] - 6;
                vec![(x, y + CELL / 2), (x, over), (key_middle(to), over), (key_middle(to), y - 1)]
            }
            None if left(to) > left(from) => vec![
                (if link.leads_back { left(from) + whole } else { x }, height),
                (left(to) - 1, height),
            ],
            None if link.leads_back => vec![(x, height), (left(to) + whole + 1, height)],
            // A link that has turned round passes under its own node's key.
            None => vec![(left(from), y + CELL * 3 / 4), (left(to) + whole + 1, y + CELL * 3 / 4)],
        };
        pen.arrow(
            headed(&link.member, points, stroke(link)),
            "link",
            (&nodes.nodes[from].id, &link.member),
        );
    }
    for (index, node) in nodes.nodes.iter().enumerate() {
        add_fate(pen, node, (key_middle(index), y + CELL + 2), words);
    }
    for pin in &nodes.pins {
        if let Some(node) = pin.target.node() {
            pen.marker(&pin.name, (key_middle(node), y + CELL + 2));
        }
    }
    add_loose_pins(pen, nodes);
}

pub fn tree(pen: &mut Pen, nodes: &Nodes, layout: &Layout, shape: Shape, words: &Words) {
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
                        Stroke { width: 3, ..Stroke::thin(Color::BLUE.1) }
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
                _ => {}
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
    for (index, node) in nodes.nodes.iter().enumerate() {
        let (x, y) = centre(index);
        if layout.parents[index].is_none() {
            add_fate(pen, node, (x, y + CIRCLE / 2), words);
        }
        // A name goes on the side away from the parent's branch, or over a root.
        let names: Vec<_> = nodes
            .pins
            .iter()
            .filter(|pin| pin.target == Target::Node(index))
            .map(|pin| &*pin.name)
            .collect();
        if let Some(first) = names.last() {
            let run = Run::code(names.join(",")).color(Color::ADDRESS).bold(true);
            let half = points(width(&run.text), SMALL) / 2;
            let (middle, top) = match layout.parents[index].map(centre) {
                None => (x, y - CIRCLE / 2 - LINE - 1),
                Some(_) if layout.is_leaf(index) => (x, y + CIRCLE / 2 + 1),
                Some((parent, _)) if parent > x => (x.saturating_sub(half), y - CIRCLE / 2 - LINE),
                Some(_) => (x + half, y - CIRCLE / 2 - LINE),
            };
            pen.label(run, middle, top, "marker", first);
        }
    }
    add_loose_pins(pen, nodes);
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
