//! Counts the rows, steps and output of a run, so that those of one call can be read off when it returns.

use super::tally::{Tallies, Tally};
use crate::ir::tree::FunctionId;
use crate::vm::Machine;

#[derive(Debug, Clone)]
pub struct Counts {
    /// Its steps are only those of skipped calls. The machine counts the rest.
    totals: Totals,
    tallies: Tallies,
    open: Vec<OpenCount>,
    has_overflowed: bool,
}

/// Steps and bytes saturate. The others are exact, or else the run fails.
#[derive(Debug, Clone, Copy, Default)]
pub struct Totals {
    pub rows_begun: u128,
    pub steps: u128,
    pub bytes: u128,
    pub newlines: u128,
}

#[derive(Debug, Clone, Copy, Default)]
struct OpenCount {
    /// `None` unless the call has a frame.
    function: Option<FunctionId>,
    /// Where its list of tallies starts.
    tallies: usize,
    /// The rows that began with a return to it. Those of a hidden call go to the frame below.
    resumed_rows: u128,
}

/// What a whole call adds to the counts. Its levels are relative to the caller's.
#[derive(Debug)]
pub struct CallCounts {
    pub totals: Totals,
    pub tallies: Vec<Tally>,
    /// The rows that go to the frame below it: one, or for a hidden call any number.
    resumed_rows: u128,
}

impl Counts {
    pub fn new() -> Self {
        Self {
            totals: Totals::default(),
            tallies: Tallies::default(),
            open: vec![OpenCount::default()],
            has_overflowed: false,
        }
    }

    pub fn rows_begun(&self) -> u128 {
        self.totals.rows_begun
    }

    /// Row 1 begins with the first push, unless there is none or `main` is shown.
    pub fn row_number(&self) -> u128 {
        self.totals.rows_begun.max(1)
    }

    /// The number of the machine's step in a run that skipped nothing.
    pub fn step(&self, machine_step: u64) -> u128 {
        self.totals.steps.saturating_add(machine_step.into())
    }

    /// Since the start of the run.
    pub fn totals(&self, machine: &Machine) -> Totals {
        Totals { steps: self.step(machine.steps()), ..self.totals }
    }

    /// Whether more lines were printed than can be counted.
    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed
    }

    /// What counting has cost, in steps.
    pub fn work(&self) -> u64 {
        self.tallies.work()
    }

    #[inline]
    pub fn print(&mut self, bytes: &[u8]) {
        let newlines = bytes.split(|&byte| byte == b'\n').count() - 1;
        self.totals.bytes = self.totals.bytes.saturating_add(bytes.len() as u128);
        let total = self.totals.newlines.checked_add(newlines as u128);
        self.totals.newlines = total.unwrap_or(u128::MAX);
        self.has_overflowed |= total.is_none();
    }

    /// Counts a row that begins without a push or a pop.
    pub fn cut(&mut self) {
        self.totals.rows_begun += 1;
    }

    /// `level` is that of the call's frame, if it has one.
    #[inline]
    pub fn push(&mut self, function: FunctionId, level: Option<usize>) {
        let tallies = self.tallies.end();
        self.open.push(OpenCount { function: level.map(|_| function), tallies, resumed_rows: 0 });
        if let Some(max_level) = level {
            self.totals.rows_begun += 1;
            self.tallies.extend(tallies, [Tally { function, calls: 1, rows: 1, max_level }]);
        }
    }

    /// Gives the call's own counts, if it is given the totals from `before` it.
    #[inline]
    pub fn pop(
        &mut self,
        before: Option<&Totals>,
        machine: &Machine,
        level_below: usize,
    ) -> Option<CallCounts> {
        let OpenCount { function, tallies, mut resumed_rows } =
            self.open.pop().expect("only an open call returns");
        if let Some(function) = function {
            self.totals.rows_begun += 1;
            self.tallies.extend(tallies, [Tally::of_rows(function, resumed_rows)]);
            resumed_rows = 1;
        }
        let relative = |tally: &Tally| Tally { max_level: tally.max_level - level_below, ..*tally };
        let counts = before.map(|before| CallCounts {
            totals: self.totals(machine).of_call_since(before),
            tallies: self.tallies.since(tallies).iter().map(relative).collect(),
            resumed_rows,
        });
        let caller = self.top();
        caller.resumed_rows += resumed_rows;
        let start = caller.tallies;
        self.tallies.merge(start);
        counts
    }

    /// A count that would overflow is left to grow by ones, until the tracer refuses it.
    pub fn has_room_for(&self, call: &Totals) -> bool {
        self.totals.rows_begun.checked_add(call.rows_begun).is_some()
            && self.totals.newlines.checked_add(call.newlines).is_some()
    }

    /// Counts a call that is made at `level`, and skipped.
    pub fn skip(&mut self, call: &CallCounts, level: usize) {
        let (totals, added) = (&mut self.totals, call.totals);
        totals.rows_begun += added.rows_begun;
        totals.steps = totals.steps.saturating_add(added.steps);
        totals.bytes = totals.bytes.saturating_add(added.bytes);
        totals.newlines += added.newlines;
        let caller = self.top();
        caller.resumed_rows += call.resumed_rows;
        let start = caller.tallies;
        let from_here = |tally: &Tally| Tally { max_level: level + tally.max_level, ..*tally };
        self.tallies.extend(start, call.tallies.iter().map(from_here));
    }

    /// For each function so far, including the calls that are still open.
    pub fn by_function(&self) -> Vec<Tally> {
        let (mut tallies, mut owner) = (self.tallies.clone(), None);
        for call in &self.open {
            owner = call.function.or(owner);
            let rows = owner.map(|function| Tally::of_rows(function, call.resumed_rows));
            tallies.extend(tallies.end(), rows);
        }
        tallies.totals()
    }

    fn top(&mut self) -> &mut OpenCount {
        self.open.last_mut().expect("the call that starts the run never returns")
    }
}

impl Totals {
    /// What a call that is about to return has added, with the step of that return.
    pub fn of_call_since(self, before: &Self) -> Self {
        let unless_saturated =
            |now: u128, before| if now == u128::MAX { now } else { now - before };
        Self {
            rows_begun: self.rows_begun - before.rows_begun,
            steps: unless_saturated(self.steps, before.steps).saturating_add(1),
            bytes: unless_saturated(self.bytes, before.bytes),
            newlines: self.newlines - before.newlines,
        }
    }
}
