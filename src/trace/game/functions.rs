//! What can be told of a function's part in a game from its code, and from its arguments.

use crate::bytecode::{Function, Program, Variable};
use crate::hanoi::{Argument, Call, Voice};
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
        let has_room: Vec<_> = program.functions.iter().map(has_room_for_puzzle).collect();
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
        program.own_functions().iter().any(takes_names)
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

fn has_room_for_puzzle(function: &Function) -> bool {
    takes_names(function)
        || function.parameters().iter().filter(|it| it.ty.is_integer()).count() == 4
}

fn takes_names(function: &Function) -> bool {
    let is_name = |it: &&Variable| it.ty.is_character() || it.ty.is_string();
    function.parameters().iter().filter(is_name).count() >= 3
}

pub fn call_about_to_be_made(machine: &Machine, function: FunctionId) -> Call {
    let parameters = machine.program().functions[function].parameters().iter();
    let argument = |(parameter, word): (&Variable, Option<i64>)| {
        let Some(word) = word.filter(|_| !parameter.is_reference) else {
            return Argument::Other;
        };
        match Inspector::new(machine, &[]).word(word, &parameter.ty) {
            Value::Integer(_) | Value::Unsigned(_) => Argument::Integer(word),
            Value::Character(byte) if byte.is_ascii_graphic() => {
                Argument::Name(char::from(byte).into())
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
