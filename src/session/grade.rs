//! Marks a program, by the referee or against a model's output.

use std::io;

use super::error::SessionError;
use super::export::csv_file;
use super::{
    Batch, Content, Error, Export, Listener, MarksFormat, Options, Outcome, Session, Sizes, Value,
    Work,
};
use crate::export::{csv, json, text};
use crate::source::{CALL_LINE, File};
use crate::trace::Host;
use crate::view::judgement::{Finding, headline, quoted};
use crate::view::marks::{Flaw, Grade, Mark, difference};
use crate::view::{Diagnostic, Words};

/// The most that a model may print, in all its runs.
const MAX_MODEL_BYTES: usize = 64 << 20;
/// A program is stopped once it has printed twice what the model does, and this much more.
const SPARE_BYTES: usize = 1 << 16;

/// What every program is held to. Threads can share it.
pub struct Scheme {
    /// The n of each run, or `None` for a single run, as it is written.
    runs: Vec<Option<i64>>,
    standard: Standard,
}

enum Standard {
    /// With the peg that the disks must end on, if it matters which.
    Referee(Option<String>),
    /// One for each run.
    Model(Vec<Answer>),
}

#[derive(Default, PartialEq)]
struct Answer {
    printed: Vec<u8>,
    /// By the call at which the run started.
    returned: Option<String>,
}

/// The grade of one run, and if that is no pass, the reason and the line at fault.
struct Remark {
    grade: Grade,
    reason: String,
    line: Option<u32>,
}

impl Batch {
    /// For programs with the same options and call as this one.
    pub fn referee_scheme(
        &self,
        sizes: Option<Sizes>,
        to: Option<String>,
    ) -> Result<Scheme, Error> {
        Ok(Scheme { runs: self.runs(sizes)?, standard: Standard::Referee(to) })
    }

    /// Runs this program as the model for others.
    pub fn model_scheme(&self, sizes: Option<Sizes>) -> Work<'_, Scheme> {
        self.start(|host| async move {
            let (mut answers, mut room) = (Vec::new(), MAX_MODEL_BYTES);
            let runs = self.runs(sizes)?;
            for &n in &runs {
                let session = self.session(n)?;
                let answer = self.answer(&session, room, &host).await;
                let answer = answer.map_err(|error| self.failing_in(n, error))?;
                room = room.checked_sub(answer.printed.len()).ok_or_else(|| {
                    SessionError::ModelTooLong { mebibytes: MAX_MODEL_BYTES >> 20 }
                        .explained(&self.words)
                })?;
                answers.push(answer);
            }
            // Every program that does nothing would pass.
            if answers.iter().all(|answer| *answer == Answer::default()) {
                return Err(SessionError::SilentModel.explained(&self.words));
            }
            Ok(Scheme { runs, standard: Standard::Model(answers) })
        })
    }

    /// Stops at the first run that does not pass. An error is a mark like any other.
    pub fn grade<'a>(&'a self, scheme: &'a Scheme) -> Work<'a, Mark> {
        self.start(|host| async move {
            let mut worst = None;
            for (index, &n) in scheme.runs.iter().enumerate() {
                let result = match &scheme.standard {
                    Standard::Referee(to) => self.refereed(n, to.as_deref(), &host).await,
                    Standard::Model(answers) => self.compared(n, &answers[index], &host).await,
                };
                let remark = match result {
                    Ok(remark) => remark,
                    Err(Error::Failed(errors)) => Remark::on_error(&errors[0]),
                    Err(Error::BadOptions(error)) => Remark::on_error(&error),
                    Err(error @ Error::Write(_)) => return Err(error),
                };
                if !remark.grade.is_pass() {
                    return Ok(self.failing_mark(n, remark));
                }
                worst = worst.filter(|&it| it == Grade::Solved).or(Some(remark.grade));
            }
            let grade = worst.expect("there is a run");
            Ok(Mark { file: self.name().to_owned(), grade, flaw: None })
        })
    }

    /// The mark of a file that the front end could not make into a program.
    pub fn refused(&self, scheme: &Scheme, why: &Diagnostic) -> Mark {
        self.failing_mark(scheme.runs[0], Remark::on_error(why))
    }

    fn failing_mark(&self, n: Option<i64>, Remark { grade, reason, line }: Remark) -> Mark {
        let flaw = Flaw { input: self.question(n), n, line, reason };
        Mark { file: self.name().to_owned(), grade, flaw: Some(flaw) }
    }

    fn runs(&self, sizes: Option<Sizes>) -> Result<Vec<Option<i64>>, Error> {
        let Some(sizes) = sizes else { return Ok(vec![None]) };
        self.accept(&sizes)?;
        Ok(sizes.map(Some).collect())
    }

    async fn refereed(
        &self,
        n: Option<i64>,
        to: Option<&str>,
        host: &Host,
    ) -> Result<Remark, Error> {
        let session = self.session(n)?;
        let finding = self.finding(&session, n, to, host).await?;
        let (reason, line) = match &finding {
            Finding::Judged(judgement) => (
                headline(&judgement.ruling, &self.words),
                judgement.printed_at.as_ref().map(|(span, _)| session.source().line_of(*span)),
            ),
            Finding::NoPuzzle(why) => (why.message.clone(), None),
            Finding::Error(errors) => return Ok(Remark::on_error(&errors[0])),
        };
        Ok(Remark { grade: finding.grade(), reason, line: line.filter(|&it| it != CALL_LINE) })
    }

    async fn compared(&self, n: Option<i64>, model: &Answer, host: &Host) -> Result<Remark, Error> {
        let (session, most) = (self.session(n)?, 2 * model.printed.len() + SPARE_BYTES);
        let Answer { printed, returned } = self.answer(&session, most, host).await?;
        let is_cut = printed.len() > most;
        let reason = difference(&printed, &model.printed, &self.words)
            .or_else(|| is_cut.then(|| self.words.get("differs-endless")))
            .or_else(|| {
                let expected = model.returned.as_ref().filter(|_| returned != model.returned)?;
                let [returned, expected] =
                    [returned.as_deref().unwrap_or("?"), expected].map(quoted);
                Some(
                    self.words
                        .say("differs-value", &[("returned", &returned), ("expected", &expected)]),
                )
            });
        let grade = if reason.is_some() { Grade::Different } else { Grade::Same };
        Ok(Remark { grade, reason: reason.unwrap_or_default(), line: None })
    }

    /// The run is stopped once it has printed more than `most`.
    async fn answer(&self, session: &Session, most: usize, host: &Host) -> Result<Answer, Error> {
        let mut capture = Capture { answer: Answer::default(), most };
        match self.finish(session, session.run(&mut capture), host).await {
            Ok(_) | Err(Error::Write(_)) => Ok(capture.answer),
            Err(error) => Err(error),
        }
    }
}

impl Remark {
    fn on_error(Diagnostic { message, place, .. }: &Diagnostic) -> Self {
        let line = place.as_ref().filter(|it| it.span.file == File::Program).map(|it| it.line);
        Self { grade: Grade::Error, reason: message.clone(), line }
    }
}

struct Capture {
    answer: Answer,
    most: usize,
}

impl Listener for Capture {
    const WATCHES_CALLS: bool = false;

    fn output(&mut self, bytes: &[u8]) -> io::Result<()> {
        let printed = &mut self.answer.printed;
        printed.extend(bytes);
        if printed.len() > self.most { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn result(&mut self, value: &Value) {
        self.answer.returned = Some(value.to_string());
    }

    fn error_output(&mut self, _: &[u8]) -> io::Result<()> {
        Ok(())
    }
}

/// A row for each mark. It is a rejection unless all have passed.
pub fn mark_sheet(marks: &[Mark], format: MarksFormat, options: &Options, words: &Words) -> Export {
    let content = match format {
        MarksFormat::Text => Content::Styled(text::marks::draw(marks, options.table.width, words)),
        MarksFormat::Json => json::runs::marks(marks).into(),
        MarksFormat::Csv => csv_file(&csv::runs::marks(marks), options),
    };
    let is_pass = marks.iter().all(|mark| mark.grade.is_pass());
    Export { content, outcome: Outcome::of_verdict(is_pass) }
}
