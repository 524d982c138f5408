//! Makes all the moves of a call at once, so that the call can be skipped.

use std::rc::Rc;

use super::Referee;
use crate::hanoi::numbering::Numbering;
use crate::hanoi::pegs::Effect;
use crate::hanoi::{Footprint, Pegs, Puzzle};

/// The game between two legal moves.
#[derive(Debug, Clone)]
pub struct Position {
    pegs: Pegs,
    moves: u128,
    guesses: u64,
}

/// What a call did in the game.
#[derive(Debug)]
pub struct Play {
    puzzle: Rc<Puzzle>,
    numbering: Numbering,
    effect: Effect,
    moves: u128,
}

impl Referee {
    pub fn position(&self) -> Option<Position> {
        let (moves, guesses) = (self.moves, self.guesses);
        (self.is_between_moves() && self.held.is_empty()).then(|| Position {
            pegs: self.pegs.clone(),
            moves,
            guesses,
        })
    }

    /// What has been moved since this was last asked.
    pub fn take_footprint(&mut self) -> Footprint {
        std::mem::take(&mut self.footprint)
    }

    /// What led here from `before`. A guess depends on more than the disks that were `moved`, so
    /// whatever needed one cannot be repeated.
    pub fn play_since(&self, before: &Position, moved: Footprint) -> Option<Play> {
        let is_same_game = Rc::ptr_eq(&self.pegs.puzzle, &before.pegs.puzzle);
        (self.is_between_moves() && is_same_game && self.guesses == before.guesses).then(|| Play {
            puzzle: self.pegs.puzzle.clone(),
            numbering: self.numbering.clone(),
            effect: self.pegs.effect_since(&before.pegs, moved),
            moves: self.moves - before.moves,
        })
    }

    /// Whether a call that once made this play would make it now. `None` is a call that nobody watched.
    pub fn allows(&self, play: Option<&Play>) -> bool {
        let fits = |play: &Play| {
            self.pegs.allows(&play.effect)
                && self.pegs.puzzle.pegs == play.puzzle.pegs
                && self.numbering.agrees_with(&play.numbering, play.effect.footprint)
                && self.moves.checked_add(play.moves).is_some()
                && (play.moves == 0 || self.is_under_way())
        };
        self.has_stopped() || (self.is_between_moves() && play.is_some_and(fits))
    }

    /// The play must be one that is allowed.
    pub fn repeat(&mut self, play: &Play) {
        if !self.has_stopped() {
            self.pegs.apply(&play.effect);
            self.footprint.include(play.effect.footprint);
            self.moves += play.moves;
        }
    }

    fn is_between_moves(&self) -> bool {
        !self.has_stopped() && self.line.is_empty()
    }
}
