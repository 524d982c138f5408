//! The dispatch loop: fetch an instruction, carry it out, and go round again.
#![allow(
    clippy::inline_always,
    reason = "one real call would move the loop's state out of registers"
)]

use super::block::Origin;
use super::library::Outcome;
use super::stack::Cursor;
use super::{Checked, Fault, Flow, Frame, Machine, Memory, Observer, Pointer, Stop, diagnose};
use crate::bytecode::{Address, Function, Instruction, Program, Slot};
use crate::typing::tree::FunctionId;
use crate::typing::{Operator, Primitive, Type, Word};

impl Machine {
    /// Runs until `steps_left` is used up, and then yields. Any other way out leaves the last
    /// instruction undone.
    #[inline(always)]
    #[allow(clippy::too_many_lines, reason = "the whole machine, best read in one piece")]
    pub(super) fn dispatch(
        &mut self,
        program: &Program,
        pc: &mut Address,
        stack: &mut Cursor,
        steps_left: &mut u64,
        observer: &mut impl Observer,
    ) -> Checked<Stop> {
        let code = &program.code[..];
        let mut base = self.top().base;
        let (last_step, last_work) = (self.steps + *steps_left, self.work() + *steps_left);

        while *steps_left > 0 {
            let instruction = &code[*pc as usize];
            *pc += 1;
            *steps_left -= 1;
            match *instruction {
                Instruction::Line(line) => {
                    if observer.line(line) == Flow::Pause {
                        return Ok(Stop::Paused);
                    }
                }

                Instruction::Push(word) => stack.push(word),
                Instruction::Pop => _ = stack.pop(),
                Instruction::Duplicate => {
                    let top = *stack.top();
                    stack.push(top);
                }
                Instruction::Tuck => {
                    let (top, second) = (stack.pop(), stack.pop());
                    stack.push(top);
                    stack.push(second);
                    stack.push(top);
                }

                Instruction::Load(slot) => match stack.get(base + slot as usize) {
                    Some(value) => stack.push(value),
                    None => return Err(self.unset(slot)),
                },
                Instruction::Store(slot) => {
                    let value = stack.pop();
                    stack.set(base + slot as usize, Some(value));
                }
                Instruction::Forget(slot) => stack.set(base + slot as usize, None),

                Instruction::Allocate(slot) => {
                    // A declaration in a loop may be reached again without having been released.
                    self.release(stack, base + slot as usize, false);
                    let block = self.allocate(slot, *stack.top())?;
                    stack.pop();
                    stack.set(base + slot as usize, Some(block.0));
                    if self.work() > last_work {
                        break;
                    }
                }
                Instruction::Release(slot) => self.release(stack, base + slot as usize, false),
                Instruction::Static(index) => stack.push(Pointer::to_static(index).0),
                Instruction::Offset(stride) => {
                    let (index, pointer) = (stack.pop(), Pointer(*stack.top()));
                    let moved = pointer.moved(index, stride);
                    *stack.top() = moved.ok_or_else(|| Memory::far_outside(pointer, index))?.0;
                }
                Instruction::Read(ty) => {
                    *stack.top() = self.memory.read(Pointer(*stack.top()), ty)?
                }
                Instruction::Write(ty) => {
                    let (value, pointer) = (stack.pop(), Pointer(stack.pop()));
                    self.memory.write(pointer, ty, value)?;
                }

                Instruction::Arithmetic(operator, ty) => {
                    let right = stack.pop();
                    *stack.top() = arithmetic(operator, ty, *stack.top(), right)?;
                }
                Instruction::ArithmeticWith(operator, ty, right) => {
                    *stack.top() = arithmetic(operator, ty, *stack.top(), right)?;
                }
                Instruction::Compare(comparison, ty) => {
                    let right = stack.pop();
                    *stack.top() = ty.compare(comparison, *stack.top(), right).into();
                }
                Instruction::CompareWith(comparison, ty, right) => {
                    *stack.top() = ty.compare(comparison, *stack.top(), right).into();
                }
                Instruction::Convert(from, to) => {
                    let value = *stack.top();
                    let converted = from.convert(value, to);
                    *stack.top() = converted.map_err(|_| diagnose::conversion(value, from, to))?;
                }

                Instruction::Jump(target) => *pc = target,
                Instruction::JumpUnless(target) => {
                    if stack.pop() == 0 {
                        *pc = target;
                    }
                }

                Instruction::Call(id) => {
                    let (id, callee) = (id as FunctionId, &program.functions[id as usize]);
                    let top = stack.height - callee.arguments + callee.slots;
                    if self.headroom() == 0 || !self.memory.has_room_for_slots(top) {
                        return Err(self.overflow(callee));
                    }
                    if top + callee.most_operands > stack.room() {
                        // The stack cannot grow in here. `run` makes room, and this is tried again.
                        (*pc, *steps_left) = (*pc - 1, *steps_left + 1);
                        break;
                    }
                    if observer.call(id) == Flow::Pause {
                        return Ok(Stop::Paused);
                    }
                    // The push of a frame: its parameters, its unset locals, its return address.
                    base = stack.height - callee.arguments;
                    stack.mark_unset(stack.height..top, true);
                    stack.height = top;
                    self.frames.push(Frame { function: id, return_address: *pc, base });
                    *pc = callee.entry;
                }
                Instruction::Return => {
                    let value = *stack.top();
                    if observer.leave(Some(value)) == Flow::Pause {
                        return Ok(Stop::Paused);
                    }
                    *pc = self.pop_frame(program, stack);
                    base = self.top().base;
                    stack.push(value);
                }
                Instruction::ReturnNothing => {
                    let owes_value = !matches!(self.running(program).result, Type::Void);
                    if owes_value && self.is_result_used() {
                        return Err(self.missing_return());
                    }
                    if observer.leave(None) == Flow::Pause {
                        return Ok(Stop::Paused);
                    }
                    *pc = self.pop_frame(program, stack);
                    base = self.top().base;
                    if owes_value {
                        stack.push(0);
                    }
                }

                Instruction::Library(id) => {
                    let site = &program.library_calls[id as usize];
                    let result =
                        match self.call_library(site, id, stack.last(site.arguments.len()))? {
                            Outcome::Done(result) => result,
                            Outcome::Stopped(stop) => return Ok(stop),
                        };
                    stack.height -= site.arguments.len();
                    if let Some(result) = result {
                        stack.push(result);
                    }
                    let flow = self.library.tell(observer, last_step - *steps_left - 1);
                    if flow == Flow::Pause || self.work() > last_work {
                        break;
                    }
                }
            }
        }
        Ok(Stop::Yielded)
    }

    /// Ends the top frame and everything in it, and gives its return address.
    #[inline(always)]
    fn pop_frame(&mut self, program: &Program, stack: &mut Cursor) -> Address {
        let (frame, function) = (self.top(), self.running(program));
        if function.slots > function.arguments {
            std::hint::cold_path();
            for &slot in &function.owned {
                self.release(stack, frame.base + slot as usize, true);
            }
            stack.mark_unset(frame.base..frame.base + function.slots, false);
        }
        stack.height = frame.base;
        self.frames.pop();
        frame.return_address
    }

    #[inline(never)]
    fn allocate(&mut self, slot: Slot, size: Word) -> Checked<Pointer> {
        let origin = Origin::Local { function: self.top().function as u32, slot };
        self.memory.allocate(size, origin).map_err(|fault| match *fault {
            Fault::OutOfMemory { .. } => self.out_of_stack().into(),
            _ => fault,
        })
    }

    /// Ends the life of the block whose address is at `index`, if there is one.
    #[inline(always)]
    fn release(&mut self, stack: &mut Cursor, index: usize, is_popped: bool) {
        if let Some(address) = stack.get(index) {
            self.memory.release(Pointer(address), is_popped);
            stack.set(index, None);
        }
    }

    #[inline(always)]
    pub(super) fn top(&self) -> Frame {
        self.frames[self.frames.len() - 1]
    }

    #[inline(always)]
    fn running<'a>(&self, program: &'a Program) -> &'a Function {
        &program.functions[self.top().function]
    }
}

#[inline(always)]
fn arithmetic(operator: Operator, ty: Primitive, left: Word, right: Word) -> Checked<Word> {
    ty.apply(operator, left, right)
        .map_err(|why| diagnose::arithmetic(why, operator, ty, left, right))
}
