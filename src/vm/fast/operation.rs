//! What the fast path runs in place of instructions.

use crate::bytecode::Address;
use crate::ir::{Comparison, Operator, Primitive, Word};

/// A word of the top frame, counted from its base.
pub type Register = u8;

/// A register that no frame uses, and that always holds 0.
pub const ZERO: Register = Register::MAX;

/// Where one names a register first, that gets its result. The commonest types have operations of
/// their own, which need not ask what their type is.
#[derive(Debug, Clone, Copy)]
#[repr(u8)]
pub enum Operation {
    /// Always exits, for an instruction that only a plain step can carry out.
    Plain,
    Line(u32),

    Move(Register, Operand),
    Forget(Register),
    /// These three only check.
    IsSet(Register),
    IsNotNull(Operand),
    IsBelow(Operand, Operand),

    AddInt(Register, Operand, Operand),
    SubtractInt(Register, Operand, Operand),
    Arithmetic(Register, Operator, Primitive, Operand, Operand),
    Compare(Register, Comparison, Primitive, Operand, Operand),
    Convert(Register, Primitive, Primitive, Operand),

    Locate(Register, Element),
    /// The same where the array is a container. Text ends in a zero, which may be read.
    LocateInContainer {
        to: Register,
        is_text: bool,
        element: Element,
    },
    /// Of an array that knows it, and whose elements have 2 to this power of bytes.
    Length(Register, u8, Operand),
    ReadInt(Register, Element),
    ReadLong(Register, Element),
    Read(Register, Primitive, Element),
    WriteInt(Element, Operand),
    WriteLong(Element, Operand),
    Write(Primitive, Element, Operand),

    Jump(Way),
    /// These take the first way if it is so, and else the second.
    IfLess(Operand, Operand, [Way; 2]),
    IfEqual(Operand, Operand, [Way; 2]),
    Call(Call),
    /// With the address after it, from which it jumps.
    Return(Address, Operand),
    ReturnNothing(Address),
}

/// A register plus a constant. So it can be either, and no operation has to ask which.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Operand {
    pub register: Register,
    pub constant: Word,
}

impl Operand {
    pub fn register(register: Register) -> Self {
        Self { register, constant: 0 }
    }

    pub fn constant(constant: Word) -> Self {
        Self { register: ZERO, constant }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Element {
    pub array: Operand,
    pub index: Operand,
    pub stride: Word,
}

impl Element {
    pub fn at(pointer: Operand) -> Self {
        Self { array: pointer, index: Operand::constant(0), stride: 0 }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Way {
    /// The number of an operation. Until all have theirs, it is an address.
    pub target: u32,
    /// How much further it moves in the plain code than it takes steps.
    pub gain: i32,
}

#[derive(Debug, Clone, Copy)]
pub struct Call {
    pub function: u32,
    /// The caller's register that becomes the callee's first.
    pub base: Register,
    /// The callee's slots from here to there are its locals.
    pub locals: (Register, Register),
    pub return_address: Address,
    pub way: Way,
}

impl Operation {
    pub fn ways(&mut self) -> &mut [Way] {
        match self {
            Self::IfLess(.., ways) | Self::IfEqual(.., ways) => ways,
            Self::Jump(way) | Self::Call(Call { way, .. }) => std::slice::from_mut(way),
            _ => &mut [],
        }
    }
}
