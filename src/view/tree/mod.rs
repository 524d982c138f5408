//! The call tree in words, ready for any format to lay out.

mod blank;
pub mod compact;
mod layout;
mod picture;

pub use blank::{TreeBlank, Worksheet};
pub use picture::Fitted;

use super::moment::output_lines;
use super::scene::Paint;
use super::text::{visible, width, wrapped};
use super::{Diagnostic, Words};
use crate::source::Source;
use crate::trace::tree::{Body, Call, CallTree, Event, Node, Outcome};

/// In a picture, a call is broken between its arguments past this many columns.
const WIDEST_CALL: usize = 28;
/// And any text is broken past this many.
const WIDEST_LINE: usize = 48;

/// One node. The cards of a tree are in the order of [`CallTree::nodes`].
#[derive(Debug, Clone, Default)]
pub struct Card {
    pub parent: Option<usize>,
    pub kind: Kind,
    /// `#3`, for a call.
    pub number: Option<String>,
    /// A call in the pieces that it may be broken into, or the lines of anything else.
    pub pieces: Vec<String>,
    pub statements: Option<Vec<String>>,
    /// `= 5`
    pub result: Option<String>,
    /// `back to 6`, for a call that no exception has popped.
    back_to: Option<String>,
    /// Whatever else there is to say, starting with the call that it repeats.
    other_remarks: Vec<String>,
    /// Whether it is on a worksheet, and so needs room for a pen.
    pub is_written_on: bool,
    /// Whether a blank is in the small print, which then has to be shown.
    pub asks_for_remark: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    #[default]
    Call,
    Repeat,
    Folded,
    Failed,
    Output,
    /// `main`, or a count of what was left out.
    Note,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Call, Self::Repeat, Self::Folded, Self::Failed, Self::Output, Self::Note];

    /// Of its box in a picture. No meaning rests on colour alone.
    pub fn paint(self) -> Paint {
        match self {
            Self::Call => Paint::BLUE,
            Self::Repeat => Paint::AMBER,
            Self::Folded => Paint::GREY,
            Self::Failed => Paint::RED,
            Self::Output => Paint::GREEN,
            Self::Note => Paint::PLAIN,
        }
    }
}

pub fn cards(tree: &CallTree, source: &Source, words: &Words) -> Vec<Card> {
    let is_expanded = tree.nodes.iter().any(|node| node.call().is_some_and(|it| it.body.is_some()));
    // `main` is drawn only where no single call can be the root.
    let first_calls = tree.nodes.iter().filter(|it| it.parent.is_none() && it.call().is_some());
    let ground = (first_calls.count() != 1).then(|| {
        let name = source.call().unwrap_or("main()");
        Card { kind: Kind::Note, pieces: vec![visible(name)], ..Card::default() }
    });
    let (ground_position, shift) = (ground.as_ref().map(|_| 0), usize::from(ground.is_some()));
    let others = tree.nodes.iter().map(|node| {
        let plain = |kind, pieces| Card { kind, pieces, ..Card::default() };
        let card = match &node.event {
            Event::Call(call) => Card::of_call(call, is_expanded, words),
            Event::Print(output) => {
                let stands_alone = node.parent.is_none() && shift == 0 && source.call().is_none();
                let remarks = stands_alone.then(|| words.get("tree-by-main")).into_iter().collect();
                Card { other_remarks: remarks, ..plain(Kind::Output, output_lines(output, words)) }
            }
            Event::Cut(count) => {
                plain(Kind::Note, vec![words.say("tree-more-calls", &[("count", count)])])
            }
        };
        Card { parent: node.parent.map(|parent| parent + shift).or(ground_position), ..card }
    });
    ground.into_iter().chain(others).collect()
}

impl Card {
    /// For the error that ended the run, under the call that was running.
    pub fn of_error(error: &Diagnostic, cards: &[Self], tree: &CallTree, words: &Words) -> Self {
        let is_open = |node: &Node| {
            node.call()
                .is_some_and(|it| !matches!(it.outcome, Outcome::Returned(_) | Outcome::Unwound))
        };
        let shift = cards.len() - tree.nodes.len();
        let running = tree.nodes.iter().rposition(is_open).map(|position| position + shift);
        Self {
            parent: running.or((shift > 0).then_some(0)),
            kind: Kind::Failed,
            pieces: error.paragraphs(words),
            ..Self::default()
        }
    }

    fn of_call(call: &Call, is_expanded: bool, words: &Words) -> Self {
        // An expanded tree writes a call as the bodies do.
        let comma = if is_expanded { "," } else { ", " };
        let heading = visible(&call.frame.heading());
        let pieces: Vec<_> = heading
            .split_inclusive(", ")
            .map(|piece| match piece.strip_suffix(", ") {
                Some(argument) if !heading.contains(['"', '\'']) => format!("{argument}{comma}"),
                _ => piece.to_owned(),
            })
            .collect();

        let back = || words.say("tree-back-to", &[("line", &call.frame.return_label())]);
        let repeats = call.repeats.map(|first| words.say("tree-repeats", &[("first", &first)]));
        let mut remarks = Vec::from_iter(repeats);
        remarks.extend(call.is_folded.then(|| words.get("tree-folded")));
        let mut result = None;
        match &call.outcome {
            Outcome::Returned(value) => result = value.as_ref(),
            Outcome::Unwound => remarks.push(words.get("tree-unwound")),
            Outcome::Unfinished => remarks.push(words.get("tree-unfinished")),
            Outcome::Exited => remarks.push(words.get("note-exit")),
            Outcome::Failed => remarks.push(words.get("note-error")),
        }
        let statements = |Body { statements, is_cut, .. }: &Body| {
            statements.iter().map(|it| visible(it)).chain(is_cut.then(|| "…".to_owned())).collect()
        };
        Self {
            kind: match call {
                Call { outcome: Outcome::Failed, .. } => Kind::Failed,
                Call { repeats: Some(_), .. } => Kind::Repeat,
                Call { is_folded: true, .. } => Kind::Folded,
                _ => Kind::Call,
            },
            number: Some(format!("#{}", call.number)),
            pieces,
            statements: call.body.as_ref().map(statements),
            result: result.map(|value| format!("= {}", visible(&value.to_string()))),
            back_to: (call.outcome != Outcome::Unwound).then(back),
            other_remarks: remarks,
            ..Self::default()
        }
    }

    /// The program's text in a box of a picture, line by line.
    pub fn code_lines(&self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for piece in &self.pieces {
            match lines.last_mut() {
                Some(line)
                    if self.number.is_some() && width(line) + width(piece) <= WIDEST_CALL =>
                {
                    *line += piece;
                }
                _ => lines.push(piece.clone()),
            }
        }
        if let Some(statements) = &self.statements {
            lines.last_mut().into_iter().for_each(|last| *last += " {");
            lines.extend(statements.iter().map(|statement| format!("  {statement}")));
            lines.push("}".to_owned());
        }
        match (lines.last_mut(), &self.result) {
            (Some(last), Some(result)) if width(last) + width(result) < WIDEST_CALL => {
                last.extend([" ", result]);
            }
            (_, result) => lines.extend(result.clone()),
        }
        let indent = if self.is_error() { "" } else { "    " };
        lines.iter().flat_map(|line| wrapped(line.trim_end(), WIDEST_LINE, indent)).collect()
    }

    /// The name of the function that is called, and the rest of the call.
    fn call(&self) -> Option<(String, String)> {
        let mut function = self.number.as_ref().map(|_| self.pieces.concat())?;
        let end = function.find(|it: char| "([ ".contains(it)).unwrap_or(function.len());
        let rest = function.split_off(end);
        Some((function, rest))
    }

    pub fn remarks(&self) -> Vec<String> {
        self.back_to.iter().chain(&self.other_remarks).cloned().collect()
    }

    /// The small print under the program's text in a box.
    pub fn remark_lines(&self) -> Vec<String> {
        let mut lines = self.remarks();
        if let Some((number, first)) = self.number.as_ref().zip(lines.first_mut()) {
            *first = format!("{number} · {first}");
        }
        lines
    }

    /// Whether the lines of its box start at the left, as those of a body, a printout or an error.
    pub fn is_flush_left(&self) -> bool {
        self.statements.is_some() || self.kind == Kind::Output || self.is_error()
    }

    fn is_error(&self) -> bool {
        self.kind == Kind::Failed && self.number.is_none()
    }
}
