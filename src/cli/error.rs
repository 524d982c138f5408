//! Why a command failed, and the exit status that says so.

use std::io;

use serde::Serialize;

use crate::export::text::report;
use crate::source::{Problem, Source};
use crate::trace::{Failure, GameError, Stopped};
use crate::view::{Diagnostic, Words};

const PROGRAM_AT_FAULT: u8 = 1;
const WRONG_COMMAND_LINE: u8 = 2;
/// What a shell reports for a command that Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;

#[derive(Debug)]
pub enum Error {
    Refused(Vec<Diagnostic>),
    Failed(Box<(Failure, Source)>),
    Game(GameError),
    Command(CommandError),
    /// Whoever reads the output has all that they want.
    ClosedPipe,
}

/// The words are in `view/wording`.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum CommandError {
    NoProgram {
        path: String,
        similar: Option<String>,
    },
    CannotRead {
        path: String,
        reason: String,
    },
    CannotWrite {
        path: String,
        reason: String,
    },
    BadEncoding {
        path: String,
        encoding: &'static str,
    },
    Utf16WithoutMark {
        path: String,
    },
    /// Counts are text here, as they may be too large for the catalogue's numbers.
    TooManyRows {
        rows: String,
        is_exact: bool,
        limit: usize,
        suggested: usize,
    },
    TooManyCalls {
        calls: String,
        is_exact: bool,
        limit: usize,
    },
    NoSuchRow {
        rows: String,
    },
    Interrupted,
    NoTerminal,
    TerminalFailed {
        reason: String,
    },
    TooMuchInput {
        mebibytes: usize,
    },
    ForeignPicture {
        path: String,
    },

    OverwritesProgram {
        path: String,
    },
    DeckNeedsOutput,
    UnknownExtension {
        path: String,
        known: String,
    },
    NoSuchFunction {
        #[serde(rename = "option")]
        flag: &'static str,
        name: String,
        similar: Option<String>,
    },
    BadGoal {
        peg: String,
        pegs: String,
    },
    NotForFormat {
        #[serde(rename = "option")]
        flag: &'static str,
        format: String,
    },
}

impl Error {
    pub fn failed(failure: &Failure, source: &Source) -> Self {
        Self::Failed((failure.clone(), source.clone()).into())
    }

    pub fn writing(path: &str, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        CommandError::CannotWrite { path: path.to_owned(), reason: error.to_string() }.into()
    }

    pub fn report(&self, words: &Words) -> String {
        match self {
            Self::Refused(refusal) => report::draw_all(refusal, words),
            Self::Failed(failed) => {
                report::draw(&Diagnostic::of_failure(&failed.0, &failed.1, words), words)
            }
            Self::Game(error) => {
                report::draw(&Diagnostic::error(&Problem::new(error), words), words)
            }
            Self::Command(error) => {
                report::draw(&Diagnostic::error(&Problem::new(error), words), words)
            }
            Self::ClosedPipe => String::new(),
        }
    }

    pub fn status(&self) -> u8 {
        match self {
            Self::ClosedPipe => 0,
            Self::Command(CommandError::Interrupted) => INTERRUPTED,
            Self::Command(
                CommandError::OverwritesProgram { .. }
                | CommandError::DeckNeedsOutput
                | CommandError::UnknownExtension { .. }
                | CommandError::NoSuchFunction { .. }
                | CommandError::BadGoal { .. }
                | CommandError::NotForFormat { .. },
            ) => WRONG_COMMAND_LINE,
            _ => PROGRAM_AT_FAULT,
        }
    }
}

impl From<CommandError> for Error {
    fn from(error: CommandError) -> Self {
        Self::Command(error)
    }
}

impl From<Stopped> for Error {
    fn from(Stopped: Stopped) -> Self {
        CommandError::Interrupted.into()
    }
}
