//! The referee's verdict, for a person.

use super::report;
use crate::hanoi::{Pegs, Ruling, Verdict};
use crate::view::judgement::{Finding, Judgement, advice, headline, quoted};
use crate::view::text::{BAD, Cell, GOOD, Grid, styled, visible, wrapped};
use crate::view::{Place, Words};

const WIDTH: usize = 96;

pub fn draw(finding: &Finding, words: &Words) -> String {
    match finding {
        Finding::Judged(judgement) => judged(judgement, words),
        Finding::NoPuzzle(why) => {
            let headline = words.say("verdict-unclear", &[("reason", &why.message)]);
            let hint = why.hint.iter().map(|hint| report::hint_line(hint, words));
            styled(&headline, BAD) + "\n" + &hint.collect::<String>()
        }
        Finding::Error(_) => styled(&words.get("verdict-error"), BAD) + "\n",
    }
}

/// As one of many runs, where a pass needs only a line.
pub fn draw_for(n: i64, finding: &Finding, words: &Words) -> String {
    words.say("for-size", &[("n", &n)])
        + &match finding {
            Finding::Judged(judgement) if finding.grade().is_pass() => {
                styled(&headline(&judgement.ruling, words), GOOD)
                    + "\n"
                    + &remarks(judgement, words)
            }
            _ => draw(finding, words),
        }
}

fn judged(judgement: &Judgement, words: &Words) -> String {
    let ruling @ Ruling { verdict, pegs, moves, .. } = &judgement.ruling;
    let style = if verdict.is_pass() { GOOD } else { BAD };
    let mut text = styled(&headline(ruling, words), style) + "\n";
    if let Some((span, stack)) = &judgement.printed_at {
        let label = Some(words.get("verdict-printed-here"));
        text += &report::snippet(&Place::new(*span, label, judgement.source, words));
        text += &report::frames(stack, words);
    }
    let details = match verdict {
        Verdict::Unfinished if *moves == 0 => {
            report::hint_line(&words.get("verdict-no-moves-hint"), words)
        }
        Verdict::Unfinished => draw_pegs("verdict-pegs-at-end", pegs, words),
        Verdict::Illegal(illegal) => {
            let read_from =
                words.say("verdict-read-from", &[("text", &quoted(&illegal.quote.text))]);
            draw_pegs("verdict-pegs-before", pegs, words) + &report::note(&read_from, words)
        }
        // The option is to be copied, so it is not wrapped.
        Verdict::Unclear(doubt) => format!("  {}\n", advice(doubt, words).replace('\n', "\n    ")),
        Verdict::Optimal { .. }
        | Verdict::Solved { .. }
        | Verdict::TooFewDisks { .. }
        | Verdict::OtherDisks { .. } => String::new(),
    };
    text + &details + &remarks(judgement, words) + &assumptions(pegs, words)
}

fn remarks(
    Judgement { puzzle_number: number, later_error, .. }: &Judgement,
    words: &Words,
) -> String {
    let remarks = [
        (*number > 1).then(|| words.say("verdict-games", &[("number", &number)])),
        later_error.as_ref().map(|it| words.say("verdict-later-error", &[("error", &it.message)])),
    ];
    remarks.iter().flatten().map(|remark| report::note(remark, words)).collect()
}

fn assumptions(Pegs { puzzle, .. }: &Pegs, words: &Words) -> String {
    let (source, names) = (visible(&puzzle.pegs[0]), visible(&puzzle.pegs.join(",")));
    let assumed = words
        .say("verdict-assumed", &[("disks", &puzzle.disks), ("source", &source), ("pegs", &names)]);
    wrapped(&assumed, WIDTH, "").join("\n") + "\n"
}

fn draw_pegs(heading: &str, pegs: &Pegs, words: &Words) -> String {
    let mut grid = Grid::default();
    for peg in crate::view::pegs::pegs(pegs) {
        grid.line([Cell::new(peg.name), Cell::new(peg.text)]);
    }
    format!("  {}\n{}", words.get(heading), grid.draw("    "))
}
