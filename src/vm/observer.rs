//! The only way to watch the machine.

use super::Machine;
use crate::typing::Word;
use crate::typing::tree::FunctionId;

/// Told of lines, calls and returns just before they happen, and of output just after.
///
/// Every method does nothing by default, and then costs nothing.
#[allow(unused_variables)]
pub trait Observer {
    fn line(&mut self, machine: &Machine, line: u32) -> Flow {
        Flow::Continue
    }

    fn call(&mut self, machine: &Machine, function: FunctionId) -> Flow {
        Flow::Continue
    }

    fn leave(&mut self, machine: &Machine, value: Option<Word>) -> Flow {
        Flow::Continue
    }

    fn output(&mut self, machine: &Machine, bytes: &[u8]) -> Flow {
        Flow::Continue
    }

    /// Output to `stderr`. By default it mixes with the rest, as on a terminal.
    fn error_output(&mut self, machine: &Machine, bytes: &[u8]) -> Flow {
        self.output(machine, bytes)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Flow {
    Continue,
    /// Stop here. A line mark, call or return is then still to be done; see [`Machine::proceed`].
    Pause,
}

impl Observer for () {}
