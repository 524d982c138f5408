//! A problem in words, with its place and the frames at that moment. Each front end draws it in its own way.

use super::text::inline_code;
use super::words::Phrases;
use super::{Words, runaway};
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
        Self::worded(problem, "", None, words).0
    }

    pub fn note(problem: &Problem, words: &Words) -> Self {
        Self { severity: Severity::Note, ..Self::error(problem, words) }
    }

    /// An error whose words may quote the code at its place.
    pub fn in_source(problem: &Problem, source: &Source, words: &Words) -> Self {
        let code = problem.span.map_or("", |span| source.slice(span));
        let (diagnostic, label) = Self::worded(problem, code, source.dialect(), words);
        let place = problem.span.map(|span| Place::new(span, label, source, words));
        Self { place, ..diagnostic }
    }

    pub fn warning(problem: &Problem, source: &Source, words: &Words) -> Self {
        Self { severity: Severity::Warning, ..Self::in_source(problem, source, words) }
    }

    pub fn of_failure(failure: &Failure, source: &Source, words: &Words) -> Self {
        let of_error =
            || Self::in_source(&Problem::new(&failure.error).at(failure.span), source, words);
        let diagnostic = match &failure.cause {
            None => of_error(),
            Some(cause) if failure.is_runaway() => {
                let (code, Phrases { text, label, hint }) = runaway::explain(&cause.mistake, words);
                let text =
                    words.say(&words.key_in(source.dialect(), "runaway"), &[("cause", &text)]);
                let place =
                    cause.span.is_written().then(|| Place::new(cause.span, label, source, words));
                Self { place, ..Self::plain(code, text, hint) }
            }
            Some(cause) => {
                let (_, Phrases { text, hint, .. }) = runaway::explain(&cause.mistake, words);
                let (line, hint) = (source.line_of(cause.span), hint.unwrap_or_default());
                let hint =
                    words.say("fault-cause", &[("cause", &text), ("line", &line), ("hint", &hint)]);
                Self { hint: Some(hint), ..of_error() }
            }
        };
        Self { frames: failure.stack.clone(), data: failure.data.clone(), ..diagnostic }
    }

    /// The message with its line, for where the source cannot be quoted.
    pub fn headline(&self, words: &Words) -> String {
        match self.place.as_ref().filter(|place| place.span.file == File::Program) {
            Some(place) => {
                words.say("failure-at", &[("line", &place.line), ("message", &self.message)])
            }
            None => words.say("failure", &[("message", &self.message)]),
        }
    }

    /// The headline, and then any hint.
    pub fn paragraphs(&self, words: &Words) -> Vec<String> {
        std::iter::once(self.headline(words)).chain(self.hint.clone()).collect()
    }

    /// The diagnostic without its place, and the label for that place.
    fn worded(
        problem: &Problem,
        code: &str,
        dialect: Option<&str>,
        words: &Words,
    ) -> (Self, Option<String>) {
        let Phrases { text, label, hint } = words.explain(problem, &inline_code(code), dialect);
        (Self::plain(&problem.code, text, hint), label)
    }

    fn plain(code: &str, message: String, hint: Option<String>) -> Self {
        Self {
            severity: Severity::Error,
            code: code.to_owned(),
            message,
            hint,
            place: None,
            frames: Stack::default(),
            data: Vec::new(),
        }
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

    /// The text of its first line: before it, in it, and after it.
    pub fn in_its_line(&self) -> (&str, &str, &str) {
        let (before, rest) = self.file_text.split_at(self.span.range().start);
        let rest = rest.lines().next().unwrap_or_default();
        let (marked, after) = rest.split_at(self.span.range().len().min(rest.len()));
        (before.rsplit('\n').next().unwrap_or_default(), marked, after)
    }
}
