//! Plays a program's output on the pegs, and judges it.

use std::rc::Rc;

use super::reader::Reader;
use super::{Breach, Effect, Footprint, Move, MoveFormat, Pegs, Puzzle};

/// Text that has waited this long for its newline is read as it stands.
const LONGEST_LINE: usize = 1 << 16;
/// The start of a move is carried across a call only if it is this short.
const LONGEST_CARRIED: usize = 256;

#[derive(Debug, Clone)]
pub struct Referee {
    /// After an illegal move, as they were just before it.
    pub pegs: Pegs,
    /// The legal moves made.
    pub moves: u128,
    /// Whether there were more than `moves` can hold.
    pub has_lost_count: bool,
    pub illegal: Option<IllegalMove>,
    /// How many solved games came before this one.
    pub games_before: u64,
    /// A line that looks like a move but was not played, and that more moves followed.
    pub skipped: Option<String>,
    /// The same, until a move follows it. A total or a farewell never gets further than here.
    overheard: Option<String>,
    reader: Rc<Reader>,
    /// The line being printed, and for each piece of it, where it ends and the step that printed it.
    pending: Vec<u8>,
    pieces: Vec<(usize, u128)>,
    footprint: Footprint,
}

#[derive(Debug, Clone, PartialEq)]
pub struct IllegalMove {
    pub number: u128,
    pub attempt: Move,
    pub breach: Breach,
    /// The step that printed its destination.
    pub step: u128,
    /// The line that it was read from.
    pub text: String,
    pub pegs: Pegs,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Verdict {
    Optimal { target: usize },
    Solved { target: usize, fewest: u128 },
    Unfinished,
    Illegal(Box<IllegalMove>),
}

impl Referee {
    pub fn new(puzzle: Puzzle, format: Option<&MoveFormat>) -> Self {
        Self {
            reader: Reader::new(&puzzle.pegs, format).into(),
            pegs: Pegs::new(puzzle.into()),
            moves: 0,
            has_lost_count: false,
            illegal: None,
            games_before: 0,
            skipped: None,
            overheard: None,
            pending: Vec::new(),
            pieces: Vec::new(),
            footprint: Footprint::default(),
        }
    }

    /// This game, as the one after `earlier` in the same run.
    pub fn following(self, earlier: Option<&Self>) -> Self {
        let Some(earlier) = earlier else { return self };
        Self {
            games_before: earlier.games_before + 1,
            skipped: earlier.skipped.clone(),
            overheard: earlier.overheard.clone(),
            ..self
        }
    }

    /// Notes text that is not to be played, in case a verdict has to say so.
    pub fn overhear(&mut self, bytes: &[u8]) {
        if self.moves > 0 && self.overheard.is_none() {
            self.reader.moves(bytes, |_, _| self.overheard = Some(quoted(bytes)));
        }
    }

    /// Takes what the program printed at `step`, and plays each line that it completes.
    pub fn hear(&mut self, bytes: &[u8], step: u128) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.pending.extend(piece);
            self.pieces.push((self.pending.len(), step));
            if piece.ends_with(b"\n") || self.pending.len() > LONGEST_LINE {
                self.play_pending();
                self.forget_pending();
            }
        }
    }

    /// Many programs print the newline first, so a move may be complete without one. This is
    /// called at every push and pop, and at the exit.
    pub fn catch_up(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        if self.play_pending()
            || self.pending.len() > LONGEST_CARRIED
            || !self.reader.matters(&self.pending)
        {
            self.forget_pending();
        }
    }

    /// Legal or not.
    pub fn has_heard_a_move(&self) -> bool {
        self.moves > 0 || self.illegal.is_some()
    }

    /// Whether no part of a move is waiting for the rest.
    pub fn is_between_moves(&self) -> bool {
        self.pending.is_empty()
    }

    /// The pegs, until an illegal move makes them meaningless.
    pub fn legal_pegs(&self) -> Option<&Pegs> {
        self.illegal.is_none().then_some(&self.pegs)
    }

    /// What has been moved since this was last asked.
    pub fn take_footprint(&mut self) -> Footprint {
        std::mem::take(&mut self.footprint)
    }

    /// Makes many moves at once, which the pegs must allow.
    pub fn apply(&mut self, effect: &Effect, moves: u128) {
        self.pegs.apply(effect);
        self.footprint.include(effect.footprint);
        self.moves += moves;
        if moves > 0 && self.skipped.is_none() {
            self.skipped = self.overheard.take();
        }
    }

    /// `goal` is the peg that the disks must end on, if it matters which.
    pub fn verdict(&self, goal: Option<usize>) -> Verdict {
        let fewest = self.pegs.puzzle.fewest_moves();
        match (&self.illegal, self.pegs.finished_on()) {
            (Some(illegal), _) => Verdict::Illegal(illegal.clone().into()),
            (_, Some(target)) if goal.is_some_and(|goal| goal != target) => Verdict::Unfinished,
            (_, Some(target)) if self.moves <= fewest => Verdict::Optimal { target },
            (_, Some(target)) => Verdict::Solved { target, fewest },
            (_, None) => Verdict::Unfinished,
        }
    }

    /// Returns whether the pending text held a move.
    fn play_pending(&mut self) -> bool {
        let mut has_move = false;
        self.reader.moves(&self.pending, |attempt, offset| {
            has_move = true;
            if self.illegal.is_some() {
                return;
            }
            match self.pegs.play(attempt) {
                Ok(footprint) => {
                    self.footprint.include(footprint);
                    self.has_lost_count |= self.moves == u128::MAX;
                    self.moves = self.moves.saturating_add(1);
                }
                Err(breach) => {
                    let piece =
                        self.pieces.iter().find(|(end, _)| offset < *end).or(self.pieces.last());
                    let (number, step) =
                        (self.moves.saturating_add(1), piece.map_or(0, |(_, step)| *step));
                    self.illegal = Some(IllegalMove {
                        number,
                        attempt,
                        breach,
                        step,
                        text: quoted(&self.pending),
                        pegs: self.pegs.clone(),
                    });
                }
            }
        });
        if has_move && self.skipped.is_none() {
            self.skipped = self.overheard.take();
        }
        has_move
    }

    fn forget_pending(&mut self) {
        self.pending.clear();
        self.pieces.clear();
    }
}

fn quoted(line: &[u8]) -> String {
    String::from_utf8_lossy(line).trim().to_owned()
}
