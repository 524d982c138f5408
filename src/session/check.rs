//! Plays a program's moves, and gives the referee's verdict.

use super::error::SessionError;
use super::{Batch, Content, Error, Export, Outcome, ReportFormat, Session, Sizes, Work};
use crate::export::{json, text};
use crate::hanoi::{GameError, Puzzle, Referee, Verdict};
use crate::source::{Problem, Span};
use crate::trace::{Game, Goal, Host, Interest, Plan, Stack, Tracer};
use crate::view::judgement::{Finding, Judgement};
use crate::view::{Diagnostic, Words};

impl Session {
    /// `to` is the peg that the disks must end on, if it matters which. A program that fails gives
    /// an error, from which [`error_verdict`] makes a verdict.
    pub fn check<'a>(&'a self, format: ReportFormat, to: Option<&'a str>) -> Work<'a, Export> {
        self.start(async move { Ok(export(&self.finding(to).await?, format, &self.words)) })
    }

    async fn finding(&self, to: Option<&str>) -> Result<Finding<'_>, Error> {
        // No rows are needed, and 128 disks have more than can be counted.
        let plan = Plan { depth: Some(0), stops_at_illegal_move: true, ..self.plan()? };
        let game = match Game::find(&plan, &self.options.game, Interest::Verdict, &self.host).await
        {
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
        Ok(finding)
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

impl Batch {
    /// A verdict for each n, up to the first that is no pass.
    pub fn check<'a>(
        &'a self,
        sizes: Sizes,
        format: ReportFormat,
        to: Option<&'a str>,
    ) -> Work<'a, Export> {
        self.start(|host| async move {
            self.accept(&sizes)?;
            let (mut report, mut outcome) = (String::new(), Outcome::Success);
            for n in sizes {
                let session = self.session(Some(n))?;
                let errors;
                let finding = match self.finding(&session, Some(n), to, &host).await {
                    Err(Error::Failed(all)) => {
                        errors = all;
                        for error in &errors {
                            self.tell(self.in_run(n, error.clone()));
                        }
                        Finding::Error(&errors)
                    }
                    found => found?,
                };
                report += &match format {
                    ReportFormat::Text => text::verdict::draw_for(n, &finding, &self.words),
                    ReportFormat::Json => json::verdict::draw(Some(n), &finding),
                };
                if !finding.grade().is_pass() {
                    outcome = Outcome::Rejected;
                    break;
                }
            }
            let content =
                if format == ReportFormat::Text { Content::Styled(report) } else { report.into() };
            Ok(Export { content, outcome })
        })
    }

    /// The referee's finding, but a program with a size of its own does not pass at every n.
    pub(super) async fn finding<'a>(
        &self,
        session: &'a Session,
        n: Option<i64>,
        to: Option<&str>,
        host: &Host,
    ) -> Result<Finding<'a>, Error> {
        let mut finding = self.finish(session, session.start(session.finding(to)), host).await?;
        let is_size = self.options.game.disks.is_none() && !self.has_slot_in_call();
        if let Finding::Judged(judgement) = &mut finding
            && let Some(asked) = n.filter(|_| is_size).and_then(|n| u32::try_from(n).ok())
            && judgement.ruling.verdict.is_pass()
            && judgement.ruling.pegs.puzzle.disks != asked
        {
            judgement.ruling.verdict = Verdict::OtherDisks { asked };
        }
        Ok(finding)
    }
}

/// The verdict on a program that does not compile, or that fails before it has solved a puzzle.
pub fn error_verdict(errors: &[Diagnostic], format: ReportFormat, words: &Words) -> Export {
    export(&Finding::Error(errors), format, words)
}

fn export(finding: &Finding, format: ReportFormat, words: &Words) -> Export {
    let content = match format {
        ReportFormat::Text => Content::Styled(text::verdict::draw(finding, words)),
        ReportFormat::Json => json::verdict::draw(None, finding).into(),
    };
    Export { content, outcome: Outcome::of_verdict(finding.grade().is_pass()) }
}
