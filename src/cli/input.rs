//! From standard input to what the program reads: UTF-8, with LF at the end of a line.

use std::io::{self, BufRead};

use encoding_rs::{Decoder, Encoding, UTF_8};

use super::encoding;
use crate::session::Session;

/// So many bytes settle the encoding, also where no line has ended.
const SAMPLE: usize = 1 << 10;

pub struct Input {
    form: Form,
    has_started: bool,
    /// Whether the last byte was a CR, which is held back until the next is known.
    holds_return: bool,
}

enum Form {
    /// All was ASCII up to these bytes, which are too few to tell by.
    Undecided {
        given: &'static Encoding,
        held: Vec<u8>,
    },
    /// UTF-8 is passed on as it is, even where it is not valid.
    Bytes,
    Encoded(Decoder),
}

impl Input {
    pub fn new(given: &'static Encoding) -> Self {
        let form = Form::Undecided { given, held: Vec::new() };
        Self { form, has_started: false, holds_return: false }
    }

    /// Waits for some input, and gives the session what has come. Returns `false` at the end.
    pub fn pass_to(&mut self, session: &Session) -> bool {
        let mut stdin = io::stdin().lock();
        // Input that cannot be read has ended, as it has for a C program.
        let bytes = stdin.fill_buf().unwrap_or_default();
        let count = bytes.len();
        session.give_input(&self.convert(bytes));
        stdin.consume(count);
        if count == 0 {
            session.end_input();
        }
        count > 0
    }

    /// No bytes stand for the end.
    fn convert(&mut self, bytes: &[u8]) -> Vec<u8> {
        let is_last = bytes.is_empty();
        let mut text = self.decode(bytes, is_last);
        // Windows ends a line with CR LF, and its shells may put a byte-order mark first.
        let mark = "\u{FEFF}".as_bytes();
        if !text.is_empty() && !std::mem::replace(&mut self.has_started, true) {
            text.drain(..if text.starts_with(mark) { mark.len() } else { 0 });
        }
        if self.holds_return {
            text.insert(0, b'\r');
        }
        self.holds_return = text.pop_if(|last| *last == b'\r' && !is_last).is_some();
        if memchr::memchr(b'\r', &text).is_none() {
            return text;
        }
        let is_kept = |&index: &usize| !text[index..].starts_with(b"\r\n");
        (0..text.len()).filter(is_kept).map(|index| text[index]).collect()
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) -> Vec<u8> {
        let (given, held) = match &mut self.form {
            Form::Bytes => return bytes.to_vec(),
            Form::Encoded(decoder) => return encoding::decoded(decoder, bytes, is_last).into(),
            Form::Undecided { given, held } => (*given, held),
        };
        held.extend(bytes);
        let Some(found) = encoding::of(held, given) else { return std::mem::take(held) };
        let mut from_first_other = held.iter().skip_while(|byte| matches!(byte, 1..0x80));
        let is_sample = from_first_other.clone().count() >= SAMPLE
            || from_first_other.any(|&byte| byte == b'\n');
        if !is_sample && !is_last {
            // The lines before are complete, and the program may answer them before more comes.
            let ascii = held.iter().take_while(|byte| matches!(byte, 1..0x80));
            let lines = memchr::memrchr(b'\n', &held[..ascii.count()]).map_or(0, |end| end + 1);
            return held.drain(..lines * usize::from(given.is_ascii_compatible())).collect();
        }
        let held = std::mem::take(held);
        self.form = if found == UTF_8 { Form::Bytes } else { Form::Encoded(found.new_decoder()) };
        self.decode(&held, is_last)
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, UTF_8, UTF_16LE};

    use super::Input;

    #[test]
    fn the_program_reads_the_same_however_the_input_is_cut() {
        let text = "3\r\n学习\r\n汉诺塔\rx\r";
        let read = "3\n学习\n汉诺塔\rx\r".as_bytes();
        let marked = format!("\u{FEFF}{text}");
        let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (given, bytes, expected) in [
            (UTF_8, text.as_bytes(), read),
            (UTF_8, marked.as_bytes(), read),
            (UTF_8, &utf16, read),
            (UTF_8, b"\xBA\xBA\0\r\n", b"\xBA\xBA\0\n"),
            (GBK, &GBK.encode(text).0, read),
            (GBK, text.as_bytes(), read),
            (UTF_16LE, text.as_bytes(), read),
        ] {
            for size in 1..=bytes.len() {
                let mut input = Input::new(given);
                let pieces = bytes.chunks(size).chain([&[][..]]);
                let got: Vec<_> = pieces.flat_map(|piece| input.convert(piece)).collect();
                assert_eq!(got, expected, "{given:?}, {size} at a time");
            }
        }
    }
}
