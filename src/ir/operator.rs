//! The operators that take two operands.

use std::cmp::Ordering;

use strum::{Display, EnumString};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
pub enum Operator {
    #[strum(to_string = "+")]
    Add,
    #[strum(to_string = "-")]
    Subtract,
    #[strum(to_string = "*")]
    Multiply,
    #[strum(to_string = "/")]
    Divide,
    #[strum(to_string = "%")]
    Remainder,
    #[strum(to_string = "<<")]
    ShiftLeft,
    #[strum(to_string = ">>")]
    ShiftRight,
    #[strum(to_string = "&")]
    And,
    #[strum(to_string = "|")]
    Or,
    #[strum(to_string = "^")]
    Xor,
}

/// Each comparison is the set of orderings that satisfy it: bit 0 less, 1 equal, 2 greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
pub enum Comparison {
    #[strum(to_string = "<")]
    Less = 0b001,
    #[strum(to_string = "==")]
    Equal = 0b010,
    #[strum(to_string = "<=")]
    LessOrEqual = 0b011,
    #[strum(to_string = ">")]
    Greater = 0b100,
    #[strum(to_string = "!=")]
    NotEqual = 0b101,
    #[strum(to_string = ">=")]
    GreaterOrEqual = 0b110,
}

impl Comparison {
    #[inline(always)]
    pub fn holds(self, ordering: Ordering) -> bool {
        (self as u8 >> (ordering as i8 + 1)) & 1 == 1
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Less => Self::GreaterOrEqual,
            Self::Equal => Self::NotEqual,
            Self::LessOrEqual => Self::Greater,
            Self::Greater => Self::LessOrEqual,
            Self::NotEqual => Self::Equal,
            Self::GreaterOrEqual => Self::Less,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Logic {
    And,
    Or,
}
