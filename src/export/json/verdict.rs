//! The referee's verdict as one object.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Json, line};
use crate::hanoi::{Doubt, IllegalMove, Pegs, Verdict};
use crate::view::Diagnostic;
use crate::view::judgement::{Finding, Judgement};
use crate::view::marks::Grade;

#[derive(Serialize)]
struct Keys<'a> {
    moves: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_move: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal_move: Option<Json<'a, IllegalMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubt: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    asked_disks: Option<u32>,
    fewest_moves: u128,
    puzzle: u64,
    disks: u32,
    source: &'a str,
    pegs: Json<'a, Pegs>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<Value>,
}

#[derive(Serialize)]
struct Headed<Rest> {
    #[serde(skip_serializing_if = "Option::is_none")]
    n: Option<i64>,
    verdict: Grade,
    #[serde(flatten)]
    rest: Rest,
}

/// With `n` if it is one of many runs.
pub fn draw(n: Option<i64>, finding: &Finding) -> String {
    let verdict = finding.grade();
    let unplayed = |rest| line(&Headed { n, verdict, rest });
    match finding {
        Finding::Judged(judgement) => line(&Headed { n, verdict, rest: keys(judgement) }),
        Finding::NoPuzzle(why) => {
            unplayed(json!({"doubt": {"reason": why.code, "option": "disks", "values": []}}))
        }
        Finding::Error(errors) => {
            unplayed(json!({"errors": errors.iter().map(error).collect::<Vec<_>>()}))
        }
    }
}

fn keys<'a>(judgement: &'a Judgement) -> Keys<'a> {
    let Judgement { ruling, printed_at, source, .. } = judgement;
    let puzzle = &ruling.pegs.puzzle;
    let keys = Keys {
        moves: ruling.moves,
        target: None,
        at_move: None,
        illegal_move: None,
        doubt: None,
        line: printed_at.as_ref().map(|(span, _)| source.line_of(*span)),
        asked_disks: None,
        fewest_moves: puzzle.fewest_moves(),
        puzzle: judgement.puzzle_number,
        disks: puzzle.disks,
        source: &puzzle.pegs[0],
        pegs: Json(&ruling.pegs),
        errors: judgement.later_error.iter().map(error).collect(),
    };
    let name = |peg: &usize| Some(puzzle.pegs[*peg].as_str());
    match &ruling.verdict {
        Verdict::Optimal { target } | Verdict::Solved { target, .. } => {
            Keys { target: name(target), ..keys }
        }
        Verdict::Unfinished => keys,
        Verdict::TooFewDisks { asked } | Verdict::OtherDisks { asked } => {
            Keys { asked_disks: Some(*asked), ..keys }
        }
        Verdict::Illegal(illegal) => {
            Keys { at_move: Some(illegal.number), illegal_move: Some(Json(illegal)), ..keys }
        }
        Verdict::Unclear(unclear) => Keys { doubt: Some(doubt(unclear)), ..keys },
    }
}

fn doubt(Doubt { question, quote }: &Doubt) -> Value {
    let (option, values) = question.settled_by();
    let text = quote.as_ref().map(|quote| &quote.text);
    json!({"reason": question.code(), "text": text, "option": option, "values": values})
}

fn error(Diagnostic { code, message, place, .. }: &Diagnostic) -> Value {
    json!({"code": code, "message": message, "line": place.as_ref().map(|place| place.line)})
}
