//! The rows for a format that people read, which has to know them all before it lays them out.

use std::ops::RangeInclusive;

use super::{Failure, Goal, Host, Row, Tracer};

/// How many rows of a recursion that never ends are worth reading.
const RUNAWAY_ROWS: usize = 4;
/// Once there are too many rows, counting the rest may take this many of the tracer's slices.
const COUNTING_SLICES: u32 = 100;

#[derive(Debug, Default)]
pub struct Excerpt {
    pub rows: Vec<Row>,
    /// The error that ended the run within these rows, or after them if it is a runaway.
    pub failure: Option<Failure>,
    /// How many rows lie between the last one and a runaway's error.
    pub rows_cut: u128,
}

#[derive(Debug, PartialEq)]
pub enum ExcerptError {
    TooManyRows(TooMany),
    /// The run ends before the first row that was asked for.
    NoSuchRow {
        rows: u128,
    },
}

/// How many rows or calls a run has, where that is over the limit.
#[derive(Debug, PartialEq)]
pub struct TooMany {
    /// Exact, or else the run has more than that.
    pub count: u128,
    pub is_exact: bool,
}

impl Excerpt {
    /// Takes the rows in `range`, unless there are more than `most`.
    pub async fn collect(
        tracer: &mut Tracer,
        range: RangeInclusive<u128>,
        most: usize,
        host: &Host,
    ) -> Result<Self, ExcerptError> {
        let (first, last) = (*range.start(), *range.end());
        let mut rows = Vec::new();
        let mut is_over = false;
        for number in range {
            tracer.advance(Goal::Row(number), host).await;
            if tracer.row_number() != number {
                break;
            }
            is_over = rows.len() == most;
            if is_over {
                break;
            }
            rows.push(tracer.row().clone());
        }
        let is_exact = !is_over || count_on(tracer, last, host).await;
        let reached = tracer.row_number() - first.min(tracer.row_number()) + 1;
        let failure = tracer.failure().cloned();

        let is_runaway = failure.as_ref().is_some_and(Failure::is_runaway);
        let mut rows_cut = 0;
        if is_runaway && (is_over || (first, last) == (1, u128::MAX)) {
            rows.truncate(RUNAWAY_ROWS);
            rows_cut = reached - rows.len() as u128;
        } else if is_over {
            return Err(ExcerptError::TooManyRows(TooMany::new(reached, is_exact)));
        } else if rows.is_empty() && failure.is_none() {
            return Err(ExcerptError::NoSuchRow { rows: tracer.row_number() });
        }
        Ok(Self { rows, failure, rows_cut })
    }
}

impl TooMany {
    pub(super) fn new(reached: u128, is_exact: bool) -> Self {
        Self { count: if is_exact { reached } else { reached.saturating_sub(1) }, is_exact }
    }
}

/// Goes on to row `last` or the end, for a moment only. Returns whether the counts are then exact.
pub(super) async fn count_on(tracer: &mut Tracer, last: u128, host: &Host) -> bool {
    let has_arrived = tracer.advance_within(Goal::Row(last), COUNTING_SLICES, host).await;
    // An open range ends at the last row that can be counted, and the run may go on past it.
    has_arrived
        && (last < u128::MAX || tracer.ending().is_some())
        && !tracer.failure().is_some_and(Failure::is_limit)
}
