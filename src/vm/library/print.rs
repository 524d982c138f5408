//! `printf` and its kin.

use super::digits::Notation;
use super::format::{Conversion, number};
use super::{Call, STDERR};
use crate::ir::arithmetic::float;
use crate::ir::routine::Print;
use crate::ir::{Primitive, Type, Word};
use crate::vm::{Checked, Memory, Pointer};

/// How a value is to be set out.
#[derive(Default)]
pub struct Layout {
    pub width: usize,
    pub is_left: bool,
    pub precision: Option<usize>,
}

impl Call<'_> {
    pub(super) fn print(&mut self, routine: Print) -> Checked<Word> {
        let mut text = std::mem::take(&mut self.state.printed);
        match routine {
            Print::Putchar | Print::Fputc => text.push(self.arguments[0] as u8),
            Print::Fputs => text.extend(self.string(0)?),
            Print::Puts | Print::Perror => text.extend(self.string(0)?.iter().chain(b"\n")),
            Print::Move => self.describe_move(&mut text)?,
            Print::Printf => self.format(0, &mut text)?,
            Print::Fprintf | Print::Sprintf => self.format(1, &mut text)?,
            Print::Snprintf => self.format(2, &mut text)?,
        }
        let result = match routine {
            Print::Putchar | Print::Fputc => self.arguments[0] & 0xFF,
            Print::Fputs => 1,
            Print::Printf
            | Print::Fprintf
            | Print::Sprintf
            | Print::Snprintf
            | Print::Puts
            | Print::Perror
            | Print::Move => text.len() as Word,
        };
        match routine {
            Print::Printf | Print::Puts | Print::Putchar | Print::Move => {}
            Print::Perror => self.prints_to_stderr = true,
            Print::Fprintf => self.prints_to_stderr = self.arguments[0] == STDERR,
            Print::Fputc | Print::Fputs => self.prints_to_stderr = self.arguments[1] == STDERR,
            Print::Sprintf | Print::Snprintf => {
                let room = if routine == Print::Snprintf { self.size(1) } else { usize::MAX };
                if room > 0 {
                    self.check_overlaps(room.min(text.len() + 1));
                    self.memory.write_string(self.pointer(0), &text[..text.len().min(room - 1)])?;
                }
                text.clear();
            }
        }
        self.state.printed = text;
        Ok(result)
    }

    /// `1: A-->C`, from `move(n, x, z)` or `move(x, n, z)`; `A-->C` from `move(x, z)`.
    fn describe_move(&self, text: &mut Vec<u8>) -> Checked<()> {
        let is_name = |index: usize| {
            let ty = &self.site.arguments[index].0;
            ty.is_character() || ty.is_string()
        };
        let mut add = |index: usize, after: &[u8]| {
            match &self.site.arguments[index].0 {
                Type::Pointer(_) => text.extend(self.string(index)?),
                _ if is_name(index) => text.push(self.arguments[index] as u8),
                _ => text.extend(itoa::Buffer::new().format(self.arguments[index]).as_bytes()),
            }
            text.extend(after);
            Checked::Ok(())
        };
        let to = self.arguments.len() - 1;
        let from = usize::from(to == 2 && (is_name(1) || !is_name(0)));
        if to == 2 {
            add(1 - from, b": ")?;
        }
        add(from, b"-->")?;
        add(to, b"\n")
    }

    /// Formats the arguments after the one at `index`, which is the format.
    fn format(&mut self, mut index: usize, text: &mut Vec<u8>) -> Checked<()> {
        let format = self.string(index)?.to_vec();
        let mut rest = &format[..];
        while let Some(percent) = rest.iter().position(|&byte| byte == b'%') {
            text.extend(&rest[..percent]);
            let conversion = match Conversion::parse(&rest[percent..], b"-+ #0") {
                Ok(known) if b"diuoxXfFeEgGaAcsp%".contains(&known.letter) => known,
                _ => {
                    rest = self.lone_percent(&rest[percent..], text)?;
                    continue;
                }
            };
            rest = &rest[percent + conversion.text.len()..];
            if conversion.letter == b'%' {
                text.push(b'%');
                continue;
            }
            let layout = self.layout(&conversion, &mut index)?;
            index += 1;
            self.convert(&conversion, &layout, index, text)?;
        }
        text.extend(rest);
        Ok(())
    }

    /// A width or a precision of `*` takes an argument of its own.
    fn layout(&self, conversion: &Conversion, index: &mut usize) -> Checked<Layout> {
        let mut amount = |digits: &[u8]| {
            if digits != b"*" {
                return Checked::Ok(number(digits).unwrap_or(0).min(i32::MAX as usize) as Word);
            }
            *index += 1;
            if self.argument_type(*index, conversion)?.is_integer() {
                Ok(Primitive::Int.wrap(self.arguments[*index]))
            } else {
                Err(self.mismatch(*index, conversion, None).into())
            }
        };
        let width = amount(conversion.width)?;
        let precision = conversion.precision.map(amount).transpose()?;
        Ok(Layout {
            width: width.unsigned_abs() as usize,
            is_left: width < 0 || conversion.flags.contains(&b'-'),
            precision: precision.and_then(|precision| precision.try_into().ok()),
        })
    }

    fn convert(
        &mut self,
        conversion: &Conversion,
        layout: &Layout,
        index: usize,
        text: &mut Vec<u8>,
    ) -> Checked<()> {
        let (ty, word) = (self.argument_type(index, conversion)?, self.arguments[index]);
        let is_integer =
            ty.primitive().is_some_and(|given| fits(given, word, conversion.integer()));
        let points_to_text =
            ty.pointee().is_some_and(|to| to.innermost().is_character() || *to == Type::Void);
        let has = |flag| conversion.flags.contains(&flag);
        let notation = Notation {
            letter: conversion.letter,
            precision: layout.precision,
            plus: ["+", " "].into_iter().find(|sign| has(sign.as_bytes()[0])).unwrap_or(""),
            is_alternate: has(b'#'),
        };
        let (number, takes_zeroes) = match conversion.letter {
            b'd' if is_integer && conversion.text.len() == 2 => {
                text.extend(itoa::Buffer::new().format(word as i32).as_bytes());
                return Ok(());
            }
            b'd' | b'i' | b'u' | b'o' | b'x' | b'X' if is_integer => {
                self.prepare_digits(layout.precision.unwrap_or(0))?;
                let ty = conversion.integer();
                (notation.integer(ty.integer(ty.wrap(word))), layout.precision.is_none())
            }
            b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A'
                if ty.primitive().is_some_and(Primitive::is_float) =>
            {
                self.prepare_digits(layout.precision.unwrap_or(0))?;
                (notation.real(float(word)), float(word).is_finite())
            }
            b'c' if ty.is_integer() => return layout.pad(&[word as u8], self.memory, text),
            b's' if points_to_text => {
                let string = self
                    .memory
                    .string_up_to(Pointer(word), layout.precision.unwrap_or(usize::MAX))?;
                return layout.pad(string, self.memory, text);
            }
            b'p' if ty.pointee().is_some() => {
                let address = if word == 0 {
                    "(nil)".to_owned()
                } else {
                    format!("{:#x}", self.address(Pointer(word)))
                };
                return layout.pad(address.as_bytes(), self.memory, text);
            }
            _ => return Err(self.mismatch(index, conversion, Some(ty)).into()),
        };
        if !(has(b'0') && takes_zeroes) || layout.is_left {
            return layout.pad(number.as_bytes(), self.memory, text);
        }
        // Zeroes go after the sign and the `0x`.
        let sign = usize::from(number.starts_with(['+', '-', ' ']));
        let prefix = number.find(['x', 'X']).map_or(sign, |x| x + 1);
        layout.fill(number.as_bytes().split_at(prefix), b'0', self.memory, text)
    }

    /// Checks that there is room for a number with this precision.
    pub(super) fn prepare_digits(&self, precision: usize) -> Checked<()> {
        self.memory.check_room(precision as Word)?;
        // This is slow work, and a limit on steps should count it as such.
        self.memory.add_traffic(256 + precision);
        Ok(())
    }
}

/// `%d` with `strlen(s)` is in every textbook, so a wrong width passes where gcc prints the right number.
fn fits(given: Primitive, word: Word, wanted: Primitive) -> bool {
    !given.is_float()
        && match (given.size() == 8, wanted.size() == 8) {
            (true, false) => wanted.wrap(word) == word,
            (false, true) => word >= 0,
            _ => true,
        }
}

impl Layout {
    fn pad(&self, bytes: &[u8], memory: &Memory, text: &mut Vec<u8>) -> Checked<()> {
        self.fill(bytes.split_at(if self.is_left { bytes.len() } else { 0 }), b' ', memory, text)
    }

    /// Fills the gap between two parts. Widths count bytes, as in C, so this cannot be left to a
    /// formatter of Unicode text.
    pub fn fill(
        &self,
        (before, after): (&[u8], &[u8]),
        fill: u8,
        memory: &Memory,
        text: &mut Vec<u8>,
    ) -> Checked<()> {
        let gap = self.width.saturating_sub(before.len() + after.len());
        memory.check_room(gap as Word)?;
        text.extend(before);
        text.extend(std::iter::repeat_n(fill, gap));
        text.extend(after);
        Ok(())
    }
}
