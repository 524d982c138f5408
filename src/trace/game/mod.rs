//! Decides by a trial run whether a program plays Hanoi, and by which rules to referee it.

mod functions;
mod watcher;

use std::rc::Rc;

use functions::{Functions, call_about_to_be_made};
pub use watcher::GameWatcher;

use super::{Every, Failure, Goal, Host, Plan, Tracer, Wait};
use crate::bytecode::{Instruction, LibraryCall, Program};
use crate::hanoi::{GameError, GameOptions, MAX_DISKS, Rules, Sample};
use crate::ir::Routine;
use crate::ir::routine::Print;
use crate::ir::tree::FunctionId;

/// How far a trial looks where a program is likely to be Hanoi, and where nothing suggests that.
const TRIAL_STEPS: u64 = 20_000_000;
const GLANCE_STEPS: u64 = 200_000;

/// What a tracer does about the game.
#[derive(Debug, Clone)]
pub enum Game {
    /// It takes a sample of the run.
    Trial,
    Refereed(Rc<Rules>),
}

/// How much a game is wanted.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Interest {
    /// Only where the run is plainly Hanoi, or the options speak of a game.
    IfEvident,
    /// The run is taken for Hanoi, whatever it prints.
    Assumed,
    /// The same, and a verdict depends on it, so the trial takes as long as it needs.
    Verdict,
}

impl Game {
    pub async fn find(
        plan: &Plan,
        options: &GameOptions,
        interest: Interest,
        host: &Host,
    ) -> Result<Option<Self>, GameError> {
        let is_wanted = interest != Interest::IfEvident || !options.is_empty();
        let steps = match interest {
            Interest::Verdict => u64::MAX,
            _ if is_wanted || Functions::any_takes_names(&plan.program) => TRIAL_STEPS,
            _ => GLANCE_STEPS,
        };
        let mut tracer = Tracer::new(Plan { game: Some(Self::Trial), ..trial(plan, steps) });
        let learn = |tracer: &Tracer| Rules::learn(&sample_of(tracer), options);
        let is_evident = |tracer: &Tracer| learn(tracer).is_ok_and(|rules| rules.is_evident);
        while let Err(wait) = tracer.try_to_reach(Goal::FullSample, host) {
            // A menu may ask for ever, and a trace has no need to wait for all of that.
            let may_stop = matches!(wait, Wait::Input { .. }) && interest != Interest::Verdict;
            if may_stop && ((tracer.game().has_recursed() && !is_wanted) || is_evident(&tracer)) {
                break;
            }
            host.end_slice(wait).await;
        }
        match learn(&tracer) {
            Ok(rules) if is_wanted || rules.is_evident => Ok(Some(Self::Refereed(rules.into()))),
            Err(error) if is_wanted => Err(error),
            _ => Ok(None),
        }
    }

    /// Whether `main` makes a call with one integer and three or more names. Scripts count on such
    /// a run to have a column for the pegs, and on any other to have none.
    pub async fn is_announced(plan: &Plan, host: &Host) -> bool {
        if !Functions::any_takes_names(&plan.program) {
            return false;
        }
        let mut tracer = Tracer::new(trial(plan, TRIAL_STEPS));
        loop {
            tracer.advance(Goal::GroundCall, host).await;
            let machine = tracer.machine();
            let next = machine.program().code[machine.pc() as usize];
            let (None, Instruction::Call(function)) = (tracer.ending(), next) else { return false };
            let call = call_about_to_be_made(machine, function as FunctionId);
            if let (Some(_), [(_, disks)]) = (call.names(), &call.integers()[..]) {
                return (0..=MAX_DISKS.into()).contains(disks);
            }
        }
    }

    pub fn rules(&self) -> Option<&Rc<Rules>> {
        if let Self::Refereed(rules) = self { Some(rules) } else { None }
    }
}

/// The same run, with no rows to draw.
fn trial(plan: &Plan, steps: u64) -> Plan {
    Plan {
        max_steps: plan.max_steps.min(steps),
        is_traced: vec![true; plan.is_traced.len()],
        depth: Some(0),
        every: Every::Call,
        shows_pending: false,
        data: None,
        game: None,
        ..plan.clone()
    }
}

fn sample_of(tracer: &Tracer) -> Sample {
    let mut sample = tracer.game().sample().cloned().unwrap_or_default();
    sample.is_whole_run =
        tracer.ending().is_some() && !tracer.failure().is_some_and(Failure::is_limit);
    sample.uses_library_move = uses_library_move(&tracer.plan().program);
    sample.end_line();
    sample
}

fn uses_library_move(program: &Program) -> bool {
    let is_move = |call: &LibraryCall| call.routine == Routine::Print(Print::Move);
    program.library_calls.iter().any(is_move)
}
