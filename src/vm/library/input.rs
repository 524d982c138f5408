//! The program's input. The machine does no I/O: it stops when it needs more, and is fed.

use super::Call;
use super::ctype::is_space;
use crate::ir::routine::Read;
use crate::ir::{Routine, Word};
use crate::vm::{Checked, Fault, Pointer};

pub const EOF: Word = -1;

#[derive(Debug, Clone, Default)]
pub struct Input {
    bytes: Vec<u8>,
    /// How far the routine now running has read, and how far those before it had.
    position: usize,
    committed: usize,
    is_closed: bool,
    /// Whether the routine now running has wanted a byte that may yet come.
    is_starved: bool,
    pub(super) flags: Flags,
    received: usize,
    /// Those that the last routine read.
    pub(super) integers: Vec<Word>,
}

/// What `feof` and `cin.fail()` report.
#[derive(Debug, Clone, Copy, Default)]
pub struct Flags {
    has_met_end: bool,
    pub has_failed: bool,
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

    /// How many of those no finished routine has read.
    pub fn unread(&self) -> usize {
        self.bytes.len() - self.position()
    }

    pub(super) fn of(bytes: &[u8]) -> Self {
        Self { bytes: bytes.to_vec(), is_closed: true, ..Self::default() }
    }

    /// Accepts what a routine has read or, if it was starved, takes it back and returns `false`.
    pub(super) fn commit(&mut self) -> bool {
        let is_starved = std::mem::take(&mut self.is_starved);
        if is_starved {
            self.position = self.committed;
        } else {
            self.committed = self.position;
        }
        !is_starved
    }

    /// Records that a read failed, unless it is to be tried again, and passes its result on.
    pub(super) fn fail(&mut self, result: Word) -> Word {
        self.flags.has_failed |= !self.is_starved;
        result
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
        self.flags.has_met_end |= next.is_none() && self.is_closed;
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
    pub(super) fn read(&mut self, routine: Read) -> Checked<Word> {
        let arguments = self.arguments;
        let input = &mut self.shared().input;
        match routine {
            Read::Peek => return Ok(input.peek().map_or(EOF, Word::from)),
            Read::Feof => return Ok(input.flags.has_met_end.into()),
            Read::Fail => return Ok(input.flags.has_failed.into()),
            Read::Clearerr => input.flags = Flags::default(),
            Read::Ungetc => {
                input.bytes.splice(input.position..input.position, u8::try_from(arguments[0]).ok());
                return Ok(arguments[0]);
            }
            Read::Ignore => {
                let most = arguments.first().map_or(1, |&count| count.max(0) as usize);
                let is_kept = |byte: u8| arguments.get(1) != Some(&byte.into());
                if input.take_while(most, is_kept).len() < most {
                    input.take_while(1, |_| true);
                }
            }
            Read::Getchar => {
                let byte = input.take_while(1, |_| true).first().copied();
                return Ok(byte.map_or_else(|| input.fail(EOF), Word::from));
            }
            Read::Gets | Read::Fgets | Read::Getline | Read::GetUntil => {
                return self.read_line(routine);
            }
        }
        Ok(0)
    }

    fn read_line(&mut self, routine: Read) -> Checked<Word> {
        let arguments = self.arguments;
        let most = arguments.get(1).map_or(usize::MAX, |&size| (size - 1).max(0) as usize);
        let end =
            arguments.get(2).filter(|_| routine != Read::Fgets).map_or(b'\n', |&end| end as u8);
        if self.shared().input.peek().is_none() {
            let null = self.state.input.fail(Pointer::NULL.0);
            return if self.is_unchecked() { Err(Fault::InputEnded.into()) } else { Ok(null) };
        }
        let input = &mut self.state.input;
        let mut line = input.take_while(most, |byte| byte != end).to_vec();
        if matches!(routine, Read::Gets | Read::Getline) {
            input.eat(&[end]);
        } else if routine == Read::Fgets && line.len() < most && input.eat(&[end]) {
            line.push(end);
        }
        self.memory.write_string(self.pointer(0), &line)?;
        Ok(arguments[0])
    }

    /// Whether the program has no way to learn that this read failed.
    pub(super) fn is_unchecked(&self) -> bool {
        let mut calls = self.memory.program.library_calls.iter();
        self.site.is_ignored
            && !calls.any(|call| matches!(call.routine, Routine::Read(Read::Feof | Read::Fail)))
    }
}
