//! Where the disks are.

use std::rc::Rc;

use super::puzzle::low_bits;
use super::{MAX_PEGS, Puzzle};

/// Disks on a peg are always in order, so a set says all there is: bit 0 is disk 1, the smallest.
type Stacks = [u128; MAX_PEGS];

#[derive(Debug, Clone, PartialEq)]
pub struct Pegs {
    pub puzzle: Rc<Puzzle>,
    stacks: Stacks,
}

/// The rule that a move breaks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Breach {
    NoSuchPeg,
    EmptyPeg,
    SamePeg,
    OnSmaller {
        disk: u32,
        beneath: u32,
    },
    WrongDisk {
        claimed: u32,
        disk: u32,
    },
    /// The same, in a program that has its own numbers for the disks.
    Renumbered {
        claimed: u32,
    },
}

/// The disks and the pegs that some moves involve, each as a set of bits.
#[derive(Debug, Clone, Copy, Default)]
pub struct Footprint {
    disks: u128,
    pegs: u8,
}

/// What a run of legal moves needs, and what it does.
///
/// It needs the pegs that it uses to hold just these disks, up to the largest that it moves.
/// Anything larger may lie beneath them, as it can neither be taken nor be in the way.
#[derive(Debug, Clone)]
pub struct Effect {
    pub footprint: Footprint,
    /// For each peg used: its number, and its top disks before and after.
    changes: Vec<(usize, u128, u128)>,
}

impl Breach {
    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoSuchPeg => "no-such-peg",
            Self::EmptyPeg => "empty-peg",
            Self::SamePeg => "same-peg",
            Self::OnSmaller { .. } => "on-smaller",
            Self::WrongDisk { .. } | Self::Renumbered { .. } => "wrong-disk",
        }
    }
}

impl Footprint {
    pub fn include(&mut self, other: Self) {
        self.disks |= other.disks;
        self.pegs |= other.pegs;
    }

    /// The largest disk, or 0 if there is none.
    pub fn largest(self) -> u32 {
        u128::BITS - self.disks.leading_zeros()
    }

    fn up_to_largest(self) -> u128 {
        low_bits(self.largest())
    }
}

impl Pegs {
    pub fn new(puzzle: Rc<Puzzle>) -> Self {
        let mut stacks = Stacks::default();
        stacks[0] = low_bits(puzzle.disks);
        Self { puzzle, stacks }
    }

    /// Each peg's name and disks, from the bottom up.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Vec<u32>)> {
        let disks = |mut stack: u128| {
            let mut disks = Vec::with_capacity(stack.count_ones() as usize);
            while let Some(largest) = stack.checked_ilog2() {
                disks.push(largest + 1);
                stack ^= 1 << largest;
            }
            disks
        };
        self.puzzle
            .pegs
            .iter()
            .zip(self.stacks)
            .map(move |(name, stack)| (name.as_str(), disks(stack)))
    }

    /// The peg other than the source that has all the disks.
    pub fn finished_on(&self) -> Option<usize> {
        let all = low_bits(self.puzzle.disks);
        (1..self.puzzle.pegs.len()).find(|&peg| self.stacks[peg] == all)
    }

    /// Whether the largest disk is on the source, and no other is.
    pub fn is_only_largest_left(&self) -> bool {
        self.stacks[0].is_power_of_two() && self.top(0) == Some(self.puzzle.disks)
    }

    fn top(&self, peg: usize) -> Option<u32> {
        (self.stacks[peg] != 0).then(|| self.stacks[peg].trailing_zeros() + 1)
    }

    pub fn disk_to_move(&self, from: usize, to: usize) -> Result<u32, Breach> {
        let disk = self.top(from).ok_or(Breach::EmptyPeg)?;
        if from == to { Err(Breach::SamePeg) } else { Ok(disk) }
    }

    pub fn play(&mut self, from: usize, to: usize) -> Result<Footprint, Breach> {
        let disk = self.disk_to_move(from, to)?;
        if let Some(beneath) = self.top(to).filter(|&beneath| beneath < disk) {
            return Err(Breach::OnSmaller { disk, beneath });
        }
        let bit = 1 << (disk - 1);
        self.stacks[from] ^= bit;
        self.stacks[to] ^= bit;
        Ok(Footprint { disks: bit, pegs: 1 << from | 1 << to })
    }

    /// The effect of the moves that led here from `before`.
    pub fn effect_since(&self, before: &Self, footprint: Footprint) -> Effect {
        let mask = footprint.up_to_largest();
        let used = (0..MAX_PEGS).filter(|peg| footprint.pegs >> peg & 1 == 1);
        Effect {
            footprint,
            changes: used
                .map(|peg| (peg, before.stacks[peg] & mask, self.stacks[peg] & mask))
                .collect(),
        }
    }

    pub fn allows(&self, effect: &Effect) -> bool {
        let mask = effect.footprint.up_to_largest();
        effect.changes.iter().all(|&(peg, before, _)| self.stacks[peg] & mask == before)
    }

    pub fn apply(&mut self, effect: &Effect) {
        for &(peg, before, after) in &effect.changes {
            self.stacks[peg] ^= before ^ after;
        }
    }
}
