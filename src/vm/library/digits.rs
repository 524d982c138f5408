//! Numbers as text, as glibc writes them. The digits of a real come from Rust, which is exact.

/// No `double` has a digit other than 0 this far past its point.
const MOST_DIGITS: usize = 1100;
const FRACTION_BITS: usize = 52;

/// What a `printf` conversion says of a number, apart from its width.
#[derive(Clone, Copy)]
pub struct Notation {
    pub letter: u8,
    pub precision: Option<usize>,
    /// What stands before a number that is not negative.
    pub plus: &'static str,
    /// The flag `#`: show the base of an integer, or the point and the zeroes of a real.
    pub is_alternate: bool,
}

impl Notation {
    pub fn integer(self, number: i128) -> String {
        let size = number.unsigned_abs();
        let digits = match self.letter {
            _ if size == 0 && self.precision == Some(0) => String::new(),
            b'o' => format!("{size:o}"),
            b'x' | b'X' => format!("{size:x}"),
            _ => size.to_string(),
        };
        let digits = "0".repeat(self.precision.unwrap_or(0).saturating_sub(digits.len())) + &digits;
        let prefix = match self.letter {
            b'd' | b'i' => self.sign(number < 0),
            b'o' if self.is_alternate && !digits.starts_with('0') => "0",
            b'x' | b'X' if self.is_alternate && size > 0 => "0x",
            _ => "",
        };
        self.in_case([prefix, &digits].concat())
    }

    pub fn real(self, number: f64) -> String {
        let (size, precision) = (number.abs(), self.precision.unwrap_or(6));
        let (mut digits, exponent) = match self.letter.to_ascii_lowercase() {
            _ if !size.is_finite() => (size.to_string().to_lowercase(), String::new()),
            b'f' => (fixed(size, precision), String::new()),
            b'e' => with_exponent(scientific(size, precision)),
            b'a' => hexadecimal(size, self.precision),
            _ => self.general(size, precision.max(1)),
        };
        if self.is_alternate && size.is_finite() && !digits.contains('.') {
            digits.push('.');
        }
        self.in_case([self.sign(number.is_sign_negative()), &digits, &exponent].concat())
    }

    /// `%g`: so many significant digits, with an exponent only where it is needed.
    fn general(self, size: f64, significant: usize) -> (String, String) {
        let rounded = scientific(size, significant - 1);
        let (mut digits, exponent) = match significant as i64 - 1 - i64::from(rounded.1) {
            decimals @ 0.. if rounded.1 >= -4 => (fixed(size, decimals as usize), String::new()),
            // Where rounding carries a number out of the plain form, glibc keeps no zeroes.
            -1 if scientific(size, MOST_DIGITS).1 < rounded.1 => with_exponent(scientific(size, 0)),
            _ => with_exponent(rounded),
        };
        if !self.is_alternate && digits.contains('.') {
            digits.truncate(digits.trim_end_matches('0').trim_end_matches('.').len());
        }
        (digits, exponent)
    }

    fn sign(self, is_negative: bool) -> &'static str {
        if is_negative { "-" } else { self.plus }
    }

    fn in_case(self, mut text: String) -> String {
        if self.letter.is_ascii_uppercase() {
            text.make_ascii_uppercase();
        }
        text
    }
}

fn fixed(size: f64, decimals: usize) -> String {
    let exact = decimals.min(MOST_DIGITS);
    format!("{size:.exact$}") + &"0".repeat(decimals - exact)
}

/// The digits, and the power of ten that they are multiplied by.
fn scientific(size: f64, decimals: usize) -> (String, i32) {
    let exact = decimals.min(MOST_DIGITS);
    let text = format!("{size:.exact$e}");
    let (digits, power) = text.split_once('e').expect("`{:e}` writes an exponent");
    (digits.to_owned() + &"0".repeat(decimals - exact), power.parse().expect("it is a number"))
}

fn with_exponent((digits, power): (String, i32)) -> (String, String) {
    (digits, format!("e{power:+03}"))
}

/// `%a`. Without a precision, it has as many digits as the number needs.
fn hexadecimal(size: f64, precision: Option<usize>) -> (String, String) {
    const ALL: usize = FRACTION_BITS / 4;
    let (biased, fraction) =
        (size.to_bits() >> FRACTION_BITS, size.to_bits() % (1 << FRACTION_BITS));
    let mantissa = u64::from(biased > 0) << FRACTION_BITS | fraction;
    let power = if mantissa == 0 { 0 } else { biased.max(1) as i64 - 1023 };
    let wanted = precision.unwrap_or(ALL.saturating_sub(fraction.trailing_zeros() as usize / 4));
    let kept = wanted.min(ALL);
    let rounded = (mantissa as f64 / (1_u64 << (4 * (ALL - kept))) as f64).round_ties_even() as u64;
    let mut digits = format!("0x{rounded:00$x}", kept + 1) + &"0".repeat(wanted - kept);
    if wanted > 0 {
        digits.insert("0x1".len(), '.');
    }
    (digits, format!("p{power:+}"))
}
