//! The typed tree to bytecode. This file has functions and statements; `expression` has the rest.

mod expression;
mod facts;
mod remainder;

use std::collections::BTreeSet;
use std::rc::Rc;

use self::remainder::Use;
use crate::bytecode::{
    Address, CallSite, Condition, Function, Instruction, Landing, Outline, Program, Reading,
    SimpleStatement, Slot, Variable,
};
use crate::ir::Type;
use crate::ir::check::Check;
use crate::ir::tree::{self, Expr, ExprKind, LabelId, LocalId, Statement};
use crate::source::{Problem, Span};

pub fn compile(typed: tree::Program) -> Program {
    let mut program = Program {
        source: typed.source,
        spelling: typed.spelling,
        overflow: typed.overflow,
        code: Vec::new(),
        spans: Vec::new(),
        functions: Vec::new(),
        call_sites: Vec::new(),
        library_calls: Vec::new(),
        checks: Vec::new(),
        copies: Vec::new(),
        bounds: Vec::new(),
        warnings: typed.warnings.into_iter().map(Rc::new).collect(),
        outline: Outline { tokens: typed.tokens, ..Outline::default() },
        statics: typed.statics,
        structs: typed.structs,
    };
    let mut unplaced = program.warnings.clone();
    for (id, function) in typed.functions.iter().enumerate() {
        let is_start = id + 1 == typed.functions.len();
        let compiled = Emitter::new(&mut program, function, &typed.functions, &mut unplaced)
            .function(is_start);
        program.functions.push(compiled);
    }
    let addresses = 0..program.code.len() as Address;
    program.call_sites = addresses.filter_map(|address| CallSite::at(&program, address)).collect();
    program
}

/// Writes the code of one function.
struct Emitter<'a> {
    program: &'a mut Program,
    function: &'a tree::Function,
    all_functions: &'a [tree::Function],
    /// Until the function is complete, a target is a label's number.
    landings: Vec<Landing>,
    variables: Vec<Variable>,
    slots: usize,
    /// The address of each label. Until the function is complete, a jump holds its label's number.
    labels: Vec<Address>,
    /// The locals whose scope is still open.
    declared: Vec<LocalId>,
    /// The line marked by the last instruction, if nothing else leads to the next.
    just_marked: Option<u32>,
    /// Where a round of a loop starts, until that has its mark.
    round: Option<Span>,
    readings: Vec<Reading>,
    /// The places that are assigned to. A macro may both read and write one argument.
    targets: BTreeSet<Span>,
    /// The warnings whose statements are still to come.
    unplaced: &'a mut Vec<Rc<Problem>>,
}

impl<'a> Emitter<'a> {
    fn new(
        program: &'a mut Program,
        function: &'a tree::Function,
        all_functions: &'a [tree::Function],
        unplaced: &'a mut Vec<Rc<Problem>>,
    ) -> Self {
        let mut slots = function.locals.len();
        let mut assigned = BTreeSet::new();
        function.body.find_assigned(&mut assigned);
        let variable = |(id, local): (usize, &tree::Local)| {
            // A parameter's own slot is taken by its argument, so its address needs another.
            let is_moved = local.is_in_memory && id < function.arguments;
            // One that stays there and is assigned to needs another for its argument.
            let is_saved = !is_moved && id < function.arguments && assigned.contains(&id);
            slots += usize::from(is_moved || is_saved);
            let given = if is_saved { Some(slots - 1) } else { is_moved.then_some(id) };
            Variable {
                name: local.name.clone(),
                ty: local.ty.clone(),
                is_reference: local.is_reference,
                is_copy: local.is_copy,
                home: local.is_in_memory.then_some(if is_moved { slots - 1 } else { id } as Slot),
                given: given.filter(|_| local.ty.scalar().is_some()).map(|slot| slot as Slot),
                scope: 0..0,
            }
        };
        let variables = function.locals.iter().enumerate().map(variable).collect();
        let labels = vec![0; function.labels];
        Self {
            program,
            function,
            all_functions,
            landings: Vec::new(),
            variables,
            slots,
            labels,
            declared: Vec::new(),
            just_marked: None,
            round: None,
            readings: Vec::new(),
            targets: BTreeSet::new(),
            unplaced,
        }
    }

    fn function(mut self, is_start: bool) -> Function {
        let (function, entry) = (self.function, self.here());
        self.prologue();
        for id in 0..function.arguments {
            self.begin_scope(id);
        }
        // What is in no function, such as a global's value, is reached as the run starts.
        if is_start {
            self.warn(|_| true);
        }
        self.statement(&function.body);
        self.leave(function.last_value.as_ref(), function.close);
        self.end_scope(0);
        for instruction in &mut self.program.code[entry as usize..] {
            if let Instruction::Jump(target) | Instruction::JumpUnless(.., target) = instruction {
                *target = self.labels[*target as usize];
            }
        }
        for landing in &mut self.landings {
            landing.target = self.labels[landing.target as usize];
        }
        let spans = &self.program.spans;
        self.readings.retain(|reading| !self.targets.contains(&spans[reading.address as usize]));
        self.program.outline.readings.append(&mut self.readings);
        Function {
            name: function.name.clone(),
            is_library: function.is_library,
            has_steady_parameters: self.has_steady_parameters(entry),
            entry,
            result: function.result.clone(),
            gives_reference: function.gives_reference,
            arguments: function.arguments,
            slots: self.slots,
            owned: self.variables.iter().filter_map(|variable| variable.home).collect(),
            variables: self.variables,
            facts: if function.is_library {
                Vec::new()
            } else {
                facts::gather(
                    self.all_functions,
                    self.program.functions.len(),
                    self.program.spelling,
                )
            },
            landings: self.landings,
        }
    }

    /// A parameter such as `int a[n][n]` gets its shape only once the function has begun.
    fn has_steady_parameters(&self, entry: Address) -> bool {
        let parameters = &self.function.locals[..self.function.arguments];
        let is_assignment = |instruction: &Instruction| matches!(*instruction, Instruction::Store(slot) if (slot as usize) < parameters.len());
        let lacks_shape = |pointee: &Type| {
            matches!(pointee, Type::Array(..)) && self.program.structs.size_of(pointee).is_none()
        };
        !self.program.code[entry as usize..].iter().any(is_assignment)
            && !parameters.iter().filter_map(|parameter| parameter.ty.pointee()).any(lacks_shape)
    }

    /// Moves to memory the parameters that need an address, saves the arguments of those that are
    /// assigned to, and makes the blocks that are hoisted.
    fn prologue(&mut self) {
        for (id, local) in self.function.locals.iter().enumerate() {
            let (is_argument, span) = (id < self.function.arguments, local.span);
            if let Some(given) = self.variables[id].given.filter(|_| !local.is_in_memory) {
                self.emit(Instruction::Load(id as Slot), span);
                self.allow_unset(true);
                self.emit(Instruction::Store(given), span);
            }
            let Some(home) = self.variables[id].home.filter(|_| is_argument || self.is_hoisted(id))
            else {
                continue;
            };
            let size = self.program.structs.size_of(&local.ty).unwrap_or_default();
            self.emit(Instruction::Push(size as i64), span);
            self.emit(Instruction::Allocate(home), span);
            if is_argument {
                self.emit(Instruction::Load(home), span);
                self.emit(Instruction::Load(id as Slot), span);
                self.allow_unset(local.ty.scalar().is_some());
                self.write(&local.ty, span);
            }
        }
    }

    /// Where a jump may skip a declaration, the variable lives as long as the frame, as it does in C.
    fn is_hoisted(&self, id: LocalId) -> bool {
        let local = &self.function.locals[id];
        self.function.has_jumps
            && local.name.is_some()
            && !self.program.structs.owns_blocks(&local.ty)
            && self.program.structs.size_of(&local.ty).is_some()
    }

    fn statement(&mut self, statement: &Statement) {
        if let Statement::Evaluate(expr) | Statement::Unless(expr, _) = statement {
            self.warn(|place| expr.span.contains(place));
        }
        let start = self.here();
        match statement {
            Statement::Pass(span) => self.mark(*span),
            Statement::Round(span) => {
                self.mark_round();
                self.round = Some(*span);
            }
            Statement::Simple(span, steps) => {
                self.just_marked = None;
                self.mark(*span);
                self.warn(|place| span.contains(place));
                self.statements(steps);
                let simple = SimpleStatement { code: start..self.here(), span: *span };
                self.program.outline.statements.extend(span.is_written().then_some(simple));
            }
            Statement::Evaluate(Expr { kind: ExprKind::Call(id, arguments), ty, span }) => {
                self.call(*id, arguments, *span);
                self.allow_unset(true);
                self.discard(ty, *span);
            }
            Statement::Evaluate(expr) => self.effect(expr),
            Statement::Declare(id, size) => self.declare(*id, size),
            Statement::Freeze(id) => self.check_local(*id, Check::Freeze),
            Statement::Return(value, span) => self.leave(value.as_ref(), *span),
            Statement::Sequence(statements) => self.statements(statements),
            Statement::Scope(statements) => self.scope(statements),
            Statement::Label(label) => self.place(*label),
            Statement::Goto(label, span) => self.emit(Instruction::Jump(*label as Address), *span),
            Statement::Unless(condition, label) => {
                self.jump_unless(condition, *label);
                let (code, span) = (start..self.here(), condition.span);
                self.program.outline.conditions.push(Condition { code, span });
            }
            Statement::Guarded(statements, label, catches) => {
                self.statements(statements);
                let (code, target) = (start..self.here(), *label as Address);
                self.landings.push(Landing { code, target, catches: catches.clone() });
            }
            Statement::Unwind(span) => self.emit(Instruction::Unwind, *span),
        }
        match statement {
            _ if self.function.is_library => {}
            Statement::Evaluate(expr) => self.note_remainders(expr, Use::Dropped, start),
            Statement::Unless(expr, _) => self.note_remainders(expr, Use::Tested, start),
            Statement::Return(Some(expr), span) => {
                self.note_remainders(expr, Use::Returned(*span), start);
            }
            _ => {}
        }
    }

    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            self.statement(statement);
        }
    }

    fn declare(&mut self, id: LocalId, size: &Expr) {
        match self.variables[id].home {
            None => self.emit(Instruction::Forget(id as Slot), size.span),
            Some(_) if self.is_hoisted(id) && self.function.locals[id].is_const => {
                self.check_local(id, Check::Thaw);
            }
            Some(_) if self.is_hoisted(id) => {}
            Some(home) => {
                self.value(size);
                self.emit(Instruction::Allocate(home), size.span);
            }
        }
        if self.variables[id].name.is_some() {
            self.begin_scope(id);
        }
    }

    fn begin_scope(&mut self, id: LocalId) {
        self.variables[id].scope.start = self.here();
        self.declared.push(id);
    }

    fn scope(&mut self, statements: &[Statement]) {
        let outer = self.declared.len();
        self.statements(statements);
        let span = self.program.spans.last().copied().unwrap_or(self.function.close);
        for id in self.end_scope(outer) {
            if let Some(home) = self.variables[id].home.filter(|_| !self.is_hoisted(id)) {
                self.emit(Instruction::Release(home), span);
            }
        }
    }

    /// Ends the scope of all but the first `outer` locals, and returns them.
    fn end_scope(&mut self, outer: usize) -> Vec<LocalId> {
        let ended = self.declared.split_off(outer);
        for &id in &ended {
            self.variables[id].scope.end = self.here();
        }
        ended
    }

    fn leave(&mut self, value: Option<&Expr>, span: Span) {
        match value {
            Some(value) => {
                // What `main` returns is the status of the run, and so is used.
                self.evaluate(value, &*self.function.name != "main");
                self.emit(Instruction::Return, span);
            }
            None => self.emit(Instruction::ReturnNothing, span),
        }
    }

    /// Gives here the warnings that have no place in the code yet, and that are `within` it.
    fn warn(&mut self, within: impl Fn(Span) -> bool) {
        while let Some(index) = self.unplaced.iter().position(|it| it.span.is_some_and(&within)) {
            let problem = self.unplaced.remove(index);
            let span = problem.span.unwrap_or(Span::STARTUP);
            self.check(Check::Warn(problem), span);
        }
    }

    /// A local that is only a slot needs no check, as no pointer can reach it.
    fn check_local(&mut self, id: LocalId, check: Check) {
        let Some(home) = self.variables[id].home else { return };
        let span = self.function.locals[id].span;
        self.emit(Instruction::Load(home), span);
        self.check(check, span);
        self.emit(Instruction::Pop, span);
    }

    fn check(&mut self, check: Check, span: Span) {
        self.emit(Instruction::Check(self.program.checks.len() as u32), span);
        self.program.checks.push(check);
    }

    /// Says whether the result of the last instruction is only copied or dropped.
    fn allow_unset(&mut self, is_copied: bool) {
        self.program.copies.extend(is_copied.then_some(self.here() - 1));
    }

    fn discard(&mut self, ty: &Type, span: Span) {
        if *ty != Type::Void {
            self.emit(Instruction::Pop, span);
        }
    }

    fn mark(&mut self, span: Span) {
        if self.function.is_library {
            return;
        }
        let line = self.program.source.line_of(span);
        if self.round.take().is_some() {
            self.program.outline.rounds.push(self.here());
            self.just_marked = None;
        }
        if self.just_marked != Some(line) {
            self.emit(Instruction::Line(line), span);
            self.just_marked = Some(line);
        }
    }

    /// A round cannot share its mark with what comes next, if there are other ways to that.
    fn mark_round(&mut self) {
        if let Some(span) = self.round {
            self.mark(span);
        }
    }

    fn label(&mut self) -> LabelId {
        self.labels.push(0);
        self.labels.len() - 1
    }

    fn place(&mut self, label: LabelId) {
        self.mark_round();
        self.labels[label] = self.here();
        self.just_marked = None;
    }

    fn here(&self) -> Address {
        self.program.code.len() as Address
    }

    fn emit(&mut self, instruction: Instruction, span: Span) {
        self.program.code.push(instruction);
        self.program.spans.push(span);
        self.just_marked = None;
    }
}
