//! The machine's observer. It pauses at every call and return, and tells its parts what has happened.

mod seek;

use std::rc::Rc;

use super::calls::{OpenCall, OpenCalls, Role};
use super::counts::Counts;
use super::data::{DataWatcher, Next};
use super::frame_cache::FrameCache;
use super::game::GameWatcher;
use super::memo::{Memo, Recording};
use super::row_builder::RowBuilder;
use super::{End, Ending, Frame, Goal, Plan, Row, Value};
use crate::bytecode::ReturnAddresses;
use crate::ir::Word;
use crate::ir::tree::FunctionId;
use crate::vm::{Fault, Flow, Machine, Observer, Stop};

/// What the machine is paused before.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Line,
    Call(FunctionId),
    Leave(Option<Word>),
}

#[derive(Debug, Clone)]
pub struct Recorder {
    plan: Rc<Plan>,
    calls: OpenCalls,
    row: RowBuilder,
    frames: FrameCache,
    counts: Counts,
    memo: Memo,
    data: Option<DataWatcher>,
    game: GameWatcher,
    event: Option<Event>,
    pauses_at_lines: bool,
}

impl Recorder {
    pub fn new(plan: Plan) -> Self {
        Self {
            calls: OpenCalls::new(plan.program.start()),
            row: RowBuilder::new(&plan),
            frames: FrameCache::new(&plan),
            counts: Counts::new(),
            memo: Memo::new(),
            data: plan.data.clone().map(DataWatcher::new),
            game: GameWatcher::new(&plan),
            event: None,
            pauses_at_lines: false,
            plan: plan.into(),
        }
    }

    /// Runs the machine up to the next event.
    #[inline]
    pub fn watch(
        &mut self,
        machine: &mut Machine,
        budget: u64,
        pauses_at_lines: bool,
    ) -> Result<Stop, Box<Fault>> {
        self.pauses_at_lines = pauses_at_lines;
        machine.run(self, budget)
    }

    /// Carries out the event that the machine is paused before, on the way to `goal`.
    #[inline]
    pub fn cross(&mut self, machine: &mut Machine, goal: Goal) {
        self.memo.catch_up(machine);
        match self.event.take() {
            Some(Event::Call(function)) => self.enter(function, machine, goal),
            Some(Event::Leave(value)) => self.leave_call(value, machine, goal),
            Some(Event::Line) => machine.proceed(),
            None => {}
        }
    }

    fn enter(&mut self, function: FunctionId, machine: &mut Machine, goal: Goal) {
        let role = self.calls.role_of(function, machine, &self.plan);
        let drawn = self.row.take_called().filter(|_| !self.plan.names_pointers());
        if let Some(data) = self
            .data
            .as_mut()
            .filter(|_| self.calls.top().role == Role::Ground && role != Role::Ground)
        {
            data.ground_calls(machine);
        }
        self.game.before_call(self.calls.top(), function, machine);
        let key = self.key(function, role, machine, goal);
        if key.as_ref().is_some_and(|key| self.try_to_skip(key, machine, goal)) {
            return;
        }
        let record =
            |key| Recording::new(key, self.counts.totals(machine), self.game.position(), machine);
        self.memo.push(key.map(record));
        if self.game.must_see(function, goal == Goal::GroundCall) {
            self.memo.forbid_skipping();
        }
        self.calls.push(OpenCall { function, role, called_in: self.counts.pushes_and_pops() });
        self.counts.push(function, role.has_frame().then_some(self.calls.level()));
        self.game.push(function);
        if role.has_frame() {
            self.begin_row(None, goal, machine);
            self.frames.push(drawn, machine);
        }
        machine.proceed();
    }

    fn leave_call(&mut self, value: Option<Word>, machine: &mut Machine, goal: Goal) {
        let is_streaming =
            self.plan.detail.is_streamed && goal == Goal::Row(self.counts.row_number());
        let call = self.calls.pop();
        if let Some(data) = self.data.as_mut().filter(|_| call.role == Role::Ground) {
            data.ground_returns(machine);
        }
        let qualified = self.memo.pop(value, &self.counts, machine);
        let start = qualified.as_ref().map(|qualified| &qualified.start);
        let counts = self.counts.pop(start.map(|it| &it.totals), machine, self.calls.level());
        let play = self.game.pop(start.and_then(|it| it.game.as_ref()));
        if let Some((qualified, counts)) = qualified.zip(counts) {
            self.remember(qualified, value, counts, play, is_streaming);
        }
        if call.role.has_frame() {
            self.frames.pop();
            self.begin_row(Some(call.called_in), goal, machine);
        }
        machine.proceed();
    }

    /// With a push, or with the pop of the call that row `resumed_from` ended with.
    #[inline]
    fn begin_row(&mut self, resumed_from: Option<u128>, goal: Goal, machine: &mut Machine) {
        self.row.begin(resumed_from, machine);
        if let Some(data) = &self.data {
            data.begin_row(self.counts.row_number(), goal, machine);
        }
    }

    /// The run is over, and no event is to come.
    pub fn end(&mut self) {
        self.event = None;
        self.game.end_line(self.counts.row_number());
    }

    /// The current row, as far as it has got.
    pub fn row(&mut self, machine: &Machine, ending: Option<&Ending>) -> &Row {
        let end = match (ending, self.event) {
            (Some(Ending::Exited(_)), _) => End::Exit,
            (None, Some(Event::Call(function))) => {
                End::Call(Frame::about_to_be_pushed(machine, function, self.addresses()).into())
            }
            (None, Some(Event::Leave(value))) => End::Return(Value::returned(machine, value)),
            _ => End::Error,
        };
        let is_at_row_end = self.is_at_row_end(machine);
        let row = self.row.build(
            self.counts.row_number(),
            self.calls.top().role.is_in_fold(),
            end,
            machine,
        );
        self.frames.update(&mut row.stack, self.calls.framed(), is_at_row_end, machine, &self.plan);
        self.game.complete(row, ending);
        if let Some(data) = &self.data {
            let next = match self.event {
                Some(Event::Call(function)) => Next::Call(function),
                Some(Event::Leave(value)) => Next::Return(value),
                Some(Event::Line) | None => Next::Other,
            };
            data.complete(row, self.calls.framed(), next, machine);
        }
        row
    }

    /// Whether the event that the machine is paused before pushes or pops a frame of the trace.
    #[inline(always)]
    pub fn is_at_push_or_pop(&self, machine: &Machine) -> bool {
        match self.event {
            Some(Event::Call(function)) => {
                self.calls.role_of(function, machine, &self.plan).has_frame()
            }
            Some(Event::Leave(_)) => self.calls.top().role.has_frame(),
            Some(Event::Line) | None => false,
        }
    }

    /// Every push and pop ends a row, but for the first push.
    #[inline]
    pub fn is_at_row_end(&self, machine: &Machine) -> bool {
        self.counts.pushes_and_pops() > 0 && self.is_at_push_or_pop(machine)
    }

    /// Whether there are more lines or moves than can be counted.
    #[inline]
    pub fn has_lost_count(&self) -> bool {
        self.counts.has_overflowed() || self.game.has_overflowed()
    }

    pub fn event(&self) -> Option<Event> {
        self.event
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn calls(&self) -> &OpenCalls {
        &self.calls
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    pub fn game(&self) -> &GameWatcher {
        &self.game
    }

    pub fn row_builder(&self) -> &RowBuilder {
        &self.row
    }

    pub fn addresses(&self) -> &ReturnAddresses {
        self.frames.addresses()
    }

    fn pause_before(&mut self, event: Event) -> Flow {
        self.event = Some(event);
        Flow::Pause
    }
}

impl Observer for Recorder {
    const KEEPS_JOURNAL: bool = true;

    #[inline]
    fn line(&mut self, line: u32) -> Flow {
        if self.calls.top().role.has_lines() {
            self.row.pass(line);
        }
        if self.pauses_at_lines { self.pause_before(Event::Line) } else { Flow::Continue }
    }

    fn call(&mut self, function: FunctionId) -> Flow {
        self.game.catch_up(function, self.counts.row_number());
        self.pause_before(Event::Call(function))
    }

    fn leave(&mut self, value: Option<Word>) -> Flow {
        self.game.catch_up(self.calls.top().function, self.counts.row_number());
        self.pause_before(Event::Leave(value))
    }

    fn input(&mut self, integer: Word) {
        self.game.read(integer, self.counts.row_number());
    }

    fn output(&mut self, bytes: &[u8], step: u64) -> Flow {
        self.row.print(bytes, self.calls.top().role);
        self.counts.print(bytes);
        self.game.hear(bytes, self.counts.step(step), self.counts.row_number());
        let must_pause =
            self.game.must_stop() || self.game.has_full_sample() || self.has_lost_count();
        if must_pause { Flow::Pause } else { Flow::Continue }
    }
}
