//! A program's text, and places in it.

/// The line of everything in the `--call` text, which stands outside the file.
pub const CALL_LINE: u32 = 0;

/// The text of a program, with its line labels and the call that starts it, if not `main`.
#[derive(Debug, Clone)]
pub struct Source {
    name: String,
    text: String,
    call: Option<String>,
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
            labels: Vec::new(),
            text,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The starting call and the offset of its spans, which follow those of the file.
    pub fn call(&self) -> Option<(&str, usize)> {
        Some((self.call.as_deref()?, self.text.len() + 1))
    }

    /// The text under a span.
    pub fn slice(&self, span: Span) -> &str {
        let (text, offset) = match self.call() {
            Some((call, offset)) if span.start >= offset => (call, offset),
            _ => (self.text(), 0),
        };
        text.get(span.start - offset..span.end - offset).unwrap_or_default()
    }

    /// The editor's number of the line where a span starts.
    pub fn line_of(&self, span: Span) -> u32 {
        if span.start > self.text.len() {
            return CALL_LINE;
        }
        self.line_starts.partition_point(|&start| start <= span.start) as u32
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

    pub(super) fn label(&mut self, line: u32, label: u32) {
        self.labels.resize(line as usize, None);
        self.labels.push(Some(label));
    }
}

/// A range of bytes in a [`Source`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn point(offset: usize) -> Self {
        Self { start: offset, end: offset }
    }

    /// The smallest span that covers both.
    pub fn to(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    pub fn with<Kind>(self, kind: Kind) -> Located<Kind> {
        Located { kind, span: self }
    }
}

/// An error of any phase: a kind with its values, and a place.
#[derive(Debug, Clone, PartialEq)]
pub struct Located<Kind> {
    pub kind: Kind,
    pub span: Span,
}
