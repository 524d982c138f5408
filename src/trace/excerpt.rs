//! The rows for a format that people read, which has to know them all before it lays them out.

use std::ops::RangeInclusive;

use super::host::Hurried;
use super::{Failure, Goal, Halt, Host, Row, Stopped, Tracer};

/// How many rows of a recursion that never ends are worth reading.
const RUNAWAY_ROWS: usize = 4;
/// Once there are too many rows, counting the rest may take this many of the tracer's slices.
const COUNTING_SLICES: u32 = 100;

#[derive(Debug)]
pub struct Excerpt {
    pub rows: Vec<Row>,
    /// The error that ended the run within these rows, or after them if it is a runaway.
    pub failure: Option<Failure>,
    /// How many rows lie between the last one and a runaway's error.
    pub rows_cut: u128,
}

#[derive(Debug, PartialEq)]
pub enum Shortfall {
    /// `rows` is exact, or else the run has more than that.
    TooManyRows {
        rows: u128,
        is_exact: bool,
    },
    /// The run ends before the first row that was asked for.
    NoSuchRow {
        rows: u128,
    },
    Stopped,
}

impl From<Stopped> for Shortfall {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

impl Excerpt {
    /// Takes the rows in `range`, unless there are more than `most`.
    pub fn collect(
        tracer: &mut Tracer,
        range: RangeInclusive<u128>,
        most: usize,
        host: &mut dyn Host,
    ) -> Result<Self, Shortfall> {
        let (first, last) = (*range.start(), *range.end());
        let mut rows = Vec::new();
        let mut is_over = false;
        for number in range {
            let Some(row) = tracer.row_at(number, host)? else { break };
            is_over = rows.len() == most;
            if is_over {
                break;
            }
            rows.push(row.clone());
        }
        let is_counted = !is_over || count_on(tracer, last, host)?;
        let reached = tracer.row_number() - first.min(tracer.row_number()) + 1;
        let failure = tracer.failure().cloned();

        let is_runaway = failure.as_ref().is_some_and(Failure::is_runaway);
        let mut rows_cut = 0;
        if is_runaway && (is_over || (first, last) == (1, u128::MAX)) {
            rows.truncate(RUNAWAY_ROWS);
            rows_cut = reached - rows.len() as u128;
        } else if is_over {
            let is_exact = is_counted && !failure.as_ref().is_some_and(Failure::is_limit);
            return Err(Shortfall::TooManyRows {
                rows: if is_exact { reached } else { reached - 1 },
                is_exact,
            });
        } else if rows.is_empty() && failure.is_none() {
            return Err(Shortfall::NoSuchRow { rows: tracer.row_number() });
        }
        Ok(Self { rows, failure, rows_cut })
    }
}

/// Goes on to row `last` or the end, for a moment only. Returns whether it got there.
pub fn count_on(tracer: &mut Tracer, last: u128, host: &mut dyn Host) -> Result<bool, Stopped> {
    let mut hurried = Hurried { host, slices_left: COUNTING_SLICES };
    match tracer.advance(Goal::Row(last), &mut hurried) {
        // An open range ends at the last row that can be counted, and the run may go on past it.
        Halt::Reached => Ok(last < u128::MAX),
        Halt::Ended => Ok(true),
        Halt::Interrupted if hurried.slices_left == 0 => Ok(false),
        Halt::Interrupted | Halt::NeedsInput => Err(Stopped),
    }
}
