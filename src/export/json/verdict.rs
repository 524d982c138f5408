//! The referee's verdict as one object.

use serde::Serialize;

use super::{Json, line};
use crate::hanoi::{IllegalMove, Pegs, Verdict};
use crate::view::Judgement;

#[derive(Serialize)]
struct Keys<'a> {
    verdict: &'static str,
    moves: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_move: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal_move: Option<Json<'a, IllegalMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    fewest_moves: u128,
    puzzle: u64,
    disks: u32,
    source: &'a str,
    pegs: Json<'a, Pegs>,
}

pub fn draw(judgement: &Judgement) -> String {
    let puzzle = &judgement.referee.pegs.puzzle;
    let (verdict, target) = match judgement.verdict {
        Verdict::Optimal { target } => ("optimal", Some(*target)),
        Verdict::Solved { target, .. } => ("solved", Some(*target)),
        Verdict::Unfinished => ("unfinished", None),
        Verdict::Illegal(_) => ("illegal", None),
    };
    line(&Keys {
        verdict,
        moves: judgement.referee.moves,
        target: target.map(|peg| puzzle.pegs[peg].as_str()),
        at_move: judgement.referee.illegal.as_ref().map(|illegal| illegal.number),
        illegal_move: judgement.referee.illegal.as_ref().map(Json),
        line: judgement.printed_at.as_ref().map(|(span, _)| judgement.source.line_of(*span)),
        fewest_moves: puzzle.fewest_moves(),
        puzzle: judgement.referee.games_before + 1,
        disks: puzzle.disks,
        source: &puzzle.pegs[0],
        pegs: Json(&judgement.referee.pegs),
    })
}
