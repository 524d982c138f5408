//! One allocation: its bytes, and which of them have been set.

use std::ops::Range;

use crate::bytecode::Address;
use crate::ir::arithmetic::{float, from_float};
use crate::ir::{Primitive, Word};

/// This is room for the node of a list or a tree, and keeps a `Block` at 64 bytes.
const SMALL: usize = 31;

#[derive(Debug, Clone, PartialEq)]
pub struct Block {
    data: Data,
    size: u32,
    /// How many of the bytes are not set. While none is, the bits need no looking at.
    unset: u32,
    pub(super) origin: Origin,
    pub(super) permission: Permission,
    pub(super) generation: u8,
    /// When it was made; see [`super::Memory::take_oldest_touched`].
    pub(super) birth: u64,
    pub(super) serial: u32,
}

/// The bytes, and after them one bit for each that says whether it has been set.
#[derive(Debug, Clone, PartialEq)]
enum Data {
    Small([u8; SMALL]),
    Large(Box<[u8]>),
    Gone(Death),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Origin {
    Static(u32),
    /// Made by the `Allocate` at this address.
    Local(Address),
    /// Made by the library call with this number.
    Heap(u32),
    /// The same for these two, which are collected and not freed.
    Object(u32),
    Array(u32),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Permission {
    Writable,
    /// A `const` variable that has its value.
    Const,
    /// A string literal, or a string that is collected.
    ReadOnly,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Death {
    /// At this instruction of the program's own.
    Freed(Address),
    /// Given up by its owner, likewise.
    Disowned(Address),
    Popped,
    OutOfScope,
}

impl Data {
    #[inline(always)]
    fn get(&self) -> &[u8] {
        match self {
            Self::Small(data) => data,
            Self::Large(data) => data,
            Self::Gone(_) => &[],
        }
    }

    #[inline(always)]
    fn get_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Small(data) => data,
            Self::Large(data) => data,
            Self::Gone(_) => &mut [],
        }
    }
}

impl Block {
    #[inline]
    pub(super) fn new(size: usize, origin: Origin, birth: u64) -> Self {
        let data = match length_with_bits(size) {
            ..=SMALL => Data::Small([0; SMALL]),
            length => Data::Large(vec![0; length].into()),
        };
        Self {
            data,
            size: size as u32,
            unset: size as u32,
            origin,
            permission: Permission::Writable,
            generation: 0,
            serial: 0,
            birth,
        }
    }

    /// Gives up the bytes, and keeps what an error message needs.
    pub(super) fn kill(&mut self, cause: Death) {
        (self.data, self.size, self.unset) = (Data::Gone(cause), 0, 0);
    }

    #[inline(always)]
    pub(super) fn death(&self) -> Option<Death> {
        if let Data::Gone(cause) = self.data { Some(cause) } else { None }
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
        self.permission == Permission::ReadOnly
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
        &self.data.get()[..self.size()]
    }

    /// All that a program could tell it by: its bytes, and which are set.
    pub fn image(&self) -> &[u8] {
        self.data.get().get(..length_with_bits(self.size())).unwrap_or_default()
    }

    /// The bytes of `range`, which from now on count as set.
    #[inline]
    pub(super) fn set_bytes(&mut self, range: Range<usize>) -> &mut [u8] {
        let (bytes, bits) = self.data.get_mut().split_at_mut(self.size as usize);
        for (index, mask) in masks(range.clone()) {
            self.unset -= (mask & !bits[index]).count_ones();
            bits[index] |= mask;
        }
        &mut bytes[range]
    }

    /// The byte keeps its bits, which are now a [`Lineage`](super::unset::Lineage).
    pub(super) fn unset_byte(&mut self, offset: usize) {
        self.unset += u32::from(self.is_set(offset..offset + 1));
        self.data.get_mut()[self.size as usize + offset / 8] &= !(1 << (offset % 8));
    }

    #[inline]
    pub fn is_set(&self, range: Range<usize>) -> bool {
        let bits = &self.data.get()[self.size()..];
        self.unset == 0 || masks(range).all(|(index, mask)| bits[index] & mask == mask)
    }

    pub(super) fn first_unset(&self, mut range: Range<usize>) -> Option<usize> {
        range.find(|&offset| !self.is_set(offset..offset + 1))
    }

    /// The value at `offset`, or `None` if it is unset or outside the block.
    #[inline(always)]
    pub fn get(&self, offset: usize, ty: Primitive) -> Option<Word> {
        let (data, range) = (self.data.get(), self.range(offset, ty)?);
        let word = match *data.get(range)? {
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
        let is_set = self.unset == 0
            || scalar_mask(offset, ty)
                & !u16::from_le_bytes(*data.get(self.size() + offset / 8..)?.first_chunk()?)
                == 0;
        is_set.then_some(word)
    }

    #[inline(always)]
    pub(super) fn range(&self, offset: usize, ty: Primitive) -> Option<Range<usize>> {
        let end = offset.checked_add(ty.size())?;
        if end <= self.size() { Some(offset..end) } else { None }
    }

    /// `None` if the place is outside the block.
    #[inline(always)]
    pub(super) fn put(&mut self, offset: usize, ty: Primitive, word: Word) -> Option<()> {
        let (range, size) = (self.range(offset, ty)?, self.size());
        let data = self.data.get_mut();
        let target = data.get_mut(range)?;
        let word =
            if ty == Primitive::Float { (float(word) as f32).to_bits().into() } else { word };
        // With a constant length, each copy is one machine instruction.
        match target.len() {
            4 => target.copy_from_slice(&word.to_le_bytes()[..4]),
            8 => target.copy_from_slice(&word.to_le_bytes()),
            2 => target.copy_from_slice(&word.to_le_bytes()[..2]),
            _ => *target.first_mut()? = word as u8,
        }
        if self.unset > 0 {
            let pair: &mut [u8; 2] = data.get_mut(size + offset / 8..)?.first_chunk_mut()?;
            let (old, mask) = (u16::from_le_bytes(*pair), scalar_mask(offset, ty));
            if mask & !old != 0 {
                self.unset -=
                    if mask & old == 0 { ty.size() as u32 } else { (mask & !old).count_ones() };
                *pair = (old | mask).to_le_bytes();
            }
        }
        Some(())
    }
}

/// There are bits to spare, so that those of a scalar can be read two bytes at a time.
fn length_with_bits(size: usize) -> usize {
    size + size / 8 + 2
}

/// The bits that stand for a scalar. They lie within two bytes, from the one at `offset / 8`.
#[inline(always)]
fn scalar_mask(offset: usize, ty: Primitive) -> u16 {
    ((1 << ty.size()) - 1) << (offset % 8)
}

/// The bits that stand for a range of bytes, eight at a time.
#[inline]
fn masks(range: Range<usize>) -> impl Iterator<Item = (usize, u8)> {
    (range.start / 8..range.end.div_ceil(8)).map(move |index| {
        let (from, to) = (range.start.saturating_sub(index * 8), (range.end - index * 8).min(8));
        (index, ((1_u16 << to) - (1 << from)) as u8)
    })
}
