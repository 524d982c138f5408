//! What can be told of a function's part in a game from its code, and from its arguments.

use crate::bytecode::{Function, Program, Variable};
use crate::hanoi::{Argument, Call, Voice};
use crate::ir::Container;
use crate::ir::tree::FunctionId;
use crate::trace::Value;
use crate::trace::inspect::Inspector;
use crate::vm::Machine;

#[derive(Debug)]
pub struct Functions {
    voices: Vec<Voice>,
    is_wrapper: Vec<bool>,
}

impl Functions {
    pub fn new(program: &Program) -> Self {
        let is_recursive = program.self_calling();
        let has_room: Vec<_> =
            program.functions.iter().map(|it| has_room_for_puzzle(it, program)).collect();
        let mut is_wrapper = vec![false; program.functions.len()];
        for site in &program.call_sites {
            let caller = program.caller(site);
            is_wrapper[caller] |= is_recursive[site.callee]
                && has_room[site.callee]
                && !is_recursive[caller]
                && !has_room[caller];
        }
        let voice = |kind| match kind {
            (true, _) => Voice::Recursion,
            (false, true) => Voice::Solver,
            (false, false) => Voice::Outside,
        };
        Self { voices: is_recursive.into_iter().zip(has_room).map(voice).collect(), is_wrapper }
    }

    pub fn any_takes_names(program: &Program) -> bool {
        program.own_functions().iter().any(|it| takes_names(it, program))
    }

    #[inline]
    pub fn voice(&self, function: FunctionId) -> Voice {
        self.voices[function]
    }

    /// Whether it only starts a recursion that looks like Hanoi, as a menu's `solve()` does.
    #[inline]
    pub fn is_wrapper(&self, function: FunctionId) -> bool {
        self.is_wrapper[function]
    }
}

fn has_room_for_puzzle(function: &Function, program: &Program) -> bool {
    let integers = function.parameters().iter().filter(|it| it.ty.is_integer());
    takes_names(function, program) || !function.is_library && integers.count() == 4
}

fn takes_names(function: &Function, program: &Program) -> bool {
    let is_name =
        |it: &&Variable| it.ty.is_character() || it.ty.is_string() || is_text(it, program);
    !function.is_library && function.parameters().iter().filter(is_name).count() >= 3
}

fn is_text(parameter: &Variable, program: &Program) -> bool {
    parameter.ty.pointee().and_then(|ty| program.structs.container(ty)) == Some(Container::Text)
}

pub fn call_about_to_be_made(machine: &Machine, function: FunctionId) -> Call {
    let parameters = machine.program().functions[function].parameters().iter();
    let argument = |(parameter, word): (&Variable, Option<i64>)| {
        let Some(word) =
            word.filter(|_| !parameter.is_reference || is_text(parameter, machine.program()))
        else {
            return Argument::Other;
        };
        match Inspector::new(machine, &[]).slot(word, parameter) {
            Value::Integer(_) | Value::Unsigned(_) => Argument::Integer(word),
            Value::Character(byte) if byte.is_ascii_graphic() => {
                Argument::Name(char::from(byte).into())
            }
            Value::Name(name) if !machine.program().spelling.shows_pointers() => {
                Argument::Name(name.to_string())
            }
            Value::String(name) => Argument::Name(name.trim().to_owned()),
            _ => Argument::Other,
        }
    };
    Call {
        function,
        arguments: parameters.zip(machine.arguments(function)).map(argument).collect(),
    }
}
