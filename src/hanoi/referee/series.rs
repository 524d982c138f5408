//! A run may solve several puzzles. This is where one ends and the next begins.

use super::Referee;
use crate::hanoi::puzzle::playable;
use crate::hanoi::setup::Request;
use crate::hanoi::{Call, Puzzle, Rules};

#[derive(Debug, Clone)]
pub struct Series {
    /// Whether the first puzzle has been set up, or a move has been made without that.
    has_begun: bool,
    solved: u64,
    /// Whether the program has gone on to something else since its solver finished the puzzle.
    has_moved_on: bool,
    /// What has been read since the puzzle began.
    request: Request,
    /// A number that was read as a puzzle was due, while no puzzle since has had that many disks.
    pub unanswered: Option<u32>,
}

impl Series {
    pub fn new(rules: &Rules) -> Self {
        Self {
            has_begun: false,
            solved: 0,
            has_moved_on: false,
            request: Request::default(),
            unanswered: rules.unanswered,
        }
    }
}

impl Referee {
    /// Which of the run's puzzles this is, from 1.
    pub fn puzzle_number(&self) -> u64 {
        self.series.solved + 1
    }

    /// Whether there are pegs to show yet.
    pub fn has_begun(&self) -> bool {
        self.series.has_begun || self.rules.setup.is_none() || self.rules.options.states_puzzle()
    }

    /// Whether a call sets up each puzzle, so that the puzzle is over when that call returns.
    pub fn has_solver(&self) -> bool {
        self.rules.setup.is_some()
    }

    /// The program has read an integer.
    pub fn read(&mut self, number: i64) {
        self.end_line();
        self.series.request.add(number);
    }

    /// Takes a call from `main`.
    pub fn call(&mut self, call: &Call) {
        let rules = self.rules.clone();
        let Some(setup) = rules.setup.as_ref().filter(|setup| setup.is_called_by(call)) else {
            return;
        };
        if self.is_ready_for_another()
            && let Some(disks) = setup.disks(call).and_then(playable)
        {
            let pegs = rules.pegs_of(call);
            let holder = self.pegs.finished_on().map(|peg| &self.pegs.puzzle.pegs[peg]);
            let goes_on = holder == pegs.first()
                && (1..=self.pegs.puzzle.disks).contains(&disks)
                && self.series.request.last().is_none();
            if !goes_on {
                self.start_another(disks, pegs);
            }
        }
        // What is read from here on is for the next puzzle.
        (self.series.has_begun, self.series.request) = (true, Request::default());
    }

    /// Outside its solver, the program has printed something or is about to make a call.
    pub fn move_on(&mut self) {
        // With one disk, a stray move would be a whole solution.
        self.series.has_moved_on |= self.has_solver()
            && self.line.is_empty()
            && self.pegs.puzzle.disks > 1
            && self.is_ready_for_another();
    }

    /// A move may start a puzzle that no call has set up: the same again, as when a loop's solution
    /// follows the recursion's, or one for a number that was read.
    pub(super) fn before_move(&mut self, from: &str) {
        if std::mem::take(&mut self.series.has_moved_on) && self.pegs.puzzle.peg(from) == Some(0) {
            self.start_another(self.pegs.puzzle.disks, self.pegs.puzzle.pegs.clone());
            self.series.request = Request::default();
        }
        if self.rules.setup.is_none() {
            if let Some(disks) = self.series.request.last()
                && self.is_ready_for_another()
                && self.rules.options.disks.is_none()
            {
                self.start_another(disks, self.rules.puzzle.pegs.clone());
            }
            self.series.request = Request::default();
        }
        self.series.has_begun = true;
    }

    /// Whether a move would now do nothing else: neither start a puzzle nor release a held line.
    pub(super) fn is_under_way(&self) -> bool {
        self.series.has_begun
            && !self.series.has_moved_on
            && self.held.is_empty()
            && (self.rules.setup.is_some() || self.series.request.last().is_none())
    }

    fn is_ready_for_another(&self) -> bool {
        self.series.has_begun && self.is_solved()
    }

    fn start_another(&mut self, called_with: u32, pegs: Vec<String>) {
        let (disks, unanswered) = self.rules.size(called_with, &self.series.request);
        self.series.unanswered.take_if(|asked| *asked == disks);
        self.series.unanswered = self.series.unanswered.or(unanswered);
        (self.series.solved, self.series.has_moved_on) = (self.series.solved + 1, false);
        self.start(Puzzle { disks, pegs });
    }
}
