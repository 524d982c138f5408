//! The life of a frame: its push, the blocks of its variables, its result and its pop.

use super::block::{Death, Origin};
use super::unset::Lineage;
use super::{Checked, Fault, Frame, Machine, Pointer};
use crate::bytecode::{Address, Function, Slot};
use crate::ir::tree::FunctionId;
use crate::ir::{Type, Warning, Word};

/// A function's value, or where it came from if it is unset. `None` if there is none.
type Given = Option<Result<Word, Lineage>>;

impl Machine {
    /// The arguments on top of the stack become the parameters, and the locals start unset.
    #[inline]
    pub(super) fn push_frame(&mut self, function: FunctionId, return_address: Address) {
        let callee = &self.program.functions[function];
        let base = self.stack.height - callee.arguments;
        self.frames.push(Frame { function, return_address, base });
        self.stack.push_unset_up_to(base + callee.slots);
    }

    /// Its words go with it, and so do the blocks of its variables.
    #[inline]
    pub(super) fn pop_frame(&mut self) -> Frame {
        let frame = self.top();
        for index in 0..self.function().owned.len() {
            self.end_variable(self.function().owned[index], Death::Popped);
        }
        self.frames.pop();
        self.stack.height = frame.base;
        frame
    }

    #[inline]
    pub(super) fn check_room_for(&self, callee: &Function) -> Checked<()> {
        let height = self.stack.height - callee.arguments + callee.slots;
        if self.is_too_deep_for(callee) || height > self.memory.room_in_words() {
            return Err(self.overflow(callee).into());
        }
        Ok(())
    }

    /// What the caller gets when the top frame returns with `given`.
    #[inline]
    pub(super) fn result(&mut self, given: Given) -> Checked<Given> {
        match given {
            None if self.function().result != Type::Void => self.missing_result().map(Some),
            // The result of the first call is the run's own: its status, or what a trace shows.
            Some(Err(lineage)) if self.frames.len() == 2 || self.is_result_used() => {
                Err(self.unset_result(lineage).into())
            }
            _ => Ok(given),
        }
    }

    /// The same for a function that ends without the value that it should give.
    fn missing_result(&mut self) -> Checked<Result<Word, Lineage>> {
        if self.program.is_call_of_main(self.top().return_address - 1) {
            return Ok(Ok(0));
        }
        if self.is_result_used() {
            return Err(self.missing_return().into());
        }
        let (lineage, function) = (self.passed_on(Lineage::NONE), self.function());
        let Type::Struct(_) = function.result else { return Ok(Err(lineage)) };
        // The value of a struct is its address, which the caller passed last.
        let address = self.stack.get(self.top().base + function.arguments - 1).unwrap_or_default();
        let size = self.program.structs.size_of(&function.result).unwrap_or_default();
        self.memory.forget(Pointer(address), size as usize, lineage)?;
        Ok(Ok(address))
    }

    fn is_result_used(&self) -> bool {
        !self.program.is_only_copied(self.top().return_address - 1)
    }

    pub(super) fn allocate(&mut self, slot: Slot) -> Checked<()> {
        // A declaration in a loop may be reached again without its block having been released.
        self.release(slot);
        let size = self.stack.peek(0);
        let block =
            self.memory.allocate(size, Origin::Local(self.pc)).map_err(|fault| match *fault {
                Fault::OutOfMemory { .. } => self.out_of_stack().into(),
                _ => fault,
            })?;
        if size == 0 {
            self.warn_if_empty(slot);
        }
        self.stack.pop();
        self.stack.set(self.top().base + slot as usize, Some(block.0));
        Ok(())
    }

    /// gcc allows `int a[0]` on purpose, but not a length that turns out to be 0.
    fn warn_if_empty(&mut self, slot: Slot) {
        let variable = self.function().variable_in(slot);
        let variable = variable.filter(|it| self.program.structs.size_of(&it.ty).is_none());
        if let Some(name) = variable.and_then(|variable| variable.name.clone()) {
            let span = self.program.span_at(self.pc);
            self.warn(span, |_| Warning::EmptyArray { name: name.to_string() });
        }
    }

    pub(super) fn release(&mut self, slot: Slot) {
        self.end_variable(slot, Death::OutOfScope);
    }

    fn end_variable(&mut self, slot: Slot, cause: Death) {
        let index = self.top().base + slot as usize;
        if let Some(address) = self.stack.get(index) {
            self.memory.culprit = self.own_pc();
            self.memory.kill(Pointer(address), cause);
            self.stack.set(index, None);
        }
    }
}
