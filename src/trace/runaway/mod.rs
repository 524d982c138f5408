//! Why a recursion does not stop.
//!
//! Nothing is watched while a run goes well. Once it has failed, or its rows have grown deep, it is
//! repeated with an eye on the calls that stay open and on the tests that they make. A run that has
//! not failed is given up only on a proof, so a correct recursion is never stopped.

mod paths;
mod repeat;
mod rerun;
mod test;
mod trend;

use std::collections::BTreeSet;
use std::rc::Rc;

use paths::Paths;
pub use repeat::Repeat;
use rerun::{Call, Rerun};
pub use trend::{Course, Miss, Trend};

use super::{Failure, Host, TraceError, Tracer};
use crate::ir::tree::FunctionId;
use crate::source::Span;
use crate::vm::{Fault, Machine};

/// How many calls of a recursion are worth reading, if none of them is special.
pub const CALLS_SHOWN: usize = 4;
/// A lookout first looks at this depth, and then at each multiple.
const FIRST_LOOK: usize = 64;
const LOOK_FACTOR: usize = 8;
/// Another fault explains itself, so only a short run is repeated to add to that.
const MOST_STEPS_TO_FAULT: u128 = 5_000_000;

/// What is wrong with a recursion, and where that is in the source.
#[derive(Debug, Clone, PartialEq)]
pub struct Cause {
    pub mistake: Mistake,
    pub span: Span,
    /// The step by which the run has shown the mistake.
    pub shown_by: u128,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Mistake {
    /// No path through it returns before it has recursed. It may do so by way of a `partner`.
    NoBaseCase {
        function: Rc<str>,
        partner: Option<Rc<str>>,
    },
    Repeat(Repeat),
    Miss(Miss),
}

/// A mistake, and the position among the open calls of the last one that is needed to see it.
struct Finding {
    mistake: Mistake,
    span: Span,
    position: usize,
}

impl Failure {
    /// The same with its cause, if the recursion has one. `machine` failed after so many
    /// `steps`, skipped ones too. A runaway is moved back to the moment that shows its mistake.
    pub async fn diagnosed(self, machine: &Machine, steps: u128, host: &Host) -> Self {
        let diagnosed = match self.error {
            _ if !is_in_recursion(machine) => None,
            TraceError::TooManySteps { .. } => prove(machine, host).await,
            _ if self.is_runaway() => explain_overflow(machine, host).await,
            // More input might have ended the recursion, or it was never meant to end.
            TraceError::Fault(Fault::InputEnded | Fault::InputUsedUp { .. })
            | TraceError::CountTooLarge
            | TraceError::Runaway => None,
            TraceError::Fault(_) if steps > MOST_STEPS_TO_FAULT => None,
            TraceError::Fault(_) => {
                let cause = explain_fault(machine, host).await;
                return Self { cause, ..self };
            }
        };
        diagnosed.unwrap_or(self)
    }

    /// The step at which to stop showing a runaway, if its cause is known.
    pub fn last_step_to_show(&self) -> Option<u128> {
        self.cause.as_ref().filter(|_| self.is_runaway()).map(|cause| cause.shown_by)
    }
}

/// Looks for a runaway now and then as the stack grows, since each of its calls may be slow.
pub struct Lookout {
    next_depth: usize,
}

impl Lookout {
    pub fn new() -> Self {
        Self { next_depth: FIRST_LOOK }
    }

    /// Gives a failure only for a run that is certain never to end.
    pub async fn look(&mut self, tracer: &Tracer, host: &Host) -> Option<Failure> {
        let depth = tracer.machine().frames().len();
        if depth < self.next_depth || tracer.ending().is_some() {
            return None;
        }
        self.next_depth = depth.saturating_mul(LOOK_FACTOR);
        prove(tracer.machine(), host).await
    }

    /// The failure of a run that is not followed any further. One that `is_too_long` to be shown
    /// gets a last look.
    pub async fn conclude(tracer: &Tracer, is_too_long: bool, host: &Host) -> Option<Failure> {
        match tracer.failure() {
            None if is_too_long => Self::new().look(tracer, host).await,
            _ => tracer.diagnosis(host).await,
        }
    }
}

fn is_in_recursion(machine: &Machine) -> bool {
    !recursing(machine.frames().iter().map(|frame| frame.function)).is_empty()
}

/// The functions that are open more than once.
fn recursing(open: impl Iterator<Item = FunctionId>) -> BTreeSet<FunctionId> {
    let mut seen = BTreeSet::new();
    open.filter(|&function| !seen.insert(function)).collect()
}

/// For a run that could go on: only what is certain never to end.
async fn prove(machine: &Machine, host: &Host) -> Option<Failure> {
    let rerun = Rerun::of(machine, host)?;
    let open = rerun.follow(machine.frames().len()).await.open;
    let finding = proof(&open, &rerun).await?;
    runaway(finding, &open, &rerun).await
}

/// For a run that has filled the stack, so that what held all the way up is evidence too.
async fn explain_overflow(machine: &Machine, host: &Host) -> Option<Failure> {
    let rerun = Rerun::of(machine, host)?;
    let followed = rerun.follow(usize::MAX).await;
    let open = &followed.open;
    let mut finding = proof(open, &rerun).await;
    if finding.is_none() && followed.has_failed {
        finding = repeat::by_habit(open, &rerun).await;
        finding = finding.or_else(|| trend::before_overflow(open, machine));
    }
    runaway(finding?, open, &rerun).await
}

/// For a recursion that went on until something else gave way, such as the end of an array.
async fn explain_fault(machine: &Machine, host: &Host) -> Option<Cause> {
    let rerun = Rerun::of(machine, host)?;
    let followed = rerun.follow(usize::MAX).await;
    let open = followed.has_failed.then_some(&followed.open)?;
    let Finding { mistake, span, .. } =
        no_base_case(open, &rerun).or_else(|| trend::before_fault(open, machine))?;
    Some(Cause { mistake, span, shown_by: followed.steps.into() })
}

async fn proof(open: &[Call], rerun: &Rerun<'_>) -> Option<Finding> {
    match no_base_case(open, rerun) {
        None => repeat::proven(open, rerun).await,
        found => found,
    }
}

fn no_base_case(open: &[Call], rerun: &Rerun) -> Option<Finding> {
    let program = rerun.program();
    let paths = Paths::new(program, open);
    let endless = paths.endless_functions();
    let first = open.iter().position(|call| endless.contains(&call.function))?;
    let (caller, next) = (&open[first], open.get(first + 1)?);
    let name = |call: &Call| program.functions[call.function].name.clone();
    let partner = (next.function != caller.function).then(|| name(next));
    Some(Finding {
        mistake: Mistake::NoBaseCase { function: name(caller), partner },
        span: program.span_at(next.site),
        position: (first + CALLS_SHOWN - 1).min(open.len() - 2),
    })
}

/// The failure at the moment when the call that shows the mistake goes on to the next.
async fn runaway(finding: Finding, open: &[Call], rerun: &Rerun<'_>) -> Option<Failure> {
    let Finding { mistake, span, position } = finding;
    let step = open.get(position + 1)?.step;
    let failure = Failure::new(TraceError::Runaway, &rerun.at(step).await?);
    Some(Failure { span, cause: Some(Cause { mistake, span, shown_by: step.into() }), ..failure })
}
