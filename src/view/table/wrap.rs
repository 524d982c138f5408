//! Breaks a row's cells into lines. Formats do not break lines themselves, so all agree on the room
//! that a cell takes, and a long value with no space in it cannot run off the page.

use serde::Serialize;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use crate::view::moment::{FrameColumn, FrameColumnKind, Note};
use crate::view::pegs::Peg;
use crate::view::text::{width, wrapped};

pub type Line = Vec<Span>;

#[derive(Debug, Clone, Serialize)]
pub struct Span {
    pub ink: Ink,
    pub text: String,
    width: usize,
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
        Span { ink: self, width: width(&text), text }
    }
}

pub fn blank(width: usize) -> Span {
    Ink::Blank.span("_".repeat(width))
}

pub fn line_width(line: &[Span]) -> usize {
    line.iter().map(|span| span.width).sum()
}

/// The widths at which cells break.
#[derive(Debug, Clone, Copy)]
pub struct Measure {
    lines: usize,
    notes: usize,
    pub value: usize,
    /// Whether arrays lose the spaces after their commas.
    is_tight: bool,
}

impl Measure {
    /// From the most pleasant to the narrowest that still reads well.
    pub const USUAL: [Self; 5] = [
        Self { lines: 24, notes: 44, value: 44, is_tight: false },
        Self { lines: 15, notes: 36, value: 44, is_tight: false },
        Self { lines: 15, notes: 36, value: 44, is_tight: true },
        Self { lines: 12, notes: 28, value: 32, is_tight: true },
        Self { lines: 12, notes: 28, value: 24, is_tight: true },
    ];
    /// For frames with many long values.
    pub const CRAMPED: [Self; 2] = [
        Self { lines: 12, notes: 24, value: 14, is_tight: true },
        Self { lines: 12, notes: 20, value: 8, is_tight: true },
    ];

    pub fn lines(self, numbers: &str) -> Vec<Line> {
        code_lines(numbers, self.lines, "")
    }

    /// One cell of a frame. A return address that is blank gets room to write in.
    pub fn value(self, text: &str, column: &FrameColumn, blank_return: bool) -> Vec<Line> {
        match column.kind {
            FrameColumnKind::Return => vec![vec![address(text, blank_return)]],
            _ => code_lines(&self.tightened(text), self.value, " "),
        }
    }

    /// A frame as `6,2,A,C,B`.
    pub fn joined(self, return_label: &str, values: &[String], blank_return: bool) -> Vec<Line> {
        let address = address(return_label, blank_return);
        let count = values.iter().rposition(|value| !value.is_empty()).map_or(0, |last| last + 1);
        let text: String = values[..count].iter().flat_map(|value| [",", value]).collect();
        let mut lines = code_lines(&self.tightened(&text), self.value * 3 / 2, " ");
        lines[0].insert(0, address);
        lines
    }

    fn tightened(self, text: &str) -> String {
        let has_quotes = text.contains(['"', '\'']);
        if self.is_tight && !has_quotes { text.replace(", ", ",") } else { text.to_owned() }
    }

    pub fn peg(self, peg: &Peg) -> Vec<Line> {
        let indent = " ".repeat(width(&peg.name).min(4) + 1);
        code_lines(&format!("{} {}", peg.name, peg.text), self.notes.min(22), &indent)
    }

    pub fn notes(self, notes: &[Note]) -> Vec<Line> {
        let mut lines = Vec::new();
        let mut lead = 0;
        for note in notes {
            let is_bad = note.kind.is_bad();
            let ink = if is_bad { Ink::Bad } else { Ink::Words };
            if note.code.is_empty() {
                let sentence = wrapped(&note.words, self.notes, "  ");
                lines.extend(sentence.into_iter().map(|line| vec![ink.span(line)]));
                continue;
            }
            // A further line of output has no words of its own, and stands under the first.
            let mut words = (!note.words.is_empty()).then(|| format!("{} ", note.words));
            lead = words.as_deref().map_or(lead, width);
            for code in broken(&note.code, self.notes - lead, "") {
                let words = words.take().unwrap_or_else(|| " ".repeat(lead));
                lines.push(vec![Ink::Lead.span(words), Ink::Code.span(code)]);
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
    broken(text, most, indent).into_iter().map(|line| vec![Ink::Code.span(line)]).collect()
}

/// Breaks a program's text after its commas and spaces, or anywhere if it must. Gives a line or more.
pub fn broken(text: &str, most: usize, indent: &str) -> Vec<String> {
    if width(text) <= most {
        return vec![text.trim_end().to_owned()];
    }
    let separator =
        WordSeparator::Custom(|text| Box::new(text.split_inclusive([',', ' ']).map(Word::from)));
    let options = Options::new(most)
        .subsequent_indent(indent)
        .word_separator(separator)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::wrap(text, options).iter().map(|line| line.trim_end().to_owned()).collect()
}
