//! Shortcuts: one instruction that does the work of several. They are only for speed.
//!
//! A run of instructions that only works out a value, as those of `a[i] <= a[j]` do, becomes one
//! [`Formula`]. The machine runs a copy of the code in which a shortcut stands in for the first of
//! them. The others stay where they are, so addresses, steps and errors are those of the plain code.
//! A formula changes nothing, so if one of its checks fails, the plain code is run to say why.

mod formula;
#[cfg(test)]
mod tests;

use std::fmt::{self, Debug, Formatter};

use formula::Operand;
pub use formula::{Formula, View};

use crate::bytecode::{Address, Instruction, Program, Shortcut};
use crate::ir::Comparison;

/// A shortcut stands for no fewer instructions than this, which are as quick by themselves.
const SHORTEST: usize = 3;
/// Nor for more than these, and so many jumps after them. That also bounds how deep formulas nest.
const LONGEST: usize = 24;
const MOST_JUMPS: u8 = 4;
/// The most steps that one takes.
pub const MOST_STEPS: u64 = LONGEST as u64 + MOST_JUMPS as u64;

pub struct QuickCode {
    pub code: Vec<Instruction>,
    pub formulas: Vec<Formula>,
}

impl QuickCode {
    pub fn new(program: &Program) -> Self {
        let mut quick = Self { code: program.code.clone(), formulas: Vec::new() };
        // A jump into the middle of a shortcut finds the plain code there.
        let mut address = 0;
        while address < program.code.len() {
            address += quick.add_shortcut(program, address).unwrap_or(1);
        }
        quick
    }

    /// Gives the number of instructions that it stands for.
    fn add_shortcut(&mut self, program: &Program, start: usize) -> Option<usize> {
        let code = &program.code[start..];
        // How many values the first `length` instructions leave, and the most that leave just one.
        let (mut length, mut depth, mut one_value) = (0, 0_usize, 0);
        while length + 1 < LONGEST
            && let Some(rest) =
                formula::operands_of(code[length], program).and_then(|it| depth.checked_sub(it))
        {
            (depth, length) = (rest + 1, length + 1);
            one_value = if depth == 1 { length } else { one_value };
        }
        let steps = match (code[length], depth) {
            (Instruction::Store(_) | Instruction::JumpUnless(..), 1)
            | (Instruction::Write(_), 2) => length + 1,
            _ => {
                length = one_value;
                length
            }
        };
        if steps < SHORTEST {
            return None;
        }

        let mut values = Operand::all_of(&code[..length], program);
        let shortcut = Shortcut { formula: self.formulas.len() as u32, steps: steps as u8 };
        self.code[start] = match code[length] {
            _ if steps == length => Instruction::PushFormula(shortcut),
            Instruction::Store(slot) => Instruction::StoreFormula(shortcut, slot),
            Instruction::Write(ty) => Instruction::WriteFormula(shortcut, ty),
            Instruction::JumpUnless(comparison, constant, target) => {
                if (comparison, constant) != (Comparison::NotEqual, 0) {
                    let tested = values.pop()?.compared(comparison, constant);
                    values.push(tested);
                }
                let ways =
                    [target, (start + steps) as Address].map(|it| past_jumps(&program.code, it));
                let Shortcut { formula, steps } = shortcut;
                Instruction::BranchOnFormula {
                    formula,
                    steps: ways.map(|it| steps + it.1),
                    ways: ways.map(|it| it.0),
                }
            }
            _ => return None,
        };
        self.formulas.extend(values.into_iter().map(Operand::into_formula));
        Some(steps)
    }
}

/// Where the jumps that start at `address` lead, and how many they are.
fn past_jumps(code: &[Instruction], mut address: Address) -> (Address, u8) {
    let mut jumps = 0;
    while jumps < MOST_JUMPS
        && let Instruction::Jump(target) = code[address as usize]
    {
        (address, jumps) = (target, jumps + 1);
    }
    (address, jumps)
}

impl Debug for QuickCode {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.code.fmt(f)
    }
}
