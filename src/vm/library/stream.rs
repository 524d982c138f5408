//! `cout << value`, and the settings that say how each stream writes or reads.

use std::ops::{Index, IndexMut};

use super::Call;
use super::digits::Notation;
use super::print::Layout;
use crate::ir::arithmetic::float;
use crate::ir::iostream::{Channel, Flag};
use crate::ir::routine::Stream;
use crate::ir::{Primitive, Word};
use crate::vm::Checked;

/// The settings of every stream. What a call prints depends on them as on its arguments.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct StreamFormat([Format; 4]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Format {
    width: i32,
    precision: i32,
    flags: u16,
    fill: u8,
}

impl Default for StreamFormat {
    fn default() -> Self {
        let flags = Flag::Skipws as u16 | Flag::Dec as u16;
        let mut all = Self([Format { width: 0, precision: 6, flags, fill: b' ' }; 4]);
        all[Channel::Cerr].flags |= Flag::Unitbuf as u16;
        all
    }
}

impl Index<Channel> for StreamFormat {
    type Output = Format;

    fn index(&self, channel: Channel) -> &Format {
        &self.0[channel as usize]
    }
}

impl IndexMut<Channel> for StreamFormat {
    fn index_mut(&mut self, channel: Channel) -> &mut Format {
        &mut self.0[channel as usize]
    }
}

impl Format {
    pub fn has(self, flag: Flag) -> bool {
        self.flags & flag as u16 != 0
    }

    /// Whether this flag is set and none that competes with it.
    fn chooses(self, flag: Flag) -> bool {
        self.flags & flag.field() as u16 == flag as u16
    }

    /// 0 where no base is set, and the text of a number decides.
    pub fn base(self) -> u32 {
        match () {
            () if self.chooses(Flag::Oct) => 8,
            () if self.chooses(Flag::Hex) => 16,
            () if self.has(Flag::Basefield) => 10,
            () => 0,
        }
    }

    pub fn width(self) -> usize {
        self.width.max(0) as usize
    }

    /// A width holds for one value only.
    pub fn use_width(&mut self) {
        self.width = 0;
    }

    fn set_flags(&mut self, flags: Word, mask: Word) -> Word {
        let changed = self.flags & !mask as u16 | (flags & mask) as u16;
        std::mem::replace(&mut self.flags, changed).into()
    }

    fn notation(self, letter: u8, precision: Option<usize>, alternate: Flag) -> Notation {
        let is_upper = self.has(Flag::Uppercase) && matches!(letter, b'x' | b'e' | b'g' | b'a');
        Notation {
            letter: if is_upper { letter.to_ascii_uppercase() } else { letter },
            precision,
            plus: if self.has(Flag::Showpos) { "+" } else { "" },
            is_alternate: self.has(alternate),
        }
    }

    fn integer(self, ty: Primitive, word: Word) -> String {
        let bits = (word as u64 & u64::MAX >> (64 - 8 * ty.size())).into();
        let (letter, number) = match self.base() {
            8 => (b'o', bits),
            16 => (b'x', bits),
            _ if ty.is_unsigned() && ty != Primitive::Bool => (b'u', bits),
            // The usual case, which needs none of the rules.
            _ if !self.has(Flag::Showpos) => return itoa::Buffer::new().format(word).to_owned(),
            _ => (b'd', word.into()),
        };
        self.notation(letter, None, Flag::Showbase).integer(number)
    }

    fn real(self, number: f64) -> String {
        let precision = Some(self.precision.try_into().unwrap_or(6));
        let (letter, precision) = match (self.has(Flag::Fixed), self.has(Flag::Scientific)) {
            (false, false) => (b'g', precision),
            (true, false) => (b'f', precision),
            (false, true) => (b'e', precision),
            (true, true) => (b'a', None),
        };
        self.notation(letter, precision, Flag::Showpoint).real(number)
    }
}

impl Call<'_> {
    /// The first argument is the stream. A routine that changes a setting gives the old one, and
    /// without a new one only gives it.
    pub(super) fn stream(&mut self, routine: Stream) -> Checked<Word> {
        let channel = Channel::from_repr(self.arguments[0] as usize).expect("typing names it");
        let (given, mut format) = (self.arguments.get(1).copied(), self.state.format[channel]);
        let replace = |setting: &mut i32| {
            Word::from(std::mem::replace(setting, given.map_or(*setting, |new| new as i32)))
        };
        let result = match routine {
            Stream::Put => {
                self.put(format)?;
                format.use_width();
                0
            }
            Stream::Write => {
                let bytes =
                    self.memory.bytes(self.pointer(1), self.arguments[2].max(0) as usize)?;
                self.state.printed.extend(&*bytes);
                0
            }
            Stream::Width => replace(&mut format.width),
            Stream::Precision => replace(&mut format.precision),
            Stream::Fill => {
                let fill = given.map_or(format.fill, |new| new as u8);
                std::mem::replace(&mut format.fill, fill).into()
            }
            Stream::Flags => format.set_flags(given.unwrap_or(format.flags.into()), -1),
            Stream::Setf => {
                format.set_flags(self.arguments[1], self.arguments[self.arguments.len() - 1])
            }
            Stream::Unsetf => format.set_flags(0, self.arguments[1]),
            Stream::Setbase => {
                let bases = [(8, Flag::Oct), (10, Flag::Dec), (16, Flag::Hex)];
                let base = bases.iter().find(|(base, _)| given == Some(*base));
                format.set_flags(base.map_or(0, |(_, flag)| *flag as Word), Flag::Basefield as Word)
            }
        };
        // A call that leaves every setting as it was can still be skipped.
        if format != self.state.format[channel] {
            self.shared().format[channel] = format;
        }
        self.prints_to_stderr = channel != Channel::Cout;
        Ok(result)
    }

    fn put(&mut self, format: Format) -> Checked<()> {
        let (ty, word) = (&self.site.arguments[1].0, self.arguments[1]);
        let text: Vec<u8> = match ty.primitive() {
            None if ty.is_string() => self.string(1)?.into(),
            None if self.is_text(1) => self.contained_text(1)?,
            None if word == 0 => "0".into(),
            None => format!("{:#x}", self.address(self.pointer(1))).into(),
            Some(Primitive::Char | Primitive::UChar) => vec![word as u8],
            Some(Primitive::Bool) if format.has(Flag::Boolalpha) => (word != 0).to_string().into(),
            Some(real) if real.is_float() => {
                self.prepare_digits(format.precision.max(0) as usize)?;
                format.real(float(word)).into()
            }
            Some(integer) => format.integer(integer, word).into(),
        };
        let is_internal = format.chooses(Flag::Internal)
            && !ty.is_string()
            && !self.is_text(1)
            && !ty.is_character();
        let before_fill = match text[..] {
            _ if format.chooses(Flag::Left) => text.len(),
            [b'+' | b'-', ..] if is_internal => 1,
            [b'0', b'x' | b'X', ..] if is_internal => 2,
            _ => 0,
        };
        let layout = Layout { width: format.width(), ..Layout::default() };
        layout.fill(text.split_at(before_fill), format.fill, self.memory, &mut self.state.printed)
    }
}
