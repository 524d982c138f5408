//! A chain in the making, and the stack of operands as it will be when that runs.
//!
//! That stack holds names. To load a slot or a constant only pushes its name, and whatever pops that
//! reads it where it is. An operand is *in place* if it names its own register.

use super::chain::{Chain, ExitId, Operation, Rest, Way};
use super::registers::{Operand, Register, Unpushed};
use super::{Exit, operation};
use crate::bytecode::Slot;

pub struct Builder<'a> {
    /// The instruction that is being translated.
    pub here: Way,
    slots: usize,
    /// As they are before it. Each names a constant, a slot, itself, or a lower one that is in place.
    operands: Vec<Operand>,
    operations: Vec<(Operation, ExitId)>,
    exits: &'a mut Vec<Exit>,
}

impl<'a> Builder<'a> {
    /// At the start of a chain, all operands are in place.
    pub fn new(here: Way, slots: usize, height: Register, exits: &'a mut Vec<Exit>) -> Self {
        let operands = (slots as Register..height).map(Operand::register).collect();
        Self { here, slots, operands, operations: Vec::new(), exits }
    }

    pub fn finish(self, end: Rest) -> Chain {
        let operations = self.operations.into_iter();
        operations.rfold(end, |rest, (first, exit)| Rest::Chain(first(exit, rest))).into_chain()
    }

    pub fn push(&mut self, operand: Operand) {
        self.operands.push(operand);
    }

    /// Pops `count` operands, and pushes a result that has been put in place.
    pub fn replace(&mut self, count: usize) {
        self.pop(count);
        self.push(Operand::register(self.below_free(0)));
    }

    /// Pushes again an operand that has just been popped, from one place higher.
    pub fn push_back(&mut self, operand: Operand) {
        self.push(operand);
        if operand.register == self.below_free(0) {
            self.place(self.operands.len() - 1);
        }
    }

    /// The register that is `depth` below the first free one.
    pub fn below_free(&self, depth: usize) -> Register {
        (self.slots + self.operands.len() - depth) as Register
    }

    pub fn peek(&self, depth: usize) -> Operand {
        self.operands[self.operands.len() - 1 - depth]
    }

    pub fn pop(&mut self, count: usize) {
        self.operands.truncate(self.operands.len() - count);
    }

    fn place(&mut self, index: usize) {
        let own = (self.slots + index) as Register;
        if self.operands[index] != Operand::register(own) {
            self.emit(operation::copy(own, self.operands[index]));
            self.operands[index] = Operand::register(own);
        }
    }

    /// Where ways part or meet, they have to agree on where the operands are.
    pub fn place_all_below(&mut self, count: usize) {
        (0..self.operands.len() - count).for_each(|index| self.place(index));
    }

    /// The slot is about to change, so its name will no longer stand for its value.
    pub fn place_copies_of(&mut self, slot: Slot, below: usize) {
        for index in 0..self.operands.len() - below {
            if self.operands[index].register == slot as Register {
                self.place(index);
            }
        }
    }

    pub fn unpushed(&self) -> Unpushed {
        let operands = (self.slots as Register..).zip(self.operands.iter().copied());
        operands.filter(|&(own, it)| it != Operand::register(own)).collect()
    }

    pub fn emit(&mut self, operation: Operation) {
        let exit = self.exit();
        self.operations.push((operation, exit));
    }

    /// Makes one for the state before the instruction `here`.
    pub fn exit(&mut self) -> ExitId {
        let Way { target: address, steps } = self.here;
        self.exits.push(Exit {
            address,
            steps,
            height: self.below_free(0),
            unpushed: self.unpushed(),
        });
        self.exits.len() as ExitId - 1
    }
}
