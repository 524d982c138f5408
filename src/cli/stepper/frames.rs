//! The panes that show the program's data: the frame stack, and the chosen frame's variables.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Stepper;
use super::pane::{ADDRESS, FAINT, HEADING, Pane, Room, WAITING, fitted};
use crate::session::{Frame, Variable};
use crate::view::Words;
use crate::view::moment::{marked, marked_value, pending_text};
use crate::view::text::{clipped, visible, width, wrapped};

/// Where a frame does not fit its line, a value that is not a number is cut to this width.
const BRIEF: usize = 6;
const GAP: &str = "  ";

/// Top first, and resting on the foot of the pane, so that a push moves no other frame.
pub fn stack(stepper: &Stepper, room: Room) -> Pane {
    let (words, top) = (stepper.words, stepper.debugger.level());
    let row = &stepper.row;
    let level_width = top.to_string().len();
    let draw = |depth: usize| {
        let level = top - depth;
        let named = if level == 0 { row.main.as_deref() } else { row.stack.at_level(level) };
        let Some(frame) = named.cloned().or_else(|| stepper.debugger.frame(level)) else {
            return Line::default();
        };
        let returns = match (frame.return_label(), stepper.debugger.return_address(level)) {
            (_, None) => String::new(),
            (label, Some(address)) if stepper.shows_bytecode => format!(" {address:04} = {label}"),
            (label, _) => format!(" {label}"),
        };
        let is_chosen = level == stepper.chosen_level;
        let style = match (is_chosen, level) {
            (true, _) => HEADING,
            (false, 0) => FAINT,
            (false, _) => Style::new(),
        };
        let columns = room.width.saturating_sub(level_width + 2 + width(&returns));
        let pending =
            stepper.debugger.pending(level).or_else(|| row.filled.clone().filter(|_| depth == 0));
        let pending = pending.map(|it| format!("{GAP}{}", pending_text(&it))).unwrap_or_default();
        // The variables give way to it, but keep half of the line.
        let needed = width(summary(&frame, columns, words).trim_end()).min(columns / 2);
        let pending = clipped(&pending, columns - needed);
        let columns = columns.saturating_sub(width(&pending));
        Line::from(vec![
            Span::styled(format!("{level:>level_width$}"), FAINT),
            Span::raw(if is_chosen { "► " } else { "  " }),
            Span::styled(fitted(&summary(&frame, columns, words), columns), style),
            Span::styled(pending, WAITING),
            Span::styled(returns, ADDRESS),
        ])
    };
    let mut lines: Vec<_> = room.window(top + 1, top - stepper.chosen_level).map(draw).collect();
    if top == 0 && row.main.is_none() && room.height > 1 {
        lines.insert(0, Line::styled(format!("   {}", words.get("empty-stack")), FAINT));
    }
    lines.splice(..0, vec![Line::default(); room.height.saturating_sub(lines.len())]);
    Pane { title: words.get("column-stack"), aside: words.get("column-return"), lines }
}

/// A frame on one line.
fn summary(frame: &Frame, columns: usize, words: &Words) -> String {
    let with_values_of = |most: usize| {
        let named = |Variable { name, value, given }: &Variable| {
            let text = match visible(&value.to_string()) {
                text if value.is_number() || width(&text) <= most => text,
                text if text.starts_with('{') => "{…}".to_owned(),
                text => clipped(&text, most),
            };
            format!(" {name}={}", marked(text, given.as_deref(), words))
        };
        format!("{} {}", frame.function, frame.variables().map(named).collect::<String>())
    };
    Some(with_values_of(columns))
        .filter(|whole| width(whole) <= columns)
        .unwrap_or_else(|| with_values_of(BRIEF))
}

/// The chosen frame's parameters and locals, and then the globals.
pub fn variables(stepper: &Stepper, room: Room) -> Pane {
    let words = stepper.words;
    let frame = stepper.debugger.frame_with_locals(stepper.chosen_level);
    let named = |it: &Variable| visible(&format!("{} = {}", it.name, marked_value(it, words)));
    let mut lines = packed(frame.iter().flat_map(Frame::variables).map(named), room.width);

    let globals = stepper.debugger.globals();
    // No more than this could be seen, however many there are.
    let mut globals: Vec<_> = globals.take(room.width * room.height).map(|it| named(&it)).collect();
    if let Some(first) = globals.first_mut() {
        *first = words.say("step-globals", &[("first", first)]);
    }
    lines.extend(packed(globals.into_iter(), room.width));

    if lines.len() > room.height {
        lines.truncate(room.height);
        if let Some(last) = lines.last_mut() {
            *last = clipped(&format!("{last} …"), room.width);
        }
    }
    let waits_at = stepper.waiting_address().and_then(|address| stepper.debugger.line_of(address));
    let title = match (frame, waits_at) {
        (None, _) => words.get("column-variables"),
        (Some(frame), None) => words.say("step-variables-of", &[("function", &frame.function)]),
        (Some(frame), Some(line)) => words.say(
            "step-waits-at",
            &[("function", &frame.function), ("line", &stepper.debugger.line_label(line))],
        ),
    };
    Pane::new(title, lines.into_iter().map(Line::from).collect())
}

/// As many items to a line as fit. Only one that is too long for any line is broken.
fn packed(items: impl Iterator<Item = String>, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(last) if width(last) + GAP.len() + width(&item) <= columns => {
                last.extend([GAP, &item]);
            }
            _ => lines.extend(wrapped(&item, columns, GAP)),
        }
    }
    lines
}
