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

/// For a slide: without the opening comment, the `#include` and `import` lines, and the gaps that they leave.
pub fn trimmed_listing(source: &Source) -> Vec<ListingLine> {
    let mut lines = listing(source);
    let text = lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join("\n");
    let opening = &text[..text.len() - after_opening(&text).len()];
    // The code may start on the line where a comment ends.
    let whole_lines = opening.matches('\n').count();
    let is_whole =
        opening.rsplit('\n').next().is_some_and(|it| it.trim().is_empty() || it.contains("/*"));
    lines.drain(..if is_whole { whole_lines } else { 0 });
    lines.retain(|line| !is_include(&line.text));
    lines.dedup_by(|next, line| next.text.is_empty() && line.text.is_empty());
    let start = lines.iter().position(|line| !line.text.is_empty()).unwrap_or(0);
    let end = lines.iter().rposition(|line| !line.text.is_empty()).map_or(0, |last| last + 1);
    lines.drain(start..end).collect()
}

fn after_opening(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.get(..2) {
            Some("//") => "\n",
            Some("/*") => "*/",
            _ => return text,
        };
        text = text[2..].split_once(end).map_or("", |(_, rest)| rest);
    }
}

fn is_include(line: &str) -> bool {
    let line = line.trim();
    let is_import = ["import ", "package "].iter().any(|it| line.starts_with(it))
        && line.find(';') == Some(line.len() - 1);
    is_import || line.strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with("include"))
}

/// Whether no code comes before the end of this text.
fn starts_line(before: &str) -> bool {
    before.trim().is_empty() || before.trim_end().ends_with("*/")
}
