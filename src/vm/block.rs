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
    /// How many of the bytes are not set. While none is, the bits need no looking at.
    unset: u32,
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
        Self {
            data,
            size: size as u32,
            unset: size as u32,
            origin,
            life: Life::Alive,
            generation: 0,
            serial: 0,
            birth,
        }
    }

    /// Gives up the bytes, and keeps what an error message needs.
    pub(super) fn kill(&mut self, cause: Life) {
        (self.data, self.size, self.unset, self.life) = (Box::default(), 0, 0, cause);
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

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.size as usize
    }

    #[inline(always)]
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
            self.unset -= (mask & !bits[index]).count_ones();
            bits[index] |= mask;
        }
        &mut bytes[range]
    }

    /// The byte keeps its bits, which are now a [`Lineage`](super::unset::Lineage).
    pub(super) fn unset_byte(&mut self, offset: usize) {
        self.unset += u32::from(self.is_set(offset..offset + 1));
        self.data[self.size as usize + offset / 8] &= !(1 << (offset % 8));
    }

    #[inline]
    pub fn is_set(&self, range: Range<usize>) -> bool {
        let bits = &self.data[self.size()..];
        self.unset == 0 || masks(range).all(|(index, mask)| bits[index] & mask == mask)
    }

    pub(super) fn first_unset(&self, mut range: Range<usize>) -> Option<usize> {
        range.find(|&offset| !self.is_set(offset..offset + 1))
    }

    /// The value at `offset`, or `None` if it is unset or outside the block.
    #[inline(always)]
    pub fn get(&self, offset: usize, ty: Primitive) -> Option<Word> {
        let word = match *self.bytes().get(offset..offset + ty.size())? {
            [a, b, c, d] if ty == Primitive::Float => {
                from_float(f32::from_le_bytes([a, b, c, d]).into())
            }
            [a, b, c, d] => ty.extended(u32::from_le_bytes([a, b, c, d]).into()),
            [a] if ty == Primitive::Bool => (a != 0).into(),
            [a] => ty.extended(a.into()),
            ref other => match other.try_into() {
                Ok(eight) => Word::from_le_bytes(eight),
                Err(_) => ty.extended(u16::from_le_bytes(*other.first_chunk()?).into()),
            },
        };
        (self.unset == 0 || self.is_scalar_set(offset, ty)).then_some(word)
    }

    #[inline(always)]
    pub(super) fn put(&mut self, offset: usize, ty: Primitive, word: Word) {
        let word =
            if ty == Primitive::Float { (float(word) as f32).to_bits().into() } else { word };
        let (bytes, target) = (word.to_le_bytes(), &mut self.data[offset..]);
        // With a constant length, each copy is one machine instruction.
        match ty.size() {
            4 => target[..4].copy_from_slice(&bytes[..4]),
            8 => target[..8].copy_from_slice(&bytes),
            1 => target[0] = bytes[0],
            _ => target[..2].copy_from_slice(&bytes[..2]),
        }
        if self.unset > 0 && !self.is_scalar_set(offset, ty) {
            let (index, [low, high]) = self.bits_of_scalar(offset, ty);
            self.unset -=
                u16::from_le_bytes([low & !self.data[index], high & !self.data[index + 1]])
                    .count_ones();
            self.data[index] |= low;
            self.data[index + 1] |= high;
        }
    }

    #[inline(always)]
    fn is_scalar_set(&self, offset: usize, ty: Primitive) -> bool {
        let (index, [low, high]) = self.bits_of_scalar(offset, ty);
        self.data[index] & low == low && self.data[index + 1] & high == high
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
