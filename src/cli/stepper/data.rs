//! The pane of the arrays, lists and trees that the frames reach.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Stepper;
use super::pane::{ADDRESS, BAD, FAINT, GOOD, Pane, Room};
use crate::view::table::wrap::{self, Ink};

/// The pane, and whether it has room for all of the picture.
pub fn pane(stepper: &Stepper, room: Room) -> (Pane, bool) {
    let style = |ink| match ink {
        Ink::Address => ADDRESS,
        Ink::Bad => BAD,
        Ink::Changed => GOOD,
        Ink::Faint => FAINT,
        Ink::Words | Ink::Lead | Ink::Code | Ink::Blank => Style::new(),
    };
    let line = |spans: Vec<_>| {
        spans
            .into_iter()
            .map(|wrap::Span { text, ink, .. }| Span::styled(text, style(ink)))
            .collect()
    };
    let lines: Vec<Line> = stepper.picture.lines(stepper.words).into_iter().map(line).collect();
    let is_cut = lines.len() > room.height || lines.iter().any(|line| line.width() > room.width);
    let aside = if is_cut { stepper.words.get("step-data-cut") } else { String::new() };
    (Pane { title: stepper.words.get("column-data"), aside, lines }, !is_cut)
}
