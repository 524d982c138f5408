//! A program's text, numbered as the trace numbers it.

use super::text::visible;
use crate::source::Source;

#[derive(Debug, Clone, serde::Serialize)]
pub struct ListingLine {
    /// The editor's number.
    pub line: u32,
    /// The number in the trace, or nothing for an unlabelled line of a labelled file.
    pub label: String,
    /// Without its label, and with spaces for tabs.
    pub text: String,
}

pub fn listing(source: &Source) -> Vec<ListingLine> {
    let line = |(text, line): (&str, u32)| {
        let number = source.shown_number(line);
        let mut text = visible(
            &text.replace(['\u{A0}', '\u{200B}', '\u{FEFF}'], " ").replace('\u{3000}', "  "),
        );
        let is_labelled = |end: &usize| {
            let label = text[..*end].rsplit_once('(').filter(|(before, _)| starts_line(before));
            number.is_some() && label.and_then(|(_, label)| label.trim().parse().ok()) == number
        };
        if let Some(end) = text.find(')').filter(|end| source.has_labels() && is_labelled(end)) {
            text.replace_range(..=end, &" ".repeat(super::text::width(&text[..=end])));
        }
        ListingLine {
            line,
            label: number.map(|number| number.to_string()).unwrap_or_default(),
            text: text.trim_end().to_owned(),
        }
    };
    let mut lines: Vec<_> = source.text().lines().zip(1..).map(line).collect();

    // The margin that held the labels is no longer needed.
    let indent = |text: &str| text.len() - text.trim_start_matches(' ').len();
    let labelled = lines.iter().filter(|line| !line.label.is_empty() && !line.text.is_empty());
    let margin = labelled.map(|line| indent(&line.text)).min().unwrap_or(0);
    for line in &mut lines {
        line.text.drain(..margin.min(indent(&line.text)));
    }
    lines
}

/// Whether no code comes before the end of this text.
fn starts_line(before: &str) -> bool {
    before.trim().is_empty() || before.trim_end().ends_with("*/")
}
