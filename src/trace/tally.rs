//! Counts for each function, kept so that those of any one call can be read off when it returns.

use crate::ir::tree::FunctionId;

/// Merging this many takes no longer than the call that it is for.
const FEW: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tally {
    pub function: FunctionId,
    pub calls: u128,
    /// The rows that have it on top of the stack.
    pub rows: u128,
    pub max_level: usize,
}

/// A stack of lists, one for each open call, laid end to end. Each is in the order of the functions.
#[derive(Debug, Clone, Default)]
pub struct Tallies {
    lists: Vec<Tally>,
    work: u64,
}

impl Tallies {
    /// How many tallies have been merged, which a limit on steps counts as work.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Where a list that began now would start.
    pub fn end(&self) -> usize {
        self.lists.len()
    }

    pub fn since(&self, start: usize) -> &[Tally] {
        &self.lists[start..]
    }

    /// Adds to the last list, which begins at `start`.
    #[inline]
    pub fn extend(&mut self, start: usize, more: impl IntoIterator<Item = Tally>) {
        self.lists.extend(more);
        self.merge(start);
    }

    /// Makes one list of all from `start` on. No count exceeds that of the rows, which is checked.
    #[inline]
    pub fn merge(&mut self, start: usize) {
        let lists = &mut self.lists[start..];
        // A function that calls only itself has nothing to sort.
        match lists {
            [] | [_] => return,
            [first, second] if first.function == second.function => {
                first.include(*second);
                return self.lists.truncate(start + 1);
            }
            _ => {}
        }
        if lists.len() > FEW {
            self.work += lists.len() as u64;
        }
        // On lists that are each in order, this sort only merges them.
        lists.sort_by_key(|tally| tally.function);
        let mut kept = 1;
        for index in 1..lists.len() {
            let next = lists[index];
            if lists[kept - 1].function == next.function {
                lists[kept - 1].include(next);
            } else {
                lists[kept] = next;
                kept += 1;
            }
        }
        self.lists.truncate(start + kept);
    }

    pub fn totals(mut self) -> Vec<Tally> {
        self.merge(0);
        self.lists
    }
}

impl Tally {
    pub(super) fn of_rows(function: FunctionId, rows: u128) -> Self {
        Self { function, calls: 0, rows, max_level: 0 }
    }

    fn include(&mut self, other: Self) {
        self.calls += other.calls;
        self.rows += other.rows;
        self.max_level = self.max_level.max(other.max_level);
    }
}
