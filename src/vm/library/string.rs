//! The routines of `string.h`.

use super::Call;
use crate::ir::Word;
use crate::ir::routine::{Bytes, Text};
use crate::vm::{Checked, Pointer};

impl Call<'_> {
    pub(super) fn bytes(&mut self, routine: Bytes) -> Checked<Word> {
        let (first, second, size) = (self.pointer(0), self.pointer(1), self.size(2));
        match routine {
            Bytes::Memcmp | Bytes::Memchr if size == 0 => return Ok(0),
            Bytes::Memset | Bytes::Memcpy | Bytes::Memmove | Bytes::Swap if size == 0 => {}
            Bytes::Memcmp => {
                return Ok(difference(
                    &self.memory.bytes(first, size)?,
                    &self.memory.bytes(second, size)?,
                ));
            }
            Bytes::Memchr => {
                let bytes = self.memory.bytes(first, size)?;
                return Ok(self.found(memchr::memchr(self.arguments[1] as u8, &bytes)));
            }
            Bytes::Memset => self.memory.bytes_mut(first, size)?.fill(self.arguments[1] as u8),
            Bytes::Swap => {
                let clips = (self.memory.cut(first, size)?, self.memory.cut(second, size)?);
                self.memory.paste(first, &clips.1)?;
                self.memory.paste(second, &clips.0)?;
            }
            Bytes::Memcpy | Bytes::Memmove => {
                self.memory.paste(first, &self.memory.cut(second, size)?)?;
                if routine == Bytes::Memcpy && first != second {
                    self.check_overlap(first, size, 1, size);
                }
            }
        }
        Ok(first.0)
    }

    pub(super) fn text(&mut self, routine: Text) -> Checked<Word> {
        let lower = <[u8]>::to_ascii_lowercase;
        Ok(match routine {
            Text::Strcpy => self.copy(usize::MAX, 0)?,
            Text::Strcat => self.copy(usize::MAX, self.string(0)?.len())?,
            Text::Strncat => self.copy(self.size(2), self.string(0)?.len())?,
            Text::Strncpy => self.copy_padded()?,
            Text::Strdup => self.duplicate()?,
            Text::Strrev => self.change(<[u8]>::reverse)?,
            Text::Strlwr => self.change(<[u8]>::make_ascii_lowercase)?,
            Text::Strupr => self.change(<[u8]>::make_ascii_uppercase)?,
            Text::Strtok => self.next_token()?,
            Text::Strlen => self.string(0)?.len() as Word,
            Text::Strnlen => self.prefix(0)?.len() as Word,
            Text::Strcmp => difference(self.string(0)?, self.string(1)?),
            Text::Strncmp => difference(self.prefix(0)?, self.prefix(1)?),
            Text::Strcasecmp => difference(&lower(self.string(0)?), &lower(self.string(1)?)),
            Text::Strncasecmp => difference(&lower(self.prefix(0)?), &lower(self.prefix(1)?)),
            Text::Strspn => span(self.string(0)?, self.string(1)?, true) as Word,
            Text::Strcspn => span(self.string(0)?, self.string(1)?, false) as Word,
            Text::Strpbrk => {
                let text = self.string(0)?;
                self.found(Some(span(text, self.string(1)?, false)).filter(|&end| end < text.len()))
            }
            Text::Strstr => self.found(memchr::memmem::find(self.string(0)?, self.string(1)?)),
            Text::Strchr => self.find_byte(memchr::memchr)?,
            Text::Strrchr => self.find_byte(memchr::memrchr)?,
        })
    }

    /// A string, cut at the number of bytes that the last argument gives.
    fn prefix(&self, index: usize) -> Checked<&[u8]> {
        self.memory.string_up_to(self.pointer(index), self.size(self.arguments.len() - 1))
    }

    /// The pointer to a place in the first argument, or null.
    fn found(&self, offset: Option<usize>) -> Word {
        offset.map_or(Pointer::NULL, |offset| self.pointer(0).plus(offset)).0
    }

    /// The `'\0'` at the end can be found too.
    fn find_byte(&self, find: fn(u8, &[u8]) -> Option<usize>) -> Checked<Word> {
        let (text, byte) = (self.string(0)?, self.arguments[1] as u8);
        Ok(self.found(if byte == 0 { Some(text.len()) } else { find(byte, text) }))
    }

    /// Copies at most `most` bytes of the second argument to a place in the first, and ends it.
    fn copy(&mut self, most: usize, offset: usize) -> Checked<Word> {
        let text = self.memory.string_up_to(self.pointer(1), most)?.to_vec();
        let target = self.pointer(0).plus(offset);
        self.check_overlap(target, text.len() + 1, 1, most.min(text.len() + 1));
        self.memory.write_string(target, &text)?;
        Ok(self.arguments[0])
    }

    fn copy_padded(&mut self) -> Checked<Word> {
        let text = self.prefix(1)?.to_vec();
        self.check_overlap(self.pointer(0), self.size(2), 1, self.size(2).min(text.len() + 1));
        let bytes = self.memory.string_mut(self.pointer(0), self.size(2))?;
        bytes.fill(0);
        bytes[..text.len()].copy_from_slice(&text);
        Ok(self.arguments[0])
    }

    fn duplicate(&mut self) -> Checked<Word> {
        let text = self.string(0)?.to_vec();
        let copy = self.allocate(text.len() as Word + 1)?;
        self.memory.write_string(copy, &text)?;
        Ok(copy.0)
    }

    fn change(&mut self, change: fn(&mut [u8])) -> Checked<Word> {
        let length = self.string(0)?.len();
        change(self.memory.bytes_mut(self.pointer(0), length)?);
        Ok(self.arguments[0])
    }

    fn next_token(&mut self) -> Checked<Word> {
        let given = self.pointer(0);
        let from = if given.is_null() { Pointer(self.shared().next_token) } else { given };
        let (text, separators) = (self.memory.string(from)?, self.string(1)?);
        let start = span(text, separators, true);
        let end = start + span(&text[start..], separators, false);
        let has_separator = end < text.len();
        if has_separator {
            self.memory.write_string(from.plus(end), b"")?;
        }
        self.shared().next_token = from.plus(end + usize::from(has_separator)).0;
        Ok(if start == end { Pointer::NULL } else { from.plus(start) }.0)
    }
}

/// The difference of the first bytes that differ, as glibc gives it.
fn difference(first: &[u8], second: &[u8]) -> Word {
    let common = first.iter().zip(second).take_while(|(a, b)| a == b).count();
    let after = |bytes: &[u8]| Word::from(bytes.get(common).copied().unwrap_or(0));
    after(first) - after(second)
}

/// How many bytes at the start of `text` are all in `set`, or all outside it.
fn span(text: &[u8], set: &[u8], is_inside: bool) -> usize {
    let mut is_member = [false; 256];
    for &byte in set {
        is_member[usize::from(byte)] = true;
    }
    text.iter().take_while(|&&byte| is_member[usize::from(byte)] == is_inside).count()
}
