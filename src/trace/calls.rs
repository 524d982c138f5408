//! The calls that are open, one for each of the machine's frames, and how each appears in the trace.

use super::Plan;
use crate::ir::tree::FunctionId;
use crate::vm::Machine;

#[derive(Debug, Clone)]
pub struct OpenCalls {
    calls: Vec<OpenCall>,
    /// The positions in `calls` of those with a frame.
    framed: Vec<usize>,
}

#[derive(Debug, Clone, Copy)]
pub struct OpenCall {
    pub function: FunctionId,
    pub role: Role,
    /// The row that ended with this call; 0 for the first.
    pub called_in: u128,
}

/// How a call appears in the trace.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    /// `main`, or what comes before it: lines, but no frame.
    Ground,
    Shown,
    /// A frame and one row, for the call and everything in it.
    Folded,
    /// Left out by `--only` or `--hide`.
    Hidden,
    InsideFold,
}

impl Role {
    pub fn has_frame(self) -> bool {
        matches!(self, Self::Shown | Self::Folded)
    }

    pub fn has_lines(self) -> bool {
        matches!(self, Self::Ground | Self::Shown)
    }

    pub fn is_in_fold(self) -> bool {
        matches!(self, Self::Folded | Self::InsideFold)
    }
}

impl OpenCalls {
    /// With only the function that starts the run, which never returns.
    pub fn new(start: FunctionId) -> Self {
        let start = OpenCall { function: start, role: Role::Ground, called_in: 0 };
        Self { calls: vec![start], framed: Vec::new() }
    }

    #[inline]
    pub fn top(&self) -> &OpenCall {
        &self.calls[self.calls.len() - 1]
    }

    /// The highest that has a frame.
    pub fn top_framed(&self) -> Option<&OpenCall> {
        self.framed.last().map(|&index| &self.calls[index])
    }

    /// The positions in the machine's stack of those with a frame, bottom first.
    pub fn framed(&self) -> &[usize] {
        &self.framed
    }

    /// How many of those with a frame were called by the end of this row.
    pub fn framed_by(&self, row: u128) -> usize {
        self.framed.partition_point(|&index| self.calls[index].called_in <= row)
    }

    pub fn level(&self) -> usize {
        self.framed.len()
    }

    /// How the call that the machine is paused before will appear.
    #[inline]
    pub fn role_of(&self, function: FunctionId, machine: &Machine, plan: &Plan) -> Role {
        let is_main = self.calls.len() == 1 && machine.program().is_call_of_main(machine.pc());
        match plan.depth {
            _ if is_main => Role::Ground,
            _ if self.top().role.is_in_fold() => Role::InsideFold,
            _ if !plan.is_traced[function] => Role::Hidden,
            Some(depth) if self.level() >= depth => Role::Folded,
            _ => Role::Shown,
        }
    }

    #[inline]
    pub fn push(&mut self, call: OpenCall) {
        if call.role.has_frame() {
            self.framed.push(self.calls.len());
        }
        self.calls.push(call);
    }

    #[inline]
    pub fn pop(&mut self) -> OpenCall {
        let call = self.calls.pop().expect("only an open call returns");
        if call.role.has_frame() {
            self.framed.pop();
        }
        call
    }
}
