//! The fast path's loop. All that it calls is inlined, so its state stays in the processor's registers.

use std::ops::Range;
use std::slice;

use super::FastCode;
use super::operation::{Call, Element, Operand, Operation, Register, Way};
use super::registers::{Registers, Stack};
use crate::bytecode::Address;
use crate::ir::Primitive::{Int, Long};
use crate::ir::tree::FunctionId;
use crate::ir::{Operator, Primitive, Word};
use crate::vm::library::COUNT;
use crate::vm::{Flow, Frame, Memory, Observer, Pointer};

pub struct Executor<'a, O> {
    pub code: &'a FastCode,
    pub next: slice::Iter<'a, Operation>,
    /// Once this is negative, every jump exits.
    pub spare_steps: i64,
    pub registers: Registers<'a>,
    pub stack: Stack<'a>,
    pub frames: &'a mut Vec<Frame>,
    /// The fewest and the most frames that there may be.
    pub frame_counts: Range<usize>,
    pub memory: &'a mut Memory,
    pub can_write: bool,
    pub observer: &'a mut O,
}

/// A method that gives `None` has changed nothing, and its operation has to exit.
impl<'a, O: Observer> Executor<'a, O> {
    /// Says whether the observer wants a pause, which operation has exited, and how many steps are spare.
    #[inline(always)]
    pub fn run(mut self) -> (Flow, usize, i64) {
        self.registers.clear_zero();
        let flow = loop {
            let operation = self.next.next().expect("a function ends with a return or a jump");
            match self.execute(operation) {
                Some(Flow::Continue) => {}
                Some(Flow::Pause) => break Flow::Pause,
                None => break Flow::Continue,
            }
        };
        let last = self.code.operations.len() - self.next.len() - 1;
        for (register, operand) in &self.code.exits[last].unpushed {
            self.registers.set(*register, self.registers.get(operand));
        }
        (flow, last, self.spare_steps)
    }

    #[inline(always)]
    fn execute(&mut self, operation: &Operation) -> Option<Flow> {
        let it = self.registers;
        match operation {
            Operation::Plain => return None,
            Operation::Line(line) => return Some(self.observer.line(*line)),

            Operation::Move(to, from) => it.set(*to, it.get(from)),
            Operation::Forget(slot) => it.forget(*slot),
            Operation::IsSet(slot) => require(it.is_set(*slot))?,
            Operation::IsNotNull(pointer) => require(it.get(pointer) != 0)?,
            Operation::IsBelow(index, length) => {
                require((0..it.get(length)).contains(&it.get(index)))?;
            }

            Operation::AddInt(to, a, b) => self.apply(*to, Operator::Add, Int, a, b)?,
            Operation::SubtractInt(to, a, b) => self.apply(*to, Operator::Subtract, Int, a, b)?,
            Operation::Arithmetic(to, operator, ty, a, b) => {
                self.apply(*to, *operator, *ty, a, b)?
            }
            Operation::Compare(to, comparison, ty, a, b) => {
                it.set(*to, ty.compare(*comparison, it.get(a), it.get(b)).into());
            }
            Operation::Convert(to, old, new, a) => it.set(*to, old.convert(it.get(a), *new).ok()?),

            Operation::Locate(to, element) => it.set(*to, it.address(element)?.0),
            Operation::LocateInContainer { to, is_text, element } => {
                let (container, index) = (Pointer(it.get(&element.array)), it.get(&element.index));
                let first = self.get(container, Long)?;
                let count = self.get(container.plus(COUNT), Long)?;
                require((0..count + Word::from(*is_text)).contains(&index))?;
                it.set(*to, first + index * element.stride);
            }
            Operation::Length(to, shift, array) => {
                let array = Pointer(it.get(array));
                it.set(*to, (self.memory.block(array)?.size() >> shift) as Word);
                self.note_use(array);
            }
            Operation::ReadInt(to, element) => it.set(*to, self.get(it.address(element)?, Int)?),
            Operation::ReadLong(to, element) => it.set(*to, self.get(it.address(element)?, Long)?),
            Operation::Read(to, ty, element) => it.set(*to, self.get(it.address(element)?, *ty)?),
            Operation::WriteInt(element, value) => self.put(element, Int, value)?,
            Operation::WriteLong(element, value) => self.put(element, Long, value)?,
            Operation::Write(ty, element, value) => self.put(element, *ty, value)?,

            Operation::Jump(way) => self.jump(*way)?,
            Operation::IfLess(a, b, ways) => self.choose(it.get(a) < it.get(b), ways)?,
            Operation::IfEqual(a, b, ways) => self.choose(it.get(a) == it.get(b), ways)?,
            Operation::Call(call) => return self.call(call),
            Operation::Return(from, value) => return self.leave(*from, Some(it.get(value))),
            Operation::ReturnNothing(from) => return self.leave(*from, None),
        }
        Some(Flow::Continue)
    }

    #[inline(always)]
    fn apply(
        &self,
        to: Register,
        operator: Operator,
        ty: Primitive,
        left: &Operand,
        right: &Operand,
    ) -> Option<()> {
        let it = self.registers;
        ty.apply(operator, it.get(left), it.get(right)).ok().map(|result| it.set(to, result))
    }

    #[inline(always)]
    fn get(&self, pointer: Pointer, ty: Primitive) -> Option<Word> {
        let value = self.memory.get(pointer, ty)?;
        self.note_use(pointer);
        Some(value)
    }

    #[inline(always)]
    fn put(&mut self, element: &Element, ty: Primitive, value: &Operand) -> Option<()> {
        require(self.can_write)?;
        let pointer = self.registers.address(element)?;
        self.memory.put(pointer, ty, self.registers.get(value))?;
        if O::WATCHES_MEMORY {
            self.memory.note_change(pointer);
        }
        Some(())
    }

    #[inline(always)]
    fn note_use(&self, pointer: Pointer) {
        if O::WATCHES_MEMORY {
            self.memory.note_use(pointer);
        }
    }

    #[inline(always)]
    fn choose(&mut self, holds: bool, [first, second]: &[Way; 2]) -> Option<()> {
        if holds {
            // This keeps it a real branch, whose way the processor can guess.
            std::hint::black_box(());
            self.jump(*first)
        } else {
            self.jump(*second)
        }
    }

    #[inline(always)]
    fn jump(&mut self, way: Way) -> Option<()> {
        require(self.spare_steps >= 0)?;
        self.take(way);
        Some(())
    }

    #[inline(always)]
    fn take(&mut self, way: Way) {
        self.next = self.code.operations[way.target as usize..].iter();
        self.spare_steps += i64::from(way.gain);
    }

    #[inline(always)]
    fn call(&mut self, call: &Call) -> Option<Flow> {
        let (function, base) =
            (call.function as FunctionId, self.frames.last()?.base + usize::from(call.base));
        require(self.spare_steps >= 0 && self.frames.len() < self.frame_counts.end)?;
        let registers = Registers::of_frame(self.stack, base)?;
        if self.observer.call(function) == Flow::Pause {
            return Some(Flow::Pause);
        }
        self.frames.push(Frame { function, return_address: call.return_address, base });
        for local in call.locals.0..call.locals.1 {
            registers.forget(local);
        }
        self.enter(registers, call.way);
        Some(Flow::Continue)
    }

    #[inline(always)]
    fn leave(&mut self, from: Address, value: Option<Word>) -> Option<Flow> {
        let [.., caller, frame] = self.frames[..] else { return None };
        require(self.spare_steps >= 0 && self.frames.len() > self.frame_counts.start)?;
        let entry = self.code.entries[frame.return_address as usize]?;
        let registers = Registers::of_frame(self.stack, caller.base)?;
        if self.observer.leave(value) == Flow::Pause {
            return Some(Flow::Pause);
        }
        self.frames.pop();
        if let Some(value) = value {
            self.registers.set(0, value);
        }
        let gain = frame.return_address as i32 - from as i32;
        self.enter(registers, Way { target: entry.operation, gain });
        Some(Flow::Continue)
    }

    #[inline(always)]
    fn enter(&mut self, registers: Registers<'a>, way: Way) {
        registers.clear_zero();
        self.registers = registers;
        self.take(way);
    }
}

#[inline(always)]
fn require(condition: bool) -> Option<()> {
    if condition { Some(()) } else { None }
}
