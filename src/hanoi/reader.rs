//! Finds the moves in a line of printed text.

use regex_lite::{Regex, escape};

use super::Move;

/// A pattern such as `{disk}: {from}-->{to}`.
#[derive(Debug, Clone)]
pub struct MoveFormat(String);

const PLACEHOLDERS: [&str; 3] = ["{from}", "{to}", "{disk}"];

impl MoveFormat {
    /// `None` unless it has `{from}` and `{to}` once each, and `{disk}` at most once.
    pub fn new(pattern: &str) -> Option<Self> {
        let counts = PLACEHOLDERS.map(|placeholder| pattern.matches(placeholder).count());
        matches!(counts, [1, 1, 0 | 1]).then(|| Self(pattern.trim_end_matches("\\n").to_owned()))
    }

    /// Any run of spaces in the pattern matches any other, as `%2d` pads with them.
    fn regex(&self, pegs: &[String]) -> Option<Regex> {
        let mut names: Vec<_> = pegs.iter().map(|name| escape(name)).collect();
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        let names = names.join("|");
        let mut pattern = self.0.split_whitespace().map(escape).collect::<Vec<_>>().join(r"\s*");
        let groups =
            [format!("(?<from>{names})"), format!("(?<to>{names})"), r"\s*(?<disk>\d+)".to_owned()];
        for (placeholder, group) in PLACEHOLDERS.iter().zip(groups) {
            pattern = pattern.replace(&escape(placeholder), &group);
        }
        Regex::new(&pattern).ok()
    }
}

#[derive(Debug, Clone)]
pub struct Reader {
    pegs: Vec<String>,
    format: Option<Regex>,
}

impl Reader {
    pub fn new(pegs: &[String], format: Option<&MoveFormat>) -> Self {
        Self { pegs: pegs.to_vec(), format: format.and_then(|format| format.regex(pegs)) }
    }

    /// Calls `found` with each move, and the offset of its destination in the text.
    pub fn moves(&self, text: &[u8], mut found: impl FnMut(Move, usize)) {
        let Some(format) = &self.format else {
            let mut mentions = self.mentions(text);
            if let (Some((to, offset)), Some((from, _))) = (mentions.next(), mentions.next()) {
                found(Move { from, to, claimed: None }, offset);
            }
            return;
        };
        for captures in format.captures_iter(&String::from_utf8_lossy(text)) {
            let peg = |group: &str| self.pegs.iter().position(|name| *name == captures[group]);
            let claimed =
                captures.name("disk").map(|disk| disk.as_str().parse().unwrap_or(u32::MAX));
            if let (Some(from), Some(to), Some(destination)) =
                (peg("from"), peg("to"), captures.name("to"))
            {
                found(Move { from, to, claimed }, destination.start());
            }
        }
    }

    /// Whether a line could be read differently for having started with this text.
    pub fn matters(&self, text: &[u8]) -> bool {
        self.format.is_some()
            || text.last().is_some_and(u8::is_ascii_alphanumeric)
            || self.mentions(text).next().is_some()
    }

    /// The pegs that are named as whole words, and where, last first.
    fn mentions(&self, text: &[u8]) -> impl Iterator<Item = (usize, usize)> {
        let is_edge = |offset: usize| {
            offset == 0 || offset == text.len() || splits(text[offset - 1], text[offset])
        };
        (0..text.len()).rev().filter_map(move |offset| {
            let is_here = |name: &String| {
                name.as_bytes()[0] == text[offset]
                    && text[offset..].starts_with(name.as_bytes())
                    && is_edge(offset)
                    && is_edge(offset + name.len())
            };
            Some((self.pegs.iter().position(is_here)?, offset))
        })
    }
}

/// Whether a word ends between two bytes, as in `rodA`, `1to3` and `从A移到C`.
fn splits(before: u8, after: u8) -> bool {
    !(before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric())
        || before.is_ascii_digit() != after.is_ascii_digit()
        || (before.is_ascii_lowercase() && after.is_ascii_uppercase())
}
