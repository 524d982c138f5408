//! One allocation: its bytes, and which of them have been set.

use std::ops::Range;

use crate::bytecode::{Address, Slot};
use crate::ir::arithmetic::{float, from_float};
use crate::ir::{Primitive, Word};

#[derive(Debug, Clone, PartialEq)]
pub struct Block {
    /// The bytes, and after them one bit for each that says whether it has been set.
    data: Box<[u8]>,
    size: u32,
    pub(super) origin: Origin,
    pub(super) life: Life,
    pub(super) generation: u8,
    /// When it was made; see [`super::Memory::take_oldest_touched`].
    pub(super) birth: u64,
    pub(super) serial: u32,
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
    /// The same for these two, which are collected and not freed.
    Object(u32),
    Array(u32),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Life {
    Alive,
    /// A `const` variable that has its value.
    Const,
    /// A string literal, or a string that is collected.
    ReadOnly,
    /// At this instruction of the program's own.
    Freed(Address),
    /// Given up by its owner, likewise.
    Disowned(Address),
    Popped,
    OutOfScope,
}

impl Block {
    pub(super) fn new(size: usize, origin: Origin, birth: u64) -> Self {
        let data = vec![0; size + size / 8 + 2].into_boxed_slice();
        Self { data, size: size as u32, origin, life: Life::Alive, generation: 0, serial: 0, birth }
    }

    /// Gives up the bytes, and keeps what an error message needs.
    pub(super) fn kill(&mut self, cause: Life) {
        (self.data, self.size, self.life) = (Box::default(), 0, cause);
    }

    /// For a block of the heap, its place among all those of the run, from 1.
    pub fn serial(&self) -> Option<u32> {
        (self.serial > 0).then_some(self.serial)
    }

    /// Whether it holds elements of a container.
    pub fn is_owned(&self) -> bool {
        matches!(self.origin, Origin::Heap(_)) && self.serial == 0
    }

    pub fn is_collected(&self) -> bool {
        matches!(self.origin, Origin::Object(_) | Origin::Array(_))
    }

    pub fn is_read_only(&self) -> bool {
        self.life == Life::ReadOnly
    }

    /// Its bytes, as UTF-16.
    pub fn units(&self) -> impl Iterator<Item = u16> {
        self.bytes().as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair))
    }

    pub fn size(&self) -> usize {
        self.size as usize
    }

    pub fn bytes(&self) -> &[u8] {
        &self.data[..self.size()]
    }

    /// All that a program could tell it by: its bytes, and which are set.
    pub fn image(&self) -> &[u8] {
        &self.data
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

    /// The byte keeps its bits, which are now a [`Lineage`](super::unset::Lineage).
    pub(super) fn unset_byte(&mut self, offset: usize) {
        self.data[self.size as usize + offset / 8] &= !(1 << (offset % 8));
    }

    #[inline]
    pub fn is_set(&self, range: Range<usize>) -> bool {
        let bits = &self.data[self.size()..];
        masks(range).all(|(index, mask)| bits[index] & mask == mask)
    }

    pub(super) fn first_unset(&self, mut range: Range<usize>) -> Option<usize> {
        range.find(|&offset| !self.is_set(offset..offset + 1))
    }

    /// The value at `offset`, or `None` if it is unset or outside the block.
    #[inline(always)]
    pub fn get(&self, offset: usize, ty: Primitive) -> Option<Word> {
        let word = match *self.bytes().get(offset..offset + ty.size())? {
            [a] => a.into(),
            [a, b] => u16::from_le_bytes([a, b]).into(),
            [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
            ref eight => Word::from_le_bytes(eight.try_into().ok()?),
        };
        let (index, [low, high]) = self.bits_of_scalar(offset, ty);
        let is_set = self.data[index] & low == low && self.data[index + 1] & high == high;
        let word = if ty == Primitive::Float {
            from_float(f32::from_bits(word as u32).into())
        } else {
            ty.wrap(word)
        };
        is_set.then_some(word)
    }

    #[inline(always)]
    pub(super) fn put(&mut self, offset: usize, ty: Primitive, word: Word) {
        let word =
            if ty == Primitive::Float { (float(word) as f32).to_bits().into() } else { word };
        let (bytes, target) = (word.to_le_bytes(), &mut self.data[offset..]);
        // With a constant length, each copy is one machine instruction.
        match ty.size() {
            1 => target[0] = bytes[0],
            2 => target[..2].copy_from_slice(&bytes[..2]),
            4 => target[..4].copy_from_slice(&bytes[..4]),
            _ => target[..8].copy_from_slice(&bytes),
        }
        let (index, [low, high]) = self.bits_of_scalar(offset, ty);
        self.data[index] |= low;
        self.data[index + 1] |= high;
    }

    /// Where the bits for a scalar's bytes are, and which. They lie within two bytes.
    #[inline(always)]
    fn bits_of_scalar(&self, offset: usize, ty: Primitive) -> (usize, [u8; 2]) {
        (self.size() + offset / 8, (((1_u16 << ty.size()) - 1) << (offset % 8)).to_le_bytes())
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
