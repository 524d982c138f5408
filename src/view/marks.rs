//! What `grade` says of each program.

use serde::Serialize;
use strum::Display;

use super::Words;
use super::text::{clipped, visible};

#[derive(Debug)]
pub struct Mark {
    pub file: String,
    pub grade: Grade,
    /// Where it first goes wrong, unless it has passed.
    pub flaw: Option<Flaw>,
}

/// A verdict in one word: the referee's six, and the two of a comparison.
#[derive(Debug, Clone, Copy, PartialEq, Display, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Optimal,
    Solved,
    Unfinished,
    Illegal,
    Unclear,
    Error,
    Same,
    Different,
}

#[derive(Debug, Serialize)]
pub struct Flaw {
    /// The call and the input, with n put in.
    pub input: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub n: Option<i64>,
    /// The editor's number of the line at fault, where one is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    pub reason: String,
}

impl Grade {
    pub fn is_pass(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved | Self::Same)
    }
}

/// The first difference between two outputs, in words. What cannot be seen is none: space at the
/// end of a line, and empty lines at the end of all.
pub fn difference(printed: &[u8], expected: &[u8], words: &Words) -> Option<String> {
    let (mut ours, mut theirs) = (lines(printed), lines(expected));
    let pairs = std::iter::repeat_with(|| (ours.next(), theirs.next())).zip(1_usize..);
    let mut pairs = pairs.take_while(|(pair, _)| *pair != (None, None));
    let ((ours, theirs), number) = pairs.find(|((ours, theirs), _)| ours != theirs)?;
    let key = match (ours, theirs) {
        (None, _) if number == 1 => "differs-silent",
        (None, _) => "differs-shorter",
        (_, None) => "differs-longer",
        _ => "differs-line",
    };
    let [ours, theirs] = [ours, theirs].map(|it| String::from_utf8_lossy(it.unwrap_or_default()));
    let shared = ours.chars().zip(theirs.chars()).take_while(|(one, other)| one == other).count();
    let [printed, expected] = [ours, theirs].map(|line| around(&line, shared));
    Some(words.say(key, &[("number", &number), ("printed", &printed), ("expected", &expected)]))
}

fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

/// Enough of a line to show the character at `index`.
fn around(line: &str, index: usize) -> String {
    const WIDEST: usize = 48;
    const LEAD: usize = 12;
    let whole: String = line.chars().take(WIDEST + 1).collect();
    if index <= LEAD || super::text::width(&whole) <= WIDEST / 2 + LEAD {
        return clipped(&visible(&whole), WIDEST);
    }
    let part: String =
        ['…'].into_iter().chain(line.chars().skip(index - LEAD).take(WIDEST)).collect();
    clipped(&visible(&part), WIDEST)
}

#[cfg(test)]
mod tests {
    use super::difference;
    use crate::view::{Language, Words};

    #[test]
    fn the_first_difference_that_can_be_seen_is_told() {
        let words = Words::new(Language::English, str::to_owned);
        let long = "1 ".repeat(100);
        for (printed, expected, said) in [
            ("1 2 \r\n3\n\n\n", "1 2\n3", None),
            ("\n", "", None),
            ("1\n 2\n", "1\n2\n", Some("Line 2 of the output is ` 2`, not `2`.")),
            ("1\n\n2\n", "1\n2\n", Some("Line 2 of the output is ``, not `2`.")),
            ("", "1\n", Some("It prints nothing, where the model prints `1`.")),
            ("1\n", "1\n2\n", Some("The output ends before line 2, `2`.")),
            ("1\n2\n", "1\n", Some("The output goes on after the model's, with line 2, `2`.")),
            (
                &format!("{long}2"),
                &format!("{long}3"),
                Some("Line 1 of the output is `…1 1 1 1 1 1 2`, not `…1 1 1 1 1 1 3`."),
            ),
        ] {
            assert_eq!(
                difference(printed.as_bytes(), expected.as_bytes(), &words).as_deref(),
                said
            );
        }
    }
}
