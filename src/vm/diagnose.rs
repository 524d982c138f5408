//! Once a check has failed, finds the names and values that explain why.

use super::block::{Block, Death, Origin};
use super::{Fault, Machine, Memory, Pointer};
use crate::bytecode::{Function, Instruction, Slot};
use crate::ir::arithmetic::Undefined;
use crate::ir::tree::Static;
use crate::ir::{Length, Operator, Primitive, Type, Word};

/// With this many frames on the stack, a lack of memory is the recursion's doing.
const DEEP: usize = 50;

pub fn arithmetic(
    why: Undefined,
    operator: Operator,
    ty: Primitive,
    left: Word,
    right: Word,
) -> Fault {
    let is_remainder = operator == Operator::Remainder;
    let (operator, name) = (operator.to_string(), ty.to_string());
    match why {
        Undefined::Overflow if is_remainder => {
            Fault::RemainderOverflow { left: ty.show(left), ty: name }
        }
        Undefined::Overflow => {
            Fault::Overflow { left: ty.show(left), operator, right: ty.show(right), ty: name }
        }
        Undefined::DivisionByZero => Fault::DivisionByZero { left: ty.show(left), operator },
        Undefined::BadShift => Fault::BadShift { amount: right, ty: name, most: 8 * ty.size() - 1 },
    }
}

pub fn conversion(value: Word, from: Primitive, to: Primitive) -> Fault {
    Fault::NumberTooLarge { value: from.show(value), ty: to.to_string() }
}

impl Machine {
    pub(super) fn function(&self) -> &Function {
        &self.program.functions[self.top().function]
    }

    pub(super) fn unset(&self, slot: Slot) -> Fault {
        let variable = self.function().variable_in(slot).filter(|_| !self.function().is_library);
        match variable.and_then(|variable| variable.name.as_ref()) {
            Some(name) => Fault::UnsetVariable { name: name.to_string() },
            None => Fault::UnsetMemory { place: None },
        }
    }

    pub(super) fn missing_return(&self) -> Fault {
        let caller_line = self.program.line_at(self.top().return_address - 1);
        Fault::MissingReturn { function: self.function().name.to_string(), caller_line }
    }

    pub(super) fn overflow(&self, callee: &Function) -> Fault {
        if self.is_too_deep_for(callee) {
            Fault::StackOverflow { function: callee.name.to_string(), limit: self.limits.depth }
        } else {
            self.out_of_stack()
        }
    }

    pub(super) fn out_of_stack(&self) -> Fault {
        let limit = self.limits.memory;
        if self.frames.len() < DEEP {
            return Fault::OutOfMemory { limit };
        }
        Fault::StackMemory {
            function: self.program.function_at(self.own_pc()).name.to_string(),
            limit,
        }
    }
}

impl Memory {
    /// The name of the variable that a block is.
    pub fn name(&self, block: &Block) -> Option<String> {
        self.declaration(block).0.map(str::to_owned)
    }

    /// The type of a block, where an array's length may be unknown.
    pub fn type_of(&self, block: &Block) -> Type {
        match (self.declaration(block).1, block.origin) {
            (Some(element), Origin::Heap(_)) if self.size_of(element) == block.size() as i64 => {
                element.clone()
            }
            (Some(ty), Origin::Static(_) | Origin::Local(_) | Origin::Object(_))
                if !block.is_read_only() =>
            {
                ty.clone()
            }
            (element, _) => {
                Type::Array(element.cloned().unwrap_or(Type::CHAR).into(), Length::Unknown)
            }
        }
    }

    /// For a heap block, the type is the one that its pointer first pointed to.
    pub(super) fn declaration(&self, block: &Block) -> (Option<&str>, Option<&Type>) {
        match block.origin {
            Origin::Static(index) => match &self.program.statics[index as usize] {
                Static::Variable { name, ty, .. } => (Some(name), Some(ty)),
                Static::Text(_) => (None, None),
                Static::WideText(_) => (None, Some(const { &Type::CHAR16 })),
            },
            Origin::Local(address) => {
                let variable = self.program.variable_allocated_at(address);
                (variable.and_then(|each| each.name.as_deref()), variable.map(|each| &each.ty))
            }
            Origin::Heap(call) | Origin::Object(call) | Origin::Array(call) => {
                let pointee = self.program.library_calls[call as usize].result.pointee();
                (None, pointee.filter(|pointee| **pointee != Type::Void))
            }
        }
    }

    pub(super) fn size_of(&self, ty: &Type) -> i64 {
        let size = |ty| self.program.structs.size_of(ty);
        size(ty).or(size(ty.innermost())).unwrap_or(1).max(1) as i64
    }

    /// The subscripts, such as `[2][0]`, of the element of an array that is at `offset`.
    fn subscripts(&self, ty: &Type, offset: i64) -> String {
        let Type::Array(element, _) = ty else { return String::new() };
        let stride = self.size_of(element);
        let inner = match self.program.structs.size_of(element) {
            Some(_) => self.subscripts(element, offset.rem_euclid(stride)),
            None => String::new(),
        };
        format!("[{}]{inner}", offset.div_euclid(stride))
    }

    pub(super) fn unset(&self, pointer: Pointer) -> Fault {
        let block = &self.blocks[pointer.block()];
        let ty = self.type_of(block);
        match self.name(block) {
            Some(name) if ty.scalar().is_some() => Fault::UnsetVariable { name },
            Some(name) if ty.innermost().scalar().is_some() => {
                Fault::UnsetMemory { place: Some(name + &self.subscripts(&ty, pointer.offset())) }
            }
            _ => Fault::UnsetMemory { place: None },
        }
    }

    pub(super) fn bad_access(&self, pointer: Pointer, size: usize) -> Fault {
        let Some(block) = self.block(pointer) else { return self.dead(pointer) };
        let (name, ty, offset) = (self.name(block), self.type_of(block), pointer.offset());
        if let Some(fault) = self.outside_array(block, offset.div_euclid(self.size_of(&ty))) {
            return fault;
        }
        let length = block.size() as i64;
        let starts_outside = !(0..length).contains(&offset);
        if matches!(ty, Type::Array(..)) && starts_outside && length >= self.size_of(ty.innermost())
        {
            let [index, first, last] =
                [offset, 0, length - 1].map(|offset| self.subscripts(&ty, offset));
            Fault::OutOfBounds { name, index, first, last }
        } else {
            Fault::TooSmall {
                name,
                needed: size as u64,
                room: if starts_outside { 0 } else { length - offset },
            }
        }
    }

    pub(super) fn far_outside(&self, pointer: Pointer, index: i64) -> Fault {
        let fault = self.block(pointer).and_then(|block| self.outside_array(block, index));
        let other =
            if pointer.is_null() { Fault::NullPointer } else { Fault::FarOutside { index } };
        fault.unwrap_or(other)
    }

    /// `None` unless the block is an array that knows its length.
    fn outside_array(&self, block: &Block, index: i64) -> Option<Fault> {
        let is_text = self.is_wide_text(block);
        (is_text || matches!(block.origin, Origin::Array(_))).then(|| {
            let length = block.size() as i64 / self.size_of(&self.type_of(block));
            Fault::OutsideArray { index, length, is_text }
        })
    }

    pub fn is_wide_text(&self, block: &Block) -> bool {
        block.is_read_only() && self.declaration(block).1.is_some()
    }

    pub(super) fn bad_free(&self, pointer: Pointer) -> Fault {
        match self.dead(pointer) {
            Fault::UseAfterFree { line } => Fault::DoubleFree { line },
            shared @ Fault::FreedByDestructor { .. } => shared,
            _ => Fault::BadFree,
        }
    }

    /// Why a pointer has no block.
    fn dead(&self, pointer: Pointer) -> Fault {
        let block = self
            .blocks
            .get(pointer.block())
            .filter(|block| block.generation == pointer.generation());
        let Some((death, block)) = block.and_then(Block::death).zip(block) else {
            return Fault::Dangling;
        };
        match (death, block.origin) {
            _ if pointer.block() == 0 => Fault::NullPointer,
            (Death::Freed(culprit), _) => {
                let line = self.program.line_at(culprit);
                match self.program.function_at(culprit).name.strip_prefix('~') {
                    Some(class) => Fault::FreedByDestructor { class: class.to_owned(), line },
                    None => Fault::UseAfterFree { line },
                }
            }
            (Death::Disowned(culprit), _) => {
                let is_change = matches!(self.program.code[culprit as usize], Instruction::Call(_));
                let text = self.program.source.slice(self.program.span_at(culprit));
                Fault::Stale {
                    change: is_change.then(|| text.to_owned()),
                    line: self.program.line_at(culprit),
                }
            }
            (Death::Popped, Origin::Local(address)) => {
                let function = self.program.function_at(address).name.to_string();
                Fault::DeadFrame { name: self.name(block), function }
            }
            (Death::OutOfScope, _) => Fault::OutOfScope { name: self.name(block) },
            _ => Fault::Dangling,
        }
    }
}
