//! The frames whose variables a picture starts from.

use crate::bytecode::facts::{CallFact, Fact};
use crate::bytecode::{Address, Function};
use crate::ir::tree::{FunctionId, LocalId};
use crate::ir::{Length, Type, Word};
use crate::trace::Stack;
use crate::vm::{Machine, Pointer};

/// A deeper stack is cut in the middle, as a table cuts it.
const MOST_FRAMES: usize = 12;

pub struct Focus<'a> {
    /// `main`, or what makes the call in its place.
    pub ground: Activation<'a>,
    /// The call that it is making, or else the last that it made.
    pub call: Option<&'a CallFact>,
    /// Bottom first.
    pub frames: Vec<Activation<'a>>,
    /// Whether the running function shows all its arrays and pointers.
    pub shows_locals: bool,
}

/// One call of a function, with what its variables hold.
pub struct Activation<'a> {
    pub id: FunctionId,
    pub function: &'a Function,
    pub slots: Vec<Option<Word>>,
    /// Where it is running, or waiting.
    pub position: Address,
}

impl<'a> Focus<'a> {
    /// `framed` has the positions in the machine's stack of the frames that are shown.
    pub fn new(
        machine: &'a Machine,
        framed: &[usize],
        last_call: Option<Address>,
        shows_locals: bool,
    ) -> Self {
        let has_main = machine.program().source.call().is_none() && machine.frames().len() > 1;
        let ground = Activation::at(machine, has_main.into());
        let is_waiting = machine.frames().len() > 1 + usize::from(has_main);
        let call = if is_waiting { Some(ground.position) } else { last_call };
        let omitted = Stack::omitted(framed.len(), MOST_FRAMES);
        let kept = (0..framed.len() - omitted).map(|index| framed[Stack::position(index, omitted)]);
        Self {
            call: call.and_then(|address| ground.call_at(address, machine)),
            ground,
            frames: kept.map(|index| Activation::at(machine, index)).collect(),
            shows_locals,
        }
    }

    /// As it will be once the call that the machine is paused before has been made.
    pub fn pushing(mut self, id: FunctionId, machine: &'a Machine) -> Self {
        let function = &machine.program().functions[id];
        let mut slots: Vec<_> = machine.arguments(id).collect();
        slots.resize(function.slots, None);
        self.call = self.ground.call_at(self.ground.position, machine);
        self.frames.push(Activation { id, function, slots, position: function.entry });
        self
    }

    /// The ground is 0, and the frames follow it.
    pub fn activation(&self, number: usize) -> &Activation<'a> {
        number.checked_sub(1).map_or(&self.ground, |index| &self.frames[index])
    }

    /// The number of the running call, unless that is the ground and it shows nothing of its own.
    pub fn top(&self) -> Option<usize> {
        Some(self.frames.len()).filter(|&top| top > 0 || self.shows_locals)
    }
}

impl<'a> Activation<'a> {
    fn at(machine: &'a Machine, index: usize) -> Self {
        let (frames, id) = (machine.frames(), machine.frames()[index].function);
        Self {
            id,
            function: &machine.program().functions[id],
            slots: machine.slots(&frames[index]),
            position: frames
                .get(index + 1)
                .map_or(machine.pc(), |callee| callee.return_address - 1),
        }
    }

    fn call_at(&self, address: Address, machine: &Machine) -> Option<&'a CallFact> {
        let span = machine.program().span_at(address);
        self.function.facts.iter().find_map(|fact| match fact {
            Fact::Call(call) if call.span == span => Some(call),
            _ => None,
        })
    }

    pub fn is_parameter(&self, id: LocalId) -> bool {
        id < self.function.parameters().len()
    }

    /// Its parameters, and then the locals that are in scope, as a frame has them.
    pub fn variables(&self) -> impl Iterator<Item = LocalId> {
        let variables = &self.function.variables;
        (0..variables.len()).filter(|&id| {
            self.is_parameter(id)
                || (id >= self.function.arguments && variables[id].scope.contains(&self.position))
        })
    }

    /// Where a variable is, if it lives in memory.
    pub fn address(&self, id: LocalId) -> Option<Pointer> {
        let variable = &self.function.variables[id];
        let home = variable.home.and_then(|home| self.slots[home as usize]);
        // Until a struct has been copied in, its argument is the address of the original.
        home.or(self.slots[id].filter(|_| variable.ty.scalar().is_none())).map(Pointer)
    }

    /// The number or the pointer in a variable.
    pub fn word(&self, id: LocalId, machine: &Machine) -> Option<Word> {
        let ty = &self.function.variables[id].ty;
        self.address(id).map_or(self.slots[id], |address| read(machine, address, ty))
    }

    /// A variable's type, with the lengths that its arrays have in this call.
    pub fn type_of(&self, id: LocalId) -> Type {
        self.measured(&self.function.variables[id].ty)
    }

    fn measured(&self, ty: &Type) -> Type {
        match ty {
            Type::Pointer(pointee) if matches!(**pointee, Type::Array(..)) => {
                self.measured(pointee).pointer()
            }
            Type::Array(element, length) => {
                let length = match *length {
                    Length::Variable(slot) => self
                        .slots
                        .get(slot)
                        .copied()
                        .flatten()
                        .map_or(Length::Unknown, |it| Length::Fixed(it.max(0) as u64)),
                    known => known,
                };
                Type::Array(self.measured(element).into(), length)
            }
            other => other.clone(),
        }
    }
}

/// The number or the pointer at an address, if there is one.
pub fn read(machine: &Machine, address: Pointer, ty: &Type) -> Option<Word> {
    machine.memory().block(address)?.get(usize::try_from(address.offset()).ok()?, ty.scalar()?)
}
