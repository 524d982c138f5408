//! Lays the panes out on a screen of any size.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Wrap};

use super::pane::{ADDRESS, FAINT, HEADING, Pane, Room, WAITING, fitted};
use super::{Mode, Stepper, code, data, frames, keys, pegs, status};
use crate::view::Words;
use crate::view::text::{visible, wrapped};

const FEWEST_COLUMNS: u16 = 50;
const FEWEST_LINES: u16 = 14;
/// From this width on, the bytecode has a column to itself.
const WIDE: u16 = 120;
const GUTTER: u16 = 2;

pub fn draw(stepper: &Stepper, frame: &mut Frame) {
    let area = frame.area();
    if area.width < FEWEST_COLUMNS || area.height < FEWEST_LINES {
        let size: [(&str, &dyn ToString); 2] =
            [("columns", &FEWEST_COLUMNS), ("lines", &FEWEST_LINES)];
        let text = Paragraph::new(stepper.words.say("step-too-small", &size));
        return frame.render_widget(text.wrap(Wrap { trim: true }), area);
    }
    let columns = usize::from(area.width);
    let message = status::message(stepper, columns);
    let message_height = message.len().min(usize::from(area.height / 4)) as u16;
    let [header, body, message_area, footer_area] =
        Layout::vertical([Length(1), Fill(1), Length(message_height), Length(1)]).areas(area);

    if stepper.mode == Mode::Help {
        frame.render_widget(help(stepper.words), header.union(message_area));
    } else {
        frame.render_widget(status::header(stepper, columns), header);
        draw_panes(stepper, body, frame);
        frame.render_widget(Paragraph::new(message), message_area);
    }
    let footer = status::footer(stepper, columns);
    if matches!(stepper.mode, Mode::Asking(..)) {
        frame.set_cursor_position((footer.width() as u16, footer_area.y));
    }
    frame.render_widget(footer, footer_area);
}

/// Takes the place of the keys during long work.
pub fn draw_progress(row: u128, words: &Words, frame: &mut Frame) {
    let [_, footer] = Layout::vertical([Fill(1), Length(1)]).areas(frame.area());
    frame.render_widget(Clear, footer);
    frame
        .render_widget(Line::styled(words.say("step-progress", &[("row", &row)]), WAITING), footer);
}

/// The code and the pegs are on the left, the frames on the right, and the data under both.
fn draw_panes(stepper: &Stepper, mut body: Rect, frame: &mut Frame) {
    let mut is_data_whole = false;
    if stepper.data_height > 0 {
        let height = (stepper.data_height as u16 + 1).min(body.height * 2 / 5);
        let area = take_foot(&mut body, height);
        let (pane, is_whole) = data::pane(stepper, Room::within(area));
        frame.render_widget(pane, area);
        is_data_whole = is_whole;
    }
    let mut show = |pane: &dyn Fn(&Stepper, Room) -> Pane, area: Rect| {
        frame.render_widget(pane(stepper, Room::within(area)), area);
    };
    let (mut left, mut right);
    let mut shares_left = false;
    if stepper.shows_bytecode && body.width >= WIDE {
        let middle;
        [left, middle, right] =
            Layout::horizontal([Fill(1), Length(30), Fill(1)]).spacing(GUTTER).areas(body);
        show(&code::bytecode, middle);
    } else {
        [left, right] = Layout::horizontal([Fill(11), Fill(10)]).spacing(GUTTER).areas(body);
        shares_left = stepper.shows_bytecode;
    }

    let most = left.height / if shares_left { 5 } else { 2 };
    if let Some(height) = pegs::height(stepper, Room::within(Rect { height: most, ..left })) {
        show(&pegs::pane, take_foot(&mut left, height as u16 + 1));
    }
    if shares_left {
        let half = left.height.div_ceil(2);
        show(&code::bytecode, take_foot(&mut left, half));
    }
    show(&code::listing, left);

    let quarter = right.height / 4;
    show(&output, take_foot(&mut right, quarter));
    // Many variables take what room the stack can spare.
    let stack_needs = (stepper.debugger.level() + 3).min(usize::from(right.height / 2));
    let spare = Room::within(Rect { height: right.height - stack_needs as u16, ..right });
    let variables = |stepper: &Stepper, room| frames::variables(stepper, room, is_data_whole);
    let needed = variables(stepper, spare).lines.len() as u16 + 1;
    show(&variables, take_foot(&mut right, needed.max(quarter)));
    show(&frames::stack, right);
}

fn take_foot(area: &mut Rect, height: u16) -> Rect {
    let [rest, foot] = Layout::vertical([Fill(1), Length(height)]).areas(*area);
    *area = rest;
    foot
}

/// The end of what has been printed. Its last line stands out if this row printed it.
fn output(stepper: &Stepper, room: Room) -> Pane {
    let text = String::from_utf8_lossy(stepper.debugger.output_tail());
    let printed = &stepper.row.output;
    let is_new = !printed.bytes.is_empty() || printed.omitted_lines().is_some();
    let mut lines = Vec::new();
    for (age, line) in text.lines().rev().take(room.height).enumerate() {
        let style = if is_new && age == 0 { HEADING } else { Style::new() };
        let pieces = wrapped(&visible(line), room.width, "").into_iter().rev();
        lines.extend(pieces.map(|piece| Line::styled(piece, style)));
    }
    lines.truncate(room.height);
    lines.reverse();
    Pane::new(stepper.words.get("step-output"), lines)
}

fn help(words: &Words) -> Pane {
    let key = |(key, opposite, name): &(&str, &str, &str)| {
        Line::from(vec![
            Span::styled(format!(" {}{}", fitted(key, 6), fitted(opposite, 6)), ADDRESS.bold()),
            Span::raw(words.get(&format!("step-help-{name}"))),
        ])
    };
    let mut lines: Vec<_> = keys::HELP.iter().map(key).collect();
    lines.push(Line::default());
    let legend = words.get("step-legend");
    lines.extend(legend.lines().map(|line| Line::styled(format!(" {line}"), FAINT)));
    Pane::new(words.get("step-keys"), lines)
}
