//! The routines of `string.h`.

use super::Call;
use crate::typing::{Routine, Word};
use crate::vm::{Checked, Pointer};

impl Call<'_> {
    pub(super) fn move_bytes(&mut self) -> Checked<Word> {
        let (first, second, size) = (self.pointer(0), self.pointer(1), self.size(2));
        match self.site.routine {
            Routine::Memcmp if size == 0 => return Ok(0),
            _ if size == 0 => {}
            Routine::Memcmp => {
                return Ok(difference(
                    self.memory.bytes(first, size)?,
                    self.memory.bytes(second, size)?,
                ));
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

    pub(super) fn examine_string(&self) -> Checked<Word> {
        if self.site.routine == Routine::Strncmp {
            let [first, second] =
                [0, 1].map(|index| self.memory.string_up_to(self.pointer(index), self.size(2)));
            return Ok(difference(first?, second?));
        }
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
            Routine::Strstr => {
                let wanted = self.string(1)?;
                (0..=text.len()).find(|&start| text[start..].starts_with(wanted))
            }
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
    text.iter().take_while(|byte| set.contains(byte) == is_inside).count()
}
