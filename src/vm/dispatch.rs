//! The dispatch loop: fetch an instruction, carry it out, and go round again.

use super::block::Origin;
use super::memory::BYTES_PER_STEP;
use super::{Checked, Fault, Flow, Frame, Machine, Memory, Observer, Pointer, Stop, diagnose};
use crate::bytecode::{Address, Function, Instruction, Slot};
use crate::typing::tree::FunctionId;
use crate::typing::{Type, Word};

impl Machine {
    pub(super) fn dispatch(&mut self, observer: &mut impl Observer, budget: u64) -> Checked<Stop> {
        let program = self.program.clone();
        let mut base = self.top().base;
        let last_step = self.steps.saturating_add(budget);
        let last_traffic =
            self.memory.traffic().saturating_add(budget.saturating_mul(BYTES_PER_STEP));

        while self.steps < last_step {
            let mut next = self.pc + 1;
            match program.code[self.pc as usize] {
                Instruction::Line(line) => {
                    if observer.line(self, line) == Flow::Pause {
                        return Ok(Stop::Paused);
                    }
                }
                Instruction::Push(word) => self.push(word),
                Instruction::Pop => drop(self.pop()),
                Instruction::Duplicate => self.push(self.peek()),
                Instruction::Tuck => self.operands.insert(self.operands.len() - 2, self.peek()),

                Instruction::Load(slot) => match self.slots[base + slot as usize] {
                    Some(value) => self.push(value),
                    None => return Err(self.unset(slot)),
                },
                Instruction::Store(slot) => self.slots[base + slot as usize] = Some(self.pop()),
                Instruction::Forget(slot) => self.slots[base + slot as usize] = None,

                Instruction::Allocate(slot) => {
                    self.allocate(slot)?;
                    if self.memory.traffic() > last_traffic {
                        return Ok(self.finish_step(Stop::OutOfSteps));
                    }
                }
                Instruction::Release(slot) => self.release(slot, false),
                Instruction::Static(index) => self.push(Pointer::to_static(index).0),
                Instruction::Offset(stride) => {
                    let (index, pointer) = (self.pop(), Pointer(self.pop()));
                    let moved = pointer
                        .moved(index, stride)
                        .ok_or_else(|| Memory::far_outside(pointer, index))?;
                    self.push(moved.0);
                }
                Instruction::Read(ty) => {
                    let pointer = Pointer(self.pop());
                    self.push(self.memory.read(pointer, ty)?);
                }
                Instruction::Write(ty) => {
                    let (value, pointer) = (self.pop(), Pointer(self.pop()));
                    self.memory.write(pointer, ty, value)?;
                }

                Instruction::Arithmetic(operator, ty) => {
                    let (right, left) = (self.pop(), self.pop());
                    let result = ty.apply(operator, left, right);
                    self.push(
                        result
                            .map_err(|why| diagnose::arithmetic(why, operator, ty, left, right))?,
                    );
                }
                Instruction::Compare(comparison, ty) => {
                    let (right, left) = (self.pop(), self.pop());
                    self.push(ty.compare(comparison, left, right).into());
                }
                Instruction::Convert(from, to) => {
                    let value = self.pop();
                    self.push(
                        from.convert(value, to)
                            .map_err(|_| diagnose::conversion(value, from, to))?,
                    );
                }

                Instruction::Jump(target) => next = target,
                Instruction::JumpUnless(target) => {
                    if self.pop() == 0 {
                        next = target;
                    }
                }

                Instruction::Call(id) => {
                    let function = &program.functions[id as usize];
                    if self.headroom() == 0
                        || !self.memory.has_room_for_slots(self.slots.len() + function.slots)
                    {
                        return Err(self.overflow(function));
                    }
                    if observer.call(self, id as FunctionId) == Flow::Pause {
                        return Ok(Stop::Paused);
                    }
                    base = self.push_frame(id as FunctionId, function, next);
                    next = function.entry;
                }
                instruction @ (Instruction::Return | Instruction::ReturnNothing) => {
                    let value = (instruction == Instruction::Return).then(|| self.peek());
                    let function = &program.functions[self.top().function];
                    let lacks_value = value.is_none() && function.result != Type::Void;
                    if lacks_value && self.is_result_used() {
                        return Err(self.missing_return());
                    }
                    if observer.leave(self, value) == Flow::Pause {
                        return Ok(Stop::Paused);
                    }
                    if lacks_value {
                        self.push(0);
                    }
                    next = self.pop_frame(function);
                    base = self.top().base;
                }
                Instruction::Library(id) => {
                    if let Some(stop) =
                        self.call_library(&program.library_calls[id as usize], id, observer)?
                    {
                        return Ok(stop);
                    }
                    if self.memory.traffic() > last_traffic {
                        return Ok(self.finish_step(Stop::OutOfSteps));
                    }
                }
            }
            self.pc = next;
            self.steps += 1;
        }
        Ok(Stop::OutOfSteps)
    }

    /// Moves the arguments from the operand stack into a new frame, and returns its base.
    #[inline]
    fn push_frame(
        &mut self,
        id: FunctionId,
        function: &Function,
        return_address: Address,
    ) -> usize {
        let base = self.slots.len();
        let first = self.operands.len() - function.arguments;
        self.slots.extend(self.operands[first..].iter().copied().map(Some));
        self.slots.resize(base + function.slots, None);
        self.operands.truncate(first);
        self.frames.push(Frame { function: id, return_address, base });
        base
    }

    /// Ends the top frame and everything in it, and returns its return address.
    #[inline]
    fn pop_frame(&mut self, function: &Function) -> Address {
        for &slot in &function.owned {
            self.release(slot, true);
        }
        let frame = self.top();
        self.frames.pop();
        self.slots.truncate(frame.base);
        frame.return_address
    }

    fn allocate(&mut self, slot: Slot) -> Checked<()> {
        // A declaration in a loop is reached again, perhaps by a `continue` that skipped the release.
        self.release(slot, false);
        let (frame, size) = (self.top(), self.pop());
        let origin = Origin::Local { function: frame.function as u32, slot };
        let block = self.memory.allocate(size, origin).map_err(|fault| match *fault {
            Fault::OutOfMemory { .. } => self.out_of_stack(),
            other => other,
        })?;
        self.slots[frame.base + slot as usize] = Some(block.0);
        Ok(())
    }

    fn release(&mut self, slot: Slot, is_popped: bool) {
        let index = self.top().base + slot as usize;
        if let Some(address) = self.slots[index].take() {
            self.memory.release(Pointer(address), is_popped);
        }
    }

    pub(super) fn finish_step(&mut self, stop: Stop) -> Stop {
        self.pc += 1;
        self.steps += 1;
        stop
    }

    #[inline]
    pub(super) fn top(&self) -> Frame {
        self.frames[self.frames.len() - 1]
    }

    #[inline]
    fn push(&mut self, word: Word) {
        self.operands.push(word);
    }

    #[inline]
    fn peek(&self) -> Word {
        self.operands[self.operands.len() - 1]
    }

    #[inline]
    fn pop(&mut self) -> Word {
        self.operands.pop().expect("the compiler pushes every operand that is popped")
    }
}
