//! Warnings, and the checks that a language asks for; see `ir/check.rs`.

use std::rc::Rc;

use super::{Checked, Fault, Machine, Pointer};
use crate::bytecode::Instruction;
use crate::ir::arithmetic::Undefined;
use crate::ir::check::{Access, BoundKind, Check, MemberUse, Root, Watch};
use crate::ir::{MAX_WARNINGS, Operator, Overflow, Primitive, Warning, Word};
use crate::source::{File, Problem, Span};

impl Machine {
    /// The warnings so far, in order, and one for each place. `run` yields after each.
    pub fn warnings(&self) -> &[Rc<Problem>] {
        &self.warnings
    }

    /// `describe` is called only the first time, as the place may be in a loop.
    pub(super) fn warn(&mut self, span: Span, describe: impl FnOnce(&Self) -> Warning) {
        let span =
            if span.file == File::Prelude { self.program.span_at(self.own_pc()) } else { span };
        if self.is_news(Some(span)) {
            self.warnings.push(Problem::from(span.with(describe(self))).into());
        }
    }

    fn is_news(&self, span: Option<Span>) -> bool {
        self.warnings.len() < MAX_WARNINGS && self.warnings.iter().all(|given| given.span != span)
    }

    pub(super) fn check(&mut self, check: &Check) -> Checked<()> {
        match check {
            Check::Warn(problem) if self.is_news(problem.span) => {
                self.warnings.push(problem.clone());
            }
            Check::NotNull if self.stack.peek(0) == 0 => return Err(Fault::NullPointer.into()),
            Check::Warn(_) | Check::NotNull => {}
            Check::Remember(watch) => {
                let (index, value) = (self.top().base + watch.earlier, self.peek(&watch.read));
                self.stack.set(index, value);
            }
            Check::Compare(watch) => self.compare(watch),
            Check::Freeze => self.memory.set_const(Pointer(self.stack.peek(0)), true),
            Check::Thaw => self.memory.set_const(Pointer(self.stack.peek(0)), false),
            &Check::Fits { bound, length, stride, depth } => {
                let (array, needed) = (Pointer(self.stack.peek(depth)), self.stack.peek(0) as u64);
                let room = length.saturating_mul(stride);
                if needed > room && self.memory.is_bounded(array, bound.kind, length) {
                    let name = Some(self.text(bound.span));
                    return Err(Fault::TooSmall { name, needed, room: room as i64 }.into());
                }
            }
            Check::Follow(ty) => self.memory.check_type(Pointer(self.stack.peek(0)), ty)?,
            &Check::Member { union, member, usage } => self.use_member(union, member, usage),
        }
        Ok(())
    }

    fn use_member(&mut self, union: usize, member: usize, usage: MemberUse) {
        let (key, active) = ((self.stack.peek(0), union), &mut self.memory.active_members);
        match (usage, active.get(&key).copied()) {
            (MemberUse::Write, _) => _ = active.insert(key, member),
            (_, None) => {}
            (_, Some(written)) if written == member => {}
            (MemberUse::Unknown, _) => _ = active.remove(&key),
            (MemberUse::Read, Some(written)) => {
                self.warn(self.program.span_at(self.pc), |machine| {
                    let name = |member: usize| {
                        machine.program.structs.name_of_field(union, member).to_owned()
                    };
                    Warning::InactiveMember { read: name(member), written: name(written) }
                });
            }
        }
    }

    fn compare(&mut self, Watch { read, earlier, call, whole }: &Watch) {
        let (before, after) = (self.stack.get(self.top().base + earlier), self.peek(read));
        if before == after {
            return;
        }
        let show = |value: Option<Word>| {
            read.ty.primitive().map(|ty| value.map_or("?".to_owned(), |word| ty.show(word)))
        };
        self.warn(*whole, |machine| Warning::ChangedByCall {
            name: machine.text(read.span),
            call: machine.text(*call),
            before: show(before),
            after: show(after),
        });
    }

    /// The value at a place, if there is one. This is no access by the program, and cannot fail.
    fn peek(&self, Access { location, ty, .. }: &Access) -> Option<Word> {
        let slot = |slot: usize| self.stack.get(self.top().base + slot);
        let root = match location.root {
            Root::Static(id) => Pointer::to_static(id as u32),
            Root::Local(id) => Pointer(slot(self.function().variables[id].home? as usize)?),
            Root::Pointee(id) => Pointer(slot(id)?),
        };
        let mut pointer = root.moved(location.offset, 1)?;
        for &(index, stride) in &location.indexes {
            pointer = pointer.moved(slot(index)?, stride)?;
        }
        self.memory.block(pointer)?.get(pointer.offset().try_into().ok()?, ty.scalar()?)
    }

    /// An `Index` that is not within `length` may yet be let through.
    pub(super) fn index_outside(&mut self, stride: i64, length: Word) -> Checked<()> {
        let (array, index) = (Pointer(self.stack.peek(1)), self.stack.peek(0));
        let element = self.memory.element(array, index, stride)?;
        let (bound, last) = (self.program.bound_at(self.pc), length - 1);
        if bound.kind == BoundKind::Row {
            // Outside the whole array, the access itself fails.
            if self.memory.holder(element).is_some() {
                self.warn(self.program.span_at(self.pc), |machine| Warning::OutsideRow {
                    name: machine.text(bound.span),
                    index,
                    last,
                });
            }
        } else if self.memory.block(array).is_some()
            && (index < 0 || self.memory.is_bounded(array, bound.kind, length as u64))
        {
            let [index, first, last] = [index, 0, last].map(|index| format!("[{index}]"));
            return Err(Fault::OutOfBounds {
                name: Some(self.text(bound.span)),
                index,
                first,
                last,
            }
            .into());
        }
        Ok(())
    }

    /// Arithmetic that has no result in C. `(1 << 31) - 1` is so common that it gets gcc's.
    pub(super) fn undefined(
        &mut self,
        why: Undefined,
        operator: Operator,
        ty: Primitive,
        [left, right]: [Word; 2],
    ) -> Checked<Word> {
        use Instruction::{Arithmetic, ArithmeticWith};
        if self.program.overflow == Overflow::Wraps
            && let Some(result) = ty.wrapping(operator, left, right)
        {
            self.warn_of_wrap(operator, ty, [left, right, result]);
            return Ok(result);
        }
        let follows_shift = matches!(
            self.program.code[self.pc as usize - 1],
            Arithmetic(Operator::ShiftLeft, _) | ArithmeticWith(Operator::ShiftLeft, ..)
        );
        if !(operator == Operator::Subtract && follows_shift && ty.is_sign_bit(self.stack.peek(0)))
        {
            return Err(super::diagnose::arithmetic(why, operator, ty, left, right).into());
        }
        let result = ty.wrap(left.wrapping_sub(right));
        self.warn(self.program.span_at(self.pc), |machine| Warning::SignBit {
            text: machine.text(machine.program.span_at(machine.pc)),
            ty: ty.to_string(),
            result: ty.show(result),
        });
        Ok(result)
    }

    /// The library wraps on purpose, and so does a shift.
    fn warn_of_wrap(&mut self, operator: Operator, ty: Primitive, words: [Word; 3]) {
        let is_meant = self.function().is_library
            || matches!(operator, Operator::ShiftLeft | Operator::ShiftRight | Operator::Remainder);
        if !is_meant {
            self.warn(self.program.span_at(self.pc), |_| {
                let [left, right, result] = words.map(|word| ty.show(word));
                Warning::Wrapped {
                    left,
                    operator: operator.to_string(),
                    right,
                    ty: ty.to_string(),
                    result,
                }
            });
        }
    }

    fn text(&self, span: Span) -> String {
        self.program.source.slice(span).to_owned()
    }
}
