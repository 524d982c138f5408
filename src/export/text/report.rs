//! Diagnostics as miette reports: what is wrong, the source line, the frame stack, and a hint.

use std::fmt::Write;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, NamedSource, Report,
    ThemeStyles,
};

use super::table::styled_line;
use crate::source::CALL_LINE;
use crate::trace::data::Thing;
use crate::trace::{Frame, Stack, Variable};
use crate::view::data::{Picture, Places};
use crate::view::moment::marked_value;
use crate::view::text::{self, ADDRESS, BAD, Cell, DOUBTFUL, FAINT, Grid, HEADING, styled};
use crate::view::{Diagnostic, Place, Severity, Words};

const WIDTH: usize = 96;
/// A longer line is shown only around the error.
const CONTEXT_CHARACTERS: usize = 100;

pub fn draw(diagnostic: &Diagnostic, words: &Words) -> String {
    let Diagnostic { severity, message, hint, place, .. } = diagnostic;
    let mut report = match severity {
        Severity::Error => paragraph(&words.get("error"), message, BAD, ""),
        Severity::Warning => paragraph(&words.get("warning"), message, DOUBTFUL, ""),
        Severity::Note => note(message, words),
    };
    report.extend(place.as_ref().map(snippet));
    report += &frames(&diagnostic.frames, words);
    report += &data(&diagnostic.data, words);
    report.extend(hint.as_ref().map(|hint| hint_line(hint, words)));
    report
}

/// With an empty line between each two.
pub fn draw_all(diagnostics: &[Diagnostic], words: &Words) -> String {
    diagnostics.iter().map(|each| draw(each, words)).collect::<Vec<_>>().join("\n")
}

pub fn note(text: &str, words: &Words) -> String {
    paragraph(&words.get("note"), text, HEADING, "")
}

pub fn hint_line(hint: &str, words: &Words) -> String {
    paragraph(&words.get("hint"), hint, ADDRESS.bold(), "  ")
}

fn paragraph(title: &str, body: &str, style: anstyle::Style, margin: &str) -> String {
    // A full-width colon brings its own space.
    let title = if title.ends_with(':') { format!("{title} ") } else { title.to_owned() };
    let indent = " ".repeat(margin.len() + text::width(&title));
    let lines = text::wrapped(body, WIDTH - indent.len(), "");
    format!("{margin}{}{}\n", styled(&title, style), lines.join(&format!("\n{indent}")))
}

/// The source around a place, drawn by miette.
pub fn snippet(place: &Place) -> String {
    let range = place.span.range();
    let (excerpt, marked) = excerpt(&place.file_text, range.start, range.len());
    let label = LabeledSpan::new_with_span(place.label.clone(), marked);
    let report = Report::new(MietteDiagnostic::new("").with_label(label))
        .with_source_code(NamedSource::new(text::visible(&place.file_name), excerpt));
    let theme = GraphicalTheme { styles: ThemeStyles::ansi(), ..GraphicalTheme::unicode() };
    let mut drawn = String::new();
    let handler = GraphicalReportHandler::new_themed(theme).with_links(false).with_context_lines(1);
    handler.render_report(&mut drawn, report.as_ref()).expect("writing to a string cannot fail");
    // The first line is the message, which is empty: miette would not head it in the reader's language.
    drawn.split_inclusive('\n').skip(1).collect()
}

/// The text with only the span's line and its neighbours left in, each safe and short enough to
/// show, and where in it the span's first line now is.
fn excerpt(text: &str, start: usize, length: usize) -> (String, std::ops::Range<usize>) {
    let (before, after) = text.split_at(start);
    let short = |piece: &str| text::clipped(&text::visible_with_tabs(piece), CONTEXT_CHARACTERS);
    let (mut earlier, mut later) = (before.rsplit('\n'), after.split('\n'));
    let (lead, rest) = (earlier.next().unwrap_or_default(), later.next().unwrap_or_default());
    let (marked, tail) = rest.split_at(length.min(rest.len()));

    let mut excerpt = "\n".repeat(before.matches('\n').count().saturating_sub(1));
    excerpt.extend(earlier.next().map(|line| short(line) + "\n"));
    match lead.char_indices().nth_back(CONTEXT_CHARACTERS) {
        Some((cut, _)) => excerpt.extend(["…", &text::visible_with_tabs(&lead[cut..])]),
        None => excerpt += &text::visible_with_tabs(lead),
    }
    let start = excerpt.len();
    excerpt += &short(marked);
    let end = excerpt.len();
    excerpt += &short(tail);
    let _ = write!(excerpt, "\n{}", later.next().map(short).unwrap_or_default());
    (excerpt, start..end)
}

pub fn frames(stack: &Stack, words: &Words) -> String {
    if stack.frames.is_empty() {
        return String::new();
    }
    let mut grid = Grid::default();
    for entry in stack.top_first() {
        match entry {
            Ok(frame) => add_frame(&mut grid, frame, words),
            Err(count) => {
                grid.line([Cell::new(words.say("more-frames", &[("count", &count)])).style(FAINT)]);
            }
        }
    }
    format!("  {}\n{}", words.get("frames-heading"), grid.draw("    "))
}

/// The call and where it returns to, and under those its locals.
fn add_frame(grid: &mut Grid, frame: &Frame, words: &Words) {
    const WIDEST_CALL: usize = 70;
    const MOST_LINES: usize = 4;
    let describe = |variables: &[Variable]| {
        let pair = |each: &Variable| format!("{} = {}", each.name, marked_value(each, words));
        text::visible(&variables.iter().map(pair).collect::<Vec<_>>().join(", "))
    };
    let call = format!("{}({})", frame.function, describe(&frame.parameters));
    let returns = frame.returns_to.as_ref().map(|to| {
        let label = text::clipped(&to.label, 12);
        let is_editors = label.trim_end_matches(char::is_alphabetic) == to.line.to_string();
        let key =
            if is_editors || to.line == CALL_LINE { "returns-to" } else { "returns-to-label" };
        words.say(key, &[("line", &to.line), ("label", &label)])
    });
    grid.line([
        Cell::new(text::clipped(&call, WIDEST_CALL)),
        Cell::new(returns.unwrap_or_default()).style(ADDRESS),
    ]);
    let locals = text::wrapped(&describe(&frame.locals), WIDTH - 8, "");
    for line in locals.iter().filter(|line| !line.is_empty()).take(MOST_LINES) {
        grid.line([Cell::new(format!("  {line}")).style(FAINT).across(2), Cell::default()]);
    }
}

fn data(things: &[Thing], words: &Words) -> String {
    let lines = Picture::new(things, &mut Places::default()).lines(words);
    let lines = lines.iter().map(|line| styled_line(line, anstyle::Style::new()));
    let lines: String = lines.map(|line| "    ".to_owned() + &line + "\n").collect();
    if lines.is_empty() { lines } else { format!("  {}\n{lines}", words.get("data-heading")) }
}
