//! The puzzle being played, and how to guess it from a call such as `hanoi(3, 'A', 'B', 'C')`.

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

/// An argument that could be the number of disks or a peg.
#[derive(Debug, Clone, PartialEq)]
pub enum Argument {
    Integer(i64),
    Name(String),
}

impl Puzzle {
    /// The first peg is the source. Where it also sorts first, the pegs are shown sorted, so that
    /// `hanoi(n, 'A', 'C', 'B')` has the usual picture.
    pub fn guessed(disks: u32, mut pegs: Vec<String>) -> Self {
        if pegs.iter().min() == pegs.first() {
            pegs.sort();
        }
        Self { disks, pegs }
    }

    /// The disks and pegs in a call with one integer and three or more different names.
    pub fn in_named_call(arguments: &[Argument]) -> Option<(i64, Vec<String>)> {
        let (mut integers, mut names) = (Vec::new(), Vec::new());
        for argument in arguments {
            match argument {
                Argument::Integer(integer) => integers.push(*integer),
                Argument::Name(name) => names.push(name.clone()),
            }
        }
        (integers.len() == 1 && Self::can_have(&names)).then(|| (integers[0], names))
    }

    /// The disks and pegs in a call with four integers. `read` is the first integer of the input.
    pub fn in_numbered_call(
        arguments: &[Argument],
        read: Option<i64>,
    ) -> Option<(i64, Vec<String>)> {
        let integer = |each: &Argument| {
            if let Argument::Integer(integer) = each { Some(*integer) } else { None }
        };
        let integers: [i64; 4] =
            arguments.iter().map(integer).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let readings = (0..4).filter_map(|position| {
            let mut pegs = integers.to_vec();
            let disks = pegs.remove(position);
            let sorted: Vec<_> = BTreeSet::from_iter(pegs.clone()).into_iter().collect();
            let is_usual = sorted == [1, 2, 3] || sorted == [0, 1, 2];
            let likelihood =
                (is_usual, Some(disks) == read, pegs[0] == sorted[0], position == 0, position == 3);
            (sorted.len() == 3).then_some((likelihood, disks, pegs))
        });
        readings.max().map(|(_, disks, pegs)| (disks, pegs.iter().map(i64::to_string).collect()))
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

/// 2^count - 1
pub fn low_bits(count: u32) -> u128 {
    u128::MAX.checked_shr(u128::BITS - count).unwrap_or(0)
}
