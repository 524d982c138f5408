//! Compact JSON, with two rules that hold for everything that framestep writes.
//!
//! A count past 2^53, which JavaScript would round, is followed by the same as text: `row` by
//! `row_text`. Counts are known by their type, `u128`, which no value of a program has. And no
//! character that could act on a terminal is written bare.

use std::io::{self, Write};

use serde_json::ser::{Formatter, Serializer};

use crate::view::text::is_unprintable;

/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const LARGEST_SAFE: u128 = (1 << 53) - 1;
/// Stands after a large count until the line is finished. It is in no UTF-8 text.
const MARK: u8 = 0xFF;

/// What this writes has to be [finished](finish).
pub fn serializer(out: &mut Vec<u8>) -> Serializer<&mut Vec<u8>, MarksLargeCounts> {
    Serializer::with_formatter(out, MarksLargeCounts)
}

pub struct MarksLargeCounts;

impl Formatter for MarksLargeCounts {
    fn write_u128<W: ?Sized + Write>(&mut self, out: &mut W, count: u128) -> io::Result<()> {
        out.write_all(itoa::Buffer::new().format(count).as_bytes())?;
        if count > LARGEST_SAFE { out.write_all(&[MARK]) } else { Ok(()) }
    }
}

/// Applies the rules and ends the line. Most lines need neither, which is much quicker to see in a
/// whole line than in each of its strings.
pub fn finish(line: &mut Vec<u8>) {
    // JSON itself escapes the characters below the space.
    if line.iter().copied().max() > Some(b'~') {
        let mut finished = String::with_capacity(line.len());
        for piece in line.utf8_chunks() {
            add_printably(piece.valid(), &mut finished);
            if piece.invalid() == [MARK] {
                finished.extend(last_member_as_text(piece.valid()));
            }
        }
        *line = finished.into_bytes();
    }
    line.push(b'\n');
}

fn add_printably(json: &str, out: &mut String) {
    for character in json.chars() {
        if is_unprintable(character) {
            out.extend(format!(r"\u{:04x}", u32::from(character)).chars());
        } else {
            out.push(character);
        }
    }
}

/// For JSON that ends in `"row":5`, this is `,"row_text":"5"`. A count in an array has no key.
fn last_member_as_text(json: &str) -> Option<String> {
    let (before, count) =
        json.split_at(json.trim_end_matches(|it: char| it.is_ascii_digit()).len());
    let (_, key) = before.strip_suffix("\":")?.rsplit_once('"')?;
    Some(format!(r#","{key}_text":"{count}""#))
}
