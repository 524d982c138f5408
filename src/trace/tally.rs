//! Counts for each function, kept so that those of any one call can be read off when it returns.

use crate::typing::tree::FunctionId;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tally {
    pub function: FunctionId,
    pub calls: u128,
    /// The rows that have it on top of the stack.
    pub rows: u128,
    pub max_level: usize,
}

/// A stack of short lists, one for each open call, laid end to end.
#[derive(Debug, Clone, Default)]
pub struct Tallies(Vec<Tally>);

impl Tallies {
    /// Where a list that began now would start.
    pub fn end(&self) -> usize {
        self.0.len()
    }

    pub fn since(&self, start: usize) -> &[Tally] {
        &self.0[start..]
    }

    /// Adds to the last list, which begins at `start`. No count exceeds that of the rows, which is checked.
    pub fn add(&mut self, start: usize, more: Tally) {
        match self.0[start..].iter_mut().find(|tally| tally.function == more.function) {
            Some(tally) => tally.include(more),
            None => self.0.push(more),
        }
    }

    /// Merges the last list, from `inner` on, into the one before it, from `outer` on.
    pub fn merge(&mut self, outer: usize, inner: usize) {
        for index in (inner..self.0.len()).rev() {
            let more = self.0[index];
            if let Some(tally) =
                self.0[outer..inner].iter_mut().find(|tally| tally.function == more.function)
            {
                tally.include(more);
                self.0.swap_remove(index);
            }
        }
    }

    /// Everything so far, in the order of the functions.
    pub fn totals(&self) -> Vec<Tally> {
        let mut all = self.0.clone();
        all.sort_by_key(|tally| tally.function);
        all.dedup_by(|later, first| {
            let is_same = later.function == first.function;
            if is_same {
                first.include(*later);
            }
            is_same
        });
        all
    }
}

impl Tally {
    fn include(&mut self, other: Self) {
        self.calls += other.calls;
        self.rows += other.rows;
        self.max_level = self.max_level.max(other.max_level);
    }
}
