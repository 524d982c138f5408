//! Drives the machine to a goal, such as the end of row 5, and says what is there.

use super::calls::Role;
use super::game::GameWatcher;
use super::recorder::{Event, Recorder};
use super::{Ending, Failure, Goal, Host, Plan, Progress, Row, SLICE, Tally, TraceError, Wait};
use crate::bytecode::{Instruction, ReturnAddresses};
use crate::vm::{Machine, Stop};

/// Following a call and its return takes about as long as this many instructions.
const STEPS_PER_CALL: u64 = 16;

/// A run being traced. A clone is a checkpoint: it can go on from the same moment by itself.
#[derive(Debug, Clone)]
pub struct Tracer {
    machine: Machine,
    recorder: Recorder,
    ending: Option<Ending>,
    /// How many calls have been made or skipped. Cutting a row counts as one.
    calls: u64,
    /// The work at which the slice is over.
    slice_end: u64,
    /// Whether the machine has stopped for input. To try its read again unfed would be wasted work.
    needs_input: bool,
}

impl Tracer {
    pub fn new(plan: Plan) -> Self {
        Self {
            machine: Machine::new(plan.program.clone(), plan.limits),
            recorder: Recorder::new(plan),
            ending: None,
            calls: 0,
            slice_end: SLICE,
            needs_input: false,
        }
    }

    /// Runs forwards to the goal, or to the end if that comes first. If it lies behind, nothing happens.
    #[inline]
    pub async fn advance(&mut self, goal: Goal, host: &Host) {
        while let Err(wait) = self.try_to_reach(goal, host) {
            host.end_slice(wait).await;
        }
    }

    /// The same, for at most so many slices. Returns whether that was enough.
    pub async fn advance_within(&mut self, goal: Goal, mut slices: u32, host: &Host) -> bool {
        while slices > 0 {
            let Err(wait) = self.try_to_reach(goal, host) else { return true };
            slices -= u32::from(matches!(wait, Wait::Turn(_)));
            host.end_slice(wait).await;
        }
        false
    }

    /// Runs towards the goal until it would have to wait: for input, or at the end of a slice.
    pub fn try_to_reach(&mut self, goal: Goal, host: &Host) -> Result<(), Wait> {
        // `step` would not do, as it stops counting in a run that is long enough.
        let place = |machine: &Machine| (machine.steps(), machine.pc());
        let start = place(&self.machine);
        while self.ending.is_none() {
            if self.recorder.has_lost_count() {
                self.fail(TraceError::CountTooLarge);
            } else if self.has_reached(goal, place(&self.machine) != start) {
                self.settle();
                break;
            } else if self.game().must_stop() {
                self.ending = Some(Ending::IllegalMove);
            } else if let Some(event) = self.recorder.event() {
                self.cross(event, goal);
            } else {
                self.run(goal, host)?;
            }
        }
        Ok(())
    }

    /// The current row. It is complete only at its end, or once the run has ended.
    pub fn row(&mut self) -> &Row {
        self.recorder.row(&self.machine, self.ending.as_ref())
    }

    #[inline(always)]
    pub(super) fn has_reached(&self, goal: Goal, has_moved: bool) -> bool {
        match goal {
            Goal::Row(row) => {
                self.row_number() > row || (self.row_number() == row && self.is_at_row_end())
            }
            Goal::Step(step) => self.step() >= step,
            Goal::Line => {
                has_moved && (self.recorder.event() == Some(Event::Line) || self.is_at_row_end())
            }
            Goal::Level(level) => self.level() <= level && self.is_at_row_end() && has_moved,
            Goal::GroundCall => {
                let is_at_call = matches!(self.recorder.event(), Some(Event::Call(_)));
                is_at_call && self.game().counts_as_main(self.recorder.calls().top()) && has_moved
            }
            Goal::PushOrPop => has_moved && self.is_at_push_or_pop(),
            Goal::Instruction => {
                has_moved && (self.role() == Role::Shown || self.is_at_push_or_pop())
            }
            Goal::FullSample => self.game().has_full_sample(),
            Goal::End => false,
        }
    }

    /// Tells the recorder of the next instruction, if it is an event and has not been told. So a
    /// moment looks the same whichever goal led to it.
    pub fn settle(&mut self) {
        use Instruction::{Call, Line, Return, ReturnNothing, Unwind};
        let next = self.machine.program().code[self.machine.pc() as usize];
        if self.ending.is_none()
            && self.recorder.event().is_none()
            && !self.game().must_stop()
            && matches!(next, Line(_) | Call(_) | Return | ReturnNothing | Unwind)
        {
            // These fail before they change anything, and will fail again when the run goes on.
            drop(self.recorder.watch(&mut self.machine, 1, true));
        }
    }

    /// The machine's work and the tracer's own, so that a limit on steps is also one on time.
    fn work(&self) -> u64 {
        self.machine.work() + self.recorder.counts().work() + self.calls * STEPS_PER_CALL
    }

    /// Runs up to the next event, or to the end of the slice.
    #[inline]
    fn run(&mut self, goal: Goal, host: &Host) -> Result<(), Wait> {
        if self.needs_input && !host.tape().feed(self.machine.input_mut()) {
            let is_closing_pause = self.machine.is_at_closing_pause();
            return Err(Wait::Input { printed: self.output_tail().to_vec(), is_closing_pause });
        }
        self.needs_input = false;
        let (work, limit) = (self.work(), self.plan().max_steps);
        if work >= limit {
            self.fail(TraceError::TooManySteps { limit });
            return Ok(());
        }
        if work >= self.slice_end {
            self.slice_end = work + SLICE;
            return Err(Wait::Turn(Progress::Row(self.row_number())));
        }
        let mut budget = SLICE.min(limit - work);
        if let Goal::Step(step) = goal {
            budget = (step - self.step()).min(budget.into()) as u64;
        } else if goal == Goal::Instruction && self.role() == Role::Shown {
            budget = 1;
        }
        match self.recorder.watch(&mut self.machine, budget, goal == Goal::Line) {
            Ok(Stop::Paused) => {}
            Ok(Stop::Yielded) => _ = host.hear(self.machine.warnings()),
            Ok(Stop::Exited(status)) => {
                host.note_exit(self.machine.input().intake());
                self.end(Ending::Exited(status));
            }
            Ok(Stop::NeedsInput) => self.needs_input = true,
            Err(fault) => self.fail(TraceError::Fault(*fault)),
        }
        Ok(())
    }

    /// Carries out the event that the machine is paused before.
    #[inline]
    fn cross(&mut self, event: Event, goal: Goal) {
        if self.recorder.counts().rows_begun() == u128::MAX && self.is_at_row_end() {
            return self.fail(TraceError::CountTooLarge);
        }
        self.calls += u64::from(matches!(event, Event::Call(_) | Event::Cut(_)));
        self.recorder.cross(&mut self.machine, goal);
    }

    fn fail(&mut self, error: TraceError) {
        self.end(Ending::Failed(Failure::new(error, &self.machine).into()));
    }

    fn end(&mut self, ending: Ending) {
        self.recorder.end();
        self.ending = Some(if self.game().must_stop() { Ending::IllegalMove } else { ending });
    }

    pub fn plan(&self) -> &Plan {
        self.recorder.plan()
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    pub fn addresses(&self) -> &ReturnAddresses {
        self.recorder.addresses()
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Some(Ending::Failed(failure)) = &self.ending { Some(failure) } else { None }
    }

    /// The failure with its cause, which may take a second run to find.
    pub async fn diagnosis(&self, host: &Host) -> Option<Failure> {
        Some(self.failure()?.clone().diagnosed(&self.machine, self.step(), host).await)
    }

    pub fn game(&self) -> &GameWatcher {
        self.recorder.game()
    }

    pub fn row_number(&self) -> u128 {
        self.recorder.counts().row_number()
    }

    pub fn level(&self) -> usize {
        self.recorder.calls().level()
    }

    /// The editor's number of the line that is about to start, if one is.
    pub fn starting_line(&self) -> Option<u32> {
        match (self.recorder.event(), self.machine.program().code[self.machine.pc() as usize]) {
            (Some(Event::Line | Event::Cut(_)), Instruction::Line(line)) => Some(line),
            _ => None,
        }
    }

    /// How the call that is running appears in the trace.
    pub(super) fn role(&self) -> Role {
        self.recorder.calls().top().role
    }

    pub fn is_at_row_end(&self) -> bool {
        self.recorder.is_at_row_end(&self.machine)
    }

    pub fn is_at_push_or_pop(&self) -> bool {
        self.recorder.is_at_push_or_pop(&self.machine)
    }

    /// Names this moment: the instructions carried out or skipped, and one more once the run has
    /// ended. It stays at `u128::MAX` if the run is longer than that.
    pub fn step(&self) -> u128 {
        self.recorder
            .counts()
            .step(self.machine.steps())
            .saturating_add(self.ending.is_some().into())
    }

    /// The positions in the machine's stack of the frames that the trace shows, bottom first.
    pub fn framed(&self) -> &[usize] {
        self.recorder.calls().framed()
    }

    /// The row that ended with the call of the top frame; 0 for the first call.
    pub fn called_in(&self) -> Option<u128> {
        self.recorder.calls().top_framed().map(|call| call.called_in)
    }

    /// How many frames have been on the stack since the end of an earlier row.
    pub fn frames_since(&self, row: u128) -> usize {
        self.recorder.calls().framed_by(row)
    }

    /// If this row began with a pop, the row that ended with that call.
    pub fn resumed_from(&self) -> Option<u128> {
        self.recorder.row_builder().resumed_from()
    }

    /// The last kilobyte of what has been printed.
    pub fn output_tail(&self) -> &[u8] {
        self.recorder.row_builder().tail(u128::MAX)
    }

    pub fn tallies(&self) -> Vec<Tally> {
        self.recorder.counts().by_function()
    }
}
