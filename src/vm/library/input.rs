//! The program's input. The machine does no I/O: it stops when it needs more, and is fed.

use super::Call;
use super::cin::CinState;
use super::ctype::is_space;
use super::format::lossy;
use crate::ir::Word;
use crate::ir::routine::Read;
use crate::vm::{Checked, Fault, Pointer};

pub const EOF: Word = -1;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Input {
    bytes: Vec<u8>,
    /// Where the routine now running has got to, and where those before it had.
    pub(super) cursor: Cursor,
    committed: Cursor,
    is_closed: bool,
    /// Whether the routine now running has wanted a byte that may yet come.
    pub(super) is_starved: bool,
    received: usize,
    /// Whether any of those was more than a space.
    has_text: bool,
    /// Those that the last routine read.
    pub(super) integers: Vec<Word>,
}

/// All that a read changes, so that it can be taken back.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Cursor {
    position: usize,
    /// What `feof` reports.
    pub has_met_end: bool,
    pub cin: CinState,
    /// The value of the digits that `getchar` has just given.
    digits: Word,
    spaces: Spaces,
}

/// What `%c` has taken of the spaces and line ends, which every other conversion skips.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Spaces {
    #[default]
    None,
    /// Some, but no other character after them.
    Trailing,
    BetweenWords,
}

/// How much of its input a program has read.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Intake {
    pub bytes: usize,
    /// Whether `%c` has taken a space or a line end.
    pub has_spaces: bool,
}

impl Input {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.bytes.drain(..self.committed.position);
        self.bytes.extend(bytes);
        (self.cursor.position, self.committed.position) = (0, 0);
        self.received += bytes.len();
        self.has_text |= !bytes.trim_ascii().is_empty();
    }

    /// Says that nothing more will come.
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    /// How many bytes have been fed, which is where on a recorded tape the next ones are.
    pub fn received(&self) -> usize {
        self.received
    }

    /// How many of those no finished routine has read.
    pub fn unread(&self) -> usize {
        self.bytes.len() - self.position()
    }

    pub fn has_met_end(&self) -> bool {
        self.cursor.has_met_end
    }

    pub fn intake(&self) -> Intake {
        let bytes = self.received.saturating_sub(self.unread());
        Intake { bytes, has_spaces: self.cursor.spaces != Spaces::None }
    }

    /// The fault of a read that has met the end.
    pub(super) fn ended(&self) -> Fault {
        let took_gaps = self.cursor.spaces == Spaces::BetweenWords;
        if self.has_text { Fault::InputUsedUp { took_gaps } } else { Fault::InputEnded }
    }

    pub(super) fn of(bytes: &[u8]) -> Self {
        Self { bytes: bytes.to_vec(), is_closed: true, ..Self::default() }
    }

    /// Accepts what a routine has read.
    pub(super) fn commit(&mut self) {
        self.committed = self.cursor;
    }

    /// Takes back what a routine has read, so that it can be called again.
    pub(super) fn roll_back(&mut self) {
        (self.cursor, self.is_starved) = (self.committed, false);
    }

    pub(super) fn position(&self) -> usize {
        self.cursor.position
    }

    pub(super) fn peek(&mut self) -> Option<u8> {
        let next = self.bytes.get(self.position()).copied();
        self.is_starved |= next.is_none() && !self.is_closed;
        self.cursor.has_met_end |= next.is_none();
        next
    }

    pub(super) fn take(&mut self) -> Option<u8> {
        self.take_while(1, |_| true).first().copied()
    }

    pub(super) fn take_while(&mut self, most: usize, accepts: impl Fn(u8) -> bool) -> &[u8] {
        let start = self.position();
        while self.position() - start < most && self.peek().is_some_and(&accepts) {
            self.cursor.position += 1;
        }
        self.since(start)
    }

    /// For `%c`.
    pub(super) fn take_characters(&mut self, most: usize) -> &[u8] {
        let start = self.position();
        let first = self.take_while(most, |_| true).first().copied();
        self.cursor.spaces = match (self.cursor.spaces, first.map(is_space)) {
            (Spaces::None, Some(true)) => Spaces::Trailing,
            (Spaces::Trailing, Some(false)) => Spaces::BetweenWords,
            (same, _) => same,
        };
        self.since(start)
    }

    /// Takes the next byte if it is this one.
    pub(super) fn eat(&mut self, wanted: u8) -> bool {
        !self.take_while(1, |byte| byte == wanted).is_empty()
    }

    pub(super) fn skip_space(&mut self) {
        self.take_while(usize::MAX, is_space);
    }

    /// Makes `byte` the next to be read.
    pub(super) fn put_back(&mut self, byte: u8) {
        match self.position().checked_sub(1) {
            Some(before) => (self.bytes[before], self.cursor.position) = (byte, before),
            None => self.bytes.insert(0, byte),
        }
        self.cursor.has_met_end = false;
    }

    pub(super) fn since(&self, start: usize) -> &[u8] {
        &self.bytes[start.min(self.position())..self.position()]
    }

    /// Digits that are taken one by one count as an integer read, once the last is taken.
    fn take_character(&mut self) -> Option<u8> {
        let (byte, earlier) = (self.take()?, std::mem::take(&mut self.cursor.digits));
        if byte.is_ascii_digit() {
            let number = earlier.saturating_mul(10).saturating_add((byte - b'0').into());
            if self.bytes.get(self.position()).is_some_and(u8::is_ascii_digit) {
                self.cursor.digits = number;
            } else {
                self.integers.push(number);
            }
        }
        Some(byte)
    }

    /// A line that is just an integer counts as one read, as `atoi` or `sscanf` will make it one.
    pub(super) fn note_line(&mut self, line: &[u8]) {
        let text = str::from_utf8(line.trim_ascii()).unwrap_or_default();
        self.integers.extend(text.parse::<Word>());
    }

    /// The first word from a position on, for an error message.
    pub(super) fn word_at(&self, position: usize) -> String {
        let rest = self.bytes[position..].trim_ascii_start();
        let text = lossy(&rest[..rest.len().min(80)]);
        text.split_whitespace().next().unwrap_or_default().chars().take(20).collect()
    }
}

impl Call<'_> {
    pub(super) fn read(&mut self, routine: Read) -> Checked<Word> {
        let arguments = self.arguments;
        let input = &mut self.shared().input;
        Ok(match routine {
            Read::Getchar => input.take_character().map_or(EOF, Word::from),
            Read::Ungetc if arguments[0] == EOF => EOF,
            Read::Ungetc => {
                input.put_back(arguments[0] as u8);
                arguments[0] & 0xFF
            }
            Read::Feof => input.cursor.has_met_end.into(),
            Read::Clearerr => std::mem::take(&mut input.cursor.has_met_end).into(),
            Read::Gets => self.read_line(usize::MAX, false)?,
            Read::Fgets if arguments[1] <= 0 => Pointer::NULL.0,
            Read::Fgets => self.read_line(arguments[1] as usize - 1, true)?,
        })
    }

    fn read_line(&mut self, most: usize, keeps_newline: bool) -> Checked<Word> {
        let input = &mut self.state.input;
        if most > 0 && input.peek().is_none() {
            return self.fall_short(self.state.input.ended()).map(|()| Pointer::NULL.0);
        }
        let mut line = input.take_while(most, |byte| byte != b'\n').to_vec();
        if line.len() < most && input.eat(b'\n') && keeps_newline {
            line.push(b'\n');
        }
        input.note_line(&line);
        self.memory.write_string(self.pointer(0), &line)?;
        Ok(self.arguments[0])
    }
}
