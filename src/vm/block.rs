//! One allocation: its bytes, and which of them have been set.

use std::ops::Range;

use crate::bytecode::Slot;
use crate::typing::arithmetic::{float, from_float};
use crate::typing::{Primitive, Word};

#[derive(Debug, Clone)]
pub struct Block {
    /// The bytes, and after them one bit for each that says whether it has been set.
    data: Box<[u8]>,
    size: u32,
    pub(super) origin: Origin,
    pub(super) life: Life,
    pub(super) generation: u8,
    /// When it was made; see [`super::Memory::oldest_touched`].
    pub(super) birth: u64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Origin {
    Static(u32),
    Local {
        function: u32,
        slot: Slot,
    },
    /// Made by the library call with this number.
    Heap(u32),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Life {
    Alive,
    /// A string literal.
    ReadOnly,
    /// By the library call with this number.
    Freed(u32),
    Popped,
    OutOfScope,
}

impl Block {
    pub(super) fn new(size: usize, origin: Origin, birth: u64) -> Self {
        let data = vec![0; size + size.div_ceil(8)].into_boxed_slice();
        Self { data, size: size as u32, origin, life: Life::Alive, generation: 0, birth }
    }

    /// Gives up the bytes, and keeps what an error message needs.
    pub(super) fn kill(&mut self, cause: Life) {
        (self.data, self.size, self.life) = (Box::default(), 0, cause);
    }

    pub fn size(&self) -> usize {
        self.size as usize
    }

    pub fn bytes(&self) -> &[u8] {
        &self.data[..self.size()]
    }

    /// The bytes of `range`, which from now on count as set.
    #[inline]
    pub(super) fn set_bytes(&mut self, range: Range<usize>) -> &mut [u8] {
        let (bytes, bits) = self.data.split_at_mut(self.size as usize);
        for (index, mask) in masks(range.clone()) {
            bits[index] |= mask;
        }
        &mut bytes[range]
    }

    pub(super) fn unset_byte(&mut self, offset: usize) {
        self.data[offset] = 0;
        self.data[self.size as usize + offset / 8] &= !(1 << (offset % 8));
    }

    #[inline]
    pub fn is_set(&self, range: Range<usize>) -> bool {
        let bits = &self.data[self.size()..];
        masks(range).all(|(index, mask)| bits[index] & mask == mask)
    }

    /// The value at `offset`, or `None` if it is unset or outside the block.
    #[inline]
    pub fn get(&self, offset: usize, ty: Primitive) -> Option<Word> {
        let range = offset..offset + ty.size();
        let word = match *self.bytes().get(range.clone())? {
            [a] => a.into(),
            [a, b] => u16::from_le_bytes([a, b]).into(),
            [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
            ref eight => Word::from_le_bytes(eight.try_into().ok()?),
        };
        self.is_set(range).then(|| match ty {
            Primitive::Float => from_float(f32::from_bits(word as u32).into()),
            _ => ty.wrap(word),
        })
    }

    #[inline]
    pub(super) fn put(&mut self, offset: usize, ty: Primitive, word: Word) {
        let word =
            if ty == Primitive::Float { (float(word) as f32).to_bits().into() } else { word };
        let bytes = self.set_bytes(offset..offset + ty.size());
        for (byte, value) in bytes.iter_mut().zip(word.to_le_bytes()) {
            *byte = value;
        }
    }
}

/// The bits that stand for a range of bytes, eight at a time.
#[inline]
fn masks(range: Range<usize>) -> impl Iterator<Item = (usize, u8)> {
    (range.start / 8..range.end.div_ceil(8)).map(move |index| {
        let (from, to) = (range.start.saturating_sub(index * 8), (range.end - index * 8).min(8));
        (index, ((1_u16 << to) - (1 << from)) as u8)
    })
}
