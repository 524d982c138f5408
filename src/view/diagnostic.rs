//! A problem in words, with its place and the frames at that moment. Each front end draws it in its own way.

use super::Words;
use super::text::{clipped, visible};
use crate::source::{File, Problem, Source, Span};
use crate::trace::data::Thing;
use crate::trace::{Failure, Stack};

#[derive(Debug, Clone, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    /// Such as `unknown-name`, the same in every language.
    pub code: String,
    pub message: String,
    pub hint: Option<String>,
    pub place: Option<Place>,
    /// Empty unless the program was running.
    pub frames: Stack,
    /// What those frames reach.
    pub data: Vec<Thing>,
}

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    /// Something is wrong with the program, but it can go on.
    Warning,
    /// Says what framestep assumed or left out. Nothing is wrong with the program.
    Note,
}

/// A range of what the user wrote, with all that is needed to show it.
#[derive(Debug, Clone, PartialEq)]
pub struct Place {
    pub span: Span,
    /// The editor's number of its first line.
    pub line: u32,
    /// What to write under it.
    pub label: Option<String>,
    pub file_name: String,
    pub file_text: String,
}

impl Diagnostic {
    /// An error that has no place in the source.
    pub fn error(problem: &Problem, words: &Words) -> Self {
        Self::worded(problem, "", words).0
    }

    pub fn note(problem: &Problem, words: &Words) -> Self {
        Self { severity: Severity::Note, ..Self::error(problem, words) }
    }

    /// An error whose words may quote the code at its place.
    pub fn in_source(problem: &Problem, source: &Source, words: &Words) -> Self {
        let code = problem.span.map_or("", |span| source.slice(span));
        let (diagnostic, label) = Self::worded(problem, code, words);
        let place = problem.span.map(|span| Place::new(span, label, source, words));
        Self { place, ..diagnostic }
    }

    pub fn warning(problem: &Problem, source: &Source, words: &Words) -> Self {
        Self { severity: Severity::Warning, ..Self::in_source(problem, source, words) }
    }

    pub fn of_failure(failure: &Failure, source: &Source, words: &Words) -> Self {
        let problem = Problem::new(&failure.error).at(failure.span);
        Self {
            frames: failure.stack.clone(),
            data: failure.data.clone(),
            ..Self::in_source(&problem, source, words)
        }
    }

    /// The diagnostic without its place, and the label for that place.
    fn worded(problem: &Problem, quoted: &str, words: &Words) -> (Self, Option<String>) {
        let quoted = quoted.split_whitespace().collect::<Vec<_>>().join(" ");
        let phrases = words.explain(problem, &clipped(&visible(&quoted), 60));
        let diagnostic = Self {
            severity: Severity::Error,
            code: problem.code.clone(),
            message: phrases.text,
            hint: phrases.hint,
            place: None,
            frames: Stack::default(),
            data: Vec::new(),
        };
        (diagnostic, phrases.label)
    }
}

impl Place {
    pub fn new(span: Span, label: Option<String>, source: &Source, words: &Words) -> Self {
        let is_call = span.file == File::Call;
        Self {
            span,
            line: source.line_of(span),
            label,
            file_name: if is_call { words.option("call") } else { source.name().to_owned() },
            file_text: source.text_of(span.file).to_owned(),
        }
    }
}
