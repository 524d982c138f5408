//! What there is to see at the debugger's present moment.

use super::Debugger;
use crate::hanoi::{IllegalMove, Pegs, Referee};
use crate::trace::{Ending, Frame, Pending, Row, Variable};
use crate::view::Diagnostic;

/// How the run has ended, or else what it is about to do.
pub enum Situation<'a> {
    Exited(i32),
    /// Also at the moment that shows why a recursion does not stop, once that is known.
    Failed(Box<Diagnostic>),
    IllegalMove(&'a IllegalMove),
    /// The row's own end says what comes next.
    EndOfRow,
    Start,
    /// With the editor's number of that line.
    BeforeLine(u32),
    BeforeInstruction,
}

impl Debugger {
    /// The current row, as far as it has got.
    pub fn row(&mut self) -> &Row {
        self.timeline.row()
    }

    pub fn level(&self) -> usize {
        self.timeline.present().level()
    }

    pub fn has_ended(&self) -> bool {
        self.timeline.present().ending().is_some()
    }

    pub fn situation(&self) -> Situation<'_> {
        let present = self.timeline.present();
        let illegal = present.game().referee().and_then(Referee::illegal_move);
        let failed = |failure| Situation::Failed(self.session.explain(failure).into());
        match (present.ending(), illegal, present.starting_line()) {
            (Some(Ending::Exited(status)), ..) => Situation::Exited(*status),
            (Some(Ending::Failed(failure)), ..) => {
                failed(self.diagnosis.as_ref().unwrap_or(failure))
            }
            (Some(Ending::IllegalMove), Some(illegal), _) => Situation::IllegalMove(illegal),
            _ if let Some(runaway) = &self.diagnosis
                && runaway.last_step_to_show() == Some(present.step()) =>
            {
                failed(runaway)
            }
            _ if present.is_at_row_end() => Situation::EndOfRow,
            _ if present.step() == 0 => Situation::Start,
            (.., Some(line)) => Situation::BeforeLine(line),
            (.., None) => Situation::BeforeInstruction,
        }
    }

    /// The frame at a level, as the trace shows it. Level 0 is `main`, while it runs.
    pub fn frame(&self, level: usize) -> Option<Frame> {
        self.frame_showing(level, self.plan.shows_locals)
    }

    pub fn frame_with_locals(&self, level: usize) -> Option<Frame> {
        self.frame_showing(level, true)
    }

    /// What the frame at a level will do with the value that it waits for.
    pub fn pending(&self, level: usize) -> Option<Pending> {
        Pending::of(self.timeline.present().machine(), self.frame_index(level)?)
    }

    fn frame_showing(&self, level: usize, locals: bool) -> Option<Frame> {
        let present = self.timeline.present();
        Some(Frame::of(present.machine(), self.frame_index(level)?, present.addresses(), locals))
    }

    /// Where in the machine's stack the frame at a level is.
    pub(super) fn frame_index(&self, level: usize) -> Option<usize> {
        let present = self.timeline.present();
        let has_main =
            self.session.source().call().is_none() && present.machine().frames().len() > 1;
        match level.checked_sub(1) {
            Some(position) => Some(present.framed()[position]),
            None => has_main.then_some(1),
        }
    }

    /// Each with the function that it is a `static` of, unless it is a global.
    pub fn statics(&self) -> impl Iterator<Item = (Option<&str>, Variable)> {
        Variable::statics(self.timeline.present().machine())
    }

    /// The pegs, and the moves made. Before the call that starts the game, they are as it will start.
    pub fn pegs(&self) -> Option<(Pegs, u128)> {
        let referee = self.timeline.present().game().referee()?;
        Some((referee.pegs.clone(), referee.moves))
    }

    /// The last kilobyte of what has been printed.
    pub fn output_tail(&self) -> &[u8] {
        self.timeline.present().output_tail()
    }
}
