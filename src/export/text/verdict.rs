//! The referee's verdict, for a person.

use super::report;
use crate::hanoi::{Pegs, Referee, Verdict};
use crate::view::text::{BAD, Cell, GOOD, Grid, clipped, styled, visible, wrapped};
use crate::view::{Judgement, Place, Words, moment};

pub fn draw(judgement: &Judgement, words: &Words) -> String {
    let Referee { pegs, moves, .. } = judgement.referee;
    let name = |peg: usize| visible(&pegs.puzzle.pegs[peg]);
    let say = |key, peg: usize, fewest: u128| {
        words.say(
            key,
            &[
                ("moves", moves),
                ("peg", &name(peg)),
                ("fewest", &fewest),
                ("goal", &name(judgement.goal.unwrap_or(0))),
            ],
        )
    };
    let (headline, style) = match (judgement.verdict, pegs.finished_on()) {
        (Verdict::Optimal { target }, _) => (say("verdict-optimal", *target, 0), GOOD),
        (Verdict::Solved { target, fewest }, _) => (say("verdict-solved", *target, *fewest), GOOD),
        (Verdict::Unfinished, _) if *moves == 0 => (words.get("verdict-no-moves"), BAD),
        (Verdict::Unfinished, Some(peg)) => (say("verdict-wrong-peg", peg, 0), BAD),
        (Verdict::Unfinished, None) => (say("verdict-unfinished", 0, 0), BAD),
        (Verdict::Illegal(illegal), _) => {
            (moment::illegal_move("verdict-illegal", illegal, words), BAD)
        }
    };
    let mut text = styled(&headline, style) + "\n";
    if let Some((span, stack)) = &judgement.printed_at {
        let label = Some(words.get("verdict-printed-here"));
        text += &report::snippet(&Place::new(*span, label, judgement.source, words));
        text += &report::frames(stack, words);
    }
    match judgement.verdict {
        Verdict::Unfinished if *moves == 0 => {
            text += &report::hint_line(&words.get("verdict-no-moves-hint"), words);
        }
        Verdict::Unfinished => text += &draw_pegs("verdict-pegs-at-end", pegs, words),
        Verdict::Illegal(_) => text += &draw_pegs("verdict-pegs-before", pegs, words),
        Verdict::Optimal { .. } | Verdict::Solved { .. } => {}
    }
    text += &remarks(judgement, words);
    let names = (0..pegs.puzzle.pegs.len()).map(name).collect::<Vec<_>>().join(",");
    let assumed = words.say(
        "verdict-assumed",
        &[("disks", &pegs.puzzle.disks), ("source", &name(0)), ("pegs", &names)],
    );
    text + &wrapped(&assumed, 96, "").join("\n") + "\n"
}

/// What a reader needs in order to see that the referee, and not the program, may be wrong.
fn remarks(judgement: &Judgement, words: &Words) -> String {
    let Referee { illegal, skipped, games_before, .. } = judgement.referee;
    let about = |key, line: &str| words.say(key, &[("text", &clipped(&visible(line), 60))]);
    let misread = illegal.as_ref().filter(|_| !judgement.has_move_format);
    let remarks = [
        misread.map(|illegal| about("verdict-read-from", &illegal.text)),
        skipped.as_ref().map(|line| about("verdict-skipped", line)),
        (*games_before > 0).then(|| words.say("verdict-games", &[("number", &(games_before + 1))])),
    ];
    remarks.iter().flatten().map(|remark| report::note(remark, words)).collect()
}

fn draw_pegs(heading: &str, pegs: &Pegs, words: &Words) -> String {
    let mut grid = Grid::default();
    for peg in crate::view::pegs::pegs(pegs) {
        grid.line([Cell::new(peg.name), Cell::new(peg.text)]);
    }
    format!("  {}\n{}", words.get(heading), grid.draw("    "))
}
