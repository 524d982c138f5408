//! A line of output, gathered from the calls that print it.

use std::borrow::Cow;

use anstream::adapter::StripBytes;

#[derive(Debug, Clone, Default)]
pub struct Line {
    /// Without colours.
    bytes: Vec<u8>,
    /// For each call that printed some of it: where that starts, and the step.
    prints: Vec<(usize, u128)>,
    colours: StripBytes,
}

/// Some printed text, and the step of the run that printed it.
#[derive(Debug, Clone, PartialEq)]
pub struct Quote {
    pub text: String,
    pub step: u128,
}

impl Line {
    pub fn add(&mut self, bytes: &[u8], step: u128) {
        self.prints.push((self.bytes.len(), step));
        self.colours.strip_next(bytes).for_each(|plain| self.bytes.extend(plain));
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    pub fn len(&self) -> usize {
        self.bytes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.prints.is_empty()
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.prints.clear();
        self.colours = StripBytes::new();
    }

    /// Keeps only what comes from `offset` on.
    pub fn drop_before(&mut self, offset: usize) {
        let offset = offset.min(self.len());
        self.prints.drain(..self.print_at(offset));
        self.prints.iter_mut().for_each(|(start, _)| *start = start.saturating_sub(offset));
        self.bytes.drain(..offset);
    }

    /// Whether no word comes before `offset` in the call that printed it.
    pub fn starts_print(&self, offset: usize) -> bool {
        let start = self.prints[self.print_at(offset)].0;
        let before = self.bytes.get(start..offset).unwrap_or_default();
        !String::from_utf8_lossy(before).contains(char::is_alphanumeric)
    }

    /// `text` is a part of the line that includes `offset`.
    pub fn quote(&self, text: &str, offset: usize) -> Quote {
        Quote { text: text.trim().to_owned(), step: self.prints[self.print_at(offset)].1 }
    }

    fn print_at(&self, offset: usize) -> usize {
        self.prints.partition_point(|&(start, _)| start <= offset).saturating_sub(1)
    }
}
