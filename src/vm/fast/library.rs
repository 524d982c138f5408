//! Operations for the few parts of the library that a recursion calls all the time.

use super::chain::{Context, Operation, operation};
use super::operation::{Element, value};
use super::registers::{Operand, Register};
use crate::bytecode::Address;
use crate::ir::Primitive::Long;
use crate::ir::Word;
use crate::vm::block::Origin;
use crate::vm::library::{CALL_TRAFFIC, COUNT};
use crate::vm::memory::SMALLEST_HEAP_BLOCK;
use crate::vm::{Memory, Pointer, bytes_of};

/// Text ends in a zero, which may be read.
pub fn locate_in_container(to: Register, element: Element, is_text: bool) -> Operation {
    value(
        to,
        #[inline(always)]
        move |frame, memory| {
            let (container, index) = (Pointer(frame.get(element.array)), frame.get(element.index));
            let block = memory.visit(container)?;
            let first = block.get(container.offset_at(0)?, Long)?;
            let count = block.get(container.offset_at(COUNT as Word)?, Long)?;
            let is_inside = index >= 0 && index - Word::from(is_text) < count;
            is_inside.then(|| first.wrapping_add(index.wrapping_mul(element.stride)))
        },
    )
}

/// Of an array that knows it. Its stride is a power of two.
pub fn length(to: Register, array: Operand, stride: Word) -> Operation {
    let shift = stride.trailing_zeros();
    value(
        to,
        #[inline(always)]
        move |frame, memory| {
            let block =
                memory.visit(Pointer(frame.get(array))).filter(|it| it.death().is_none())?;
            Some((block.size() >> shift) as Word)
        },
    )
}

/// Stands for the call of a method that only gives a field of 8 bytes, as `size` does.
pub fn field(to: Register, object: Operand, offset: Word) -> Operation {
    operation(move |frame, context| {
        context.frame_counts.contains(&context.frames.len()).then_some(())?;
        frame.set(to, context.memory.read_at(Pointer(frame.get(object)), offset, Long)?);
        Some(())
    })
}

/// This and `free` have to end their chain, as they may use up its budget.
pub fn malloc(to: Register, size: Operand, call: u32) -> Operation {
    operation(move |frame, context| {
        // The stack must keep the room that it has been given.
        let size = frame.get(size);
        let spare = context.memory.room_in_words().checked_sub(context.stack.0.len())?;
        ((size as u64).max(SMALLEST_HEAP_BLOCK) <= bytes_of(spare)).then_some(())?;
        let block = context.charge(|memory| memory.allocate(size, Origin::Heap(call)).ok())?;
        frame.set(to, block.0);
        Some(())
    })
}

pub fn free(pointer: Operand, culprit: Address) -> Operation {
    operation(move |frame, context| {
        context.memory.culprit = culprit;
        context.charge(|memory| memory.free(Pointer(frame.get(pointer))).ok())
    })
}

impl Context<'_> {
    fn charge<T>(&mut self, call: impl FnOnce(&mut Memory) -> Option<T>) -> Option<T> {
        let before = self.memory.work();
        let result = call(self.memory)?;
        self.memory.add_traffic(CALL_TRAFFIC);
        let work = (self.memory.work() - before) as i64;
        self.steps_left -= work;
        self.library_work += work;
        Some(result)
    }
}
