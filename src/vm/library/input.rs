//! The program's input. The machine does no I/O: it stops when it needs more, and is fed.

use super::Call;
use super::math::is_space;
use crate::typing::{Routine, Word};
use crate::vm::{Checked, Fault, Pointer};

const EOF: Word = -1;

#[derive(Debug, Clone, Default)]
pub struct Input {
    bytes: Vec<u8>,
    /// How far the routine now running has read, and how far those before it had.
    position: usize,
    committed: usize,
    is_closed: bool,
    /// Whether the routine now running has wanted a byte that may yet come.
    is_starved: bool,
    received: usize,
    first_integer: Option<Word>,
}

impl Input {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.bytes.drain(..self.committed);
        self.bytes.extend(bytes);
        (self.position, self.committed) = (0, 0);
        self.received += bytes.len();
    }

    /// Says that nothing more will come.
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    /// How many bytes have been fed, which is where on a recorded tape the next ones are.
    pub fn received(&self) -> usize {
        self.received
    }

    pub fn first_integer(&self) -> Option<Word> {
        self.first_integer
    }

    pub(super) fn of(bytes: &[u8]) -> Self {
        Self { bytes: bytes.to_vec(), is_closed: true, ..Self::default() }
    }

    /// Accepts what a routine has read or, if it was starved, takes it back and returns `false`.
    pub(super) fn commit(&mut self) -> bool {
        let is_starved = std::mem::take(&mut self.is_starved);
        if is_starved {
            self.position = self.committed
        } else {
            self.committed = self.position
        }
        !is_starved
    }

    pub(super) fn note_integer(&mut self, integer: Word) {
        if !self.is_starved {
            self.first_integer.get_or_insert(integer);
        }
    }

    pub(super) fn position(&self) -> usize {
        self.position
    }

    pub(super) fn rewind(&mut self, position: usize) {
        self.position = position;
    }

    pub(super) fn peek(&mut self) -> Option<u8> {
        let next = self.bytes.get(self.position).copied();
        self.is_starved |= next.is_none() && !self.is_closed;
        next
    }

    pub(super) fn take_while(&mut self, most: usize, accepts: impl Fn(u8) -> bool) -> &[u8] {
        let start = self.position;
        while self.position - start < most && self.peek().is_some_and(&accepts) {
            self.position += 1;
        }
        &self.bytes[start..self.position]
    }

    /// Takes the next byte if it is one of these.
    pub(super) fn eat(&mut self, bytes: &[u8]) -> bool {
        !self.take_while(1, |byte| bytes.contains(&byte)).is_empty()
    }

    pub(super) fn skip_space(&mut self) {
        self.take_while(usize::MAX, is_space);
    }

    pub(super) fn since(&self, start: usize) -> &[u8] {
        &self.bytes[start..self.position]
    }

    /// The next word, for an error message.
    pub(super) fn upcoming(&self) -> String {
        let rest = String::from_utf8_lossy(&self.bytes[self.position..]);
        rest.split_whitespace().next().unwrap_or_default().chars().take(20).collect()
    }
}

impl Call<'_> {
    /// The routines that read a character or a line.
    pub(super) fn read_text(&mut self) -> Checked<Word> {
        let (routine, arguments) = (self.site.routine, self.arguments);
        let input = &mut self.shared().input;
        let most = match routine {
            Routine::Getchar => {
                return Ok(input.take_while(1, |_| true).first().map_or(EOF, |&byte| byte.into()));
            }
            Routine::Ungetc => {
                input.bytes.splice(input.position..input.position, u8::try_from(arguments[0]).ok());
                return Ok(arguments[0]);
            }
            _ => arguments.get(1).map_or(usize::MAX, |&size| (size - 1).max(0) as usize),
        };
        if input.peek().is_none() {
            return if self.site.is_ignored {
                Err(Fault::InputEnded.into())
            } else {
                Ok(Pointer::NULL.0)
            };
        }
        let mut line = input.take_while(most, |byte| byte != b'\n').to_vec();
        if routine != Routine::Fgets {
            input.eat(b"\n");
        } else if line.len() < most && input.eat(b"\n") {
            line.push(b'\n');
        }
        self.memory.write_string(self.pointer(0), &line)?;
        Ok(arguments[0])
    }
}
