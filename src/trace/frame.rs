//! A machine's frame as the textbook draws it: parameters and a return address.

use std::fmt::{self, Display, Formatter};
use std::rc::Rc;

use super::Value;
use super::inspect::Inspector;
use crate::bytecode::{Address, ReturnAddress, ReturnAddresses};
use crate::typing::Word;
use crate::typing::tree::{FunctionId, Static};
use crate::vm::{Machine, Pointer};

/// When a stack is cut in the middle, this many frames are kept at the bottom.
pub const KEPT_AT_BOTTOM: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Frame {
    pub function: Rc<str>,
    pub parameters: Vec<Variable>,
    /// Those in scope, where they are asked for.
    pub locals: Vec<Variable>,
    /// `None` only for `main`, which a trace does not show.
    pub returns_to: Option<ReturnAddress>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Variable {
    pub name: Rc<str>,
    pub value: Value,
}

/// Frames from bottom to top, perhaps cut in the middle.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Stack {
    pub frames: Vec<Rc<Frame>>,
    /// How many are missing after the first few.
    pub omitted: usize,
}

impl Frame {
    /// The frame at `index` of the machine's stack.
    pub fn of(
        machine: &Machine,
        index: usize,
        addresses: &ReturnAddresses,
        with_locals: bool,
    ) -> Self {
        let frames = machine.frames();
        let frame = &frames[index];
        let position =
            frames.get(index + 1).map_or(machine.pc(), |callee| callee.return_address - 1);
        let returns_to = addresses.get(frame.return_address).cloned();
        Self::from_slots(
            machine,
            frame.function,
            &machine.slots(frame),
            with_locals.then_some(position),
            returns_to,
        )
    }

    /// The frame that the call at the machine's `pc` is about to push.
    pub fn about_to_be_pushed(
        machine: &Machine,
        function: FunctionId,
        addresses: &ReturnAddresses,
    ) -> Self {
        let slots: Vec<_> = machine.arguments(function).iter().copied().map(Some).collect();
        Self::from_slots(machine, function, &slots, None, addresses.get(machine.pc() + 1).cloned())
    }

    /// `position` is where the function is in its code, if its locals are wanted.
    fn from_slots(
        machine: &Machine,
        function: FunctionId,
        slots: &[Option<Word>],
        position: Option<Address>,
        returns_to: Option<ReturnAddress>,
    ) -> Self {
        let function = &machine.program().functions[function];
        let show = |number: usize| {
            let variable = &function.variables[number];
            let slot = |slot: usize| slots.get(slot).copied().flatten();
            let mut inspector = Inspector::new(machine, slots);
            let referent = variable.ty.pointee().filter(|_| variable.is_reference);
            let value = match (
                variable.home.and_then(|home| slot(home as usize)),
                slot(number),
                referent,
            ) {
                (Some(address), _, _) => inspector.object(Pointer(address), &variable.ty),
                (_, Some(address), Some(referent)) => inspector.object(Pointer(address), referent),
                (_, Some(word), None) => inspector.word(word, &variable.ty),
                (None, None, _) => Value::Unset,
            };
            Variable {
                name: variable.name.clone().unwrap_or_else(|| format!("#{}", number + 1).into()),
                value,
            }
        };
        let locals = position.map(|position| {
            let is_visible = |&number: &usize| function.variables[number].scope.contains(&position);
            (function.arguments..function.variables.len()).filter(is_visible).map(show).collect()
        });
        Self {
            function: function.name.clone(),
            parameters: (0..function.parameters().len()).map(show).collect(),
            locals: locals.unwrap_or_default(),
            returns_to,
        }
    }

    pub fn variables(&self) -> impl Iterator<Item = &Variable> {
        self.parameters.iter().chain(&self.locals)
    }

    pub fn return_label(&self) -> &str {
        self.returns_to.as_ref().map_or("", |address| &address.label)
    }
}

/// As a call: `hanoi(3, A, B, C)`.
impl Display for Frame {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}(", self.function)?;
        for (index, parameter) in self.parameters.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { ", " }, parameter.value)?;
        }
        f.write_str(")")
    }
}

impl Variable {
    /// The global and `static` variables, once the run has made them.
    pub fn globals(machine: &Machine) -> impl Iterator<Item = Self> {
        machine.program().statics.iter().zip(0..).filter_map(|(each, index)| {
            let Static::Variable { name, ty, .. } = each else { return None };
            let address = Pointer::to_static(index);
            machine.memory().block(address).filter(|block| block.size() > 0)?;
            let value = Inspector::new(machine, &[]).object(address, ty);
            Some(Self { name: name.clone(), value })
        })
    }
}

impl Stack {
    /// Which of `height` frames are kept where there is room for `most`, and how many are not.
    pub fn kept(height: usize, most: usize) -> (impl Iterator<Item = usize>, usize) {
        // The mark that stands for the cut takes the room of one frame.
        let omitted = if height > most { height + 1 - most } else { 0 };
        let bottom = KEPT_AT_BOTTOM.min(height);
        ((0..bottom).chain(bottom + omitted..height), omitted)
    }

    /// Every function that is running, `main` and hidden ones too, with the top one's locals.
    pub fn backtrace(machine: &Machine) -> Self {
        const MOST: usize = 10;
        let addresses = ReturnAddresses::new(machine.program(), |_| true);
        let height = machine.frames().len() - 1;
        let (kept, omitted) = Self::kept(height, MOST);
        let frames =
            kept.map(|index| Frame::of(machine, index + 1, &addresses, index + 1 == height).into());
        Self { frames: frames.collect(), omitted }
    }

    pub fn height(&self) -> usize {
        self.frames.len() + self.omitted
    }

    /// From the top down, with `Err(count)` in the place of the frames that were cut.
    pub fn top_first(&self) -> impl Iterator<Item = Result<&Frame, usize>> {
        let (bottom, top) = self.frames.split_at(KEPT_AT_BOTTOM.min(self.frames.len()));
        let gap = (self.omitted > 0).then_some(Err(self.omitted));
        top.iter()
            .rev()
            .map(|frame| Ok(&**frame))
            .chain(gap)
            .chain(bottom.iter().rev().map(|frame| Ok(&**frame)))
    }
}
