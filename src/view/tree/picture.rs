//! The whole tree as a scene, with all that each card says.

use super::layout::{self, Edges, Node, Spacing};
use super::{Card, Kind};
use crate::view::Words;
use crate::view::scene::measure::{line_width, points};
use crate::view::scene::{Align, Area, Block, Color, Id, Run, Scene, Stroke, Text};

const SPACING: Spacing = Spacing { margin: 16, across: 14, down: 34, edges: Edges::Bent };
const SIDE_PADDING: usize = 9;
const TOP_PADDING: usize = 5;

pub fn picture(cards: &[Card], words: &Words) -> Scene {
    let node = |(position, card): (usize, &Card)| Node {
        parent: card.parent,
        picture: panel(card, position),
        edge: Stroke::thin(Color::FAINT).dashed(card.kind == Kind::Output),
    };
    let scene = layout::scene(cards.iter().enumerate().map(node).collect(), SPACING);
    Scene { description: words.get("tree-title"), ..scene }
}

/// The program's text, over the small print.
fn panel(card: &Card, position: usize) -> Scene {
    let set = |lines: Vec<String>, color, size| {
        let lines = lines.into_iter().map(|line| vec![Run::code(line).color(color)]).collect();
        Text { pitch: size + 4, ..Text::new(lines, size).align(Align::Center) }
    };
    let mut code = set(card.code_lines(), Color::INK, 13).top(TOP_PADDING);
    if card.is_flush_left() {
        code = code.align(Align::Left).inset(SIDE_PADDING);
    }
    let remarks = set(card.remark_lines(), Color::GREY.1, 10);
    let width = |text: &Text| {
        points(text.lines.iter().map(|line| line_width(line)).max().unwrap_or(0), text.size)
    };
    let height = |text: &Text| TOP_PADDING + text.lines.len() * text.pitch;
    let width = width(&code).max(width(&remarks)) + 2 * SIDE_PADDING;
    let area = Area::sized(width, height(&code) + height(&remarks));
    let (_, foot) = area.split_top(height(&code));

    let (name, (fill, outline)) = (card.number.clone().unwrap_or_default(), card.kind.colours());
    let panel = Block::new(&name, area).id(Id("card", position)).text(code);
    let radius = if card.kind == Kind::Output { 12 } else { 3 };
    let mut scene = Scene::new(area.width, area.height);
    scene.add(panel.fill(fill).outline(Stroke::thin(outline)).rounded(radius));
    if !remarks.lines.is_empty() {
        scene.add(Block::new(name, foot).id(Id("remarks", position)).text(remarks));
    }
    scene
}
