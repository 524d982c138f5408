//! Plays a program's output on the pegs, and judges it.

mod series;
mod skip;

use std::rc::Rc;

use series::Series;
pub use skip::{Play, Position};

use super::numbering::Numbering;
use super::text::{Grammar, Line, Quote, Reader, Reading, Statement};
use super::{Breach, Doubt, Footprint, Pegs, Puzzle, Question, Rules};

/// Text that has waited this long for its newline is read as it stands.
const LONGEST_LINE: usize = 1 << 16;
/// In bytes.
const LONGEST_MOVE: usize = 256;
const MOST_HELD: usize = 8;

#[derive(Debug, Clone)]
pub struct Referee {
    /// After an illegal move, as they were just before it.
    pub pegs: Pegs,
    /// The legal moves made.
    pub moves: u128,
    /// Whether there were more than `moves` can hold.
    pub has_lost_count: bool,
    /// The move that ended the game.
    illegal: Option<Rc<IllegalMove>>,
    /// What to say instead, should the game go wrong.
    doubt: Option<Rc<Doubt>>,
    /// What to say instead, however the game goes.
    suspect: Option<Rc<Doubt>>,
    /// Unfamiliar lines since the last move, which are moves too if another one follows.
    held: Vec<Line>,
    /// How many lines have needed a guess.
    guesses: u64,
    numbering: Numbering,
    footprint: Footprint,
    series: Series,
    rules: Rc<Rules>,
    reader: Rc<Reader>,
    line: Line,
}

#[derive(Debug, Clone, PartialEq)]
pub struct IllegalMove {
    pub number: u128,
    pub from: String,
    pub to: String,
    pub breach: Breach,
    pub quote: Quote,
    pub pegs: Pegs,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Verdict {
    Optimal {
        target: usize,
    },
    Solved {
        target: usize,
        fewest: u128,
    },
    Unfinished,
    /// The puzzles that were set up are solved, but they are smaller than the number read.
    TooFewDisks {
        asked: u32,
    },
    /// The puzzle is solved, but it is not of the size that the program was given.
    OtherDisks {
        asked: u32,
    },
    Illegal(IllegalMove),
    Unclear(Doubt),
}

/// A verdict, and how the game stood when it was given.
#[derive(Debug, Clone, PartialEq)]
pub struct Ruling {
    pub verdict: Verdict,
    pub pegs: Pegs,
    pub moves: u128,
    /// Whether the move after those could not be played.
    pub has_stopped: bool,
    /// The peg that the disks had to end on, if it mattered which.
    pub goal: Option<usize>,
}

impl Verdict {
    pub fn is_pass(&self) -> bool {
        matches!(self, Self::Optimal { .. } | Self::Solved { .. })
    }
}

impl Referee {
    pub fn new(rules: Rc<Rules>) -> Self {
        Self {
            pegs: Pegs::new(rules.puzzle.clone().into()),
            moves: 0,
            has_lost_count: false,
            illegal: None,
            doubt: rules.doubt.clone().map(Rc::new),
            suspect: None,
            held: Vec::new(),
            guesses: 0,
            numbering: first_numbering(&rules, &rules.puzzle),
            footprint: Footprint::default(),
            series: Series::new(&rules),
            reader: Reader::new(&rules.grammar, &rules.puzzle.pegs).into(),
            line: Line::default(),
            rules,
        }
    }

    /// Takes what the program printed at `step`, and plays each line that it completes.
    pub fn hear(&mut self, bytes: &[u8], step: u128) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.illegal.is_some() {
                return;
            }
            self.line.add(piece, step);
            if piece.ends_with(b"\n") {
                self.end_line();
            } else if self.line.len() > LONGEST_LINE {
                let played = self.play_line(true).unwrap_or(0);
                self.line.drop_before(played.max(self.line.len() - LONGEST_MOVE));
            }
        }
    }

    pub(super) fn hear_line(&mut self, line: &Line) {
        self.line.clone_from(line);
        self.end_line();
    }

    /// What has been printed is complete, with a newline or without.
    pub fn end_line(&mut self) {
        if !self.line.is_empty() {
            self.play_line(true);
            self.line.clear();
        }
    }

    /// Plays the line so far if it is whole moves, so that they show in the row that printed them.
    pub fn catch_up(&mut self) {
        if (1..=LONGEST_MOVE).contains(&self.line.len()) && self.play_line(false).is_some() {
            self.line.clear();
        }
    }

    /// The illegal move that ended the game, unless it may have been misread.
    pub fn illegal_move(&self) -> Option<&IllegalMove> {
        self.illegal.as_deref().filter(|_| self.doubt.is_none() && self.suspect.is_none())
    }

    /// Whether a move could not be played, so that the pegs mean nothing from there on.
    pub fn has_stopped(&self) -> bool {
        self.illegal.is_some()
    }

    /// Whether the disks are all on a peg other than the source.
    pub fn is_solved(&self) -> bool {
        !self.has_stopped() && self.pegs.finished_on().is_some()
    }

    pub fn ruling(&self, goal: Option<usize>) -> Ruling {
        let (pegs, moves, has_stopped) = (self.pegs.clone(), self.moves, self.has_stopped());
        Ruling { verdict: self.verdict(goal), pegs, moves, has_stopped, goal }
    }

    fn verdict(&self, goal: Option<usize>) -> Verdict {
        if let Some(doubt) = self.suspect.as_deref() {
            return Verdict::Unclear(doubt.clone());
        }
        let Some(target) = self.pegs.finished_on().filter(|_| !self.has_stopped()) else {
            return match (self.doubt.as_deref(), self.illegal.as_deref()) {
                (Some(doubt), _) => Verdict::Unclear(doubt.clone()),
                (None, Some(illegal)) => Verdict::Illegal(illegal.clone()),
                (None, None) => Verdict::Unfinished,
            };
        };
        let Puzzle { disks, .. } = *self.pegs.puzzle;
        let fewest = self.pegs.puzzle.fewest_moves();
        match self.series.unanswered {
            Some(asked) if asked > disks => Verdict::TooFewDisks { asked },
            Some(_) => {
                Verdict::Unclear(Doubt { question: Question::OtherDisks { disks }, quote: None })
            }
            None if goal.is_some_and(|goal| goal != target) => Verdict::Unfinished,
            None if self.moves <= fewest => Verdict::Optimal { target },
            None => Verdict::Solved { target, fewest },
        }
    }

    /// Returns where in the line its last move ends, if it has any.
    fn play_line(&mut self, is_complete: bool) -> Option<usize> {
        let line = std::mem::take(&mut self.line);
        let text = line.text();
        let (moves, is_guess) = match self.reader.read(&text, &line) {
            Reading::Sure(moves) => (moves, false),
            _ if !is_complete => (Vec::new(), false),
            Reading::AmongWords(moves) => (moves, true),
            Reading::Suspect(statement) => {
                self.suspect =
                    self.suspect.take().or_else(|| Some(self.doubt_about(&statement, &line)));
                (Vec::new(), true)
            }
            Reading::Unfamiliar(_) => {
                if self.moves > 0 && !self.is_solved() && self.held.len() < MOST_HELD {
                    self.held.push(line.clone());
                }
                (Vec::new(), true)
            }
        };
        self.guesses += u64::from(is_guess);
        for statement in &moves {
            self.play_held();
            self.attempt(statement, &line, is_guess);
        }
        let end = moves.last().map(|last| last.range.end);
        self.line = line;
        end
    }

    /// Another move follows these lines, so they were no closing banner.
    fn play_held(&mut self) {
        for line in std::mem::take(&mut self.held) {
            if let Reading::Unfamiliar(statement) = self.reader.read(&line.text(), &line) {
                self.attempt(&statement, &line, true);
            }
        }
    }

    fn attempt(&mut self, statement: &Statement, line: &Line, is_guess: bool) {
        if self.has_stopped() {
            return;
        }
        self.before_move(statement.from);
        if is_guess && self.doubt.is_none() {
            self.doubt = Some(self.doubt_about(statement, line));
        }
        if let Err(breach) = self.play(statement) {
            self.illegal = Some(Rc::new(IllegalMove {
                number: self.moves.saturating_add(1),
                from: statement.from.to_owned(),
                to: statement.to.to_owned(),
                breach,
                quote: line.quote(&line.text()[statement.range.clone()], statement.to_offset),
                pegs: self.pegs.clone(),
            }));
        }
    }

    fn doubt_about(&self, statement: &Statement, line: &Line) -> Rc<Doubt> {
        Rc::new(Doubt {
            question: Question::IsItAMove { formats: self.rules.formats.clone() },
            quote: Some(line.quote(&line.text(), statement.to_offset)),
        })
    }

    fn play(&mut self, statement: &Statement) -> Result<(), Breach> {
        let peg = |name| self.pegs.puzzle.peg(name).ok_or(Breach::NoSuchPeg);
        let (from, to) = (peg(statement.from)?, peg(statement.to)?);
        let disk = self.pegs.disk_to_move(from, to)?;
        statement.disk.map_or(Ok(()), |claimed| self.numbering.check(disk, claimed))?;
        self.footprint.include(self.pegs.play(from, to)?);
        self.has_lost_count |= self.moves == u128::MAX;
        self.moves = self.moves.saturating_add(1);
        Ok(())
    }

    /// Sets up the pegs afresh.
    fn start(&mut self, puzzle: Puzzle) {
        if puzzle.pegs != self.pegs.puzzle.pegs {
            self.reader = Reader::new(&self.rules.grammar, &puzzle.pegs).into();
        }
        self.numbering = first_numbering(&self.rules, &puzzle);
        (self.pegs, self.moves) = (Pegs::new(puzzle.into()), 0);
    }
}

/// A stated format's `{disk}` counts from 1 for the smallest.
fn first_numbering(rules: &Rules, puzzle: &Puzzle) -> Numbering {
    match rules.grammar {
        Grammar::Learnt(_) => Numbering::open(puzzle.disks),
        Grammar::Stated(_) => Numbering::usual(puzzle.disks),
    }
}
