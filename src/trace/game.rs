//! Decides whether a run is a game of Hanoi, and with which disks and pegs.

use serde::Serialize;
use strum::VariantNames;

use super::inspect::Inspector;
use super::{Goal, Halt, Host, Plan, Stopped, Tracer, Value};
use crate::bytecode::{Function, Instruction, Variable};
use crate::hanoi::{Argument, MAX_DISKS, MoveFormat, Pegs, Puzzle, Referee};
use crate::typing::tree::FunctionId;
use crate::vm::Machine;

/// The trial runs that settle a game's rules look this far.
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
    /// Whether the pegs are set up by each call from `main` that looks like Hanoi, not at the start.
    follows_calls: bool,
    move_format: Option<MoveFormat>,
    /// Whether what `main` itself prints can be a move.
    pub hears_main: bool,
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
    pub fn find(
        plan: &Plan,
        options: &GameOptions,
        host: &mut dyn Host,
    ) -> Result<Result<Option<Self>, GameError>, Stopped> {
        let is_stated = options.pegs.is_some() || options.disks.is_some();
        let is_wanted = is_stated || options.is_required || options.move_format.is_some();
        let trial = Plan {
            max_steps: plan.max_steps.min(TRIAL_STEPS),
            depth: Some(0),
            game: None,
            ..plan.clone()
        };
        let (call, read) = first_call(&trial, is_wanted, host)?;

        let is_named = call.as_ref().is_some_and(|call| call.is_named);
        let disks = options.disks.map(i64::from).or(call.as_ref().map(|call| call.disks)).or(read);
        let disks = match disks.map(|disks| (disks, playable(disks))) {
            _ if !is_wanted && !is_named => return Ok(Ok(None)),
            Some((_, Some(disks))) => disks,
            _ if !is_wanted => return Ok(Ok(None)),
            Some((disks, None)) => return Ok(Err(GameError::BadDisks { disks, most: MAX_DISKS })),
            None => return Ok(Err(GameError::UnknownDisks)),
        };
        let puzzle = match (options.pegs.clone(), call) {
            (Some(pegs), _) => Puzzle { disks, pegs },
            (None, Some(call)) => Puzzle::guessed(disks, call.pegs),
            (None, None) => Puzzle { disks, pegs: ["A", "B", "C"].map(String::from).into() },
        };
        let move_format = options.move_format.clone();
        let mut game = Self {
            puzzle,
            follows_calls: is_named && !is_stated,
            hears_main: move_format.is_some(),
            move_format,
        };
        game.hears_main = game.hears_main
            || !makes_a_move(Plan { game: Some(game.clone()), depth: None, ..trial }, host)?;
        Ok(Ok(Some(game)))
    }

    /// The referee at the start of the run.
    pub(super) fn opening(&self) -> Option<Referee> {
        (!self.follows_calls).then(|| Referee::new(self.puzzle.clone(), self.move_format.as_ref()))
    }

    /// The referee of the game that a call from `main` starts, unless one is still being played.
    pub(super) fn starting_at_call(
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
        Some(Referee::new(Puzzle::guessed(playable(disks)?, pegs), self.move_format.as_ref()))
    }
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
fn first_call(
    trial: &Plan,
    takes_numbers: bool,
    host: &mut dyn Host,
) -> Result<(Option<HanoiCall>, Option<i64>), Stopped> {
    let has_enough = |function: &Function| {
        let parameters = function.parameters().iter();
        let names = parameters.filter(|each| each.ty.is_character() || each.ty.is_string()).count();
        names >= 3 || (takes_numbers && function.parameters().len() == 4)
    };
    let may_exist = trial.program.own_functions().iter().any(has_enough);
    if !may_exist && !takes_numbers {
        return Ok((None, None));
    }
    let is_traced = vec![true; trial.is_traced.len()];
    let mut tracer = Tracer::new(Plan { is_traced, ..trial.clone() });
    loop {
        let halt = tracer.advance(Goal::GroundCall, host);
        let (machine, read) = (tracer.machine(), tracer.machine().input().first_integer());
        match (halt, machine.program().code[machine.pc() as usize]) {
            (Halt::NeedsInput | Halt::Interrupted, _) => return Err(Stopped),
            (Halt::Reached, Instruction::Call(function)) if may_exist || read.is_none() => {
                let arguments = arguments(machine, function as FunctionId);
                let named = Puzzle::in_named_call(&arguments);
                let is_named = named.is_some();
                let numbered =
                    || Puzzle::in_numbered_call(&arguments, read).filter(|_| takes_numbers);
                if let Some((disks, pegs)) = named.or_else(numbered) {
                    return Ok((Some(HanoiCall { disks, pegs, is_named }), read));
                }
            }
            _ => return Ok((None, read)),
        }
    }
}

/// Whether the referee of this plan hears any move, legal or not.
fn makes_a_move(plan: Plan, host: &mut dyn Host) -> Result<bool, Stopped> {
    let mut tracer = Tracer::new(plan);
    loop {
        let halt = tracer.advance(Goal::Line, host);
        if tracer.referee().is_some_and(|referee| referee.moves > 0 || referee.illegal.is_some()) {
            return Ok(true);
        }
        match halt {
            Halt::Reached => {}
            Halt::Ended => return Ok(false),
            Halt::NeedsInput | Halt::Interrupted => return Err(Stopped),
        }
    }
}

/// The arguments of the call that is about to be made, but for those such as a pointer to a counter.
fn arguments(machine: &Machine, function: FunctionId) -> Vec<Argument> {
    let parameters = machine.program().functions[function].parameters().iter();
    let values = parameters
        .zip(machine.arguments(function))
        .filter(|(parameter, _)| !parameter.is_reference);
    let argument = |(parameter, word): (&Variable, &i64)| match Inspector::new(machine, &[])
        .word(*word, &parameter.ty)
    {
        Value::Integer(_) | Value::Unsigned(_) => Some(Argument::Integer(*word)),
        Value::Character(byte) if byte.is_ascii_graphic() => {
            Some(Argument::Name(char::from(byte).into()))
        }
        Value::String(name) => Some(Argument::Name(name)),
        _ => None,
    };
    values.filter_map(argument).collect()
}
