//! The instruction set. Each comment starts with the effect on the operand stack, top rightmost.

use crate::ir::{Comparison, Operator, Primitive, Word};

/// A position in the code.
pub type Address = u32;
/// A position in a frame. Parameters come first, then locals.
pub type Slot = u32;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Instruction {
    /// `→` Marks that control passes this line. Braces and `else` have no other code, so only a
    /// mark can tell a trace that they were passed.
    Line(u32),

    /// `→ word`
    Push(Word),
    /// `a →`
    Pop,
    /// `a → a a`
    Duplicate,
    /// `a b → b a b`
    Tuck,

    /// `→ value` Reads a slot of the top frame. It must be set, unless the value is only copied.
    Load(Slot),
    /// `value →` Sets a slot of the top frame.
    Store(Slot),
    /// `→` Makes a slot unset, as a declaration without an initialiser does.
    Forget(Slot),

    /// `size →` Makes a block of memory for a variable that needs an address, and keeps the
    /// address in the slot. The block dies when the frame is popped.
    Allocate(Slot),
    /// `→` Ends the life of the slot's block early, at the end of its scope.
    Release(Slot),
    /// `→ pointer` The address of a global or a string literal.
    Static(u32),
    /// `pointer index → pointer` Moves a pointer by the index times this many bytes.
    Offset(i64),
    /// `pointer index → pointer` The same in a row or a member, which has this many elements.
    Index { stride: u32, length: Count },
    /// `pointer → value`
    Read(Primitive),
    /// `pointer value →`
    Write(Primitive),

    /// `a b → result`
    Arithmetic(Operator, Primitive),
    /// `a → result` The same, where `b` is a constant and so is part of the instruction.
    ArithmeticWith(Operator, Primitive, Word),
    /// `a b → 0 or 1`
    Compare(Comparison, Primitive),
    /// `value → value` From the first type to the second.
    Convert(Primitive, Primitive),

    /// `→`
    Jump(Address),
    /// `a →` Jumps unless `a` compares so with the constant. A plain condition is `!= 0`.
    JumpUnless(Comparison, Word, Address),

    /// `arguments →` Pushes a frame that holds the arguments and the address of the next
    /// instruction, and jumps to the function with this number.
    Call(u32),
    /// `value → value` Pops the top frame and jumps to its return address.
    Return,
    /// `→` As `Return`, without a value. It is an error if the caller uses one.
    ReturnNothing,
    /// `→` Pops the top frame for an exception. The caller drops its operands, and goes on at the
    /// landing of its call.
    Unwind,
    /// `arguments → result` Makes the library call with this number. It gets no frame.
    Library(u32),
    /// `→` Makes the check with this number.
    Check(u32),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Count {
    Fixed(u32),
    In(Slot),
}
