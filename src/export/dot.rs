//! The tree for Graphviz.

use crate::view::scene::Paint;
use crate::view::tree::{Card, Kind};

/// `ordering=out` keeps the children of a call in the order of time.
const OPENING: &str = r#"digraph calls {
  graph [ordering=out, nodesep=0.2, ranksep=0.4];
  node [shape=box, style=filled, fontname="monospace", fontsize=11, height=0.3];
  edge [arrowhead=none];
"#;

pub fn draw(cards: &[Card]) -> String {
    let mut lines = Vec::new();
    for (position, card) in cards.iter().enumerate() {
        let line_end = if card.is_flush_left() { r"\l" } else { r"\n" };
        let text = card.code_lines().into_iter().chain(card.remark_lines());
        let label: String = text.map(|line| escaped(&line) + line_end).collect();
        let Paint { fill, outline } = card.kind.paint();
        let is_output = card.kind == Kind::Output;
        let shape = if is_output { r#", style="filled,rounded""# } else { "" };
        lines.push(format!(
            "  n{position} [label=\"{label}\", fillcolor=\"{fill}\", color=\"{outline}\"{shape}];\n"
        ));
        let stroke = if is_output { " [style=dashed]" } else { "" };
        lines.extend(card.parent.map(|parent| format!("  n{parent} -> n{position}{stroke};\n")));
    }
    format!("{OPENING}{}}}\n", lines.concat())
}

/// Graphviz reads both backslash escapes and HTML entities in a label.
fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;")
}
