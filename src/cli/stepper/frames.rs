//! The panes of the frame stack, and of the chosen frame's variables.

use std::collections::BTreeMap;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Stepper;
use super::pane::{ADDRESS, FAINT, HEADING, Pane, Room, WAITING, fitted};
use crate::session::{Frame, Variable};
use crate::view::Words;
use crate::view::moment::{marked, marked_value, pending_text, telling};
use crate::view::text::{clipped, visible, width, wrapped};

/// Where a frame does not fit its line, a value that is not a number is cut to this width.
const BRIEF: usize = 6;
const GAP: &str = "  ";

/// Top first, and resting on the foot of the pane, so that a push moves no other frame.
pub fn stack(stepper: &Stepper, room: Room) -> Pane {
    let (words, top) = (stepper.words, stepper.debugger.level());
    let draw = |may_wrap| {
        let depths = room.window(top + 1, top - stepper.chosen_level);
        let frame = |depth| frame_lines(stepper, top - depth, room.width, may_wrap);
        depths.flat_map(frame).collect::<Vec<_>>()
    };
    let mut lines =
        Some(draw(true)).filter(|lines| lines.len() <= room.height).unwrap_or_else(|| draw(false));
    if top == 0 && stepper.row.main.is_none() && lines.len() < room.height {
        lines.insert(0, Line::styled(format!("   {}", words.get("empty-stack")), FAINT));
    }
    lines.splice(..0, vec![Line::default(); room.height.saturating_sub(lines.len())]);
    Pane { title: words.get("column-stack"), aside: words.get("column-return"), lines }
}

/// What is pending follows the variables. If it does not fit there, it takes a second line or is cut.
fn frame_lines(
    stepper: &Stepper,
    level: usize,
    columns: usize,
    may_wrap: bool,
) -> Vec<Line<'static>> {
    let Stepper { row, debugger, words, .. } = stepper;
    let named = if level == 0 { row.main.as_deref() } else { row.stack.at_level(level) };
    let Some(frame) = named.cloned().or_else(|| debugger.frame(level)) else {
        return vec![Line::default()];
    };
    let returns = match (frame.return_label(), debugger.return_address(level)) {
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
    let level_width = debugger.level().to_string().len();
    let room = columns.saturating_sub(level_width + 2 + width(&returns));
    let summary = clipped(summary(&frame, room, words).trim_end(), room);
    let left = room.saturating_sub(width(&summary));

    let filled = || row.filled.clone().filter(|_| level == debugger.level());
    let pending = debugger.pending(level).or_else(filled).map(|it| pending_text(&it));
    let mut beside = pending.map(|text| format!("{GAP}{text}")).unwrap_or_default();
    // It keeps its distance from the return address, which would read as a part of it.
    let is_wrapped = may_wrap && !beside.is_empty() && width(&beside) >= left;
    let under = is_wrapped.then(|| " ".repeat(level_width + 2) + &std::mem::take(&mut beside));
    let beside = if left > GAP.len() + 2 { clipped(&beside, left - 1) } else { String::new() };
    let first = Line::from(vec![
        Span::styled(format!("{level:>level_width$}"), FAINT),
        Span::raw(if is_chosen { "► " } else { "  " }),
        Span::styled(summary, style),
        Span::styled(fitted(&beside, left), WAITING),
        Span::styled(returns, ADDRESS),
    ]);
    [first]
        .into_iter()
        .chain(under.map(|text| Line::styled(clipped(&text, columns), WAITING)))
        .collect()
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
        format!("{} {}", frame.function, telling(frame).map(named).collect::<String>())
    };
    Some(with_values_of(columns))
        .filter(|whole| width(whole) <= columns)
        .unwrap_or_else(|| with_values_of(BRIEF))
}

/// The chosen frame's parameters and locals, then the globals, and then the statics of each function.
/// Those that the pane of data shows are left to it, unless it is cut.
pub fn variables(stepper: &Stepper, room: Room, is_data_whole: bool) -> Pane {
    let words = stepper.words;
    let frame = stepper.debugger.frame_with_locals(stepper.chosen_level);
    let named = |it: &Variable| visible(&format!("{} = {}", it.name, marked_value(it, words)));
    let mut lines = packed(frame.iter().flat_map(Frame::variables).map(named), room.width);

    let mut by_owner: BTreeMap<_, Vec<_>> = BTreeMap::new();
    // No more than this could be seen, however many there are.
    let statics = stepper.debugger.statics().take(room.width * room.height);
    let is_drawn = |(owner, variable): &(Option<&str>, Variable)| {
        is_data_whole && stepper.row.data.iter().any(|it| it.is_value_of(*owner, &variable.name))
    };
    for (owner, variable) in statics.filter(|it| !is_drawn(it)) {
        by_owner.entry(owner).or_default().push(named(&variable));
    }
    for (owner, mut items) in by_owner {
        let key = if owner.is_some() { "step-statics" } else { "step-globals" };
        items[0] =
            words.say(key, &[("function", &owner.unwrap_or_default()), ("first", &items[0])]);
        lines.extend(packed(items.into_iter(), room.width));
    }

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
