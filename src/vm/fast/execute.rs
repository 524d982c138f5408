//! The fast path's loop.

use std::convert::Infallible;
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
    pub operations: &'a [Operation],
    /// Once this is negative, every jump exits.
    pub spare_steps: i64,
    pub stack: Stack<'a>,
    pub frames: &'a mut Vec<Frame>,
    /// The fewest and the most frames that there may be.
    pub frame_counts: Range<usize>,
    pub memory: &'a mut Memory,
    pub can_write: bool,
    pub observer: &'a mut O,
    /// What the observer has said last.
    pub flow: Flow,
}

/// The operation that is being carried out, and those after it.
type Position<'a> = slice::Iter<'a, Operation>;

/// A method that gives `None` has changed nothing, and its operation has to exit.
impl<'a, O: Observer> Executor<'a, O> {
    /// Gives the number of the operation that has exited.
    #[inline(never)]
    pub fn run(&mut self, first: usize, mut registers: Registers<'a>) -> usize {
        let mut position = self.operations[first..].iter();
        registers.clear_zero();
        self.run_to_exit(&mut position, &mut registers);
        self.operations.len() - position.len()
    }

    #[inline(always)]
    fn run_to_exit(
        &mut self,
        position: &mut Position<'a>,
        registers: &mut Registers<'a>,
    ) -> Option<Infallible> {
        loop {
            let it = *registers;
            match position.clone().next()? {
                Operation::Plain => return None,
                Operation::Line(line) => self.obey(|observer| observer.line(*line))?,

                Operation::Move(to, from) => it.set(*to, it.get(from)),
                Operation::Forget(slot) => it.forget(*slot),
                Operation::IsSet(slot) => require(it.is_set(*slot))?,
                Operation::IsNotNull(pointer) => require(it.get(pointer) != 0)?,
                Operation::IsBelow(index, length) => {
                    require((0..it.get(length)).contains(&it.get(index)))?;
                }

                Operation::AddInt(to, a, b) => {
                    it.set(*to, Int.apply(Operator::Add, it.get(a), it.get(b)).ok()?)
                }
                Operation::SubtractInt(to, a, b) => {
                    it.set(*to, Int.apply(Operator::Subtract, it.get(a), it.get(b)).ok()?)
                }
                Operation::Arithmetic(to, operator, ty, a, b) => {
                    it.set(*to, apply(*operator, *ty, it.get(a), it.get(b))?)
                }
                Operation::Compare(to, comparison, ty, a, b) => {
                    it.set(*to, ty.compare(*comparison, it.get(a), it.get(b)).into());
                }
                Operation::Convert(to, old, new, a) => {
                    it.set(*to, old.convert(it.get(a), *new).ok()?)
                }

                Operation::Locate(to, element) => it.set(*to, it.address(element)?.0),
                Operation::LocateInContainer { to, is_text, element } => {
                    it.set(*to, self.in_container(it, *is_text, element)?)
                }
                Operation::Length(to, shift, array) => {
                    let array = Pointer(it.get(array));
                    it.set(*to, (self.memory.block(array)?.size() >> shift) as Word);
                    self.note_use(array);
                }
                Operation::ReadInt(to, element) => it.set(*to, self.get(it.place(element)?, Int)?),
                Operation::ReadLong(to, element) => {
                    it.set(*to, self.get(it.place(element)?, Long)?)
                }
                Operation::Read(to, ty, element) => {
                    it.set(*to, self.get_any(it.place(element)?, *ty)?)
                }
                Operation::WriteInt(element, value) => {
                    self.put(it.place(element)?, Int, it.get(value))?
                }
                Operation::WriteLong(element, value) => {
                    self.put(it.place(element)?, Long, it.get(value))?
                }
                Operation::Write(ty, element, value) => {
                    self.put_any(it.place(element)?, *ty, it.get(value))?
                }

                Operation::Jump(way) => {
                    *position = self.jump(way)?;
                    continue;
                }
                Operation::IfLess(a, b, ways) => {
                    *position = self.choose(it.get(a) < it.get(b), ways)?;
                    continue;
                }
                Operation::IfEqual(a, b, ways) => {
                    *position = self.choose(it.get(a) == it.get(b), ways)?;
                    continue;
                }
                Operation::Call(call) => {
                    (*position, *registers) = self.call(call)?;
                    continue;
                }
                Operation::Return(from, value) => {
                    let word = it.get(value);
                    (*position, *registers) = self.leave(*from, Some(word))?;
                    it.set(0, word);
                    continue;
                }
                Operation::ReturnNothing(from) => {
                    (*position, *registers) = self.leave(*from, None)?;
                    continue;
                }
            }
            position.next();
        }
    }

    #[inline(always)]
    fn obey(&mut self, ask: impl FnOnce(&mut O) -> Flow) -> Option<()> {
        if ask(self.observer) == Flow::Pause {
            self.flow = Flow::Pause;
            return None;
        }
        Some(())
    }

    #[inline(never)]
    fn in_container(&self, it: Registers, is_text: bool, element: &Element) -> Option<Word> {
        let (container, index) = (Pointer(it.get(&element.array)), it.get(&element.index));
        let first = self.get((container, 0), Long)?;
        let count = self.get((container, COUNT as Word), Long)?;
        require((0..count + Word::from(is_text)).contains(&index))?;
        Some(first + index * element.stride)
    }

    #[inline(never)]
    fn get_any(&self, place: (Pointer, Word), ty: Primitive) -> Option<Word> {
        self.get(place, ty)
    }

    #[inline(never)]
    fn put_any(&mut self, place: (Pointer, Word), ty: Primitive, word: Word) -> Option<()> {
        self.put(place, ty, word)
    }

    #[inline(always)]
    fn get(&self, (pointer, distance): (Pointer, Word), ty: Primitive) -> Option<Word> {
        let value = self.memory.get(pointer, distance, ty)?;
        self.note_use(pointer);
        Some(value)
    }

    #[inline(always)]
    fn put(
        &mut self,
        (pointer, distance): (Pointer, Word),
        ty: Primitive,
        word: Word,
    ) -> Option<()> {
        require(!O::WATCHES_MEMORY || self.can_write)?;
        self.memory.put(pointer, distance, ty, word)?;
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
    fn choose(&mut self, holds: bool, [first, second]: &[Way; 2]) -> Option<Position<'a>> {
        if holds {
            // This keeps it a real branch, whose way the processor can guess.
            std::hint::black_box(());
            self.jump(first)
        } else {
            self.jump(second)
        }
    }

    #[inline(always)]
    fn jump(&mut self, way: &Way) -> Option<Position<'a>> {
        require(self.spare_steps >= 0)?;
        Some(self.take(way))
    }

    #[inline(always)]
    fn take(&mut self, way: &Way) -> Position<'a> {
        self.spare_steps += i64::from(way.gain);
        self.operations[way.target as usize..].iter()
    }

    #[inline(always)]
    fn call(&mut self, call: &Call) -> Option<(Position<'a>, Registers<'a>)> {
        let (function, base) =
            (call.function as FunctionId, self.frames.last()?.base + usize::from(call.base));
        require(self.spare_steps >= 0 && self.frames.len() < self.frame_counts.end)?;
        require(self.frames.len() < self.frames.capacity())?;
        let registers = Registers::of_frame(self.stack, base)?;
        self.obey(|observer| observer.call(function))?;
        self.frames.push(Frame { function, return_address: call.return_address, base });
        for local in call.locals.0..call.locals.1 {
            registers.forget(local);
        }
        registers.clear_zero();
        Some((self.take(&call.way), registers))
    }

    #[inline(always)]
    fn leave(
        &mut self,
        from: Address,
        value: Option<Word>,
    ) -> Option<(Position<'a>, Registers<'a>)> {
        let [.., caller, frame] = self.frames[..] else { return None };
        require(self.spare_steps >= 0 && self.frames.len() > self.frame_counts.start)?;
        let target = self.code.entries.get(frame.return_address as usize)?.as_ref()?.operation;
        let registers = Registers::of_frame(self.stack, caller.base)?;
        self.obey(|observer| observer.leave(value))?;
        self.frames.pop();
        registers.clear_zero();
        let gain = frame.return_address as i32 - from as i32;
        Some((self.take(&Way { target, gain }), registers))
    }
}

#[inline(never)]
fn apply(operator: Operator, ty: Primitive, left: Word, right: Word) -> Option<Word> {
    ty.apply(operator, left, right).ok()
}

#[inline(always)]
fn require(condition: bool) -> Option<()> {
    if condition { Some(()) } else { None }
}
