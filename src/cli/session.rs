//! What the tracing commands share: a compiled program, a plan made from the flags, and a console.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::arguments::{
    FrameArguments, FunctionArguments, GameArguments, PegArguments, RunArguments,
};
use super::console::Console;
use super::error::{CommandError, Error};
use crate::export::text::report;
use crate::source::most_similar;
use crate::trace::{
    DEFAULT_MAX_STEPS, Excerpt, Failure, Game, GameOptions, Plan, Shortfall, Tracer,
};
use crate::view::Words;
use crate::vm::Limits;

pub struct Session<'a> {
    pub plan: Plan,
    pub console: Console<'a>,
    words: &'a Words,
}

impl RunArguments {
    pub fn limits(&self) -> Limits {
        Limits { depth: self.max_depth.unwrap_or(Limits::default().depth), memory: self.max_memory }
    }
}

impl GameArguments {
    pub fn options(&self) -> GameOptions {
        let pegs = self.pegs.clone().map(|names| names.0);
        GameOptions {
            pegs,
            disks: self.disks,
            move_format: self.move_format.clone(),
            is_required: false,
        }
    }
}

impl<'a> Session<'a> {
    pub fn new(run: &RunArguments, words: &'a Words) -> Result<Self, Error> {
        let plan = Plan {
            limits: run.limits(),
            max_steps: run.max_steps.unwrap_or(DEFAULT_MAX_STEPS),
            ..Plan::new(Rc::new(run.source.compile(words)?))
        };
        Ok(Self { plan, console: Console::new(run, words), words })
    }

    pub fn choose_functions(
        &mut self,
        FunctionArguments { only, hide }: &FunctionArguments,
    ) -> Result<(), Error> {
        let program = &self.plan.program;
        self.plan.is_traced.fill(only.is_empty());
        for (flag, names, is_traced) in [("only", only, true), ("hide", hide, false)] {
            for name in names.iter().map(|name| name.trim()) {
                match program.function_named(name) {
                    Some(function) => self.plan.is_traced[function] = is_traced,
                    // The library's `move` is hidden already, so one command serves every program.
                    None if name == "move" && !is_traced => {}
                    None => {
                        let similar = most_similar(
                            name,
                            program.own_functions().iter().map(|each| &*each.name),
                        );
                        return Err(CommandError::NoSuchFunction {
                            flag,
                            name: name.to_owned(),
                            similar,
                        }
                        .into());
                    }
                }
            }
        }
        Ok(())
    }

    pub fn choose_frames(&mut self, frames: &FrameArguments) -> Result<(), Error> {
        self.choose_functions(&frames.functions)?;
        (self.plan.shows_locals, self.plan.depth) = (frames.locals, frames.depth);
        if let Some(line) = self.plan.unlabelled_line() {
            super::tell(&report::note(
                &self.words.say("unlabelled-line", &[("line", &line)]),
                self.words,
            ));
        }
        // Where `move` is itself the recursion, hiding it would leave nothing to see.
        let program = &self.plan.program;
        if let Some(id) = program
            .function_named("move")
            .filter(|&id| self.plan.is_traced[id] && frames.functions.only.is_empty())
            && !program.self_calling()[id]
            && self.plan.framed_functions().len() > 1
        {
            super::tell(&report::note(&self.words.get("hide-move"), self.words));
        }
        Ok(())
    }

    pub fn choose_pegs(&mut self, pegs: &PegArguments) -> Result<(), Error> {
        if pegs.no_pegs { Ok(()) } else { self.find_game(&pegs.game.options()) }
    }

    pub fn find_game(&mut self, options: &GameOptions) -> Result<(), Error> {
        self.plan.game =
            Game::find(&self.plan, options, &mut self.console)?.map_err(Error::Game)?;
        Ok(())
    }

    pub fn tracer(&self) -> Tracer {
        Tracer::new(self.plan.clone())
    }

    /// The rows for a format that takes at most `limit`.
    pub fn excerpt(&mut self, range: RangeInclusive<u128>, limit: usize) -> Result<Excerpt, Error> {
        let excerpt = Excerpt::collect(&mut self.tracer(), range, limit, &mut self.console);
        self.console.clear();
        let mut illegal =
            excerpt.iter().flat_map(|it| &it.rows).filter_map(|row| row.illegal_move.as_ref());
        if illegal.any(|illegal| illegal.number == 1)
            && self.plan.game.as_ref().is_some_and(Game::is_guessed)
        {
            super::tell(&report::note(&self.words.get("pegs-guessed"), self.words));
        }
        excerpt.map_err(|shortfall| {
            Error::from(match shortfall {
                Shortfall::TooManyRows { rows, is_exact } => CommandError::TooManyRows {
                    rows: rows.to_string(),
                    is_exact,
                    limit,
                    suggested: limit.clamp(1, 20),
                },
                Shortfall::NoSuchRow { rows } => CommandError::NoSuchRow { rows: rows.to_string() },
                Shortfall::Stopped => CommandError::Interrupted,
            })
        })
    }

    /// The command's error, if the run ended in one.
    pub fn fail_on(&self, failure: Option<&Failure>) -> Result<(), Error> {
        failure.map_or(Ok(()), |failure| Err(Error::failed(failure, &self.plan.program.source)))
    }
}
