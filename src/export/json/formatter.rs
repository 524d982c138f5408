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

pub fn serializer(out: &mut Vec<u8>) -> Serializer<&mut Vec<u8>, Rules> {
    Serializer::with_formatter(out, Rules::default())
}

#[derive(Default)]
pub struct Rules {
    /// The key whose value comes next. Empty in an array.
    key: String,
    is_in_key: bool,
}

impl Formatter for Rules {
    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.key.clear();
        self.is_in_key = true;
        if first { Ok(()) } else { out.write_all(b",") }
    }

    fn end_object_key<W: ?Sized + Write>(&mut self, _: &mut W) -> io::Result<()> {
        self.is_in_key = false;
        Ok(())
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.key.clear();
        if first { Ok(()) } else { out.write_all(b",") }
    }

    fn write_u128<W: ?Sized + Write>(&mut self, out: &mut W, count: u128) -> io::Result<()> {
        out.write_all(itoa::Buffer::new().format(count).as_bytes())?;
        if count > LARGEST_SAFE && !self.key.is_empty() {
            write!(out, r#","{}_text":"{count}""#, self.key)?;
        }
        Ok(())
    }

    #[inline]
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if self.is_in_key {
            self.key += text;
        }
        // JSON itself escapes those below the space.
        if text.bytes().all(|byte| byte <= b'~') {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|character| {
            if is_unprintable(character) {
                write!(out, r"\u{:04x}", u32::from(character))
            } else {
                out.write_all(character.encode_utf8(&mut [0; 4]).as_bytes())
            }
        })
    }
}
