//! Decides whether a run is a game of Hanoi, and with which disks and pegs.

mod watcher;

use serde::Serialize;
use strum::VariantNames;
pub use watcher::{GameWatcher, Play, Position};

use super::inspect::Inspector;
use super::{Goal, Host, Plan, Tracer, Value};
use crate::bytecode::{Function, Instruction, Program, Variable};
use crate::hanoi::{Argument, MAX_DISKS, MoveFormat, Pegs, Puzzle, Referee};
use crate::ir::tree::FunctionId;
use crate::vm::Machine;

/// The trial runs that settle a game's rules look this far, unless a verdict depends on them.
const TRIAL_STEPS: u64 = 20_000_000;

/// What the user has said about the game.
#[derive(Debug, Clone, Default)]
pub struct GameOptions {
    pub pegs: Option<Vec<String>>,
    pub disks: Option<u32>,
    pub move_format: Option<MoveFormat>,
    /// Whether there must be a game, as for `check`. Then more is guessed.
    pub is_required: bool,
}

#[derive(Debug, Clone)]
pub struct Game {
    pub puzzle: Puzzle,
    options: GameOptions,
    /// Whether a call from `main` that looks like Hanoi sets up the pegs, if no game is going on.
    follows_calls: bool,
    /// Whether what `main` itself prints can be a move.
    hears_main: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GameError {
    UnknownDisks,
    BadDisks { disks: i64, most: u32 },
}

impl Game {
    /// Finds the game by trial runs. There is none if nothing asks for one or looks like one.
    pub async fn find(
        plan: &Plan,
        options: &GameOptions,
        host: &Host,
    ) -> Result<Option<Self>, GameError> {
        let is_wanted = options.is_stated() || options.is_required || options.move_format.is_some();
        let trial = Plan {
            max_steps: plan.max_steps.min(if options.is_required { u64::MAX } else { TRIAL_STEPS }),
            depth: Some(0),
            game: None,
            ..plan.clone()
        };
        let (call, read) = first_call(&trial, is_wanted, host).await;

        let is_named = call.as_ref().is_some_and(|call| call.is_named);
        let disks = options.disks.map(i64::from).or(call.as_ref().map(|call| call.disks)).or(read);
        let disks = match disks.map(|disks| (disks, playable(disks))) {
            _ if !is_wanted && !is_named => return Ok(None),
            Some((_, Some(disks))) => disks,
            _ if !is_wanted => return Ok(None),
            Some((disks, None)) => return Err(GameError::BadDisks { disks, most: MAX_DISKS }),
            None => return Err(GameError::UnknownDisks),
        };
        let puzzle = match (options.pegs.clone(), call) {
            (Some(pegs), _) => Puzzle { disks, pegs },
            (None, Some(call)) => Puzzle::guessed(disks, call.pegs),
            (None, None) => Puzzle { disks, pegs: ["A", "B", "C"].map(String::from).into() },
        };
        let hears_main = options.move_format.is_some();
        let mut game =
            Self { puzzle, options: options.clone(), follows_calls: is_named, hears_main };
        game.hears_main = game.hears_main
            || !makes_a_move(Plan { game: Some(game.clone()), depth: None, ..trial }, host).await;
        Ok(Some(game))
    }

    /// The referee at the start of the run.
    fn opening(&self) -> Option<Referee> {
        let waits_for_call = self.follows_calls && !self.options.is_stated();
        (!waits_for_call)
            .then(|| Referee::new(self.puzzle.clone(), self.options.move_format.as_ref()))
    }

    /// The referee of the game that a call from `main` starts, unless one is still being played.
    fn starting_at_call(
        &self,
        machine: &Machine,
        function: FunctionId,
        playing: Option<&Referee>,
    ) -> Option<Referee> {
        if !self.follows_calls
            || playing
                .is_some_and(|referee| referee.legal_pegs().and_then(Pegs::finished_on).is_none())
        {
            return None;
        }
        let (disks, pegs) = Puzzle::in_named_call(&arguments(machine, function))?;
        let disks = self.options.disks.or(playable(disks))?;
        let puzzle = match &self.options.pegs {
            Some(stated) if !pegs.iter().all(|peg| stated.contains(peg)) => {
                Puzzle { disks, pegs: stated.clone() }
            }
            _ => Puzzle::guessed(disks, pegs),
        };
        Some(Referee::new(puzzle, self.options.move_format.as_ref()))
    }

    /// Whether the pegs and the moves are all guesses.
    pub fn is_guessed(&self) -> bool {
        !self.options.is_stated() && self.options.move_format.is_none()
    }
}

impl GameOptions {
    fn is_stated(&self) -> bool {
        self.pegs.is_some() || self.disks.is_some()
    }
}

/// For each function, whether it only starts a recursion that looks like Hanoi, as a menu's
/// `solve()` does. For the pegs, such a wrapper counts as `main`.
fn wrappers(program: &Program) -> Vec<bool> {
    let is_recursive = program.self_calling();
    let could_play = |id: FunctionId| has_room_for_puzzle(&program.functions[id], true);
    let mut is_wrapper = vec![false; program.functions.len()];
    for site in program
        .call_sites
        .iter()
        .filter(|site| is_recursive[site.callee] && could_play(site.callee))
    {
        let caller = program.caller(site);
        is_wrapper[caller] |= !is_recursive[caller] && !could_play(caller);
    }
    is_wrapper
}

fn has_room_for_puzzle(function: &Function, takes_numbers: bool) -> bool {
    let parameters = function.parameters();
    let names = parameters.iter().filter(|each| each.ty.is_character() || each.ty.is_string());
    let integers = parameters.iter().filter(|each| each.ty.is_integer());
    names.count() >= 3 || (takes_numbers && integers.count() == 4)
}

fn playable(disks: i64) -> Option<u32> {
    u32::try_from(disks).ok().filter(|&disks| disks <= MAX_DISKS)
}

struct HanoiCall {
    disks: i64,
    pegs: Vec<String>,
    is_named: bool,
}

/// The first call from `main` that has disks and pegs, and the first integer read up to there.
async fn first_call(
    trial: &Plan,
    takes_numbers: bool,
    host: &Host,
) -> (Option<HanoiCall>, Option<i64>) {
    let mut functions = trial.program.own_functions().iter();
    let may_exist = functions.any(|function| has_room_for_puzzle(function, takes_numbers));
    if !may_exist && !takes_numbers {
        return (None, None);
    }
    let is_traced = vec![true; trial.is_traced.len()];
    let mut tracer = Tracer::new(Plan { is_traced, ..trial.clone() });
    loop {
        tracer.advance(Goal::GroundCall, host).await;
        let (machine, read) = (tracer.machine(), tracer.game().first_integer());
        match (tracer.ending(), machine.program().code[machine.pc() as usize]) {
            (None, Instruction::Call(function)) if may_exist || read.is_none() => {
                let arguments = arguments(machine, function as FunctionId);
                let named = Puzzle::in_named_call(&arguments);
                let is_named = named.is_some();
                let numbered =
                    || Puzzle::in_numbered_call(&arguments, read).filter(|_| takes_numbers);
                if let Some((disks, pegs)) = named.or_else(numbered) {
                    return (Some(HanoiCall { disks, pegs, is_named }), read);
                }
            }
            _ => return (None, read),
        }
    }
}

/// Whether the referee of this plan hears any move, legal or not.
async fn makes_a_move(plan: Plan, host: &Host) -> bool {
    let mut tracer = Tracer::new(plan);
    loop {
        let has_ended = tracer.advance_within(Goal::End, 1, host).await;
        let has_moved = tracer.game().last_game().is_some_and(Referee::has_heard_a_move);
        if has_moved || has_ended {
            return has_moved;
        }
    }
}

/// The arguments of the call that is about to be made, but for those such as a pointer to a counter.
fn arguments(machine: &Machine, function: FunctionId) -> Vec<Argument> {
    let parameters = machine.program().functions[function].parameters().iter();
    let values = parameters
        .zip(machine.arguments(function))
        .filter(|(parameter, _)| !parameter.is_reference)
        .filter_map(|(parameter, word)| Some((parameter, word?)));
    let argument = |(parameter, word): (&Variable, i64)| match Inspector::new(machine, &[])
        .word(word, &parameter.ty)
    {
        Value::Integer(_) | Value::Unsigned(_) => Some(Argument::Integer(word)),
        Value::Character(byte) if byte.is_ascii_graphic() => {
            Some(Argument::Name(char::from(byte).into()))
        }
        Value::String(name) => Some(Argument::Name(name)),
        _ => None,
    };
    values.filter_map(argument).collect()
}
