//! Many bytes at once, as the library uses memory: copies, fills and strings.

use std::borrow::Cow;
use std::ops::Range;

use super::shape::InnerText;
use super::unset::Lineage;
use super::{Checked, Fault, Memory, Pointer};
use crate::ir::{Primitive, Warning, Word};

impl Memory {
    /// Makes some bytes unset.
    pub(super) fn forget(
        &mut self,
        pointer: Pointer,
        size: usize,
        lineage: Lineage,
    ) -> Checked<()> {
        self.add_traffic(size);
        let (block, range) = self.access_mut(pointer, size)?;
        block.set_bytes(range.clone()).fill(lineage.0);
        range.for_each(|offset| block.unset_byte(offset));
        Ok(())
    }

    /// That of the first unset byte among these.
    pub(super) fn lineage(&self, pointer: Pointer, size: usize) -> Checked<Lineage> {
        let (block, range) = self.access(pointer, size)?;
        Ok(block.first_unset(range).map_or(Lineage::NONE, |offset| Lineage(block.bytes()[offset])))
    }

    /// Bytes to look at, set or not: an unset one reads as 0.
    pub(super) fn bytes(&self, pointer: Pointer, size: usize) -> Checked<Cow<'_, [u8]>> {
        let (block, range) = self.access(pointer, size)?;
        self.add_traffic(size);
        let value = |offset| block.get(offset, Primitive::UChar).unwrap_or(0) as u8;
        Ok(if block.is_set(range.clone()) {
            block.bytes()[range].into()
        } else {
            range.map(value).collect()
        })
    }

    /// Bytes to fill, which from now on count as set.
    pub(super) fn bytes_mut(&mut self, pointer: Pointer, size: usize) -> Checked<&mut [u8]> {
        self.access(pointer, size)?;
        self.add_traffic(size);
        self.forget_members(pointer, size);
        let (block, range) = self.access_mut(pointer, size)?;
        Ok(block.set_bytes(range))
    }

    /// A copy of some bytes, to be pasted elsewhere. Copying what is unset is no error.
    pub(super) fn cut(&self, pointer: Pointer, size: usize) -> Checked<Clip> {
        let (block, range) = self.access(pointer, size)?;
        self.add_traffic(size);
        let bytes = block.bytes()[range.clone()].to_vec();
        let is_set = |offset| block.is_set(offset..offset + 1);
        let unions = self.active_members.range((pointer.0, 0)..(pointer.plus(size).0, 0));
        Ok(Clip {
            bytes,
            members: unions
                .map(|(&(at, union), &member)| (at - pointer.0, union, member))
                .collect(),
            is_set: (!block.is_set(range.clone())).then(|| range.map(is_set).collect()),
        })
    }

    pub(super) fn paste(&mut self, pointer: Pointer, clip: &Clip) -> Checked<()> {
        self.bytes_mut(pointer, clip.bytes.len())?.copy_from_slice(&clip.bytes);
        let (block, range) = self.access_mut(pointer, clip.bytes.len())?;
        for (offset, _) in range.zip(clip.is_set.iter().flatten()).filter(|(_, is_set)| !**is_set) {
            block.unset_byte(offset);
        }
        let members = clip.members.iter();
        self.active_members.extend(members.map(|&(at, union, it)| ((pointer.0 + at, union), it)));
        Ok(())
    }

    pub(super) fn string(&self, pointer: Pointer) -> Checked<&[u8]> {
        self.string_up_to(pointer, usize::MAX)
    }

    /// The bytes before the closing zero, which need not be there if `most` bytes come first.
    pub(super) fn string_up_to(&self, pointer: Pointer, most: usize) -> Checked<&[u8]> {
        let (block, Range { start, .. }) = self.access(pointer, most.min(1))?;
        let rest = &block.bytes()[start..];
        let length =
            rest.iter().take(most).position(|&byte| byte == 0).unwrap_or(most.min(rest.len()));
        let needed = most.min(length + 1);
        self.add_traffic(needed);
        if self.inner_text(block, pointer).is_some_and(|array| needed > array.room && !array.is_row)
        {
            return Err(Fault::Unterminated { name: Some(self.text_name(pointer)) }.into());
        }
        if needed <= rest.len() && block.is_set(start..start + needed) {
            return Ok(&rest[..length]);
        }
        // A character that is a copy of nothing is no sign of a missing `\0`.
        Err(match block.first_unset(start..start + needed.min(rest.len())) {
            Some(offset) if offset == start || block.bytes()[offset] != Lineage::NONE.0 => {
                let lineage = Lineage(block.bytes()[offset]);
                self.traced_back(
                    self.unset(pointer.plus(offset - start)),
                    lineage,
                    &self.text_name(pointer),
                )
            }
            _ => Fault::Unterminated { name: self.name(block) },
        }
        .into())
    }

    /// Room for a string of `size` bytes, which has to stay within its own array.
    pub(super) fn string_mut(&mut self, pointer: Pointer, size: usize) -> Checked<&mut [u8]> {
        let array = self.block(pointer).and_then(|block| self.inner_text(block, pointer));
        if let Some(InnerText { room, is_row }) = array.filter(|array| size > array.room) {
            let (name, needed, room) = (self.text_name(pointer), size as u64, room as i64);
            if !is_row {
                return Err(Fault::TooSmall { name: Some(name), needed, room }.into());
            }
            self.warn(Warning::TextPastRow { name, needed, room });
        }
        self.bytes_mut(pointer, size)
    }

    pub(super) fn write_string(&mut self, pointer: Pointer, text: &[u8]) -> Checked<()> {
        let bytes = self.string_mut(pointer, text.len() + 1)?;
        bytes[..text.len()].copy_from_slice(text);
        bytes[text.len()] = 0;
        Ok(())
    }
}

pub(super) struct Clip {
    bytes: Vec<u8>,
    /// For each union in them: its offset, its number and its active member.
    members: Vec<(Word, usize, usize)>,
    /// `None` if all are.
    is_set: Option<Vec<bool>>,
}
