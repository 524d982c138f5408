//! The routines of `string.h`.

use super::Call;
use crate::ir::{Routine, Word};
use crate::vm::{Checked, Pointer};

impl Call<'_> {
    pub(super) fn move_bytes(&mut self) -> Checked<Word> {
        let (first, second, size) = (self.pointer(0), self.pointer(1), self.size(2));
        match self.site.routine {
            Routine::Memcmp | Routine::Memchr if size == 0 => return Ok(0),
            _ if size == 0 => {}
            Routine::Memcmp => {
                return Ok(difference(
                    self.memory.bytes(first, size)?,
                    self.memory.bytes(second, size)?,
                ));
            }
            Routine::Memchr => {
                let found = self
                    .memory
                    .bytes(first, size)?
                    .iter()
                    .position(|&byte| byte == self.arguments[1] as u8);
                return Ok(found.map_or(Pointer::NULL, |offset| first.plus(offset)).0);
            }
            Routine::Memset => self.memory.bytes_mut(first, size)?.fill(self.arguments[1] as u8),
            Routine::Swap => {
                let clips = (self.memory.cut(first, size)?, self.memory.cut(second, size)?);
                self.memory.paste(first, &clips.1)?;
                self.memory.paste(second, &clips.0)?;
            }
            _ => self.memory.paste(first, &self.memory.cut(second, size)?)?,
        }
        Ok(first.0)
    }

    pub(super) fn copy_string(&mut self) -> Checked<Word> {
        let (routine, mut target) = (self.site.routine, self.pointer(0));
        let text = match routine {
            Routine::Strdup => self.string(0),
            Routine::Strncpy | Routine::Strncat => {
                self.memory.string_up_to(self.pointer(1), self.size(2))
            }
            _ => self.string(1),
        };
        let text = text?.to_vec();
        match routine {
            Routine::Strncpy => {
                let bytes = self.memory.bytes_mut(target, self.size(2))?;
                bytes.fill(0);
                bytes[..text.len()].copy_from_slice(&text);
            }
            Routine::Strcat | Routine::Strncat => {
                self.memory.write_string(target.plus(self.string(0)?.len()), &text)?;
            }
            _ => {
                if routine == Routine::Strdup {
                    target = self.allocate(text.len() as Word + 1)?;
                }
                self.memory.write_string(target, &text)?;
            }
        }
        Ok(target.0)
    }

    pub(super) fn change_string(&mut self) -> Checked<Word> {
        let length = self.string(0)?.len();
        let text = self.memory.bytes_mut(self.pointer(0), length)?;
        match self.site.routine {
            Routine::Strrev => text.reverse(),
            Routine::Strlwr => text.make_ascii_lowercase(),
            _ => text.make_ascii_uppercase(),
        }
        Ok(self.arguments[0])
    }

    /// `itoa`, which as on Windows gives a sign only in base 10.
    pub(super) fn spell_number(&mut self) -> Checked<Word> {
        let (number, base) = (self.arguments[0] as i32, self.arguments[2].clamp(2, 36) as u32);
        let text = if base == 10 {
            number.to_string()
        } else {
            let rests = std::iter::successors(Some(number as u32), |rest| {
                Some(rest / base).filter(|rest| *rest > 0)
            });
            let digits: Vec<_> =
                rests.filter_map(|rest| char::from_digit(rest % base, base)).collect();
            digits.iter().rev().collect()
        };
        self.memory.write_string(self.pointer(1), text.as_bytes())?;
        Ok(self.arguments[1])
    }

    /// The routines whose last argument is the most bytes to look at.
    pub(super) fn examine_prefix(&self) -> Checked<Word> {
        let prefix = |index| {
            self.memory.string_up_to(self.pointer(index), self.size(self.arguments.len() - 1))
        };
        Ok(match self.site.routine {
            Routine::Strnlen => prefix(0)?.len() as Word,
            Routine::Strncmp => difference(prefix(0)?, prefix(1)?),
            _ => difference(&prefix(0)?.to_ascii_lowercase(), &prefix(1)?.to_ascii_lowercase()),
        })
    }

    pub(super) fn examine_string(&self) -> Checked<Word> {
        let text = self.string(0)?;
        let found = match self.site.routine {
            Routine::Strlen => return Ok(text.len() as Word),
            Routine::Strcmp => return Ok(difference(text, self.string(1)?)),
            Routine::Strcasecmp => {
                return Ok(difference(
                    &text.to_ascii_lowercase(),
                    &self.string(1)?.to_ascii_lowercase(),
                ));
            }
            Routine::Strspn => return Ok(span(text, self.string(1)?, true) as Word),
            Routine::Strcspn => return Ok(span(text, self.string(1)?, false) as Word),
            Routine::Strpbrk => {
                Some(span(text, self.string(1)?, false)).filter(|&end| end < text.len())
            }
            Routine::Strstr => memchr::memmem::find(text, self.string(1)?),
            _ if self.arguments[1] as u8 == 0 => Some(text.len()),
            Routine::Strchr => text.iter().position(|&byte| byte == self.arguments[1] as u8),
            _ => text.iter().rposition(|&byte| byte == self.arguments[1] as u8),
        };
        Ok(found.map_or(Pointer::NULL, |offset| self.pointer(0).plus(offset)).0)
    }

    pub(super) fn next_token(&mut self) -> Checked<Word> {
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
