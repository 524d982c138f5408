//! The puzzle being played.

use std::collections::BTreeSet;

/// One for each bit of a `u128`.
pub const MAX_DISKS: u32 = 128;
pub const MAX_PEGS: usize = 8;

#[derive(Debug, Clone, PartialEq)]
pub struct Puzzle {
    pub disks: u32,
    /// In the order in which they are shown. The disks start on the first.
    pub pegs: Vec<String>,
}

impl Puzzle {
    /// The first peg is the source. Where it also sorts first, the pegs are shown sorted, so that
    /// `hanoi(n, 'A', 'C', 'B')` has the usual picture.
    pub fn arranged(mut pegs: Vec<String>) -> Vec<String> {
        if pegs.iter().min() == pegs.first() {
            pegs.sort();
        }
        pegs
    }

    pub fn peg(&self, name: &str) -> Option<usize> {
        self.pegs.iter().position(|peg| peg == name)
    }

    pub fn can_have(pegs: &[String]) -> bool {
        let different =
            pegs.iter().filter(|peg| !peg.trim().is_empty()).collect::<BTreeSet<_>>().len();
        different == pegs.len() && (3..=MAX_PEGS).contains(&different)
    }

    /// The fewest moves that solve it, by Frame and Stewart's recurrence.
    pub fn fewest_moves(&self) -> u128 {
        let mut best: Vec<u128> = (0..=self.disks).map(low_bits).collect();
        for _ in 3..self.pegs.len() {
            let with_one_peg_less = best.clone();
            for disks in 2..best.len() {
                let cost = |aside: usize| {
                    best[aside].saturating_mul(2).saturating_add(with_one_peg_less[disks - aside])
                };
                best[disks] = (1..disks).map(cost).min().unwrap_or(1);
            }
        }
        best[self.disks as usize]
    }
}

pub fn playable(disks: i64) -> Option<u32> {
    u32::try_from(disks).ok().filter(|&disks| disks <= MAX_DISKS)
}

/// 2^count - 1
pub fn low_bits(count: u32) -> u128 {
    u128::MAX.checked_shr(u128::BITS - count).unwrap_or(0)
}
