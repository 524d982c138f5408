//! Keeps frames as they were last drawn. Most rows change no frame but the top one.

use std::rc::Rc;

use super::{Frame, Plan, Stack};
use crate::bytecode::ReturnAddresses;
use crate::vm::Machine;

#[derive(Debug, Clone)]
pub struct FrameCache {
    addresses: Rc<ReturnAddresses>,
    /// One for each level.
    drawn: Vec<Option<Drawn>>,
    /// How many frames at the bottom of the last stack are still right, if memory has not changed.
    settled: usize,
    /// The count of changes to memory when that stack was drawn.
    memory_changes: u64,
}

#[derive(Debug, Clone)]
struct Drawn {
    frame: Rc<Frame>,
    memory_changes: u64,
}

impl FrameCache {
    pub fn new(plan: &Plan) -> Self {
        let addresses = ReturnAddresses::new(&plan.program, |function| plan.is_traced[function]);
        Self { addresses: addresses.into(), drawn: Vec::new(), settled: 0, memory_changes: 0 }
    }

    pub fn addresses(&self) -> &ReturnAddresses {
        &self.addresses
    }

    /// The row that ended with the call may have drawn its `frame` already.
    #[inline]
    pub fn push(&mut self, frame: Option<Rc<Frame>>, machine: &Machine) {
        let memory_changes = machine.memory().changes();
        self.drawn.push(frame.map(|frame| Drawn { frame, memory_changes }));
    }

    #[inline]
    pub fn pop(&mut self) {
        self.drawn.pop();
        self.resume();
    }

    /// The top frame is running again, and may change.
    #[inline]
    pub fn resume(&mut self) {
        self.settled = self.settled.min(self.drawn.len().saturating_sub(1));
    }

    /// Brings `stack`, which it drew last, up to date with the machine's frames at `framed`.
    pub fn update(
        &mut self,
        stack: &mut Stack,
        framed: &[usize],
        is_at_row_end: bool,
        machine: &Machine,
        plan: &Plan,
    ) {
        let (level, changes) = (framed.len(), machine.memory().changes());
        let omitted = Stack::omitted(level, plan.detail.frames);
        let is_reusable = omitted == 0
            && !plan.names_pointers()
            && std::mem::replace(&mut self.memory_changes, changes) == changes;
        let reused = if is_reusable { self.settled.min(level.saturating_sub(1)) } else { 0 };
        stack.frames.truncate(reused);
        for position in (reused..level - omitted).map(|index| Stack::position(index, omitted)) {
            stack.frames.push(self.frame(position, framed[position], machine, plan.shows_locals));
        }
        stack.omitted = omitted;
        self.settled =
            if omitted == 0 { (level + usize::from(is_at_row_end)).saturating_sub(1) } else { 0 };
    }

    fn frame(
        &mut self,
        position: usize,
        index: usize,
        machine: &Machine,
        with_locals: bool,
    ) -> Rc<Frame> {
        let function = &machine.program().functions[machine.frames()[index].function];
        let is_steady = !with_locals && function.has_steady_parameters;
        let memory_changes = machine.memory().changes();
        match &mut self.drawn[position] {
            Some(drawn) if is_steady && drawn.memory_changes == memory_changes => {
                drawn.frame.clone()
            }
            stale => {
                let frame = Frame::of(machine, index, &self.addresses, with_locals).into();
                stale.insert(Drawn { frame, memory_changes }).frame.clone()
            }
        }
    }
}
