//! Line marks, and what ends a chain: jumps, branches, calls and returns.

use std::hint::cold_path;
use std::ops::Range;

use super::chain::{Context, ExitId, Operation, Outcome, Rest, Way, operation};
use super::registers::{Operand, Register, Registers, Unpushed};
use crate::bytecode::Address;
use crate::ir::Comparison;
use crate::ir::tree::FunctionId;
use crate::vm::{Flow, Frame};

pub fn line(line: u32) -> Operation {
    operation(move |_, context| {
        context.flow = context.observer.line(line);
        matches!(context.flow, Flow::Continue).then_some(())
    })
}

/// For an instruction that only a plain step can carry out.
pub fn exit(exit: ExitId) -> Rest {
    Rest::Chain(Box::new(move |_, _| Outcome::Exited(exit)))
}

pub fn jump(way: Way) -> Rest {
    Rest::Chain(Box::new(move |frame, context| way.take(frame, context)))
}

pub fn branch(a: Operand, comparison: Comparison, b: Operand, yes: Way, no: Way) -> Rest {
    match comparison {
        Comparison::Less => Rest::IfLess(a, b, [yes, no]),
        Comparison::Equal => Rest::IfEqual(a, b, [yes, no]),
        Comparison::Greater => branch(b, Comparison::Less, a, yes, no),
        other => branch(a, other.negated(), b, no, yes),
    }
}

pub struct Call {
    pub function: FunctionId,
    pub unpushed: Unpushed,
    /// The caller's register that becomes the callee's first.
    pub base: Register,
    pub locals: Range<Register>,
    pub return_address: Address,
    pub way: Way,
}

pub fn call(call: Call, exit: ExitId) -> Rest {
    Rest::Chain(Box::new(move |frame, context| {
        let Some(callee) = context.push_frame(&call, frame) else {
            cold_path();
            return Outcome::Exited(exit);
        };
        call.way.take(callee, context)
    }))
}

pub fn leave(value: Option<Operand>, steps: u32, exit: ExitId) -> Rest {
    Rest::Chain(Box::new(move |frame, context| {
        let Some((caller, target)) = context.pop_frame() else {
            cold_path();
            return Outcome::Exited(exit);
        };
        if let Some(value) = value {
            frame.set(0, frame.get(value));
        }
        caller.clear_zero();
        Way { target, steps }.take(caller, context)
    }))
}

impl<'a> Context<'a> {
    #[inline(always)]
    fn push_frame(&mut self, call: &Call, frame: Registers) -> Option<Registers<'a>> {
        // This is safe before the checks, as the exit would write them too.
        frame.set_all(&call.unpushed);
        let (base, count) = (self.base + usize::from(call.base), self.frames.len());
        if !self.frame_counts.contains(&count) || count == self.frames.capacity() {
            return None;
        }
        let callee = Registers::of_frame(self.stack, base)?;
        self.frames.push(Frame {
            function: call.function,
            return_address: call.return_address,
            base,
        });
        self.base = base;
        callee.clear_zero();
        for local in call.locals.start..call.locals.end {
            callee.forget(local);
        }
        Some(callee)
    }

    #[inline(always)]
    fn pop_frame(&mut self) -> Option<(Registers<'a>, Address)> {
        let [.., below, top] = self.frames[..] else { return None };
        if self.frames.len() <= self.frame_counts.start {
            return None;
        }
        self.chains.get(top.return_address as usize)?.as_ref()?;
        let caller = Registers::of_frame(self.stack, below.base)?;
        self.frames.pop();
        self.base = below.base;
        Some((caller, top.return_address))
    }
}
