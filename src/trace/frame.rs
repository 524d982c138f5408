//! A machine's frame as the textbook draws it: parameters and a return address.

use std::fmt::{self, Display, Formatter};
use std::rc::Rc;

use super::Value;
use super::data::read;
use super::inspect::Inspector;
use crate::bytecode::{Function, ReturnAddress, ReturnAddresses};
use crate::ir::tree::{FunctionId, Static};
use crate::vm::{Machine, Pointer};

/// When a stack is cut in the middle, this many frames are kept at the bottom.
pub const KEPT_AT_BOTTOM: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Frame {
    pub function: Rc<str>,
    pub parameters: Vec<Variable>,
    /// Whether the first of them is the object of a method.
    pub has_object: bool,
    /// Whether that object is still being made, and so has nothing to be known by.
    pub is_constructor: bool,
    /// Those in scope, where they are asked for.
    pub locals: Vec<Variable>,
    /// `None` only for `main`, which a trace does not show.
    pub returns_to: Option<ReturnAddress>,
    /// The call, by what tells it from its siblings. Only for a top frame, where data is shown.
    pub title: Option<Rc<str>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Variable {
    pub name: Rc<str>,
    pub value: Value,
    /// For a parameter that no longer holds its argument, that argument.
    pub given: Option<Box<Value>>,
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
        let (frame, slots) = (&frames[index], machine.slots(&frames[index]));
        let function = &machine.program().functions[frame.function];
        let position =
            frames.get(index + 1).map_or(machine.pc(), |callee| callee.return_address - 1);
        let show = |number: usize| {
            let (variable, mut inspector) =
                (&function.variables[number], Inspector::new(machine, &slots));
            let value = match (variable.home.and_then(|home| slots[home as usize]), slots[number]) {
                (Some(address), _) => inspector.object(Pointer(address), &variable.ty),
                (None, Some(word)) => inspector.slot(word, variable),
                (None, None) => Value::Unset,
            };
            let given = variable.given.filter(|_| variable.scope.contains(&position));
            let given = given.map(|slot| slots[slot as usize]).filter(|&argument| {
                let home = variable.home.and_then(|home| slots[home as usize]);
                argument
                    != home.map_or(slots[number], |at| read(machine, Pointer(at), &variable.ty))
            });
            let look = |word| Inspector::new(machine, &slots).word(word, &variable.ty);
            let given = given.map(|argument| argument.map_or(Value::Unset, look).into());
            Variable { given, ..Variable::new(function, number, value) }
        };
        let is_shown =
            |&number: &usize| with_locals && function.variables[number].scope.contains(&position);
        Self {
            function: function.name.clone(),
            has_object: function.has_object(),
            is_constructor: function.is_constructor(&machine.program().structs),
            parameters: (0..function.parameters().len()).map(show).collect(),
            locals: (function.arguments..function.variables.len())
                .filter(is_shown)
                .map(show)
                .collect(),
            returns_to: index.checked_sub(1).and_then(|caller| {
                addresses.get(machine.own_position(caller, frame.return_address - 1) + 1).cloned()
            }),
            title: None,
        }
    }

    /// The frame that the call at the machine's `pc` is about to push.
    pub fn about_to_be_pushed(
        machine: &Machine,
        id: FunctionId,
        addresses: &ReturnAddresses,
    ) -> Self {
        let function = &machine.program().functions[id];
        let show = |(number, (parameter, word)): (_, (_, Option<_>))| {
            let look = |word| Inspector::new(machine, &[]).slot(word, parameter);
            Variable::new(function, number, word.map_or(Value::Unset, look))
        };
        Self {
            function: function.name.clone(),
            has_object: function.has_object(),
            is_constructor: function.is_constructor(&machine.program().structs),
            parameters: function
                .parameters()
                .iter()
                .zip(machine.arguments(id))
                .enumerate()
                .map(show)
                .collect(),
            locals: Vec::new(),
            returns_to: addresses.get(machine.own_pc() + 1).cloned(),
            title: None,
        }
    }

    pub fn variables(&self) -> impl Iterator<Item = &Variable> {
        self.parameters.iter().chain(&self.locals)
    }

    /// Its title, or else the call as it was made.
    pub fn heading(&self) -> String {
        self.title.as_ref().map_or_else(|| self.as_called().to_string(), Rc::to_string)
    }

    /// What follows the function's name in its heading. A method's object comes before that.
    pub fn heading_after_name(&self) -> String {
        let (heading, name) = (self.heading(), &*self.function);
        let after_object = heading.split_once(&format!(".{name}(")).filter(|_| self.has_object);
        match after_object {
            Some((_, arguments)) => format!("({arguments}"),
            None => heading.strip_prefix(name).unwrap_or(&heading).to_owned(),
        }
    }

    /// With the numbers that it was given, in the place of those that it has assigned since.
    pub fn as_called(&self) -> Self {
        let mut frame = self.clone();
        for parameter in &mut frame.parameters {
            if let Some(given) = parameter.given.take_if(|given| given.is_number()) {
                parameter.value = *given;
            }
        }
        frame
    }

    /// As a call, with the `text` for each parameter that has one. An object comes before the
    /// name, as in `tree.insert(5)`, unless it is long.
    pub fn as_call(&self, text: impl Fn(usize, &Value) -> Option<String>) -> String {
        const LONGEST_OBJECT: usize = 12;
        let mut texts = self.parameters.iter().enumerate().map(|(id, it)| text(id, &it.value));
        let object = self.has_object.then(|| texts.next()).flatten().flatten();
        let object = object.filter(|it| {
            !self.is_constructor
                && it.chars().count() <= LONGEST_OBJECT
                && !it.contains(['…', '?'])
                && !it.starts_with("{{")
                && it != "this"
        });
        let arguments: Vec<_> = texts.flatten().collect();
        format!(
            "{}{}({})",
            object.map(|it| it + ".").unwrap_or_default(),
            self.function,
            arguments.join(", ")
        )
    }

    pub fn return_label(&self) -> &str {
        self.returns_to.as_ref().map_or("", |address| &address.label)
    }
}

/// As a call: `hanoi(3, A, B, C)`.
impl Display for Frame {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&self.as_call(|_, value| Some(value.to_string())))
    }
}

impl Variable {
    /// A parameter without a name goes by its position.
    #[inline(always)]
    fn new(function: &Function, number: usize, value: Value) -> Self {
        let name = function.variables[number].name.clone();
        Self { name: name.unwrap_or_else(|| format!("#{}", number + 1).into()), value, given: None }
    }

    /// The global and `static` variables, once the run has made them, each with the function that
    /// it is a `static` of.
    pub fn statics(machine: &Machine) -> impl Iterator<Item = (Option<&str>, Self)> {
        machine.program().statics.iter().zip(0..).filter_map(|(each, index)| {
            let Static::Variable { name, ty, owner, .. } = each.own()? else { return None };
            let address = Pointer::to_static(index);
            machine.memory().block(address).filter(|block| block.size() > 0)?;
            let value = Inspector::new(machine, &[]).object(address, ty);
            Some((owner.as_deref(), Self { name: name.clone(), value, given: None }))
        })
    }
}

impl Stack {
    /// How many of `height` frames are cut where there is room for `most`.
    pub fn omitted(height: usize, most: usize) -> usize {
        // The mark that stands for the cut takes the room of one frame.
        if height > most { height + 1 - most } else { 0 }
    }

    /// Where in the whole stack the frame at `index` of a cut one is.
    pub fn position(index: usize, omitted: usize) -> usize {
        if index < KEPT_AT_BOTTOM { index } else { index + omitted }
    }

    /// Every function that is running, `main` and hidden ones too, with the top one's locals.
    pub fn backtrace(machine: &Machine) -> Self {
        let addresses = ReturnAddresses::of_own_calls(machine.program());
        let (kept, omitted) = Self::in_backtrace(machine);
        let frame =
            |&index| Frame::of(machine, index, &addresses, Some(&index) == kept.last()).into();
        Self { frames: kept.iter().map(frame).collect(), omitted }
    }

    /// The positions in the machine's stack of a backtrace's frames, and how many it leaves out.
    pub fn in_backtrace(machine: &Machine) -> (Vec<usize>, usize) {
        const MOST: usize = 10;
        let own: Vec<_> = machine.own_frames().collect();
        let omitted = Self::omitted(own.len(), MOST);
        (
            (0..own.len() - omitted).map(|index| own[Self::position(index, omitted)]).collect(),
            omitted,
        )
    }

    pub fn height(&self) -> usize {
        self.frames.len() + self.omitted
    }

    /// `None` at level 0, and for a frame that was cut.
    pub fn at_level(&self, level: usize) -> Option<&Frame> {
        let index = (0..self.frames.len())
            .find(|&index| Self::position(index, self.omitted) + 1 == level)?;
        Some(&self.frames[index])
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
