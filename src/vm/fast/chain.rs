//! Operations in a row. Each is a closure that ends by calling the next, which compiles to a jump.

use std::hint::cold_path;
use std::ops::Range;
use std::panic::RefUnwindSafe;

use super::registers::{Operand, Registers, Stack};
use crate::bytecode::Address;
use crate::vm::{Flow, Frame, Memory, Observer};

pub type Chain = Box<dyn Fn(Registers, &mut Context) -> Outcome + RefUnwindSafe>;

/// Given its exit, it puts itself in front of a chain.
pub type Operation = Box<dyn FnOnce(ExitId, Rest) -> Chain>;

pub type ExitId = u32;

#[derive(Clone, Copy)]
pub enum Outcome {
    Exited(ExitId),
    /// The steps have run out at the start of a chain.
    Reached(Address),
}

/// All that an operation can reach, beside the registers.
pub struct Context<'a> {
    pub memory: &'a mut Memory,
    pub chains: &'a [Option<Chain>],
    /// Steps are not counted one by one, but at the end of each chain.
    pub steps_left: i64,
    /// How much of what they have lost was no step.
    pub library_work: i64,
    pub stack: Stack<'a>,
    /// That of the top frame.
    pub base: usize,
    pub frames: &'a mut Vec<Frame>,
    /// A call is made here only from a number of frames in this range, and a return only into it.
    pub frame_counts: Range<usize>,
    pub observer: &'a mut dyn Observer,
    /// What the observer has said last.
    pub flow: Flow,
}

impl Context<'_> {
    #[inline(always)]
    pub fn go_to(&mut self, address: Address, registers: Registers) -> Outcome {
        match self.chains.get(address as usize) {
            Some(Some(chain)) if self.steps_left >= 0 => chain(registers, self),
            _ => {
                cold_path();
                Outcome::Reached(address)
            }
        }
    }
}

/// What a closure may hold.
pub trait Held: RefUnwindSafe + 'static {}
impl<T: RefUnwindSafe + 'static> Held for T {}

/// `act` gives `None`, and changes nothing, if it cannot be carried out.
pub fn operation(act: impl Fn(Registers, &mut Context) -> Option<()> + Held) -> Operation {
    Box::new(|exit, rest| match rest {
        Rest::Chain(chain) => join(act, exit, chain),
        Rest::IfLess(a, b, ways) => join(act, exit, if_less(a, b, ways)),
        Rest::IfEqual(a, b, ways) => join(act, exit, if_equal(a, b, ways)),
    })
}

fn join(
    act: impl Fn(Registers, &mut Context) -> Option<()> + Held,
    exit: ExitId,
    rest: impl Fn(Registers, &mut Context) -> Outcome + Held,
) -> Chain {
    Box::new(move |frame, context| {
        if act(frame, context).is_none() {
            cold_path();
            return Outcome::Exited(exit);
        }
        rest(frame, context)
    })
}

/// What follows an operation. A branch becomes part of its closure.
pub enum Rest {
    Chain(Chain),
    /// These take the first way if it is so, and else the second.
    IfLess(Operand, Operand, [Way; 2]),
    IfEqual(Operand, Operand, [Way; 2]),
}

impl Rest {
    pub fn into_chain(self) -> Chain {
        match self {
            Self::Chain(chain) => chain,
            Self::IfLess(a, b, ways) => Box::new(if_less(a, b, ways)),
            Self::IfEqual(a, b, ways) => Box::new(if_equal(a, b, ways)),
        }
    }
}

fn if_less(
    a: Operand,
    b: Operand,
    ways: [Way; 2],
) -> impl Fn(Registers, &mut Context) -> Outcome + Held {
    #[inline(always)]
    move |frame, context| choose(frame.get(a) < frame.get(b), &ways, frame, context)
}

fn if_equal(
    a: Operand,
    b: Operand,
    ways: [Way; 2],
) -> impl Fn(Registers, &mut Context) -> Outcome + Held {
    #[inline(always)]
    move |frame, context| choose(frame.get(a) == frame.get(b), &ways, frame, context)
}

#[inline(always)]
fn choose(holds: bool, [yes, no]: &[Way; 2], frame: Registers, context: &mut Context) -> Outcome {
    if holds {
        // This keeps it a real branch, whose way the processor can guess.
        std::hint::black_box(());
        yes.take(frame, context)
    } else {
        no.take(frame, context)
    }
}

/// An address, and the steps to it from the start of the chain.
#[derive(Clone, Copy)]
pub struct Way {
    pub target: Address,
    pub steps: u32,
}

impl Way {
    #[inline(always)]
    pub fn take(self, frame: Registers, context: &mut Context) -> Outcome {
        context.steps_left -= i64::from(self.steps);
        context.go_to(self.target, frame)
    }
}
