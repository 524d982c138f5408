//! Which puzzle a program was asked for: from the numbers that it reads, and from a call such as
//! `hanoi(3, 'A', 'B', 'C')`.

use std::collections::BTreeSet;

use super::Puzzle;
use super::puzzle::playable;

/// Pegs that are integers mostly count up from one of these.
const FIRST_PEGS: [i64; 4] = [0, 1, b'A' as i64, b'a' as i64];

/// A call from `main` of a function that could solve a puzzle.
#[derive(Debug, Clone, PartialEq)]
pub struct Call {
    pub function: usize,
    pub arguments: Vec<Argument>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Argument {
    Integer(i64),
    /// A character or a string.
    Name(String),
    Other,
}

/// The function whose calls set up puzzles, and what its arguments are, by position.
#[derive(Debug, Clone)]
pub struct Setup {
    function: usize,
    disks: usize,
    /// The source first. Empty if the call does not give them all.
    pegs: Vec<usize>,
}

/// The numbers that the program has read, and that could be numbers of disks.
#[derive(Debug, Clone, Default)]
pub struct Request(Vec<u32>);

impl Call {
    /// Its characters or strings, if they could be pegs.
    pub fn names(&self) -> Option<Vec<String>> {
        let names: Vec<_> = self.arguments.iter().filter_map(Argument::name).collect();
        Puzzle::can_have(&names).then_some(names)
    }

    /// Each with its position.
    pub fn integers(&self) -> Vec<(usize, i64)> {
        let placed = self.arguments.iter().enumerate();
        placed.filter_map(|(at, argument)| Some((at, argument.integer()?))).collect()
    }

    fn changes_only(&self, position: usize, earlier: &Self) -> bool {
        let mut pairs = self.arguments.iter().zip(&earlier.arguments).enumerate();
        pairs.all(|(at, (now, before))| (now != before) == (at == position))
    }
}

impl Argument {
    fn integer(&self) -> Option<i64> {
        if let Self::Integer(integer) = self { Some(*integer) } else { None }
    }

    fn name(&self) -> Option<String> {
        if let Self::Name(name) = self { Some(name.clone()) } else { None }
    }
}

impl Setup {
    /// From a function's first call, and its `next` if there is one.
    pub fn learn(call: &Call, next: Option<&Call>, request: &Request) -> Option<Self> {
        let integers = call.integers();
        let named = (0..call.arguments.len()).filter(|&at| call.arguments[at].name().is_some());
        let readings = integers.iter().map(|&(position, disks)| {
            let others: Vec<_> = integers.iter().filter(|(at, _)| *at != position).collect();
            let numbers: BTreeSet<_> = others.iter().map(|(_, number)| *number).collect();
            let are_pegs = others.len() == 3 && numbers.len() == 3;
            let are_usual =
                FIRST_PEGS.iter().any(|&first| numbers.iter().copied().eq(first..first + 3));
            let pegs = match call.names() {
                Some(_) => named.clone().collect(),
                None if are_pegs => others.iter().map(|(at, _)| *at).collect(),
                None => Vec::new(),
            };
            let likelihood = (
                are_pegs && are_usual,
                next.is_some_and(|next| next.changes_only(position, call)),
                request.has(disks),
                are_pegs && Some(&others[0].1) == numbers.first(),
                // Beside the disks there may be a depth or a first disk, which starts at 0 or 1.
                call.names().is_some() && disks > 1,
                position == integers[0].0,
            );
            (likelihood, Self { function: call.function, disks: position, pegs })
        });
        readings.max_by_key(|(likelihood, _)| *likelihood).map(|(_, setup)| setup)
    }

    pub fn is_called_by(&self, call: &Call) -> bool {
        call.function == self.function
    }

    pub fn has_pegs(&self) -> bool {
        !self.pegs.is_empty()
    }

    pub fn disks(&self, call: &Call) -> Option<i64> {
        call.arguments[self.disks].integer()
    }

    /// The call's pegs, the source first, if it has them. They are `printed` in some order, and
    /// perhaps in another spelling: the least of 0, 1 and 2 is then the least of A, B and C.
    pub fn pegs(&self, call: &Call, printed: &[String]) -> Option<Vec<String>> {
        let key = |&at: &usize| (call.arguments[at].integer(), call.arguments[at].name());
        let keys: BTreeSet<_> = self.pegs.iter().map(key).collect();
        let mut sorted = printed.to_vec();
        sorted.sort_by_key(|name| (name.parse::<i64>().ok(), name.clone()));
        let spelt = |at| sorted[keys.range(..key(at)).count()].clone();
        (keys.len() == printed.len()).then(|| self.pegs.iter().map(spelt).collect())
    }
}

impl Request {
    pub fn add(&mut self, number: i64) {
        if let Some(disks) = playable(number) {
            self.0.retain(|&earlier| earlier != disks);
            self.0.push(disks);
        }
    }

    pub fn numbers(&self) -> &[u32] {
        &self.0
    }

    pub fn last(&self) -> Option<u32> {
        self.0.last().copied()
    }

    pub fn has(&self, disks: i64) -> bool {
        playable(disks).is_some_and(|disks| self.0.contains(&disks))
    }

    /// The size of the puzzle in which the program sets out to move `disks`: the last number read,
    /// unless that is too few or it has read this one. One disk short is too common a mistake to be
    /// excused by a menu's choice that happens to match.
    pub fn puzzle_for(&self, disks: u32) -> u32 {
        let is_meant = |&last: &u32| last == disks + 1 || !self.0.contains(&disks);
        self.last().filter(is_meant).unwrap_or(0).max(disks)
    }
}
