//! Text as numbers, for `scanf`, `cin` and `strtod` with their kin.
//!
//! A stream cannot be taken back, so each reader takes all that could still become a number, such
//! as `1e+`, and says where the number in it ends. What the rest means is the caller's business.

use super::Input;
use super::format::lossy;
use crate::ir::Primitive;

pub struct Numeral<T> {
    pub value: T,
    /// How many of the bytes taken come after the number.
    pub excess: usize,
}

/// The input, of which only so many more bytes may be taken.
pub struct Field<'a> {
    input: &'a mut Input,
    start: usize,
    width: usize,
}

impl<'a> Field<'a> {
    pub fn new(input: &'a mut Input, width: Option<usize>) -> Self {
        Self { start: input.position(), width: width.unwrap_or(usize::MAX), input }
    }

    /// With base 0, the prefix decides the base. The value saturates.
    pub fn integer(mut self, base: u32) -> Option<Numeral<i128>> {
        let sign = if self.take_minus() { -1 } else { 1 };
        let has_zero = self.eat(b'0');
        let has_x = has_zero && matches!(base, 0 | 16) && self.eat(b'x');
        let base = match base {
            _ if has_x => 16,
            0 if has_zero => 8,
            0 => 10,
            given => given,
        };
        match &*self.digits(base) {
            "" => has_zero.then_some(Numeral { value: 0, excess: has_x.into() }),
            digits => {
                let size = i128::from_str_radix(digits, base).unwrap_or(i128::MAX);
                Some(Numeral { value: sign * size, excess: 0 })
            }
        }
    }

    /// A real in any of C's forms, rounded once to `ty`.
    pub fn real(self, ty: Primitive) -> Option<Numeral<f64>> {
        self.signed(|field| match field.spell("inf") {
            0 if field.eat(b'n') => {
                (field.spell("an") == 2).then_some(Numeral { value: f64::NAN, excess: 0 })
            }
            0 => {
                let has_zero = field.eat(b'0');
                if has_zero && field.room() > 1 && field.eat(b'x') {
                    return Some(field.hexadecimal(ty));
                }
                field.unsigned_decimal(has_zero, ty)
            }
            3 => Some(Numeral { value: f64::INFINITY, excess: field.spell("inity") % 5 }),
            _ => None,
        })
    }

    /// A real in the only form that C++'s streams know.
    pub fn decimal(self, ty: Primitive) -> Option<Numeral<f64>> {
        self.signed(|field| field.unsigned_decimal(false, ty))
    }

    fn signed(
        mut self,
        size: impl FnOnce(&mut Self) -> Option<Numeral<f64>>,
    ) -> Option<Numeral<f64>> {
        let is_negative = self.take_minus();
        let size = size(&mut self)?;
        Some(if is_negative { Numeral { value: -size.value, ..size } } else { size })
    }

    fn unsigned_decimal(&mut self, has_zero: bool, ty: Primitive) -> Option<Numeral<f64>> {
        let (whole, fraction) = self.mantissa(10);
        if !has_zero && whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let Numeral { value: power, excess } = self.exponent(b'e');
        let text = format!("0{whole}.{fraction}e{power}");
        let value =
            if ty == Primitive::Float { text.parse::<f32>().map(f64::from) } else { text.parse() };
        Some(Numeral { value: value.ok()?, excess })
    }

    /// What follows `0x`. Without a digit, the number is the `0`.
    fn hexadecimal(&mut self, ty: Primitive) -> Numeral<f64> {
        /// These many digits hold more bits than a `double`, and fit in a `u64`.
        const KEPT: usize = 15;
        let start = self.input.position();
        let (whole, fraction) = self.mantissa(16);
        let digits = whole + &fraction;
        if digits.is_empty() {
            return Numeral { value: 0.0, excess: "x".len() + self.input.position() - start };
        }
        let Numeral { value: power, excess } = self.exponent(b'p');
        let digits = digits.trim_start_matches('0');
        let (kept, dropped) = digits.split_at(digits.len().min(KEPT));
        // The lowest bit stands for all that is dropped, which can only break a tie.
        let mantissa = u64::from_str_radix(kept, 16).unwrap_or(0)
            | u64::from(dropped.bytes().any(|digit| digit != b'0'));
        let power = i64::from(power) + 4 * (dropped.len() as i64 - fraction.len() as i64);
        Numeral { value: scaled(mantissa, power, ty), excess }
    }

    /// The digits before the point and after it.
    fn mantissa(&mut self, base: u32) -> (String, String) {
        (self.digits(base), if self.eat(b'.') { self.digits(base) } else { String::new() })
    }

    fn exponent(&mut self, letter: u8) -> Numeral<i32> {
        let start = self.input.position();
        if !self.eat(letter) {
            return Numeral { value: 0, excess: 0 };
        }
        let sign = if self.take_minus() { -1 } else { 1 };
        match &*self.digits(10) {
            "" => Numeral { value: 0, excess: self.input.position() - start },
            digits => Numeral { value: sign * digits.parse().unwrap_or(i32::MAX), excess: 0 },
        }
    }

    /// Takes a sign, if there is one, and says whether it is a minus.
    fn take_minus(&mut self) -> bool {
        !self.eat(b'+') && self.eat(b'-')
    }

    /// Takes as much of a word as there is, in either case, and counts it.
    fn spell(&mut self, word: &str) -> usize {
        word.bytes().take_while(|&letter| self.eat(letter)).count()
    }

    fn digits(&mut self, base: u32) -> String {
        lossy(self.input.take_while(self.room(), |byte| char::from(byte).is_digit(base)))
    }

    fn eat(&mut self, lower: u8) -> bool {
        let is_wanted = |byte: u8| byte.to_ascii_lowercase() == lower;
        !self.input.take_while(self.room().min(1), is_wanted).is_empty()
    }

    fn room(&self) -> usize {
        self.width - (self.input.position() - self.start)
    }
}

/// The number of type `ty` that is nearest to `mantissa` times two to the `power`.
fn scaled(mantissa: u64, power: i64, ty: Primitive) -> f64 {
    let (bits, lowest_power) = if ty == Primitive::Float { (24, -149) } else { (53, -1074) };
    let length = i64::from(u64::BITS - mantissa.leading_zeros());
    let dropped = (length - bits).max(lowest_power - power).clamp(0, 63);
    let (kept, rest) = (mantissa >> dropped, mantissa % (1 << dropped));
    let rounded = kept + u64::from(2 * rest + kept % 2 > 1 << dropped);
    // In two steps, as the whole power of two may be no `double` although the result is one.
    let power = (power + dropped).clamp(-2000, 2000) as i32;
    let value = rounded as f64 * 2_f64.powi(power / 2) * 2_f64.powi(power - power / 2);
    if ty == Primitive::Float { (value as f32).into() } else { value }
}
