//! What the dispatch loop traps for: blocks of memory, the library, conversions of real numbers,
//! stacks that have to grow, unset values, and every failed check.

use super::block::Origin;
use super::unset::Lineage;
use super::{Checked, Fault, Flow, Frame, Machine, Observer, Pointer, Stop, diagnose};
use crate::bytecode::{Count, Function, Instruction, Program, Slot};
use crate::ir::arithmetic::float;
use crate::ir::{Overflow, Primitive, Type, Warning, Word};

impl Machine {
    /// Deals with the instruction at `pc`, and says whether the machine has to stop.
    pub(super) fn serve(
        &mut self,
        program: &Program,
        observer: &mut impl Observer,
    ) -> Checked<Option<Stop>> {
        let (mut flow, warnings) = (Flow::Continue, self.warnings.len());
        self.memory.culprit = self.own_pc();
        match program.code[self.pc as usize] {
            Instruction::Library(id) => {
                if let Some(stop) = self.call_library(&program.library_calls[id as usize], id)? {
                    return Ok(Some(stop));
                }
                flow = self.library.tell(observer, self.steps);
            }
            Instruction::Allocate(slot) => self.allocate(slot)?,
            Instruction::Release(slot) => self.release(slot, false),
            Instruction::Convert(from, to) => self.convert(from, to)?,
            Instruction::Call(id) => {
                return self.make_room(&program.functions[id as usize]).map(|()| None);
            }
            Instruction::Return => return self.leave(program, Some(self.top_operand()), observer),
            Instruction::ReturnNothing => return self.leave(program, None, observer),
            Instruction::Unwind => return Ok(self.unwind(observer)),
            Instruction::Check(id) => self.check(&program.checks[id as usize])?,
            failed => self.recover(failed)?,
        }
        if let Some(warning) = self.memory.take_warning() {
            self.warn(program.span_at(self.pc), |_| *warning);
        }
        self.pc += 1;
        self.steps += 1;
        Ok((flow == Flow::Pause || self.warnings.len() > warnings).then_some(Stop::Yielded))
    }

    fn convert(&mut self, from: Primitive, to: Primitive) -> Checked<()> {
        // An unset value stays as it is.
        if let Ok(value) = self.top_operand() {
            let converted = match (from.convert(value, to), self.program.overflow) {
                (Ok(converted), _) => converted,
                (Err(_), Overflow::Wraps) => to.nearest(float(value)),
                (Err(_), Overflow::Fails) => {
                    return Err(diagnose::conversion(value, from, to).into());
                }
            };
            self.stack.replace(1, Some(converted));
        }
        Ok(())
    }

    /// Lets the stacks grow, so that the call can be tried again.
    fn make_room(&mut self, callee: &Function) -> Checked<()> {
        let top = self.stack.height - callee.arguments + callee.slots;
        if self.is_too_deep_for(callee) || top > self.memory.room_in_words() {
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
        given: Option<Result<Word, Lineage>>,
        observer: &mut impl Observer,
    ) -> Checked<Option<Stop>> {
        let (frame, function) = (self.top(), &program.functions[self.top().function]);
        let result = match given {
            None if function.result == Type::Void => None,
            None => Some(self.missing_result(function)?),
            // The result of the first call is the run's own: its status, or what a trace shows.
            Some(Err(lineage)) if self.frames.len() == 2 || self.is_result_used() => {
                return Err(self.unset_result(lineage).into());
            }
            Some(_) => given,
        };
        if observer.leave(given.and_then(Result::ok)) == Flow::Pause {
            return Ok(Some(Stop::Paused));
        }
        self.pop_frame();
        let words = self.stack.height - frame.base;
        match result.transpose() {
            Ok(value) => self.stack.replace(words, value),
            Err(lineage) => self.stack.replace_by_unset(words, lineage),
        }
        self.pc = frame.return_address;
        self.steps += 1;
        Ok(None)
    }

    pub(super) fn pop_frame(&mut self) -> Frame {
        let frame = self.top();
        for index in 0..self.function().owned.len() {
            self.release(self.function().owned[index], true);
        }
        self.frames.pop();
        frame
    }

    /// What the caller gets from a function that ends without a value.
    fn missing_result(&mut self, function: &Function) -> Checked<Result<Word, Lineage>> {
        if self.program.is_call_of_main(self.top().return_address - 1) {
            return Ok(Ok(0));
        }
        if self.is_result_used() {
            return Err(self.missing_return().into());
        }
        let lineage = self.passed_on(Lineage::NONE);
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
        if self.operand(0) == 0 {
            self.warn_if_empty(slot);
        }
        self.stack.replace(1, None);
        self.stack.cursor().set(frame.base + slot as usize, Some(block.0));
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

    fn release(&mut self, slot: Slot, is_popped: bool) {
        let index = self.top().base + slot as usize;
        if let Some(address) = self.stack.get(index) {
            self.memory.release(Pointer(address), is_popped);
            self.stack.cursor().set(index, None);
        }
    }

    /// Carries out an instruction that failed its check in the loop, or says why it cannot be.
    #[cold]
    fn recover(&mut self, instruction: Instruction) -> Checked<()> {
        match instruction {
            Instruction::Load(slot) => self.load_unset(slot)?,
            Instruction::Read(ty) => self.read_unset(ty)?,
            Instruction::Write(ty) => {
                let pointer = Pointer(self.operand(1));
                match self.top_operand() {
                    Ok(word) => self.memory.write(pointer, ty, word)?,
                    Err(lineage) => self.memory.forget(pointer, ty.size(), lineage)?,
                }
                self.stack.replace(2, None);
            }
            Instruction::Offset(_) => {
                return Err(self
                    .memory
                    .far_outside(Pointer(self.operand(1)), self.operand(0))
                    .into());
            }
            Instruction::Index { stride, length } => {
                let length = match length {
                    Count::Fixed(length) => length.into(),
                    Count::In(slot) => self.stack.get(self.top().base + slot as usize).unwrap_or(0),
                };
                self.index_outside(stride.into(), length)?;
            }
            Instruction::Arithmetic(operator, ty) => {
                let result = self.undefined(operator, ty, [self.operand(1), self.operand(0)])?;
                self.stack.replace(2, Some(result));
            }
            Instruction::ArithmeticWith(operator, ty, right) => {
                let result = self.undefined(operator, ty, [self.operand(0), right])?;
                self.stack.replace(1, Some(result));
            }
            _ => unreachable!("{instruction:?} has no check"),
        }
        Ok(())
    }

    pub(super) fn operand(&self, depth: usize) -> Word {
        self.stack.last(depth + 1)[0]
    }
}
