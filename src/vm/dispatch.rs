//! One step of the machine: fetch an instruction, and carry it out.

use super::{Checked, Flow, Machine, Observer, Pointer, Stop, diagnose};
use crate::bytecode::{Count, Instruction, Program};
use crate::ir::arithmetic::float;
use crate::ir::tree::FunctionId;
use crate::ir::{Operator, Overflow, Primitive, Word};

impl Machine {
    /// Carries out the instruction at `pc`, and says whether the machine has to stop. If it has
    /// yielded, the instruction is done. At any other stop, and at a fault, `pc` stays where it is.
    #[expect(clippy::too_many_lines, reason = "the whole machine, best read in one piece")]
    pub(super) fn step(
        &mut self,
        program: &Program,
        observer: &mut impl Observer,
    ) -> Checked<Option<Stop>> {
        let (base, height, depth) = (self.top().base, self.stack.height, self.frames.len() - 1);
        let (mut next, mut flow, warnings) = (self.pc + 1, Flow::Continue, self.warnings.len());

        match program.code[self.pc as usize] {
            Instruction::Line(line) => {
                if observer.line(line) == Flow::Pause {
                    return Ok(Some(Stop::Paused));
                }
            }

            Instruction::Push(word) => self.stack.push(word),
            Instruction::Pop => _ = self.stack.pop(),
            Instruction::Duplicate => self.stack.duplicate(),
            Instruction::Tuck => {
                self.stack.duplicate();
                self.stack.copy(height - 2, height - 1);
                self.stack.copy(height, height - 2);
            }

            Instruction::Load(slot) => match self.stack.get(base + slot as usize) {
                Some(value) => self.stack.push(value),
                None => self.load_unset(slot)?,
            },
            Instruction::Store(slot) => {
                self.stack.copy(height - 1, base + slot as usize);
                self.stack.pop();
            }
            Instruction::Forget(slot) => self.stack.set(base + slot as usize, None),

            Instruction::Allocate(slot) => self.allocate(slot)?,
            Instruction::Release(slot) => self.release(slot),
            Instruction::Static(index) => self.stack.push(Pointer::to_static(index).0),
            Instruction::Offset(stride) => self.offset(stride)?,
            Instruction::Index { stride, length } => {
                let length = match length {
                    Count::Fixed(length) => length.into(),
                    Count::In(slot) => self.stack.get(base + slot as usize).unwrap_or(0),
                };
                if !(0..length).contains(&self.stack.peek(0)) {
                    self.index_outside(stride.into(), length)?;
                }
                self.offset(stride.into())?;
            }
            Instruction::Read(ty) => match self.memory.read(Pointer(self.stack.peek(0)), ty) {
                Some(value) => self.stack.replace(1, Some(value)),
                None => self.read_unset(ty)?,
            },
            Instruction::Write(ty) => {
                let pointer = Pointer(self.stack.peek(1));
                match self.top_operand() {
                    Ok(value) => self.memory.write(pointer, ty, value)?,
                    Err(lineage) => self.memory.forget(pointer, ty.size(), lineage)?,
                }
                self.stack.replace(2, None);
            }

            Instruction::Arithmetic(operator, ty) => {
                let result = self.apply(operator, ty, self.stack.peek(1), self.stack.peek(0))?;
                self.stack.replace(2, Some(result));
            }
            Instruction::ArithmeticWith(operator, ty, right) => {
                let result = self.apply(operator, ty, self.stack.peek(0), right)?;
                self.stack.replace(1, Some(result));
            }
            Instruction::Compare(comparison, ty) => {
                let holds = ty.compare(comparison, self.stack.peek(1), self.stack.peek(0));
                self.stack.replace(2, Some(holds.into()));
            }
            Instruction::Convert(from, to) => self.convert(from, to)?,

            Instruction::Jump(target) => next = target,
            Instruction::JumpUnless(comparison, constant, target) => {
                if !comparison.holds(self.stack.pop().cmp(&constant)) {
                    next = target;
                }
            }

            Instruction::Call(id) => {
                let (id, callee) = (id as FunctionId, &program.functions[id as usize]);
                self.check_room_for(callee)?;
                if depth < observer.depth() && observer.call(id) == Flow::Pause {
                    return Ok(Some(Stop::Paused));
                }
                self.push_frame(id, next);
                next = callee.entry;
            }
            instruction @ (Instruction::Return | Instruction::ReturnNothing) => {
                let given = (instruction == Instruction::Return).then(|| self.top_operand());
                let result = self.result(given)?;
                if depth <= observer.depth()
                    && observer.leave(given.and_then(Result::ok)) == Flow::Pause
                {
                    return Ok(Some(Stop::Paused));
                }
                next = self.pop_frame().return_address;
                match result.transpose() {
                    Ok(value) => self.stack.replace(0, value),
                    Err(lineage) => self.stack.replace_by_unset(0, lineage),
                }
            }
            Instruction::Unwind => {
                if depth <= observer.depth() && observer.leave(None) == Flow::Pause {
                    return Ok(Some(Stop::Paused));
                }
                let call = self.pop_frame().return_address - 1;
                next = self.land(call);
            }

            Instruction::Library(id) => {
                if let Some(stop) = self.call_library(&program.library_calls[id as usize], id)? {
                    return Ok(Some(stop));
                }
                flow = self.library.tell(observer, self.steps);
            }
            Instruction::Check(id) => self.check(&program.checks[id as usize])?,
        }

        if let Some(warning) = self.memory.take_warning() {
            self.warn(program.span_at(self.pc), |_| *warning);
        }
        self.pc = next;
        self.steps += 1;
        Ok((flow == Flow::Pause || self.warnings.len() > warnings).then_some(Stop::Yielded))
    }

    fn offset(&mut self, stride: i64) -> Checked<()> {
        let element =
            self.memory.element(Pointer(self.stack.peek(1)), self.stack.peek(0), stride)?;
        self.stack.replace(2, Some(element.0));
        Ok(())
    }

    fn apply(
        &mut self,
        operator: Operator,
        ty: Primitive,
        left: Word,
        right: Word,
    ) -> Checked<Word> {
        ty.apply(operator, left, right)
            .or_else(|why| self.undefined(why, operator, ty, [left, right]))
    }

    fn convert(&mut self, from: Primitive, to: Primitive) -> Checked<()> {
        // An unset value stays as it is.
        let Ok(value) = self.top_operand() else { return Ok(()) };
        let converted = match (from.convert(value, to), self.program.overflow) {
            (Ok(converted), _) => converted,
            (Err(_), Overflow::Wraps) => to.nearest(float(value)),
            (Err(_), Overflow::Fails) => return Err(diagnose::conversion(value, from, to).into()),
        };
        self.stack.replace(1, Some(converted));
        Ok(())
    }
}
