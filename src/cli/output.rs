//! Where a result goes: standard output, or a file that is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::arguments::SourceArguments;
use super::draft::{self, Draft};
use super::error::{CommandError, Error};
use super::pictures;
use super::screen::{Controls, Screen};
use crate::session::{self, Content, Export, Format, NO_PREFIX, Outcome, Streamed};

#[derive(Args)]
pub struct OutputArguments {
    /// Write to this file, in the format of its extension
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

/// For a command whose result can end in the program's error.
#[derive(Args)]
pub struct PartialArguments {
    /// If the program fails, still write the file, up to and including the error
    #[arg(long)]
    pub partial: bool,
}

impl OutputArguments {
    /// The format named by `-f`, or else by the file's extension.
    pub fn format<F: Format>(&self, named: Option<F>) -> Result<F, Error> {
        let usual = F::ALL[0].format;
        let (None, Some(path)) = (named, self.file()) else { return Ok(named.unwrap_or(usual)) };
        let Some(extension) = path.extension().map(|it| it.to_string_lossy().to_lowercase()) else {
            return Ok(usual);
        };
        let naming = F::ALL.iter().find(|naming| naming.extensions.contains(&&*extension));
        naming.map(|naming| naming.format).ok_or_else(|| {
            let known: Vec<_> = F::ALL
                .iter()
                .flat_map(|naming| naming.extensions)
                .map(|extension| format!(".{extension}"))
                .collect();
            CommandError::UnknownExtension {
                path: path.display().to_string(),
                known: known.join(", "),
            }
            .into()
        })
    }

    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn destination(&self, source: &SourceArguments) -> Result<Destination, Error> {
        let destination =
            Destination { file: self.file().map(Path::to_owned), takes_partial: false };
        destination.refuse_to_overwrite(source)?;
        destination.existing_file().map_or(Ok(()), draft::check_writable)?;
        Ok(destination)
    }
}

pub struct Destination {
    file: Option<PathBuf>,
    /// Whether the file is written even if the program fails.
    takes_partial: bool,
}

impl Destination {
    pub const STDOUT: Self = Self { file: None, takes_partial: false };

    pub fn refuse_to_overwrite(&self, source: &SourceArguments) -> Result<(), Error> {
        match self.existing_file() {
            Some(file) if source.is_in(file)? => {
                Err(CommandError::OverwritesProgram { path: file.display().to_string() }.into())
            }
            _ => Ok(()),
        }
    }

    fn existing_file(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.is_file())
    }

    pub fn allowing(self, arguments: &PartialArguments) -> Self {
        Self { takes_partial: arguments.partial, ..self }
    }

    pub fn is_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn is_screen(&self) -> bool {
        !self.is_file() && io::stdout().is_terminal()
    }

    /// On the screen a failure follows the parts so far, but a file is usually left as it was.
    pub fn deliver(&self, Export { content, outcome }: Export) -> Result<ExitCode, Error> {
        if self.takes(&outcome) {
            match (content, &self.file) {
                (Content::Styled(text), _) => self.write_styled(&text),
                (Content::Bytes(bytes), _) => self.write(&bytes),
                (Content::Pictures(pictures), Some(folder)) => pictures::write(folder, &pictures),
                (Content::Pictures(_), None) => Err(CommandError::DeckNeedsOutput.into()),
            }?;
        }
        self.conclude(outcome)
    }

    fn takes(&self, outcome: &Outcome) -> bool {
        !self.is_file() || self.takes_partial || !matches!(outcome, Outcome::Failed(_))
    }

    fn conclude(&self, outcome: Outcome) -> Result<ExitCode, Error> {
        match outcome {
            Outcome::Success => Ok(ExitCode::SUCCESS),
            Outcome::Rejected => Ok(ExitCode::FAILURE),
            Outcome::Failed(diagnostic) => {
                let error = Error::from(session::Error::from(*diagnostic));
                Err(match &self.file {
                    Some(path) if self.takes_partial => error.with_partial_file(path),
                    Some(path) => error.without_file(path, true),
                    None => error,
                })
            }
        }
    }

    /// Writes text with terminal styles, which are dropped where colour is off.
    pub fn write_styled(&self, text: &str) -> Result<(), Error> {
        let choice = if self.is_file() {
            anstream::ColorChoice::global()
        } else {
            anstream::AutoStream::choice(&io::stdout())
        };
        match (choice, self.is_file()) {
            (anstream::ColorChoice::Never | anstream::ColorChoice::Auto, _) => {
                self.write(anstream::adapter::strip_str(text).to_string().as_bytes())
            }
            (_, true) => self.write(text.as_bytes()),
            (_, false) => {
                anstream::stdout().write_all(text.as_bytes()).map_err(|error| self.error(&error))
            }
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        self.stream(Controls::Obeyed, |out| {
            out.write_all(bytes).map_err(|error| self.error(&error))?;
            Ok(Streamed { prefix: NO_PREFIX, outcome: Outcome::Success })
        })
        .map(drop)
    }

    /// Lets `produce` write as it goes. A file is replaced only at the end, and starts with the
    /// prefix that it gives.
    pub fn stream(
        &self,
        controls: Controls,
        produce: impl FnOnce(&mut BufWriter<&mut dyn Write>) -> Result<Streamed, Error>,
    ) -> Result<ExitCode, Error> {
        let buffered = |sink: &mut dyn Write| {
            let mut out = BufWriter::with_capacity(1 << 16, sink);
            let produced = produce(&mut out).map_err(|error| match error {
                Error::Session(session::Error::Write(error)) => self.error(&error),
                other => other,
            });
            out.flush().map_err(|error| self.error(&error)).and(produced)
        };
        let direct = |sink: &mut dyn Write, is_terminal| {
            if is_terminal { buffered(&mut Screen::new(sink, controls)) } else { buffered(sink) }
        };
        let outcome = match &self.file {
            None => direct(&mut io::stdout().lock(), io::stdout().is_terminal())?.outcome,
            // A device or a pipe is written to, not replaced.
            Some(path) if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) => {
                let device = File::create(path).map_err(|error| self.error(&error))?;
                direct(&mut &device, device.is_terminal())?.outcome
            }
            Some(path) => {
                let mut draft = Draft::new(path)?;
                let Streamed { prefix, outcome } = direct(&mut draft.file, false)?;
                if self.takes(&outcome) {
                    draft.save(prefix)?;
                }
                outcome
            }
        };
        self.conclude(outcome)
    }

    fn error(&self, error: &io::Error) -> Error {
        Error::writing(self.file.as_deref().unwrap_or(Path::new("-")), error)
    }
}
