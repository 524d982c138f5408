//! The formats of each export, with their names, and the options that they cannot follow.

use super::error::SessionError;
use super::{Error, Options};
use crate::export::template::Markup;
use crate::view::Words;
use crate::view::deck::Layout;

pub trait Format: Copy + PartialEq + Send + Sync + 'static {
    /// The first is the default.
    const ALL: &[Naming<Self>];

    /// The one that has this among its names.
    fn by_name(name: &str) -> Option<&'static Naming<Self>> {
        Self::ALL.iter().find(|naming| naming.names.contains(&name))
    }
}

pub struct Naming<F> {
    pub format: F,
    /// The usual one first.
    pub names: &'static [&'static str],
    /// Those of its files, the usual one first.
    pub extensions: &'static [&'static str],
}

const fn named<F>(
    format: F,
    names: &'static [&'static str],
    extensions: &'static [&'static str],
) -> Naming<F> {
    Naming { format, names, extensions }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TraceFormat {
    Text,
    Json,
    Csv,
    Document(Markup),
    Docx,
}

impl Format for TraceFormat {
    const ALL: &[Naming<Self>] = &[
        named(Self::Text, &["text"], &["txt"]),
        named(Self::Json, &["json"], &["jsonl", "json"]),
        named(Self::Csv, &["csv"], &["csv"]),
        named(Self::Document(Markup::Markdown), &["md"], &["md", "markdown"]),
        named(Self::Document(Markup::Latex), &["latex"], &["tex"]),
        named(Self::Document(Markup::Typst), &["typst"], &["typ"]),
        named(Self::Document(Markup::Html), &["html"], &["html", "htm"]),
        named(Self::Docx, &["docx", "word"], &["docx"]),
    ];
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum SlidesFormat {
    Pptx,
    Beamer,
    Svg,
    Html,
}

impl Format for SlidesFormat {
    const ALL: &[Naming<Self>] = &[
        named(Self::Pptx, &["pptx"], &["pptx"]),
        named(Self::Beamer, &["beamer", "tex", "latex"], &["tex"]),
        named(Self::Svg, &["svg"], &[]),
        named(Self::Html, &["html"], &["html", "htm"]),
    ];
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TreeFormat {
    Text,
    Svg,
    Dot,
    Mermaid,
    Pptx,
    /// In LaTeX or Typst.
    Document(Markup),
}

impl Format for TreeFormat {
    const ALL: &[Naming<Self>] = &[
        named(Self::Text, &["text"], &["txt"]),
        named(Self::Svg, &["svg"], &["svg"]),
        named(Self::Dot, &["dot"], &["dot", "gv"]),
        named(Self::Mermaid, &["mermaid"], &["mmd", "mermaid"]),
        named(Self::Pptx, &["pptx"], &["pptx"]),
        named(Self::Document(Markup::Latex), &["latex", "tex"], &["tex"]),
        named(Self::Document(Markup::Typst), &["typst"], &["typ"]),
    ];
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum StatsFormat {
    Text,
    Json,
    Csv,
    Svg,
}

impl Format for StatsFormat {
    const ALL: &[Naming<Self>] = &[
        named(Self::Text, &["text"], &["txt"]),
        named(Self::Json, &["json"], &["json", "jsonl"]),
        named(Self::Csv, &["csv"], &["csv"]),
        named(Self::Svg, &["svg"], &["svg"]),
    ];
}

impl StatsFormat {
    /// The same format for the counts of a single run, if it is one.
    pub fn for_one_run(self, words: &Words) -> Result<ReportFormat, Error> {
        match self {
            Self::Text => Ok(ReportFormat::Text),
            Self::Json => Ok(ReportFormat::Json),
            Self::Csv => Err(SessionError::NeedsEach { format: "csv" }.explained(words)),
            Self::Svg => Err(SessionError::NeedsEach { format: "svg" }.explained(words)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum MarksFormat {
    Text,
    Json,
    Csv,
}

impl Format for MarksFormat {
    const ALL: &[Naming<Self>] = &[
        named(Self::Text, &["text"], &["txt"]),
        named(Self::Json, &["json"], &["jsonl", "json"]),
        named(Self::Csv, &["csv"], &["csv"]),
    ];
}

/// For the counts of one run, and the verdict.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ReportFormat {
    Text,
    Json,
}

impl Format for ReportFormat {
    const ALL: &[Naming<Self>] =
        &[named(Self::Text, &["text"], &["txt"]), named(Self::Json, &["json"], &["json", "jsonl"])];
}

impl TraceFormat {
    /// Whether each row is written out as the run goes, and forgotten.
    pub fn is_streamed(self) -> bool {
        matches!(self, Self::Json | Self::Csv)
    }

    /// Refuses an option that this format would ignore.
    pub fn accept(self, options: &Options, words: &Words) -> Result<(), Error> {
        let misplaced = [
            ("blank", !options.table.blank.is_empty() && self == Self::Json),
            ("columns", !options.table.columns.is_empty() && self == Self::Json),
            ("width", options.table.width.is_some() && self.is_streamed()),
            (
                "standalone",
                options.is_standalone && !matches!(self, Self::Document(_) | Self::Docx),
            ),
        ];
        refuse(self, &misplaced, words)
    }
}

impl SlidesFormat {
    /// Refuses an option that this format would ignore. The player's worksheet is its predict switch.
    pub fn accept(self, layout: Layout, options: &Options, words: &Words) -> Result<(), Error> {
        let deck = &options.deck;
        let misplaced = [
            ("template", deck.template.is_some() && self != Self::Pptx),
            ("fragment", deck.is_fragment && self != Self::Beamer),
        ];
        refuse(self, &misplaced, words)?;
        let for_decks = [
            ("lecture", deck.is_lecture),
            ("parts", !deck.parts.is_empty()),
            ("title", deck.title.is_some()),
            ("aspect", deck.aspect.is_some()),
            ("blank", !options.table.blank.is_empty()),
            ("columns", !options.table.columns.is_empty()),
            ("layout table", layout == Layout::Table),
        ];
        refuse(self, if self == Self::Html { &for_decks } else { &[] }, words)
    }
}

impl TreeFormat {
    /// Refuses an option that this format would ignore.
    pub fn accept(self, options: &Options, words: &Words) -> Result<(), Error> {
        let misplaced = [
            ("template", options.deck.template.is_some() && self != Self::Pptx),
            ("aspect", options.deck.aspect.is_some() && self != Self::Pptx),
            ("fragment", options.deck.is_fragment && !matches!(self, Self::Document(_))),
        ];
        refuse(self, &misplaced, words)
    }
}

fn refuse<F: Format>(
    format: F,
    options: &[(&'static str, bool)],
    words: &Words,
) -> Result<(), Error> {
    let naming = F::ALL.iter().find(|naming| naming.format == format);
    match options.iter().find(|(_, is_given)| *is_given).zip(naming) {
        Some((&(option, _), naming)) => {
            Err(SessionError::NotForFormat { option, format: naming.names[0] }.explained(words))
        }
        None => Ok(()),
    }
}
