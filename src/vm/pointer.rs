//! A pointer is a block and an offset in it, packed into one word so that memory can hold it.

use crate::ir::Word;

/// From the top: 7 bits of generation, 24 of block number, and 32 of offset.
///
/// The offset is stored with a bias, so that `p - 1` stays in its block and pointers compare as
/// plain integers. The generation tells a block from the dead ones that had its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pointer(pub Word);

const BIAS: i64 = 1 << 31;

impl Pointer {
    pub const NULL: Self = Self(0);
    pub const MAX_BLOCKS: usize = 1 << 24;
    pub const MAX_OFFSET: i64 = BIAS - 1;
    pub const GENERATIONS: u8 = 1 << 7;

    pub fn to_block(block: usize, generation: u8) -> Self {
        Self(i64::from(generation) << 56 | (block as i64) << 32 | BIAS)
    }

    /// Block 0 stands for null, and the statics follow it.
    pub fn to_static(index: u32) -> Self {
        Self::to_block(index as usize + 1, 0)
    }

    #[inline(always)]
    pub fn block(self) -> usize {
        (self.0 >> 32) as usize % Self::MAX_BLOCKS
    }

    #[inline(always)]
    pub fn generation(self) -> u8 {
        (self.0 >> 56) as u8
    }

    #[inline(always)]
    pub fn offset(self) -> i64 {
        i64::from(self.0 as u32) - BIAS
    }

    /// The offset so many bytes further on. `None` if it is negative.
    #[inline(always)]
    pub fn offset_at(self, distance: i64) -> Option<usize> {
        usize::try_from(self.offset().wrapping_add(distance)).ok()
    }

    /// The start of its block.
    pub fn start(self) -> Self {
        Self(self.0 - self.offset())
    }

    pub fn is_start_of_static(self, statics: usize) -> bool {
        (1..=statics).contains(&self.block()) && self == Self::to_block(self.block(), 0)
    }

    pub fn is_null(self) -> bool {
        self.0 >> 32 == 0
    }

    /// `None` if the offset would not fit, which is far outside any block.
    #[inline(always)]
    pub fn moved(self, index: i64, stride: i64) -> Option<Self> {
        let moved = self.0.checked_add(index.checked_mul(stride)?)?;
        (moved >> 32 == self.0 >> 32).then_some(Self(moved))
    }

    /// Moves by a number of bytes that is known to stay within the block.
    #[inline(always)]
    pub fn plus(self, bytes: usize) -> Self {
        Self(self.0 + bytes as i64)
    }
}
