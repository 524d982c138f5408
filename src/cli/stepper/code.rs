//! The panes that show where the run is: the listing, and the bytecode.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Stepper;
use super::pane::{ADDRESS, BAD, CURRENT, FAINT, Pane, Room, WAITING, ending, fitted};
use crate::session::Address;
use crate::view::listing::ListingLine;
use crate::view::text::{visible, width};

pub fn listing(stepper: &Stepper, room: Room) -> Pane {
    let line_of = |address: Option<Address>| stepper.debugger.line_of(address?);
    let current = line_of(Some(stepper.debugger.current_address()));
    let waiting = line_of(stepper.waiting_address());
    let returns_to =
        stepper.debugger.frame(stepper.chosen_level).and_then(|frame| frame.returns_to);
    let label_width =
        stepper.debugger.listing().iter().map(|line| line.label.len()).max().unwrap_or(0);

    let draw = |ListingLine { line, label, text }: &ListingLine| {
        let (arrow, style) = marker(current == Some(*line), waiting == Some(*line));
        let has_cursor = stepper.cursor == Some(*line);
        let breakpoint = match (stepper.debugger.has_breakpoint(*line), has_cursor) {
            (true, _) => "●",
            (false, true) => "○",
            (false, false) => " ",
        };
        let mark = returns_to
            .as_ref()
            .filter(|to| to.line == *line)
            .map(|to| format!(" ◄ {}", to.label))
            .unwrap_or_default();
        let text = fitted(text, room.width.saturating_sub(label_width + 3 + width(&mark)));
        Line::from(vec![
            Span::styled(breakpoint, BAD),
            Span::styled(format!("{label:>label_width$}"), FAINT),
            Span::raw(arrow),
            Span::styled(format!(" {text}"), if has_cursor { style.underlined() } else { style }),
            Span::styled(mark, ADDRESS.bold()),
        ])
    };
    let focus = stepper.line_in_focus().saturating_sub(1) as usize;
    let shown = &stepper.debugger.listing()[room.window(stepper.debugger.listing().len(), focus)];
    let name = visible(stepper.debugger.session().source().name());
    Pane::new(ending(&name, room.width.saturating_sub(4)), shown.iter().map(draw).collect())
}

pub fn bytecode(stepper: &Stepper, room: Room) -> Pane {
    let (debugger, words) = (&stepper.debugger, stepper.words);
    let (current, waiting) = (stepper.debugger.current_address(), stepper.waiting_address());
    let returns_to = debugger.return_address(stepper.chosen_level);

    let draw = |address: usize| {
        let address = address as Address;
        let (arrow, style) = marker(current == address, waiting == Some(address));
        let instruction = debugger.instruction(address);
        let text = format!("{:<11} {}", instruction.mnemonic, visible(&instruction.operand));
        let mark = if returns_to == Some(address) { " ◄" } else { "" };
        let number = format!("{address:04}");
        let text = fitted(&text, room.width.saturating_sub(number.len() + 2 + width(mark)));
        Line::from(vec![
            Span::styled(number, if mark.is_empty() { FAINT } else { ADDRESS }),
            Span::raw(arrow),
            Span::styled(format!(" {text}"), style),
            Span::styled(mark, ADDRESS.bold()),
        ])
    };
    let code_room = Room { height: room.height.saturating_sub(1), ..room };
    let window = code_room.window(debugger.code_length(), waiting.unwrap_or(current) as usize);
    let mut lines: Vec<_> = window.map(draw).collect();
    lines.push(operands(stepper, room));
    Pane { title: words.get("step-bytecode"), aside: format!("pc {current:04}"), lines }
}

/// The arrow and the style of a line or an instruction.
fn marker(is_current: bool, is_waiting: bool) -> (&'static str, Style) {
    match (is_current, is_waiting) {
        (true, false) => ("►", CURRENT),
        (true, true) => ("►", CURRENT.patch(WAITING)),
        (false, true) => ("»", WAITING),
        (false, false) => (" ", Style::new()),
    }
}

/// The operand stack, with its top at the right.
fn operands(stepper: &Stepper, room: Room) -> Line<'static> {
    let (values, heading) =
        (stepper.debugger.operands(room.width), stepper.words.get("step-operands"));
    let text = ending(&values.join(" "), room.width.saturating_sub(width(&heading) + 1));
    Line::from(vec![Span::styled(heading + " ", FAINT), Span::raw(text)])
}
