//! Pegs and their disks as text, and the move between two states of them.

mod board;

pub use board::{Board, Style};

use super::text::visible;
use crate::hanoi::{Pegs, Puzzle};

#[derive(Debug, Clone)]
pub struct Peg {
    pub name: String,
    /// From the bottom up.
    pub disks: Vec<u32>,
    /// The disks as text, with long runs written `64…9`.
    pub text: String,
}

pub fn pegs(pegs: &Pegs) -> Vec<Peg> {
    /// Runs are shortened only in a puzzle with more disks than this.
    const FEW: u32 = 8;
    let run = |run: &[u32]| match run {
        [first, _, _, .., last] if pegs.puzzle.disks > FEW => format!("{first}…{last}"),
        _ => run.iter().map(u32::to_string).collect::<Vec<_>>().join(" "),
    };
    let peg = |(name, disks): (&str, Vec<u32>)| {
        let runs: Vec<_> = disks.chunk_by(|lower, upper| *lower == upper + 1).map(run).collect();
        Peg { name: visible(name), text: runs.join(" "), disks }
    };
    pegs.iter().map(peg).collect()
}

pub fn disk_count(pegs: &[Peg]) -> usize {
    pegs.iter().map(|peg| peg.disks.len()).sum()
}

/// One disk's way from peg to peg, which are given by their positions.
#[derive(Debug, Clone, Copy)]
pub struct Move {
    pub disk: u32,
    pub from: usize,
    pub to: usize,
}

impl Move {
    /// The move that leads from one state to the other, if one is enough.
    pub fn between(before: &[Peg], after: &[Peg]) -> Option<Self> {
        let pairs = before.iter().zip(after).enumerate();
        let changed: Vec<_> = pairs.filter(|(_, (old, new))| old.disks != new.disks).collect();
        let [first, second] = changed[..] else { return None };
        [(first, second), (second, first)].into_iter().find_map(|((from, source), (to, target))| {
            let (&disk, rest) = source.0.disks.split_last()?;
            (rest == source.1.disks && target.1.disks.last() == Some(&disk)).then_some(Self {
                disk,
                from,
                to,
            })
        })
    }
}

/// The pegs of a puzzle, with all the disks on the one at this position.
pub fn tower(puzzle: &Puzzle, position: usize) -> Vec<Peg> {
    let mut all = pegs(&Pegs::new(puzzle.clone().into()));
    let Peg { disks, text, .. } = &mut all[0];
    let stack = (std::mem::take(disks), std::mem::take(text));
    (all[position].disks, all[position].text) = stack;
    all
}
