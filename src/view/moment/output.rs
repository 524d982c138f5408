//! What each row prints, as text.

use crate::trace::Output;
use crate::view::Words;

/// Must be given the rows' output in order.
#[derive(Default)]
pub struct Printer {
    /// The start of a character that a later row finishes, as when each call prints one byte.
    pending: Vec<u8>,
    is_in_line: bool,
}

impl Printer {
    /// After a gap, the text starts with a line that stands for whatever was printed in that.
    pub fn text_after(&mut self, is_after_gap: bool, output: &Output, words: &Words) -> String {
        if !is_after_gap {
            return self.text(output, words);
        }
        let mark = if std::mem::take(self).is_in_line { "\n…\n" } else { "…\n" };
        mark.to_owned() + &self.text(output, words)
    }

    pub fn text(&mut self, output: &Output, words: &Words) -> String {
        let mut bytes = std::mem::take(&mut self.pending);
        bytes.extend(&output.bytes);
        let tail = bytes.utf8_chunks().last().map_or(&[][..], |chunk| chunk.invalid());
        let is_unfinished = str::from_utf8(tail).is_err_and(|error| error.error_len().is_none());
        if is_unfinished && output.omitted_lines().is_none() {
            self.pending = bytes.split_off(bytes.len() - tail.len());
        }
        let mut text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        if let Some(count) = output.omitted_lines() {
            let end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
            text.extend([end, &words.say("more-lines", &[("count", &count)]), "\n"]);
        }
        if !text.is_empty() {
            self.is_in_line = !text.ends_with('\n');
        }
        text
    }
}
