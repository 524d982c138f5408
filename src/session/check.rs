//! Plays a program's moves, and gives the referee's verdict.

use super::error::SessionError;
use super::{Content, Error, Export, Outcome, ReportFormat, Session, Work};
use crate::export::{json, text};
use crate::hanoi::{Puzzle, Verdict};
use crate::source::Span;
use crate::trace::{Game, GameError, GameOptions, Goal, Plan, Stack, Tracer};
use crate::view::Judgement;

impl Session {
    /// `to` is the peg that the disks must end on, if it matters which.
    pub fn check<'a>(&'a self, format: ReportFormat, to: Option<&'a str>) -> Work<'a, Export> {
        self.start(async move {
            let tracer = self.play().await?;
            let no_game = || Error::in_game(&GameError::UnknownDisks, &self.words);
            let referee = tracer.game().last_game().ok_or_else(no_game)?;
            let goal = to.map(|peg| self.goal(peg, &referee.pegs.puzzle)).transpose()?;
            let verdict = referee.verdict(goal);
            // Past 2^128 steps, a step has no number to find it by.
            let printed_at = match referee.illegal.as_ref().filter(|it| it.step < u128::MAX) {
                Some(illegal) => Some(self.place_of(illegal.step, tracer.plan()).await),
                None => None,
            };
            let judgement = Judgement {
                verdict: &verdict,
                referee,
                goal,
                printed_at,
                has_move_format: self.options.game.move_format.is_some(),
                source: self.source(),
            };
            let content = match format {
                ReportFormat::Text => Content::Styled(text::verdict::draw(&judgement, &self.words)),
                ReportFormat::Json => json::verdict::draw(&judgement).into(),
            };
            let is_solved = matches!(verdict, Verdict::Optimal { .. } | Verdict::Solved { .. });
            Ok(Export {
                content,
                outcome: if is_solved { Outcome::Success } else { Outcome::Rejected },
            })
        })
    }

    /// Runs to the end, or to an illegal move.
    async fn play(&self) -> Result<Tracer, Error> {
        // No rows are needed, and 128 disks have more than can be counted.
        let plan = Plan { depth: Some(0), stops_at_illegal_move: true, ..self.plan()? };
        let options = GameOptions { is_required: true, ..self.options.game.clone() };
        let found = Game::find(&plan, &options, &self.host).await;
        let mut tracer = Tracer::new(Plan { game: found.clone().unwrap_or_default(), ..plan });
        // Where the number of disks is unknown because the program fails, that is the real news.
        if matches!(found, Ok(_) | Err(GameError::UnknownDisks)) {
            tracer.advance(Goal::End, &self.host).await;
            self.fail_on(tracer.failure())?;
        }
        found.map(|_| tracer).map_err(|error| Error::in_game(&error, &self.words))
    }

    fn goal(&self, peg: &str, puzzle: &Puzzle) -> Result<usize, Error> {
        let position = puzzle.pegs.iter().position(|name| name == peg).filter(|&at| at > 0);
        position.ok_or_else(|| {
            let pegs = puzzle.pegs[1..].join(", ");
            SessionError::BadGoal { peg: peg.to_owned(), pegs }.explained(&self.words)
        })
    }

    /// A move is known to be illegal only once its line is complete, so the run is repeated up to
    /// the step that printed it.
    async fn place_of(&self, step: u128, plan: &Plan) -> (Span, Stack) {
        let mut tracer = Tracer::new(plan.clone());
        tracer.advance(Goal::Step(step), &self.host).await;
        let machine = tracer.machine();
        (self.program.span_at(machine.pc()), Stack::backtrace(machine))
    }
}
