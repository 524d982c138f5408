//! Drives the machine to a goal, such as the end of row 5, and says what is there.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use strum::VariantNames;

use super::calls::{Role, View};
use super::recorder::{Event, Recorder, TAIL_BYTES};
use super::seek::Summaries;
use super::{End, Frame, Host, Plan, Row, Stack, Tally, Value};
use crate::bytecode::{Instruction, ReturnAddresses};
use crate::hanoi::Referee;
use crate::syntax::Span;
use crate::typing::tree::FunctionId;
use crate::vm::{Fault, Machine, Stop};

/// The host is asked whether to go on after about this many steps.
const SLICE: u64 = 1 << 18;

/// A run being traced. A clone is a checkpoint: it can go on from the same moment by itself.
#[derive(Debug, Clone)]
pub struct Tracer {
    machine: Machine,
    recorder: Recorder,
    ending: Option<Ending>,
    addresses: Rc<ReturnAddresses>,
    /// True of the program, not of a moment in its run, so all clones share them.
    summaries: Rc<RefCell<Summaries>>,
    /// The count of changes to memory when a row was last drawn.
    drawn_at: u64,
    next_check: u64,
}

/// Where to stop. Calls that end before it are skipped where they can be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Goal {
    /// The end of this row, just before the push or pop that ends it.
    Row(u128),
    /// When this many instructions have been carried out.
    Step(u128),
    /// The next line mark, of any function, or the next end of a row. Nothing is skipped.
    Line,
    /// The next end of a row at this level or a lower one.
    Level(usize),
    /// Just before the next call that `main` makes, or that starts the run.
    GroundCall,
    /// Just before the next push or pop. Unlike the end of a row, that includes the first push.
    PushOrPop,
    /// The same, or sooner the next instruction of a call that has a frame and lines.
    Instruction,
    End,
}

/// Why `advance` came back.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Halt {
    Reached,
    Ended,
    NeedsInput,
    Interrupted,
}

/// The host would not let a run go on, or had no input for it yet.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stopped;

#[derive(Debug, Clone, PartialEq)]
pub enum Ending {
    Exited(i32),
    Failed(Box<Failure>),
    /// Only where the plan says to stop at one.
    IllegalMove,
}

/// An error at run time, with its place and the frames at that moment.
#[derive(Debug, Clone, PartialEq)]
pub struct Failure {
    pub error: TraceError,
    pub span: Span,
    pub stack: Stack,
}

#[derive(Debug, Clone, PartialEq, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TraceError {
    TooManySteps {
        limit: u64,
    },
    CountTooLarge,
    #[serde(untagged)]
    Fault(Fault),
}

impl Failure {
    pub fn new(error: TraceError, machine: &Machine) -> Self {
        Self {
            error,
            span: machine.program().span_at(machine.pc()),
            stack: Stack::backtrace(machine),
        }
    }

    /// Whether framestep gave up, rather than the program going wrong.
    pub fn is_limit(&self) -> bool {
        !matches!(self.error, TraceError::Fault(_))
    }

    pub fn is_runaway(&self) -> bool {
        matches!(&self.error, TraceError::Fault(fault) if fault.is_runaway())
    }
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

    #[inline]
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
                is_at_call && self.recorder.top().role == Role::Ground && has_moved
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

    /// Runs up to the next event, or for a slice of time.
    fn run(&mut self, goal: Goal, host: &mut dyn Host) -> Option<Halt> {
        let (work, limit) = (self.machine.work(), self.recorder.plan.max_steps);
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
                let feed = host
                    .input(self.machine.input().received(), self.recorder.last_bytes(u128::MAX));
                return (!feed.deliver(self.machine.input_mut())).then_some(Halt::NeedsInput);
            }
            Err(fault) => self.fail(TraceError::Fault(*fault)),
        }
        None
    }

    /// Carries out the event that the machine is paused before.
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
                self.recorder.summarize(&self.machine, value, &mut self.summaries.borrow_mut());
                self.recorder.pop();
                self.machine.proceed();
            }
        }
    }

    fn enter(&mut self, function: FunctionId, goal: Goal) {
        let (recorder, machine) = (&mut self.recorder, &mut self.machine);
        let role = recorder.role_of_call(function, machine);
        let last_end = std::mem::take(&mut recorder.row.end);
        if recorder.top().role == Role::Ground
            && let Some(game) = &recorder.plan.game
            && let Some(referee) =
                game.starting_at_call(machine, function, recorder.referee.as_ref())
        {
            recorder.referee = Some(referee);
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

    /// The current row. It is complete only at its end, or once the run has ended.
    pub fn row(&mut self) -> &Row {
        self.draw_stack();
        let (recorder, machine) = (&self.recorder, &self.machine);
        let end = match (&self.ending, recorder.event) {
            (Some(Ending::Exited(_)), _) => End::Exit,
            (None, Some(Event::Call(function))) => {
                End::Call(Frame::about_to_be_pushed(machine, function, &self.addresses).into())
            }
            (None, Some(Event::Leave(value))) => {
                End::Return(value.map(|word| Value::returned(machine, word)))
            }
            _ => End::Error,
        };
        let (number, is_folded) = (recorder.row_number(), recorder.top().role.is_in_fold());
        let Recorder { row, referee, illegal_in, .. } = &mut self.recorder;
        (row.number, row.is_folded, row.end) = (number, is_folded, end);
        if let Some(referee) = referee {
            row.pegs = referee.legal_pegs().cloned();
            row.illegal_move = referee.illegal.clone().filter(|_| *illegal_in == Some(number));
        }
        row
    }

    /// Brings the row's stack up to date. Only the top frame can have changed, unless memory has.
    fn draw_stack(&mut self) {
        let (level, changes) = (self.level(), self.machine.memory().changes());
        let (kept, omitted) = Stack::kept(level, self.recorder.plan.detail.frames);
        let is_reusable = omitted == 0 && std::mem::replace(&mut self.drawn_at, changes) == changes;
        let reused =
            if is_reusable { self.recorder.settled_frames.min(level.saturating_sub(1)) } else { 0 };
        self.recorder.row.stack.frames.truncate(reused);
        for position in kept.skip(reused) {
            let frame = self.view(self.recorder.framed[position]);
            self.recorder.row.stack.frames.push(frame);
        }
        self.recorder.row.stack.omitted = omitted;
        let top_is_final = usize::from(self.is_at_row_end());
        self.recorder.settled_frames =
            if omitted == 0 { (level + top_is_final).saturating_sub(1) } else { 0 };
    }

    fn view(&mut self, index: usize) -> Rc<Frame> {
        let (machine, shows_locals) = (&self.machine, self.recorder.plan.shows_locals);
        let (call, memory_changes) = (&mut self.recorder.calls[index], machine.memory().changes());
        let is_steady =
            !shows_locals && !machine.program().functions[call.function].changes_parameters;
        match &mut call.view {
            Some(view) if is_steady && view.memory_changes == memory_changes => view.frame.clone(),
            stale => {
                let frame = Frame::of(machine, index, &self.addresses, shows_locals).into();
                stale.insert(View { frame, memory_changes }).frame.clone()
            }
        }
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
