//! What C's operators and conversions do to numbers. Constants and the machine share it.

use std::hint::cold_path;

use super::{Comparison, Operator, Primitive};

/// One value: an integer widened to 64 bits, the bits of a `double`, or a pointer.
pub type Word = i64;

/// Why C leaves an operation undefined.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Undefined {
    Overflow,
    DivisionByZero,
    BadShift,
}

pub fn float(word: Word) -> f64 {
    f64::from_bits(word as u64)
}

pub fn from_float(number: f64) -> Word {
    number.to_bits() as Word
}

impl Primitive {
    /// The bytes that a value is held in.
    pub fn size(self) -> usize {
        match self {
            Self::Bool | Self::Char | Self::UChar => 1,
            Self::Short | Self::UShort => 2,
            Self::Int | Self::UInt | Self::Float => 4,
            Self::Long | Self::LongLong | Self::ULong | Self::Double | Self::LongDouble => 8,
        }
    }

    pub fn is_float(self) -> bool {
        self >= Self::Float
    }

    pub fn is_unsigned(self) -> bool {
        matches!(self, Self::Bool | Self::UChar | Self::UShort | Self::UInt | Self::ULong)
    }

    /// C computes in nothing narrower than `int`.
    pub fn promoted(self) -> Self {
        self.max(Self::Int)
    }

    /// The type in which two operands meet.
    pub fn common(self, other: Self) -> Self {
        self.max(other).promoted()
    }

    /// Keeps the low bits that this integer type has room for.
    pub fn wrap(self, word: Word) -> Word {
        match self {
            Self::Bool => (word != 0).into(),
            Self::Char => (word as i8).into(),
            Self::UChar => (word as u8).into(),
            Self::Short => (word as i16).into(),
            Self::UShort => (word as u16).into(),
            Self::Int => (word as i32).into(),
            Self::UInt => (word as u32).into(),
            _ => word,
        }
    }

    /// The number that a word of this integer type stands for.
    pub fn integer(self, word: Word) -> i128 {
        if self == Self::ULong { (word as u64).into() } else { word.into() }
    }

    pub fn show(self, word: Word) -> String {
        if self.is_float() { format!("{:?}", float(word)) } else { self.integer(word).to_string() }
    }

    fn exactly(self, number: i128) -> Result<Word, Undefined> {
        let word = self.wrap(number as Word);
        if self.integer(word) == number { Ok(word) } else { Err(Undefined::Overflow) }
    }

    fn rounded(self, number: f64) -> Word {
        from_float(if self == Self::Float { (number as f32).into() } else { number })
    }

    pub fn convert(self, word: Word, to: Self) -> Result<Word, Undefined> {
        match (self.is_float(), to.is_float()) {
            (false, false) => Ok(to.wrap(word)),
            (false, true) => Ok(to.rounded(self.integer(word) as f64)),
            (true, true) => Ok(to.rounded(float(word))),
            (true, false) if to == Self::Bool => Ok((float(word) != 0.0).into()),
            (true, false) if float(word).is_nan() => Err(Undefined::Overflow),
            (true, false) => to.exactly(float(word) as i128),
        }
    }

    #[inline]
    pub fn compare(self, comparison: Comparison, left: Word, right: Word) -> bool {
        if self < Self::ULong {
            return comparison.holds(left.cmp(&right));
        }
        cold_path();
        let ordering = match self {
            Self::ULong => Some((left as u64).cmp(&(right as u64))),
            _ => float(left).partial_cmp(&float(right)),
        };
        ordering.map_or(comparison == Comparison::NotEqual, |ordering| comparison.holds(ordering))
    }

    /// Applies an operator to two operands of this type, which is a promoted one.
    #[inline]
    pub fn apply(self, operator: Operator, left: Word, right: Word) -> Result<Word, Undefined> {
        // Most of a course program's arithmetic adds or subtracts `int`s, so that goes first.
        if self == Self::Int && matches!(operator, Operator::Add | Operator::Subtract) {
            let exact = if operator == Operator::Add { left + right } else { left - right };
            return i32::try_from(exact).map(Word::from).map_err(|_| Undefined::Overflow);
        }
        cold_path();
        if self.is_float() {
            Ok(self.on_floats(operator, left, right))
        } else {
            self.on_integers(operator, left, right)
        }
    }

    #[inline(never)]
    fn on_floats(self, operator: Operator, left: Word, right: Word) -> Word {
        let (left, right) = (float(left), float(right));
        self.rounded(match operator {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            _ => left / right,
        })
    }

    /// Computes with room to spare. Then unsigned results wrap, and signed ones must fit.
    #[inline(never)]
    fn on_integers(self, operator: Operator, left: Word, right: Word) -> Result<Word, Undefined> {
        let (left, right) = (self.integer(left), self.integer(right));
        let bits = 8 * self.size() as i128;
        let result = match operator {
            Operator::Divide | Operator::Remainder if right == 0 => {
                return Err(Undefined::DivisionByZero);
            }
            Operator::ShiftLeft | Operator::ShiftRight if !(0..bits).contains(&right) => {
                return Err(Undefined::BadShift);
            }
            // `1 << 31` reaches the sign bit but loses nothing, and gcc and C++ both define it.
            Operator::ShiftLeft if (left << right) >> bits == 0 => {
                return Ok(self.wrap((left << right) as Word));
            }
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left.wrapping_mul(right),
            Operator::Divide => left / right,
            Operator::Remainder => left % right,
            Operator::ShiftLeft => left << right,
            Operator::ShiftRight => left >> right,
            Operator::And => left & right,
            Operator::Or => left | right,
            Operator::Xor => left ^ right,
        };
        if self.is_unsigned() { Ok(self.wrap(result as Word)) } else { self.exactly(result) }
    }
}
