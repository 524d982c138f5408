//! What the speaker may say of a row: what happens in it, and why.

use crate::trace::tree::Decision;
use crate::trace::{End, Frame, Row};
use crate::view::Words;
use crate::view::moment::{Moment, NoteKind, brief_value};
use crate::view::pegs::Move;
use crate::view::text::{clipped, visible};

const MOST_TESTS: usize = 4;
const WIDEST_CODE: usize = 80;

pub fn narrate(
    row: &Row,
    moment: &Moment,
    decisions: &[Decision],
    moved: Option<Move>,
    words: &Words,
) -> Vec<String> {
    let code = |text: &str| clipped(&visible(text), WIDEST_CODE);
    let call = |frame: &Frame| code(&frame.as_called().to_string());
    let running = row.top().map(call).unwrap_or_default();
    let first_line = moment.lines.split(',').next().filter(|line| !line.is_empty());
    let opening = match first_line {
        _ if row.top().is_none() => "say-outside",
        _ if row.is_folded => "say-folded",
        Some(_) if row.follows_return => "say-resumes",
        None if row.follows_return => "say-back",
        _ => "say-runs",
    };
    let line = first_line.unwrap_or_default();
    let mut said =
        vec![words.say(opening, &[("call", &running), ("level", &row.level()), ("line", &line)])];

    let reason = |Decision { test, holds }: &Decision| {
        words.say(if *holds { "say-holds" } else { "say-fails" }, &[("test", &code(test))])
    };
    said.extend(decisions.iter().take(MOST_TESTS).map(reason));
    said.extend((decisions.len() > MOST_TESTS).then(|| words.get("say-more-tests")));
    let printed = moment.notes.iter().filter(|note| note.kind == NoteKind::Output);
    let printed: Vec<_> = printed.map(|note| note.code.trim()).collect();
    if !printed.is_empty() {
        said.push(words.say("say-prints", &[("text", &code(&printed.join(" / ")))]));
    }
    said.extend(moved.map(|Move { disk, from, to }| {
        let [from, to] = [from, to].map(|peg| &moment.pegs[peg].name);
        words.say("say-moves", &[("disk", &disk), ("from", from), ("to", to)])
    }));
    let faults = moment
        .notes
        .iter()
        .filter(|note| matches!(note.kind, NoteKind::Illegal | NoteKind::Warning));
    said.extend(faults.map(|note| words.say("say-fault", &[("fault", &note.words)])));

    let address = row.top().map(Frame::return_label).unwrap_or_default();
    said.push(match &row.end {
        End::Call(frame) => {
            words.say("say-calls", &[("call", &call(frame)), ("line", &frame.return_label())])
        }
        End::Return(None) => words.say("say-returns", &[("line", &address)]),
        End::Return(Some(value)) => {
            words.say("say-returns-value", &[("value", &brief_value(value)), ("line", &address)])
        }
        End::Cut(..) => words.get("say-goes-on"),
        End::Exit => words.get("say-exits"),
        End::Error => words.get("say-error"),
    });
    said.extend(moment.verdict.iter().map(|verdict| verdict.words.clone()));
    said
}
