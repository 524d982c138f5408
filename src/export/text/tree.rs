//! The tree as an indented outline, which reads downwards in the order of time.

use anstyle::{AnsiColor, Style};

use crate::view::Words;
use crate::view::text::{BAD, FAINT, styled, width};
use crate::view::tree::{Card, Kind};

/// The indent starts afresh after this many levels, or a deep tree would be mostly margin.
const MOST_LEVELS: usize = 24;
/// A wider call and body take a line for each statement.
const WIDEST_BODY: usize = 80;
const PRINTED: Style = AnsiColor::Green.on_default();
const REPEATED: Style = AnsiColor::Yellow.on_default();

pub fn draw(cards: &[Card], words: &Words) -> String {
    let mut last_child = vec![None; cards.len()];
    for (position, card) in cards.iter().enumerate() {
        if let Some(parent) = card.parent {
            last_child[parent] = Some(position);
        }
    }
    let mut drawn = String::new();
    // From the root down to the card: each one's position, and whether a sibling follows it.
    let mut path: Vec<(usize, bool)> = Vec::new();
    for (position, card) in cards.iter().enumerate() {
        while path.pop_if(|(top, _)| Some(*top) != card.parent).is_some() {}
        let has_sibling = card.parent.is_some_and(|parent| last_child[parent] != Some(position));
        path.push((position, has_sibling));

        let (first_margin, margin) = margins(&path[1..]);
        let has_children = last_child[position].is_some();
        for (index, line) in lines(card, words).iter().enumerate() {
            let margin = match index {
                0 => first_margin.clone(),
                _ => format!("{margin}{}", if has_children { "│" } else { " " }),
            };
            drawn.extend([&styled(&margin, FAINT), line, "\n"]);
        }
    }
    drawn
}

/// What comes before a card's first line, and before its others.
fn margins(path: &[(usize, bool)]) -> (String, String) {
    let Some((&(_, has_sibling), above)) = path.split_last() else { return Default::default() };
    let guide = |has_sibling| if has_sibling { "│  " } else { "   " };
    let skipped = above.len() / MOST_LEVELS * MOST_LEVELS;
    let mut margin = if skipped == 0 { String::new() } else { format!("+{skipped} ") };
    margin.extend(above[skipped..].iter().map(|&(_, has_sibling)| guide(has_sibling)));
    (margin.clone() + if has_sibling { "├─ " } else { "└─ " }, margin + guide(has_sibling))
}

/// Lines after the first start one column in, which leaves room for the guide to the children.
fn lines(card: &Card, words: &Words) -> Vec<String> {
    let Some(number) = &card.number else {
        if card.kind != Kind::Output {
            return card.pieces.clone();
        }
        let prints = words.get("note-prints");
        let indent = " ".repeat(width(&prints) - 1);
        let leads = [&prints].into_iter().chain(std::iter::repeat(&indent));
        let line = |(lead, text): (_, &String)| format!("{lead} {}", styled(text, PRINTED));
        return leads.zip(&card.pieces).map(line).collect();
    };
    let call = card.pieces.concat();
    let mut lines = vec![format!("{} {call}", styled(number, FAINT))];
    let mut last = String::new();
    if let Some(statements) = &card.statements {
        let body: String = statements.iter().flat_map(|statement| [" ", statement]).collect();
        lines[0] += " {";
        if width(&call) + width(&body) <= WIDEST_BODY {
            last = body + " }";
        } else {
            let indent = " ".repeat(number.len());
            lines.extend(statements.iter().map(|statement| format!("{indent}    {statement}")));
            lines.push(indent + "}");
        }
    }
    last.extend(card.result.iter().flat_map(|result| [" ", result]));
    let style = match card.kind {
        Kind::Repeat => REPEATED,
        Kind::Failed => BAD,
        _ => FAINT,
    };
    last.extend(["  ", &styled(&card.remarks().join(" · "), style)]);
    lines.last_mut().into_iter().for_each(|line| *line += &last);
    lines
}
