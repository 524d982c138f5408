//! The only way to watch the machine.

use crate::ir::Word;
use crate::ir::tree::FunctionId;

/// Told of lines, calls and returns just before they happen, and of input and output just after.
/// One that wants to look at the frames pauses the machine.
#[allow(unused_variables)]
pub trait Observer {
    /// It is told of calls and returns only up to this depth. The others are several times as fast.
    fn depth(&self) -> usize {
        usize::MAX
    }

    fn line(&mut self, line: u32) -> Flow {
        Flow::Continue
    }

    fn call(&mut self, function: FunctionId) -> Flow {
        Flow::Continue
    }

    /// `value` is `None` also for a result that is unset.
    fn leave(&mut self, value: Option<Word>) -> Flow {
        Flow::Continue
    }

    /// An integer that a completed read took from the program's input.
    fn input(&mut self, integer: Word) {}

    /// `step` is the number of instructions carried out before the one that printed.
    fn output(&mut self, bytes: &[u8], step: u64) -> Flow {
        Flow::Continue
    }

    /// Output to `stderr`. By default it mixes with the rest, as on a terminal.
    fn error_output(&mut self, bytes: &[u8], step: u64) -> Flow {
        self.output(bytes, step)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Flow {
    Continue,
    Pause,
}

impl Observer for () {
    fn depth(&self) -> usize {
        0
    }
}
