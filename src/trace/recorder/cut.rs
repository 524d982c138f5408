//! What `--every` adds to recording: rows that are cut at line marks, and a frame for `main`.

use std::rc::Rc;

use super::{Event, Recorder};
use crate::bytecode::Instruction;
use crate::trace::calls::Role;
use crate::trace::{Frame, Goal};
use crate::vm::Machine;

/// The position of `main` in the machine's stack.
const MAIN: usize = 1;

impl Recorder {
    /// If the machine has just paused before a line of the trace, decides which row that is in.
    pub(super) fn consider_cut(&mut self, machine: &mut Machine) {
        let (call, next) = (self.calls.top(), machine.program().code[machine.pc() as usize]);
        let (Some(Event::Line), Instruction::Line(line), Some(cutter)) =
            (self.event, next, &self.cutter)
        else {
            return;
        };
        let is_traced = self.plan.is_traced.get(call.function) == Some(&true);
        match call.role {
            Role::Folded | Role::Hidden | Role::InsideFold => {}
            _ if !is_traced => self.row.pass(line),
            _ if cutter.cuts_at(line, machine) => self.event = Some(Event::Cut(line)),
            _ => self.pass(line, machine),
        }
    }

    /// Begins a row with the mark that the machine is paused before.
    pub(super) fn cut(&mut self, line: u32, machine: &mut Machine, goal: Goal) {
        self.counts.cut();
        self.frames.resume();
        self.begin_row(None, goal, machine);
        self.pass(line, machine);
        machine.proceed();
    }

    fn pass(&mut self, line: u32, machine: &mut Machine) {
        self.row.pass(line);
        if let Some(cutter) = &mut self.cutter {
            cutter.pass(line, machine);
        }
    }

    /// `None` unless it is shown, and has begun.
    pub(super) fn main_frame(&self, machine: &Machine) -> Option<Rc<Frame>> {
        if machine.frames().len() > MAIN && self.plan.shows_main() {
            Some(Frame::of(machine, MAIN, self.addresses(), true).into())
        } else {
            self.main_at_exit.clone()
        }
    }
}
