//! Instructions to operations.
//!
//! The translator runs through a function as the machine would, but its stack holds [`Operand`]s. To
//! load a slot or a constant only pushes its name, and whatever pops that reads it where it is.

use super::flow::{Flow, Known};
use super::operation::{Call, Element, Operand, Operation, Register, Way};
use super::{Entry, Exit, FastCode};
use crate::bytecode::{Address, Count, Function, Instruction, LibraryCall, Program, Slot};
use crate::ir::check::Check;
use crate::ir::routine::{Managed, Object};
use crate::ir::{Comparison, Container, Operator, Primitive, Routine, Type, Word};
use crate::vm::Pointer;

/// A way goes on through so many jumps that lead to each other.
const MOST_JUMPS: usize = 2;

impl FastCode {
    pub fn new(program: &Program) -> Self {
        let mut code = Self { entries: vec![None; program.code.len()], ..Self::default() };
        let ends = program.functions.iter().skip(1).map(|next| next.entry as usize);
        for (function, end) in program.functions.iter().zip(ends.chain([program.code.len()])) {
            let start = function.entry as usize;
            if let Some(flow) = Flow::of(function, start..end, program) {
                let (code, flow, stack) = (&mut code, &flow, Vec::new());
                Translator { program, function, flow, code, stack, address: start, next: start }
                    .run();
            }
        }
        code.link();
        code
    }

    fn link(&mut self) {
        for operation in &mut self.operations {
            let is_complete = operation.ways().iter_mut().all(|way| {
                self.entries[way.target as usize].inspect(|it| way.target = it.operation).is_some()
            });
            // It calls a function that is too large to translate.
            if !is_complete {
                *operation = Operation::Plain;
            }
        }
        // The jump that ends a round of a loop may as well be the loop's test.
        for index in 0..self.operations.len() {
            if let Operation::Jump(jump) = self.operations[index]
                && let mut test @ (Operation::IfLess(..) | Operation::IfEqual(..)) =
                    self.operations[jump.target as usize]
            {
                test.ways().iter_mut().for_each(|way| way.gain += jump.gain);
                self.operations[index] = test;
            }
        }
    }
}

struct Translator<'a> {
    program: &'a Program,
    function: &'a Function,
    flow: &'a Flow,
    code: &'a mut FastCode,
    /// The operands before the instruction at `address`. One is *in place* if it names its own
    /// register. No other operand's register is named unless that is in place, and lower.
    stack: Vec<Operand>,
    address: usize,
    /// The first instruction that has not been taken.
    next: usize,
}

impl Translator<'_> {
    fn run(mut self) {
        while self.next < self.flow.code().end {
            (self.address, self.next) = (self.next, self.next + 1);
            let Some(known) = self.flow.known_at(self.address) else { continue };
            if self.flow.is_target(self.address) {
                self.place_all_below(0);
            }
            // What has emptied the stack has left all in place.
            while self.top(0) < known.height {
                self.stack.push(Operand::register(self.top(0)));
            }
            let operation = self.code.operations.len() as u32;
            self.code.entries[self.address] = Some(Entry { operation, known });
            self.instruction(known);
        }
    }

    fn instruction(&mut self, known: Known) {
        match self.program.code[self.address] {
            Instruction::Line(line) => self.emit(Operation::Line(line)),
            Instruction::Push(word) => self.stack.push(Operand::constant(word)),
            Instruction::Static(id) => self.stack.push(Operand::constant(Pointer::to_static(id).0)),
            Instruction::Pop => self.pop(1),
            Instruction::Duplicate => self.stack.push(self.peek(0)),
            Instruction::Tuck => self.tuck(),

            Instruction::Load(slot) => {
                let value = self.slot(slot, known);
                self.stack.push(value);
            }
            Instruction::Store(slot) => {
                self.place_copies_of(slot, 1);
                self.emit(Operation::Move(slot as Register, self.peek(0)));
                self.pop(1);
            }
            Instruction::Forget(slot) => {
                self.place_copies_of(slot, 0);
                self.emit(Operation::Forget(slot as Register));
            }

            Instruction::Offset(stride) => self.element(stride),
            Instruction::Index { stride, length } => {
                let length = match length {
                    Count::Fixed(length) => Operand::constant(length.into()),
                    Count::In(slot) => self.slot(slot, known),
                };
                self.emit(Operation::IsBelow(self.peek(0), length));
                self.element(stride.into());
            }
            Instruction::Read(ty) => self.read(1, ty, Element::at(self.peek(0))),
            Instruction::Write(ty) => self.write(2, ty, Element::at(self.peek(1)), self.peek(0)),

            Instruction::Arithmetic(operator, ty) => self.arithmetic(2, operator, ty, self.peek(0)),
            Instruction::ArithmeticWith(operator, ty, right) => {
                self.arithmetic(1, operator, ty, Operand::constant(right));
            }
            Instruction::Compare(comparison, ty) => self.compare(comparison, ty),
            Instruction::Convert(from, to) => self.convert(from, to),

            Instruction::Jump(target) => self.leave_for(Operation::Jump(self.way(target as usize))),
            Instruction::JumpUnless(comparison, constant, target) => {
                self.branch(1, comparison, Operand::constant(constant), target);
            }
            Instruction::Call(id) => self.call(id),
            Instruction::Return if self.function.owned.is_empty() => {
                self.end_with(Operation::Return(self.next as Address, self.peek(0)));
            }
            Instruction::ReturnNothing
                if self.function.owned.is_empty() && self.function.result == Type::Void =>
            {
                self.end_with(Operation::ReturnNothing(self.next as Address));
            }

            Instruction::Library(id) => self.library(&self.program.library_calls[id as usize]),
            Instruction::Check(id)
                if matches!(self.program.checks[id as usize], Check::NotNull) =>
            {
                self.emit(Operation::IsNotNull(self.peek(0)));
            }
            Instruction::Allocate(_)
            | Instruction::Release(_)
            | Instruction::Return
            | Instruction::ReturnNothing
            | Instruction::Unwind
            | Instruction::Check(_) => self.end_with(Operation::Plain),
        }
    }

    fn slot(&mut self, slot: Slot, known: Known) -> Operand {
        if !known.is_set(slot) {
            self.emit(Operation::IsSet(slot as Register));
        }
        Operand::register(slot as Register)
    }

    fn tuck(&mut self) {
        // The usual case is an assignment whose value is used.
        if let Some(Instruction::Write(ty)) = self.ahead(0) {
            let value = self.peek(0);
            self.next += 1;
            self.write(2, ty, Element::at(self.peek(1)), value);
            self.stack.push(value);
            if value.register == self.top(0) {
                self.place(self.stack.len() - 1);
            }
            return;
        }
        self.place_all_below(0);
        let [a, b, top] = [2, 1, 0].map(|depth| self.top(depth));
        for (to, from) in [(top, b), (b, a), (a, top)] {
            self.emit(Operation::Move(to, Operand::register(from)));
        }
    }

    fn element(&mut self, stride: Word) {
        let element = Element { array: self.peek(1), index: self.peek(0), stride };
        let value = match self.ahead(0) {
            Some(Instruction::Read(ty)) => {
                self.next += 1;
                return self.read(2, ty, element);
            }
            Some(Instruction::Push(word)) => Some(Operand::constant(word)),
            Some(Instruction::Load(slot)) => (self.flow.known_at(self.next))
                .filter(|known| known.is_set(slot))
                .map(|_| Operand::register(slot as Register)),
            _ => None,
        };
        if let Some(value) = value
            && let Some(Instruction::Write(ty)) = self.ahead(1)
        {
            self.next += 2;
            return self.write(2, ty, element, value);
        }
        self.compute(2, |to| Operation::Locate(to, element));
    }

    // In all of these, `count` is how many operands are popped.

    fn read(&mut self, count: usize, ty: Primitive, element: Element) {
        self.compute(count, |to| match ty {
            Primitive::Int => Operation::ReadInt(to, element),
            _ if ty.size() == 8 => Operation::ReadLong(to, element),
            _ => Operation::Read(to, ty, element),
        });
    }

    fn write(&mut self, count: usize, ty: Primitive, element: Element, value: Operand) {
        self.emit(match ty {
            Primitive::Int => Operation::WriteInt(element, value),
            _ if ty.size() == 8 => Operation::WriteLong(element, value),
            _ => Operation::Write(ty, element, value),
        });
        self.pop(count);
    }

    fn arithmetic(&mut self, count: usize, operator: Operator, ty: Primitive, right: Operand) {
        let left = self.peek(count - 1);
        self.compute(count, |to| match (operator, ty) {
            (Operator::Add, Primitive::Int) => Operation::AddInt(to, left, right),
            (Operator::Subtract, Primitive::Int) => Operation::SubtractInt(to, left, right),
            _ => Operation::Arithmetic(to, operator, ty, left, right),
        });
    }

    fn compare(&mut self, comparison: Comparison, ty: Primitive) {
        let (left, right) = (self.peek(1), self.peek(0));
        let is_equality = matches!(comparison, Comparison::Equal | Comparison::NotEqual);
        if (ty.is_ordered_as_word() || is_equality && !ty.is_float())
            && let Some(Instruction::JumpUnless(Comparison::NotEqual, 0, target)) = self.ahead(0)
        {
            self.next += 1;
            return self.branch(2, comparison, right, target);
        }
        self.compute(2, |to| Operation::Compare(to, comparison, ty, left, right));
    }

    fn convert(&mut self, from: Primitive, to: Primitive) {
        let value = self.peek(0);
        if to == Primitive::Bool
            && !from.is_float()
            && let Some(Instruction::JumpUnless(Comparison::NotEqual, 0, target)) = self.ahead(0)
        {
            self.next += 1;
            return self.branch(1, Comparison::NotEqual, Operand::constant(0), target);
        }
        self.compute(1, |register| Operation::Convert(register, from, to, value));
    }

    fn branch(&mut self, count: usize, comparison: Comparison, b: Operand, otherwise: Address) {
        self.place_all_below(count);
        let (a, yes, no) =
            (self.peek(count - 1), self.way(self.next), self.way(otherwise as usize));
        self.end_with(match comparison {
            Comparison::Less => Operation::IfLess(a, b, [yes, no]),
            Comparison::GreaterOrEqual => Operation::IfLess(a, b, [no, yes]),
            Comparison::Greater => Operation::IfLess(b, a, [yes, no]),
            Comparison::LessOrEqual => Operation::IfLess(b, a, [no, yes]),
            Comparison::Equal => Operation::IfEqual(a, b, [yes, no]),
            Comparison::NotEqual => Operation::IfEqual(a, b, [no, yes]),
        });
    }

    fn call(&mut self, id: u32) {
        let callee = &self.program.functions[id as usize];
        self.leave_for(Operation::Call(Call {
            function: id,
            base: self.top(callee.arguments),
            locals: (callee.arguments as Register, callee.slots as Register),
            return_address: self.next as Address,
            way: self.way(callee.entry as usize),
        }));
    }

    fn library(&mut self, call: &LibraryCall) {
        let structs = &self.program.structs;
        let stride = |pointer: &Type| {
            pointer.pointee().and_then(|it| structs.size_of(it)).unwrap_or(1).max(1) as Word
        };
        match call.routine {
            Routine::Managed(Managed::Length) => {
                let (shift, array) = (stride(&call.arguments[0].0).trailing_zeros(), self.peek(0));
                self.compute(1, |to| Operation::Length(to, shift as u8, array));
            }
            Routine::Object(Object::At) => {
                let container = call.arguments[0].0.pointee().and_then(|it| structs.container(it));
                let is_text = container == Some(Container::Text);
                let element = Element {
                    array: self.peek(1),
                    index: self.peek(0),
                    stride: stride(&call.result),
                };
                self.compute(2, |to| Operation::LocateInContainer { to, is_text, element });
            }
            _ => self.end_with(Operation::Plain),
        }
    }

    /// An operation whose result is pushed or, if that is what comes next, stored.
    fn compute(&mut self, count: usize, operation: impl FnOnce(Register) -> Operation) {
        if let Some(Instruction::Store(slot)) = self.ahead(0) {
            self.next += 1;
            self.place_copies_of(slot, count);
            self.emit(operation(slot as Register));
            self.pop(count);
        } else {
            self.emit(operation(self.top(count)));
            self.pop(count);
            self.stack.push(Operand::register(self.top(0)));
        }
    }

    /// An instruction that is still to be taken, unless a jump leads to it.
    fn ahead(&self, distance: usize) -> Option<Instruction> {
        let address = self.next + distance;
        (!self.flow.is_target(address)).then(|| self.program.code[address])
    }

    fn way(&self, mut target: usize) -> Way {
        let mut jumps = 0;
        while jumps < MOST_JUMPS
            && let Instruction::Jump(further) = self.program.code[target]
        {
            (target, jumps) = (further as usize, jumps + 1);
        }
        Way { target: target as u32, gain: target as i32 - (self.next + jumps) as i32 }
    }

    /// The register that is `depth` below the first free one.
    fn top(&self, depth: usize) -> Register {
        (self.function.slots + self.stack.len() - depth) as Register
    }

    fn peek(&self, depth: usize) -> Operand {
        self.stack[self.stack.len() - 1 - depth]
    }

    fn pop(&mut self, count: usize) {
        self.stack.truncate(self.stack.len() - count);
    }

    fn place(&mut self, index: usize) {
        let own = (self.function.slots + index) as Register;
        if self.stack[index] != Operand::register(own) {
            self.emit(Operation::Move(own, self.stack[index]));
            self.stack[index] = Operand::register(own);
        }
    }

    /// Where ways part or meet, they have to agree on where the operands are.
    fn place_all_below(&mut self, count: usize) {
        (0..self.stack.len() - count).for_each(|index| self.place(index));
    }

    /// The slot is about to change, so its name will no longer stand for its value.
    fn place_copies_of(&mut self, slot: Slot, below: usize) {
        for index in 0..self.stack.len() - below {
            if self.stack[index].register == slot as Register {
                self.place(index);
            }
        }
    }

    /// A jump or a call.
    fn leave_for(&mut self, operation: Operation) {
        self.place_all_below(0);
        self.end_with(operation);
    }

    /// An operation that never runs on into the next.
    fn end_with(&mut self, operation: Operation) {
        self.emit(operation);
        self.stack.clear();
    }

    fn emit(&mut self, operation: Operation) {
        let operands = (self.function.slots as Register..).zip(self.stack.iter().copied());
        let unpushed = operands.filter(|&(own, it)| it != Operand::register(own)).collect();
        let (address, height) = (self.address as Address, self.top(0).into());
        self.code.exits.push(Exit { address, height, unpushed });
        self.code.operations.push(operation);
    }
}
