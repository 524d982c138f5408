//! What a table is the trace of: the program or the call, and all that it was given.

use std::path::Path;

use crate::source::Source;
use crate::view::Words;
use crate::view::text::{broken, clipped, visible, width};

/// A call or an input that is wider does not stand in the title.
const WIDEST_IN_TITLE: usize = 28;

pub struct Question {
    pub file: String,
    call: Option<String>,
    arguments: Vec<String>,
    input: Vec<String>,
}

impl Question {
    pub fn new(source: &Source, input: &str) -> Self {
        let file = Path::new(source.name()).file_name().unwrap_or_default().to_string_lossy();
        let mut input: Vec<_> = input.trim_end().lines().map(visible).collect();
        // Where each line is one word, it hardly matters that they are lines.
        if input.len() > 1 && input.iter().all(|line| !line.is_empty() && !line.contains(' ')) {
            input = vec![input.join(" ")];
        }
        Self {
            file: clipped(&visible(&file), WIDEST_IN_TITLE),
            call: source.call().map(visible),
            arguments: source.arguments().iter().map(|word| visible(word)).collect(),
            input,
        }
    }

    pub fn title(&self, words: &Words) -> String {
        let program = self.call.as_ref().filter(|_| self.fits_title()).unwrap_or(&self.file);
        match self.input.first().filter(|_| self.fits_title()) {
            Some(input) => {
                words.say("document-title-input", &[("program", program), ("input", input)])
            }
            None => words.say("document-title", &[("program", program)]),
        }
    }

    /// Whether the title tells all.
    pub fn fits_title(&self) -> bool {
        let mut texts = self.call.iter().chain(&self.input);
        self.arguments.is_empty()
            && self.input.len() <= 1
            && texts.all(|it| width(it) <= WIDEST_IN_TITLE)
    }

    /// All of it, in lines of at most this width.
    pub fn lines(&self, most: usize, words: &Words) -> Vec<String> {
        let parts = [
            ("document-call", self.call.as_slice()),
            ("document-arguments", &self.arguments),
            ("document-input", &self.input),
        ];
        let mut lines = Vec::new();
        for (key, texts) in parts {
            let mut label = words.get(key);
            let indent = " ".repeat(width(&label));
            for piece in texts.iter().flat_map(|text| broken(text, most - indent.len(), "")) {
                lines.push(std::mem::replace(&mut label, indent.clone()) + &piece);
            }
        }
        lines
    }
}
