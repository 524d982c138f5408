//! The file that a command would write with `-o` and `--partial`.

use std::io::{self, Cursor, Write};

use serde::Deserialize;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::finish;
use super::job::Job;
use super::problem::PageError;
use crate::session::{
    Content, Error, Export, Format, Listener, Outcome, Progress, Session, SlidesFormat, Streamed,
    TraceFormat, error_verdict, pictures,
};
use crate::view::Diagnostic;
use crate::view::deck::Layout;

/// A download is held in memory, twice.
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    Run,
    Trace,
    Slides,
    Tree,
    Check,
    Stats,
    Disasm,
}

pub struct Download {
    pub extension: &'static str,
    pub bytes: Vec<u8>,
    /// Among them the error that ended the run, if the file shows it up to one.
    pub diagnostics: Vec<Diagnostic>,
}

pub fn make(
    job: &Job,
    command: Command,
    format: &str,
    on_progress: fn(Progress),
) -> Result<Download, Error> {
    let opened = job.open(|options| options.is_for_file = true);
    let exported = opened.and_then(|session| {
        session.end_input();
        let (export, extension) = export(&session, job, command, format, on_progress)?;
        Ok((export, extension, session.take_diagnostics()))
    });
    let (Export { content, outcome }, extension, mut diagnostics) = match exported {
        Err(Error::Failed(errors)) if command == Command::Check => {
            let (format, extension) = named(format);
            (error_verdict(&errors, format, &job.words), extension, errors)
        }
        Err(Error::Write(_)) => {
            let too_large = PageError::DownloadTooLarge { mebibytes: MOST_BYTES >> 20 };
            return Err(too_large.explained(&job.words));
        }
        other => other?,
    };
    if let Outcome::Failed(error) = outcome {
        diagnostics.insert(0, *error);
    }
    let bytes = match content {
        Content::Styled(text) => anstream::adapter::strip_str(&text).to_string().into_bytes(),
        Content::Bytes(bytes) => bytes,
        Content::Pictures(slides) => zipped(&slides).map_err(Error::Write)?,
    };
    Ok(Download { extension, bytes, diagnostics })
}

fn export(
    session: &Session,
    job: &Job,
    command: Command,
    format: &str,
    on_progress: fn(Progress),
) -> Result<(Export, &'static str), Error> {
    let mut file = BoundedFile::default();
    let (work, extension) = match command {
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
        Command::Slides => {
            let (format, extension) = named::<SlidesFormat>(format);
            let layout = job.value("layout")?.unwrap_or(Layout::Steps);
            format.accept(layout, &job.options()?, &job.words)?;
            (session.slides(format, layout), extension)
        }
        Command::Tree => {
            let (format, extension) = named(format);
            (session.tree(format, job.is_on("expand")), extension)
        }
        Command::Check => {
            let (format, extension) = named(format);
            (session.check(format, job.given("to")), extension)
        }
        Command::Stats => {
            let (format, extension) = named(format);
            (session.stats(format), extension)
        }
    };
    Ok((finish(work, on_progress)?, extension))
}

/// The format of this name, and the extension of its file. What would be a folder is an archive.
fn named<F: Format>(name: &str) -> (F, &'static str) {
    let naming = F::ALL.iter().find(|naming| naming.names.contains(&name));
    let naming = naming.expect("the page offers only the formats that there are");
    (naming.format, naming.extensions.first().unwrap_or(&"zip"))
}

fn zipped(slides: &[String]) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, slide) in pictures::names(slides.len()).into_iter().zip(slides) {
        archive.start_file(name, SimpleFileOptions::DEFAULT)?;
        archive.write_all(pictures::sealed(slide).as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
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
