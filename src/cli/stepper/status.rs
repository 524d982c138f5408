//! The lines above and below the panes: where the run is, what happens next, and the keys.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pane::{ADDRESS, BAD, FAINT, GOOD, HEADING, WAITING, ending};
use super::{Mode, Question, SPEEDS, Stepper, keys};
use crate::session::Situation;
use crate::view::Words;
use crate::view::judgement;
use crate::view::moment::{self, NoteKind};
use crate::view::options::Hidden;
use crate::view::text::{visible, width, wrapped};

/// The row's first cells, as the trace table has them so far.
pub fn header(stepper: &Stepper, columns: usize) -> Line<'static> {
    let (row, words) = (&stepper.row, stepper.words);
    let lines = moment::lines_text(row, stepper.debugger.session().source(), Hidden::default());
    let mut header = Line::default();
    for (key, value) in [
        ("column-row", row.number.to_string()),
        ("column-level", row.level().to_string()),
        ("column-lines", lines),
    ] {
        if value.is_empty() {
            continue;
        }
        header.push_span(Span::styled(words.get(key) + " ", FAINT));
        let value = ending(&value, columns.saturating_sub(header.width()));
        header.push_span(Span::styled(value + "   ", HEADING));
    }
    header
}

/// A notice, if there is one, and what happens next or how the run ended.
pub fn message(stepper: &Stepper, columns: usize) -> Vec<Line<'static>> {
    let paragraphs = match (&stepper.mode, &stepper.notice) {
        (Mode::Asking(Question::Input, _), _) => {
            vec![(stepper.words.get("step-wants-input"), WAITING)]
        }
        (_, Some(notice)) => vec![(notice.clone(), WAITING)],
        _ => warnings(stepper).chain(situation(stepper)).chain(verdict(stepper)).collect(),
    };
    let lines = |(text, style): (String, Style)| {
        wrapped(&text, columns, "").into_iter().map(move |line| Line::styled(line, style))
    };
    paragraphs.into_iter().flat_map(lines).collect()
}

/// Those of the row so far.
fn warnings(stepper: &Stepper) -> impl Iterator<Item = (String, Style)> {
    let notes = moment::notes(&stepper.row, Hidden::default(), Hidden::default(), stepper.words);
    notes
        .into_iter()
        .filter(|note| note.kind == NoteKind::Warning)
        .map(|note| (note.words, WAITING))
}

fn situation(stepper: &Stepper) -> Vec<(String, Style)> {
    let (debugger, words) = (&stepper.debugger, stepper.words);
    let next = |event: String| vec![(words.say("step-next", &[("event", &event)]), ADDRESS)];
    match debugger.situation() {
        Situation::Exited(status) => vec![(words.say("step-exited", &[("status", &status)]), GOOD)],
        Situation::Failed(diagnostic) => {
            let error = (words.say("step-error", &[("error", &diagnostic.message)]), BAD);
            std::iter::once(error).chain(diagnostic.hint.map(|hint| (hint, Style::new()))).collect()
        }
        Situation::IllegalMove(illegal) => vec![
            (judgement::illegal_move("verdict-illegal", illegal, words), BAD),
            (words.get("step-past-illegal"), Style::new()),
        ],
        Situation::EndOfRow => {
            let notes = moment::notes(&stepper.row, Hidden::default(), Hidden::default(), words);
            let last = notes.last().map(|note| format!("{} {}", note.words, note.code));
            next(last.unwrap_or_default())
        }
        Situation::Start => vec![(words.get("step-start"), ADDRESS)],
        Situation::BeforeLine(line) => {
            next(words.say("step-line", &[("line", &debugger.line_label(line))]))
        }
        Situation::BeforeInstruction => {
            let instruction = debugger.instruction(debugger.current_address());
            let text = visible(&format!("{} {}", instruction.mnemonic, instruction.operand));
            next(words.say("step-instruction", &[("instruction", &text)]))
        }
    }
}

/// At the end of a game. An illegal move is the situation itself.
fn verdict(Stepper { row, debugger, words, .. }: &Stepper) -> Option<(String, Style)> {
    let ruling = row.ruling.as_ref().filter(|_| row.illegal_move.is_none())?;
    let say = if debugger.has_ended() { judgement::closing } else { judgement::why_stopped };
    Some((say(ruling, words), if ruling.verdict.is_pass() { GOOD } else { BAD }))
}

/// The last line of the screen: the keys, or a question and its answer so far.
pub fn footer(stepper: &Stepper, columns: usize) -> Line<'static> {
    let words = stepper.words;
    match &stepper.mode {
        Mode::Asking(question, typed) => {
            let key = if *question == Question::Row { "step-ask-row" } else { "step-ask-input" };
            let prompt = words.get(key) + " ";
            let typed = ending(&visible(typed), columns.saturating_sub(width(&prompt) + 1));
            Line::from(vec![Span::styled(prompt, HEADING), Span::raw(typed)])
        }
        Mode::Playing => {
            Line::from(words.say("step-playing", &[("speed", &SPEEDS[stepper.speed])]))
        }
        Mode::Help => Line::styled(words.get("step-close-help"), FAINT),
        Mode::Paused => hints(words, columns),
    }
}

/// As many keys as fit, with those for help and for quitting last.
fn hints(words: &Words, columns: usize) -> Line<'static> {
    const GAP: &str = "  ";
    let mut used = 0;
    let mut hints: Vec<_> = keys::HINTS
        .iter()
        .map(|(key, name)| (*key, format!(" {}{GAP}", words.get(&format!("step-hint-{name}")))))
        .take_while(|(key, text)| {
            used += width(key) + width(text);
            used <= columns + GAP.len()
        })
        .collect();
    let always = hints.len().min(2);
    hints.rotate_left(always);
    let spans = |(key, text)| [Span::styled(key, HEADING), Span::styled(text, FAINT)];
    hints.into_iter().flat_map(spans).collect()
}
