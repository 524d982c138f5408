//! A run of instructions as a closure, which calls those of its operands.

use std::panic::RefUnwindSafe;

use crate::bytecode::{Count, Instruction, LibraryCall, Program};
use crate::ir::routine::{Managed, Object};
use crate::ir::{Comparison, Container, Operator, Primitive, Routine, Type, Word};
use crate::vm::library::COUNT;
use crate::vm::{Memory, Pointer};

/// Gives `None` where one of its instructions would trap.
pub type Formula = Box<dyn Fn(&View) -> Option<Word> + RefUnwindSafe>;

/// All that a formula can look at: the slots of the top frame, and memory.
pub struct View<'a> {
    pub slots: &'a [Word],
    pub is_set: &'a [bool],
    pub memory: &'a Memory,
}

/// A slot or a constant needs no closure of its own.
pub enum Operand {
    Slot(usize),
    Constant(Word),
    Formula(Formula),
}

/// How many operands an instruction takes, if all that it does is to give a value.
pub fn operands_of(instruction: Instruction, program: &Program) -> Option<usize> {
    use Instruction::{
        Arithmetic, ArithmeticWith, Compare, Convert, Index, Library, Load, Offset, Push, Read,
        Static,
    };
    match instruction {
        Push(_) | Load(_) | Static(_) => Some(0),
        ArithmeticWith(..) | Read(_) | Convert(..) => Some(1),
        Arithmetic(..) | Compare(..) | Offset(_) | Index { length: Count::Fixed(1..), .. } => {
            Some(2)
        }
        Library(id) => {
            let call = &program.library_calls[id as usize];
            call.routine.only_looks().then_some(call.arguments.len())
        }
        _ => None,
    }
}

impl Operand {
    /// What these instructions leave on the stack.
    pub fn all_of(mut code: &[Instruction], program: &Program) -> Vec<Self> {
        let mut stack = Vec::new();
        while let [instruction, ref rest @ ..] = *code {
            let mut pop = || stack.pop().expect("the operands have been counted");
            code = rest;
            let value = match instruction {
                Instruction::Push(word) => Self::Constant(word),
                Instruction::Static(index) => Self::Constant(Pointer::to_static(index).0),
                Instruction::Load(slot) => Self::Slot(slot as usize),
                Instruction::Arithmetic(operator, ty) => arithmetic(pop(), pop(), operator, ty),
                Instruction::ArithmeticWith(operator, ty, right) => {
                    arithmetic(Self::Constant(right), pop(), operator, ty)
                }
                Instruction::Compare(comparison, ty) => compare(pop(), pop(), comparison, ty),
                Instruction::Convert(from, to) if from.is_float() || to.is_float() => {
                    unary(pop(), move |word, _| from.convert(word, to).ok())
                }
                Instruction::Convert(_, Primitive::Bool) => pop().compared(Comparison::NotEqual, 0),
                Instruction::Convert(_, to) => unary(pop(), move |word, _| Some(to.extended(word))),
                Instruction::Read(ty) => element(Self::Constant(0), pop(), (0, u64::MAX), Some(ty)),
                Instruction::Offset(stride) => {
                    element(pop(), pop(), (stride, u64::MAX), take_read(&mut code))
                }
                Instruction::Index { stride, length: Count::Fixed(length @ 1..) } => element(
                    pop(),
                    pop(),
                    (stride.into(), (length - 1).into()),
                    take_read(&mut code),
                ),
                Instruction::Library(id) => {
                    library(pop, &program.library_calls[id as usize], program)
                }
                _ => unreachable!("{instruction:?} is part of no formula"),
            };
            stack.push(value);
        }
        stack
    }

    pub fn compared(self, comparison: Comparison, constant: Word) -> Self {
        compare(Self::Constant(constant), self, comparison, Primitive::Long)
    }

    pub fn into_formula(self) -> Formula {
        match self {
            Self::Formula(formula) => formula,
            Self::Constant(word) => Box::new(move |_| Some(word)),
            Self::Slot(slot) => Box::new(move |view| view.slot(slot)),
        }
    }
}

impl View<'_> {
    #[inline(always)]
    fn slot(&self, slot: usize) -> Option<Word> {
        self.is_set.get(slot)?.then_some(*self.slots.get(slot)?)
    }
}

fn take_read(code: &mut &[Instruction]) -> Option<Primitive> {
    let [Instruction::Read(ty), ref rest @ ..] = **code else { return None };
    *code = rest;
    Some(ty)
}

// The operands come right first, as they are popped. Where a type or an operator is named, the
// compiler makes a closure for it alone, of a few machine instructions.

fn arithmetic(right: Operand, left: Operand, operator: Operator, ty: Primitive) -> Operand {
    use Operator::{Add, Subtract};
    use Primitive::Int;
    match (ty, operator) {
        (Int, Add) => binary(right, left, |a, b, _| Int.apply(Add, a, b).ok()),
        (Int, Subtract) => binary(right, left, |a, b, _| Int.apply(Subtract, a, b).ok()),
        (Int, _) => binary(right, left, move |a, b, _| Int.apply(operator, a, b).ok()),
        _ => binary(right, left, move |a, b, _| ty.apply(operator, a, b).ok()),
    }
}

fn compare(right: Operand, left: Operand, comparison: Comparison, ty: Primitive) -> Operand {
    match comparison {
        _ if !ty.is_ordered_as_word() => {
            binary(right, left, move |a, b, _| Some(ty.compare(comparison, a, b).into()))
        }
        Comparison::Less => binary(right, left, |a, b, _| Some((a < b).into())),
        Comparison::LessOrEqual => binary(right, left, |a, b, _| Some((a <= b).into())),
        Comparison::Greater => binary(left, right, |a, b, _| Some((a < b).into())),
        Comparison::GreaterOrEqual => binary(left, right, |a, b, _| Some((a <= b).into())),
        Comparison::Equal => binary(right, left, |a, b, _| Some((a == b).into())),
        Comparison::NotEqual => binary(right, left, |a, b, _| Some((a != b).into())),
    }
}

/// Its address, or its value if it is read as some type. A negative index counts as a large one.
fn element(
    index: Operand,
    array: Operand,
    (stride, last): (Word, u64),
    read: Option<Primitive>,
) -> Operand {
    use Primitive::{Int, Long};
    let at = move |array, index: Word| {
        Pointer(array).moved(index, stride).filter(|_| index as u64 <= last)
    };
    match read {
        None => binary(index, array, move |a, i, _| Some(at(a, i)?.0)),
        Some(Int) => binary(index, array, move |a, i, memory| memory.get(at(a, i)?, Int)),
        Some(Long) => binary(index, array, move |a, i, memory| memory.get(at(a, i)?, Long)),
        Some(ty) => binary(index, array, move |a, i, memory| memory.get(at(a, i)?, ty)),
    }
}

fn library(mut pop: impl FnMut() -> Operand, call: &LibraryCall, program: &Program) -> Operand {
    let (structs, first) = (&program.structs, &call.arguments[0].0);
    let stride =
        |pointer: &Type| pointer.pointee().and_then(|it| structs.size_of(it)).unwrap_or(1) as Word;
    match call.routine {
        Routine::Managed(Managed::Length) => {
            let shift = stride(first).trailing_zeros();
            unary(pop(), move |array, memory| {
                memory.touch(Pointer(array));
                Some((memory.block(Pointer(array))?.size() >> shift) as Word)
            })
        }
        Routine::Object(Object::At) => {
            let is_text =
                first.pointee().and_then(|it| structs.container(it)) == Some(Container::Text);
            let stride = stride(&call.result);
            binary(pop(), pop(), move |container, index, memory| {
                let first = memory.get(Pointer(container), Primitive::Long)?;
                let count = memory.get(Pointer(container).plus(COUNT), Primitive::Long)?;
                (0..count + Word::from(is_text)).contains(&index).then(|| first + index * stride)
            })
        }
        other => unreachable!("{other} does more than look"),
    }
}

fn unary(
    operand: Operand,
    apply: impl Fn(Word, &Memory) -> Option<Word> + RefUnwindSafe + 'static,
) -> Operand {
    Operand::Formula(match operand {
        Operand::Slot(slot) => Box::new(move |view| apply(view.slot(slot)?, view.memory)),
        other => {
            let inner = other.into_formula();
            Box::new(move |view| apply(inner(view)?, view.memory))
        }
    })
}

fn binary(
    right: Operand,
    left: Operand,
    apply: impl Fn(Word, Word, &Memory) -> Option<Word> + RefUnwindSafe + 'static,
) -> Operand {
    use Operand::{Constant, Slot};
    Operand::Formula(match (left, right) {
        (Slot(a), Slot(b)) => Box::new(move |it| apply(it.slot(a)?, it.slot(b)?, it.memory)),
        (Slot(a), Constant(b)) => Box::new(move |it| apply(it.slot(a)?, b, it.memory)),
        (Constant(a), Slot(b)) => Box::new(move |it| apply(a, it.slot(b)?, it.memory)),
        (Constant(a), Constant(b)) => Box::new(move |it| apply(a, b, it.memory)),
        (Slot(a), Operand::Formula(b)) => Box::new(move |it| apply(it.slot(a)?, b(it)?, it.memory)),
        (Constant(a), Operand::Formula(b)) => Box::new(move |it| apply(a, b(it)?, it.memory)),
        (Operand::Formula(a), Slot(b)) => Box::new(move |it| apply(a(it)?, it.slot(b)?, it.memory)),
        (Operand::Formula(a), Constant(b)) => Box::new(move |it| apply(a(it)?, b, it.memory)),
        (Operand::Formula(a), Operand::Formula(b)) => {
            Box::new(move |it| apply(a(it)?, b(it)?, it.memory))
        }
    })
}
