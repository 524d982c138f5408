//! A list as boxes and arrows.

use super::nodes::{add_fate, add_loose_pins, look, stroke, widest};
use super::{CELL, Look, Pen, SHAFT, boxed, headed};
use crate::trace::data::{Link, Nodes, Target};
use crate::view::Words;
use crate::view::data::places::{Layout, lanes};
use crate::view::data::{end_text, node_text, pins_at};
use crate::view::scene::{Area, Color, Stroke};

/// The part of a list's node that holds a link, and the room between two nodes.
const LINK: usize = 14;
const BETWEEN: usize = 26;
/// From one arc over a list to the next.
const LANE: usize = 10;

pub fn draw(pen: &mut Pen, nodes: &Nodes, layout: &Layout, words: &Words) {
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
    for pin in &nodes.pins {
        if let Some(node) = pin.target.node() {
            pen.marker(&pin.name, (key_middle(node), y + CELL + 2));
        }
    }
    for (index, node) in nodes.nodes.iter().enumerate() {
        let is_pinned = !pins_at(nodes, index).is_empty();
        let under = y + CELL + 2 + if is_pinned { SHAFT } else { 0 };
        add_fate(pen, node, (key_middle(index), under), words);
    }
    add_loose_pins(pen, nodes);
}
