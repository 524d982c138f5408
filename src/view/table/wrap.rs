//! Breaks a row's cells into lines. Formats do not break lines themselves, so all agree on the room
//! that a cell takes, and a long value with no space in it cannot run off the page.

use serde::Serialize;

use crate::view::moment::{FrameColumnKind, Note};
use crate::view::pegs::Peg;
use crate::view::text::{broken, width, wrapped};

pub type Line = Vec<Span>;

#[derive(Debug, Clone, Serialize)]
pub struct Span {
    pub ink: Ink,
    pub text: String,
    width: usize,
    /// Whether it starts a text that had to be broken inside a name or a number.
    #[serde(skip)]
    pub is_torn: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ink {
    Words,
    /// Words before some code. They fill their whole width, so that lines of code stay aligned.
    Lead,
    Code,
    Address,
    Bad,
    /// These two are only in pictures made of text.
    Faint,
    Changed,
    /// Room to write in, as wide as its text, which is underscores.
    Blank,
}

impl Ink {
    pub fn span(self, text: impl Into<String>) -> Span {
        let text = text.into();
        Span { ink: self, width: width(&text), text, is_torn: false }
    }
}

pub fn blank(width: usize) -> Span {
    Ink::Blank.span("_".repeat(width))
}

pub fn line_width(line: &[Span]) -> usize {
    line.iter().map(|span| span.width).sum()
}

/// How the cells of one column are set.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Measure {
    /// The width at which they break. In a stack, it is that of each value.
    pub most: usize,
    /// Whether arrays lose the spaces after their commas, pictures close up, and headings wrap.
    pub is_tight: bool,
    /// Whether a frame's variables share one cell, with their names.
    pub lists_variables: bool,
}

impl Measure {
    pub fn new(most: usize) -> Self {
        Self { most, is_tight: false, lists_variables: false }
    }

    pub fn tight(self) -> Self {
        Self { is_tight: true, ..self }
    }

    pub fn number(self, digits: &str) -> Vec<Line> {
        broken(digits, self.most, "").into_iter().map(|line| vec![Ink::Words.span(line)]).collect()
    }

    /// A loop that fits on a line is kept on one.
    pub fn lines(self, numbers: &str) -> Vec<Line> {
        const GLUE: &str = ";";
        let glued = |piece: &str| match piece.split_once(')') {
            Some((round, after))
                if width(round) + after.find(',').unwrap_or(after.len()) + 2 <= self.most =>
            {
                format!("{}){after}", round.replace(',', GLUE))
            }
            _ => piece.to_owned(),
        };
        let text: String = numbers.split_inclusive('(').map(glued).collect();
        let mut spans = code_spans(&text, self.most, "");
        for span in &mut spans {
            span.text = span.text.replace(GLUE, ",");
        }
        spans.into_iter().map(|span| vec![span]).collect()
    }

    /// One cell of a frame. A return address that is blank gets room to write in.
    pub fn value(mut self, text: &str, kind: FrameColumnKind, blank_return: bool) -> Vec<Line> {
        /// The least room for a value with a remark, so that `3 (changed)` is not torn.
        const REMARKED: usize = 14;
        if text.contains(" (") || text.contains('（') {
            self.most = self.most.max(REMARKED);
        }
        match kind {
            FrameColumnKind::Return => vec![vec![address(text, blank_return)]],
            FrameColumnKind::Variables => code_lines(&self.tightened(text), self.most, ""),
            _ => code_lines(&self.tightened(text), self.most, " "),
        }
    }

    /// A frame as `6,2,A,C,B`.
    pub fn joined(self, return_label: &str, values: &[String], blank_return: bool) -> Vec<Line> {
        let address = address(return_label, blank_return);
        let count = values.iter().rposition(|value| !value.is_empty()).map_or(0, |last| last + 1);
        let text: String = values[..count].iter().flat_map(|value| [",", value]).collect();
        let mut lines = code_lines(&self.tightened(&text), self.most * 3 / 2, " ");
        lines[0].insert(0, address);
        lines
    }

    fn tightened(self, text: &str) -> String {
        let has_quotes = text.contains(['"', '\'']);
        if self.is_tight && !has_quotes { text.replace(", ", ",") } else { text.to_owned() }
    }

    pub fn peg(self, peg: &Peg) -> Vec<Line> {
        let indent = " ".repeat(width(&peg.name).min(4) + 1);
        code_lines(&format!("{} {}", peg.name, peg.text), self.most, &indent)
    }

    pub fn notes(self, notes: &[Note]) -> Vec<Line> {
        let mut lines = Vec::new();
        let mut lead = 0;
        for note in notes {
            let is_bad = note.kind.is_bad();
            let ink = if is_bad { Ink::Bad } else { Ink::Words };
            if note.code.is_empty() {
                // The last two words stay together, as in `line 6`.
                let glued =
                    note.words.rsplit_once(' ').map(|(all, last)| format!("{all}\u{A0}{last}"));
                let sentence = wrapped(glued.as_ref().unwrap_or(&note.words), self.most, "  ");
                lines.extend(sentence.iter().map(|it| vec![ink.span(it.replace('\u{A0}', " "))]));
                continue;
            }
            // A further line of output has no words of its own, and stands under the first.
            let mut words = (!note.words.is_empty()).then(|| format!("{} ", note.words));
            lead = words.as_deref().map_or(lead, width);
            for code in code_spans(&note.code, self.most - lead, "") {
                let words = words.take().unwrap_or_else(|| " ".repeat(lead));
                lines.push(vec![Ink::Lead.span(words), code]);
            }
        }
        lines
    }
}

fn address(label: &str, is_blank: bool) -> Span {
    // `main` has none.
    if is_blank && !label.is_empty() { blank(3) } else { Ink::Address.span(label) }
}

fn code_lines(text: &str, most: usize, indent: &str) -> Vec<Line> {
    code_spans(text, most, indent).into_iter().map(|span| vec![span]).collect()
}

/// One for each line.
fn code_spans(text: &str, most: usize, indent: &str) -> Vec<Span> {
    let lines = broken(text, most, indent);
    let ends_between_words = |line: &String| {
        let line = line.trim_start();
        line.ends_with(',') || !line.is_ascii() || text.contains(&format!("{line} "))
    };
    let is_torn = !lines[..lines.len() - 1].iter().all(ends_between_words);
    let mut spans: Vec<_> = lines.into_iter().map(|line| Ink::Code.span(line)).collect();
    spans[0].is_torn = is_torn;
    spans
}
