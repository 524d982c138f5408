//! Follows the game during a run: starts each puzzle, and tells its referee what is printed.

use std::rc::Rc;

use super::{Game, wrappers};
use crate::hanoi::{Effect, Footprint, Pegs, Puzzle, Referee};
use crate::ir::Word;
use crate::ir::tree::FunctionId;
use crate::trace::calls::{OpenCall, Role};
use crate::trace::{Plan, Row};
use crate::vm::Machine;

#[derive(Debug, Clone)]
pub struct GameWatcher {
    game: Option<Rc<Game>>,
    stops_at_illegal_move: bool,
    is_wrapper: Rc<[bool]>,
    first_integer: Option<Word>,
    referee: Option<Referee>,
    /// The solved game that came before the referee's own.
    earlier: Option<Box<Referee>>,
    /// The row in which the referee saw an illegal move.
    illegal_in: Option<u128>,
    /// What each open call has moved, if there is a game.
    moved: Vec<Footprint>,
}

/// The game between two legal moves.
#[derive(Debug, Clone)]
pub struct Position {
    pegs: Pegs,
    moves: u128,
}

/// What a call did in the game.
#[derive(Debug)]
pub struct Play {
    puzzle: Rc<Puzzle>,
    effect: Effect,
    moves: u128,
}

impl GameWatcher {
    pub fn new(plan: &Plan) -> Self {
        Self {
            game: plan.game.clone().map(Rc::new),
            stops_at_illegal_move: plan.stops_at_illegal_move,
            is_wrapper: wrappers(&plan.program).into(),
            first_integer: None,
            referee: plan.game.as_ref().and_then(Game::opening),
            earlier: None,
            illegal_in: None,
            moved: vec![Footprint::default()],
        }
    }

    pub fn referee(&self) -> Option<&Referee> {
        self.referee.as_ref()
    }

    /// The referee of the last game in which a move was made. A call that only looks like Hanoi,
    /// such as one that counts the moves, starts a game without any.
    pub fn last_game(&self) -> Option<&Referee> {
        let playing = self.referee().filter(|referee| referee.has_heard_a_move());
        playing.or(self.earlier.as_deref()).or(self.referee())
    }

    /// The first that the program read, which may be the number of disks.
    pub(super) fn first_integer(&self) -> Option<Word> {
        self.first_integer
    }

    /// Whether a call is of `main`, or of a function that counts as it for the pegs.
    #[inline]
    pub fn counts_as_main(&self, call: &OpenCall) -> bool {
        call.role == Role::Ground || self.is_wrapper[call.function]
    }

    /// Whether a call of this function has to be run, because it may set up the pegs.
    #[inline]
    pub fn must_see(&self, function: FunctionId, is_looking_for_game: bool) -> bool {
        self.is_wrapper[function] && (self.game.is_some() || is_looking_for_game)
    }

    #[inline]
    pub fn must_stop(&self) -> bool {
        self.stops_at_illegal_move && self.illegal_in.is_some()
    }

    /// Whether there were more moves than can be counted.
    #[inline]
    pub fn has_overflowed(&self) -> bool {
        self.referee().is_some_and(|referee| referee.has_lost_count)
    }

    pub fn read(&mut self, integer: Word) {
        self.first_integer.get_or_insert(integer);
    }

    /// Takes what `call` printed at `step`, in `row`.
    #[inline]
    pub fn hear(&mut self, bytes: &[u8], call: &OpenCall, step: u128, row: u128) {
        let is_in_main = self.counts_as_main(call);
        let Some((referee, game)) = self.referee.as_mut().zip(self.game.as_ref()) else { return };
        if is_in_main && !game.hears_main {
            return referee.overhear(bytes);
        }
        referee.hear(bytes, step);
        self.look_for_illegal_move(row);
    }

    /// Reads a line that has no newline yet.
    #[inline]
    pub fn catch_up(&mut self, row: u128) {
        if let Some(referee) = &mut self.referee {
            referee.catch_up();
            self.look_for_illegal_move(row);
        }
    }

    fn look_for_illegal_move(&mut self, row: u128) {
        if self.referee().is_some_and(|referee| referee.illegal.is_some()) {
            self.illegal_in.get_or_insert(row);
        }
    }

    /// The call that the machine is paused before may start a puzzle.
    #[inline]
    pub fn before_call(&mut self, caller: &OpenCall, function: FunctionId, machine: &Machine) {
        self.take_moves();
        if let Some(game) = self.game.as_ref().filter(|_| self.counts_as_main(caller))
            && let Some(referee) = game.starting_at_call(machine, function, self.referee())
        {
            let referee = referee.following(self.referee());
            self.earlier = self.referee.replace(referee).map(Box::new);
        }
    }

    #[inline]
    pub fn push(&mut self) {
        if self.game.is_some() {
            self.moved.push(Footprint::default());
        }
    }

    /// Says what the returning call did, if it is given the position from `before` it.
    #[inline]
    pub fn pop(&mut self, before: Option<&Position>) -> Option<Play> {
        self.game.as_ref()?;
        self.take_moves();
        let moved = self.moved.pop()?;
        self.moved.last_mut()?.include(moved);
        let (before, now) = before.zip(self.between_moves())?;
        Some(Play {
            effect: now.pegs.effect_since(&before.pegs, moved),
            moves: now.moves - before.moves,
            puzzle: before.pegs.puzzle.clone(),
        })
    }

    fn take_moves(&mut self) {
        if let Some((referee, moved)) = self.referee.as_mut().zip(self.moved.last_mut()) {
            moved.include(referee.take_footprint());
        }
    }

    pub fn position(&self) -> Option<Position> {
        self.between_moves().map(|it| Position { pegs: it.pegs.clone(), moves: it.moves })
    }

    fn between_moves(&self) -> Option<&Referee> {
        self.referee().filter(|referee| referee.illegal.is_none() && referee.is_between_moves())
    }

    /// Whether a call that once made this play would make it now. `None` is a call that nobody watched.
    pub fn allows(&self, play: Option<&Play>) -> bool {
        let is_playing = self.referee().is_some_and(|referee| referee.illegal.is_none());
        let fits = |(referee, play): (&Referee, &Play)| {
            referee.pegs.allows(&play.effect)
                && referee.pegs.puzzle.pegs == play.puzzle.pegs
                && referee.moves.checked_add(play.moves).is_some()
        };
        !is_playing || self.between_moves().zip(play).is_some_and(fits)
    }

    /// Makes the moves of a call that is skipped.
    pub fn skip(&mut self, play: Option<&Play>) {
        let playing = self.referee.as_mut().filter(|referee| referee.illegal.is_none());
        if let Some((referee, play)) = playing.zip(play) {
            referee.apply(&play.effect, play.moves);
        }
    }

    /// Puts the pegs in a row, and the illegal move if it has one.
    #[inline]
    pub fn complete(&self, row: &mut Row) {
        if let Some(referee) = &self.referee {
            row.pegs = referee.legal_pegs().cloned();
            row.illegal_move =
                referee.illegal.clone().filter(|_| self.illegal_in == Some(row.number));
        }
    }
}
