//! The operations that work out values, and that read and write memory.
//!
//! Where a `match` names a type or an operator, Rust makes a closure for that alone, which is a few
//! machine instructions. Those that give a value take first the register that gets it.

use super::chain::{Held, Operation, operation};
use super::registers::{Operand, Register, Registers};
use crate::ir::Operator::{Add, Divide, Multiply, Remainder, Subtract};
use crate::ir::Primitive::{Bool, Char, Int, Long, ULong};
use crate::ir::{Comparison, Operator, Primitive, Word};
use crate::vm::{Memory, Pointer};

pub fn value(
    to: Register,
    work_out: impl Fn(Registers, &Memory) -> Option<Word> + Held,
) -> Operation {
    operation(
        #[inline(always)]
        move |frame, context| work_out(frame, context.memory).map(|word| frame.set(to, word)),
    )
}

fn check(holds: impl Fn(Registers) -> bool + Held) -> Operation {
    operation(move |frame, _| holds(frame).then_some(()))
}

pub fn copy(to: Register, from: Operand) -> Operation {
    value(to, move |frame, _| Some(frame.get(from)))
}

/// Of the operands that start at this register.
pub fn tuck(first: Register) -> Operation {
    operation(move |frame, _| {
        let [a, b] = [first, first + 1].map(|register| frame.get(Operand::register(register)));
        frame.set(first, b);
        frame.set(first + 1, a);
        frame.set(first + 2, b);
        Some(())
    })
}

pub fn forget(slot: Register) -> Operation {
    operation(move |frame, _| {
        frame.forget(slot);
        Some(())
    })
}

pub fn check_set(slot: Register) -> Operation {
    check(move |frame| frame.is_set(slot))
}

pub fn check_not_null(pointer: Operand) -> Operation {
    check(move |frame| frame.get(pointer) != 0)
}

pub fn check_index(index: Operand, length: Operand) -> Operation {
    check(move |frame| (0..frame.get(length)).contains(&frame.get(index)))
}

pub fn arithmetic(
    to: Register,
    operator: Operator,
    ty: Primitive,
    a: Operand,
    b: Operand,
) -> Operation {
    match (ty, operator) {
        (Int, Add) => value(to, move |frame, _| Int.apply(Add, frame.get(a), frame.get(b)).ok()),
        (Int, Subtract) => {
            value(to, move |frame, _| Int.apply(Subtract, frame.get(a), frame.get(b)).ok())
        }
        (Int, Multiply) => {
            value(to, move |frame, _| Int.apply(Multiply, frame.get(a), frame.get(b)).ok())
        }
        (Int, Divide) => {
            value(to, move |frame, _| Int.apply(Divide, frame.get(a), frame.get(b)).ok())
        }
        (Int, Remainder) => {
            value(to, move |frame, _| Int.apply(Remainder, frame.get(a), frame.get(b)).ok())
        }
        (ULong, Add) => {
            value(to, move |frame, _| ULong.apply(Add, frame.get(a), frame.get(b)).ok())
        }
        (ULong, Subtract) => {
            value(to, move |frame, _| ULong.apply(Subtract, frame.get(a), frame.get(b)).ok())
        }
        _ => value(to, move |frame, _| ty.apply(operator, frame.get(a), frame.get(b)).ok()),
    }
}

pub fn compare(
    to: Register,
    comparison: Comparison,
    ty: Primitive,
    a: Operand,
    b: Operand,
) -> Operation {
    value(to, move |frame, _| Some(ty.compare(comparison, frame.get(a), frame.get(b)).into()))
}

pub fn convert(to: Register, old: Primitive, new: Primitive, a: Operand) -> Operation {
    match new {
        _ if old.is_float() || new.is_float() => {
            value(to, move |frame, _| old.convert(frame.get(a), new).ok())
        }
        Int => value(to, move |frame, _| Some(Int.wrap(frame.get(a)))),
        _ => value(to, move |frame, _| Some(new.wrap(frame.get(a)))),
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Element {
    pub array: Operand,
    pub index: Operand,
    pub stride: Word,
}

impl Element {
    pub fn at(pointer: Operand) -> Self {
        Self { array: pointer, index: Operand::constant(0), stride: 0 }
    }

    /// The bytes from the array to the element.
    #[inline(always)]
    fn distance(self, frame: Registers) -> Option<Word> {
        frame.get(self.index).checked_mul(self.stride)
    }

    fn constant_distance(self) -> Option<Word> {
        self.index.as_constant()?.checked_mul(self.stride)
    }
}

pub fn locate(to: Register, Element { array, index, stride }: Element) -> Operation {
    value(to, move |frame, _| Some(Pointer(frame.get(array)).moved(frame.get(index), stride)?.0))
}

/// `statics` is how many the program has.
pub fn read(to: Register, ty: Primitive, element: Element, statics: usize) -> Operation {
    match ty {
        Int => read_as(to, || Int, element, statics),
        Bool => read_as(to, || Bool, element, statics),
        Char => read_as(to, || Char, element, statics),
        _ if ty.size() == 8 => read_as(to, || Long, element, statics),
        _ => read_as(to, move || ty, element, statics),
    }
}

fn read_as(
    to: Register,
    ty: impl Fn() -> Primitive + Held,
    element: Element,
    statics: usize,
) -> Operation {
    let Element { array, index, stride } = element;
    let global = array.as_constant().map(Pointer).filter(|it| it.is_start_of_static(statics));
    let global = global.map(Pointer::block);
    match (global, element.constant_distance()) {
        (Some(block), Some(offset)) => value(
            to,
            #[inline(always)]
            move |_, memory| memory.read_static(block, offset, ty()),
        ),
        (Some(block), None) => value(
            to,
            #[inline(always)]
            move |frame, memory| {
                memory.read_static(block, frame.get(index).checked_mul(stride)?, ty())
            },
        ),
        (None, Some(distance)) => value(
            to,
            #[inline(always)]
            move |frame, memory| memory.read_at(Pointer(frame.get(array)), distance, ty()),
        ),
        (None, None) => value(
            to,
            #[inline(always)]
            move |frame, memory| {
                memory.read_at(Pointer(frame.get(element.array)), element.distance(frame)?, ty())
            },
        ),
    }
}

pub fn write(ty: Primitive, element: Element, word: Operand) -> Operation {
    match ty.size() {
        1 => write_as(|| Char, element, word),
        4 if !ty.is_float() => write_as(|| Int, element, word),
        8 => write_as(|| Long, element, word),
        _ => write_as(move || ty, element, word),
    }
}

fn write_as(ty: impl Fn() -> Primitive + Held, element: Element, word: Operand) -> Operation {
    let array = element.array;
    match element.constant_distance() {
        Some(distance) => operation(
            #[inline(always)]
            move |frame, context| {
                context.memory.try_write(Pointer(frame.get(array)), distance, ty(), frame.get(word))
            },
        ),
        None => operation(
            #[inline(always)]
            move |frame, context| {
                context.memory.try_write(
                    Pointer(frame.get(element.array)),
                    element.distance(frame)?,
                    ty(),
                    frame.get(word),
                )
            },
        ),
    }
}
