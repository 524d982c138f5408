//! Where a result goes: standard output, or a file that is written whole or not at all.

use std::fs::{
    File, {self},
};
use std::io::{
    BufWriter, Seek, Write, {self},
};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::arguments::SourceArguments;
use super::error::{CommandError, Error};
use crate::trace::Failure;

#[derive(Args)]
pub struct OutputArguments {
    /// Write to this file, in the format of its extension
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

/// A command's formats, each with the extensions that choose it.
pub trait Format: ValueEnum + Copy + Default {
    fn extensions(self) -> &'static [&'static str];

    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

impl OutputArguments {
    /// The format named by `-f`, or else by the file's extension.
    pub fn format<F: Format>(&self, named: Option<F>) -> Result<F, Error> {
        let (None, Some(path)) = (named, self.file()) else { return Ok(named.unwrap_or_default()) };
        let Some(extension) = path.extension().map(|it| it.to_string_lossy().to_lowercase()) else {
            return Ok(F::default());
        };
        let formats = F::value_variants().iter().copied();
        formats.clone().find(|format| format.extensions().contains(&&*extension)).ok_or_else(|| {
            let known: Vec<_> = formats
                .flat_map(Format::extensions)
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
        Destination::new(self.file(), source)
    }
}

pub struct Destination(Option<PathBuf>);

impl Destination {
    pub const STDOUT: Self = Self(None);

    pub fn new(path: Option<&Path>, source: &SourceArguments) -> Result<Self, Error> {
        if let Some(path) =
            path.filter(|path| same_file::is_same_file(path, &source.program).unwrap_or(false))
        {
            return Err(CommandError::OverwritesProgram { path: path.display().to_string() }.into());
        }
        Ok(Self(path.map(Path::to_owned)))
    }

    pub fn is_file(&self) -> bool {
        self.0.is_some()
    }

    /// Whether to write what a run has made. On the screen a failure follows the parts so far,
    /// but a file is left as it was.
    pub fn takes<Part>(&self, failure: Option<&Failure>, parts: &[Part]) -> bool {
        failure.is_none() || !(self.is_file() || parts.is_empty())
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
        self.stream(|out| out.write_all(bytes).map_err(|error| self.error(&error)))
    }

    /// Lets `produce` write as it goes. A file is replaced only once `produce` has succeeded.
    pub fn stream(
        &self,
        produce: impl FnOnce(&mut BufWriter<&mut dyn Write>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let buffered = |sink: &mut dyn Write| {
            let mut out = BufWriter::with_capacity(1 << 16, sink);
            let produced = produce(&mut out);
            out.flush().map_err(|error| self.error(&error)).and(produced)
        };
        let Some(path) = &self.0 else { return buffered(&mut io::stdout().lock()) };
        let failed = |error: io::Error| self.error(&error);
        // A link is followed, and a device such as the null device is written to, not replaced.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.clone());
        if fs::metadata(&path).is_ok_and(|metadata| !metadata.is_file()) {
            return buffered(&mut File::create(&path).map_err(failed)?);
        }
        // The draft has no name, so nothing is left behind however the command ends.
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let mut draft = tempfile::tempfile_in(folder).map_err(failed)?;
        buffered(&mut draft)?;
        replace(&path, folder, draft).map_err(failed)
    }

    pub fn error(&self, error: &io::Error) -> Error {
        Error::writing(
            &self.0.as_ref().map_or("-".to_owned(), |path| path.display().to_string()),
            error,
        )
    }
}

fn replace(path: &Path, folder: &Path, mut draft: File) -> io::Result<()> {
    let mut copy = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.rewind()?;
    io::copy(&mut draft, copy.as_file_mut())?;
    if let Ok(old) = fs::metadata(path) {
        copy.as_file().set_permissions(old.permissions())?;
    }
    copy.persist(path).map(drop).map_err(|failure| failure.error)
}
