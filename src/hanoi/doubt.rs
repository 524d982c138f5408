//! Why a game that goes wrong may have been misread.

use super::text::Quote;

#[derive(Debug, Clone, PartialEq)]
pub struct Doubt {
    pub question: Question,
    /// The text that raises it.
    pub quote: Option<Quote>,
}

/// What the referee cannot tell. Most carry the value of the option that would tell it.
#[derive(Debug, Clone, PartialEq)]
pub enum Question {
    /// Whether the text states moves at all.
    Unreadable,
    /// Whether the text is a move. These are the forms that surely are.
    IsItAMove {
        formats: Vec<String>,
    },
    /// Whether these are the forms of the moves, for then the puzzle is solved.
    OtherReading {
        formats: Vec<String>,
    },
    OtherPegs {
        pegs: Vec<String>,
    },
    OtherDisks {
        disks: u32,
    },
}

impl Question {
    /// Its name in JSON, and in the keys of its wording.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::IsItAMove { .. } => "is-it-a-move",
            Self::OtherReading { .. } => "other-reading",
            Self::OtherPegs { .. } => "other-pegs",
            Self::OtherDisks { .. } => "other-disks",
        }
    }

    /// The option that would settle it, and the values to give that option, as far as they are known.
    pub fn settled_by(&self) -> (&'static str, Vec<String>) {
        match self {
            Self::Unreadable => ("move-format", Vec::new()),
            Self::IsItAMove { formats } | Self::OtherReading { formats } => {
                ("move-format", formats.clone())
            }
            Self::OtherPegs { pegs } => ("pegs", vec![pegs.join(",")]),
            Self::OtherDisks { disks } => ("disks", vec![disks.to_string()]),
        }
    }
}
