//! Cells that a spreadsheet reads as they are meant.

use std::io::{self, Write};
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::trace::Output;

/// One line. The `csv` crate's own writer would scan the whole stack again in every row, which
/// takes a quarter of the time, so only its rules for quoting are used.
#[derive(Default)]
pub struct Record {
    bytes: Vec<u8>,
    pub rules: csv_core::Writer,
    pub has_written_non_ascii: bool,
}

impl Record {
    /// For what framestep itself writes, which has no special character.
    #[inline(always)]
    pub fn add_plain(&mut self, text: &str) {
        if !text.is_empty() {
            self.bytes.extend_from_slice(text.as_bytes());
        }
        self.bytes.push(b',');
    }

    pub fn add_all(&mut self, texts: &[&str]) {
        for text in texts {
            self.add_plain(text);
        }
    }

    #[inline(always)]
    pub fn add_text(&mut self, text: &str) {
        if text.is_empty() {
            self.add_plain("");
        } else {
            self.add(text, self.rules.should_quote(text.as_bytes()));
        }
    }

    #[inline(always)]
    pub fn add_output(&mut self, output: Option<&Output>) {
        match output
            .filter(|output| !output.bytes.is_empty())
            .map(|it| (it.text(), it.omitted_lines()))
        {
            None => self.add_plain(""),
            Some((text, None)) => self.add_text(&text),
            Some((text, Some(count))) => self.add_text(&format!("{text}… +{count}")),
        }
    }

    /// A `'` in front makes a spreadsheet take a cell for text.
    #[inline]
    pub fn add(&mut self, text: &str, needs_quotes: bool) {
        if would_be_misread(text) {
            return self.add(&format!("'{text}"), needs_quotes);
        }
        if !needs_quotes {
            return self.add_plain(text);
        }
        self.bytes.push(b'"');
        let start = self.bytes.len();
        self.bytes.resize(start + 2 * text.len(), 0);
        let (_, _, length) =
            csv_core::quote(text.as_bytes(), &mut self.bytes[start..], b'"', b'\\', true);
        self.bytes.truncate(start + length);
        self.bytes.extend_from_slice(b"\",");
    }

    pub fn finish(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.bytes.pop();
        // A reader would skip an empty line, and so lose a row whose only cell is empty.
        self.bytes.extend_from_slice(if self.bytes.is_empty() { b"\"\"\n" } else { b"\n" });
        self.has_written_non_ascii |= !self.bytes.is_ascii();
        let written = out.write_all(&self.bytes);
        self.bytes.clear();
        written
    }
}

/// Whether a spreadsheet would take it for a formula, or for a number, date or time that it is not.
#[inline]
fn would_be_misread(text: &str) -> bool {
    static FIGURES: LazyLock<Regex> = LazyLock::new(|| {
        let forms = [
            r"\d+,\d+(\.\d+)?|\d+(,\d{3,})+(\.\d+)?",
            r"\d+([-/:]\d+){1,2}|\d+\.\d+\.\d+",
            r"[\d.,]+%|\$[\d.,]+|\([\d.,]+\)",
        ];
        Regex::new(&format!("^({})$", forms.join("|"))).expect("a valid pattern")
    });
    match text.trim_ascii_start().as_bytes().first() {
        Some(b'=' | b'+' | b'-' | b'@') => !text.parse().is_ok_and(f64::is_finite),
        Some(b'0'..=b'9' | b'$' | b'(') => {
            let text = text.trim_matches(' ');
            if text.bytes().all(|byte| byte.is_ascii_digit()) {
                return text.len() > 1 && text.starts_with('0');
            }
            // Most cells are a stack, which the first test turns away quickly.
            text.bytes().all(|byte| matches!(byte, b'$'..=b':')) && FIGURES.is_match(text)
        }
        _ => false,
    }
}
