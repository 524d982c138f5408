//! The rows for a format that people read, which has to know them all before it lays them out.

use std::collections::BTreeSet;

use super::runaway::{CALLS_SHOWN, Lookout};
use super::{End, Failure, Gap, Goal, Host, Row, RowRanges, Tracer};

/// Once there are too many rows, counting the rest may take this many of the tracer's slices.
const COUNTING_SLICES: u32 = 100;

#[derive(Debug, Default)]
pub struct Excerpt {
    pub rows: Vec<Row>,
    /// The error that ended the run within these rows, or after them if it is a runaway.
    pub failure: Option<Failure>,
    /// How many rows lie between the last one and a runaway's error, unless they show its cause.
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
    /// Takes the rows in the `ranges`, unless there are more than `most`.
    pub async fn collect(
        tracer: &mut Tracer,
        ranges: &RowRanges,
        most: usize,
        host: &Host,
    ) -> Result<Self, ExcerptError> {
        // Whoever asks for certain rows gets them, even those of a runaway.
        let is_whole_run = *ranges == RowRanges::default();
        let (mut rows, mut end_steps) = (Vec::<Row>::new(), Vec::new());
        let (mut lookout, mut runaway, mut is_over) = (Lookout::new(), None, false);
        for number in ranges.numbers() {
            tracer.advance(Goal::Row(number), host).await;
            if tracer.row_number() != number {
                break;
            }
            is_over = rows.len() == most;
            if is_over {
                break;
            }
            let gap = rows.last().filter(|last| last.number + 1 < number).map(|last| Gap {
                rows: number - last.number - 1,
                lasting_frames: tracer.frames_since(last.number),
            });
            rows.push(Row { gap, ..tracer.row().clone() });
            end_steps.push(tracer.step());
            if is_whole_run {
                runaway = lookout.look(tracer, host).await;
                if runaway.is_some() {
                    break;
                }
            }
        }
        let is_exact = !is_over || count_on(tracer, *ranges.last_range().end(), host).await;
        let reached = ranges.count_up_to(tracer.row_number()).max(1);
        let failure = match runaway {
            None => Lookout::conclude(tracer, is_over, host).await,
            proven => proven,
        };

        let is_runaway = failure.as_ref().is_some_and(Failure::is_runaway);
        let mut rows_cut = 0;
        if is_runaway && (is_over || is_whole_run) {
            let last_step = failure.as_ref().and_then(Failure::last_step_to_show);
            let last_row = last_step.and_then(|step| end_steps.iter().position(|&end| end >= step));
            rows.truncate(last_row.map_or(CALLS_SHOWN, |index| index + 1));
            rows_cut = if last_row.is_some() { 0 } else { reached - rows.len() as u128 };
        } else if is_over {
            return Err(ExcerptError::TooManyRows(TooMany::new(reached, is_exact)));
        } else if rows.is_empty() && failure.is_none() {
            return Err(ExcerptError::NoSuchRow { rows: tracer.row_number() });
        }
        Ok(Self { rows, failure, rows_cut })
    }

    /// Whether these rows are a whole run in which no function is seen to have two frames.
    pub fn lacks_recursion(&self) -> bool {
        let is_flat = |row: &Row| {
            let functions: BTreeSet<_> = row.frames().map(|frame| &frame.function).collect();
            !row.is_folded && row.gap.is_none() && functions.len() == row.level()
        };
        self.rows.first().is_some_and(|row| row.number == 1)
            && self.rows.last().is_some_and(|row| row.end == End::Exit)
            && self.rows.iter().all(is_flat)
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
