//! `scanf` and its kin.

use super::ctype::is_space;
use super::format::{Conversion, lossy, number, unknown};
use super::input::EOF;
use super::numeral::{Field, Numeral};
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
    /// Whether that part found no input at all.
    has_ended: bool,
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
        if !is_string {
            self.state.input = input;
        }
        let Progress { assigned, unmatched, has_ended } = progress?;
        if !is_string && wants_more(&unmatched, has_ended) {
            let expected = lossy(&unmatched).trim().to_owned();
            let found = self.state.input.word_at(self.state.input.position());
            self.fall_short(if found.is_empty() && self.state.input.cursor.has_met_end {
                self.state.input.ended()
            } else {
                Fault::InputMismatch { expected, found }
            })?;
        }
        Ok(if has_ended && assigned == 0 { EOF } else { assigned })
    }

    /// Follows the format at `index`, and stores through the arguments after it.
    fn scan_from(&mut self, input: &mut Input, mut index: usize) -> Checked<Progress> {
        let format = self.string(index)?.to_vec();
        let (mut rest, mut assigned, start) = (&format[..], 0, input.position());
        let mut has_ended = false;
        while let Some(&first) = rest.first() {
            if first != b'%' {
                if is_space(first) {
                    input.skip_space();
                } else if !input.eat(first) {
                    has_ended = input.peek().is_none();
                    break;
                }
                rest = &rest[1..];
                continue;
            }
            let conversion = Conversion::parse(rest, b"*")?;
            let (set, after) = scan_set(&conversion, &rest[conversion.text.len()..])?;
            if !matches!(conversion.letter, b'c' | b'[' | b'n') {
                input.skip_space();
            }
            let scanned = if conversion.letter == b'n' {
                Some(Scanned::Integer((input.position() - start) as i128))
            } else {
                has_ended = input.peek().is_none();
                read(input, &conversion, set)?
            };
            let Some(scanned) = scanned.filter(|_| !input.is_starved) else { break };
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
        Ok(Progress { assigned, unmatched: rest.to_vec(), has_ended })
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
    Ok(match conversion.letter {
        _ if conversion.precision.is_some() => return Err(unknown(conversion.text).into()),
        b'd' | b'u' => integer(Field::new(input, width), 10),
        b'i' => integer(Field::new(input, width), 0),
        b'o' => integer(Field::new(input, width), 8),
        b'x' | b'X' => integer(Field::new(input, width), 16),
        b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => {
            real(input, width, conversion.real())
        }
        b'c' => some(input.take_characters(width.unwrap_or(1))).map(Scanned::Characters),
        b'%' => some(input.take_while(1, |byte| byte == b'%')).map(Scanned::Characters),
        b's' => some(input.take_while(most, |byte| !is_space(byte))).map(Scanned::String),
        b'[' => some(input.take_while(most, |byte| is_in_set(set, byte))).map(Scanned::String),
        _ => return Err(unknown(conversion.text).into()),
    })
}

fn integer(field: Field, base: u32) -> Option<Scanned> {
    field.integer(base).map(|numeral| Scanned::Integer(numeral.value))
}

/// glibc lets `1e+` pass for 1, but neither a bare `0x` nor half of `infinity`.
fn real(input: &mut Input, width: Option<usize>, ty: Primitive) -> Option<Scanned> {
    let start = input.position();
    let Numeral { value, .. } = Field::new(input, width).real(ty)?;
    let text = input.since(start).to_ascii_lowercase();
    let is_cut =
        text.ends_with(b"x") || (text.contains(&b'i') && !matches!(text.last(), Some(b'f' | b'y')));
    (!is_cut).then_some(Scanned::Real(value))
}
