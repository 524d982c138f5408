//! Lists, trees and graphs as text.

use std::ops::Range;

use super::canvas::Canvas;
use super::{CHANGED, brackets, ink};
use crate::trace::data::{Life, Link, Node, Nodes, Target};
use crate::view::Words;
use crate::view::data::places::{Layout, lanes};
use crate::view::data::{end_text, fate, loose_pins, node_text, pins_at};
use crate::view::table::wrap::Ink;
use crate::view::text::width;

/// A legend lists this many links that a tree has no branch for.
const MOST_EXTRAS: usize = 6;

/// Writes a node with its middle at column `x`, and returns the columns that it takes.
fn put_node(canvas: &mut Canvas, node: &Node, x: usize, y: usize) -> Range<usize> {
    let text = Some(node_text(node)).filter(|it| !it.is_empty()).unwrap_or("○".into());
    let mut start = x - (width(&text) - 1) / 2;
    let own = if node.life == Life::Alive { ink(node.has_changed()) } else { Ink::Bad };
    let mut end = canvas.put(start, y, &text, own);
    if let Some([open, close]) = brackets(node.is_current, node.is_on_path) {
        start -= 1;
        canvas.put(start, y, open, Ink::Address);
        end = canvas.put(end, y, close, Ink::Address);
    }
    if node.has_changed() && node.life != Life::Freed {
        end = canvas.put(end, y, CHANGED, Ink::Changed);
    }
    start..end
}

fn widest(nodes: &Nodes) -> usize {
    nodes.nodes.iter().map(|node| width(&node_text(node))).fold(1, usize::max)
}

/// ```text
/// ┌───────────┐
/// ↓           │
/// 1 ──→[2]──→ 3
///       ↑head
/// ```
pub fn list(nodes: &Nodes, layout: &Layout, words: &Words) -> Canvas {
    let (mut canvas, order) = (Canvas::default(), layout.order());
    let (half, pitch) = (widest(nodes).div_ceil(2), widest(nodes) + 6);
    let middle = |node: usize| half + layout.columns[node] * pitch;
    let forward = |node: usize| nodes.nodes[node].links.iter().find(|link| !link.leads_back);
    let leads = |from: usize, to: usize| {
        nodes.nodes[from].links.iter().any(|link| link.target == Target::Node(to))
    };

    let links = nodes.nodes.iter().enumerate().flat_map(|(from, node)| {
        node.links.iter().filter_map(move |it| Some((from, it.target.node()?)))
    });
    let arcs: Vec<_> = links
        .filter(|&(from, to)| !layout.are_neighbours(from, to))
        .map(|(from, to)| (middle(from) + 1, middle(to) - usize::from(from == to)))
        .collect();
    let y = put_arcs(&mut canvas, &arcs);

    let places: Vec<_> = order
        .iter()
        .map(|&node| put_node(&mut canvas, &nodes.nodes[node], middle(node), y))
        .collect();
    for (index, &node) in order.iter().enumerate() {
        let (next, end) = (order.get(index + 1), places[index].end.max(middle(node) + half + 1));
        if let Some(&next) = next.filter(|&&next| leads(node, next) || leads(next, node)) {
            let (from, to) = (
                if leads(next, node) { "←" } else { "─" },
                if leads(node, next) { "→" } else { "─" },
            );
            let shaft = "─".repeat((middle(next) - half).saturating_sub(end + 2));
            canvas.put(end, y, &format!("{from}{shaft}{to}"), Ink::Code);
        }
        match forward(node).map(|link| &link.target) {
            None | Some(Target::Node(_)) => {}
            Some(target)
                if canvas.at(end, y) == ' ' && (next.is_none() || width(end_text(target)) == 1) =>
            {
                canvas.put(end, y, &format!("→{}", end_text(target)), Ink::Faint);
            }
            Some(target) => canvas.put_below(
                middle(node),
                y + 1,
                &format!("└→{}", end_text(target)),
                Ink::Faint,
            ),
        }
    }
    for &node in &order {
        let names = pins_at(nodes, node);
        if !names.is_empty() {
            canvas.put_below(middle(node), y + 1, &format!("↑{}", names.join(",")), Ink::Address);
        }
        if let Some(fate) = fate(&nodes.nodes[node], words) {
            canvas.put_below(middle(node), y + 1, &format!("↑{fate}"), Ink::Bad);
        }
    }
    put_legend(&mut canvas, loose_pins(nodes));
    canvas
}

/// Each arc leaves at one column and comes down at another. Returns the line under them.
fn put_arcs(canvas: &mut Canvas, arcs: &[(usize, usize)]) -> usize {
    let lanes = lanes(arcs);
    let Some(foot) = lanes.iter().max().map(|highest| highest + 1) else { return 0 };
    for (&(from, to), lane) in arcs.iter().zip(&lanes) {
        let (left, right) = (from.min(to), from.max(to));
        canvas.put(
            left,
            foot - 1 - lane,
            &format!("┌{}┐", "─".repeat(right - left - 1)),
            Ink::Code,
        );
    }
    for (&(from, to), lane) in arcs.iter().zip(&lanes) {
        for (x, y) in (foot - lane..=foot).flat_map(|y| [(from, y), (to, y)]) {
            let piece = match canvas.at(x, y) {
                _ if (x, y) == (to, foot) => "↓",
                '┌' | '├' => "├",
                '┐' | '┤' => "┤",
                _ => "│",
            };
            canvas.put(x, y, piece, Ink::Code);
        }
    }
    foot + 1
}

/// ```text
///    ┏━━━━(1)────┐
/// ┌─[2]─┐     ┌──3──┐
/// 4     5     6     7
/// ```
pub fn tree(nodes: &Nodes, layout: &Layout, is_tight: bool, words: &Words) -> Canvas {
    let mut canvas = Canvas::default();
    let half = widest(nodes).div_ceil(2);
    let pitch = if is_tight && layout.is_tight() { half + 2 } else { widest(nodes) + 2 };
    let middle = |node: usize| half + layout.columns[node] * pitch;
    // The far branches first, so that a near one joins them.
    let mut branches: Vec<_> =
        (0..nodes.nodes.len()).filter_map(|child| Some((layout.parents[child]?, child))).collect();
    branches
        .sort_by_key(|&(parent, child)| std::cmp::Reverse(middle(parent).abs_diff(middle(child))));
    for (parent, child) in branches {
        let (from, to, y) = (middle(parent), middle(child), layout.depths[parent]);
        let is_lit = nodes.nodes[parent].is_on_path && nodes.nodes[child].is_on_path;
        let (ink, [rule, left, right, joint]) = if is_lit {
            (Ink::Address, ["━", "┏", "┓", "┳"])
        } else {
            (Ink::Faint, ["─", "┌", "┐", "┬"])
        };
        let corner = if canvas.at(to, y) != ' ' {
            joint
        } else if to < from {
            left
        } else {
            right
        };
        for x in (from.min(to)..from.max(to))
            .filter(|&x| is_lit || canvas.at(x, y) == ' ')
            .collect::<Vec<_>>()
        {
            canvas.put(x, y, rule, ink);
        }
        canvas.put(to, y, corner, ink);
    }
    let mut legend = Vec::new();
    let label = |target: &Target| {
        target.node().map_or_else(|| end_text(target).to_owned(), |it| node_text(&nodes.nodes[it]))
    };
    for (index, node) in nodes.nodes.iter().enumerate() {
        put_node(&mut canvas, node, middle(index), layout.depths[index]);
        let is_extra = |link: &&Link| match link.target {
            Target::Node(to) => !link.leads_back && layout.parents[to] != Some(index),
            _ => link.target == Target::Nowhere,
        };
        legend.extend(
            node.links
                .iter()
                .filter(is_extra)
                .map(|it| format!("{}.{}→{}", node_text(node), it.member, label(&it.target))),
        );
        if node.links.iter().any(|link| !link.leads_back && matches!(link.target, Target::Cut(_))) {
            canvas.put(middle(index), layout.depths[index] + 1, "⋮", Ink::Faint);
        }
    }
    for (index, node) in
        nodes.nodes.iter().enumerate().filter(|(index, _)| layout.parents[*index].is_none())
    {
        if let Some(fate) = fate(node, words) {
            canvas.put_below(
                middle(index),
                layout.depths[index] + 1,
                &format!("↑{fate}"),
                Ink::Bad,
            );
        }
    }
    if legend.len() > MOST_EXTRAS {
        legend.splice(MOST_EXTRAS.., ["…".to_owned()]);
    }
    // The brackets show where a parameter points, and the root needs no name.
    let is_plain = |target: &Target| {
        target.node().is_some_and(|it| nodes.nodes[it].is_current || layout.parents[it].is_none())
    };
    let pins = nodes.pins.iter().filter(|pin| {
        !is_plain(&pin.target)
            && (!pin.is_in_top_frame || pin.target.node().is_some() || nodes.nodes.is_empty())
    });
    put_legend(
        &mut canvas,
        pins.map(|pin| format!("{} = {}", pin.name, label(&pin.target))).chain(legend),
    );
    canvas
}

fn put_legend(canvas: &mut Canvas, entries: impl Iterator<Item = String>) {
    const WIDEST: usize = 32;
    let (mut x, mut y) = (0, canvas.height());
    for entry in entries {
        if x > 0 && x + width(&entry) > WIDEST {
            (x, y) = (0, y + 1);
        }
        x = canvas.put(x, y, &entry, Ink::Address) + 2;
    }
}
