//! Follows a run for its data: keeps the journal of each row that is wanted, and puts the data in the row.

use std::rc::Rc;

use super::focus::Focus;
use super::{Audience, DataPlan, Snapshot, Thing};
use crate::bytecode::Address;
use crate::ir::tree::FunctionId;
use crate::ir::{Type, Word};
use crate::trace::{End, Frame, Goal, Row, Stack, Value};
use crate::vm::{Machine, Pointer};

#[derive(Debug, Clone)]
pub struct DataWatcher {
    plan: Rc<DataPlan>,
    /// The last call that `main` made, whose data stays in view when it has returned.
    last_call: Option<Address>,
    /// As it was when `main` returned, and took its variables with it.
    at_exit: Option<Vec<Thing>>,
}

/// What the row ends with, in the machine's terms.
#[derive(Clone, Copy)]
pub enum Next {
    Call(FunctionId),
    Return(Option<Word>),
    Other,
}

impl DataWatcher {
    pub fn new(plan: Rc<DataPlan>) -> Self {
        Self { plan, last_call: None, at_exit: None }
    }

    /// The rows that are passed on the way to a goal are not drawn, and keep no journal.
    pub fn begin_row(&self, number: u128, goal: Goal, machine: &mut Machine) {
        let is_passed = match goal {
            Goal::Row(row) => row != number,
            other => matches!(other, Goal::End | Goal::GroundCall),
        };
        machine.keep_journal(!is_passed || self.plan.audience == Audience::Stepper);
    }

    /// `main` is about to make a call.
    pub fn ground_calls(&mut self, machine: &Machine) {
        self.last_call = Some(machine.pc());
    }

    /// `main` is about to return. Its frame, if that is shown, gets its names.
    pub fn ground_returns(&mut self, main: &mut Option<Rc<Frame>>, machine: &Machine) {
        let snapshot = self.snapshot(machine, &[]);
        if self.plan.audience != Audience::Script {
            name_main(main, &snapshot);
        }
        self.at_exit = Some(snapshot.things());
    }

    fn snapshot<'a>(&'a self, machine: &'a Machine, framed: &[usize]) -> Snapshot<'a> {
        Snapshot::take(machine, &self.plan, self.focus(machine, framed))
    }

    fn focus<'a>(&self, machine: &'a Machine, framed: &[usize]) -> Focus<'a> {
        Focus::new(machine, framed, self.last_call, self.plan.shows_locals)
    }

    /// `result` is that of the return with which the row began.
    pub fn complete(
        &self,
        row: &mut Row,
        framed: &[usize],
        result: Option<(Word, &Type)>,
        next: Next,
        machine: &Machine,
    ) {
        if let Some(things) = &self.at_exit {
            return row.data.clone_from(things);
        }
        let snapshot = self.snapshot(machine, framed);
        row.data = snapshot.things();
        if self.plan.audience == Audience::Script {
            return;
        }
        name_frames(&mut row.stack, &snapshot);
        name_main(&mut row.main, &snapshot);
        if let (Some(filled), Some((word, Type::Pointer(pointee)))) = (&mut row.filled, result) {
            filled.result =
                snapshot.name_of(Pointer(word), pointee, false).or(filled.result.take());
        }
        match (&mut row.end, next) {
            (End::Call(frame), Next::Call(function)) => {
                let pushed = Snapshot::take(
                    machine,
                    &self.plan,
                    self.focus(machine, framed).pushing(function, machine),
                );
                *frame = titled(frame, &pushed).into();
            }
            (End::Return(Some(value)), Next::Return(Some(word))) => {
                let result = machine.program().function_at(machine.pc()).result.pointee();
                if let Some(name) =
                    result.and_then(|pointee| snapshot.name_of(Pointer(word), pointee, false))
                {
                    *value = name;
                }
            }
            _ => {}
        }
    }
}

fn name_frames(stack: &mut Stack, snapshot: &Snapshot) {
    let top = stack.frames.len();
    for (frame, number) in stack.frames.iter_mut().zip(1..) {
        *frame =
            if number == top { titled(frame, snapshot) } else { snapshot.named(frame, number) }
                .into();
    }
}

fn name_main(main: &mut Option<Rc<Frame>>, snapshot: &Snapshot) {
    *main = main.take().map(|frame| snapshot.named(&frame, 0).into());
}

fn titled(frame: &Frame, snapshot: &Snapshot) -> Frame {
    let named = snapshot.named(frame, snapshot.focus.frames.len());
    Frame { title: Some(snapshot.title(&named.as_called(), frame).into()), ..named }
}

/// The data at a failure. The frames of its backtrace, `main`'s among them, get their names for it.
pub fn at_failure(backtrace: &mut Stack, machine: &Machine) -> Vec<Thing> {
    let plan = DataPlan::new(machine.program().clone(), Audience::Reader);
    let has_main = machine.program().source.call().is_none();
    let shown =
        (0..backtrace.frames.len()).map(|index| Stack::position(index, backtrace.omitted) + 1);
    let framed: Vec<_> = shown.skip(has_main.into()).collect();
    let mut snapshot = Snapshot::take(machine, &plan, Focus::new(machine, &framed, None, true));
    for (frame, number) in backtrace.frames.iter_mut().zip(usize::from(!has_main)..) {
        let mut named = snapshot.named(frame, number);
        named.locals.retain(|it| !matches!(&it.value, Value::Name(name) if *name == it.name));
        *frame = named.into();
    }
    // A backtrace has the locals already.
    snapshot.found.values.retain(|value| machine.owner_of(value.address).is_none());
    snapshot.things()
}
