//! Checked memory. Bounds belong to an allocation, and every access is checked against them.

use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use super::block::{Block, Life, Origin};
use super::{Checked, Fault, Pointer};
use crate::bytecode::Program;
use crate::ir::tree::Static;
use crate::ir::{Primitive, Word};

/// Moving this many bytes takes about as long as one instruction.
pub const BYTES_PER_STEP: u64 = 4;
/// A dead block's number is not used again until this many more have died. Till then, an error
/// can say what a dangling pointer used to point to.
const QUARANTINE: usize = 4096;
/// What glibc's `malloc` takes for even the smallest block.
const SMALLEST_HEAP_BLOCK: u64 = 32;
/// The birth of what every call shares: globals, the heap, and the library's own state.
const SHARED: u64 = 0;
/// The birth of what never changes.
const CONSTANT: u64 = u64::MAX;

#[derive(Debug, Clone)]
pub struct Memory {
    pub(super) program: Rc<Program>,
    pub(super) blocks: Vec<Block>,
    dead: VecDeque<usize>,
    pub(super) limit: u64,
    in_use: u64,
    peak: Cell<u64>,
    births: u64,
    changes: u64,
    oldest_touched: Cell<u64>,
    traffic: Cell<u64>,
}

impl Memory {
    pub(super) fn new(program: Rc<Program>, limit: u64) -> Self {
        let mut null = Block::new(0, Origin::Static(0), SHARED);
        null.kill(Life::OutOfScope);
        let statics = program.statics.iter().zip(0..).map(|(each, index)| match each {
            Static::Variable { .. } => Block::new(0, Origin::Static(index), SHARED),
            Static::Text(bytes) => {
                let mut block = Block::new(bytes.len(), Origin::Static(index), CONSTANT);
                block.set_bytes(0..bytes.len()).copy_from_slice(bytes);
                block.life = Life::ReadOnly;
                block
            }
        });
        Self {
            blocks: std::iter::once(null).chain(statics).collect(),
            program,
            dead: VecDeque::new(),
            limit,
            in_use: 0,
            peak: Cell::new(0),
            births: SHARED + 1,
            changes: 0,
            oldest_touched: Cell::new(CONSTANT),
            traffic: Cell::new(0),
        }
    }

    /// The block that a pointer points into, if it is still alive.
    #[inline]
    pub fn block(&self, pointer: Pointer) -> Option<&Block> {
        self.blocks.get(pointer.block()).filter(|block| {
            block.generation == pointer.generation()
                && matches!(block.life, Life::Alive | Life::ReadOnly)
        })
    }

    /// The program's bytes that are alive.
    pub fn in_use(&self) -> u64 {
        self.in_use
    }

    /// The most that were alive since this was last asked.
    pub(super) fn take_peak(&self) -> u64 {
        self.peak.replace(self.in_use).max(self.in_use)
    }

    /// Grows with every change, so that a view of memory knows when it is out of date.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// The birth that the next local block will have.
    pub fn next_birth(&self) -> u64 {
        self.births
    }

    /// The earliest birth among the blocks used since this was last asked. A call that uses
    /// nothing born before it cannot depend on, or affect, anything outside itself.
    pub fn take_oldest_touched(&self) -> u64 {
        self.oldest_touched.replace(CONSTANT)
    }

    /// Notes a use of shared state that is no block, such as the input.
    pub(super) fn touch_shared(&self) {
        self.oldest_touched.set(SHARED);
    }

    /// The bytes moved in bulk so far.
    pub(super) fn traffic(&self) -> u64 {
        self.traffic.get()
    }

    pub(super) fn add_traffic(&self, bytes: usize) {
        self.traffic.set(self.traffic.get() + bytes as u64);
    }

    /// How many words the stack may have.
    pub(super) fn room_in_words(&self) -> usize {
        usize::try_from(self.limit.saturating_sub(self.in_use) / size_of::<Word>() as u64)
            .unwrap_or(usize::MAX)
    }

    /// Checks that `size` more bytes would be within the limit.
    pub(super) fn check_room(&self, size: i64) -> Checked<usize> {
        if size < 0 {
            return Err(Fault::NegativeSize.into());
        }
        if size > Pointer::MAX_OFFSET || self.in_use + size as u64 > self.limit {
            return Err(Fault::OutOfMemory { limit: self.limit }.into());
        }
        Ok(size as usize)
    }

    /// A new block, all unset.
    pub(super) fn allocate(&mut self, size: i64, origin: Origin) -> Checked<Pointer> {
        let size = self.check_room(size)?;
        let birth = if matches!(origin, Origin::Local { .. }) { self.births } else { SHARED };
        let mut block = Block::new(size, origin, birth);
        self.in_use += cost(&block);
        self.peak.set(self.peak.get().max(self.in_use));
        self.births += 1;
        self.changes += 1;
        self.add_traffic(size / 8 + 64);
        self.oldest_touched.set(self.oldest_touched.get().min(birth));

        let reused = (self.dead.len() > QUARANTINE).then(|| self.dead.pop_front()).flatten();
        let number = match reused {
            Some(number) => {
                block.generation = (self.blocks[number].generation + 1) % Pointer::GENERATIONS;
                number
            }
            _ if self.blocks.len() == Pointer::MAX_BLOCKS => {
                return Err(Fault::OutOfMemory { limit: self.limit }.into());
            }
            _ => self.blocks.len(),
        };
        let pointer = Pointer::to_block(number, block.generation);
        if number == self.blocks.len() {
            self.blocks.push(block);
        } else {
            self.blocks[number] = block;
        }
        Ok(pointer)
    }

    /// Gives a global its bytes, all zero.
    pub(super) fn define(&mut self, global: Pointer, size: i64) -> Checked<()> {
        let size = self.check_room(size)?;
        let block = &mut self.blocks[global.block()];
        *block = Block::new(size, block.origin, SHARED);
        block.set_bytes(0..size);
        self.in_use += size as u64;
        Ok(())
    }

    /// Counts a new block's bytes as set. They are zero already, and untouched pages cost nothing.
    pub(super) fn accept_zeroes(&mut self, pointer: Pointer) {
        let block = &mut self.blocks[pointer.block()];
        block.set_bytes(0..block.size());
    }

    /// Ends the life of a local's block.
    pub(super) fn release(&mut self, pointer: Pointer, is_popped: bool) {
        self.kill(pointer, if is_popped { Life::Popped } else { Life::OutOfScope });
    }

    /// The size of the heap block that `pointer` is the start of.
    pub(super) fn heap_size(&self, pointer: Pointer) -> Checked<usize> {
        self.touch_shared();
        match self.block(pointer) {
            Some(block) if matches!(block.origin, Origin::Heap(_)) && pointer.offset() == 0 => {
                Ok(block.size())
            }
            _ => Err(self.bad_free(pointer).into()),
        }
    }

    pub(super) fn free(&mut self, pointer: Pointer, call: u32) -> Checked<()> {
        if pointer != Pointer::NULL {
            self.heap_size(pointer)?;
            self.kill(pointer, Life::Freed(call));
        }
        Ok(())
    }

    fn kill(&mut self, pointer: Pointer, cause: Life) {
        let block = &mut self.blocks[pointer.block()];
        self.in_use -= cost(block);
        self.changes += 1;
        block.kill(cause);
        self.dead.push_back(pointer.block());
    }

    /// The block and the range in it of `size` bytes at `pointer`, if they are all there.
    #[inline(always)]
    fn find(&self, pointer: Pointer, size: usize) -> Option<(&Block, Range<usize>)> {
        let start = pointer.offset() as usize;
        let block = self
            .block(pointer)
            .filter(|block| start <= block.size() && size <= block.size() - start)?;
        self.oldest_touched.set(self.oldest_touched.get().min(block.birth));
        Some((block, start..start + size))
    }

    #[inline(always)]
    fn find_mut(&mut self, pointer: Pointer, size: usize) -> Option<(&mut Block, Range<usize>)> {
        let (_, range) =
            self.find(pointer, size).filter(|(block, _)| block.life != Life::ReadOnly)?;
        self.changes += 1;
        Some((&mut self.blocks[pointer.block()], range))
    }

    /// `None` where [`Memory::bad_read`] can say why.
    #[inline(always)]
    pub(super) fn get(&self, pointer: Pointer, ty: Primitive) -> Option<Word> {
        let (block, range) = self.find(pointer, ty.size())?;
        block.get(range.start, ty)
    }

    /// `None` where [`Memory::bad_write`] can say why.
    #[inline(always)]
    pub(super) fn put(&mut self, pointer: Pointer, ty: Primitive, word: Word) -> Option<()> {
        let (block, range) = self.find_mut(pointer, ty.size())?;
        block.put(range.start, ty, word);
        Some(())
    }

    pub(super) fn bad_read(&self, pointer: Pointer, ty: Primitive) -> Fault {
        self.access(pointer, ty.size()).map_or_else(|fault| *fault, |_| self.unset(pointer))
    }

    pub(super) fn bad_write(&self, pointer: Pointer, size: usize) -> Fault {
        self.access(pointer, size).map_or_else(|fault| *fault, |_| Fault::ReadOnly)
    }

    fn access(&self, pointer: Pointer, size: usize) -> Checked<(&Block, Range<usize>)> {
        self.find(pointer, size).ok_or_else(|| self.bad_access(pointer, size).into())
    }

    fn access_mut(&mut self, pointer: Pointer, size: usize) -> Checked<(&mut Block, Range<usize>)> {
        if self.find_mut(pointer, size).is_none() {
            return Err(self.bad_write(pointer, size).into());
        }
        let start = pointer.offset() as usize;
        Ok((&mut self.blocks[pointer.block()], start..start + size))
    }

    pub(super) fn write(&mut self, pointer: Pointer, ty: Primitive, word: Word) -> Checked<()> {
        self.put(pointer, ty, word).ok_or_else(|| self.bad_write(pointer, ty.size()).into())
    }

    /// Bytes to look at, set or not: an unset one reads as 0.
    pub(super) fn bytes(&self, pointer: Pointer, size: usize) -> Checked<&[u8]> {
        let (block, range) = self.access(pointer, size)?;
        self.add_traffic(size);
        Ok(&block.bytes()[range])
    }

    /// Bytes to fill, which from now on count as set.
    pub(super) fn bytes_mut(&mut self, pointer: Pointer, size: usize) -> Checked<&mut [u8]> {
        self.access(pointer, size)?;
        self.add_traffic(size);
        let (block, range) = self.access_mut(pointer, size)?;
        Ok(block.set_bytes(range))
    }

    /// A copy of some bytes, to be pasted elsewhere. Copying what is unset is no error.
    pub(super) fn cut(&self, pointer: Pointer, size: usize) -> Checked<Clip> {
        let bytes = self.bytes(pointer, size)?.to_vec();
        let (block, range) = self.access(pointer, size)?;
        let is_set = |offset| block.is_set(offset..offset + 1);
        Ok(Clip {
            bytes,
            is_set: (!block.is_set(range.clone())).then(|| range.map(is_set).collect()),
        })
    }

    pub(super) fn paste(&mut self, pointer: Pointer, clip: &Clip) -> Checked<()> {
        self.bytes_mut(pointer, clip.bytes.len())?.copy_from_slice(&clip.bytes);
        let (block, range) = self.access_mut(pointer, clip.bytes.len())?;
        for (offset, _) in range.zip(clip.is_set.iter().flatten()).filter(|(_, is_set)| !**is_set) {
            block.unset_byte(offset);
        }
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
        if needed <= rest.len() && block.is_set(start..start + needed) {
            Ok(&rest[..length])
        } else if length == 0 {
            Err(self.unset(pointer).into())
        } else {
            Err(Fault::Unterminated { name: self.name(block) }.into())
        }
    }

    /// Makes a byte unset, if it is one that can be written to.
    pub(super) fn forget_byte(&mut self, pointer: Pointer) {
        if let Some((block, range)) = self.find_mut(pointer, 1) {
            block.unset_byte(range.start);
        }
    }

    pub(super) fn write_string(&mut self, pointer: Pointer, text: &[u8]) -> Checked<()> {
        let bytes = self.bytes_mut(pointer, text.len() + 1)?;
        bytes[..text.len()].copy_from_slice(text);
        bytes[text.len()] = 0;
        Ok(())
    }
}

pub(super) struct Clip {
    bytes: Vec<u8>,
    /// `None` if all are.
    is_set: Option<Vec<bool>>,
}

fn cost(block: &Block) -> u64 {
    let size = block.size() as u64;
    if let Origin::Heap(_) = block.origin { size.max(SMALLEST_HEAP_BLOCK) } else { size }
}
