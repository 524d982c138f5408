//! Plays a program's moves, and gives the referee's verdict.

use super::error::SessionError;
use super::{Content, Error, Export, Outcome, ReportFormat, Session, Work};
use crate::export::{json, text};
use crate::hanoi::{GameError, Puzzle, Referee, Verdict};
use crate::source::{Problem, Span};
use crate::trace::{Game, Goal, Interest, Plan, Stack, Tracer};
use crate::view::judgement::{Finding, Judgement};
use crate::view::{Diagnostic, Words};

impl Session {
    /// `to` is the peg that the disks must end on, if it matters which. A program that fails gives
    /// an error, from which [`error_verdict`] makes a verdict.
    pub fn check<'a>(&'a self, format: ReportFormat, to: Option<&'a str>) -> Work<'a, Export> {
        self.start(async move {
            // No rows are needed, and 128 disks have more than can be counted.
            let plan = Plan { depth: Some(0), stops_at_illegal_move: true, ..self.plan()? };
            let game =
                match Game::find(&plan, &self.options.game, Interest::Verdict, &self.host).await {
                    Err(GameError::UnknownDisks) => None,
                    found => found.map_err(|error| Error::in_game(&error, &self.words))?,
                };
            let mut tracer = Tracer::new(Plan { game, ..plan });
            tracer.advance(Goal::End, &self.host).await;
            let finding = if let Some(referee) = tracer.game().referee() {
                Finding::Judged(self.judge(&tracer, referee, to).await?.into())
            } else {
                // Where the number of disks is unknown because the program fails, that is the real news.
                self.fail_on(tracer.diagnosis(&self.host).await.as_ref())?;
                let why = Problem::new(&GameError::UnknownDisks);
                Finding::NoPuzzle(Diagnostic::error(&why, &self.words).into())
            };
            Ok(export(&finding, format, &self.words))
        })
    }

    async fn judge(
        &self,
        tracer: &Tracer,
        referee: &Referee,
        to: Option<&str>,
    ) -> Result<Judgement<'_>, Error> {
        let failure = tracer.diagnosis(&self.host).await;
        self.fail_on(failure.as_ref().filter(|failure| !tracer.game().excuses(failure)))?;
        let goal = to.map(|peg| self.goal(peg, &referee.pegs.puzzle)).transpose()?;
        let ruling = referee.ruling(goal);
        let quote = match &ruling.verdict {
            Verdict::Illegal(illegal) => Some(&illegal.quote),
            Verdict::Unclear(doubt) => doubt.quote.as_ref(),
            _ => None,
        };
        // Past 2^128 steps, a step has no number to find it by.
        let printed_at = match quote.filter(|quote| quote.step < u128::MAX) {
            Some(quote) => Some(self.place_of(quote.step, tracer.plan()).await),
            None => None,
        };
        let later_error = failure.map(|failure| self.explain(&failure));
        Ok(Judgement {
            ruling,
            puzzle_number: referee.puzzle_number(),
            printed_at,
            later_error,
            source: self.source(),
        })
    }

    fn goal(&self, peg: &str, puzzle: &Puzzle) -> Result<usize, Error> {
        puzzle.peg(peg).filter(|&at| at > 0).ok_or_else(|| {
            let pegs = puzzle.pegs[1..].join(", ");
            SessionError::BadGoal { peg: peg.to_owned(), pegs }.explained(&self.words)
        })
    }

    /// A move is read only once its line is complete, so the run is repeated up to the step that
    /// printed it.
    async fn place_of(&self, step: u128, plan: &Plan) -> (Span, Stack) {
        let mut tracer = Tracer::new(plan.clone());
        tracer.advance(Goal::Step(step), &self.host).await;
        let machine = tracer.machine();
        (self.program.span_at(machine.pc()), Stack::backtrace(machine))
    }
}

/// The verdict on a program that does not compile, or that fails before it has solved a puzzle.
pub fn error_verdict(errors: &[Diagnostic], format: ReportFormat, words: &Words) -> Export {
    export(&Finding::Error(errors), format, words)
}

fn export(finding: &Finding, format: ReportFormat, words: &Words) -> Export {
    let content = match format {
        ReportFormat::Text => Content::Styled(text::verdict::draw(finding, words)),
        ReportFormat::Json => json::verdict::draw(finding).into(),
    };
    let is_pass =
        matches!(finding, Finding::Judged(judgement) if judgement.ruling.verdict.is_pass());
    Export { content, outcome: if is_pass { Outcome::Success } else { Outcome::Rejected } }
}
