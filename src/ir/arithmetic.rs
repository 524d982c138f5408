//! What operators and conversions do to numbers. Constants and the machine share it.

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

/// What a language makes of a result that does not fit its type.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Overflow {
    Fails,
    /// It keeps its low bits, as does the amount of a shift. A real number becomes the nearest integer.
    Wraps,
}

pub fn float(word: Word) -> f64 {
    f64::from_bits(word as u64)
}

pub fn from_float(number: f64) -> Word {
    number.to_bits() as Word
}

impl Primitive {
    /// The bytes that a value is held in.
    #[inline(always)]
    pub fn size(self) -> usize {
        // A table, where a `match` would cost every access to memory a jump.
        const SIZES: [u8; 15] = [1, 1, 1, 1, 2, 2, 2, 4, 4, 8, 8, 8, 4, 8, 8];
        SIZES[self as usize].into()
    }

    #[inline(always)]
    pub fn is_float(self) -> bool {
        self >= Self::Float
    }

    #[inline(always)]
    pub fn is_unsigned(self) -> bool {
        matches!(
            self,
            Self::Bool | Self::UChar | Self::UShort | Self::Char16 | Self::UInt | Self::ULong
        )
    }

    /// Whether its values are in the same order as their words.
    pub fn is_ordered_as_word(self) -> bool {
        self < Self::ULong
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
    #[inline(always)]
    pub fn wrap(self, word: Word) -> Word {
        match self {
            Self::Bool => (word != 0).into(),
            Self::Float => word,
            _ => self.extended(word),
        }
    }

    /// Fills the bits above this integer type's with its sign, or with zeroes if it has none.
    #[inline(always)]
    pub fn extended(self, word: Word) -> Word {
        let spare = 64 - 8 * self.size();
        if self.is_unsigned() {
            ((word as u64) << spare >> spare) as Word
        } else {
            word << spare >> spare
        }
    }

    /// Whether a word of this integer type has its sign bit set and no other, as `1 << 31` has.
    pub fn is_sign_bit(self, word: Word) -> bool {
        word == -1 << (8 * self.size() - 1)
    }

    /// The number that a word of this integer type stands for.
    pub fn integer(self, word: Word) -> i128 {
        if self == Self::ULong { (word as u64).into() } else { word.into() }
    }

    pub fn show(self, word: Word) -> String {
        if self.is_float() { format!("{:?}", float(word)) } else { self.integer(word).to_string() }
    }

    #[inline(always)]
    fn exactly(self, number: i128) -> Result<Word, Undefined> {
        let word = self.wrap(number as Word);
        if self.integer(word) == number { Ok(word) } else { Err(Undefined::Overflow) }
    }

    #[inline(always)]
    fn rounded(self, number: f64) -> Word {
        from_float(if self == Self::Float { (number as f32).into() } else { number })
    }

    pub fn convert(self, word: Word, to: Self) -> Result<Word, Undefined> {
        match (self.is_float(), to.is_float()) {
            (false, false) => Ok(to.wrap(word)),
            // By way of a `double`, it would be rounded twice.
            (false, true) if to == Self::Float => {
                Ok(from_float((self.integer(word) as f32).into()))
            }
            (false, true) => Ok(to.rounded(self.integer(word) as f64)),
            (true, true) => Ok(to.rounded(float(word))),
            (true, false) if to == Self::Bool => Ok((float(word) != 0.0).into()),
            (true, false) if float(word).is_nan() => Err(Undefined::Overflow),
            (true, false) => to.exactly(float(word) as i128),
        }
    }

    /// The value of this signed integer type that is nearest to a real number.
    pub fn nearest(self, number: f64) -> Word {
        let most = Word::MAX >> (64 - 8 * self.size());
        (number as Word).clamp(-most - 1, most)
    }

    /// [`apply`](Self::apply) on integers, where overflow wraps. `None` for a division by zero.
    pub fn wrapping(self, operator: Operator, left: Word, right: Word) -> Option<Word> {
        let amount = right & (8 * self.size() as Word - 1);
        Some(self.wrap(match operator {
            Operator::Divide | Operator::Remainder if right == 0 => return None,
            Operator::Divide => left.wrapping_div(right),
            Operator::Remainder => left.wrapping_rem(right),
            Operator::Add => left.wrapping_add(right),
            Operator::Subtract => left.wrapping_sub(right),
            Operator::Multiply => left.wrapping_mul(right),
            Operator::ShiftLeft => left << amount,
            Operator::ShiftRight => (self.integer(left) >> amount) as Word,
            Operator::And | Operator::Or | Operator::Xor => {
                self.apply(operator, left, right).ok()?
            }
        }))
    }

    #[inline(always)]
    pub fn compare(self, comparison: Comparison, left: Word, right: Word) -> bool {
        if self.is_ordered_as_word() {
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
    #[inline(always)]
    pub fn apply(self, operator: Operator, left: Word, right: Word) -> Result<Word, Undefined> {
        // Most of a course program's arithmetic adds or subtracts `int`s, so that goes first.
        let quick = match (self, operator) {
            (Self::Int, Operator::Add) => (left as i32).checked_add(right as i32),
            (Self::Int, Operator::Subtract) => (left as i32).checked_sub(right as i32),
            _ => None,
        };
        if let Some(result) = quick {
            return Ok(result.into());
        }
        cold_path();
        if self.is_float() {
            Ok(self.on_floats(operator, left, right))
        } else {
            self.on_integers(operator, left, right)
        }
    }

    #[inline(always)]
    fn on_floats(self, operator: Operator, left: Word, right: Word) -> Word {
        let (left, right) = (float(left), float(right));
        self.rounded(match operator {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            _ => left / right,
        })
    }

    /// Unsigned results wrap, and signed ones must fit.
    #[inline(always)]
    fn on_integers(self, operator: Operator, left: Word, right: Word) -> Result<Word, Undefined> {
        let bits = 8 * self.size() as Word;
        let (result, has_overflowed) = match operator {
            Operator::Divide | Operator::Remainder if right == 0 => {
                return Err(Undefined::DivisionByZero);
            }
            Operator::ShiftLeft | Operator::ShiftRight if !(0..bits).contains(&right) => {
                return Err(Undefined::BadShift);
            }
            Operator::ShiftLeft => {
                let exact = self.integer(left) << right;
                // `1 << 31` reaches the sign bit but loses nothing, and gcc and C++ both define it.
                let is_defined = self.is_unsigned() || exact >> bits == 0;
                return if is_defined { Ok(self.wrap(exact as Word)) } else { self.exactly(exact) };
            }
            Operator::ShiftRight => ((self.integer(left) >> right) as Word, false),
            Operator::Divide if self == Self::ULong => {
                ((left as u64 / right as u64) as Word, false)
            }
            Operator::Remainder if self == Self::ULong => {
                ((left as u64 % right as u64) as Word, false)
            }
            Operator::Divide => left.overflowing_div(right),
            // The processor finds the quotient too, and traps if that does not fit.
            Operator::Remainder => {
                (left.wrapping_rem(right), right == -1 && self.is_sign_bit(left))
            }
            Operator::Add => left.overflowing_add(right),
            Operator::Subtract => left.overflowing_sub(right),
            Operator::Multiply => left.overflowing_mul(right),
            Operator::And => (left & right, false),
            Operator::Or => (left | right, false),
            Operator::Xor => (left ^ right, false),
        };
        let word = self.wrap(result);
        if self.is_unsigned() || (word == result && !has_overflowed) {
            Ok(word)
        } else {
            Err(Undefined::Overflow)
        }
    }
}
