//! Expressions to bytecode. Operands and arguments are evaluated left to right.

use super::Emitter;
use crate::bytecode::{Address, Choice, Count, Instruction, LibraryCall, Reading, Slot};
use crate::ir::check::Check;
use crate::ir::routine::Bytes;
use crate::ir::tree::{Expr, ExprKind, Extent, FunctionId, LabelId, LocalId};
use crate::ir::{Comparison, Length, Logic, Primitive, Routine, Type};
use crate::source::Span;

impl Emitter<'_> {
    /// Leaves the expression's value on the operand stack, or nothing if its type is `void`.
    pub(super) fn value(&mut self, expr: &Expr) {
        self.evaluate(expr, false);
    }

    /// The same for a value that is only stored, passed or returned, and so may be unset.
    fn copied(&mut self, expr: &Expr) {
        self.evaluate(expr, true);
    }

    pub(super) fn evaluate(&mut self, expr: &Expr, is_copied: bool) {
        let span = expr.span;
        match &expr.kind {
            ExprKind::Constant(_) if expr.ty == Type::Void => {}
            ExprKind::Constant(word) => self.emit(Instruction::Push(*word), span),
            ExprKind::Local(_) | ExprKind::Dereference(_) => {
                match self.locate(expr) {
                    Some(slot) => self.emit(Instruction::Load(slot), span),
                    None => self.read(&expr.ty, span),
                }
                self.allow_unset(is_copied && expr.ty.scalar().is_some());
                self.note_reading(expr);
            }
            ExprKind::AddressOf(id) => self.emit(Instruction::Load(self.home(*id)), span),
            ExprKind::Static(id) => self.emit(Instruction::Static(*id as u32), span),
            ExprKind::Temporary(id, size) => {
                self.emit(Instruction::Push(*size as i64), span);
                self.emit(Instruction::Allocate(self.home(*id)), span);
                self.emit(Instruction::Load(self.home(*id)), span);
            }
            ExprKind::Offset(pointer, index, _) if index.as_constant() == Some(0) => {
                self.value(pointer);
            }
            ExprKind::Offset(pointer, index, stride) => {
                self.apply(&[pointer, index], Instruction::Offset(*stride), span);
            }
            ExprKind::Element(array, index, extent) => self.element(array, index, extent, span),
            ExprKind::Convert(operand) => {
                // To make a `bool` of a value is to test it.
                self.evaluate(operand, is_copied && expr.ty != Type::BOOL);
                let types = operand.ty.scalar().zip(expr.ty.scalar());
                if let Some((from, to)) = types.filter(|(from, to)| changes_word(*from, *to)) {
                    self.emit(Instruction::Convert(from, to), span);
                }
            }
            ExprKind::Arithmetic(operator, left, right) => {
                let ty = scalar(&expr.ty);
                match right.as_constant() {
                    Some(word) => {
                        self.apply(&[left], Instruction::ArithmeticWith(*operator, ty, word), span);
                    }
                    None => {
                        self.apply(&[left, right], Instruction::Arithmetic(*operator, ty), span);
                    }
                }
            }
            ExprKind::Compare(comparison, left, right) => {
                self.apply(
                    &[left, right],
                    Instruction::Compare(*comparison, scalar(&left.ty)),
                    span,
                );
            }
            ExprKind::Logic(..) | ExprKind::Conditional(..) | ExprKind::Sequence(_) => {
                let result = match expr.kind {
                    _ if expr.ty == Type::Void => Self::effect,
                    ExprKind::Conditional(..) | ExprKind::Sequence(_) if is_copied => Self::copied,
                    _ => Self::value,
                };
                self.branching(expr, result);
            }
            ExprKind::Then(value, after) => {
                self.evaluate(value, is_copied);
                self.effect(after);
            }
            ExprKind::Assign(place, value) => self.assign(place, value, Some(is_copied), span),
            ExprKind::Update { .. } => self.update(expr, true),
            // `update` has put it there.
            ExprKind::Current => {}
            ExprKind::Fill(address, parts) => self.fill(address, parts),
            ExprKind::Call(id, arguments) => {
                self.call(*id, arguments, span);
                self.allow_unset(is_copied);
                // Control comes back to this line, unless the call is the one of `main`, which has none.
                if span != Span::STARTUP && !self.all_functions[*id].is_library {
                    self.mark(span);
                }
            }
            ExprKind::Library(routine, arguments) => self.library(*routine, arguments, expr, false),
            ExprKind::Checked(value, check) => {
                self.value(value);
                self.check((**check).clone(), span);
            }
            ExprKind::Watched(operand, watches) => {
                for watch in watches {
                    self.check(Check::Remember(watch.clone()), span);
                }
                self.evaluate(operand, is_copied);
                for watch in watches {
                    self.check(Check::Compare(watch.clone()), span);
                }
            }
        }
    }

    fn element(&mut self, array: &Expr, index: &Expr, extent: &Extent, span: Span) {
        let length = match extent.length {
            Length::Variable(id) => Count::In(id as Slot),
            Length::Fixed(length) => Count::Fixed(length.try_into().unwrap_or(u32::MAX)),
            Length::Unknown => unreachable!("typing bounds only an array that has a length"),
        };
        self.apply(&[array, index], Instruction::Index { stride: extent.stride, length }, span);
        self.program.bounds.push((self.here() - 1, extent.bound));
    }

    /// Leaves nothing on the operand stack.
    pub(super) fn effect(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Constant(_) | ExprKind::Local(_) => {}
            ExprKind::Assign(place, value) => self.assign(place, value, None, expr.span),
            ExprKind::Update { .. } => self.update(expr, false),
            ExprKind::Convert(operand) => self.effect(operand),
            // An `operator=` that forgets its `return *this` does no harm until that is used.
            ExprKind::Dereference(address) if expr.ty.struct_id().is_some() => self.effect(address),
            ExprKind::Then(first, second) => {
                self.effect(first);
                self.effect(second);
            }
            ExprKind::Logic(..) | ExprKind::Conditional(..) | ExprKind::Sequence(_) => {
                self.branching(expr, Self::effect);
            }
            ExprKind::Library(routine, arguments) => {
                self.library(*routine, arguments, expr, true);
                self.discard(&expr.ty, expr.span);
            }
            _ => {
                self.copied(expr);
                self.discard(&expr.ty, expr.span);
            }
        }
    }

    /// An expression whose result is that of one of its parts, which `result` compiles.
    fn branching(&mut self, expr: &Expr, result: fn(&mut Self, &Expr)) {
        let truth = |word| Expr::constant(word, Type::BOOL, expr.span);
        let (condition, then, otherwise) = match &expr.kind {
            ExprKind::Logic(Logic::And, left, right) => (left, &**right, &truth(0)),
            ExprKind::Logic(Logic::Or, left, right) => (left, &truth(1), &**right),
            ExprKind::Conditional(condition, then, otherwise) => (condition, &**then, &**otherwise),
            ExprKind::Sequence(steps) => {
                for (index, step) in steps.iter().enumerate() {
                    if index + 1 < steps.len() { self.effect(step) } else { result(self, step) }
                }
                return;
            }
            _ => return result(self, expr),
        };
        let (skip, end) = (self.label(), self.label());
        self.jump_unless(condition, skip);
        result(self, then);
        self.emit(Instruction::Jump(end as Address), expr.span);
        self.place(skip);
        if let ExprKind::Conditional(..) = expr.kind {
            let choice = Choice { second_branch: self.here(), span: expr.span };
            self.program.outline.choices.push(choice);
        }
        result(self, otherwise);
        self.place(end);
    }

    pub(super) fn jump_unless(&mut self, condition: &Expr, label: LabelId) {
        let (subject, comparison, constant) = match &condition.kind {
            ExprKind::Logic(Logic::And, left, right) => {
                self.jump_unless(left, label);
                return self.jump_unless(right, label);
            }
            ExprKind::Logic(Logic::Or, left, right) => {
                let (second, holds) = (self.label(), self.label());
                self.jump_unless(left, second);
                self.emit(Instruction::Jump(holds as Address), condition.span);
                self.place(second);
                self.jump_unless(right, label);
                return self.place(holds);
            }
            ExprKind::Compare(comparison, left, right)
                if let Some(constant) = right.as_constant()
                    && scalar(&left.ty).is_ordered_as_word() =>
            {
                (&**left, *comparison, constant)
            }
            _ => (condition, Comparison::NotEqual, 0),
        };
        self.apply(
            &[subject],
            Instruction::JumpUnless(comparison, constant, label as Address),
            condition.span,
        );
    }

    fn apply(&mut self, operands: &[&Expr], instruction: Instruction, span: Span) {
        for operand in operands {
            self.value(operand);
        }
        self.emit(instruction, span);
    }

    fn home(&self, id: LocalId) -> Slot {
        self.variables[id].home.expect("typing puts in memory every local whose address is taken")
    }

    /// The slot that a place is in. If it is in memory instead, its address is pushed.
    fn locate(&mut self, place: &Expr) -> Option<Slot> {
        match &place.kind {
            ExprKind::Local(id) => match self.variables[*id].home {
                Some(home) => self.emit(Instruction::Load(home), place.span),
                None => return Some(*id as Slot),
            },
            ExprKind::Dereference(pointer) => self.value(pointer),
            _ => unreachable!("typing lets only places be assigned to"),
        }
        None
    }

    /// If the place whose value was just fetched is a variable that holds a number, says so in the outline.
    fn note_reading(&mut self, place: &Expr) {
        let name = match &place.kind {
            ExprKind::Local(id) => self.variables[*id].name.as_ref(),
            ExprKind::Dereference(pointer) => match pointer.kind {
                ExprKind::Local(id) if self.variables[id].is_reference => {
                    self.variables[id].name.as_ref()
                }
                ExprKind::Static(id) => self.program.statics[id].name(),
                _ => None,
            },
            _ => None,
        };
        if let Some((name, ty)) = name.cloned().zip(place.ty.primitive()) {
            self.readings.push(Reading { address: self.here() - 1, name, ty });
        }
    }

    /// `pointer → value`, where the value of an array or a struct is the pointer itself.
    fn read(&mut self, ty: &Type, span: Span) {
        if let Some(scalar) = ty.scalar() {
            self.emit(Instruction::Read(scalar), span);
        }
    }

    /// `pointer value →`
    pub(super) fn write(&mut self, ty: &Type, span: Span) {
        if let Some(scalar) = ty.scalar() {
            self.emit(Instruction::Write(scalar), span);
        } else {
            self.copy(ty, Type::Void, span);
        }
    }

    /// `to from →`, and `to` is left if the `result` is not `void`. Unset bytes are copied as unset.
    fn copy(&mut self, ty: &Type, result: Type, span: Span) {
        let size = self.program.structs.size_of(ty).unwrap_or_default();
        self.emit(Instruction::Push(size as i64), span);
        let arguments = vec![(ty.pointer(), span), (ty.pointer(), span), (Type::SIZE, span)];
        self.emit_library(LibraryCall {
            routine: Bytes::Memmove.into(),
            arguments,
            result,
            span,
            is_ignored: true,
        });
    }

    /// If the assignment's own value is wanted, `result` says whether that is only copied.
    fn assign(&mut self, place: &Expr, value: &Expr, result: Option<bool>, span: Span) {
        let (slot, is_used) = (self.locate(place), result.is_some());
        self.evaluate(value, result != Some(false));
        if is_used && place.ty.scalar().is_none() {
            return self.copy(&place.ty, place.ty.pointer(), span);
        }
        if is_used {
            self.keep(slot, span);
        }
        self.put(slot, place);
    }

    fn update(&mut self, update: &Expr, is_used: bool) {
        let ExprKind::Update { place, value, gives_old } = &update.kind else { return };
        let (slot, span) = (self.locate(place), update.span);
        if let Some(slot) = slot {
            self.emit(Instruction::Load(slot), span);
        } else {
            self.emit(Instruction::Duplicate, span);
            self.read(&place.ty, place.span);
        }
        if is_used && *gives_old {
            self.keep(slot, span);
        }
        self.value(value);
        if is_used && !gives_old {
            self.keep(slot, span);
        }
        self.put(slot, place);
    }

    /// Copies the top value to where it will survive the store that follows.
    fn keep(&mut self, slot: Option<Slot>, span: Span) {
        self.emit(if slot.is_some() { Instruction::Duplicate } else { Instruction::Tuck }, span);
    }

    /// Stores the top value in a place that `locate` has found.
    fn put(&mut self, slot: Option<Slot>, place: &Expr) {
        self.targets.insert(place.span);
        match slot {
            Some(slot) => self.emit(Instruction::Store(slot), place.span),
            None => self.write(&place.ty, place.span),
        }
    }

    fn fill(&mut self, address: &Expr, parts: &[(u64, Expr)]) {
        self.value(address);
        for (offset, part) in parts {
            self.emit(Instruction::Duplicate, part.span);
            self.emit(Instruction::Push(*offset as i64), address.span);
            self.emit(Instruction::Offset(1), part.span);
            self.copied(part);
            self.write(&part.ty, part.span);
        }
    }

    pub(super) fn call(&mut self, id: FunctionId, arguments: &[Expr], span: Span) {
        for argument in arguments {
            self.copied(argument);
        }
        self.emit(Instruction::Call(id as u32), span);
    }

    fn library(&mut self, routine: Routine, arguments: &[Expr], call: &Expr, is_ignored: bool) {
        for argument in arguments {
            self.value(argument);
        }
        let arguments =
            arguments.iter().map(|argument| (argument.ty.clone(), argument.span)).collect();
        self.emit_library(LibraryCall {
            routine,
            arguments,
            result: call.ty.clone(),
            span: call.span,
            is_ignored,
        });
    }

    fn emit_library(&mut self, call: LibraryCall) {
        self.emit(Instruction::Library(self.program.library_calls.len() as u32), call.span);
        self.program.library_calls.push(call);
    }
}

fn scalar(ty: &Type) -> Primitive {
    ty.scalar().expect("typing lets only numbers and pointers be operands")
}

/// Words are 64 bits wide, so most widening conversions have nothing to do.
fn changes_word(from: Primitive, to: Primitive) -> bool {
    if from.is_float() || to.is_float() {
        return (from, to) != (Primitive::Float, Primitive::Double);
    }
    let keeps_every_value = to.size() > from.size() && (from.is_unsigned() || !to.is_unsigned());
    !(to.size() == 8 || keeps_every_value)
}
