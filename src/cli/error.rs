//! Why a command failed, and the exit status that says so.

use std::io;
use std::path::Path;

use serde::Serialize;
use strum::VariantNames;

use crate::export::text::report;
use crate::session;
use crate::source::Problem;
use crate::view::{Diagnostic, Words};

const PROGRAM_AT_FAULT: u8 = 1;
const WRONG_COMMAND_LINE: u8 = 2;
/// What a shell reports for a command that Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;

#[derive(Debug)]
pub enum Error {
    Session(session::Error),
    Command(CommandError),
    /// With what became of the file that `-o` names.
    Noted(Box<Self>, FileNote),
    /// Whoever reads the output has all that they want.
    ClosedPipe,
    Interrupted,
}

/// The words are in `view/wording`.
#[derive(Debug, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum CommandError {
    NoProgram {
        path: String,
        similar: Option<String>,
    },
    /// `arguments` are those that were meant, to follow the command.
    CallAsProgram {
        path: String,
        arguments: String,
    },
    CannotRead {
        path: String,
        reason: String,
    },
    CannotWrite {
        path: String,
        reason: String,
    },
    ReadOnlyFile {
        path: String,
    },
    NotUtf8 {
        path: String,
    },
    BadEncoding {
        path: String,
        encoding: &'static str,
        others: String,
    },
    DamagedText {
        path: String,
        encoding: &'static str,
    },
    Utf16WithoutMark {
        path: String,
    },
    NotText {
        path: String,
    },
    NoSubmissions,
    MarkingFailed,
    NoTerminal,
    TerminalFailed {
        reason: String,
    },
    ForeignPicture {
        path: String,
    },

    OverwritesProgram {
        path: String,
    },
    OverwritesTemplate {
        path: String,
    },
    TreeNeedsOutput,
    DeckNeedsOutput,
    DocumentNeedsOutput,
    UnknownExtension {
        path: String,
        known: String,
    },
}

#[derive(Debug, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum FileNote {
    NotWritten { path: String, is_older_kept: bool, offers_partial: bool },
    PartlyWritten { path: String },
}

impl Error {
    /// Says that a failure has kept the file from being written, since an older one may mislead.
    pub fn without_file(self, path: &Path, offers_partial: bool) -> Self {
        // A device or a pipe has had what was streamed, and keeps nothing.
        let is_device = path.exists() && !path.is_file() && !path.is_dir();
        if is_device || !matches!(self, Self::Session(session::Error::Failed(_))) {
            return self;
        }
        let (is_older_kept, path) = (path.exists(), path.display().to_string());
        Self::Noted(self.into(), FileNote::NotWritten { path, is_older_kept, offers_partial })
    }

    pub fn with_partial_file(self, path: &Path) -> Self {
        Self::Noted(self.into(), FileNote::PartlyWritten { path: path.display().to_string() })
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        CommandError::CannotWrite { path: path.display().to_string(), reason: error.to_string() }
            .into()
    }

    /// A hint may repeat the name of the `command` that failed.
    pub fn report(&self, command: &str, words: &Words) -> String {
        match self {
            Self::Session(session::Error::Failed(all)) => report::draw_all(all, words),
            Self::Session(session::Error::BadOptions(why)) => report::draw(why, words),
            Self::Session(session::Error::Write(error)) => {
                Self::writing(Path::new("-"), error).report(command, words)
            }
            Self::Command(error) => report::draw(&error.explained(command, words), words),
            Self::Noted(error, note) => {
                error.report(command, words)
                    + &report::draw(&Diagnostic::note(&Problem::new(note), words), words)
            }
            Self::ClosedPipe | Self::Interrupted => String::new(),
        }
    }

    pub fn status(&self) -> u8 {
        match self {
            Self::ClosedPipe => 0,
            Self::Interrupted => INTERRUPTED,
            Self::Session(session::Error::BadOptions(_))
            | Self::Command(
                CommandError::OverwritesProgram { .. }
                | CommandError::OverwritesTemplate { .. }
                | CommandError::TreeNeedsOutput
                | CommandError::DeckNeedsOutput
                | CommandError::DocumentNeedsOutput
                | CommandError::UnknownExtension { .. },
            ) => WRONG_COMMAND_LINE,
            _ => PROGRAM_AT_FAULT,
        }
    }
}

impl CommandError {
    pub fn explained(&self, command: &str, words: &Words) -> Diagnostic {
        let mut problem = Problem::new(self);
        problem.values.insert("command".to_owned(), command.into());
        Diagnostic::error(&problem, words)
    }
}

impl From<CommandError> for Error {
    fn from(error: CommandError) -> Self {
        Self::Command(error)
    }
}

impl From<session::Error> for Error {
    fn from(error: session::Error) -> Self {
        Self::Session(error)
    }
}
