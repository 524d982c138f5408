//! Seeking: skipping calls whose rows nobody wants.
//!
//! A call that touches only its own frames and prints does the same whenever it has the same
//! arguments. The first time, it is run and summed up; after that its summary stands in for it.
//! Whether a call qualifies is seen from the run, never from a name or a formula.

use std::rc::Rc;

use super::calls::{Reach, Role};
use super::recorder::{Counts, Recorder};
use super::summary::{Key, Play, Summaries, Summary};
use super::{Goal, Tally};
use crate::hanoi::Pegs;
use crate::ir::tree::FunctionId;
use crate::ir::{Type, Word};
use crate::vm::Machine;

/// The room for summaries, in bytes. A trace that streams its rows has to stay small.
const ROOM: usize = 256 << 20;
const ROOM_WHILE_STREAMING: usize = 4 << 20;
/// A shorter call is as quickly run as looked up.
const FEWEST_STEPS: u128 = 40;

/// How things stood when a call began.
#[derive(Debug, Clone)]
pub struct Recording {
    key: Key,
    counts: Counts,
    step: u128,
    level: usize,
    first_birth: u64,
    bytes_below: u64,
    pegs: Option<(Pegs, u128)>,
}

impl Recorder {
    /// The key of the call that the machine is paused before, if skipping it could serve the goal.
    pub(super) fn key(
        &self,
        machine: &Machine,
        function: FunctionId,
        role: Role,
        goal: Goal,
    ) -> Option<Key> {
        let may_serve = match goal {
            Goal::Line => false,
            Goal::PushOrPop | Goal::Instruction => !role.has_frame(),
            Goal::Row(row) => {
                role != Role::Shown || row > self.counts.pushes_and_pops.saturating_add(2)
            }
            Goal::Step(_) | Goal::Level(_) | Goal::GroundCall | Goal::End => true,
        };
        (may_serve && role != Role::Ground).then(|| Key {
            function,
            arguments: machine.arguments(function).into(),
            levels_left: self.plan.depth.map(|depth| depth.saturating_add(1) - self.framed.len()),
            stream_format: machine.stream_format(),
        })
    }

    /// A summary that holds here and now, and that does not take the run past the goal.
    pub(super) fn find(
        &self,
        summaries: &Summaries,
        key: &Key,
        machine: &Machine,
        goal: Goal,
    ) -> Option<Rc<Summary>> {
        let fits_pegs = |summary: &&Rc<Summary>| match (
            self.referee.as_ref().filter(|it| it.illegal.is_none()),
            &summary.play,
        ) {
            (None, _) => true,
            (Some(_), None) => false,
            (Some(referee), Some(play)) => {
                referee.is_between_moves()
                    && referee.pegs.allows(&play.effect)
                    && referee.pegs.puzzle.pegs == play.puzzle.pegs
                    && referee.moves.checked_add(play.moves).is_some()
            }
        };
        let summary = summaries.of(key).iter().find(fits_pegs)?;
        let Counts { pushes_and_pops, skipped_steps, bytes, newlines } = summary.counts;
        // A count that would overflow is left to grow by ones, until the tracer refuses it.
        let row_after = self.counts.pushes_and_pops.checked_add(pushes_and_pops)?;
        self.counts.newlines.checked_add(newlines)?;
        let is_unseen = pushes_and_pops == 0 && (bytes == 0 || self.row.output.is_cut());
        let is_short_of_goal = match goal {
            Goal::PushOrPop | Goal::Instruction => is_unseen,
            Goal::Row(row) => is_unseen || row_after.max(1) < row,
            Goal::Step(step) => {
                self.step(machine).checked_add(skipped_steps).is_some_and(|after| after <= step)
            }
            // The first call with a frame inside a hidden one ends a row at this level.
            Goal::Level(level) => {
                pushes_and_pops == 0
                    || self.framed.len() > level
                    || self.plan.is_traced[key.function]
            }
            Goal::GroundCall | Goal::End | Goal::Line => true,
        };
        let is_within_limits = summary.frames <= machine.headroom()
            && machine.bytes_below_call(key.function) + summary.bytes <= self.plan.limits.memory;
        (is_short_of_goal && is_within_limits).then(|| summary.clone())
    }

    /// Does to the machine and to the trace what the call would have done.
    pub(super) fn skip(&mut self, machine: &mut Machine, function: FunctionId, summary: &Summary) {
        let peak_bytes = machine.bytes_below_call(function) + summary.bytes;
        machine.skip_call(function, summary.result);
        let (added, level, called_in) =
            (summary.counts, self.framed.len(), self.counts.pushes_and_pops);
        self.counts.skipped_steps = self.counts.skipped_steps.saturating_add(added.skipped_steps);
        self.counts.bytes = self.counts.bytes.saturating_add(added.bytes);
        self.counts.newlines += added.newlines;
        if added.pushes_and_pops > 0 {
            self.settled_frames = self.settled_frames.min(level.saturating_sub(1));
            self.begin_row(added.pushes_and_pops, Some(called_in));
            self.top_mut().resumed_rows += summary.resumed_rows;
        } else if added.bytes > 0 {
            self.row.output.omit(added.newlines);
        }
        let from_here = |tally: &Tally| Tally { max_level: level + tally.max_level, ..*tally };
        self.tallies.extend(self.top().tallies, summary.tallies.iter().map(from_here));
        self.add_to_tail(&summary.tail);
        let reach = Reach { bytes: peak_bytes, ..Reach::at(self.calls.len() + summary.frames) };
        self.top_mut().reach.include(reach);
        if let (Some(referee), Some(play)) =
            (self.referee.as_mut().filter(|it| it.illegal.is_none()), &summary.play)
        {
            referee.apply(&play.effect, play.moves);
        }
    }

    pub(super) fn start_recording(&self, machine: &Machine, key: Key) -> Box<Recording> {
        let referee = self.referee.as_ref().filter(|referee| referee.is_between_moves());
        Box::new(Recording {
            bytes_below: machine.bytes_below_call(key.function),
            key,
            counts: self.counts,
            step: self.step(machine),
            level: self.framed.len(),
            first_birth: machine.memory().next_birth(),
            pegs: referee.and_then(|referee| Some((referee.legal_pegs()?.clone(), referee.moves))),
        })
    }

    /// Sums up the top call, which is about to return, if it was recorded and qualifies.
    pub(super) fn summarize(
        &mut self,
        machine: &Machine,
        value: Option<Word>,
        summaries: &mut Summaries,
        goal: Goal,
    ) {
        let Some(recording) = self.top_mut().recording.take() else { return };
        let Recording { key, counts: before, step, level, first_birth, bytes_below, pegs } =
            *recording;
        let (call, now) = (self.top(), self.counts);
        let result_type = &machine.program().functions[call.function].result;
        // A missing result is an error or not depending on the caller, and a pointer may be to a local.
        let has_safe_result = match value {
            None => *result_type == Type::Void,
            Some(_) => {
                result_type.primitive().is_some() || first_birth == machine.memory().next_birth()
            }
        };
        let has_saturated = self.step(machine) == u128::MAX;
        let steps = if has_saturated { u128::MAX } else { self.step(machine) - step + 1 };
        if call.reach.oldest < first_birth || !has_safe_result || steps < FEWEST_STEPS {
            return;
        }

        let own_pop = u128::from(call.role.has_frame());
        let mut tallies = self.tallies.since(call.tallies).to_vec();
        let pushes_and_pops = now.pushes_and_pops - before.pushes_and_pops + own_pop;
        let resumed_rows = if call.role.has_frame() { 1 } else { call.resumed_rows };
        for tally in &mut tallies {
            tally.max_level -= level;
        }
        let bytes = if now.bytes == u128::MAX { u128::MAX } else { now.bytes - before.bytes };
        let referee = self
            .referee
            .as_ref()
            .filter(|referee| referee.is_between_moves() && referee.illegal.is_none());
        let summary = Summary {
            result: value,
            counts: Counts {
                pushes_and_pops,
                skipped_steps: steps,
                bytes,
                newlines: now.newlines - before.newlines,
            },
            tallies,
            resumed_rows,
            frames: call.reach.frames + 1 - self.calls.len(),
            bytes: call.reach.bytes - bytes_below,
            tail: self.last_bytes(bytes).into(),
            play: pegs.zip(referee).map(|((pegs, moves), referee)| Play {
                effect: referee.pegs.effect_since(&pegs, call.reach.moved),
                moves: referee.moves - moves,
                puzzle: pegs.puzzle,
            }),
        };
        let is_streaming = self.plan.detail.is_streamed && goal == Goal::Row(self.row_number());
        summaries.insert(key, summary, if is_streaming { ROOM_WHILE_STREAMING } else { ROOM });
    }
}
