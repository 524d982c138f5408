//! The values of number, character and string tokens.

use super::SyntaxError;
use super::ast::ExprKind;
use crate::ir::Primitive;

pub fn number(text: &str) -> Result<ExprKind, SyntaxError> {
    let lower = text.to_ascii_lowercase().replace('\'', "");
    let is_float = !lower.starts_with("0x") && lower.contains(['.', 'e']);
    let parsed = if is_float { float(&lower) } else { integer(&lower) };
    parsed.ok_or_else(|| SyntaxError::BadNumber { text: text.to_owned() })
}

fn float(text: &str) -> Option<ExprKind> {
    if let Some(digits) = text.strip_suffix('f') {
        return Some(ExprKind::Float(digits.parse::<f32>().ok()?.into(), Primitive::Float));
    }
    let primitive = if text.ends_with('l') { Primitive::LongDouble } else { Primitive::Double };
    Some(ExprKind::Float(text.trim_end_matches('l').parse().ok()?, primitive))
}

fn integer(text: &str) -> Option<ExprKind> {
    let digits = text.trim_end_matches(['u', 'l']);
    let suffix = &text[digits.len()..];
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x', ..] => (&digits[2..], 16),
        [b'0', b'b', ..] => (&digits[2..], 2),
        [b'0', ..] => (digits, 8),
        _ => (digits, 10),
    };
    let value = u64::from_str_radix(digits, radix).ok()?;
    // A literal has the first type that holds it. Only a decimal one avoids the unsigned types.
    let (unsigned, longs) = (suffix.contains('u'), suffix.matches('l').count());
    let primitive = match longs {
        0 if !unsigned && i32::try_from(value).is_ok() => Primitive::Int,
        0 if (unsigned || radix != 10) && u32::try_from(value).is_ok() => Primitive::UInt,
        _ if unsigned || i64::try_from(value).is_err() => Primitive::ULong,
        0 | 1 => Primitive::Long,
        _ => Primitive::LongLong,
    };
    Some(ExprKind::Integer(value as i64, primitive))
}

pub fn character(text: &str) -> Result<ExprKind, SyntaxError> {
    match bytes(text)[..] {
        [byte] => Ok(ExprKind::Integer((byte as i8).into(), Primitive::Char)),
        _ => Err(SyntaxError::BadCharacterLiteral { text: text.to_owned() }),
    }
}

/// The bytes between the quotes, with escapes resolved.
pub fn bytes(quoted: &str) -> Vec<u8> {
    let mut rest = &quoted[1..quoted.len() - 1];
    let mut bytes = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        rest = unescape(escape, &mut bytes);
    }
    bytes.extend(rest.bytes());
    bytes
}

/// Appends the escape at the start of `text`, and returns what follows it.
fn unescape<'a>(text: &'a str, bytes: &mut Vec<u8>) -> &'a str {
    let mut characters = text.chars();
    let first = characters.next().unwrap_or('\\');
    let mut rest = characters.as_str();
    let mut digits = |text: &'a str, radix: u32, most: usize| {
        let count = text.chars().take(most).take_while(|digit| digit.is_digit(radix)).count();
        rest = &text[count..];
        u32::from_str_radix(&text[..count], radix).unwrap_or_default()
    };
    match first {
        '0'..='7' => bytes.push(digits(text, 8, 3) as u8),
        'x' => bytes.push(digits(&text[1..], 16, 8) as u8),
        'u' | 'U' => {
            let code = digits(&text[1..], 16, if first == 'u' { 4 } else { 8 });
            let character = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
            bytes.extend(character.to_string().bytes());
        }
        'a' => bytes.push(0x07),
        'b' => bytes.push(0x08),
        'e' => bytes.push(0x1B),
        'f' => bytes.push(0x0C),
        'n' => bytes.push(b'\n'),
        'r' => bytes.push(b'\r'),
        't' => bytes.push(b'\t'),
        'v' => bytes.push(0x0B),
        '\n' => {}
        other => bytes.extend(other.to_string().bytes()),
    }
    rest
}
