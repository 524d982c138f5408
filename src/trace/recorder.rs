//! The machine's observer: it gathers the row in progress, and pauses at every call and return.

use std::rc::Rc;

use super::calls::{OpenCall, Reach, Role};
use super::tally::{Tallies, Tally};
use super::{Plan, Row};
use crate::hanoi::Referee;
use crate::ir::Word;
use crate::ir::tree::FunctionId;
use crate::vm::{Flow, Machine, Observer};

/// How much of the end of the output is kept, for a prompt or the stepper's pane.
pub const TAIL_BYTES: usize = 1024;

/// What the machine is paused before.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Line,
    Call(FunctionId),
    Leave(Option<Word>),
}

#[derive(Debug, Clone)]
pub struct Recorder {
    pub plan: Rc<Plan>,
    /// Whether each line has a number in the trace.
    is_numbered: Rc<[bool]>,
    pub is_wrapper: Rc<[bool]>,
    pub calls: Vec<OpenCall>,
    /// The positions in `calls` of those with a frame. Its length is the level.
    pub framed: Vec<usize>,
    /// Only its lines and output are kept up to date.
    pub row: Row,
    /// How many frames at the bottom of `row.stack` are still right, if memory has not changed.
    pub settled_frames: usize,
    /// If the row began with a pop, the row that ended with that call.
    pub resumed_from: Option<u128>,
    pub counts: Counts,
    pub tallies: Tallies,
    pub tail: Vec<u8>,
    pub first_integer: Option<Word>,
    pub referee: Option<Referee>,
    /// The row in which the referee saw an illegal move.
    pub illegal_in: Option<u128>,
    /// The solved game that came before the referee's own.
    pub earlier_game: Option<Box<Referee>>,
    /// Set once there are more lines or moves than can be counted.
    pub has_lost_count: bool,
    pub event: Option<Event>,
    pub pauses_at_lines: bool,
}

/// Totals since the start of the run.
#[derive(Debug, Clone, Copy, Default)]
pub struct Counts {
    pub pushes_and_pops: u128,
    /// Those of skipped calls, which the machine has not counted. This and `bytes` saturate.
    pub skipped_steps: u128,
    pub bytes: u128,
    pub newlines: u128,
}

impl Recorder {
    pub fn new(plan: Rc<Plan>) -> Self {
        let source = &plan.program.source;
        let lines = 0..=source.text().lines().count() as u32 + 1;
        let mut recorder = Self {
            is_numbered: lines.map(|line| source.shown_number(line).is_some()).collect(),
            is_wrapper: super::game::wrappers(&plan.program).into(),
            calls: Vec::new(),
            framed: Vec::new(),
            row: Row::default(),
            settled_frames: 0,
            resumed_from: None,
            counts: Counts::default(),
            tallies: Tallies::default(),
            tail: Vec::new(),
            first_integer: None,
            referee: plan.game.as_ref().and_then(super::Game::opening),
            illegal_in: None,
            earlier_game: None,
            has_lost_count: false,
            event: None,
            pauses_at_lines: false,
            plan,
        };
        recorder.push(recorder.plan.program.start(), Role::Ground);
        recorder
    }

    /// Row 1 begins with the first push, unless there is none.
    pub fn row_number(&self) -> u128 {
        self.counts.pushes_and_pops.max(1)
    }

    pub fn step(&self, machine: &Machine) -> u128 {
        self.counts.skipped_steps.saturating_add(machine.steps().into())
    }

    pub fn top(&self) -> &OpenCall {
        &self.calls[self.calls.len() - 1]
    }

    /// Whether `main` is running, or a function that counts as it for the pegs.
    pub fn is_in_main(&self) -> bool {
        self.top().role == Role::Ground || self.is_wrapper[self.top().function]
    }

    pub fn top_mut(&mut self) -> &mut OpenCall {
        self.calls.last_mut().expect("the call that starts the run never returns")
    }

    #[inline]
    pub fn role_of_call(&self, function: FunctionId, machine: &Machine) -> Role {
        let is_main = self.calls.len() == 1 && machine.program().is_call_of_main(machine.pc());
        match self.plan.depth {
            _ if is_main => Role::Ground,
            _ if self.top().role.is_in_fold() => Role::InsideFold,
            _ if !self.plan.is_traced[function] => Role::Hidden,
            Some(depth) if self.framed.len() >= depth => Role::Folded,
            _ => Role::Shown,
        }
    }

    /// Whether the event that the machine is paused before ends a row.
    #[inline]
    pub fn is_at_row_end(&self, machine: &Machine) -> bool {
        match self.event {
            Some(Event::Call(function)) => {
                self.counts.pushes_and_pops > 0 && self.role_of_call(function, machine).has_frame()
            }
            Some(Event::Leave(_)) => self.top().role.has_frame(),
            Some(Event::Line) | None => false,
        }
    }

    pub fn push(&mut self, function: FunctionId, role: Role) {
        let (called_in, tallies) = (self.counts.pushes_and_pops, self.tallies.end());
        let reach = Reach::at(self.calls.len() + 1);
        self.calls.push(OpenCall {
            function,
            role,
            called_in,
            tallies,
            resumed_rows: 0,
            reach,
            recording: None,
            view: None,
        });
        if role.has_frame() {
            self.framed.push(self.calls.len() - 1);
            self.begin_row(1, None);
            self.tallies.extend(
                tallies,
                [Tally { function, calls: 1, rows: 1, max_level: self.framed.len() }],
            );
        }
    }

    pub fn pop(&mut self) {
        let OpenCall { role, called_in, resumed_rows, reach, .. } = *self.top();
        self.calls.truncate(self.calls.len() - 1);
        self.tallies.merge(self.top().tallies);
        let caller = self.top_mut();
        caller.reach.include(reach);
        caller.resumed_rows += if role.has_frame() { 1 } else { resumed_rows };
        if role.has_frame() {
            self.framed.pop();
            self.settled_frames = self.settled_frames.min(self.framed.len().saturating_sub(1));
            self.begin_row(1, Some(called_in));
        }
    }

    /// Moves on by some pushes and pops.
    pub fn begin_row(&mut self, pushes_and_pops: u128, resumed_from: Option<u128>) {
        self.row.before.clear();
        if self.counts.pushes_and_pops == 0 && pushes_and_pops == 1 {
            std::mem::swap(&mut self.row.before, &mut self.row.output);
        }
        self.counts.pushes_and_pops += pushes_and_pops;
        self.resumed_from = resumed_from;
        self.row.follows_return = resumed_from.is_some();
        self.row.output.clear();
        self.row.lines.passed.clear();
        self.row.lines.omitted = 0;
    }

    /// Adds to the top call's tally the rows that began with a return to it, before it is popped.
    pub fn close_tally(&mut self) {
        let OpenCall { function, role, tallies, resumed_rows, .. } = *self.top();
        if role.has_frame() {
            self.tallies
                .extend(tallies, [Tally { function, calls: 0, rows: resumed_rows, max_level: 0 }]);
        }
    }

    /// The tallies so far, including those of the calls that are still open.
    pub fn totals(&self) -> Vec<Tally> {
        let (mut tallies, mut owner) = (self.tallies.clone(), None);
        for call in &self.calls {
            owner = if call.role.has_frame() { Some(call.function) } else { owner };
            if let Some(function) = owner {
                tallies.extend(
                    tallies.end(),
                    [Tally { function, calls: 0, rows: call.resumed_rows, max_level: 0 }],
                );
            }
        }
        tallies.totals()
    }

    /// Takes into the top call's reach what the machine and the referee have noted.
    pub fn settle_reach(&mut self, machine: &Machine) {
        let moved = self.referee.as_mut().map(Referee::take_footprint).unwrap_or_default();
        self.top_mut().reach.include(Reach {
            oldest: machine.memory().take_oldest_touched(),
            frames: 0,
            bytes: machine.take_peak_bytes(),
            moved,
        });
    }

    pub fn catch_up_referee(&mut self) {
        if let Some(referee) = &mut self.referee {
            referee.catch_up();
        }
        self.consult_referee();
    }

    fn consult_referee(&mut self) {
        self.has_lost_count |= self.referee.as_ref().is_some_and(|referee| referee.has_lost_count);
        if self.illegal_in.is_none()
            && self.referee.as_ref().is_some_and(|referee| referee.illegal.is_some())
        {
            self.illegal_in = Some(self.row_number());
        }
    }

    pub fn must_stop(&self) -> bool {
        self.plan.stops_at_illegal_move && self.illegal_in.is_some()
    }

    pub fn add_to_tail(&mut self, bytes: &[u8]) {
        self.tail.extend(bytes);
        if self.tail.len() > 4 * TAIL_BYTES {
            self.tail.drain(..self.tail.len() - TAIL_BYTES);
        }
    }

    pub fn last_bytes(&self, count: u128) -> &[u8] {
        &self.tail[self.tail.len().saturating_sub(count.min(TAIL_BYTES as u128) as usize)..]
    }

    fn pause_before(&mut self, event: Event, is_traced: bool) -> Flow {
        if is_traced {
            self.catch_up_referee();
        }
        self.event = Some(event);
        Flow::Pause
    }
}

impl Observer for Recorder {
    #[inline]
    fn line(&mut self, line: u32) -> Flow {
        if self.top().role.has_lines() && self.is_numbered[line as usize] {
            self.row.lines.add(line, self.plan.detail.lines);
        }
        if self.pauses_at_lines { self.pause_before(Event::Line, false) } else { Flow::Continue }
    }

    fn call(&mut self, function: FunctionId) -> Flow {
        self.pause_before(Event::Call(function), self.plan.is_traced[function])
    }

    fn leave(&mut self, value: Option<Word>) -> Flow {
        self.pause_before(Event::Leave(value), self.plan.is_traced[self.top().function])
    }

    fn input(&mut self, integer: Word) {
        self.first_integer.get_or_insert(integer);
    }

    fn output(&mut self, bytes: &[u8], step: u64) -> Flow {
        let (role, detail) = (self.top().role, self.plan.detail);
        let most_lines =
            if role.is_in_fold() { detail.folded_output_lines } else { detail.output_lines };
        self.row.output.add(bytes, most_lines, detail.output_bytes);
        self.add_to_tail(bytes);
        let newlines = bytes.split(|&byte| byte == b'\n').count() - 1;
        self.counts.bytes = self.counts.bytes.saturating_add(bytes.len() as u128);
        let total = self.counts.newlines.checked_add(newlines as u128);
        self.counts.newlines = total.unwrap_or(u128::MAX);
        self.has_lost_count |= total.is_none();

        let is_heard =
            !self.is_in_main() || self.plan.game.as_ref().is_some_and(|game| game.hears_main);
        match &mut self.referee {
            Some(referee) if is_heard => {
                referee.hear(bytes, self.counts.skipped_steps.saturating_add(step.into()));
                self.consult_referee();
            }
            Some(referee) => referee.overhear(bytes),
            None => {}
        }
        if self.must_stop() || self.has_lost_count { Flow::Pause } else { Flow::Continue }
    }
}
