//! The routines of `ctype.h`.

use super::input::EOF;
use crate::ir::Word;
use crate::ir::routine::Ctype;

pub fn apply(routine: Ctype, word: Word) -> Word {
    // `EOF` and the bytes of Chinese text are in no class, and neither is 0xFF.
    let byte = u8::try_from(word).unwrap_or(0xFF);
    Word::from(match routine {
        // glibc gives a negative `char` back as an unsigned one.
        Ctype::Toupper | Ctype::Tolower if (-128..EOF).contains(&word) => return word & 0xFF,
        Ctype::Toupper => return word - Word::from(byte - byte.to_ascii_uppercase()),
        Ctype::Tolower => return word + Word::from(byte.to_ascii_lowercase() - byte),
        Ctype::Isascii => byte.is_ascii(),
        Ctype::Isalpha => byte.is_ascii_alphabetic(),
        Ctype::Isdigit => byte.is_ascii_digit(),
        Ctype::Isalnum => byte.is_ascii_alphanumeric(),
        Ctype::Isspace => is_space(byte),
        Ctype::Isblank => matches!(byte, b' ' | b'\t'),
        Ctype::Isupper => byte.is_ascii_uppercase(),
        Ctype::Islower => byte.is_ascii_lowercase(),
        Ctype::Ispunct => byte.is_ascii_punctuation(),
        Ctype::Isxdigit => byte.is_ascii_hexdigit(),
        Ctype::Isprint => byte.is_ascii_graphic() || byte == b' ',
        Ctype::Isgraph => byte.is_ascii_graphic(),
        Ctype::Iscntrl => byte.is_ascii_control(),
    })
}

/// Unlike Rust, C counts the vertical tab.
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
