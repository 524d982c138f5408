//! Blocks that belong to an object, as its elements belong to a container.
//!
//! When a block dies, so do those that its owners point to. So a container needs no code to free
//! it, and can still be shown while its frame is being popped.

use super::block::{Death, Origin};
use super::{Checked, Memory, Pointer};
use crate::ir::{Primitive, Type};

impl Memory {
    /// Ends the life of a block, and of all that it owns.
    pub(super) fn kill(&mut self, pointer: Pointer, cause: Death) {
        let owned = self.owned_by_block(pointer);
        self.bury(pointer, cause);
        if !owned.is_empty() {
            self.disown(owned);
        }
    }

    /// In a loop, as a chain may be long.
    pub(super) fn disown(&mut self, mut doomed: Vec<Pointer>) {
        while let Some(pointer) = doomed.pop() {
            // An object that was copied byte by byte shares its blocks with the original.
            if self.block(pointer).is_some_and(|block| matches!(block.origin, Origin::Heap(_))) {
                doomed.extend(self.owned_by_block(pointer));
                self.touch(pointer);
                if let Some(journal) = &mut self.journal {
                    let block = &self.blocks[pointer.block()];
                    journal.keep(pointer, 0..block.size(), block);
                }
                self.bury(pointer, Death::Disowned(self.culprit));
            }
        }
    }

    /// Ends what the objects of type `ty` in these bytes own, and makes them unset.
    pub(super) fn drop_objects(&mut self, first: Pointer, ty: &Type, size: usize) -> Checked<()> {
        let mut owned = Vec::new();
        self.find_owned(first, ty, size, &mut owned);
        self.forget(first, size, super::unset::Lineage::NONE)?;
        self.disown(owned);
        Ok(())
    }

    #[inline]
    fn owned_by_block(&self, pointer: Pointer) -> Vec<Pointer> {
        let (block, mut owned) = (&self.blocks[pointer.block()], Vec::new());
        if let Some(ty) =
            self.declaration(block).1.filter(|it| self.program.structs.owns_blocks(it))
        {
            self.find_owned(pointer.start(), ty, block.size(), &mut owned);
        }
        owned
    }

    fn find_owned(&self, first: Pointer, ty: &Type, size: usize, found: &mut Vec<Pointer>) {
        let (structs, element) = (&self.program.structs, ty.innermost());
        let Some(id) = element.struct_id().filter(|_| structs.owns_blocks(ty)) else { return };
        let Some(block) = self.block(first) else { return };
        for offset in (0..size.min(block.size())).step_by(self.size_of(element) as usize) {
            for field in structs.fields(id) {
                let address = first.plus(offset + field.offset as usize);
                if field.is_owner {
                    found
                        .extend(block.get(address.offset() as usize, Primitive::Long).map(Pointer));
                } else {
                    self.find_owned(address, &field.ty, self.size_of(&field.ty) as usize, found);
                }
            }
        }
    }
}
