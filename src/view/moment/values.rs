//! A variable, and what a frame still has to do, in words.

use super::brief_value;
use crate::trace::{Part, Pending, Value, Variable};
use crate::view::Words;
use crate::view::text::{clipped, visible, width};

/// Stands for a result that is yet to come.
const HOLE: &str = "▯";

/// Its value. A parameter that no longer holds its argument says so.
pub fn marked_value(Variable { value, given, .. }: &Variable, words: &Words) -> String {
    marked(value.to_string(), given.as_deref(), words)
}

/// Some text for a value, with that mark if the parameter was `given` another.
pub fn marked(value: String, given: Option<&Value>, words: &Words) -> String {
    match given {
        None => value,
        Some(given) if given.is_number() => {
            words.say("parameter-was", &[("value", &value), ("given", given)])
        }
        Some(_) => words.say("parameter-changed", &[("value", &value)]),
    }
}

/// `3 * ▯`, or `3 * 2 = 6`.
pub fn pending_text(Pending { parts, result, total }: &Pending) -> String {
    let mut text = String::new();
    for part in parts {
        let value = match (part, result) {
            (Part::Text(written), _) => {
                text += &shortened(&visible(written));
                continue;
            }
            (Part::Number(value), _) | (Part::Hole, Some(value)) => brief_value(value),
            (Part::Hole, None) => HOLE.to_owned(),
        };
        // As on a board, `3 - (-2)`.
        let follows_operator = text.trim_end().ends_with(['+', '-', '*', '/', '%', '!', '~']);
        let (open, close) =
            if value.starts_with('-') && follows_operator { ("(", ")") } else { ("", "") };
        text.extend([open, &value, close]);
    }
    text.extend(total.as_ref().map(|total| format!(" = {total}")));
    text
}

/// Cut in the middle, as both ends stand next to something that matters.
fn shortened(text: &str) -> String {
    const WIDEST: usize = 36;
    const TAIL: usize = 10;
    match text.char_indices().nth_back(TAIL - 1).filter(|_| width(text) > WIDEST) {
        Some((cut, _)) => clipped(text, WIDEST - TAIL) + &text[cut..],
        None => text.to_owned(),
    }
}
