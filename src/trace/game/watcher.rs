//! Follows a run, and tells the referee, or the sample of a trial, what is printed, read and called.

use std::rc::Rc;

use super::{Functions, Game, call_about_to_be_made};
use crate::hanoi::{Footprint, Play, Position, Referee, Sample, Voice};
use crate::ir::Word;
use crate::ir::tree::FunctionId;
use crate::trace::calls::{OpenCall, Role};
use crate::trace::{Ending, Failure, Plan, Row};
use crate::vm::Machine;

#[derive(Debug, Clone)]
pub struct GameWatcher {
    listener: Option<Listener>,
    functions: Rc<Functions>,
    stops_at_illegal_move: bool,
    has_recursed: bool,
    /// The row in which the referee saw an illegal move.
    illegal_in: Option<u128>,
    /// One for each open call, if anybody listens.
    calls: Vec<Watched>,
}

#[derive(Debug, Clone)]
enum Listener {
    Sample(Box<Sample>),
    Referee(Box<Referee>),
}

#[derive(Debug, Clone, Copy, Default)]
struct Watched {
    voice: Voice,
    moved: Footprint,
}

impl GameWatcher {
    pub fn new(plan: &Plan) -> Self {
        Self {
            listener: plan.game.as_ref().map(|game| match game {
                Game::Trial => Listener::Sample(Box::default()),
                Game::Refereed(rules) => Listener::Referee(Referee::new(rules.clone()).into()),
            }),
            functions: Functions::new(&plan.program).into(),
            stops_at_illegal_move: plan.stops_at_illegal_move,
            has_recursed: false,
            illegal_in: None,
            calls: vec![Watched::default()],
        }
    }

    #[inline]
    pub fn referee(&self) -> Option<&Referee> {
        if let Some(Listener::Referee(referee)) = &self.listener { Some(referee) } else { None }
    }

    #[inline]
    pub fn sample(&self) -> Option<&Sample> {
        if let Some(Listener::Sample(sample)) = &self.listener { Some(sample) } else { None }
    }

    pub(super) fn has_recursed(&self) -> bool {
        self.has_recursed
    }

    /// Whether the verdict stands despite the failure that ended the run: the puzzle was solved and
    /// its solver had returned, or a menu has run out of input. Otherwise more moves might follow.
    pub fn excuses(&self, failure: &Failure) -> bool {
        let is_over = |referee: &Referee| {
            referee.is_solved()
                && referee.moves > 0
                && (referee.has_solver() || failure.is_in_input())
        };
        self.referee().is_some_and(is_over) && self.voice() == Voice::Outside && !failure.is_limit()
    }

    /// Whether a call is of `main`, or of a function that counts as it for the pegs.
    #[inline]
    pub fn counts_as_main(&self, call: &OpenCall) -> bool {
        call.role == Role::Ground || self.functions.is_wrapper(call.function)
    }

    /// Whether a call of this function has to be run, because it may set up the pegs.
    #[inline]
    pub fn must_see(&self, function: FunctionId, is_looking_for_game: bool) -> bool {
        self.functions.is_wrapper(function) && (self.listener.is_some() || is_looking_for_game)
    }

    #[inline]
    pub fn must_stop(&self) -> bool {
        self.stops_at_illegal_move && self.illegal_in.is_some()
    }

    #[inline]
    pub fn has_full_sample(&self) -> bool {
        self.sample().is_some_and(Sample::is_full)
    }

    /// Whether there were more moves than can be counted.
    #[inline]
    pub fn has_overflowed(&self) -> bool {
        self.referee().is_some_and(|referee| referee.has_lost_count)
    }

    /// Takes an integer that was read in `row`.
    pub fn read(&mut self, integer: Word, row: u128) {
        self.tell(row, |it| it.read(integer), |it| it.read(integer));
    }

    /// Takes what was printed at `step`, in `row`.
    #[inline]
    pub fn hear(&mut self, bytes: &[u8], step: u128, row: u128) {
        let voice = self.voice();
        self.tell(row, |it| it.hear(bytes, step, voice), |it| it.hear(bytes, step));
        self.move_on();
    }

    /// A call of `function` is about to be pushed or popped. Many programs print no newline after a
    /// move, and a solver's call ends a line as well. Any other may be printing a part of one.
    #[inline]
    pub fn catch_up(&mut self, function: FunctionId, row: u128) {
        if self.listener.is_none() {
            return;
        }
        if self.functions.voice(function) > Voice::Outside {
            self.end_line(row);
        } else {
            self.tell(row, |_| {}, Referee::catch_up);
        }
    }

    #[inline]
    pub fn end_line(&mut self, row: u128) {
        self.tell(row, Sample::end_line, Referee::end_line);
    }

    /// The call that the machine is paused before may start a puzzle.
    #[inline]
    pub fn before_call(&mut self, caller: &OpenCall, function: FunctionId, machine: &Machine) {
        self.take_moves();
        self.move_on();
        if self.counts_as_main(caller) && self.functions.voice(function) > Voice::Outside {
            let call = || call_about_to_be_made(machine, function);
            match &mut self.listener {
                Some(Listener::Sample(sample)) => sample.call(call()),
                Some(Listener::Referee(referee)) => referee.call(&call()),
                None => {}
            }
        }
    }

    #[inline]
    pub fn push(&mut self, function: FunctionId) {
        if self.listener.is_some() {
            let voice = self.voice().max(self.functions.voice(function));
            self.has_recursed |= self.voice() == Voice::Recursion;
            self.calls.push(Watched { voice, moved: Footprint::default() });
        }
    }

    /// Says what the returning call did, if it is given the position from `before` it.
    #[inline]
    pub fn pop(&mut self, before: Option<&Position>) -> Option<Play> {
        self.listener.as_ref()?;
        self.take_moves();
        let moved = self.calls.pop()?.moved;
        self.calls.last_mut()?.moved.include(moved);
        self.referee()?.play_since(before?, moved)
    }

    pub fn position(&self) -> Option<Position> {
        self.referee()?.position()
    }

    /// Whether a call that once made this play, and printed so many bytes, may be skipped now.
    pub fn allows(&self, play: Option<&Play>, bytes: u128) -> bool {
        match &self.listener {
            Some(Listener::Sample(_)) => bytes == 0,
            Some(Listener::Referee(referee)) => referee.allows(play),
            None => true,
        }
    }

    /// Makes the moves of a call that is skipped.
    pub fn skip(&mut self, play: Option<&Play>) {
        if let (Some(Listener::Referee(referee)), Some(play)) = (&mut self.listener, play) {
            referee.repeat(play);
        }
    }

    /// Puts the pegs in a row, with the illegal move and the ruling if it has them.
    #[inline]
    pub fn complete(&self, row: &mut Row, ending: Option<&Ending>) {
        if let Some(referee) = self.referee() {
            row.pegs =
                (referee.has_begun() && !referee.has_stopped()).then(|| referee.pegs.clone());
            row.illegal_move =
                referee.illegal_move().filter(|_| self.illegal_in == Some(row.number)).cloned();
            let is_over = match ending {
                Some(Ending::Failed(failure)) => self.excuses(failure),
                other => other.is_some(),
            };
            row.ruling = (is_over || referee.has_stopped()).then(|| referee.ruling(None).into());
        }
    }

    #[inline]
    fn tell(
        &mut self,
        row: u128,
        sample: impl FnOnce(&mut Sample),
        referee: impl FnOnce(&mut Referee),
    ) {
        match &mut self.listener {
            Some(Listener::Sample(listener)) => sample(listener),
            Some(Listener::Referee(listener)) => {
                referee(listener);
                if listener.illegal_move().is_some() {
                    self.illegal_in.get_or_insert(row);
                }
            }
            None => {}
        }
    }

    #[inline]
    fn voice(&self) -> Voice {
        self.calls[self.calls.len() - 1].voice
    }

    #[inline]
    fn move_on(&mut self) {
        if self.voice() == Voice::Outside
            && let Some(Listener::Referee(referee)) = &mut self.listener
        {
            referee.move_on();
        }
    }

    fn take_moves(&mut self) {
        if let (Some(Listener::Referee(referee)), Some(call)) =
            (&mut self.listener, self.calls.last_mut())
        {
            call.moved.include(referee.take_footprint());
        }
    }
}
