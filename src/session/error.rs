//! Why a session gave no result.

use std::io;

use serde::Serialize;
use strum::VariantNames;

use crate::hanoi::GameError;
use crate::source::Problem;
use crate::trace::{Host, MAX_INPUT_BYTES};
use crate::view::{Diagnostic, Words};

#[derive(Debug)]
pub enum Error {
    /// The program is at fault, or has passed a limit.
    Failed(Vec<Diagnostic>),
    /// The options do not fit each other, or the program.
    BadOptions(Box<Diagnostic>),
    /// The front end's own writer failed.
    Write(io::Error),
}

/// The words are in `view/wording`. Counts are text, as they may be too large for its numbers.
#[derive(Debug, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SessionError {
    TooManyRows { rows: String, is_exact: bool, limit: usize, suggested: usize },
    TooManyCalls { calls: String, is_exact: bool, limit: usize },
    TooManyCallsBesideSteps { calls: usize, limit: usize },
    EmptyDeck,
    NoSuchRow { rows: String },
    TooMuchInput { mebibytes: usize },
    SilentModel,
    ModelTooLong { mebibytes: usize },

    NoSuchFunction { option: &'static str, name: String, similar: Option<String> },
    NoSuchVariable { name: String, similar: Option<String> },
    NotOfShape { name: String, ty: String, shape: String },
    BadGoal { peg: String, pegs: String },
    NotForFormat { option: &'static str, format: &'static str },
    TooManySizes { limit: usize },
    NoSlot { input: String },
    NeedsEach { format: &'static str },
    TooManyPrograms { limit: usize },
}

#[derive(Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Note {
    UnlabelledLine {
        line: u32,
    },
    RowsUnreached {
        rows: String,
        first: String,
    },
    HideMove,
    NoRecursion,
    NoGrowth,
    PartLeftOut {
        part: String,
        reason: String,
    },
    TreeTooDense {
        size: usize,
    },
    CallReturned {
        call: String,
        value: String,
    },
    CallGaveNothing {
        call: String,
    },
    TooLargeForMermaid {
        edges: usize,
        characters: usize,
        most_edges: usize,
        most_characters: usize,
    },
}

impl SessionError {
    pub(super) fn explained(&self, words: &Words) -> Error {
        let diagnostic = Diagnostic::error(&Problem::new(self), words);
        match self {
            Self::TooManyRows { .. }
            | Self::TooManyCalls { .. }
            | Self::TooManyCallsBesideSteps { .. }
            | Self::EmptyDeck
            | Self::NoSuchRow { .. }
            | Self::SilentModel
            | Self::ModelTooLong { .. }
            | Self::TooMuchInput { .. } => diagnostic.into(),
            Self::NoSuchFunction { .. }
            | Self::NoSuchVariable { .. }
            | Self::NotOfShape { .. }
            | Self::BadGoal { .. }
            | Self::TooManySizes { .. }
            | Self::NoSlot { .. }
            | Self::NeedsEach { .. }
            | Self::TooManyPrograms { .. }
            | Self::NotForFormat { .. } => Error::BadOptions(diagnostic.into()),
        }
    }
}

impl Error {
    pub(super) fn in_game(error: &GameError, words: &Words) -> Self {
        Diagnostic::error(&Problem::new(error), words).into()
    }
}

pub(super) fn check_input(host: &Host, words: &Words) -> Result<(), Error> {
    let too_much = SessionError::TooMuchInput { mebibytes: MAX_INPUT_BYTES >> 20 };
    if host.tape().is_overfull() { Err(too_much.explained(words)) } else { Ok(()) }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Failed(vec![diagnostic])
    }
}
