//! Makes objects and arrays that are collected, and tells what they are.

use super::Call;
use crate::ir::routine::Managed;
use crate::ir::{Type, Word};
use crate::vm::block::Origin;
use crate::vm::{Block, Checked, Fault, Pointer};

impl Call<'_> {
    pub(super) fn managed(&mut self, routine: Managed) -> Checked<Word> {
        Ok(match routine {
            Managed::NewObject => {
                let size = self.stride(&self.site.result);
                let object = self.memory.allocate_collected(size, Origin::Object(self.id))?;
                if let Some(ty) = self.site.arguments.first().and_then(|(ty, _)| ty.scalar()) {
                    self.memory.write(object, ty, self.arguments[0])?;
                }
                object.0
            }
            Managed::NewArray => self.new_array(self.arguments[0])?.0,
            Managed::Length => self.block(0)?.size() as Word / self.stride_of(0),
            Managed::IsLike | Managed::IsText if self.pointer(0).is_null() => 0,
            Managed::IsLike => {
                let (block, example) = (self.block(0)?, &self.site.arguments[1].0);
                (!block.is_read_only() && self.memory.declaration(block).1 == example.pointee())
                    .into()
            }
            Managed::IsText => self.block(0)?.is_read_only().into(),
            Managed::Identity => {
                self.memory.touch_shared();
                self.block(0)?.serial().map_or_else(|| self.address(self.pointer(0)), Word::from)
            }
            Managed::CopyElements => {
                let (from, to) = (self.element_at(0)?, self.element_at(2)?);
                let clip = self.memory.cut(from, self.size(4) * self.stride_of(0) as usize)?;
                self.memory.paste(to, &clip).map(|()| 0)?
            }
            Managed::Rest => self.element_at(0)?.0,
        })
    }

    /// Of the type of the result.
    pub(super) fn new_array(&mut self, count: Word) -> Checked<Pointer> {
        let size = count.saturating_mul(self.stride(&self.site.result));
        self.memory.allocate_collected(size, Origin::Array(self.id))
    }

    /// The block that this argument points to.
    pub(super) fn block(&self, index: usize) -> Checked<&Block> {
        self.memory.touch(self.pointer(index));
        self.memory.block(self.pointer(index)).ok_or_else(|| Fault::NullPointer.into())
    }

    /// For an argument that is an array, and the next, which is an index.
    fn element_at(&self, index: usize) -> Checked<Pointer> {
        self.memory.element(self.pointer(index), self.arguments[index + 1], self.stride_of(index))
    }

    fn stride_of(&self, index: usize) -> Word {
        self.stride(&self.site.arguments[index].0)
    }

    fn stride(&self, pointer: &Type) -> Word {
        pointer.pointee().map_or(1, |element| self.memory.size_of(element))
    }
}
