//! The tree as a Mermaid flowchart.

use super::{Card, Kind};

pub fn draw(cards: &[Card]) -> String {
    let mut lines = vec!["flowchart TD".to_owned()];
    for (position, card) in cards.iter().enumerate() {
        let text = card.code_lines().into_iter().chain(card.remark_lines());
        let label = text.map(|line| escaped(&line)).collect::<Vec<_>>().join("<br>");
        let (link, open, close) =
            if card.kind == Kind::Output { ("-.-", '(', ')') } else { ("---", '[', ']') };
        let from = card.parent.map(|parent| format!("n{parent} {link} ")).unwrap_or_default();
        // `call` alone is one of Mermaid's keywords.
        lines.push(format!("  {from}n{position}{open}\"{label}\"{close}:::is_{}", card.kind));
    }
    for kind in Kind::ALL {
        let Some(card) = cards.iter().find(|card| card.kind == kind) else { continue };
        let (fill, outline) = kind.colours();
        let align = if card.is_flush_left() { ",text-align:left" } else { "" };
        lines.push(format!(
            "  classDef is_{kind} fill:{fill},stroke:{outline},color:#1a202c{align}"
        ));
    }
    lines.join("\n") + "\n"
}

/// A label may be read as HTML, Markdown or TeX, so all but harmless characters become entities.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            // HTML would drop an indent, and Mermaid obeys `direction TB` even inside a label.
            ' ' if escaped.is_empty()
                || ["#160;", " ", "direction"].iter().any(|it| escaped.ends_with(it)) =>
            {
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
