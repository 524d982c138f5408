//! What memory held when the journal was opened, for showing what has changed since.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Block, Memory, Pointer};
use crate::ir::{Primitive, Word};

const PAGE: usize = 64;
/// Past these limits, further changes go unnoted. No picture could show so many.
const MOST_PAGES_AT_ONCE: usize = 64;
const MOST_PAGES: usize = 4096;
const MOST_WRITES: u32 = 1 << 18;
const MOST_FREED: usize = 64;
const LARGEST_FREED: usize = 1024;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Journal {
    /// By the address at which each starts. `None` is a byte that was unset.
    pages: FxHashMap<Pointer, [Option<u8>; PAGE]>,
    /// The address of each block of the heap that was freed, and the block as it then was.
    freed: Vec<(Pointer, Block)>,
    writes: u32,
}

/// The block is dead, and the journal had no room for it.
struct Forgotten;

impl Journal {
    fn is_full(&self) -> bool {
        self.writes >= MOST_WRITES || self.pages.len() >= MOST_PAGES
    }

    /// `range` is about to be written, in the block that `pointer` is in.
    #[inline(never)]
    pub(super) fn keep(&mut self, pointer: Pointer, range: Range<usize>, block: &Block) {
        if self.is_full() {
            return;
        }
        self.writes += 1;
        for start in (range.start / PAGE * PAGE..range.end).step_by(PAGE).take(MOST_PAGES_AT_ONCE) {
            let page = || copy_of_page(block, start);
            self.pages.entry(pointer.start().plus(start)).or_insert_with(page);
        }
    }

    pub(super) fn keep_freed(&mut self, pointer: Pointer, block: &Block) {
        if self.freed.len() < MOST_FREED && block.size() <= LARGEST_FREED {
            self.freed.push((pointer, block.clone()));
        }
    }
}

fn copy_of_page(block: &Block, start: usize) -> [Option<u8>; PAGE] {
    let (range, mut page) = (start..block.size().min(start + PAGE), [None; PAGE]);
    let is_whole = block.is_set(range.clone());
    for offset in range {
        let is_set = is_whole || block.is_set(offset..offset + 1);
        page[offset - start] = if is_set { Some(block.bytes()[offset]) } else { None };
    }
    page
}

fn byte(block: &Block, offset: usize) -> Option<u8> {
    block.get(offset, Primitive::UChar).map(|word| word as u8)
}

impl Memory {
    /// Whether any of `size` bytes differs from what it was when the journal was opened.
    pub fn has_changed(&self, pointer: Pointer, size: usize) -> bool {
        self.differs(pointer, pointer, size)
    }

    /// The same for bytes that lay at `then`, and have been moved since.
    pub fn differs(&self, now: Pointer, then: Pointer, size: usize) -> bool {
        let Some(block) = self.block(now).filter(|_| self.journal.is_some()) else { return false };
        (0..size.min(PAGE * MOST_PAGES_AT_ONCE)).any(|offset| {
            let old = self.byte_before(then.plus(offset));
            old.is_ok_and(|old| old != byte(block, now.offset() as usize + offset))
        })
    }

    /// The word that was at an address when the journal was opened, if it was set.
    pub fn word_before(&self, pointer: Pointer) -> Option<Word> {
        (0..size_of::<Word>()).rev().try_fold(0, |word, offset| {
            Some(word << 8 | Word::from(self.byte_before(pointer.plus(offset)).ok()??))
        })
    }

    fn byte_before(&self, pointer: Pointer) -> Result<Option<u8>, Forgotten> {
        let offset = usize::try_from(pointer.offset()).map_err(|_| Forgotten)?;
        let start = pointer.start().plus(offset / PAGE * PAGE);
        match self.journal.as_ref().and_then(|journal| journal.pages.get(&start)) {
            Some(page) => Ok(page[offset % PAGE]),
            None => self.block(pointer).map(|block| byte(block, offset)).ok_or(Forgotten),
        }
    }

    /// Whether any byte that is still alive does, or any of the heap has been freed.
    pub fn has_any_change(&self) -> bool {
        let mut pages = self.journal.iter().flat_map(|journal| journal.pages.keys());
        !self.freed().is_empty() || pages.any(|&page| self.has_changed(page, PAGE))
    }

    /// The distance from `pointer` of each such byte, in order.
    pub fn changed_bytes(&self, pointer: Pointer, size: usize) -> impl Iterator<Item = usize> {
        let pages = self.journal.iter().flat_map(|journal| &journal.pages);
        let mut pages: Vec<_> = pages.filter(|(page, _)| page.start() == pointer.start()).collect();
        pages.sort_unstable_by_key(|(page, _)| page.0);
        let (block, start) = (self.block(pointer), pointer.offset() as usize);
        let bytes = pages.into_iter().flat_map(|(page, old)| (page.offset() as usize..).zip(old));
        let changed =
            bytes.filter(move |(offset, old)| block.is_some_and(|it| byte(it, *offset) != **old));
        changed.filter_map(move |(offset, _)| offset.checked_sub(start).filter(|at| *at < size))
    }

    /// The blocks of the heap that have been freed since the journal was opened.
    pub fn freed(&self) -> &[(Pointer, Block)] {
        self.journal.as_ref().map_or(&[], |journal| &journal.freed)
    }
}
