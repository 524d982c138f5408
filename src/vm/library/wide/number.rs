//! Numbers as Java reads and writes them. It rounds the shortest digits of a real one, and not the bits.

use num_bigint::BigInt;

use crate::ir::arithmetic::float;
use crate::ir::{Primitive, Word};

/// Digits, of which `point` come before the decimal point. That may be more than there are, or negative.
pub struct Decimal {
    digits: Vec<u8>,
    point: i64,
}

impl Decimal {
    /// Without its sign.
    pub fn of(number: impl std::fmt::LowerExp) -> Self {
        let text = format!("{number:e}");
        let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
        let digits = digits.bytes().filter(u8::is_ascii_digit).collect();
        Self { digits, point: exponent.parse::<i64>().unwrap_or(0) + 1 }
    }

    /// The whole part, and this many places after it.
    pub fn fixed(mut self, places: usize) -> (String, String) {
        self.round(self.point + places as i64);
        (
            self.between(0.min(self.point - 1), self.point),
            self.between(self.point, self.point + places as i64),
        )
    }

    /// As `1.50e+03`.
    pub fn scientific(mut self, places: usize) -> String {
        self.round(places as i64 + 1);
        let point = if places > 0 { "." } else { "" };
        format!(
            "{}{point}{}e{:+03}",
            self.between(0, 1),
            self.between(1, places as i64 + 1),
            self.point - 1
        )
    }

    /// To this many digits, with a half going up.
    fn round(&mut self, count: i64) {
        let goes_up = self.digit(count) >= '5';
        self.digits.truncate(count.max(0) as usize);
        if goes_up {
            while self.digits.pop_if(|digit| *digit == b'9').is_some() {}
            if let Some(last) = self.digits.last_mut() {
                *last += 1;
            } else {
                (self.digits, self.point) = (vec![b'1'], self.point + 1);
            }
        }
    }

    fn digit(&self, position: i64) -> char {
        usize::try_from(position)
            .ok()
            .and_then(|it| self.digits.get(it))
            .map_or('0', |&it| it.into())
    }

    fn between(&self, start: i64, end: i64) -> String {
        (start..end).map(|position| self.digit(position)).collect()
    }
}

/// `None` for a finite number.
pub fn special(number: f64) -> Option<&'static str> {
    (!number.is_finite()).then_some(if number.is_nan() { "NaN" } else { "Infinity" })
}

/// As `Double.toString` has it: `1.0`, `0.001`, `1.0E7`.
pub fn plain(word: Word, ty: Primitive) -> String {
    let number = float(word);
    let sign = if number.is_sign_negative() && !number.is_nan() { "-" } else { "" };
    if let Some(name) = special(number) {
        return format!("{sign}{name}");
    }
    let decimal =
        if ty == Primitive::Float { Decimal::of(number as f32) } else { Decimal::of(number) };
    let count = decimal.digits.len() as i64;
    if (-2..=7).contains(&decimal.point) {
        let places = (count - decimal.point).max(1) as usize;
        let (whole, fraction) = decimal.fixed(places);
        return format!("{sign}{whole}.{fraction}");
    }
    format!("{sign}{}.{}E{}", decimal.digit(0), decimal.between(1, count.max(2)), decimal.point - 1)
}

/// NaN if it is no number.
pub fn parse(text: &str) -> f64 {
    let text = text.trim();
    let digits = text.strip_suffix(['d', 'D', 'f', 'F']).unwrap_or(text);
    let is_number =
        |it: &f64| it.is_finite() || text.ends_with("Infinity") || !text.contains(['n', 'N']);
    digits.parse().ok().filter(is_number).unwrap_or(f64::NAN)
}

/// On whole numbers of any size. The library has checked the digits, and that no divisor is zero.
pub fn calculate(left: &str, operator: u8, right: &str) -> String {
    let [left, right] = [left, right].map(|digits| digits.parse::<BigInt>().unwrap_or_default());
    let result = match operator {
        b'+' => left + right,
        b'-' => left - right,
        b'*' => left * right,
        b'/' => left / right,
        _ => left % right,
    };
    result.to_string()
}
