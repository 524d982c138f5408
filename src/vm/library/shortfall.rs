//! A read that falls short where the program does not check.
//!
//! C goes on with whatever the variable held, so this is an error, and is reported at the read.
//! But a closing `cin >> key` only keeps a window open. To tell the two apart, a copy of the
//! machine rehearses the rest of the run, in which what was never read counts as unset.

use super::Call;
use crate::ir::Routine;
use crate::ir::routine::{Cin, Read, Stream};
use crate::vm::unset::Lineage;
use crate::vm::{Checked, Fault, Machine, Stop};

/// A program with more work than this ahead of it is not closing.
const REHEARSED_WORK: u64 = 1 << 20;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Shortfalls {
    #[default]
    Stop,
    Rehearsing,
    /// A rehearsal has shown that the program ends without using what it never got.
    Harmless,
    /// The program asks how its reads have gone, so none counts as falling short.
    Expected,
}

impl Machine {
    /// Rehearses the run from the read that fell short with `fault`. If that goes well, the read
    /// can be made again.
    pub(super) fn rehearse(&mut self, fault: Box<Fault>) -> Checked<Option<Stop>> {
        let prints = |routine| matches!(routine, Routine::Print(_) | Routine::Stream(Stream::Put));
        // With nothing to show, there is nothing to pause for.
        if !self.program.library_calls.iter().any(|call| prints(call.routine)) {
            return Err(fault);
        }
        let mut copy = self.clone();
        copy.library.shortfalls = Shortfalls::Rehearsing;
        match copy.run(&mut (), REHEARSED_WORK) {
            Ok(Stop::Exited(_)) => self.library.shortfalls = Shortfalls::Harmless,
            Ok(Stop::NeedsInput) => return Ok(Some(Stop::NeedsInput)),
            Ok(Stop::Paused | Stop::Yielded) | Err(_) => return Err(fault),
        }
        Ok(None)
    }
}

impl Call<'_> {
    /// Says that this read has not got what it wanted. It goes on as in C unless this fails.
    pub(super) fn fall_short(&mut self, fault: Fault) -> Checked<()> {
        let asks =
            |routine| matches!(routine, Routine::Read(Read::Feof) | Routine::Cin(Cin::Rdstate));
        let mut calls = self.memory.program.library_calls.iter();
        // Looking through the program is too slow to do for every read.
        if self.site.is_ignored
            && self.state.shortfalls == Shortfalls::Stop
            && calls.any(|call| asks(call.routine))
        {
            self.state.shortfalls = Shortfalls::Expected;
        }
        self.has_fallen_short =
            self.site.is_ignored && self.state.shortfalls != Shortfalls::Expected;
        if self.has_fallen_short && self.state.shortfalls == Shortfalls::Stop {
            return Err(fault.into());
        }
        Ok(())
    }

    /// Makes unset what this read was to set. One byte is enough to spoil a number or a string.
    pub(super) fn forget_targets(&mut self) {
        for (index, (ty, _)) in self.site.arguments.iter().enumerate() {
            if ty.pointee().is_some() {
                // A pointer that cannot be written through has nothing to forget.
                drop(self.memory.forget(self.pointer(index), 1, Lineage::NONE));
            }
        }
    }
}
