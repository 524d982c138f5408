//! `framestep check`

use std::process::ExitCode;

use super::{TextOrJson, write_json};
use crate::cli::arguments::{GameArguments, RunArguments};
use crate::cli::error::{CommandError, Error};
use crate::cli::output::OutputArguments;
use crate::cli::session::Session;
use crate::export::text::verdict::Judgement;
use crate::hanoi::{Puzzle, Verdict};
use crate::source::Span;
use crate::trace::{GameError, GameOptions, Goal, Stack};
use crate::view::Words;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  framestep check hanoi_adjacent 3\n  framestep check hanoi 5 --to C -f json"
)]
pub struct Check {
    #[command(flatten)]
    run: RunArguments,
    /// The format [default: text, or that of the file given to -o]
    #[arg(short, long)]
    format: Option<TextOrJson>,
    #[command(flatten)]
    output: OutputArguments,
    #[command(flatten)]
    game: GameArguments,
    /// The peg that the disks must end on [default: any but the source]
    #[arg(long, value_name = "PEG")]
    to: Option<String>,
}

impl Check {
    pub fn run(self, words: &Words) -> Result<ExitCode, Error> {
        let destination = self.output.destination(&self.run.source)?;
        let format = self.output.format(self.format)?;
        let mut session = Session::new(&self.run, words)?;
        // No rows are needed, and 128 disks have more than can be counted.
        (session.plan.depth, session.plan.stops_at_illegal_move) = (Some(0), true);
        let found = session.find_game(&GameOptions { is_required: true, ..self.game.options() });

        // Where the number of disks is unknown because the program fails, that is the real news.
        let mut tracer = session.tracer();
        if matches!(found, Ok(()) | Err(Error::Game(GameError::UnknownDisks))) {
            tracer.finish(&mut session.console)?;
            session.fail_on(tracer.failure())?;
        }
        found?;
        let referee = tracer.last_game().ok_or(Error::Game(GameError::UnknownDisks))?;
        let goal = self.to.as_deref().map(|peg| goal(peg, &referee.pegs.puzzle)).transpose()?;
        let verdict = referee.verdict(goal);
        // Past 2^128 steps, a step has no number to find it by.
        let scene = referee
            .illegal
            .as_ref()
            .filter(|illegal| illegal.step < u128::MAX)
            .map(|illegal| scene(&mut session, illegal.step));
        session.console.clear();

        let judgement = Judgement {
            verdict: &verdict,
            referee,
            goal,
            scene,
            has_move_format: self.game.move_format.is_some(),
            source: &session.plan.program.source,
        };
        match format {
            TextOrJson::Text => destination.write_styled(&judgement.text(words))?,
            TextOrJson::Json => write_json(&judgement.json(), &destination)?,
        }
        let is_solved = matches!(verdict, Verdict::Optimal { .. } | Verdict::Solved { .. });
        Ok(if is_solved { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn goal(peg: &str, puzzle: &Puzzle) -> Result<usize, CommandError> {
    let position = puzzle.pegs.iter().position(|name| name == peg).filter(|&position| position > 0);
    position.ok_or_else(|| CommandError::BadGoal {
        peg: peg.to_owned(),
        pegs: puzzle.pegs[1..].join(", "),
    })
}

/// A move is known to be illegal only once its line is complete, so the run is repeated up to the
/// step that printed it.
fn scene(session: &mut Session, step: u128) -> (Span, Stack) {
    let mut tracer = session.tracer();
    tracer.advance(Goal::Step(step), &mut session.console);
    let machine = tracer.machine();
    (machine.program().span_at(machine.pc()), Stack::backtrace(machine))
}
