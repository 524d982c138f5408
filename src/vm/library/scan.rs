//! `scanf` and its kin, and the routines that read a number from a string.

use super::ctype::is_space;
use super::format::{Conversion, lossy, number, unknown};
use super::input::EOF;
use super::{Call, Input};
use crate::ir::arithmetic::from_float;
use crate::ir::routine::Scan;
use crate::ir::{Primitive, Type, Word};
use crate::vm::{Checked, Fault};

enum Scanned {
    Integer(i128),
    Real(f64),
    Characters(Vec<u8>),
    String(Vec<u8>),
}

/// How far a format got.
struct Progress {
    assigned: Word,
    /// The part of the format that the input did not match, and all that follows it.
    unmatched: Vec<u8>,
}

impl Call<'_> {
    pub(super) fn scan(&mut self, routine: Scan) -> Checked<Word> {
        let format = usize::from(matches!(routine, Scan::Sscanf | Scan::Fscanf));
        let is_string = routine == Scan::Sscanf;
        let mut input = if is_string {
            Input::of(self.string(0)?)
        } else {
            std::mem::take(&mut self.shared().input)
        };
        let progress = self.scan_from(&mut input, format);
        let result = progress.and_then(|progress| self.conclude(routine, &mut input, &progress));
        if !is_string {
            self.state.input = input;
        }
        result
    }

    /// What a scan gives, or the error where it fell short and the program will not notice.
    fn conclude(&mut self, routine: Scan, input: &mut Input, progress: &Progress) -> Checked<Word> {
        let Progress { assigned, unmatched } = progress;
        if unmatched.is_empty() {
            return Ok(*assigned);
        }
        let has_ended = input.peek().is_none();
        if routine != Scan::Sscanf && wants_more(unmatched, has_ended) && self.is_unchecked() {
            let (expected, found) = (lossy(unmatched).trim().to_owned(), input.upcoming());
            return Err(Box::new(match routine {
                _ if has_ended => Fault::InputEnded,
                Scan::Get => Fault::NotANumber { found },
                Scan::Scanf | Scan::Fscanf | Scan::Sscanf => {
                    Fault::InputMismatch { expected, found }
                }
            }));
        }
        if routine != Scan::Get {
            return Ok(if has_ended && *assigned == 0 { EOF } else { *assigned });
        }
        // C++ stores 0 for text that is no number.
        let target = self.site.arguments.get(1).and_then(|(ty, _)| ty.pointee()?.primitive());
        if let Some(ty) = target.filter(|_| !has_ended && !input.flags.has_failed) {
            self.memory.write(self.pointer(1), ty, 0)?;
        }
        Ok(input.fail(0))
    }

    /// Follows the format at `index`, and stores through the arguments after it.
    fn scan_from(&mut self, input: &mut Input, mut index: usize) -> Checked<Progress> {
        let format = self.string(index)?.to_vec();
        let (mut rest, mut assigned, start) = (&format[..], 0, input.position());
        let is_stuck = self.site.routine == Scan::Get.into() && input.flags.has_failed;
        while let Some(&first) = rest.first().filter(|_| !is_stuck) {
            if first != b'%' {
                if is_space(first) {
                    input.skip_space();
                } else if !input.eat(&[first]) {
                    break;
                }
                rest = &rest[1..];
                continue;
            }
            let conversion = Conversion::parse(rest, b"*")?;
            let (set, after) = scan_set(&conversion, &rest[conversion.text.len()..])?;
            let scanned = match conversion.letter {
                b'n' => Some(Scanned::Integer((input.position() - start) as i128)),
                _ => read(input, &conversion, set)?,
            };
            let Some(scanned) = scanned else { break };
            if conversion.flags.is_empty() && conversion.letter != b'%' {
                index += 1;
                self.store(index, &conversion, &scanned)?;
                assigned += Word::from(conversion.letter != b'n');
                if let Scanned::Integer(integer) = scanned {
                    input.integers.extend((conversion.letter != b'n').then_some(integer as Word));
                } else {
                    // `scanf_s` has the size of the buffer next.
                    let next = self.site.arguments.get(index + 1);
                    index += usize::from(next.is_some_and(|(ty, _)| ty.is_integer()));
                }
            }
            rest = after;
        }
        Ok(Progress { assigned, unmatched: rest.to_vec() })
    }

    fn store(&mut self, index: usize, conversion: &Conversion, scanned: &Scanned) -> Checked<()> {
        let target = self.argument_type(index, conversion)?.pointee().map(Type::innermost);
        let (pointer, given) = (self.pointer(index), target.and_then(Type::primitive));
        let takes = |wanted: Primitive| {
            target == Some(&Type::Void)
                || given.is_some_and(|given| {
                    given.size() == wanted.size() && given.is_float() == wanted.is_float()
                })
        };
        match scanned {
            Scanned::Integer(integer) if takes(conversion.integer()) => {
                let ty = conversion.integer();
                let word = ty.wrap(*integer as Word);
                // An unsigned conversion takes a negative number and wraps it.
                let expected = if ty.is_unsigned() && *integer < 0 {
                    integer + (1 << (8 * ty.size()))
                } else {
                    *integer
                };
                if ty.integer(word) != expected {
                    let ty = given.unwrap_or(ty).to_string();
                    return Err(Fault::NumberTooLarge { value: integer.to_string(), ty }.into());
                }
                self.memory.write(pointer, ty, word)
            }
            Scanned::Real(real) if takes(conversion.real()) => {
                self.memory.write(pointer, conversion.real(), from_float(*real))
            }
            Scanned::String(text) if takes(Primitive::Char) => {
                self.memory.write_string(pointer, text)
            }
            Scanned::Characters(bytes) if takes(Primitive::Char) => {
                self.memory.bytes_mut(pointer, bytes.len()).map(|room| room.copy_from_slice(bytes))
            }
            _ => Err(self.mismatch(index, conversion, target).into()),
        }
    }
}

/// Whether the rest of a format would have set a variable. A `%[` that matches nothing is normal.
fn wants_more(unmatched: &[u8], has_ended: bool) -> bool {
    let mut conversions =
        unmatched.windows(2).filter(|pair| pair[0] == b'%' && !b"*%".contains(&pair[1]));
    conversions.next().is_some() && (has_ended || !unmatched.contains(&b'['))
}

/// Splits what follows a conversion into the set of a `%[`, and the rest of the format.
fn scan_set<'a>(conversion: &Conversion, after: &'a [u8]) -> Checked<(&'a [u8], &'a [u8])> {
    if conversion.letter != b'[' {
        return Ok((&[], after));
    }
    // A `]` that comes first is a member.
    let first = usize::from(after.starts_with(b"^")) + 1;
    let end = (first..after.len()).find(|&index| after[index] == b']');
    end.map(|end| (&after[..end], &after[end + 1..])).ok_or_else(|| unknown(conversion.text).into())
}

fn is_in_set(set: &[u8], byte: u8) -> bool {
    match set {
        [b'^', rest @ ..] => !is_member(rest, byte),
        _ => is_member(set, byte),
    }
}

fn is_member(mut set: &[u8], byte: u8) -> bool {
    loop {
        set = match set {
            [] => return false,
            [low, b'-', high, rest @ ..] if !(low..=high).contains(&&byte) => rest,
            [_, b'-', _, ..] => return true,
            [one, rest @ ..] if *one != byte => rest,
            _ => return true,
        };
    }
}

/// Reads what a conversion asks for, or gives `None` if the input does not match.
fn read(input: &mut Input, conversion: &Conversion, set: &[u8]) -> Checked<Option<Scanned>> {
    let width = number(conversion.width);
    let most = width.unwrap_or(usize::MAX);
    let some = |bytes: &[u8]| (!bytes.is_empty()).then(|| bytes.to_vec());
    if !matches!(conversion.letter, b'c' | b'[') {
        input.skip_space();
    }
    Ok(match conversion.letter {
        _ if conversion.precision.is_some() => return Err(unknown(conversion.text).into()),
        b'd' | b'u' => integer(input, 10, most).map(Scanned::Integer),
        b'i' => integer(input, 0, most).map(Scanned::Integer),
        b'o' => integer(input, 8, most).map(Scanned::Integer),
        b'x' | b'X' => integer(input, 16, most).map(Scanned::Integer),
        b'f' | b'F' | b'e' | b'E' | b'g' | b'G' => real(input, most).map(Scanned::Real),
        b'c' => some(input.take_while(width.unwrap_or(1), |_| true)).map(Scanned::Characters),
        b'%' => some(input.take_while(1, |byte| byte == b'%')).map(Scanned::Characters),
        b's' => some(input.take_while(most, |byte| !is_space(byte))).map(Scanned::String),
        b'[' => some(input.take_while(most, |byte| is_in_set(set, byte))).map(Scanned::String),
        _ => return Err(unknown(conversion.text).into()),
    })
}

/// An integer of at most `most` characters. With base 0, its prefix decides the base.
pub fn integer(input: &mut Input, mut base: u32, most: usize) -> Option<i128> {
    input.skip_space();
    let start = input.position();
    let is_negative = input.peek() == Some(b'-');
    input.eat(b"+-");
    let digits = input.position();
    if matches!(base, 0 | 16) && input.eat(b"0") {
        if input.eat(b"xX") && input.peek().is_some_and(|digit| digit.is_ascii_hexdigit()) {
            base = 16;
        } else {
            input.rewind(digits);
            base = base.max(8);
        }
    }
    let base = if base < 2 { 10 } else { base };
    let room = most.saturating_sub(input.position() - start);
    let digits = input.take_while(room, |byte| char::from(byte).is_digit(base));
    let size = (!digits.is_empty())
        .then(|| i128::from_str_radix(&lossy(digits), base).unwrap_or(i128::MAX))?;
    Some(if is_negative { -size } else { size })
}

pub fn real(input: &mut Input, most: usize) -> Option<f64> {
    input.skip_space();
    let start = input.position();
    let take = |input: &mut Input, count: usize, allowed: &[u8]| {
        let room = count.min(most - (input.position() - start));
        !input.take_while(room, |byte| allowed.contains(&byte)).is_empty()
    };
    let digits = |input: &mut Input| take(input, usize::MAX, b"0123456789");
    take(input, 1, b"+-");
    digits(input);
    take(input, 1, b".");
    digits(input);
    let mantissa_end = input.position();
    if take(input, 1, b"eE") {
        take(input, 1, b"+-");
        if !digits(input) {
            input.rewind(mantissa_end);
        }
    }
    lossy(input.since(start)).parse().ok()
}
