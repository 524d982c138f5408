//! Instructions to chains of operations.

use super::analysis::{Analysis, Known};
use super::builder::Builder;
use super::chain::{Chain, Operation, Rest, Way};
use super::control::{self, Call};
use super::operation::{self, Element};
use super::registers::{Operand, Register};
use super::{FastCode, library};
use crate::bytecode::{Address, Count, Function, Instruction, Program, Slot};
use crate::ir::check::Check;
use crate::ir::routine::{Managed, Object, Stdlib};
use crate::ir::{Comparison, Container, Primitive, Routine, Type, Word};
use crate::vm::Pointer;

/// A chain ends once it has so many instructions.
const LONGEST: u32 = 100;
/// It takes in the code after a label if that ends within so many, as the test of a loop does.
const SHORT: usize = 10;
/// Those of a method that only gives a field.
const FIELD_STEPS: u32 = 5;

impl FastCode {
    pub fn new(program: &Program) -> Self {
        let analysis = Analysis::of(program);
        let mut code =
            Self { chains: program.code.iter().map(|_| None).collect(), ..Self::default() };
        for function in &program.functions {
            let landings = function.landings.iter().map(|landing| landing.target);
            let mut starts: Vec<_> = landings.chain([function.entry]).collect();
            while let Some(start) = starts.pop() {
                if code.chains[start as usize].is_none()
                    && let Some(known) = analysis.known[start as usize]
                {
                    let next = Way { target: start, steps: 0 };
                    let out = Builder::new(next, function.slots, known.height, &mut code.exits);
                    let (analysis, starts) = (&analysis, &mut starts);
                    let (chain, steps) =
                        Translator { program, function, analysis, starts, out, next }.chain();
                    code.chains[start as usize] = Some(chain);
                    code.most_steps = code.most_steps.max(steps);
                }
            }
        }
        Self { known: analysis.known, ..code }
    }
}

/// Makes one chain.
struct Translator<'a> {
    program: &'a Program,
    function: &'a Function,
    analysis: &'a Analysis,
    /// Where other chains have to start.
    starts: &'a mut Vec<Address>,
    out: Builder<'a>,
    /// The first instruction that has not been taken.
    next: Way,
}

impl Translator<'_> {
    /// Gives it, and the most steps that it takes.
    fn chain(mut self) -> (Chain, u32) {
        let end = loop {
            let Way { target: address, steps } = self.next;
            self.out.here = self.next;
            let is_label = steps > 0 && self.analysis.is_target[address as usize];
            if steps >= LONGEST || is_label && !self.ends_soon() {
                break self.go_on();
            }
            let instruction = self.ahead(0);
            self.take(1);
            if let Some(end) = self.instruction(instruction) {
                break end;
            }
        };
        // Its way may go on through a jump.
        (self.out.finish(end), self.next.steps + 1)
    }

    /// Ends this chain, and has another start at the next instruction.
    fn go_on(&mut self) -> Rest {
        self.out.place_all_below(0);
        control::jump(self.way(self.next.target))
    }

    /// The library may have used up the budget, and then not even a jump may follow.
    fn end_here(&mut self) -> Rest {
        self.out.place_all_below(0);
        self.starts.push(self.next.target);
        control::jump(self.next)
    }

    fn ends_soon(&self) -> bool {
        use Instruction::{Jump, JumpUnless, Return, ReturnNothing};
        let mut code = self.program.code[self.next.target as usize..].iter().take(SHORT);
        code.any(|it| matches!(it, Jump(_) | JumpUnless(..) | Return | ReturnNothing))
    }

    /// Translates it, and perhaps a few after it. Gives the end of the chain, if it is that.
    fn instruction(&mut self, instruction: Instruction) -> Option<Rest> {
        match instruction {
            Instruction::Line(line) => self.out.emit(control::line(line)),
            Instruction::Push(word) => self.out.push(Operand::constant(word)),
            Instruction::Static(id) => self.out.push(Operand::constant(Pointer::to_static(id).0)),
            Instruction::Pop => self.out.pop(1),
            Instruction::Duplicate => self.out.push(self.out.peek(0)),
            Instruction::Tuck => self.tuck(),

            Instruction::Load(slot) => {
                let value = self.slot(slot);
                self.out.push(value);
            }
            Instruction::Store(slot) => {
                self.out.place_copies_of(slot, 1);
                self.out.emit(operation::copy(slot as Register, self.out.peek(0)));
                self.out.pop(1);
            }
            Instruction::Forget(slot) if self.known().is_unset(slot) => {}
            Instruction::Forget(slot) => {
                self.out.place_copies_of(slot, 0);
                self.out.emit(operation::forget(slot as Register));
            }

            Instruction::Offset(stride) => self.element(stride),
            Instruction::Index { stride, length } => {
                let length = match length {
                    Count::Fixed(length) => Operand::constant(length.into()),
                    Count::In(slot) => self.slot(slot),
                };
                self.out.emit(operation::check_index(self.out.peek(0), length));
                self.element(stride.into());
            }
            Instruction::Read(ty) => self.read(1, ty, Element::at(self.out.peek(0))),
            Instruction::Write(ty) => {
                self.write(2, ty, Element::at(self.out.peek(1)), self.out.peek(0));
            }

            Instruction::Arithmetic(operator, ty) => {
                let (a, b) = (self.out.peek(1), self.out.peek(0));
                self.compute(2, |to| operation::arithmetic(to, operator, ty, a, b));
            }
            Instruction::ArithmeticWith(operator, ty, right) => {
                let (a, b) = (self.out.peek(0), Operand::constant(right));
                self.compute(1, |to| operation::arithmetic(to, operator, ty, a, b));
            }
            Instruction::Compare(comparison, ty) => return self.compare(comparison, ty),
            Instruction::Convert(from, to) => return self.convert(from, to),

            Instruction::Jump(target) => self.next.target = target,
            Instruction::JumpUnless(comparison, constant, target) => {
                return Some(self.branch(1, comparison, Operand::constant(constant), target));
            }
            Instruction::Call(id) if let Some(offset) = self.field_given_by(id as usize) => {
                let object = self.out.peek(0);
                self.starts.push(self.next.target);
                self.next.steps += FIELD_STEPS;
                self.compute(1, |to| library::field(to, object, offset));
            }
            Instruction::Call(id) => return Some(self.call(id as usize)),
            Instruction::Return => return Some(self.leave(Some(self.out.peek(0)))),
            Instruction::ReturnNothing => return Some(self.leave(None)),

            Instruction::Library(id) => return self.library(id),
            Instruction::Check(id)
                if matches!(self.program.checks[id as usize], Check::NotNull) =>
            {
                self.out.emit(operation::check_not_null(self.out.peek(0)));
            }
            Instruction::Unwind => return Some(control::exit(self.out.exit())),
            Instruction::Allocate(_) | Instruction::Release(_) | Instruction::Check(_) => {
                return Some(self.plain());
            }
        }
        None
    }

    fn known(&self) -> Known {
        self.analysis.known[self.out.here.target as usize].expect("control comes to all of a chain")
    }

    fn slot(&mut self, slot: Slot) -> Operand {
        if !self.known().is_set(slot) {
            self.out.emit(operation::check_set(slot as Register));
        }
        Operand::register(slot as Register)
    }

    fn tuck(&mut self) {
        // The usual case is an assignment whose value is used.
        if let Instruction::Write(ty) = self.ahead(0) {
            let value = self.out.peek(0);
            self.take(1);
            self.write(2, ty, Element::at(self.out.peek(1)), value);
            return self.out.push_back(value);
        }
        self.out.place_all_below(0);
        self.out.emit(operation::tuck(self.out.below_free(2)));
        self.out.replace(0);
    }

    fn element(&mut self, stride: Word) {
        let element = Element { array: self.out.peek(1), index: self.out.peek(0), stride };
        let value = match self.ahead(0) {
            Instruction::Read(ty) => {
                self.take(1);
                return self.read(2, ty, element);
            }
            Instruction::Push(word) => Some(Operand::constant(word)),
            Instruction::Load(slot) => self.analysis.known[self.next.target as usize]
                .filter(|known| known.is_set(slot))
                .map(|_| Operand::register(slot as Register)),
            _ => None,
        };
        if let Some(value) = value
            && let Instruction::Write(ty) = self.ahead(1)
        {
            self.take(2);
            return self.write(2, ty, element, value);
        }
        self.compute(2, |to| operation::locate(to, element));
    }

    // In all of these, `count` is how many operands are popped.

    fn read(&mut self, count: usize, ty: Primitive, element: Element) {
        let statics = self.program.statics.len();
        self.compute(count, |to| operation::read(to, ty, element, statics));
    }

    fn write(&mut self, count: usize, ty: Primitive, element: Element, value: Operand) {
        self.out.emit(operation::write(ty, element, value));
        self.out.pop(count);
    }

    fn compare(&mut self, comparison: Comparison, ty: Primitive) -> Option<Rest> {
        let (left, right) = (self.out.peek(1), self.out.peek(0));
        let is_equality = matches!(comparison, Comparison::Equal | Comparison::NotEqual);
        if (ty.is_ordered_as_word() || is_equality && !ty.is_float())
            && let Some(otherwise) = self.take_test()
        {
            return Some(self.branch(2, comparison, right, otherwise));
        }
        self.compute(2, |to| operation::compare(to, comparison, ty, left, right));
        None
    }

    fn convert(&mut self, old: Primitive, new: Primitive) -> Option<Rest> {
        if new == Primitive::Bool
            && !old.is_float()
            && let Some(otherwise) = self.take_test()
        {
            return Some(self.branch(1, Comparison::NotEqual, Operand::constant(0), otherwise));
        }
        let value = self.out.peek(0);
        self.compute(1, |to| operation::convert(to, old, new, value));
        None
    }

    /// Takes the next instruction if it jumps on 0, and gives its target.
    fn take_test(&mut self) -> Option<Address> {
        let Instruction::JumpUnless(Comparison::NotEqual, 0, target) = self.ahead(0) else {
            return None;
        };
        self.take(1);
        Some(target)
    }

    fn branch(
        &mut self,
        count: usize,
        comparison: Comparison,
        b: Operand,
        otherwise: Address,
    ) -> Rest {
        self.out.place_all_below(count);
        let (a, yes, no) =
            (self.out.peek(count - 1), self.way(self.next.target), self.way(otherwise));
        control::branch(a, comparison, b, yes, no)
    }

    fn call(&mut self, function: usize) -> Rest {
        let callee = &self.program.functions[function];
        if self.analysis.known[callee.entry as usize].is_none() {
            return self.plain();
        }
        self.starts.push(self.next.target);
        let call = Call {
            function,
            unpushed: self.out.unpushed(),
            base: self.out.below_free(callee.arguments),
            locals: callee.arguments as Register..callee.slots as Register,
            return_address: self.next.target,
            way: Way { target: callee.entry, ..self.next },
        };
        control::call(call, self.out.exit())
    }

    fn field_given_by(&self, function: usize) -> Option<Word> {
        use Instruction::{Load, Offset, Push, Read, Return};
        match self.program.code[self.program.code_of(function)] {
            [Load(0), Push(offset), Offset(1), Read(ty), Return, ..]
                if ty.size() == 8 && self.program.functions[function].slots == 1 =>
            {
                Some(offset)
            }
            _ => None,
        }
    }

    fn leave(&mut self, value: Option<Operand>) -> Rest {
        let lacks_value = value.is_none() && self.function.result != Type::Void;
        if lacks_value || !self.function.owned.is_empty() {
            return control::exit(self.out.exit());
        }
        control::leave(value, self.next.steps, self.out.exit())
    }

    /// Leaves the instruction to a plain step, and takes over again after it.
    fn plain(&mut self) -> Rest {
        self.starts.push(self.next.target);
        control::exit(self.out.exit())
    }

    fn library(&mut self, id: u32) -> Option<Rest> {
        let (call, structs) = (&self.program.library_calls[id as usize], &self.program.structs);
        let stride = |pointer: &Type| {
            pointer.pointee().and_then(|it| structs.size_of(it)).unwrap_or(1).max(1) as Word
        };
        match call.routine {
            Routine::Managed(Managed::Length) => {
                let array = self.out.peek(0);
                self.compute(1, |to| library::length(to, array, stride(&call.arguments[0].0)));
            }
            Routine::Object(Object::At) => {
                let container = call.arguments[0].0.pointee().and_then(|it| structs.container(it));
                let is_text = container == Some(Container::Text);
                let element = Element {
                    array: self.out.peek(1),
                    index: self.out.peek(0),
                    stride: stride(&call.result),
                };
                self.compute(2, |to| library::locate_in_container(to, element, is_text));
            }
            Routine::Stdlib(Stdlib::Malloc) => {
                self.out.emit(library::malloc(self.out.below_free(1), self.out.peek(0), id));
                self.out.replace(1);
                return Some(self.end_here());
            }
            Routine::Stdlib(Stdlib::Free) if !self.function.is_library => {
                self.out.emit(library::free(self.out.peek(0), self.out.here.target));
                self.out.pop(1);
                return Some(self.end_here());
            }
            _ => return Some(self.plain()),
        }
        None
    }

    /// An operation whose result is pushed or, if that is what comes next, stored.
    fn compute(&mut self, count: usize, operation: impl FnOnce(Register) -> Operation) {
        if let Instruction::Store(slot) = self.ahead(0) {
            self.take(1);
            self.out.place_copies_of(slot, count);
            self.out.emit(operation(slot as Register));
            self.out.pop(count);
        } else {
            self.out.emit(operation(self.out.below_free(count)));
            self.out.replace(count);
        }
    }

    /// An instruction that is still to be taken.
    fn ahead(&self, distance: usize) -> Instruction {
        self.program.code[self.next.target as usize + distance]
    }

    fn take(&mut self, count: u32) {
        self.next = Way { target: self.next.target + count, steps: self.next.steps + count };
    }

    /// From the end of this chain. Where that leads to a jump, it goes on.
    fn way(&mut self, target: Address) -> Way {
        let way = match self.program.code[target as usize] {
            Instruction::Jump(target) => Way { target, steps: self.next.steps + 1 },
            _ => Way { target, steps: self.next.steps },
        };
        self.starts.push(way.target);
        way
    }
}
