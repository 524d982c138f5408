//! The routines of `math.h` and `ctype.h`, which depend on their arguments alone.

use crate::ir::arithmetic::{float, from_float};
use crate::ir::{Primitive, Routine, Type, Word};

pub fn apply(routine: Routine, arguments: &[Word], result: &Type) -> Word {
    match result.primitive() {
        Some(Primitive::Double | Primitive::LongDouble) => from_float(real(routine, arguments)),
        Some(Primitive::Float) => from_float((real(routine, arguments) as f32).into()),
        Some(Primitive::Long) => real(routine, arguments) as Word,
        _ => classify(routine, arguments[0]),
    }
}

fn real(routine: Routine, arguments: &[Word]) -> f64 {
    let (x, y) = (float(arguments[0]), float(arguments[arguments.len() - 1]));
    match routine {
        Routine::Sqrt => x.sqrt(),
        Routine::Cbrt => x.cbrt(),
        Routine::Fabs => x.abs(),
        Routine::Floor => x.floor(),
        Routine::Ceil => x.ceil(),
        Routine::Round => x.round(),
        Routine::Rint => x.round_ties_even(),
        Routine::Trunc => x.trunc(),
        Routine::Exp => x.exp(),
        Routine::Exp2 => x.exp2(),
        Routine::Log => x.ln(),
        Routine::Log2 => x.log2(),
        Routine::Log10 => x.log10(),
        Routine::Sin => x.sin(),
        Routine::Cos => x.cos(),
        Routine::Tan => x.tan(),
        Routine::Asin => x.asin(),
        Routine::Acos => x.acos(),
        Routine::Atan => x.atan(),
        Routine::Sinh => x.sinh(),
        Routine::Cosh => x.cosh(),
        Routine::Tanh => x.tanh(),
        Routine::Pow => x.powf(y),
        Routine::Fmod => x % y,
        Routine::Atan2 => x.atan2(y),
        Routine::Hypot => x.hypot(y),
        Routine::Fmin => x.min(y),
        Routine::Fmax => x.max(y),
        _ => unreachable!("{routine} is not in math.h"),
    }
}

fn classify(routine: Routine, word: Word) -> Word {
    // `EOF` and the bytes of Chinese text are in no class, and neither is 0xFF.
    let byte = u8::try_from(word).unwrap_or(0xFF);
    Word::from(match routine {
        Routine::Toupper => return word - Word::from(byte - byte.to_ascii_uppercase()),
        Routine::Tolower => return word + Word::from(byte.to_ascii_lowercase() - byte),
        Routine::Isnan => float(word).is_nan(),
        Routine::Isinf => float(word).is_infinite(),
        Routine::Isfinite => float(word).is_finite(),
        Routine::Isascii => byte.is_ascii(),
        Routine::Isalpha => byte.is_ascii_alphabetic(),
        Routine::Isdigit => byte.is_ascii_digit(),
        Routine::Isalnum => byte.is_ascii_alphanumeric(),
        Routine::Isspace => is_space(byte),
        Routine::Isblank => matches!(byte, b' ' | b'\t'),
        Routine::Isupper => byte.is_ascii_uppercase(),
        Routine::Islower => byte.is_ascii_lowercase(),
        Routine::Ispunct => byte.is_ascii_punctuation(),
        Routine::Isxdigit => byte.is_ascii_hexdigit(),
        Routine::Isprint => byte.is_ascii_graphic() || byte == b' ',
        Routine::Isgraph => byte.is_ascii_graphic(),
        Routine::Iscntrl => byte.is_ascii_control(),
        _ => unreachable!("{routine} classifies nothing"),
    })
}

/// Unlike Rust, C counts the vertical tab.
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
