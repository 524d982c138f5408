//! The referee's verdict in words, with all that a report of it shows.

use super::marks::Grade;
use super::text::{clipped, visible};
use super::{Diagnostic, Words};
use crate::hanoi::{Breach, Doubt, IllegalMove, Question, Ruling, Verdict};
use crate::source::{Source, Span};
use crate::trace::Stack;

/// All that `check` has found.
pub enum Finding<'a> {
    Judged(Box<Judgement<'a>>),
    /// Nothing tells how many disks there are.
    NoPuzzle(Box<Diagnostic>),
    /// The program does not compile, or fails before it has solved a puzzle.
    Error(&'a [Diagnostic]),
}

pub struct Judgement<'a> {
    pub ruling: Ruling,
    /// Which of the run's puzzles it is on, from 1.
    pub puzzle_number: u64,
    /// What printed the illegal move or the doubtful text, and the frames at that moment.
    pub printed_at: Option<(Span, Stack)>,
    /// The error that ended the run once the puzzle was solved.
    pub later_error: Option<Diagnostic>,
    pub source: &'a Source,
}

impl Finding<'_> {
    pub fn grade(&self) -> Grade {
        match self {
            Self::Judged(judgement) => match judgement.ruling.verdict {
                Verdict::Optimal { .. } => Grade::Optimal,
                Verdict::Solved { .. } => Grade::Solved,
                Verdict::Unfinished | Verdict::TooFewDisks { .. } | Verdict::OtherDisks { .. } => {
                    Grade::Unfinished
                }
                Verdict::Illegal(_) => Grade::Illegal,
                Verdict::Unclear(_) => Grade::Unclear,
            },
            Self::NoPuzzle(_) => Grade::Unclear,
            Self::Error(_) => Grade::Error,
        }
    }
}

/// The verdict in one sentence.
pub fn headline(ruling: &Ruling, words: &Words) -> String {
    let Ruling { verdict, pegs, moves, goal, .. } = ruling;
    let name = |peg: usize| visible(&pegs.puzzle.pegs[peg]);
    let say = |key, name_of_value, value: &dyn ToString| {
        let peg = name(pegs.finished_on().unwrap_or(0));
        let disks = pegs.puzzle.disks;
        words
            .say(key, &[("moves", moves), ("peg", &peg), ("disks", &disks), (name_of_value, value)])
    };
    match (verdict, goal.filter(|_| pegs.finished_on().is_some())) {
        (Verdict::Optimal { .. }, _) => say("verdict-optimal", "fewest", moves),
        (Verdict::Solved { fewest, .. }, _) => say("verdict-solved", "fewest", fewest),
        (Verdict::TooFewDisks { asked }, _) => say("verdict-too-few-disks", "asked", asked),
        (Verdict::OtherDisks { asked }, _) => say("verdict-other-disks", "asked", asked),
        (Verdict::Unfinished, Some(goal)) => say("verdict-wrong-peg", "goal", &name(goal)),
        (Verdict::Unfinished, None) if *moves == 0 => words.get("verdict-no-moves"),
        (Verdict::Unfinished, None) => {
            say("verdict-unfinished", "largest", &pegs.is_only_largest_left())
        }
        (Verdict::Illegal(illegal), _) => illegal_move("verdict-illegal", illegal, words),
        (Verdict::Unclear(doubt), _) => {
            words.say("verdict-unclear", &[("reason", &about(doubt, "doubt", words))])
        }
    }
}

/// What a view of the pegs ends with: the verdict, and that the pegs stop if they do.
pub fn closing(ruling: &Ruling, words: &Words) -> String {
    let key = match ruling.verdict {
        Verdict::Unclear(_) if ruling.has_stopped => "closing-unclear-stopped",
        Verdict::Unclear(_) => "closing-unclear",
        _ if ruling.has_stopped => "closing-stopped",
        _ => return headline(ruling, words),
    };
    words.say(key, &[("verdict", &headline(ruling, words))])
}

/// Why the pegs are grey or gone, in a row after they have stopped.
pub fn why_stopped(ruling: &Ruling, words: &Words) -> String {
    let is_illegal = matches!(ruling.verdict, Verdict::Illegal(_));
    let key = if is_illegal { "pegs-stopped-illegal" } else { "pegs-stopped-unclear" };
    words.say(key, &[("number", &ruling.moves.saturating_add(1))])
}

/// How to settle a doubt, with the option written out.
pub fn advice(doubt: &Doubt, words: &Words) -> String {
    about(doubt, "settle", words)
}

fn about(Doubt { question, quote }: &Doubt, prefix: &str, words: &Words) -> String {
    let (option, values) = question.settled_by();
    let given = |value: &String| match question {
        Question::OtherDisks { .. } => format!("{} {value}", words.option(option)),
        _ => format!("{} '{}'", words.option(option), visible(value).replace('\'', r"'\''")),
    };
    words.say(
        &format!("{prefix}-{}", question.code()),
        &[
            ("text", &quote.as_ref().map_or(String::new(), |it| quoted(&it.text))),
            ("value", &visible(&values.join(" "))),
            ("options", &values.iter().map(given).collect::<Vec<_>>().join(" ")),
        ],
    )
}

pub fn quoted(printed: &str) -> String {
    clipped(&visible(printed), 60)
}

/// The sentence `key` about an illegal move and its reason.
pub fn illegal_move(key: &str, illegal: &IllegalMove, words: &Words) -> String {
    let (from, to) = (quoted(&illegal.from), quoted(&illegal.to));
    let stranger = if illegal.pegs.puzzle.peg(&illegal.from).is_none() { &from } else { &to };
    let (code, disk, other) = match illegal.breach {
        Breach::OnSmaller { disk, beneath } => (illegal.breach.code(), disk, beneath),
        Breach::WrongDisk { disk, claimed } => (illegal.breach.code(), disk, claimed),
        Breach::Renumbered { claimed } => ("renumbered", 0, claimed),
        Breach::NoSuchPeg | Breach::EmptyPeg | Breach::SamePeg => (illegal.breach.code(), 0, 0),
    };
    let reason = words.say(
        &format!("breach-{code}"),
        &[("from", &from), ("peg", stranger), ("disk", &disk), ("other", &other)],
    );
    words
        .say(key, &[("number", &illegal.number), ("from", &from), ("to", &to), ("reason", &reason)])
}
