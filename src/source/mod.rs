//! A program's text, places in it, and the problems that the phases find there.

mod problem;
mod span;

use std::ops::Range;

pub use problem::{Located, Problem, ascii_twin, most_similar};
pub use span::{File, Span};

/// The longest program, in bytes.
pub const MAX_SOURCE_BYTES: usize = 1 << 20;
/// The line of everything outside the program's own file, such as the call that starts the run.
pub const CALL_LINE: u32 = 0;

/// The text of a program, with its line labels and the call that starts it, if not `main`.
#[derive(Debug, Clone)]
pub struct Source {
    name: String,
    text: String,
    call: Option<String>,
    /// Those of `main`, after the program's name.
    arguments: Vec<String>,
    prelude: String,
    dialect: Option<&'static str>,
    line_starts: Vec<usize>,
    /// Each line's label, by the editor's number, up to the last line that has one.
    labels: Vec<Option<u32>>,
}

impl Source {
    pub fn new(name: &str, text: &str, call: Option<&str>) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let later_lines = text.match_indices('\n').map(|(offset, _)| offset + 1);
        Self {
            name: name.to_owned(),
            line_starts: std::iter::once(0).chain(later_lines).collect(),
            call: call.map(str::to_owned),
            arguments: Vec::new(),
            prelude: String::new(),
            dialect: None,
            labels: Vec::new(),
            text,
        }
    }

    #[must_use]
    pub fn with_arguments(self, arguments: &[String]) -> Self {
        Self { arguments: arguments.to_vec(), ..self }
    }

    /// With the call and the arguments rewritten.
    #[must_use]
    pub fn with_start(self, rewrite: impl Fn(&str) -> String) -> Self {
        let arguments = self.arguments.iter().map(|word| rewrite(word)).collect();
        Self { call: self.call().map(rewrite), arguments, ..self }
    }

    pub fn arguments(&self) -> &[String] {
        &self.arguments
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn call(&self) -> Option<&str> {
        self.call.as_deref()
    }

    pub fn set_prelude(&mut self, prelude: String) {
        self.prelude = prelude;
    }

    /// Names a language that has its own words for some problems, under keys that start with this.
    pub fn set_dialect(&mut self, dialect: &'static str) {
        self.dialect = Some(dialect);
    }

    pub fn dialect(&self) -> Option<&'static str> {
        self.dialect
    }

    pub fn text_of(&self, file: File) -> &str {
        match file {
            File::Startup => "",
            File::Prelude => &self.prelude,
            File::Program => &self.text,
            File::Call => self.call().unwrap_or_default(),
        }
    }

    /// The text under a span.
    pub fn slice(&self, span: Span) -> &str {
        self.text_of(span.file).get(span.range()).unwrap_or_default()
    }

    /// The editor's number of the line where a span starts.
    pub fn line_of(&self, span: Span) -> u32 {
        if span.file != File::Program {
            return CALL_LINE;
        }
        self.line_starts.partition_point(|&start| start <= span.start as usize) as u32
    }

    pub fn has_labels(&self) -> bool {
        !self.labels.is_empty()
    }

    /// The number that a trace shows for an editor's line. A labelled file shows only its labels.
    #[inline]
    pub fn shown_number(&self, line: u32) -> Option<u32> {
        if self.has_labels() && line != CALL_LINE {
            self.labels.get(line as usize).copied().flatten()
        } else {
            Some(line)
        }
    }

    pub fn label(&mut self, line: u32, label: u32) {
        self.labels.resize(self.labels.len().max(line as usize + 1), None);
        self.labels[line as usize] = Some(label);
    }

    /// Puts spaces in place of what is no part of the program, so that every span keeps its place.
    pub fn blank(&mut self, ranges: impl Iterator<Item = Range<usize>>) {
        for range in ranges {
            self.text.replace_range(range.clone(), &" ".repeat(range.len()));
        }
    }
}
