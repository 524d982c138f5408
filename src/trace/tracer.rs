//! Drives the machine to a goal, such as the end of row 5, and says what is there.

use std::cell::RefCell;
use std::rc::Rc;

use super::calls::{Role, View};
use super::recorder::{Event, Recorder, TAIL_BYTES};
use super::summary::Summaries;
use super::{End, Ending, Failure, Goal, Halt, Host, Plan, Row, Stopped, Tally, TraceError};
use crate::bytecode::{Instruction, ReturnAddresses};
use crate::hanoi::Referee;
use crate::ir::tree::FunctionId;
use crate::vm::{Machine, Stop};

/// The host is asked whether to go on after about this many steps.
const SLICE: u64 = 1 << 18;
/// Following a call and its return takes about as long as this many instructions.
const STEPS_PER_CALL: u64 = 16;

/// A run being traced. A clone is a checkpoint: it can go on from the same moment by itself.
#[derive(Debug, Clone)]
pub struct Tracer {
    pub(super) machine: Machine,
    pub(super) recorder: Recorder,
    pub(super) ending: Option<Ending>,
    pub(super) addresses: Rc<ReturnAddresses>,
    /// True of the program, not of a moment in its run, so all clones share them.
    summaries: Rc<RefCell<Summaries>>,
    /// The count of changes to memory when a row was last drawn.
    pub(super) drawn_at: u64,
    /// How many calls have been made or skipped.
    calls: u64,
    next_check: u64,
}

impl Tracer {
    pub fn new(plan: Plan) -> Self {
        Self {
            machine: Machine::new(plan.program.clone(), plan.limits),
            addresses: ReturnAddresses::new(&plan.program, |function| plan.is_traced[function])
                .into(),
            recorder: Recorder::new(plan.into()),
            ending: None,
            summaries: Rc::default(),
            drawn_at: 0,
            calls: 0,
            next_check: SLICE,
        }
    }

    /// Runs forwards to the goal. If it lies behind, nothing happens.
    pub fn advance(&mut self, goal: Goal, host: &mut dyn Host) -> Halt {
        // `step` would not do, as it stops counting in a run that is long enough.
        let place = |machine: &Machine| (machine.steps(), machine.pc());
        let start = place(&self.machine);
        loop {
            if self.ending.is_some() {
                return Halt::Ended;
            }
            if self.recorder.has_lost_count {
                self.fail(TraceError::CountTooLarge);
                return Halt::Ended;
            }
            if self.has_reached(goal, place(&self.machine) != start) {
                self.announce();
                return Halt::Reached;
            }
            if self.recorder.must_stop() {
                self.ending = Some(Ending::IllegalMove);
            } else if let Some(event) = self.recorder.event {
                self.cross(event, goal);
            } else if let Some(halt) = self.run(goal, host) {
                return halt;
            }
        }
    }

    /// The row with this number, which must not lie behind. `None` if the run ends before it.
    pub fn row_at(&mut self, number: u128, host: &mut dyn Host) -> Result<Option<&Row>, Stopped> {
        match self.advance(Goal::Row(number), host) {
            Halt::NeedsInput | Halt::Interrupted => Err(Stopped),
            Halt::Reached | Halt::Ended => Ok((self.row_number() == number).then(|| self.row())),
        }
    }

    /// Runs to the end.
    pub fn finish(&mut self, host: &mut dyn Host) -> Result<&Ending, Stopped> {
        self.advance(Goal::End, host);
        self.ending.as_ref().ok_or(Stopped)
    }

    #[inline(always)]
    pub(super) fn has_reached(&self, goal: Goal, has_moved: bool) -> bool {
        match goal {
            Goal::Row(row) => {
                self.row_number() > row || (self.row_number() == row && self.is_at_row_end())
            }
            Goal::Step(step) => self.step() >= step,
            Goal::Line => {
                has_moved && (self.recorder.event == Some(Event::Line) || self.is_at_row_end())
            }
            Goal::Level(level) => self.level() <= level && self.is_at_row_end() && has_moved,
            Goal::GroundCall => {
                let is_at_call = matches!(self.recorder.event, Some(Event::Call(_)));
                is_at_call && self.recorder.is_in_main() && has_moved
            }
            Goal::PushOrPop => has_moved && self.is_at_push_or_pop(),
            Goal::Instruction => {
                has_moved && (self.recorder.top().role == Role::Shown || self.is_at_push_or_pop())
            }
            Goal::End => false,
        }
    }

    /// Tells the recorder of the next instruction, if it is an event and has not been told. So a
    /// moment looks the same whichever goal led to it.
    fn announce(&mut self) {
        use Instruction::{Call, Line, Return, ReturnNothing};
        let next = self.machine.program().code[self.machine.pc() as usize];
        if self.recorder.event.is_none()
            && !self.recorder.must_stop()
            && matches!(next, Line(_) | Call(_) | Return | ReturnNothing)
        {
            self.recorder.pauses_at_lines = true;
            // These fail before they change anything, and will fail again when the run goes on.
            drop(self.machine.run(&mut self.recorder, 1));
        }
    }

    /// The machine's work and the tracer's own, so that a limit on steps is also one on time.
    fn work(&self) -> u64 {
        self.machine.work() + self.recorder.tallies.work + self.calls * STEPS_PER_CALL
    }

    /// Runs up to the next event, or for a slice of time.
    fn run(&mut self, goal: Goal, host: &mut dyn Host) -> Option<Halt> {
        let (work, limit) = (self.work(), self.recorder.plan.max_steps);
        if work >= limit {
            self.fail(TraceError::TooManySteps { limit });
            return None;
        }
        if work >= self.next_check {
            self.next_check = work + SLICE;
            if !host.may_continue(self.row_number()) {
                return Some(Halt::Interrupted);
            }
        }
        let mut budget = SLICE.min(limit - work);
        if let Goal::Step(step) = goal {
            budget = (step - self.step()).min(budget.into()) as u64;
        } else if goal == Goal::Instruction && self.recorder.top().role == Role::Shown {
            budget = 1;
        }
        self.recorder.pauses_at_lines = goal == Goal::Line;
        match self.machine.run(&mut self.recorder, budget) {
            Ok(Stop::Paused | Stop::Yielded) => {}
            Ok(Stop::Exited(status)) => self.end(Ending::Exited(status)),
            Ok(Stop::NeedsInput) => {
                let feed = host.input(self.machine.input().received(), self.output_tail());
                return (!feed.deliver(self.machine.input_mut())).then_some(Halt::NeedsInput);
            }
            Err(fault) => self.fail(TraceError::Fault(*fault)),
        }
        None
    }

    /// Carries out the event that the machine is paused before.
    #[inline]
    fn cross(&mut self, event: Event, goal: Goal) {
        if self.recorder.counts.pushes_and_pops == u128::MAX && self.is_at_row_end() {
            return self.fail(TraceError::CountTooLarge);
        }
        self.recorder.event = None;
        self.recorder.settle_reach(&self.machine);
        match event {
            Event::Line => self.machine.proceed(),
            Event::Call(function) => self.enter(function, goal),
            Event::Leave(value) => {
                self.recorder.close_tally();
                self.recorder.summarize(
                    &self.machine,
                    value,
                    &mut self.summaries.borrow_mut(),
                    goal,
                );
                self.recorder.pop();
                self.machine.proceed();
            }
        }
    }

    fn enter(&mut self, function: FunctionId, goal: Goal) {
        let (recorder, machine) = (&mut self.recorder, &mut self.machine);
        let role = recorder.role_of_call(function, machine);
        self.calls += 1;
        let last_end = std::mem::take(&mut recorder.row.end);
        if recorder.is_in_main()
            && let Some(game) = &recorder.plan.game
            && let Some(referee) =
                game.starting_at_call(machine, function, recorder.referee.as_ref())
        {
            let referee = referee.following(recorder.referee.as_ref());
            recorder.earlier_game = recorder.referee.replace(referee).map(Box::new);
        }
        let key = recorder.key(machine, function, role, goal);
        let summary = key
            .as_ref()
            .and_then(|key| recorder.find(&self.summaries.borrow(), key, machine, goal));
        if let Some(summary) = summary {
            return recorder.skip(machine, function, &summary);
        }
        let recording = key.map(|key| recorder.start_recording(machine, key));
        recorder.push(function, role);
        recorder.top_mut().recording = recording;
        // A wrapper may set up the pegs, so neither it nor its callers can be skipped.
        if recorder.is_wrapper[function]
            && (recorder.plan.game.is_some() || goal == Goal::GroundCall)
        {
            recorder.top_mut().reach.oldest = 0;
        }
        // The row that ended with this call may have drawn its frame already.
        if let End::Call(frame) = last_end {
            let memory_changes = machine.memory().changes();
            recorder.top_mut().view = Some(View { frame, memory_changes });
        }
        machine.proceed();
    }

    fn fail(&mut self, error: TraceError) {
        self.end(Ending::Failed(Failure::new(error, &self.machine).into()));
    }

    fn end(&mut self, ending: Ending) {
        self.recorder.event = None;
        self.recorder.catch_up_referee();
        self.ending = Some(if self.recorder.must_stop() { Ending::IllegalMove } else { ending });
    }

    pub fn plan(&self) -> &Plan {
        &self.recorder.plan
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    pub fn addresses(&self) -> &ReturnAddresses {
        &self.addresses
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Some(Ending::Failed(failure)) = &self.ending { Some(failure) } else { None }
    }

    pub fn referee(&self) -> Option<&Referee> {
        self.recorder.referee.as_ref()
    }

    /// The referee of the last game in which a move was made. A call that only looks like Hanoi,
    /// such as one that counts the moves, starts a game without any.
    pub fn last_game(&self) -> Option<&Referee> {
        self.referee()
            .filter(|referee| referee.has_heard_a_move())
            .or(self.recorder.earlier_game.as_deref())
            .or(self.referee())
    }

    pub fn row_number(&self) -> u128 {
        self.recorder.row_number()
    }

    pub fn level(&self) -> usize {
        self.recorder.framed.len()
    }

    /// The editor's number of the line that is about to start, if one is.
    pub fn starting_line(&self) -> Option<u32> {
        match (self.recorder.event, self.machine.program().code[self.machine.pc() as usize]) {
            (Some(Event::Line), Instruction::Line(line)) => Some(line),
            _ => None,
        }
    }

    /// How the call that is running appears in the trace.
    pub(super) fn role(&self) -> Role {
        self.recorder.top().role
    }

    pub fn is_at_row_end(&self) -> bool {
        self.recorder.is_at_row_end(&self.machine)
    }

    pub fn is_at_push_or_pop(&self) -> bool {
        match self.recorder.event {
            Some(Event::Call(function)) => {
                self.recorder.role_of_call(function, &self.machine).has_frame()
            }
            _ => self.is_at_row_end(),
        }
    }

    /// Names this moment: the instructions carried out or skipped, and one more once the run has
    /// ended. It stays at `u128::MAX` if the run is longer than that.
    pub fn step(&self) -> u128 {
        self.recorder.step(&self.machine).saturating_add(self.ending.is_some().into())
    }

    /// The positions in the machine's stack of the frames that the trace shows, bottom first.
    pub fn framed(&self) -> &[usize] {
        &self.recorder.framed
    }

    /// The row that ended with the call of the top frame; 0 for the first call.
    pub fn called_in(&self) -> Option<u128> {
        self.recorder.framed.last().map(|&index| self.recorder.calls[index].called_in)
    }

    /// If this row began with a pop, the row that ended with that call.
    pub fn resumed_from(&self) -> Option<u128> {
        self.recorder.resumed_from
    }

    /// The last kilobyte of what has been printed.
    pub fn output_tail(&self) -> &[u8] {
        self.recorder.last_bytes(TAIL_BYTES as u128)
    }

    pub fn tallies(&self) -> Vec<Tally> {
        self.recorder.totals()
    }
}
