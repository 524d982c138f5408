//! The machine's observer. It pauses at every call and return, and tells its parts what has happened.

mod cut;
mod seek;

use std::rc::Rc;

use super::calls::{OpenCall, OpenCalls, Role};
use super::counts::Counts;
use super::data::{DataWatcher, Next};
use super::every::RowCutter;
use super::frame_cache::FrameCache;
use super::game::GameWatcher;
use super::memo::{Memo, Recording};
use super::pending::LastReturn;
use super::row_builder::RowBuilder;
use super::{End, Ending, Frame, Goal, Pending, Plan, Row, Stack, Value};
use crate::bytecode::ReturnAddresses;
use crate::ir::Word;
use crate::ir::tree::FunctionId;
use crate::vm::{Fault, Flow, Machine, Observer, Stop};

/// What the machine is paused before.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Line,
    /// The mark of this line, which starts a row.
    Cut(u32),
    Call(FunctionId),
    Leave(Option<Word>),
}

#[derive(Debug, Clone)]
pub struct Recorder {
    plan: Rc<Plan>,
    calls: OpenCalls,
    row: RowBuilder,
    cutter: Option<RowCutter>,
    frames: FrameCache,
    /// Where `main` is shown, its frame as it was when it returned.
    main_at_exit: Option<Rc<Frame>>,
    last_return: LastReturn,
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
            cutter: RowCutter::new(plan.every),
            frames: FrameCache::new(&plan),
            main_at_exit: None,
            last_return: LastReturn::default(),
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
        let stop = machine.run(self, budget);
        if self.cutter.is_some() {
            self.consider_cut(machine);
        }
        stop
    }

    /// Carries out the event that the machine is paused before, on the way to `goal`.
    #[inline]
    pub fn cross(&mut self, machine: &mut Machine, goal: Goal) {
        self.memo.catch_up(machine);
        match self.event.take() {
            Some(Event::Call(function)) => self.enter(function, machine, goal),
            Some(Event::Leave(value)) => self.leave_call(value, machine, goal),
            Some(Event::Line) => machine.proceed(),
            Some(Event::Cut(line)) => self.cut(line, machine, goal),
            None => {}
        }
    }

    fn enter(&mut self, function: FunctionId, machine: &mut Machine, goal: Goal) {
        let role = self.calls.role_of(function, machine, &self.plan);
        let drawn = self.row.take_called().filter(|_| !self.plan.names_pointers());
        if let Some(data) = &mut self.data
            && self.calls.top().role == Role::Ground
            && role != Role::Ground
            && !machine.program().functions[function].is_library
        {
            data.ground_calls(machine);
        }
        self.game.before_call(self.calls.top(), function, machine);
        let key = self.key(function, role, machine, goal);
        if key.as_ref().is_some_and(|(key, _)| self.try_to_skip(key, machine, goal)) {
            return;
        }
        let record = |(key, loan)| {
            Recording::new(key, loan, self.counts.totals(machine), self.game.position(), machine)
        };
        let recording = key.filter(|_| self.memo.wants_recording()).map(record);
        self.memo.push(recording, machine.program().functions[function].is_library);
        if self.game.must_see(function, goal == Goal::GroundCall) {
            self.memo.forbid_skipping();
        }
        self.calls.push(OpenCall { function, role, called_in: self.counts.rows_begun() });
        self.counts.push(function, role.has_frame().then_some(self.calls.level()));
        self.game.push(function);
        if role.has_frame() {
            self.begin_row(None, goal, machine);
            self.frames.push(drawn, machine);
        } else if role == Role::Ground && self.plan.shows_main() {
            self.counts.cut();
            self.begin_row(None, goal, machine);
        }
        machine.proceed();
    }

    fn leave_call(&mut self, value: Option<Word>, machine: &mut Machine, goal: Goal) {
        let is_streaming =
            self.plan.detail.is_streamed && goal == Goal::Row(self.counts.row_number());
        let call = self.calls.pop();
        if call.role == Role::Ground {
            self.main_at_exit = self.main_frame(machine);
            if let Some(data) = &mut self.data {
                data.ground_returns(&mut self.main_at_exit, machine);
            }
        } else if call.role == Role::Hidden
            && self.cutter.as_ref().is_some_and(|cutter| cutter.needs_hidden_call(machine))
        {
            self.memo.forbid_skipping();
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
            if machine.is_unwinding() {
                self.row.follow_exception();
            }
        }
        machine.proceed();
        if call.role.has_frame() {
            self.note_return(value, machine);
        }
    }

    /// A call with a frame has just returned, and begun a row.
    #[inline]
    fn note_return(&mut self, result: Option<Word>, machine: &Machine) {
        let is_awaited = || machine.program().outline.remainder_at(machine.pc()).is_some();
        if self.plan.shows_pending && self.calls.top().role.has_lines() && is_awaited() {
            self.last_return.note(result, machine);
        }
    }

    /// One that begins with a pop has the row that ended with that call.
    #[inline]
    fn begin_row(&mut self, resumed_from: Option<u128>, goal: Goal, machine: &mut Machine) {
        self.row.begin(resumed_from, machine);
        self.last_return.forget();
        if let Some(cutter) = &mut self.cutter {
            cutter.begin_row();
        }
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
            (None, Some(Event::Leave(_))) if machine.is_unwinding() => End::Unwind,
            (None, Some(Event::Leave(value))) => End::Return(Value::returned(machine, value)),
            (None, Some(Event::Cut(line))) => {
                End::Cut(self.plan.every, machine.program().source.shown_number(line))
            }
            _ => End::Error,
        };
        let main = self.cutter.as_ref().and_then(|_| self.main_frame(machine));
        let is_at_row_end = self.is_at_row_end(machine);
        let row = self.row.build(
            self.counts.row_number(),
            self.calls.top().role.is_in_fold(),
            end,
            machine,
        );
        self.frames.update(&mut row.stack, self.calls.framed(), is_at_row_end, machine, &self.plan);
        row.main = main;
        if self.plan.shows_pending {
            add_pending(row, self.calls.framed(), &self.last_return, machine);
        }
        self.game.complete(row, ending);
        if let Some(data) = &self.data {
            let next = match self.event {
                Some(Event::Call(function)) => Next::Call(function),
                Some(Event::Leave(value)) => Next::Return(value),
                Some(Event::Line | Event::Cut(_)) | None => Next::Other,
            };
            data.complete(
                row,
                self.calls.framed(),
                self.last_return.result(machine),
                next,
                machine,
            );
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
            Some(Event::Line | Event::Cut(_)) | None => false,
        }
    }

    /// Every push, pop and cut ends a row, once the first has begun.
    #[inline]
    pub fn is_at_row_end(&self, machine: &Machine) -> bool {
        self.counts.rows_begun() > 0
            && (self.is_at_push_or_pop(machine) || matches!(self.event, Some(Event::Cut(_))))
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

fn add_pending(row: &mut Row, framed: &[usize], last_return: &LastReturn, machine: &Machine) {
    let kept = (0..row.stack.frames.len()).map(|it| framed[Stack::position(it, row.stack.omitted)]);
    row.waiting = kept.map(|index| Pending::of(machine, index)).collect();
    let returned = if let End::Return(value) = &row.end { value.as_ref() } else { None };
    row.filled = last_return.filled(returned, machine);
}

impl Observer for Recorder {
    #[inline]
    fn line(&mut self, line: u32) -> Flow {
        if self.calls.top().role.has_lines() {
            // Which row it belongs to takes a look at the machine.
            if self.cutter.is_some() {
                return self.pause_before(Event::Line);
            }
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
        if let Some(cutter) = self.cutter.as_mut().filter(|_| !bytes.is_empty()) {
            cutter.print();
        }
        self.game.hear(bytes, self.counts.step(step), self.counts.row_number());
        let must_pause =
            self.game.must_stop() || self.game.has_full_sample() || self.has_lost_count();
        if must_pause { Flow::Pause } else { Flow::Continue }
    }
}
