//! Seeking: skipping the calls that the memo knows, where nobody wants their rows.

use super::Recorder;
use crate::hanoi::Play;
use crate::ir::Word;
use crate::ir::tree::FunctionId;
use crate::trace::Goal;
use crate::trace::calls::Role;
use crate::trace::counts::{CallCounts, Totals};
use crate::trace::every::RowCutter;
use crate::trace::memo::{Key, Loan, Qualified, Summary};
use crate::vm::Machine;

impl Recorder {
    /// The key of the call that the machine is paused before, if skipping it could serve the goal.
    #[inline]
    pub(super) fn key(
        &mut self,
        function: FunctionId,
        role: Role,
        machine: &Machine,
        goal: Goal,
    ) -> Option<(Key, Loan)> {
        let may_serve = match goal {
            Goal::Line => false,
            Goal::PushOrPop | Goal::Instruction => !role.has_frame(),
            Goal::Row(row) => {
                role != Role::Shown || row > self.counts.rows_begun().saturating_add(2)
            }
            Goal::Step(_) | Goal::Level(_) | Goal::GroundCall | Goal::FullSample | Goal::End => {
                true
            }
        };
        if !may_serve || role == Role::Ground || machine.program().functions[function].is_library {
            return None;
        }
        let mut key = Key {
            function,
            arguments: machine.arguments(function).collect(),
            texts: Vec::new(),
            levels_left: self.plan.depth.map(|depth| depth.saturating_add(1) - self.calls.level()),
            stream_format: machine.stream_format(),
        };
        let loan = Loan::of(function, &mut key.arguments, &mut key.texts, machine);
        loan.touch(machine);
        self.memo.catch_up(machine);
        Some((key, loan))
    }

    /// Does to the machine and to the trace what the call would have done, if a summary of it holds
    /// here and now. Returns whether one did.
    pub(super) fn try_to_skip(&mut self, key: &Key, machine: &mut Machine, goal: Goal) -> bool {
        let fits_game = |summary: &Summary| {
            self.game.allows(summary.play.as_ref(), summary.counts.totals.bytes)
        };
        let found = self.memo.find(key, machine, self.plan.limits.memory, fits_game);
        let Some(summary) = found.filter(|summary| {
            let added = &summary.counts.totals;
            self.counts.has_room_for(added) && self.is_short_of(goal, key.function, added, machine)
        }) else {
            return false;
        };
        let added = summary.counts.totals;
        let called_in = self.counts.rows_begun() + summary.rows_before_last_call;
        self.counts.skip(&summary.counts, self.calls.level());
        if added.rows_begun > 0 {
            self.frames.resume();
            self.begin_row(Some(called_in), goal, machine);
        } else if added.bytes > 0 {
            self.row.omit(added.newlines);
            self.cutter.iter_mut().for_each(RowCutter::print);
        }
        self.row.extend_tail(&summary.tail);
        self.memo.skip(key, &summary, machine);
        self.game.skip(summary.play.as_ref());
        machine.skip_call(key.function, summary.blocks, summary.result);
        if added.rows_begun > 0 && self.plan.is_traced[key.function] {
            self.note_return(summary.result, machine);
        }
        true
    }

    /// Whether a call that adds so much would not take the run past the goal.
    fn is_short_of(
        &self,
        goal: Goal,
        function: FunctionId,
        added: &Totals,
        machine: &Machine,
    ) -> bool {
        let now = self.counts.totals(machine);
        let is_unseen = added.rows_begun == 0 && (added.bytes == 0 || self.row.is_full());
        match goal {
            Goal::PushOrPop | Goal::Instruction => is_unseen,
            Goal::Row(row) => is_unseen || (now.rows_begun + added.rows_begun).max(1) < row,
            Goal::Step(step) => {
                now.steps.checked_add(added.steps).is_some_and(|after| after <= step)
            }
            // The first call with a frame inside a hidden one ends a row at this level.
            Goal::Level(level) => {
                added.rows_begun == 0 || self.calls.level() > level || self.plan.is_traced[function]
            }
            Goal::GroundCall | Goal::FullSample | Goal::End | Goal::Line => true,
        }
    }

    /// Sums up a call that is about to return.
    pub(super) fn remember(
        &mut self,
        Qualified { start, frames, bytes, blocks, warnings }: Qualified,
        result: Option<Word>,
        counts: CallCounts,
        play: Option<Play>,
        is_streaming: bool,
    ) {
        let tail = self.row.tail(counts.totals.bytes).into();
        let last_call =
            self.row.resumed_from().filter(|_| !self.plan.is_traced[start.key.function]);
        let rows_before_last_call =
            last_call.map_or(0, |row| row.saturating_sub(start.totals.rows_begun));
        self.memo.remember(
            start.key,
            Summary {
                result,
                counts,
                rows_before_last_call,
                frames,
                bytes,
                blocks,
                warnings,
                tail,
                play,
            },
            is_streaming,
        );
    }
}
