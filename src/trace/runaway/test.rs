//! A comparison that a run makes, and what the source says on each side of it.

use crate::bytecode::{Address, Function, Instruction, Program};
use crate::ir::{Comparison, Primitive, Type, Word};
use crate::source::Span;
use crate::vm::Machine;

#[derive(Debug, Clone, Copy, PartialEq, Hash)]
pub struct Test {
    pub address: Address,
    /// Left and right.
    pub values: [Word; 2],
    pub holds: bool,
}

/// What a test's instruction does.
#[derive(Clone, Copy)]
pub struct Form {
    pub comparison: Comparison,
    /// `None` where the instruction does not tell, as for any signed integer or pointer.
    pub ty: Option<Primitive>,
    /// The right side, if the instruction holds it.
    pub constant: Option<Word>,
}

/// One side of a test.
pub struct Operand<'a> {
    pub span: Span,
    pub kind: OperandKind,
    /// Known for a local or a parameter.
    pub ty: Option<&'a Type>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum OperandKind {
    Constant,
    Parameter,
    Global,
    Other,
}

impl Test {
    pub fn about_to_be_made(machine: &Machine) -> Option<Self> {
        let address = machine.pc();
        let Form { comparison, ty, constant } = Form::at(address, machine.program())?;
        let values = match constant {
            Some(constant) => [*machine.words().last()?, constant],
            None => *machine.words().last_chunk()?,
        };
        let holds = ty.unwrap_or(Primitive::Long).compare(comparison, values[0], values[1]);
        Some(Self { address, values, holds })
    }
}

impl Form {
    pub fn at(address: Address, program: &Program) -> Option<Self> {
        use Instruction::{Compare, Convert, JumpUnless, Push};
        let form = |comparison, ty, constant| Some(Self { comparison, ty, constant });
        match program.code[address as usize] {
            Compare(comparison, ty) => form(comparison, Some(ty), None),
            Convert(ty, Primitive::Bool) => form(Comparison::NotEqual, Some(ty), Some(0)),
            JumpUnless(comparison, constant, _) => match program.code[address as usize - 1] {
                // The jump only acts on a test that has been made already.
                Compare(..) | Convert(_, Primitive::Bool) | Push(_) => None,
                _ => form(comparison, None, Some(constant)),
            },
            _ => None,
        }
    }
}

impl<'a> Operand<'a> {
    /// Those of the test at `address`, left first. A constant in the instruction is left out.
    pub fn all(address: Address, function: &'a Function, program: &Program) -> Vec<Self> {
        let last = Self::ending_at(address - 1, function, program);
        if !matches!(program.code[address as usize], Instruction::Compare(..)) {
            return vec![last];
        }
        // The code of each side has spans within that side. `!n` has no text for its zero.
        let is_in_last = |earlier| match last.kind {
            OperandKind::Constant => earlier == address - 1,
            _ => last.span.contains(program.span_at(earlier)),
        };
        let end = (function.entry..address).rfind(|&earlier| !is_in_last(earlier));
        let end = end.filter(|&end| program.span_at(address).contains(program.span_at(end)));
        end.map_or_else(Vec::new, |end| vec![Self::ending_at(end, function, program), last])
    }

    fn ending_at(end: Address, function: &'a Function, program: &Program) -> Self {
        use Instruction::{Convert, Load, Push, Read, Static};
        let (kind, ty) = match program.code[function.entry as usize..=end as usize] {
            [.., Push(_)] | [.., Push(_), Convert(..)] => (OperandKind::Constant, None),
            [.., Static(_), Read(_)] => (OperandKind::Global, None),
            [.., Load(slot)] | [.., Load(slot), Convert(..)] => {
                let is_parameter = (slot as usize) < function.arguments;
                let kind = if is_parameter { OperandKind::Parameter } else { OperandKind::Other };
                (kind, function.variables.get(slot as usize).map(|variable| &variable.ty))
            }
            _ => (OperandKind::Other, None),
        };
        Self { span: program.span_at(end), kind, ty }
    }
}
