//! What the dispatch loop traps for: blocks of memory, the library, conversions of real numbers,
//! stacks that have to grow, and every failed check.

use super::block::Origin;
use super::{Checked, Fault, Flow, Machine, Memory, Observer, Pointer, Stop, diagnose};
use crate::bytecode::{Function, Instruction, Program, Slot};
use crate::ir::{Operator, Primitive, Type, Word};

impl Machine {
    /// Deals with the instruction at `pc`, and says whether the machine has to stop.
    pub(super) fn serve(
        &mut self,
        program: &Program,
        observer: &mut impl Observer,
    ) -> Checked<Option<Stop>> {
        let mut stop = None;
        match program.code[self.pc as usize] {
            Instruction::Library(id) => {
                if let Some(stop) = self.call_library(&program.library_calls[id as usize], id)? {
                    return Ok(Some(stop));
                }
                stop = (self.library.tell(observer, self.steps) == Flow::Pause)
                    .then_some(Stop::Yielded);
            }
            Instruction::Allocate(slot) => self.allocate(slot)?,
            Instruction::Release(slot) => self.release(slot, false),
            Instruction::Convert(from, to) => {
                let value = self.operand(0);
                let converted =
                    from.convert(value, to).map_err(|_| diagnose::conversion(value, from, to))?;
                self.stack.replace(1, Some(converted));
            }
            // Copying a struct byte by byte reads its padding and its unset members, and is right.
            Instruction::Read(Primitive::Char | Primitive::UChar)
                if self.memory.is_raw_byte(Pointer(self.operand(0))) =>
            {
                self.stack.replace(1, Some(0));
            }
            Instruction::Call(id) => {
                return self.make_room(&program.functions[id as usize]).map(|()| None);
            }
            Instruction::Return => return self.leave(program, Some(self.operand(0)), observer),
            Instruction::ReturnNothing => return self.leave(program, None, observer),
            failed => return Err(self.explain(failed).into()),
        }
        self.pc += 1;
        self.steps += 1;
        Ok(stop)
    }

    /// Lets the stacks grow, so that the call can be tried again.
    fn make_room(&mut self, callee: &Function) -> Checked<()> {
        let top = self.stack.height - callee.arguments + callee.slots;
        if self.headroom() == 0 || top > self.memory.room_in_words() {
            return Err(self.overflow(callee).into());
        }
        self.frames.reserve(1);
        self.stack.make_room(top + callee.most_operands);
        Ok(())
    }

    /// The return of a frame that has blocks to release, or that lacks the value it should give.
    fn leave(
        &mut self,
        program: &Program,
        value: Option<Word>,
        observer: &mut impl Observer,
    ) -> Checked<Option<Stop>> {
        let (frame, function) = (self.top(), &program.functions[self.top().function]);
        let lacks_value = value.is_none() && function.result != Type::Void;
        if lacks_value && self.is_result_used() {
            return Err(self.missing_return().into());
        }
        if observer.leave(value) == Flow::Pause {
            return Ok(Some(Stop::Paused));
        }
        for &slot in &function.owned {
            self.release(slot, true);
        }
        self.frames.pop();
        self.stack
            .replace(self.stack.height - frame.base, if lacks_value { Some(0) } else { value });
        self.pc = frame.return_address;
        self.steps += 1;
        Ok(None)
    }

    fn allocate(&mut self, slot: Slot) -> Checked<()> {
        // A declaration in a loop may be reached again without its block having been released.
        self.release(slot, false);
        let frame = self.top();
        let origin = Origin::Local { function: frame.function as u32, slot };
        let block =
            self.memory.allocate(self.operand(0), origin).map_err(|fault| match *fault {
                Fault::OutOfMemory { .. } => self.out_of_stack().into(),
                _ => fault,
            })?;
        self.stack.replace(1, None);
        self.stack.cursor().set(frame.base + slot as usize, Some(block.0));
        Ok(())
    }

    fn release(&mut self, slot: Slot, is_popped: bool) {
        let index = self.top().base + slot as usize;
        if let Some(address) = self.stack.get(index) {
            self.memory.release(Pointer(address), is_popped);
            self.stack.cursor().set(index, None);
        }
    }

    /// Why an instruction failed its check.
    fn explain(&self, instruction: Instruction) -> Fault {
        let arithmetic = |operator: Operator, ty: Primitive, left, right| {
            let why = ty.apply(operator, left, right).expect_err("the loop traps only if it fails");
            diagnose::arithmetic(why, operator, ty, left, right)
        };
        let pointer = |depth| Pointer(self.operand(depth));
        match instruction {
            Instruction::Load(slot) => self.unset(slot),
            Instruction::Offset(_) => Memory::far_outside(pointer(1), self.operand(0)),
            Instruction::Read(ty) => self.memory.bad_read(pointer(0), ty),
            Instruction::Write(ty) => self.memory.bad_write(pointer(1), ty.size()),
            Instruction::Arithmetic(operator, ty) => {
                arithmetic(operator, ty, self.operand(1), self.operand(0))
            }
            Instruction::ArithmeticWith(operator, ty, right) => {
                arithmetic(operator, ty, self.operand(0), right)
            }
            _ => unreachable!("{instruction:?} has no check"),
        }
    }

    fn operand(&self, depth: usize) -> Word {
        self.stack.last(depth + 1)[0]
    }
}
