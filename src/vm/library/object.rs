//! The few routines that containers and exceptions are built on.

use super::Call;
use crate::ir::routine::Object;
use crate::ir::{Container, Primitive, Type, Word};
use crate::vm::block::Origin;
use crate::vm::unset::Lineage;
use crate::vm::{Checked, Fault, Pointer};

/// Where a container has its count, after the pointer to its elements, and then its capacity.
pub const COUNT: usize = 8;
const CAPACITY: usize = 16;

impl Call<'_> {
    pub(super) fn object(&mut self, routine: Object) -> Checked<Word> {
        match routine {
            Object::Own => return self.own(self.arguments[0]).map(|block| block.0),
            Object::Disown => self.memory.disown(vec![self.pointer(0)]),
            Object::Drop | Object::Vacate if self.size(1) == 0 => {}
            Object::Drop => self.memory.drop_objects(
                self.pointer(0),
                pointee(&self.site.arguments[0].0),
                self.size(1),
            )?,
            Object::Vacate => self.memory.forget(self.pointer(0), self.size(1), Lineage::NONE)?,
            Object::At => return self.element(),
            Object::BlockSize => {
                return self.memory.heap_size(self.pointer(0)).map(|size| size as Word);
            }
            Object::FailOutside => {
                let (index, count) = (self.arguments[0], self.arguments[1]);
                return Err(Fault::OutsideContainer { index, count }.into());
            }
            Object::FailEmpty => return Err(Fault::EmptyContainer.into()),
            Object::FailAtEnd => return Err(Fault::IteratorAtEnd.into()),
            Object::FailNoFunction => return Err(Fault::NoFunctionPointedTo.into()),
            Object::Throw => self.shared().thrown = [self.arguments[0], self.arguments[1]],
            Object::ThrownType => return Ok(self.shared().thrown[0]),
            Object::Thrown => return Ok(self.shared().thrown[1]),
        }
        Ok(0)
    }

    fn own(&mut self, size: Word) -> Checked<Pointer> {
        self.memory.allocate_unnumbered(size, Origin::Heap(self.id))
    }

    fn element(&self) -> Checked<Word> {
        let ((first, count), index) = (self.elements(self.pointer(0))?, self.arguments[1]);
        // Text ends in a zero, which may be read.
        if index < 0 || index - Word::from(self.is_text(0)) >= count {
            return Err(Fault::OutsideContainer { index, count }.into());
        }
        let stride = self.memory.size_of(pointee(&self.site.result));
        Ok(first.0.wrapping_add(index.wrapping_mul(stride)))
    }

    fn elements(&self, container: Pointer) -> Checked<(Pointer, Word)> {
        Ok((Pointer(self.word_at(container)?), self.word_at(container.plus(COUNT))?))
    }

    fn word_at(&self, address: Pointer) -> Checked<Word> {
        if let Some(word) = self.memory.read(address, Primitive::Long) {
            return Ok(word);
        }
        self.memory.lineage(address, size_of::<Word>())?;
        Err(Fault::Unconstructed.into())
    }

    /// Whether this argument points to a container of text.
    pub(super) fn is_text(&self, index: usize) -> bool {
        let target = self.site.arguments[index].0.pointee();
        target.and_then(|ty| self.memory.program.structs.container(ty)) == Some(Container::Text)
    }

    pub(super) fn contained_text(&self, index: usize) -> Checked<Vec<u8>> {
        let (first, count) = self.elements(self.pointer(index))?;
        Ok(self.memory.bytes(first, count as usize)?.into())
    }

    /// For the container of text that the first argument points to.
    pub(super) fn replace_text(&mut self, text: &[u8]) -> Checked<()> {
        let (container, count) = (self.pointer(0), text.len() as Word);
        let mut first = self.elements(container)?.0;
        if count > self.word_at(container.plus(CAPACITY))? {
            self.memory.disown(vec![first]);
            first = self.memory.allocate_unnumbered(count + 1, Origin::Heap(self.id))?;
            self.memory.write(container, Primitive::Long, first.0)?;
            self.memory.write(container.plus(CAPACITY), Primitive::Long, count)?;
        }
        self.memory.write(container.plus(COUNT), Primitive::Long, count)?;
        self.memory.write_string(first, text)
    }
}

fn pointee(pointer: &Type) -> &Type {
    pointer.pointee().expect("typing gives these routines typed pointers")
}
