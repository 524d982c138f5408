//! Time travel. The machine only runs forwards, so going back replays the run from a checkpoint.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::checkpoints::Checkpoints;
use super::{Goal, Host, Plan, Row, Tracer, Wait};

/// A search backwards first looks this many steps back, and then ever further.
const FIRST_WINDOW: u128 = 64;

/// A run, and the moment in it that is being looked at.
#[derive(Debug)]
pub struct Timeline {
    /// Lines, by the editor's numbers.
    pub breakpoints: BTreeSet<u32>,
    present: Tracer,
    checkpoints: Checkpoints,
    /// The most work for one trip forwards. A limit on the whole run would depend on the path taken.
    most_work: u64,
    /// What is left of that, during a trip forwards.
    work_left: Option<u64>,
    /// Where the last trip was going when it had to wait for input.
    awaited: Option<Target>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Trip {
    By(Stride, Direction),
    /// To the end of this row, or of the run if that comes first.
    ToRow(u128),
    /// Back to a moment that the run has passed.
    BackToStep(u128),
    /// On with the trip that had to wait for input.
    Resume,
}

#[derive(Debug, Clone, Copy, PartialEq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stride {
    Instruction,
    /// To the start of a line that the trace shows, or the end of a row.
    Line,
    Row,
    /// To the end of a row at this level or a lower one.
    Over,
    /// To the end of a row at a lower level.
    Out,
    Breakpoint,
    WholeRun,
}

#[derive(Debug, Clone, Copy, PartialEq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    Forwards,
    Backwards,
}

/// Why a trip fell short. One forwards stays where it got to, and one backwards is undone.
/// The same goes for a trip that is cancelled.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TravelError {
    NeedsInput,
    TooLong {
        limit: u64,
    },
    /// The trip needs the count of steps, which has saturated.
    Uncountable,
}

#[derive(Debug, Clone, Copy)]
enum Target {
    Goal(Goal),
    Next(Mark),
    Previous(Mark),
}

/// A kind of moment that can only be found by passing every line.
#[derive(Debug, Clone, Copy)]
enum Mark {
    Line,
    Breakpoint,
}

/// Puts a timeline back where it was, unless it is told that the trip has succeeded.
struct Undo<'a> {
    timeline: &'a mut Timeline,
    before: Option<Tracer>,
}

impl Drop for Undo<'_> {
    fn drop(&mut self) {
        if let Some(before) = self.before.take() {
            self.timeline.present = before;
        }
    }
}

impl Timeline {
    /// At the start of the run. The plan's `max_steps` limits each trip.
    pub fn new(plan: Plan) -> Self {
        let most_work = plan.max_steps;
        let mut present = Tracer::new(Plan { max_steps: u64::MAX, ..plan });
        present.settle();
        Self {
            breakpoints: BTreeSet::new(),
            checkpoints: Checkpoints::new(present.clone()),
            present,
            most_work,
            work_left: None,
            awaited: None,
        }
    }

    pub fn present(&self) -> &Tracer {
        &self.present
    }

    /// The current row, as far as it has got.
    pub fn row(&mut self) -> &Row {
        self.present.row()
    }

    /// Replays the run up to the present under another plan for the same program.
    pub async fn replan(&mut self, plan: Plan, host: &Host) -> Result<(), TravelError> {
        let now = self.countable_step()?;
        let Self { present, checkpoints, .. } = Self::new(plan);
        (self.present, self.checkpoints) = (present, checkpoints);
        self.work_left = None;
        self.seek(Goal::Step(now), host).await
    }

    pub async fn travel(&mut self, trip: Trip, host: &Host) -> Result<(), TravelError> {
        let (target, direction) = match (trip, self.awaited.take()) {
            (Trip::By(stride, Direction::Backwards), _) => {
                (self.behind(stride)?, Direction::Backwards)
            }
            (Trip::ToRow(row), _) if row < self.present.row_number() => {
                (end_of_row(row), Direction::Backwards)
            }
            (Trip::BackToStep(step), _) => (Target::Goal(Goal::Step(step)), Direction::Backwards),
            _ if self.present.ending().is_some() => return Ok(()),
            (Trip::By(stride, _), _) => (self.ahead(stride)?, Direction::Forwards),
            (Trip::ToRow(row), _) => (end_of_row(row), Direction::Forwards),
            (Trip::Resume, Some(target)) => (target, Direction::Forwards),
            (Trip::Resume, None) => return Ok(()),
        };
        self.work_left = (direction == Direction::Forwards).then_some(self.most_work);
        if direction == Direction::Backwards {
            let mut undo = Undo { before: Some(self.present.clone()), timeline: self };
            undo.timeline.reach(target, host).await?;
            undo.before = None;
            return Ok(());
        }
        let outcome = self.reach(target, host).await;
        if outcome == Err(TravelError::NeedsInput) {
            (self.awaited, self.work_left) = (Some(target), None);
            // A `scanf` may have stored some of its values before it ran out of input.
            if let Ok(now) = self.countable_step() {
                self.seek(Goal::Step(now), host).await?;
            }
        }
        outcome
    }

    /// Some rows that have been reached before. The present stays where it is.
    #[cfg(any(test, feature = "web"))]
    pub async fn rows(&mut self, numbers: std::ops::Range<u128>, host: &Host) -> Vec<Row> {
        self.work_left = None;
        let undo = Undo { before: Some(self.present.clone()), timeline: self };
        let mut rows = Vec::new();
        for number in numbers {
            let arrival = undo.timeline.seek(Goal::Row(number), host).await;
            arrival.expect("the run has come this way before");
            rows.push(undo.timeline.row().clone());
        }
        rows
    }

    fn ahead(&self, stride: Stride) -> Result<Target, TravelError> {
        let present = &self.present;
        Ok(match stride {
            Stride::Instruction => Target::Goal(Goal::Step(self.countable_step()? + 1)),
            Stride::Line => Target::Next(Mark::Line),
            Stride::Row => {
                end_of_row(present.row_number().saturating_add(present.is_at_row_end().into()))
            }
            Stride::Over => Target::Goal(Goal::Level(present.level())),
            Stride::Out => {
                Target::Goal(present.level().checked_sub(1).map_or(Goal::End, Goal::Level))
            }
            Stride::Breakpoint if !self.breakpoints.is_empty() => Target::Next(Mark::Breakpoint),
            Stride::Breakpoint | Stride::WholeRun => Target::Goal(Goal::End),
        })
    }

    fn behind(&self, stride: Stride) -> Result<Target, TravelError> {
        let (present, previous_row) = (&self.present, self.present.row_number() - 1);
        Ok(match stride {
            Stride::Instruction => {
                Target::Goal(Goal::Step(self.countable_step()?.saturating_sub(1)))
            }
            Stride::Line => Target::Previous(Mark::Line),
            Stride::Row => end_of_row(previous_row),
            Stride::Over => end_of_row(present.resumed_from().unwrap_or(previous_row)),
            Stride::Out => end_of_row(present.called_in().unwrap_or(0)),
            Stride::Breakpoint if !self.breakpoints.is_empty() => {
                Target::Previous(Mark::Breakpoint)
            }
            Stride::Breakpoint | Stride::WholeRun => end_of_row(0),
        })
    }

    fn countable_step(&self) -> Result<u128, TravelError> {
        Some(self.present.step()).filter(|&step| step < u128::MAX).ok_or(TravelError::Uncountable)
    }

    async fn reach(&mut self, target: Target, host: &Host) -> Result<(), TravelError> {
        match target {
            Target::Goal(goal @ Goal::Level(_)) => self.advance(goal, host).await,
            Target::Goal(goal) => self.seek(goal, host).await,
            Target::Next(mark) => loop {
                self.pass_line(host).await?;
                if self.present.ending().is_some() || self.is_at(mark) {
                    return Ok(());
                }
            },
            Target::Previous(mark) => {
                let step = self.previous(mark, host).await?;
                self.seek(Goal::Step(step), host).await
            }
        }
    }

    /// The step of the last such moment before the present, or else of the start.
    async fn previous(&mut self, mark: Mark, host: &Host) -> Result<u128, TravelError> {
        let (mut end, mut window) = (self.countable_step()?, FIRST_WINDOW);
        while end > 0 {
            let (start, mut found) = (end.saturating_sub(window), None);
            self.seek(Goal::Step(start), host).await?;
            while self.present.step() < end {
                found = if self.is_at(mark) { Some(self.present.step()) } else { found };
                match self.pass_line(host).await {
                    // The last line may run on past the present, to input that is yet to come.
                    Err(TravelError::NeedsInput) => break,
                    outcome => outcome?,
                }
            }
            if let Some(step) = found {
                return Ok(step);
            }
            (end, window) = (start, window.saturating_mul(4));
        }
        Ok(0)
    }

    fn is_at(&self, mark: Mark) -> bool {
        let line = self.present.starting_line();
        match mark {
            Mark::Line => {
                self.present.is_at_row_end() || (line.is_some() && self.present.role().has_lines())
            }
            Mark::Breakpoint => {
                line.is_some_and(|line| self.breakpoints.contains(&line))
                    && !self.present.role().is_in_fold()
            }
        }
    }

    /// A folded call is passed whole, however many lines it has.
    async fn pass_line(&mut self, host: &Host) -> Result<(), TravelError> {
        let is_folded = self.present.role().is_in_fold() && !self.present.is_at_row_end();
        let goal = if is_folded { Goal::Row(self.present.row_number()) } else { Goal::Line };
        self.advance(goal, host).await
    }

    /// Goes to a row, a step or the end, whether it lies ahead or behind.
    async fn seek(&mut self, goal: Goal, host: &Host) -> Result<(), TravelError> {
        self.checkpoints.approach(goal, &mut self.present);
        self.advance(goal, host).await
    }

    async fn advance(&mut self, goal: Goal, host: &Host) -> Result<(), TravelError> {
        loop {
            let work = self.present.machine().work();
            let outcome = self.present.try_to_reach(goal, host);
            if let Some(left) = &mut self.work_left {
                *left = left.saturating_sub(self.present.machine().work() - work);
            }
            let turn = match outcome {
                Ok(()) => return Ok(()),
                Err(Wait::Input { .. }) => return Err(TravelError::NeedsInput),
                Err(turn) => turn,
            };
            // This is now a moment like any other, which may happen to be the goal.
            self.present.settle();
            self.checkpoints.offer(&self.present);
            if self.work_left == Some(0) {
                return Err(TravelError::TooLong { limit: self.most_work });
            }
            host.end_slice(turn).await;
            if self.present.has_reached(goal, true) {
                return Ok(());
            }
        }
    }
}

/// Row 0 ends where the run starts.
fn end_of_row(row: u128) -> Target {
    Target::Goal(if row == 0 { Goal::Step(0) } else { Goal::Row(row) })
}
