//! Works out, from the start of a run, the rules by which the whole run is to be refereed.
//!
//! The rules come from the text and the calls alone, never from which reading would make the program
//! right. That is tried only afterwards, in `rivals`, and can lead to doubt but not to a pass.

mod rivals;
mod sample;
mod wording;

use sample::Printed;
pub use sample::{Sample, Voice};
use serde::Serialize;
use strum::VariantNames;
use wording::{Group, Wording};

use super::puzzle::playable;
use super::setup::{Request, Setup};
use super::text::Grammar;
use super::{Call, Doubt, MAX_DISKS, MoveFormat, Puzzle};

/// What the user has said about the game.
#[derive(Debug, Clone, Default)]
pub struct GameOptions {
    pub pegs: Option<Vec<String>>,
    pub disks: Option<u32>,
    pub move_formats: Vec<MoveFormat>,
}

#[derive(Debug, Clone)]
pub struct Rules {
    /// The first of the run.
    pub puzzle: Puzzle,
    /// Whether the run is Hanoi beyond reasonable doubt, be it right or wrong.
    pub is_evident: bool,
    pub options: GameOptions,
    pub(super) grammar: Grammar,
    /// The forms that were learnt, as patterns for `--move-format`.
    pub(super) formats: Vec<String>,
    pub(super) setup: Option<Setup>,
    spelling: Spelling,
    /// Whether the calls work up to the number read, as in `for (i = 1; i <= n; i++)`.
    counts_up: bool,
    /// A number that was read, where the first puzzle has another size.
    pub(super) unanswered: Option<u32>,
    pub(super) doubt: Option<Doubt>,
}

/// How the pegs that are printed go with those that a call is given.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Spelling {
    AsCalled,
    /// Such as A, B and C, which stand for the call's pegs in order.
    Usual,
    /// Nothing tells which is which.
    OwnWords,
}

#[derive(Debug, Clone, PartialEq, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GameError {
    UnknownDisks,
    BadDisks { disks: i64, most: u32 },
}

impl GameOptions {
    pub fn states_puzzle(&self) -> bool {
        self.pegs.is_some() || self.disks.is_some()
    }

    pub fn is_empty(&self) -> bool {
        !self.states_puzzle() && self.move_formats.is_empty()
    }
}

impl Rules {
    pub fn learn(sample: &Sample, options: &GameOptions) -> Result<Self, GameError> {
        let printed = sample.printed();
        let mut wording = Wording::learn(&printed, sample, options);
        if sample.uses_library_move {
            wording.read_disk_of_library_move();
        }
        let first_move = wording.first_move(&printed, options).map(|(line, _)| line);
        let grammar = if options.move_formats.is_empty() {
            Grammar::Learnt(wording.forms())
        } else {
            Grammar::Stated(options.move_formats.clone())
        };
        let mut rules = Self {
            puzzle: Puzzle { disks: 0, pegs: wording.pegs.clone() },
            is_evident: false,
            options: options.clone(),
            grammar,
            formats: wording.patterns(&wording.forms()),
            setup: None,
            spelling: if wording.has_own_words { Spelling::OwnWords } else { Spelling::Usual },
            counts_up: false,
            unanswered: None,
            doubt: None,
        };
        if let Some(function) = solver(sample, first_move) {
            rules.set_up_by_call(function, sample)?;
        }
        if rules.setup.is_none() {
            rules.set_up_by_input(sample, first_move.map_or(sample.events.len(), |it| it.at))?;
        }
        rules.is_evident = rules.shows_hanoi(sample, &wording);
        rules.doubt = rivals::doubt(&rules, sample, &wording, &printed);
        Ok(rules)
    }

    /// The size of the puzzle in which a call is to move so many disks, and the number read if
    /// that is not among the sizes asked for.
    pub(super) fn size(&self, called_with: u32, request: &Request) -> (u32, Option<u32>) {
        if let Some(stated) = self.options.disks {
            return (stated, None);
        }
        let disks = if self.counts_up { called_with } else { request.puzzle_for(called_with) };
        (disks, request.last().filter(|_| !request.has(disks.into())))
    }

    /// The pegs of the puzzle that a call sets up, the source first.
    pub(super) fn pegs_of(&self, call: &Call) -> Vec<String> {
        let known = &self.puzzle.pegs;
        let named = call.names().filter(|_| self.spelling == Spelling::AsCalled);
        let pegs = match &self.options.pegs {
            Some(stated) => named.filter(|names| names.iter().all(|name| stated.contains(name))),
            None if self.spelling != Spelling::Usual => named,
            None => self.setup.as_ref().and_then(|setup| setup.pegs(call, known)),
        };
        pegs.map_or_else(|| known.clone(), Puzzle::arranged)
    }

    /// Takes the first puzzle from the first call of a function, if that is given a number.
    fn set_up_by_call(&mut self, function: usize, sample: &Sample) -> Result<(), GameError> {
        let mut calls = sample.calls().filter(|(_, call)| call.function == function);
        let Some((at, call)) = calls.next() else { return Ok(()) };
        let (request, next) = (sample.request(at), calls.next());
        let Some(setup) = Setup::learn(call, next.map(|it| it.1), &request) else { return Ok(()) };
        let called_with = self.checked(setup.disks(call))?;
        self.counts_up = next.is_some_and(|(next_at, next)| {
            setup.disks(next) > setup.disks(call)
                && next.names() == call.names()
                && sample.numbers_read(next_at).count() == sample.numbers_read(at).count()
        });
        if call.names().is_some_and(|it| it.iter().all(|name| self.puzzle.peg(name).is_some())) {
            self.spelling = Spelling::AsCalled;
        }
        self.setup = Some(setup);
        if self.options.pegs.is_none() {
            self.puzzle.pegs = self.pegs_of(call);
        }
        (self.puzzle.disks, self.unanswered) = self.size(called_with, &request);
        Ok(())
    }

    /// Takes the disks from what was read `before` an event. Of several numbers, such as a menu's
    /// choice and a size, the moves show which is meant.
    fn set_up_by_input(&mut self, sample: &Sample, before: usize) -> Result<(), GameError> {
        let request = sample.request(before);
        let is_solved = |&disks: &u32| sample.is_right_by(&self.with_disks(disks));
        let disks = match request.numbers() {
            [_, _, ..] => request.numbers().iter().copied().find(is_solved).or(request.last()),
            _ => request.last(),
        };
        let disks = self.checked(disks.map(i64::from).or(sample.numbers_read(before).next()))?;
        (self.puzzle.disks, self.unanswered) = self.size(disks, &request);
        Ok(())
    }

    fn checked(&self, disks: Option<i64>) -> Result<u32, GameError> {
        let disks = self.options.disks.map(i64::from).or(disks).ok_or(GameError::UnknownDisks)?;
        playable(disks).ok_or(GameError::BadDisks { disks, most: MAX_DISKS })
    }

    fn with_pegs(&self, pegs: Vec<String>) -> Self {
        Self { puzzle: Puzzle { pegs, ..self.puzzle.clone() }, ..self.clone() }
    }

    fn with_disks(&self, disks: u32) -> Self {
        Self { puzzle: Puzzle { disks, ..self.puzzle.clone() }, ..self.clone() }
    }

    /// A search of a graph also prints `A -> B`, so it takes two signs to be sure.
    fn shows_hanoi(&self, sample: &Sample, wording: &Wording) -> bool {
        let referee = sample.replay(self);
        let (fitting, all) = wording.moves().fold((0, 0), |(fitting, all), group| {
            (fitting + group.fitting(), all + group.examples().len())
        });
        let is_linked = wording.moves().any(Group::is_linked);
        let is_called_with_puzzle = self.setup.as_ref().is_some_and(|setup| {
            let has_disks = |call| setup.is_called_by(call) && setup.disks(call) > Some(0);
            setup.has_pegs() && sample.calls().any(|(_, call)| has_disks(call))
        });
        let is_plausible = (referee.moves > 0 || all >= 3) && 4 * fitting >= 3 * all;
        let signs = [
            is_linked,
            is_called_with_puzzle,
            sample.uses_library_move || wording.moves().any(|group| group.form.mentions_disk()),
            self.puzzle.disks > 1 && all as u128 == self.puzzle.fewest_moves(),
            all >= 7 && sample.is_right_by(self),
        ];
        (self.spelling == Spelling::AsCalled && (is_linked || is_plausible))
            || (is_plausible && signs.into_iter().filter(|&sign| sign).count() >= 2)
    }
}

/// The function under which the first move is printed. Where there is none, the first that is given pegs.
fn solver(sample: &Sample, first_move: Option<&Printed>) -> Option<usize> {
    let around = |line: &Printed| sample.calls().rev().find(|(at, _)| *at < line.at);
    let named = || sample.calls().find(|(_, call)| call.names().is_some());
    let call = match first_move {
        Some(line) if line.voice > Voice::Outside => around(line),
        Some(_) => named(),
        None => named().or(sample.calls().next()),
    };
    call.map(|(_, call)| call.function)
}
