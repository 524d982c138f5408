//! A run that can be walked through in both directions. This file moves; the others look.

mod code;
mod state;
#[cfg(any(test, feature = "web"))]
pub mod survey;

use std::collections::BTreeSet;
use std::pin::pin;

pub use state::Situation;

use super::{Error, Session, Work};
use crate::bytecode::Instruction;
use crate::trace::data::Audience;
use crate::trace::{
    Failure, Game, Host, Interest, Plan, SLICE, Stride, Timeline, TravelError, Trip, Wait,
};
use crate::view::listing::{ListingLine, listing};

pub struct Debugger {
    session: Session,
    timeline: Timeline,
    /// The timeline's, but for the game, and with the limit on steps that is for one trip.
    plan: Plan,
    /// Whether the trial runs that find the game have yet to get the input that they need.
    is_game_undecided: bool,
    /// The run's failure with its cause, once a trip has reached it.
    diagnosis: Option<Failure>,
    listing: Vec<ListingLine>,
    /// The lines on which a breakpoint can stop the run.
    marked_lines: BTreeSet<u32>,
}

/// How a trip went.
#[derive(Debug, PartialEq)]
pub enum Arrival {
    Arrived,
    /// Once the session has been given some, `Trip::Resume` goes on.
    NeedsInput,
    /// With the reason, in words.
    FellShort(String),
}

impl Debugger {
    /// At the start of the run. Pegs are looked for by `Trip::Resume`, which should come first.
    pub fn new(session: Session) -> Result<Self, Error> {
        let plan =
            Plan { stops_at_illegal_move: true, ..session.plan_for_rows(Audience::Stepper)? };
        Ok(Self::with_plan(session, plan))
    }

    fn with_plan(session: Session, plan: Plan) -> Self {
        let marked = |instruction: &Instruction| {
            if let Instruction::Line(line) = instruction { Some(*line) } else { None }
        };
        Self {
            timeline: Timeline::new(plan.clone()),
            plan,
            is_game_undecided: !session.options.hides_pegs,
            diagnosis: None,
            listing: listing(session.source()),
            marked_lines: session.program.code.iter().filter_map(marked).collect(),
            session,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// It never waits for input. If it is cancelled, a trip forwards stays where it got to, and one
    /// backwards is undone.
    pub fn travel(&mut self, trip: Trip) -> Work<'_, Arrival> {
        Work::new(self.session.host.clone(), self.session.words.clone(), self.go(trip))
    }

    async fn go(&mut self, trip: Trip) -> Result<Arrival, Error> {
        let game = if trip == Trip::Resume { self.find_game().await? } else { None };
        let (host, words) = (&self.session.host, &self.session.words);
        let travelled = async {
            if game.is_some() {
                self.timeline.replan(Plan { game, ..self.plan.clone() }, host).await?;
            }
            let start = self.timeline.present().step();
            self.timeline.travel(trip, host).await?;
            let present = self.timeline.present();
            if self.diagnosis.is_none() {
                self.diagnosis = present.diagnosis(host).await;
            }
            // The top of a runaway's stack tells nothing, so the trip ends at the mistake.
            match self.diagnosis.as_ref().and_then(Failure::last_step_to_show) {
                Some(step) if start < step && present.failure().is_some() => {
                    self.timeline.travel(Trip::BackToStep(step), host).await
                }
                _ => Ok(()),
            }
        };
        Ok(match travelled.await {
            Ok(()) => Arrival::Arrived,
            Err(TravelError::NeedsInput) => {
                self.session.check_input().map(|()| Arrival::NeedsInput)?
            }
            Err(TravelError::TooLong { limit }) => {
                Arrival::FellShort(words.say("step-too-long", &[("limit", &limit)]))
            }
            Err(TravelError::Uncountable) => Arrival::FellShort(words.get("step-uncountable")),
        })
    }

    /// The game, the first time that there is input enough to tell that the run is one.
    async fn find_game(&mut self) -> Result<Option<Game>, Error> {
        if !self.is_game_undecided {
            return Ok(None);
        }
        let Session { host, options, words, .. } = &self.session;
        // The user is asked for input when the run needs it, never when a trial does.
        let trial_host = Host::new(host.tape().clone());
        let plan = Plan { max_steps: u64::MAX, ..self.plan.clone() };
        let mut trial = pin!(Game::find(&plan, &options.game, Interest::IfEvident, &trial_host));
        loop {
            match trial_host.poll(trial.as_mut(), SLICE) {
                Ok(found) => {
                    self.is_game_undecided = false;
                    return found.map_err(|error| Error::in_game(&error, words));
                }
                Err(Wait::Input { .. }) => return Ok(None),
                Err(turn) => host.end_slice(turn).await,
            }
        }
    }

    pub fn has_breakpoint(&self, line: u32) -> bool {
        self.timeline.breakpoints.contains(&line)
    }

    /// On a line with no code, the next one that has some is meant. Says whether that line now has
    /// a breakpoint, unless there is no such line.
    pub fn toggle_breakpoint(&mut self, line: u32) -> Option<bool> {
        let line = *self.marked_lines.range(line.max(1)..).next()?;
        Some(!self.timeline.breakpoints.remove(&line) && self.timeline.breakpoints.insert(line))
    }

    /// Whether the stride that was just taken has passed a breakpoint.
    pub fn has_passed_breakpoint(&mut self, stride: Stride) -> bool {
        let lines = match stride {
            Stride::Row => self.timeline.row().lines.passed.clone(),
            _ => Vec::from_iter(self.timeline.present().starting_line()),
        };
        lines.into_iter().any(|line| self.has_breakpoint(line))
    }
}
