//! The panes that show where the run is: the listing, and the bytecode.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Stepper;
use super::pane::{ADDRESS, BAD, CURRENT, FAINT, Pane, Room, WAITING, ending, fitted};
use crate::session::Address;
use crate::view::listing::ListingLine;
use crate::view::text::{clipped, visible, width, wrapped};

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
        let columns = room.width.saturating_sub(label_width + 3 + width(&mark));
        let is_marked = arrow != " " || has_cursor;
        let mut pieces = pieces(text, columns, if is_marked { room.height } else { 1 });
        let style = if has_cursor { style.underlined() } else { style };
        let code = |piece: String| Span::styled(format!(" {piece}"), style);
        let first = Line::from(vec![
            Span::styled(breakpoint, BAD),
            Span::styled(format!("{label:>label_width$}"), FAINT),
            Span::raw(arrow),
            code(pieces.remove(0)),
            Span::styled(mark, ADDRESS.bold()),
        ]);
        let rest = |piece| Line::from(vec![Span::raw(" ".repeat(label_width + 2)), code(piece)]);
        std::iter::once(first).chain(pieces.into_iter().map(rest)).collect::<Vec<_>>()
    };
    let focus = stepper.line_in_focus().saturating_sub(1) as usize;
    let window = room.window(stepper.debugger.listing().len(), focus);
    let drawn: Vec<_> = stepper.debugger.listing()[window.clone()].iter().map(draw).collect();
    // A line that is wrapped pushes out those below it, but never its own end.
    let up_to_focus: usize = drawn.iter().take(focus + 1 - window.start).map(Vec::len).sum();
    let lines = drawn.into_iter().flatten().skip(up_to_focus.saturating_sub(room.height));
    let name = visible(stepper.debugger.session().source().name());
    Pane::new(ending(&name, room.width.saturating_sub(4)), lines.collect())
}

/// A line of code in at most so many pieces, each exactly `columns` wide.
fn pieces(text: &str, columns: usize, most: usize) -> Vec<String> {
    const HANGING: &str = "  ";
    if most <= 1 || width(text) <= columns || columns <= 4 * HANGING.len() {
        return vec![fitted(text, columns)];
    }
    let code = text.trim_start_matches(' ');
    let indent = " ".repeat((text.len() - code.len()).min(columns / 4));
    let mut pieces = wrapped(&clipped(code, columns * most), columns - indent.len(), HANGING);
    if pieces.len() > most {
        pieces.truncate(most);
        pieces[most - 1].push('…');
    }
    pieces.iter().map(|piece| fitted(&format!("{indent}{piece}"), columns)).collect()
}

pub fn bytecode(stepper: &Stepper, room: Room) -> Pane {
    let (debugger, words) = (&stepper.debugger, stepper.words);
    let (current, waiting) = (stepper.debugger.current_address(), stepper.waiting_address());
    let returns_to = debugger.return_address(stepper.chosen_level);

    let draw = |&address: &Address| {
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
    let code = debugger.own_code();
    let focus = code.partition_point(|&address| address < waiting.unwrap_or(current));
    let mut lines: Vec<_> = code[code_room.window(code.len(), focus)].iter().map(draw).collect();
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
