//! The lines that a row passes, with a loop's lines written once: `13,(14,15,16)×4,14,17`.

use std::ops::Range;

use crate::source::Source;
use crate::trace::Row;
use crate::view::options::Hidden;
use crate::view::text::width;

/// A longer round of a loop is not looked for.
const LONGEST_ROUND: usize = 64;
/// After this many numbers, only the last line is written.
const MOST_WRITTEN: usize = 40;
const CUT: &str = "…";

pub fn lines_text(row: &Row, source: &Source, hidden: Hidden) -> String {
    let mut plain = String::new();
    hidden.write_lines(row, source, ',', &mut plain);
    let lines: Vec<_> = plain.split(',').collect();
    // A return address stands alone, so that it can be read off, or left blank.
    let (address, rest) = lines.split_at(row.follows_return.into());
    let mut pieces: Vec<_> = address.iter().map(|&line| line.to_owned()).collect();
    pieces.extend(folded(rest));

    let mut written = 0;
    let kept = pieces.iter().position(|piece| {
        written += piece.split(',').count();
        written > MOST_WRITTEN
    });
    if let Some(kept) = kept.map(|kept| kept.max(1)).filter(|kept| kept + 2 < pieces.len()) {
        pieces.splice(kept.., [CUT, lines[lines.len() - 1]].map(str::to_owned));
    }
    pieces.join(",")
}

/// Fits the text of a row's lines into `room`. It keeps where the row starts and how it ends, and
/// cuts no number and no loop in two.
pub fn abridged_lines(text: &str, room: usize) -> String {
    const HEAD: usize = 2;
    let mut depth = 0;
    let is_between = |character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ',' && depth == 0
    };
    let pieces: Vec<_> = text.split(is_between).collect();
    let without =
        |cut: Range<usize>| [&pieces[..cut.start], &[CUT], &pieces[cut.end..]].concat().join(",");
    let heads = (0..=HEAD).rev();
    let shorter = heads.flat_map(|head| (head + 1..pieces.len()).map(move |tail| head..tail));
    let mut texts = std::iter::once(text.to_owned()).chain(shorter.map(without));
    texts.find(|text| width(text) <= room).unwrap_or_else(|| CUT.to_owned())
}

/// Each piece is a line, or a loop, which may have loops in it.
fn folded(mut lines: &[&str]) -> Vec<String> {
    let mut pieces = Vec::new();
    while !lines.is_empty() {
        let rounds = |length| lines.chunks(length).take_while(|it| *it == &lines[..length]).count();
        let loops = (1..=LONGEST_ROUND.min(lines.len() / 2)).map(|length| (length, rounds(length)));
        let saved = |&(length, rounds): &(usize, usize)| length * (rounds - 1);
        let (length, rounds) = loops.max_by_key(saved).filter(|it| it.1 > 1).unwrap_or((1, 1));
        pieces.push(match rounds {
            1 => lines[0].to_owned(),
            _ => format!("({})×{rounds}", folded(&lines[..length]).join(",")),
        });
        lines = &lines[length * rounds..];
    }
    pieces
}

/// The editor's numbers of the lines: the first, and then each where it was last passed.
pub fn distinct_lines(row: &Row) -> Vec<u32> {
    let Some((&first, rest)) = row.lines.passed.split_first() else { return Vec::new() };
    let latest: indexmap::IndexSet<_> = rest.iter().rev().copied().collect();
    std::iter::once(first).chain(latest.into_iter().rev()).collect()
}

#[cfg(test)]
mod tests {
    use super::{abridged_lines, folded};

    fn fold(lines: &str) -> String {
        folded(&lines.split(',').collect::<Vec<_>>()).join(",")
    }

    /// Writes out the innermost loop, until none is left.
    fn unfold(text: &str) -> String {
        let Some((before, after)) = text.split_once(")×") else { return text.to_owned() };
        let (before, round) = before.rsplit_once('(').unwrap();
        let (count, after) = after.split_at(after.find([',', ')']).unwrap_or(after.len()));
        unfold(&format!("{before}{}{after}", vec![round; count.parse().unwrap()].join(",")))
    }

    #[test]
    fn a_loop_is_written_once() {
        assert_eq!(fold("1,2,4,5"), "1,2,4,5");
        assert_eq!(fold("3,4,5,4,5,4,5,4,5,4,6"), "3,(4,5)×4,4,6");
        assert_eq!(fold("1,2,3,2,3,2,1,2,3,2,3,2,1,9"), "(1,(2,3)×2,2)×2,1,9");
    }

    #[test]
    fn too_many_lines_lose_their_middle() {
        let lines = "6,7,13,14,15,(16,17,18)×2,22,23";
        assert_eq!(abridged_lines(lines, 31), lines);
        assert_eq!(abridged_lines(lines, 24), "6,7,…,(16,17,18)×2,22,23");
        assert_eq!(abridged_lines(lines, 23), "6,7,…,22,23");
        assert_eq!(abridged_lines(lines, 6), "6,…,23");
        assert_eq!(abridged_lines("(1,2,3)×9", 6), "…");
    }

    #[test]
    fn folding_loses_nothing() {
        let mut random = fastrand::Rng::with_seed(12);
        for _ in 0..500 {
            let lines: Vec<_> =
                (0..random.usize(1..60)).map(|_| random.u8(9..12).to_string()).collect();
            assert_eq!(unfold(&fold(&lines.join(","))), lines.join(","));
        }
    }
}
