//! The referee's verdict, for a person and as JSON.

use serde::Serialize;

use super::report;
use crate::export::json::Json;
use crate::hanoi::{IllegalMove, Pegs, Referee, Verdict};
use crate::source::{Source, Span};
use crate::trace::Stack;
use crate::view::text::{BAD, Cell, GOOD, Grid, clipped, styled, visible, wrapped};
use crate::view::{Place, Words, table};

pub struct Judgement<'a> {
    pub verdict: &'a Verdict,
    pub referee: &'a Referee,
    /// The peg that `--to` asked for.
    pub goal: Option<usize>,
    /// For an illegal move, what printed it and the frames at that moment.
    pub scene: Option<(Span, Stack)>,
    pub source: &'a Source,
    pub has_move_format: bool,
}

#[derive(Serialize)]
pub struct JudgementJson<'a> {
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

impl Judgement<'_> {
    pub fn json(&self) -> JudgementJson<'_> {
        let puzzle = &self.referee.pegs.puzzle;
        let (verdict, target) = match self.verdict {
            Verdict::Optimal { target } => ("optimal", Some(*target)),
            Verdict::Solved { target, .. } => ("solved", Some(*target)),
            Verdict::Unfinished => ("unfinished", None),
            Verdict::Illegal(_) => ("illegal", None),
        };
        JudgementJson {
            verdict,
            moves: self.referee.moves,
            target: target.map(|peg| puzzle.pegs[peg].as_str()),
            at_move: self.referee.illegal.as_ref().map(|illegal| illegal.number),
            illegal_move: self.referee.illegal.as_ref().map(Json),
            line: self.scene.as_ref().map(|(span, _)| self.source.line_of(*span)),
            fewest_moves: puzzle.fewest_moves(),
            puzzle: self.referee.games_before + 1,
            disks: puzzle.disks,
            source: &puzzle.pegs[0],
            pegs: Json(&self.referee.pegs),
        }
    }

    pub fn text(&self, words: &Words) -> String {
        let Referee { pegs, moves, .. } = self.referee;
        let name = |peg: usize| visible(&pegs.puzzle.pegs[peg]);
        let say = |key, peg: usize, fewest: u128| {
            words.say(
                key,
                &[
                    ("moves", moves),
                    ("peg", &name(peg)),
                    ("fewest", &fewest),
                    ("goal", &name(self.goal.unwrap_or(0))),
                ],
            )
        };
        let (headline, style) = match (self.verdict, pegs.finished_on()) {
            (Verdict::Optimal { target }, _) => (say("verdict-optimal", *target, 0), GOOD),
            (Verdict::Solved { target, fewest }, _) => {
                (say("verdict-solved", *target, *fewest), GOOD)
            }
            (Verdict::Unfinished, _) if *moves == 0 => (words.get("verdict-no-moves"), BAD),
            (Verdict::Unfinished, Some(peg)) => (say("verdict-wrong-peg", peg, 0), BAD),
            (Verdict::Unfinished, None) => (say("verdict-unfinished", 0, 0), BAD),
            (Verdict::Illegal(illegal), _) => {
                (table::illegal_move("verdict-illegal", illegal, words), BAD)
            }
        };
        let mut text = styled(&headline, style) + "\n";
        if let Some((span, stack)) = &self.scene {
            let label = Some(words.get("verdict-printed-here"));
            text += &report::snippet(&Place::new(*span, label, self.source, words));
            text += &report::frames(stack, words);
        }
        match self.verdict {
            Verdict::Unfinished if *moves == 0 => {
                text += &report::hint_line(&words.get("verdict-no-moves-hint"), words);
            }
            Verdict::Unfinished => text += &draw_pegs("verdict-pegs-at-end", pegs, words),
            Verdict::Illegal(_) => text += &draw_pegs("verdict-pegs-before", pegs, words),
            Verdict::Optimal { .. } | Verdict::Solved { .. } => {}
        }
        text += &self.remarks(words);
        let names = (0..pegs.puzzle.pegs.len()).map(name).collect::<Vec<_>>().join(",");
        let assumed = words.say(
            "verdict-assumed",
            &[("disks", &pegs.puzzle.disks), ("source", &name(0)), ("pegs", &names)],
        );
        text + &wrapped(&assumed, 96, "").join("\n") + "\n"
    }

    /// What a reader needs in order to see that the referee, and not the program, may be wrong.
    fn remarks(&self, words: &Words) -> String {
        let Referee { illegal, skipped, games_before, .. } = self.referee;
        let about = |key, line: &str| words.say(key, &[("text", &clipped(&visible(line), 60))]);
        let misread = illegal.as_ref().filter(|_| !self.has_move_format);
        let remarks = [
            misread.map(|illegal| about("verdict-read-from", &illegal.text)),
            skipped.as_ref().map(|line| about("verdict-skipped", line)),
            (*games_before > 0)
                .then(|| words.say("verdict-games", &[("number", &(games_before + 1))])),
        ];
        remarks.iter().flatten().map(|remark| report::note(remark, words)).collect()
    }
}

fn draw_pegs(heading: &str, pegs: &Pegs, words: &Words) -> String {
    let mut grid = Grid::default();
    for peg in table::pegs(pegs) {
        grid.line([Cell::new(peg.name), Cell::new(peg.text)]);
    }
    format!("  {}\n{}", words.get(heading), grid.draw("    "))
}
