//! The tree as a picture that needs no other program.

use serde::Serialize;

use crate::export::template::Markup;
use crate::view::Words;
use crate::view::text::width;
use crate::view::tree::{Card, Kind, layout};

const MARGIN: i64 = 16;
const SIDE_PADDING: i64 = 9;
const TOP_PADDING: i64 = 5;
/// The room between two levels, for the edges.
const LEVEL_GAP: i64 = 34;

/// A size of monospaced type.
#[derive(Clone, Copy, Serialize)]
struct Type {
    size: i64,
    leading: i64,
}

const CODE: Type = Type { size: 13, leading: 17 };
const REMARK: Type = Type { size: 10, leading: 14 };

impl Type {
    /// A column is about 0.6 em in the usual fonts, and a Chinese character takes under two.
    fn width(self, text: &str) -> i64 {
        width(text) as i64 * self.size * 61 / 100
    }
}

#[derive(Serialize)]
struct Picture {
    language: String,
    title: String,
    width: i64,
    height: i64,
    code: Type,
    remark: Type,
    colours: Vec<(Kind, (&'static str, &'static str))>,
    edges: Vec<Edge>,
    boxes: Vec<Panel>,
}

/// It leaves the parent straight down as far as `bend`, to clear any taller box of that level.
#[derive(Serialize)]
struct Edge {
    from: (i64, i64),
    bend: i64,
    to: (i64, i64),
    is_to_output: bool,
}

#[derive(Default, Serialize)]
struct Panel {
    kind: Kind,
    x: i64,
    y: i64,
    width: i64,
    height: i64,
    lines: Vec<Line>,
}

/// Its place is measured from the corner of its box.
#[derive(Serialize)]
struct Line {
    text: String,
    is_remark: bool,
    is_centred: bool,
    x: i64,
    y: i64,
}

pub fn draw(cards: &[Card], words: &Words) -> String {
    let mut boxes: Vec<_> = cards.iter().map(Panel::of).collect();
    let parents: Vec<_> = cards.iter().map(|card| card.parent).collect();
    let widths: Vec<_> = boxes.iter().map(|each| each.width).collect();

    let (mut levels, mut heights) = (Vec::new(), Vec::new());
    for (parent, each) in parents.iter().zip(&boxes) {
        let level = parent.map_or(0, |parent| levels[parent] + 1);
        levels.push(level);
        heights.resize(heights.len().max(level + 1), 0);
        heights[level] = each.height.max(heights[level]);
    }
    let mut tops = vec![MARGIN];
    for (level, height) in heights.iter().enumerate() {
        tops.push(tops[level] + height + LEVEL_GAP);
    }
    for ((each, left), level) in boxes.iter_mut().zip(layout::lefts(&parents, &widths)).zip(levels)
    {
        (each.x, each.y) = (MARGIN + left, tops[level]);
    }

    let edge = |(parent, child): (&Option<usize>, &Panel)| {
        let parent = &boxes[(*parent)?];
        Some(Edge {
            from: (parent.x + parent.width / 2, parent.y + parent.height),
            bend: child.y - LEVEL_GAP,
            to: (child.x + child.width / 2, child.y),
            is_to_output: child.kind == Kind::Output,
        })
    };
    let picture = Picture {
        language: words.language.to_string(),
        title: words.get("tree-title"),
        width: boxes.iter().map(|each| each.x + each.width).max().unwrap_or(0) + MARGIN,
        height: boxes.iter().map(|each| each.y + each.height).max().unwrap_or(0) + MARGIN,
        code: CODE,
        remark: REMARK,
        colours: Kind::ALL.map(|kind| (kind, kind.colours())).into(),
        edges: parents.iter().zip(&boxes).filter_map(edge).collect(),
        boxes,
    };
    Markup::Xml.render(include_str!("tree.svg"), &picture)
}

impl Panel {
    fn of(card: &Card) -> Self {
        let code = card.code_lines().into_iter().map(|text| (text, false));
        let texts: Vec<_> =
            code.chain(card.remark_lines().into_iter().map(|it| (it, true))).collect();
        let type_of = |is_remark| if is_remark { REMARK } else { CODE };
        let widest = texts.iter().map(|(text, is_remark)| type_of(*is_remark).width(text)).max();
        let width = widest.unwrap_or(0) + 2 * SIDE_PADDING;

        let mut bottom = TOP_PADDING;
        let line = |(text, is_remark): (String, bool)| {
            let is_centred = is_remark || !card.is_flush_left();
            bottom += type_of(is_remark).leading;
            let x = if is_centred { width / 2 } else { SIDE_PADDING };
            Line { text, is_remark, is_centred, x, y: bottom - type_of(is_remark).size / 3 }
        };
        let lines = texts.into_iter().map(line).collect();
        Self { kind: card.kind, width, height: bottom + TOP_PADDING, lines, ..Self::default() }
    }
}
