//! `cout << value`, and the manipulators that say how.

use fish_printf::Arg;

use super::print::Layout;
use super::{Call, STDERR};
use crate::ir::arithmetic::float;
use crate::ir::routine::Stream;
use crate::ir::{Manipulator, Primitive, Word};
use crate::vm::Checked;

/// The settings of `cout`. Notations and bases are kept as their `printf` letters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct StreamFormat {
    width: u32,
    precision: u32,
    fill: u8,
    notation: u8,
    base: u8,
    is_left: bool,
    shows_point: bool,
    spells_bool: bool,
}

impl Default for StreamFormat {
    fn default() -> Self {
        Self {
            width: 0,
            precision: 6,
            fill: b' ',
            notation: b'g',
            base: b'u',
            is_left: false,
            shows_point: false,
            spells_bool: false,
        }
    }
}

impl Call<'_> {
    pub(super) fn stream(&mut self, routine: Stream) -> Checked<Word> {
        match routine {
            Stream::Put => self.put(),
            Stream::Manipulate(manipulator) => Ok(self.manipulate(manipulator)),
        }
    }

    fn manipulate(&mut self, manipulator: Manipulator) -> Word {
        let value = self.arguments[0];
        let format = &mut self.shared().format;
        match manipulator {
            Manipulator::Width => format.width = value.max(0) as u32,
            Manipulator::Precision => format.precision = value.max(0) as u32,
            Manipulator::Fill => format.fill = value as u8,
            Manipulator::Fixed => format.notation = b'f',
            Manipulator::Scientific => format.notation = b'e',
            Manipulator::Defaultfloat => format.notation = b'g',
            Manipulator::Showpoint => format.shows_point = true,
            Manipulator::Noshowpoint => format.shows_point = false,
            Manipulator::Left | Manipulator::Right => {
                format.is_left = manipulator == Manipulator::Left;
            }
            Manipulator::Dec => format.base = b'u',
            Manipulator::Hex => format.base = b'x',
            Manipulator::Oct => format.base = b'o',
            Manipulator::Boolalpha => format.spells_bool = true,
            Manipulator::Noboolalpha => format.spells_bool = false,
            Manipulator::Flush => {}
        }
        0
    }

    fn put(&mut self) -> Checked<Word> {
        let (ty, word, format) = (&self.site.arguments[1].0, self.arguments[1], self.state.format);
        let text: Vec<u8> = match ty.primitive() {
            None if ty.is_string() => self.string(1)?.into(),
            None if word == 0 => "0".into(),
            None => format!("{:#x}", self.address(self.pointer(1))).into(),
            Some(Primitive::Char | Primitive::UChar) => vec![word as u8],
            Some(Primitive::Bool) if format.spells_bool => (word != 0).to_string().into(),
            Some(real) if real.is_float() => {
                let layout =
                    Layout { precision: Some(format.precision as usize), ..Layout::default() };
                let flags = if format.shows_point { "#" } else { "" };
                self.number(flags, &layout, format.notation, Arg::Float(float(word)))?.into()
            }
            Some(integer) if format.base == b'u' => integer.integer(word).to_string().into(),
            Some(integer) => {
                let bits = word as u64 & (u64::MAX >> (64 - 8 * integer.size()));
                self.number("", &Layout::default(), format.base, Arg::UInt(bits))?.into()
            }
        };
        // A width holds for one value only.
        if format.width > 0 {
            self.shared().format.width = 0;
        }
        let layout =
            Layout { width: format.width as usize, is_left: format.is_left, precision: None };
        layout.pad(&text, format.fill, self.memory, &mut self.state.printed)?;
        self.prints_to_stderr = self.arguments[0] == STDERR;
        Ok(0)
    }
}
