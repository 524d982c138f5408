//! The tree as a Mermaid flowchart.

use crate::view::scene::Paint;
use crate::view::tree::{Card, Kind};

/// Mermaid's own defaults for `maxEdges` and `maxTextSize`, which a chart cannot raise.
pub const MAX_EDGES: usize = 500;
pub const MAX_CHARACTERS: usize = 50_000;

pub struct Chart {
    pub text: String,
    pub edges: usize,
}

impl Chart {
    /// As JavaScript counts them.
    pub fn characters(&self) -> usize {
        self.text.encode_utf16().count()
    }
}

pub fn draw(cards: &[Card]) -> Chart {
    let mut lines = vec!["flowchart TD".to_owned()];
    for (position, card) in cards.iter().enumerate() {
        let text = card.code_lines().into_iter().chain(card.remark_lines());
        // Mermaid centres each line, so an indent is of no use.
        let label = text.map(|line| escaped(line.trim_start())).collect::<Vec<_>>().join("<br>");
        let (link, open, close) =
            if card.kind == Kind::Output { ("-.-", '(', ')') } else { ("---", '[', ']') };
        let from = card.parent.map(|parent| format!("n{parent} {link} ")).unwrap_or_default();
        // `call` alone is one of Mermaid's keywords.
        lines.push(format!("  {from}n{position}{open}\"{label}\"{close}:::is_{}", card.kind));
    }
    for kind in Kind::ALL.into_iter().filter(|&kind| cards.iter().any(|card| card.kind == kind)) {
        let Paint { fill, outline } = kind.paint();
        lines.push(format!("  classDef is_{kind} fill:{fill},stroke:{outline},color:#1a202c"));
    }
    let edges = cards.iter().filter(|card| card.parent.is_some()).count();
    Chart { text: lines.join("\n") + "\n", edges }
}

/// A label may be read as HTML, Markdown or TeX, so all but harmless characters become entities.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            // HTML would merge spaces, and Mermaid looks for `direction TB` even inside a label.
            ' ' if escaped.ends_with(' ') || escaped.ends_with("direction") => {
                escaped += "#160;";
            }
            ' ' | '(' | ')' | ',' | '=' | '{' | '}' => escaped.push(character),
            _ if character.is_ascii_punctuation() => {
                escaped.extend(["#", &u32::from(character).to_string(), ";"]);
            }
            _ => escaped.push(character),
        }
    }
    escaped
}
