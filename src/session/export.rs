//! Runs the program for each export, and hands what it finds to the format.

use std::io::{self, Write};

use super::error::{Note, SessionError};
use super::{Error, Options, ReportFormat, Session, TraceFormat, Work};
use crate::export::csv::CsvWriter;
use crate::export::document::{self, Front};
use crate::export::player::Replay;
use crate::export::template::Markup;
use crate::export::{json, text};
use crate::trace::data::Audience;
use crate::trace::{
    Detail, Excerpt, ExcerptError, Failure, Goal, Interest, Plan, Progress, Row, TooMany, Tracer,
    Wait,
};
use crate::view::stats::Stats;
use crate::view::table::{Medium, Question, Sheet};
use crate::view::{Diagnostic, Language};

pub(super) const MAX_ROWS: usize = 10_000;
/// Some hundred pages, each of which may have hundreds of shapes.
const MAX_WORD_ROWS: usize = 1000;
/// Where every row carries the whole stack, the output grows with the square of the depth.
const MAX_STREAMED_DEPTH: usize = 1000;
/// Writing a frame takes about as long as this many instructions.
const STEPS_PER_FRAME: u64 = 16;

/// What a saved file has to start with, which is known only once the rest has been written.
pub type Prefix = &'static [u8];
pub const NO_PREFIX: Prefix = b"";

/// Excel reads a file as UTF-8, and saves it so again, only if it has a byte-order mark.
fn csv_prefix(options: &Options, is_ascii: bool) -> Prefix {
    if options.is_for_file && !is_ascii { "\u{FEFF}".as_bytes() } else { NO_PREFIX }
}

/// A table that has been written whole.
pub(super) fn csv_file(table: &[u8], options: &Options) -> Content {
    Content::Bytes([csv_prefix(options, table.is_ascii()), table].concat())
}

pub struct Export {
    pub content: Content,
    pub outcome: Outcome,
}

/// What is left to say of an export that was written as it went.
pub struct Streamed {
    pub prefix: Prefix,
    pub outcome: Outcome,
}

pub enum Content {
    /// Text with terminal styles, to be dropped where colour is off.
    Styled(String),
    Bytes(Vec<u8>),
    /// SVG files, in order.
    Pictures(Vec<String>),
}

pub enum Outcome {
    Success,
    /// The content is a verdict against the program.
    Rejected,
    /// The content shows the run up to this error.
    Failed(Box<Diagnostic>),
}

impl Outcome {
    pub(super) fn of_verdict(is_pass: bool) -> Self {
        if is_pass { Self::Success } else { Self::Rejected }
    }
}

impl From<String> for Content {
    fn from(text: String) -> Self {
        Self::Bytes(text.into_bytes())
    }
}

impl From<Content> for Export {
    fn from(content: Content) -> Self {
        Self { content, outcome: Outcome::Success }
    }
}

impl Session {
    /// The trace, whole. In a format that is streamed, `stream_trace` needs far less memory.
    pub fn trace(&self, format: TraceFormat) -> Work<'_, Export> {
        self.start(async move {
            let (medium, limit) = match format {
                TraceFormat::Text => (Medium::Terminal, MAX_ROWS),
                TraceFormat::Document(Markup::Markdown) => (Medium::Markdown, MAX_ROWS),
                TraceFormat::Document(_) => (Medium::Page, MAX_ROWS),
                TraceFormat::Docx => (Medium::Page, MAX_WORD_ROWS),
                TraceFormat::Json | TraceFormat::Csv => {
                    let mut bytes = Vec::new();
                    let Streamed { prefix, outcome } = self.write_rows(format, &mut bytes).await?;
                    return Ok(Export {
                        content: Content::Bytes([prefix, &bytes].concat()),
                        outcome,
                    });
                }
            };
            let (plan, excerpt) = self.excerpt(limit, false).await?;
            let (options, words) = (&self.options, &*self.words);
            let mut sheet = Sheet::new(&excerpt, &plan, &options.table, medium, words);
            let is_worksheet = !options.table.blank.is_empty();
            let is_whole = options.is_standalone || options.is_for_file;
            let has_front = format == TraceFormat::Docx || is_whole && medium != Medium::Terminal;
            // Standard input can be long, so only a worksheet, which cannot do without it, repeats it.
            let input =
                if is_worksheet { self.host.tape().text() } else { options.input.join("\n") };
            let question = Question::new(self.source(), &input);
            let is_untold = if has_front { !question.fits_title() } else { is_worksheet };
            if is_untold {
                sheet.state(&question, &options.table, words);
            }
            let front = Front::new(self.source(), &question, &options.table, words);
            let content = match format {
                TraceFormat::Document(markup) => {
                    document::draw(markup, sheet, has_front.then_some(&front), words).into()
                }
                TraceFormat::Docx => Content::Bytes(
                    document::word::draw(sheet, &front, words).map_err(Error::Write)?,
                ),
                TraceFormat::Text => Content::Styled(text::table::draw(&sheet)),
                TraceFormat::Json | TraceFormat::Csv => unreachable!("these are streamed"),
            };
            Ok(self.up_to(excerpt.failure.as_ref(), content))
        })
    }

    /// Writes the rows as the run goes, keeping none. The format must be one that is streamed.
    pub fn stream_trace<'a>(
        &'a self,
        format: TraceFormat,
        out: &'a mut impl Write,
    ) -> Work<'a, Streamed> {
        self.start(self.write_rows(format, out))
    }

    pub fn stats(&self, format: ReportFormat) -> Work<'_, Export> {
        self.start(async move {
            let stats = Stats::of(&self.traced_to_end().await?);
            Ok(Export::from(match format {
                ReportFormat::Text => Content::Styled(text::stats::draw(&stats, &self.words)),
                ReportFormat::Json => json::line(&stats).into(),
            }))
        })
    }

    pub fn disassembly(&self) -> Export {
        Content::Styled(text::disassembly::draw(&self.program, &self.words)).into()
    }

    /// The rows as the player and the playground show them.
    pub(super) fn replay(&self, excerpt: &Excerpt, plan: &Plan) -> Replay {
        let mut replay = Replay::new(excerpt, plan, &self.options.table, &self.words);
        if let Some(failure) = &excerpt.failure {
            replay.end_in(&self.explain(failure), excerpt, self.source(), &self.words);
        }
        replay
    }

    /// Text in a file has no report after it, as it has on a screen, so it gets its own.
    pub(super) fn up_to(&self, failure: Option<&Failure>, mut content: Content) -> Export {
        let outcome = self.outcome(failure);
        if let (Content::Styled(text), Outcome::Failed(error)) = (&mut content, &outcome)
            && self.options.is_for_file
            && !self.options.is_worksheet()
        {
            *text += &text::report::draw(error, &self.words);
        }
        Export { content, outcome }
    }

    fn outcome(&self, failure: Option<&Failure>) -> Outcome {
        failure.map_or(Outcome::Success, |failure| Outcome::Failed(self.explain(failure).into()))
    }

    /// The rows for a format that people read. There is at least one.
    pub(super) async fn excerpt(
        &self,
        usual_limit: usize,
        shows_pending: bool,
    ) -> Result<(Plan, Excerpt), Error> {
        let mut plan =
            self.with_game(self.plan_for_rows(Audience::Reader)?, Interest::IfEvident).await?;
        plan.shows_pending |= shows_pending;
        let limit = self.options.max_rows.unwrap_or(usual_limit);
        let mut tracer = Tracer::new(plan.clone());
        let excerpt = Excerpt::collect(&mut tracer, &self.options.rows, limit, &self.host).await;
        let excerpt = excerpt.map_err(|error| match error {
            ExcerptError::TooManyRows(TooMany { count, is_exact }) => SessionError::TooManyRows {
                rows: count.to_string(),
                is_exact,
                limit,
                suggested: limit.clamp(1, 20),
            },
            ExcerptError::NoSuchRow { rows } => SessionError::NoSuchRow { rows: rows.to_string() },
        });
        let excerpt = excerpt.map_err(|error| error.explained(&self.words))?;
        self.fail_on(excerpt.failure.as_ref().filter(|_| excerpt.rows.is_empty()))?;
        self.note_unreached_rows(&tracer);
        self.suggest_rounds(&excerpt);
        Ok((plan, excerpt))
    }

    pub(super) fn suggest_rounds(&self, excerpt: &Excerpt) {
        let has_loop = !self.program.outline.rounds.is_empty();
        if self.options.every.is_none() && has_loop && excerpt.lacks_recursion() {
            self.note(&Note::NoRecursion);
        }
    }

    async fn write_rows(
        &self,
        format: TraceFormat,
        out: &mut impl Write,
    ) -> Result<Streamed, Error> {
        let mut plan = Plan { detail: Detail::DATA, ..self.plan_for_rows(Audience::Script)? };
        plan.limits.depth = self.options.max_depth.unwrap_or(MAX_STREAMED_DEPTH);
        let plan = self.with_game_for_script(plan, format).await?;
        if format == TraceFormat::Json {
            let mut json = json::RowWriter::new(&plan, &self.words);
            let outcome = self.each_row(&plan, out, |row, out| json.write_row(row, out)).await?;
            return Ok(Streamed { prefix: NO_PREFIX, outcome });
        }
        let mut csv =
            CsvWriter::new(&plan, &self.options.table, &self.words, out).map_err(Error::Write)?;
        let outcome = self.each_row(&plan, out, |row, out| csv.write_row(row, out)).await?;
        let is_ascii = csv.is_ascii()
            && self.source().text().is_ascii()
            && self.options.input.iter().all(|word| word.is_ascii())
            && self.words.language != Language::Chinese;
        Ok(Streamed { prefix: csv_prefix(&self.options, is_ascii), outcome })
    }

    async fn each_row<W: Write>(
        &self,
        plan: &Plan,
        out: &mut W,
        mut write: impl FnMut(&Row, &mut W) -> io::Result<()>,
    ) -> Result<Outcome, Error> {
        let mut tracer = Tracer::new(plan.clone());
        for number in self.options.rows.numbers() {
            while let Err(wait) = tracer.try_to_reach(Goal::Row(number), &self.host) {
                // The rows so far are not held back by one that is slow, or that never ends.
                out.flush().map_err(Error::Write)?;
                self.host.end_slice(wait).await;
            }
            if tracer.row_number() != number {
                break;
            }
            write(tracer.row(), out).map_err(Error::Write)?;
            if self.host.spend(tracer.level() as u64 * STEPS_PER_FRAME) {
                self.host.wait(Wait::Turn(Progress::Row(number))).await;
            }
        }
        let failure = tracer.diagnosis(&self.host).await;
        if tracer.row_number() < self.options.rows.first() {
            self.fail_on(failure.as_ref())?;
            let rows = tracer.row_number().to_string();
            return Err(SessionError::NoSuchRow { rows }.explained(&self.words));
        }
        self.note_unreached_rows(&tracer);
        Ok(self.outcome(failure.as_ref()))
    }

    fn note_unreached_rows(&self, tracer: &Tracer) {
        let (rows, first) = (tracer.row_number(), *self.options.rows.last_range().start());
        if rows < first {
            self.note(&Note::RowsUnreached { rows: rows.to_string(), first: first.to_string() });
        }
    }
}
