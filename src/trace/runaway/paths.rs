//! Which paths through the code lead out of a recursion.

use std::collections::BTreeSet;

use super::recursing;
use super::rerun::Call;
use super::test::Test;
use crate::bytecode::{Address, Instruction, Program};
use crate::ir::routine::{Object, Stdlib};
use crate::ir::tree::FunctionId;
use crate::ir::{Primitive, Routine, Word};

pub struct Paths<'a> {
    program: &'a Program,
    /// The functions of the recursion that is on top of the stack.
    recursing: BTreeSet<FunctionId>,
    /// Those that may end the whole run or throw, by themselves or by a call.
    exiting: BTreeSet<FunctionId>,
}

/// Whether the paths from some place return, or end the run, before they recurse.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Escape {
    Never,
    Maybe,
    Always,
}

/// An address, with the top operand if that is known. `!(a || b)` jumps on the value that it has made.
type Point = (Address, Option<Word>);

impl<'a> Paths<'a> {
    pub fn new(program: &'a Program, open: &[Call]) -> Self {
        let functions = |calls: &[Call]| recursing(calls.iter().map(|call| call.function));
        let upper = functions(&open[open.len() / 2..]);
        let recursing = if upper.is_empty() { functions(open) } else { upper };

        let exits = (0..).zip(&program.code).filter(|(_, each)| is_exit(**each, program));
        let mut found: Vec<_> = exits.map(|(address, _)| program.function_id_at(address)).collect();
        let mut exiting = BTreeSet::new();
        while let Some(function) = found.pop() {
            if exiting.insert(function) {
                let sites = program.call_sites.iter().filter(|site| site.callee == function);
                // The library throws only at a mistake, which is no base case.
                let callers = sites.map(|site| program.caller(site));
                found.extend(callers.filter(|&caller| !program.functions[caller].is_library));
            }
        }
        Self { program, recursing, exiting }
    }

    pub fn is_recursing(&self, function: FunctionId) -> bool {
        self.recursing.contains(&function)
    }

    /// The functions of the recursion, if none of them has a way out.
    pub fn endless_functions(&self) -> BTreeSet<FunctionId> {
        let entry = |&function: &FunctionId| (self.program.functions[function].entry, None);
        let is_endless = self.recursing.iter().all(|it| self.escape(entry(it)) == Escape::Never);
        if is_endless { self.recursing.clone() } else { BTreeSet::new() }
    }

    /// Whether this is the test of a base case: its other outcome is nearer to a way out.
    pub fn is_base_case(&self, test: &Test) -> bool {
        self.escape_after(test, !test.holds) > self.escape_after(test, test.holds)
    }

    /// Whether this test has just led out of the recursion.
    pub fn has_met_base_case(&self, test: &Test) -> bool {
        self.escape_after(test, test.holds) == Escape::Always
    }

    fn escape_after(&self, test: &Test, holds: bool) -> Escape {
        self.escape(match self.program.code[test.address as usize] {
            Instruction::JumpUnless(.., target) if !holds => (target, None),
            Instruction::JumpUnless(..) => (test.address + 1, None),
            _ => (test.address + 1, Some(holds.into())),
        })
    }

    fn escape(&self, start: Point) -> Escape {
        let (mut escapes, mut recurses) = (false, false);
        let (mut waiting, mut seen) = (vec![start], BTreeSet::new());
        while let Some(point @ (address, top)) = waiting.pop() {
            if !seen.insert(point) {
                continue;
            }
            let next = address + 1;
            match self.program.code[address as usize] {
                Instruction::Return | Instruction::ReturnNothing => escapes = true,
                each if is_exit(each, self.program) => escapes = true,
                Instruction::Call(id) if self.is_recursing(id as FunctionId) => recurses = true,
                Instruction::Call(id) => {
                    escapes |= self.exiting.contains(&(id as FunctionId));
                    waiting.push((next, None));
                }
                Instruction::Jump(target) => waiting.push((target, top)),
                Instruction::JumpUnless(comparison, constant, target) => {
                    let holds = top.map(|word| comparison.holds(word.cmp(&constant)));
                    waiting.extend((holds != Some(false)).then_some((next, None)));
                    waiting.extend((holds != Some(true)).then_some((target, None)));
                }
                Instruction::Push(word) => waiting.push((next, Some(word))),
                Instruction::Line(_) | Instruction::Convert(Primitive::Bool, Primitive::Int) => {
                    waiting.push((next, top));
                }
                _ => waiting.push((next, None)),
            }
        }
        match (escapes, recurses) {
            (false, _) => Escape::Never,
            (true, true) => Escape::Maybe,
            (true, false) => Escape::Always,
        }
    }
}

fn is_exit(instruction: Instruction, program: &Program) -> bool {
    let Instruction::Library(id) = instruction else { return false };
    let routine = program.library_calls[id as usize].routine;
    matches!(routine, Routine::Stdlib(Stdlib::Exit) | Routine::Object(Object::Throw))
}
