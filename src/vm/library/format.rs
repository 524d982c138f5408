//! One conversion, such as `%-5ld`, of a `printf` or `scanf` format.

use super::Call;
use crate::ir::{Primitive, Type};
use crate::vm::{Checked, Fault};

const DIGITS: &[u8] = b"0123456789";

pub struct Conversion<'a> {
    /// All of it, from the `%`.
    pub text: &'a [u8],
    pub flags: &'a [u8],
    /// Digits, `*`, or nothing.
    pub width: &'a [u8],
    pub precision: Option<&'a [u8]>,
    length: &'a [u8],
    pub letter: u8,
}

impl<'a> Conversion<'a> {
    /// Reads the conversion that `format` starts with. `flags` are those that it may have.
    pub fn parse(format: &'a [u8], flags: &[u8]) -> Checked<Self> {
        let mut rest = &format[1..];
        let mut take = |allowed: &[u8], most: usize| {
            let taken;
            (taken, rest) = rest
                .split_at(rest.iter().take(most).take_while(|byte| allowed.contains(byte)).count());
            taken
        };
        let flags = take(flags, usize::MAX);
        let width = match take(b"*", 1) {
            [] => take(DIGITS, usize::MAX),
            star => star,
        };
        let precision = (!take(b".", 1).is_empty()).then(|| match take(b"*", 1) {
            [] => take(DIGITS, usize::MAX),
            star => star,
        });
        // `I64` is how older Windows compilers write `ll`.
        let length = take(b"hlLzjtI64", 3);
        let letter = rest.first().copied();
        let text = &format[..format.len() - rest.len().saturating_sub(1)];
        Ok(Self {
            text,
            flags,
            width,
            precision,
            length,
            letter: letter.ok_or_else(|| unknown(text))?,
        })
    }

    /// The type of integer that the conversion is about.
    pub fn integer(&self) -> Primitive {
        let (signed, unsigned) = match self.length {
            b"" => (Primitive::Int, Primitive::UInt),
            b"hh" => (Primitive::Char, Primitive::UChar),
            b"h" => (Primitive::Short, Primitive::UShort),
            _ => (Primitive::Long, Primitive::ULong),
        };
        if matches!(self.letter, b'd' | b'i' | b'n') { signed } else { unsigned }
    }

    /// The type that `scanf` stores a real number as.
    pub fn real(&self) -> Primitive {
        if self.length.is_empty() { Primitive::Float } else { Primitive::Double }
    }
}

pub fn number(digits: &[u8]) -> Option<usize> {
    let add =
        |sum: usize, digit: &u8| sum.saturating_mul(10).saturating_add(usize::from(digit & 0xF));
    (!digits.is_empty()).then(|| digits.iter().fold(0, add))
}

pub fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

pub fn unknown(conversion: &[u8]) -> Fault {
    Fault::BadFormat { conversion: lossy(conversion) }
}

impl Call<'_> {
    /// The type of the argument that a conversion takes.
    pub(super) fn argument_type(&self, index: usize, conversion: &Conversion) -> Checked<&Type> {
        match self.site.arguments.get(index) {
            Some((ty, _)) => Ok(ty),
            None => Err(Fault::MissingArgument { conversion: lossy(conversion.text) }.into()),
        }
    }

    /// `subject` is the type that a better conversion would have to fit.
    pub(super) fn mismatch(
        &self,
        index: usize,
        conversion: &Conversion,
        subject: Option<&Type>,
    ) -> Fault {
        let ((ty, span), program) = (&self.site.arguments[index], &self.memory.program);
        Fault::FormatMismatch {
            conversion: lossy(conversion.text),
            argument: program.source.slice(*span).to_owned(),
            found: program.type_name(ty),
            fitting: subject.and_then(fitting),
        }
    }
}

fn fitting(ty: &Type) -> Option<&'static str> {
    Some(match ty {
        Type::Primitive(Primitive::Char | Primitive::UChar) => "%c",
        Type::Primitive(Primitive::Short | Primitive::UShort) => "%hd",
        Type::Primitive(Primitive::Int) => "%d",
        Type::Primitive(Primitive::UInt) => "%u",
        Type::Primitive(Primitive::Long) => "%ld",
        Type::Primitive(Primitive::LongLong) => "%lld",
        Type::Primitive(Primitive::ULong) => "%lu",
        Type::Primitive(Primitive::Float) => "%f",
        Type::Primitive(Primitive::Double) => "%lf",
        Type::Primitive(Primitive::LongDouble) => "%Lf",
        _ if ty.is_string() => "%s",
        _ => return None,
    })
}
