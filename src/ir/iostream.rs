//! The constants of C++'s streams, with the values that g++ gives them.

use strum::{EnumString, FromRepr};

use super::Word;

#[derive(Debug, Clone, Copy, PartialEq, EnumString, FromRepr)]
#[strum(serialize_all = "lowercase")]
pub enum Channel {
    Cin,
    Cout,
    Cerr,
    Clog,
}

/// `ios::fmtflags`: bits, and the fields in which several of them compete.
#[derive(Debug, Clone, Copy, PartialEq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Flag {
    Boolalpha = 1,
    Dec = 1 << 1,
    Fixed = 1 << 2,
    Hex = 1 << 3,
    Internal = 1 << 4,
    Left = 1 << 5,
    Oct = 1 << 6,
    Right = 1 << 7,
    Scientific = 1 << 8,
    Showbase = 1 << 9,
    Showpoint = 1 << 10,
    Showpos = 1 << 11,
    Skipws = 1 << 12,
    Unitbuf = 1 << 13,
    Uppercase = 1 << 14,
    Adjustfield = Self::Left as isize | Self::Right as isize | Self::Internal as isize,
    Basefield = Self::Dec as isize | Self::Oct as isize | Self::Hex as isize,
    Floatfield = Self::Fixed as isize | Self::Scientific as isize,
}

impl Flag {
    /// The field that this is in, or else itself.
    pub fn field(self) -> Self {
        let fields = [Self::Adjustfield, Self::Basefield, Self::Floatfield];
        fields.into_iter().find(|&field| field as Word & self as Word != 0).unwrap_or(self)
    }
}

/// `ios::iostate`.
#[derive(Debug, Clone, Copy, PartialEq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum StateBit {
    Goodbit = 0,
    Badbit = 1,
    Eofbit = 1 << 1,
    Failbit = 1 << 2,
}

impl StateBit {
    /// The bits that make a stream false.
    pub const FAILED: Word = Self::Badbit as Word | Self::Failbit as Word;
}

/// The value of `ios::name`.
pub fn constant(name: &str) -> Option<Word> {
    let flag = name.parse::<Flag>().map(|flag| flag as Word);
    flag.or(name.parse::<StateBit>().map(|bit| bit as Word)).ok()
}
