//! The values of numbers, characters and strings.

use crate::ir::arithmetic::from_float;
use crate::ir::{Primitive, Word};

/// `2147483648` is an `int` only where it `is_negated`.
pub fn number(text: &str, is_negated: bool) -> Option<(Word, Primitive)> {
    let text = text.replace('_', "").to_ascii_lowercase();
    if !text.starts_with("0x") && text.contains(['.', 'e', 'f', 'd']) {
        let (real, ty) = match text.strip_suffix('f') {
            Some(digits) => (digits.parse::<f32>().ok()?.into(), Primitive::Float),
            None => (text.strip_suffix('d').unwrap_or(&text).parse().ok()?, Primitive::Double),
        };
        return f64::is_finite(real).then_some((from_float(real), ty));
    }
    let (digits, ty) =
        text.strip_suffix('l').map_or((&*text, Primitive::Int), |rest| (rest, Primitive::Long));
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x', ..] => (&digits[2..], 16),
        [b'0', b'b', ..] => (&digits[2..], 2),
        [b'0', _, ..] => (digits, 8),
        _ => (digits, 10),
    };
    let (value, bits) = (u128::from_str_radix(digits, radix).ok()?, 8 * ty.size());
    let limit = if radix == 10 { (1 << (bits - 1)) + u128::from(is_negated) } else { 1 << bits };
    (value < limit).then_some((ty.wrap(value as Word), ty))
}

/// What stands between the quotes, as UTF-16.
pub fn units(text: &str) -> Option<Vec<u16>> {
    let (mut units, mut rest) = (Vec::new(), text);
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let (unit, length) = match *escape.as_bytes().first()? {
            b'\n' => (None, 1),
            b'u' => (Some(u16::from_str_radix(escape.get(1..5)?, 16).ok()?), 5),
            first @ b'0'..=b'7' => {
                let most = if first < b'4' { 3 } else { 2 };
                let length = escape.bytes().take(most).take_while(|it| (b'0'..b'8').contains(it));
                let length = length.count();
                (u16::from_str_radix(&escape[..length], 8).ok(), length)
            }
            letter => {
                let position = b"ntrbfs'\"\\".iter().position(|&it| it == letter)?;
                (Some(b"\n\t\r\x08\x0C '\"\\"[position].into()), 1)
            }
        };
        units.extend(unit);
        rest = &escape[length..];
    }
    units.extend(rest.encode_utf16());
    Some(units)
}

/// The lines between `"""` and `"""`, without the indentation that they share.
pub fn text_block(text: &str) -> Option<Vec<u16>> {
    let lines: Vec<_> = text.split('\n').skip(1).collect();
    let indentation = |line: &&str| line.len() - line.trim_ascii_start().len();
    let written = lines.iter().filter(|line| !line.trim_ascii().is_empty());
    let shared = written.chain(lines.last()).map(indentation).min()?;
    let stripped = lines.iter().map(|line| line.get(shared..).unwrap_or_default().trim_ascii_end());
    units(&stripped.collect::<Vec<_>>().join("\n"))
}
