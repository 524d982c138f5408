//! How a run ends.

use serde::Serialize;
use strum::VariantNames;

use super::Stack;
use super::data::{self, Thing};
use super::runaway::Cause;
use crate::source::Span;
use crate::vm::{Fault, Machine};

#[derive(Debug, Clone, PartialEq)]
pub enum Ending {
    Exited(i32),
    Failed(Box<Failure>),
    /// Only where the plan says to stop at one.
    IllegalMove,
}

/// An error at run time, with its place and the frames at that moment.
#[derive(Debug, Clone, PartialEq)]
pub struct Failure {
    pub error: TraceError,
    pub span: Span,
    pub stack: Stack,
    /// What those frames reach.
    pub data: Vec<Thing>,
    /// What was wrong with the recursion; see [`Failure::diagnosed`].
    pub cause: Option<Cause>,
}

#[derive(Debug, Clone, PartialEq, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TraceError {
    TooManySteps {
        limit: u64,
    },
    CountTooLarge,
    /// A recursion that does not stop, for a cause that is known.
    Runaway,
    #[serde(untagged)]
    Fault(Fault),
}

impl Failure {
    pub fn new(error: TraceError, machine: &Machine) -> Self {
        let span = match &error {
            TraceError::Fault(fault) => machine.place_of(fault),
            _ => machine.program().span_at(machine.pc()),
        };
        let mut stack = Stack::backtrace(machine);
        let data = data::at_failure(&mut stack, machine);
        Self { error, span, stack, data, cause: None }
    }

    /// Whether framestep gave up, rather than the program going wrong.
    pub fn is_limit(&self) -> bool {
        matches!(self.error, TraceError::TooManySteps { .. } | TraceError::CountTooLarge)
    }

    /// Whether the input ran out, or was not what the program wanted.
    pub fn is_in_input(&self) -> bool {
        let TraceError::Fault(fault) = &self.error else { return false };
        matches!(fault, Fault::InputEnded | Fault::InputUsedUp { .. } | Fault::InputMismatch { .. })
    }

    pub fn is_runaway(&self) -> bool {
        self.error == TraceError::Runaway
            || matches!(&self.error, TraceError::Fault(fault) if fault.is_runaway())
    }
}
