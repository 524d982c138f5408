//! The formats of Java's `printf`: `%[argument$][flags][width][.precision]conversion`.

use super::number::{Decimal, special};
use crate::ir::arithmetic::float;
use crate::ir::{Primitive, Word};
use crate::vm::library::Call;
use crate::vm::{Checked, Fault};

struct Specifier<'a> {
    text: &'a str,
    argument: Option<usize>,
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    conversion: char,
}

impl Call<'_> {
    /// The argument at `first` is the format, and those after it are its parts.
    pub(super) fn formatted(&self, first: usize) -> Checked<Vec<u16>> {
        let (format, mut units, mut taken) = (self.decoded(first)?, Vec::new(), 0);
        let mut rest = &*format;
        while let Some(start) = rest.find('%') {
            units.extend(rest[..start].encode_utf16());
            let specifier = Specifier::parse(&rest[start..])?;
            let size = units.len() + specifier.width + specifier.precision.unwrap_or(0);
            self.memory.check_room(2 * size as Word)?;
            let text = match specifier.conversion {
                'n' => "\n".to_owned(),
                '%' => "%".to_owned(),
                _ => {
                    taken += usize::from(specifier.argument.is_none());
                    self.converted(first + specifier.argument.unwrap_or(taken), &specifier)?
                }
            };
            let padding = " ".repeat(specifier.width.saturating_sub(text.encode_utf16().count()));
            let parts = if specifier.has('-') { [text, padding] } else { [padding, text] };
            units.extend(parts.iter().flat_map(|part| part.encode_utf16()));
            rest = &rest[start + specifier.text.len()..];
        }
        units.extend(rest.encode_utf16());
        Ok(units)
    }

    fn converted(&self, index: usize, specifier: &Specifier) -> Checked<String> {
        let conversion = || specifier.text.to_owned();
        let Some((ty, span)) = self.site.arguments.get(index) else {
            return Err(Fault::MissingArgument { conversion: conversion() }.into());
        };
        let (word, primitive) = (self.arguments[index], ty.primitive());
        let is_whole =
            ty.is_integer() && !matches!(primitive, Some(Primitive::Bool | Primitive::Char16));
        let text = match (specifier.conversion.to_ascii_lowercase(), primitive) {
            ('s', _) | ('b', Some(Primitive::Bool)) | ('c', Some(Primitive::Char16)) => {
                let mut units = Vec::new();
                self.append(index, &mut units)?;
                units.truncate(specifier.precision.unwrap_or(usize::MAX));
                String::from_utf16_lossy(&units)
            }
            // An `Object` comes here as its text, which cannot tell `false` from `"false"`.
            ('b', _) if primitive.is_some() || word == 0 || self.decoded(index)? != "false" => {
                (primitive.is_some() || word != 0).to_string()
            }
            ('c', _) if is_whole => char::from_u32(word as u32).unwrap_or('?').into(),
            ('d', _) if is_whole => {
                specifier.signed(word < 0, &specifier.grouped(&word.unsigned_abs().to_string()))
            }
            (base @ ('x' | 'o'), Some(ty)) if is_whole => {
                let bits = word as u64 & u64::MAX >> (64 - 8 * ty.size());
                specifier.signed(
                    false,
                    &if base == 'x' { format!("{bits:x}") } else { format!("{bits:o}") },
                )
            }
            ('f' | 'e', Some(ty)) if ty.is_float() => specifier.real(float(word)),
            _ => {
                let program = &self.memory.program;
                let fitting = match primitive {
                    _ if is_whole => "%d",
                    Some(ty) if ty.is_float() => "%f",
                    _ => "%s",
                };
                let (argument, found) =
                    (program.source.slice(*span).to_owned(), program.type_name(ty));
                return Err(Fault::FormatMismatch {
                    conversion: conversion(),
                    argument,
                    found,
                    fitting: Some(fitting),
                }
                .into());
            }
        };
        Ok(if specifier.conversion.is_ascii_uppercase() { text.to_uppercase() } else { text })
    }
}

impl<'a> Specifier<'a> {
    /// The one that `format` starts with.
    fn parse(format: &'a str) -> Checked<Self> {
        let mut rest = &format[1..];
        let argument = rest.split_once('$').and_then(|(digits, after)| {
            digits.parse::<u16>().ok().filter(|&it| it > 0).inspect(|_| rest = after)
        });
        let mut take = |accepted: &str| {
            let taken;
            (taken, rest) = rest
                .split_at(rest.len() - rest.trim_start_matches(|it| accepted.contains(it)).len());
            taken
        };
        let (flags, width, precision) = (take("-+ 0,("), take("0123456789"), take(".0123456789"));
        let conversion = rest.chars().next();
        let text = &format[..format.len() - rest.len() + conversion.map_or(0, char::len_utf8)];
        let bad = || Fault::BadFormat { conversion: text.to_owned() };
        let number = |digits: &str| digits.parse::<i32>().map(|it| it as usize).map_err(|_| bad());
        let width =
            if width.is_empty() && !flags.contains(['-', '0']) { 0 } else { number(width)? };
        let precision = precision.get(1..).map(number).transpose()?;
        let allowed = if precision.is_some() { "sSbBfeE" } else { "sSbBfeEcCdxXon%" };
        let conversion = conversion.filter(|it| allowed.contains(*it)).ok_or_else(bad)?;
        Ok(Self { text, argument: argument.map(usize::from), flags, width, precision, conversion })
    }

    fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    fn real(&self, number: f64) -> String {
        let (is_negative, places) = (number.is_sign_negative(), self.precision.unwrap_or(6));
        let digits = match special(number) {
            Some(name) => return format!("{}{name}", if number < 0.0 { "-" } else { "" }),
            None if self.conversion == 'f' => {
                let (whole, fraction) = Decimal::of(number).fixed(places);
                format!("{}{}{fraction}", self.grouped(&whole), if places > 0 { "." } else { "" })
            }
            None => Decimal::of(number).scientific(places),
        };
        self.signed(is_negative, &digits)
    }

    fn grouped(&self, digits: &str) -> String {
        let mut digits = digits.to_owned();
        for position in (1..digits.len()).rev().skip(2).step_by(3).filter(|_| self.has(',')) {
            digits.insert(position, ',');
        }
        digits
    }

    fn signed(&self, is_negative: bool, digits: &str) -> String {
        let (before, after) = match is_negative {
            true if self.has('(') => ("(", ")"),
            true => ("-", ""),
            false if self.has('+') => ("+", ""),
            false => (if self.has(' ') { " " } else { "" }, ""),
        };
        let missing = self.width.saturating_sub(before.len() + digits.len() + after.len());
        format!("{before}{}{digits}{after}", "0".repeat(if self.has('0') { missing } else { 0 }))
    }
}
