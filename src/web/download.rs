//! The file that a command would write with `-o` and `--partial`.

use std::io::{self, Write};

use serde::Deserialize;

use super::finish;
use super::job::Job;
use super::problem::PageError;
use crate::export::template::zipped;
use crate::session::{
    Batch, Content, Error, Export, Format, Listener, Options, Outcome, Progress, Session, Sizes,
    SlidesFormat, Streamed, TraceFormat, error_verdict, parse, pictures,
};
use crate::view::Diagnostic;
use crate::view::deck::{DeckOptions, Layout};
use crate::view::options::TableOptions;
use crate::view::tree::{TreeBlank, Worksheet};

/// A download is held in memory, twice.
const MOST_BYTES: usize = 64 << 20;
/// Unless the field `each` has others.
const SIZES: Sizes = 1..=10;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    Run,
    Trace,
    Slides,
    /// `slides --lecture`
    Lecture,
    Tree,
    Check,
    /// `check --each`
    Verdicts,
    Stats,
    /// `stats --each`
    Growth,
    Disasm,
}

pub struct Order<'a> {
    pub job: &'a Job,
    pub command: Command,
    pub format: &'a str,
    pub template: Option<&'a [u8]>,
    pub on_progress: fn(Progress),
}

pub struct Download {
    pub extension: &'static str,
    pub bytes: Vec<u8>,
    /// Among them the error that ended the run, if the file shows it up to one.
    pub diagnostics: Vec<Diagnostic>,
}

/// With the extension of its file.
type Named = (Export, &'static str);

impl Order<'_> {
    pub fn make(&self) -> Result<Download, Error> {
        let words = &self.job.words;
        let is_batch = matches!(self.command, Command::Verdicts | Command::Growth);
        let exported = if is_batch { self.run_for_each() } else { self.run_once() };
        let ((Export { content, outcome }, extension), mut diagnostics) = match exported {
            Err(Error::Failed(errors))
                if matches!(self.command, Command::Check | Command::Verdicts) =>
            {
                let (format, extension) = named(self.format);
                ((error_verdict(&errors, format, words), extension), errors)
            }
            Err(Error::Write(_)) => {
                let too_large = PageError::DownloadTooLarge { mebibytes: MOST_BYTES >> 20 };
                return Err(too_large.explained(words));
            }
            other => other?,
        };
        if let Outcome::Failed(error) = outcome {
            diagnostics.insert(0, *error);
        }
        let bytes = match content {
            Content::Styled(text) => anstream::adapter::strip_str(&text).to_string().into_bytes(),
            Content::Bytes(bytes) => bytes,
            Content::Pictures(slides) => {
                let sealed = slides.iter().map(|slide| pictures::sealed(slide));
                zipped(pictures::names(slides.len()).into_iter().zip(sealed))
                    .map_err(Error::Write)?
            }
        };
        Ok(Download { extension, bytes, diagnostics })
    }

    /// The page traces its input as it stands, so that needs no `{}`.
    fn run_for_each(&self) -> Result<(Named, Vec<Diagnostic>), Error> {
        let job = self.job;
        let sizes = job.read("each", |it| parse::sizes(it).ok())?.unwrap_or(SIZES);
        let options = Options { is_for_file: true, depth: None, ..job.options()? };
        let batch = Batch::new(job.source(), options, job.words.clone()).with_first_integer_as_n();
        let (work, extension) = if self.command == Command::Growth {
            let (format, extension) = named(self.format);
            (batch.stats(sizes, &[], format), extension)
        } else {
            let (format, extension) = named(self.format);
            (batch.check(sizes, format, job.given("to")), extension)
        };
        Ok(((finish(work, self.on_progress)?, extension), batch.take_diagnostics()))
    }

    fn run_once(&self) -> Result<(Named, Vec<Diagnostic>), Error> {
        let job = self.job;
        let mut options = Options { is_for_file: true, deck: self.deck()?, ..job.options()? };
        if self.command == Command::Tree {
            let TableOptions { given, .. } = std::mem::take(&mut options.table);
            if job.is_on("blank-tree") {
                let blank = vec![TreeBlank::Arguments, TreeBlank::Result, TreeBlank::Output];
                options.tree_worksheet = Worksheet { blank, given };
            }
        }
        let session = job.open(options)?;
        session.end_input();
        Ok((self.export(&session)?, session.take_diagnostics()))
    }

    /// One set of fields serves all the buttons, so a file takes only those that suit it.
    fn deck(&self) -> Result<DeckOptions, Error> {
        let (job, format) = (self.job, self.format);
        let (is_lecture, is_tree) = match self.command {
            Command::Slides if format != "html" => (false, false),
            Command::Lecture => (true, false),
            Command::Tree => (false, true),
            _ => return Ok(DeckOptions::default()),
        };
        Ok(DeckOptions {
            is_lecture,
            parts: if is_lecture { job.list("parts")? } else { Vec::new() },
            title: job.given("title").filter(|_| is_lecture).map(str::to_owned),
            shows_tree: job.is_on("tree") && !is_tree,
            aspect: job.value("aspect")?,
            template: self.template.filter(|_| format == "pptx").map(Into::into),
            is_fragment: job.is_on("fragment") && matches!(format, "beamer" | "latex" | "typst"),
        })
    }

    fn export(&self, session: &Session) -> Result<Named, Error> {
        let Self { job, format, on_progress, .. } = *self;
        let mut file = BoundedFile::default();
        let (work, extension) = match self.command {
            Command::Run => {
                let outcome = match finish(session.run(&mut file), on_progress) {
                    Err(Error::Failed(mut errors)) => Outcome::Failed(errors.remove(0).into()),
                    finished => finished.map(|_| Outcome::Success)?,
                };
                return Ok((Export { content: Content::Bytes(file.0), outcome }, "txt"));
            }
            Command::Disasm => return Ok((session.disassembly(), "txt")),
            Command::Trace => {
                let (format, extension) = named::<TraceFormat>(format);
                format.accept(&job.options()?, &job.words)?;
                if format.is_streamed() {
                    let Streamed { prefix, outcome } =
                        finish(session.stream_trace(format, &mut file), on_progress)?;
                    let content = Content::Bytes([prefix, &file.0].concat());
                    return Ok((Export { content, outcome }, extension));
                }
                (session.trace(format), extension)
            }
            Command::Slides | Command::Lecture => {
                let (format, extension) = named::<SlidesFormat>(format);
                let layout = job.value("layout")?.unwrap_or(Layout::Steps);
                format.accept(layout, &job.options()?, &job.words)?;
                (session.slides(format, layout), extension)
            }
            Command::Tree => {
                let (format, extension) = named(format);
                // A body would tell what a worksheet asks.
                (session.tree(format, job.is_on("expand") && !job.is_on("blank-tree")), extension)
            }
            Command::Check => {
                let (format, extension) = named(format);
                (session.check(format, job.given("to")), extension)
            }
            Command::Stats => {
                let (format, extension) = named(format);
                (session.stats(format), extension)
            }
            Command::Verdicts | Command::Growth => unreachable!("these have a run for each n"),
        };
        Ok((finish(work, on_progress)?, extension))
    }
}

/// The format of this name, and the extension of its file. What would be a folder is an archive.
fn named<F: Format>(name: &str) -> (F, &'static str) {
    let naming = F::by_name(name).expect("the page offers only the formats that there are");
    (naming.format, naming.extensions.first().unwrap_or(&"zip"))
}

#[derive(Default)]
struct BoundedFile(Vec<u8>);

impl Write for BoundedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MOST_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Listener for BoundedFile {
    const WATCHES_CALLS: bool = false;

    fn output(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.write_all(bytes)
    }

    fn error_output(&mut self, _: &[u8]) -> io::Result<()> {
        Ok(())
    }
}
