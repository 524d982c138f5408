//! Strings of UTF-16, and their input and output.

mod format;
mod number;

use regex_lite::Regex;

use super::ctype::is_space;
use super::{Call, STDERR};
use crate::ir::arithmetic::from_float;
use crate::ir::routine::{Wide, WideIo};
use crate::ir::{Primitive, Type, Word};
use crate::vm::Checked;
use crate::vm::block::Permission;

impl Call<'_> {
    pub(super) fn wide(&mut self, routine: Wide) -> Checked<Word> {
        let character = self.arguments.first().and_then(|&unit| char::from_u32(unit as u32));
        Ok(match routine {
            Wide::Join => self.new_text(&self.joined(0)?)?,
            Wide::Format => self.new_text(&self.formatted(0)?)?,
            Wide::Excerpt => {
                let start = self.pointer(0).plus(2 * self.size(1));
                let bytes = self.memory.bytes(start, 2 * self.size(2))?.into_owned();
                self.new_text_of(&bytes)?
            }
            Wide::Difference => self.difference()?,
            Wide::Matches => self.matches()?,
            Wide::ParseReal => from_float(number::parse(&self.decoded(0)?)),
            Wide::Calculate => {
                let (left, right) = (self.decoded(0)?, self.decoded(2)?);
                self.memory.add_traffic((left.len() + right.len()).pow(2) / 1024);
                let digits = number::calculate(&left, self.arguments[1] as u8, &right);
                self.new_text(&digits.encode_utf16().collect::<Vec<_>>())?
            }
            Wide::TypeName => {
                let ty =
                    self.memory.declaration(self.block(0)?).1.map_or(Type::Void, Type::pointer);
                self.new_text(
                    &self.memory.program.type_name(&ty).encode_utf16().collect::<Vec<_>>(),
                )?
            }
            Wide::Bits => self.arguments[0],
            Wide::IsLetter => character.is_some_and(char::is_alphabetic).into(),
            Wide::IsUpperCase => character.is_some_and(char::is_uppercase).into(),
            Wide::IsLowerCase => character.is_some_and(char::is_lowercase).into(),
            Wide::IsWhitespace => character.is_some_and(is_breaking_space).into(),
            Wide::ToUpperCase => self.only_unit(character.map(char::to_uppercase)),
            Wide::ToLowerCase => self.only_unit(character.map(char::to_lowercase)),
        })
    }

    pub(super) fn wide_io(&mut self, routine: WideIo) -> Checked<Word> {
        let units = match routine {
            WideIo::Print | WideIo::Println => self.joined(1)?,
            WideIo::PrintFormatted => self.formatted(1)?,
            WideIo::NextWord | WideIo::NextLine => return self.next_text(routine),
            WideIo::NextUnit => return Ok(self.next_unit()),
        };
        self.prints_to_stderr = self.arguments[0] == STDERR;
        for character in char::decode_utf16(units) {
            let mut buffer = [0; 4];
            self.state.printed.extend(character.unwrap_or('?').encode_utf8(&mut buffer).bytes());
        }
        self.state.printed.extend((routine == WideIo::Println).then_some(b'\n'));
        Ok(self.arguments[0])
    }

    /// The arguments from `first` on, one after the other.
    fn joined(&self, first: usize) -> Checked<Vec<u16>> {
        let mut units = Vec::with_capacity(64);
        (first..self.arguments.len()).try_for_each(|index| self.append(index, &mut units))?;
        Ok(units)
    }

    fn append(&self, index: usize, units: &mut Vec<u16>) -> Checked<()> {
        let word = self.arguments[index];
        match self.site.arguments[index].0.primitive() {
            None if word == 0 => units.extend("null".encode_utf16()),
            None => {
                let block = self.block(index)?;
                self.memory.check_room((2 * units.len() + block.size()) as Word)?;
                units.extend(block.units());
            }
            Some(Primitive::Char16) => units.push(word as u16),
            Some(Primitive::Bool) => units.extend((word != 0).to_string().encode_utf16()),
            Some(real) if real.is_float() => units.extend(number::plain(word, real).encode_utf16()),
            Some(_) => units.extend(itoa::Buffer::new().format(word).encode_utf16()),
        }
        Ok(())
    }

    fn decoded(&self, index: usize) -> Checked<String> {
        let block = self.block(index)?;
        self.memory.add_traffic(block.size());
        Ok(String::from_utf16_lossy(&block.units().collect::<Vec<_>>()))
    }

    fn new_text(&mut self, units: &[u16]) -> Checked<Word> {
        self.new_text_of(&units.iter().flat_map(|unit| unit.to_le_bytes()).collect::<Vec<_>>())
    }

    fn new_text_of(&mut self, bytes: &[u8]) -> Checked<Word> {
        let text = self.new_array(bytes.len() as Word / 2)?;
        self.memory.add_traffic(bytes.len());
        let block = &mut self.memory.blocks[text.block()];
        block.set_bytes(0..bytes.len()).copy_from_slice(bytes);
        block.permission = Permission::ReadOnly;
        Ok(text.0)
    }

    fn difference(&self) -> Checked<Word> {
        let (left, right) = (self.block(0)?, self.block(1)?);
        self.memory.add_traffic(left.size().min(right.size()));
        let differences =
            left.units().zip(right.units()).map(|(a, b)| Word::from(a) - Word::from(b));
        let of_lengths = (left.size() as Word - right.size() as Word) / 2;
        Ok(differences.into_iter().find(|&it| it != 0).unwrap_or(of_lengths))
    }

    fn matches(&mut self) -> Checked<Word> {
        let Ok(pattern) = Regex::new(&self.decoded(1)?) else { return Ok(0) };
        let (text, mut bytes, mut passed) = (self.decoded(0)?, Vec::new(), (0, 0));
        for end in pattern.find_iter(&text).flat_map(|found| [found.start(), found.end()]) {
            passed = (end, passed.1 + text[passed.0..end].encode_utf16().count() as i32);
            bytes.extend(passed.1.to_le_bytes());
        }
        let bounds = self.new_array(bytes.len() as Word / 4)?;
        self.memory.bytes_mut(bounds, bytes.len())?.copy_from_slice(&bytes);
        Ok(bounds.0)
    }

    /// A unit that has no other case, or one of several characters, stays as it is.
    fn only_unit(&self, changed: Option<impl ExactSizeIterator<Item = char>>) -> Word {
        let only = changed.filter(|it| it.len() == 1).and_then(|mut it| it.next());
        only.map_or(self.arguments[0], |character| u32::from(character).into())
    }

    fn next_text(&mut self, routine: WideIo) -> Checked<Word> {
        let takes = self.arguments[0] != 0;
        let input = &mut self.shared().input;
        let (before, is_line) = (input.cursor, routine == WideIo::NextLine);
        input.take_while(usize::MAX, |byte| !is_line && is_space(byte));
        let is_there = input.peek().is_some();
        let goes_on = |byte| if is_line { !b"\r\n".contains(&byte) } else { !is_space(byte) };
        let text = String::from_utf8_lossy(input.take_while(usize::MAX, goes_on)).into_owned();
        if is_line {
            input.eat(b'\r');
            input.eat(b'\n');
        }
        if takes {
            input.integers.extend(text.split_whitespace().filter_map(|it| it.parse::<Word>().ok()));
        } else {
            input.cursor = before;
        }
        if !is_there || input.is_starved {
            return Ok(0);
        }
        self.new_text(&text.encode_utf16().collect::<Vec<_>>())
    }

    fn next_unit(&mut self) -> Word {
        let input = &mut self.shared().input;
        let Some(first) = input.take() else { return -1 };
        let rest = input.take_while(first.leading_ones().saturating_sub(1) as usize, |_| true);
        String::from_utf8_lossy(&[&[first], rest].concat())
            .encode_utf16()
            .next()
            .map_or(-1, Word::from)
    }
}

/// Java's white space has the four separators of ASCII, and none of the spaces that do not break.
fn is_breaking_space(character: char) -> bool {
    let is_left_out = matches!(character, '\u{85}' | '\u{A0}' | '\u{2007}' | '\u{202F}');
    matches!(character, '\u{1C}'..='\u{1F}') || character.is_whitespace() && !is_left_out
}
