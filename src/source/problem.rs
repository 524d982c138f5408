//! What a phase has to report, before it is put into words.

use serde::Serialize;
use serde_json::{Map, Value};

use super::Span;

/// An error in a phase's own terms: a kind with its values, and a place.
#[derive(Debug, Clone, PartialEq)]
pub struct Located<Kind> {
    pub kind: Kind,
    pub span: Span,
}

/// An error of any phase, as plain data.
#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    /// Such as `unknown-name`. It is the key of the problem's words in `view/wording`.
    pub code: String,
    pub values: Map<String, Value>,
    /// `None` unless it is about text that the user wrote.
    pub span: Option<Span>,
}

impl Problem {
    /// `kind` is a variant of an enum that serde tags with `kind`.
    pub fn new(kind: &impl Serialize) -> Self {
        let Ok(Value::Object(mut values)) = serde_json::to_value(kind) else {
            unreachable!("errors are plain data")
        };
        let Some(Value::String(code)) = values.remove("kind") else {
            unreachable!("errors are tagged with their kind")
        };
        Self { code, values, span: None }
    }

    pub fn at(self, span: Span) -> Self {
        Self { span: span.is_written().then_some(span), ..self }
    }
}

impl<Kind: Serialize> From<Located<Kind>> for Problem {
    fn from(Located { kind, span }: Located<Kind>) -> Self {
        Self::new(&kind).at(span)
    }
}

/// The candidate that `name` is most likely a slip for.
pub fn most_similar<'a>(name: &str, candidates: impl Iterator<Item = &'a str>) -> Option<String> {
    /// The distance takes time in the square of the length, and nobody types a name this long.
    const LONGEST: usize = 64;
    let lower = name.to_lowercase();
    let allowed = (name.chars().count() / 3).min(2);
    candidates
        .filter(|candidate| *candidate != name && candidate.len().max(name.len()) <= LONGEST)
        .map(|candidate| (strsim::osa_distance(&lower, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        // `ture` is nearer to `true` than to `TRUE`.
        .min_by_key(|&(distance, it)| (distance, strsim::osa_distance(name, it), it))
        .map(|(_, candidate)| candidate.to_owned())
}

/// The character that was meant, where an input method or a word processor put another.
pub fn ascii_twin(character: char) -> Option<char> {
    Some(match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '“' | '”' | '「' | '」' => '"',
        '‘' | '’' | '′' => '\'',
        '【' => '[',
        '】' => ']',
        '《' | '〈' => '<',
        '》' | '〉' => '>',
        '。' => '.',
        '、' => ',',
        '–' | '—' | '−' => '-',
        '×' => '*',
        '÷' => '/',
        _ => return None,
    })
}
