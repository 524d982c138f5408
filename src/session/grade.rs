//! Marks a program, by the referee or against a model's output.

use std::io;

use super::error::SessionError;
use super::export::csv_prefix;
use super::{
    Batch, Content, Error, Export, Listener, MarksFormat, Options, Outcome, Session, Sizes, Work,
};
use crate::export::{csv, json, text};
use crate::source::{CALL_LINE, File};
use crate::trace::Host;
use crate::view::judgement::{Finding, headline};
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
    /// What the model prints in each run.
    Model(Vec<Vec<u8>>),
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
            let (mut outputs, mut room) = (Vec::new(), MAX_MODEL_BYTES);
            let runs = self.runs(sizes)?;
            for &n in &runs {
                let session = self.session(n)?;
                let printed = self.printed(&session, room, &host).await;
                let printed = printed.map_err(|error| self.failing_in(n, error))?;
                room = room.checked_sub(printed.len()).ok_or_else(|| {
                    SessionError::ModelTooLong { mebibytes: MAX_MODEL_BYTES >> 20 }
                        .explained(&self.words)
                })?;
                outputs.push(printed);
            }
            Ok(Scheme { runs, standard: Standard::Model(outputs) })
        })
    }

    /// Stops at the first run that does not pass. An error is a mark like any other.
    pub fn grade<'a>(&'a self, scheme: &'a Scheme) -> Work<'a, Mark> {
        self.start(|host| async move {
            let mut worst = None;
            for (index, &n) in scheme.runs.iter().enumerate() {
                let result = match &scheme.standard {
                    Standard::Referee(to) => self.refereed(n, to.as_deref(), &host).await,
                    Standard::Model(outputs) => self.compared(n, &outputs[index], &host).await,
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

    async fn compared(&self, n: Option<i64>, model: &[u8], host: &Host) -> Result<Remark, Error> {
        let (session, most) = (self.session(n)?, 2 * model.len() + SPARE_BYTES);
        let printed = self.printed(&session, most, host).await?;
        let is_cut = printed.len() > most;
        let reason = difference(&printed, model, &self.words)
            .or_else(|| is_cut.then(|| self.words.get("differs-endless")));
        let grade = if reason.is_some() { Grade::Different } else { Grade::Same };
        Ok(Remark { grade, reason: reason.unwrap_or_default(), line: None })
    }

    /// The standard output of a run, which is stopped once that is longer than `most`.
    async fn printed(&self, session: &Session, most: usize, host: &Host) -> Result<Vec<u8>, Error> {
        let mut capture = Capture { bytes: Vec::new(), most };
        match self.finish(session, session.run(&mut capture), host).await {
            Ok(_) | Err(Error::Write(_)) => Ok(capture.bytes),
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
    bytes: Vec<u8>,
    most: usize,
}

impl Listener for Capture {
    const WATCHES_CALLS: bool = false;

    fn output(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.bytes.extend(bytes);
        if self.bytes.len() > self.most { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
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
        MarksFormat::Csv => {
            let table = csv::runs::marks(marks);
            Content::Bytes([csv_prefix(options, table.is_ascii()), &table].concat())
        }
    };
    let is_pass = marks.iter().all(|mark| mark.grade.is_pass());
    Export { content, outcome: if is_pass { Outcome::Success } else { Outcome::Rejected } }
}
