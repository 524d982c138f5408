//! Checked memory. Bounds belong to an allocation, and every access is checked against them.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::rc::Rc;

use super::block::{Block, Death, Origin, Permission};
use super::journal::Journal;
use super::{Checked, Fault, Pointer};
use crate::bytecode::{Address, Program};
use crate::ir::tree::Static;
use crate::ir::{Primitive, Warning, Word};

/// Moving this many bytes takes about as long as one instruction.
const BYTES_PER_STEP: u64 = 4;
/// A dead block's number is not used again until this many more have died. Till then, an error
/// can say what a dangling pointer used to point to.
const QUARANTINE: usize = 4096;
/// What glibc's `malloc` takes for even the smallest block.
pub const SMALLEST_HEAP_BLOCK: u64 = 32;
/// What an object takes beyond its fields.
const OBJECT_HEADER: u64 = 64;
/// The birth of what every call shares: globals, and the library's own state.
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
    /// Garbage is collected once this many bytes are in use. `None` until there could be any.
    pub(super) next_collection: Option<u64>,
    births: u64,
    pub(super) heap: HeapCount,
    /// Only while a trace wants to show what changes.
    pub(super) journal: Option<Box<Journal>>,
    changes: u64,
    oldest_touched: Cell<u64>,
    traffic: Cell<u64>,
    /// The instructions that have made the first copy of something unset; see `unset.rs`.
    pub(super) first_copies: Vec<Address>,
    /// The program's own instruction that is being carried out, perhaps by way of the library.
    pub(super) culprit: Address,
    /// For each union whose use is known, the member that was last written.
    pub(super) active_members: BTreeMap<(Word, usize), usize>,
    /// About the instruction that is being carried out.
    warning: Option<Box<Warning>>,
}

/// Of the blocks that the program has asked for itself. The counts wrap round.
#[derive(Debug, Clone, Copy, Default)]
pub struct HeapCount {
    pub made: u32,
    /// Those that it has yet to free.
    pub alive: u32,
}

impl Memory {
    pub(super) fn new(program: Rc<Program>, limit: u64) -> Self {
        let mut null = Block::new(0, Origin::Static(0), SHARED);
        null.kill(Death::OutOfScope);
        let statics = program.statics.iter().zip(0..).map(|(each, index)| {
            let bytes = match each {
                Static::Variable { .. } => return Block::new(0, Origin::Static(index), SHARED),
                Static::Text(bytes) => bytes,
                Static::WideText(units) => &units.iter().flat_map(|it| it.to_le_bytes()).collect(),
            };
            let mut block = Block::new(bytes.len(), Origin::Static(index), CONSTANT);
            block.set_bytes(0..bytes.len()).copy_from_slice(bytes);
            block.permission = Permission::ReadOnly;
            block
        });
        Self {
            blocks: std::iter::once(null).chain(statics).collect(),
            program,
            dead: VecDeque::new(),
            limit,
            in_use: 0,
            peak: Cell::new(0),
            next_collection: None,
            births: SHARED + 1,
            heap: HeapCount::default(),
            journal: None,
            changes: 0,
            oldest_touched: Cell::new(CONSTANT),
            traffic: Cell::new(0),
            first_copies: Vec::new(),
            culprit: 0,
            active_members: BTreeMap::new(),
            warning: None,
        }
    }

    /// The block that a pointer points into, if it is still alive.
    #[inline(always)]
    pub fn block(&self, pointer: Pointer) -> Option<&Block> {
        let block = self.blocks.get(pointer.block())?;
        (block.generation == pointer.generation() && block.death().is_none()).then_some(block)
    }

    /// Every block that is alive, with its address, unless there have been more than `most` at once.
    pub fn all_blocks(&self, most: usize) -> Option<impl Iterator<Item = (Pointer, &Block)>> {
        let addresses = self
            .blocks
            .iter()
            .enumerate()
            .map(|(number, it)| Pointer::to_block(number, it.generation));
        (self.blocks.len() <= most + QUARANTINE)
            .then(|| addresses.filter_map(|address| Some((address, self.block(address)?))))
    }

    /// The member of the union at this address that was last written, if that is known.
    pub fn active_member(&self, address: Pointer, union: usize) -> Option<usize> {
        self.active_members.get(&(address.0, union)).copied()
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

    /// The birth that the next block will have.
    pub fn next_birth(&self) -> u64 {
        self.births
    }

    pub(super) fn replace_birth(&mut self, block: Pointer, birth: Option<u64>) -> u64 {
        let birth = birth.unwrap_or(self.births);
        self.births = self.births.max(birth + 1);
        std::mem::replace(&mut self.blocks[block.block()].birth, birth)
    }

    pub fn heap_count(&self) -> HeapCount {
        self.heap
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

    /// The steps that the bytes moved in bulk so far count as.
    pub(super) fn work(&self) -> u64 {
        self.traffic.get() / BYTES_PER_STEP
    }

    #[inline(always)]
    pub(super) fn add_traffic(&self, bytes: usize) {
        self.traffic.set(self.traffic.get() + bytes as u64);
    }

    /// Notes something that is wrong, but that the run can go on after.
    pub(super) fn warn(&mut self, warning: Warning) {
        self.warning = Some(warning.into());
    }

    pub(super) fn take_warning(&mut self) -> Option<Box<Warning>> {
        self.warning.take()
    }

    pub(super) fn set_const(&mut self, variable: Pointer, is_const: bool) {
        self.blocks[variable.block()].permission =
            if is_const { Permission::Const } else { Permission::Writable };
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
        let pointer = self.allocate_unnumbered(size, origin)?;
        if let Origin::Heap(_) | Origin::Object(_) = origin {
            self.heap.made = self.heap.made.wrapping_add(1);
            self.heap.alive += u32::from(matches!(origin, Origin::Heap(_)));
            self.blocks[pointer.block()].serial = self.heap.made.max(1);
        }
        Ok(pointer)
    }

    /// The same for a block that the program never sees as one.
    pub(super) fn allocate_unnumbered(&mut self, size: i64, origin: Origin) -> Checked<Pointer> {
        let (size, birth) = (self.check_room(size)?, self.births);
        let reused = (self.dead.len() > QUARANTINE).then(|| self.dead.pop_front()).flatten();
        if reused.is_none() && self.blocks.len() == Pointer::MAX_BLOCKS {
            return Err(Fault::OutOfMemory { limit: self.limit }.into());
        }
        let mut block = Block::new(size, origin, birth);
        self.in_use += cost(&block);
        self.peak.set(self.peak.get().max(self.in_use));
        self.births += 1;
        self.changes += 1;
        self.add_traffic(size / 8 + 64);
        self.oldest_touched.set(self.oldest_touched.get().min(birth));

        let Some(number) = reused else {
            self.blocks.push(block);
            return Ok(Pointer::to_block(self.blocks.len() - 1, 0));
        };
        let generation = (self.blocks[number].generation + 1) % Pointer::GENERATIONS;
        block.generation = generation;
        self.blocks[number] = block;
        Ok(Pointer::to_block(number, generation))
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

    /// The size of the heap block that `pointer` is the start of.
    pub(super) fn heap_size(&self, pointer: Pointer) -> Checked<usize> {
        match self.visit(pointer).filter(|block| block.death().is_none()) {
            Some(block) if matches!(block.origin, Origin::Heap(_)) && pointer.offset() == 0 => {
                Ok(block.size())
            }
            _ => Err(self.bad_free(pointer).into()),
        }
    }

    pub(super) fn free(&mut self, pointer: Pointer) -> Checked<()> {
        if pointer != Pointer::NULL {
            self.heap_size(pointer)?;
            if let Some(journal) = &mut self.journal {
                journal.keep_freed(pointer, &self.blocks[pointer.block()]);
            }
            self.kill(pointer, Death::Freed(self.culprit));
        }
        Ok(())
    }

    /// Ends the life of this block alone.
    pub(super) fn bury(&mut self, pointer: Pointer, cause: Death) {
        self.forget_members(pointer.start(), Pointer::MAX_OFFSET as usize);
        let block = &mut self.blocks[pointer.block()];
        self.in_use -= cost(block);
        self.heap.alive -= u32::from(block.serial > 0 && !block.is_collected());
        self.changes += 1;
        block.kill(cause);
        self.dead.push_back(pointer.block());
    }

    /// Notes a use of the block, though none of its bytes is read.
    #[inline(always)]
    pub fn touch(&self, pointer: Pointer) {
        if let Some(block) = self.block(pointer) {
            note_birth(&self.oldest_touched, block);
        }
    }

    /// The unions in these bytes have been written as a whole.
    #[inline]
    pub(super) fn forget_members(&mut self, first: Pointer, size: usize) {
        if self.active_members.is_empty() {
            return;
        }
        let keys = (first.0, 0)..(first.plus(size).0, 0);
        while let Some((&key, _)) = self.active_members.range(keys.clone()).next() {
            self.active_members.remove(&key);
        }
    }

    /// The block and the range in it of `size` bytes at `pointer`, if they are all there.
    #[inline(always)]
    fn find(&self, pointer: Pointer, size: usize) -> Option<(&Block, Range<usize>)> {
        let start = pointer.offset() as usize;
        let block = self
            .block(pointer)
            .filter(|block| start <= block.size() && size <= block.size() - start)?;
        note_birth(&self.oldest_touched, block);
        Some((block, start..start + size))
    }

    pub(super) fn element(&self, array: Pointer, index: Word, stride: Word) -> Checked<Pointer> {
        array.moved(index, stride).ok_or_else(|| self.far_outside(array, index).into())
    }

    /// Notes a use of the block, and gives it. It may be dead, but then it has no bytes.
    #[inline(always)]
    pub(super) fn visit(&self, pointer: Pointer) -> Option<&Block> {
        let block = self.blocks.get(pointer.block())?;
        if block.generation != pointer.generation() {
            return None;
        }
        note_birth(&self.oldest_touched, block);
        Some(block)
    }

    /// `None` if the bytes are not there, or not set.
    pub(super) fn read(&self, pointer: Pointer, ty: Primitive) -> Option<Word> {
        self.read_at(pointer, 0, ty)
    }

    /// The same so many bytes further on.
    #[inline(always)]
    pub(super) fn read_at(&self, pointer: Pointer, distance: Word, ty: Primitive) -> Option<Word> {
        self.visit(pointer)?.get(pointer.offset_at(distance)?, ty)
    }

    /// The same in the block with this number, which never dies.
    #[inline(always)]
    pub(super) fn read_static(&self, number: usize, offset: Word, ty: Primitive) -> Option<Word> {
        let block = self.blocks.get(number)?;
        note_birth(&self.oldest_touched, block);
        block.get(offset.try_into().ok()?, ty)
    }

    /// `None` where it takes [`Memory::write`] to say what is wrong.
    #[inline(always)]
    pub(super) fn try_write(
        &mut self,
        pointer: Pointer,
        distance: Word,
        ty: Primitive,
        word: Word,
    ) -> Option<()> {
        let block = self.blocks.get_mut(pointer.block())?;
        if block.generation != pointer.generation()
            || !matches!(block.permission, Permission::Writable)
        {
            return None;
        }
        note_birth(&self.oldest_touched, block);
        let offset = pointer.offset_at(distance)?;
        if let Some(journal) = &mut self.journal {
            std::hint::cold_path();
            journal.keep(pointer, block.range(offset, ty)?, block);
        }
        block.put(offset, ty, word)?;
        self.changes += 1;
        Some(())
    }

    pub(super) fn access(&self, pointer: Pointer, size: usize) -> Checked<(&Block, Range<usize>)> {
        self.find(pointer, size).ok_or_else(|| self.bad_access(pointer, size).into())
    }

    pub(super) fn access_mut(
        &mut self,
        pointer: Pointer,
        size: usize,
    ) -> Checked<(&mut Block, Range<usize>)> {
        let (block, range) = self.access(pointer, size)?;
        match block.permission {
            Permission::ReadOnly => return Err(Fault::ReadOnly.into()),
            Permission::Const => {
                self.warn(Warning::ConstChanged { name: self.name(block).unwrap_or_default() });
            }
            Permission::Writable => {}
        }
        self.changes += 1;
        let block = &mut self.blocks[pointer.block()];
        if let Some(journal) = &mut self.journal {
            journal.keep(pointer, range.clone(), block);
        }
        Ok((block, range))
    }

    pub(super) fn write(&mut self, pointer: Pointer, ty: Primitive, word: Word) -> Checked<()> {
        let (block, range) = self.access_mut(pointer, ty.size())?;
        block.put(range.start, ty, word).expect("the range has been checked");
        Ok(())
    }
}

#[inline(always)]
fn note_birth(oldest: &Cell<u64>, block: &Block) {
    if block.birth < oldest.get() {
        std::hint::cold_path();
        oldest.set(block.birth);
    }
}

fn cost(block: &Block) -> u64 {
    let size = block.size() as u64;
    match block.origin {
        Origin::Heap(_) => size.max(SMALLEST_HEAP_BLOCK),
        Origin::Object(_) | Origin::Array(_) => size + OBJECT_HEADER,
        Origin::Static(_) | Origin::Local(_) => size,
    }
}
