//! A call's body as it ran: the statements that were reached, with values in place of names.
//!
//! The call is watched one instruction at a time, so a name gets the value that it had when it
//! was read. A loop is unrolled, and conditions are left out unless they are asked for.

use std::collections::BTreeMap;
use std::ops::Range;

use super::statement::{Statement, Token};
use crate::bytecode::{Address, Instruction, LibraryCall, Program};
use crate::ir::routine::{Print, Stream};
use crate::ir::tree::FunctionId;
use crate::ir::{Routine, Type};
use crate::source::Span;
use crate::trace::inspect::Inspector;
use crate::trace::{Frame, Tracer, Value};
use crate::vm::Machine;

/// A body is cut after this many statements, or instructions of its own.
const MOST_STATEMENTS: usize = 24;
const MOST_INSTRUCTIONS: usize = 2000;

#[derive(Debug, Default)]
pub struct Body {
    pub statements: Vec<String>,
    /// Whether the call went on after these.
    pub is_cut: bool,
    /// Whether it held, for each of the statements that is an `if (…)`, by its position.
    pub tests: BTreeMap<usize, bool>,
}

/// How much of a body is shown.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Bodies {
    Statements,
    /// With the test of each `if` and `?:` too.
    WithTests,
}

/// What the expansions of all calls need to know about the program.
pub struct Expander {
    tokens: Vec<Token>,
    keeps_tests: bool,
}

impl Expander {
    pub fn new(program: &Program, bodies: Bodies) -> Self {
        let token = |&span| Token { text: program.source.slice(span).into(), span };
        let tokens = program.outline.tokens.iter().map(token).collect();
        Self { tokens, keeps_tests: bodies == Bodies::WithTests }
    }
}

/// The body of a call that is still running.
#[derive(Default)]
pub struct Expansion {
    body: Body,
    /// The last statement, and the code that it came from.
    current: Option<(Statement, Range<Address>)>,
    /// Whether that is an `if (…)` which is still being tested.
    is_testing: bool,
    /// The instruction that was next when the call was last seen.
    previous: Option<Address>,
    instructions: usize,
}

impl Expansion {
    pub fn is_cut(&self) -> bool {
        self.body.is_cut
    }

    /// Takes note of what the call's last instruction did, and of what its next is about to do.
    pub fn observe(&mut self, expander: &Expander, tracer: &Tracer) {
        let machine = tracer.machine();
        let is_in_hidden_call = tracer.framed().last() != Some(&(machine.frames().len() - 1));
        if self.is_cut() || is_in_hidden_call {
            return;
        }
        let (program, pc, tokens) = (machine.program(), machine.pc(), &expander.tokens[..]);
        if let Some(previous) = self.previous.replace(pc) {
            self.after(previous, expander, machine);
        }
        if expander.keeps_tests {
            self.follow_test(program, pc, tokens);
        }
        match program.code[pc as usize] {
            Instruction::Line(_) => {
                if let Some(statement) = program.outline.statement_from(pc) {
                    self.begin(statement.span, statement.code.clone(), tokens);
                }
            }
            Instruction::Call(function) if !program.functions[function as usize].is_library => {
                // A call in a condition or in a loop's step stands as a statement of its own.
                let is_alone = self.statement_at(pc).is_none();
                if is_alone {
                    self.begin(program.span_at(pc), pc..pc + 1, tokens);
                }
                self.before_call(function as FunctionId, tracer, tokens);
                // No mark will start it again, so it ends here, ready for the loop's next round.
                if let Some((_, code)) = self.current.as_mut().filter(|_| is_alone) {
                    code.end = pc;
                }
            }
            Instruction::Library(call) => {
                self.before_library_call(&program.library_calls[call as usize], machine, tokens);
            }
            _ => {}
        }
        self.instructions += 1;
        self.body.is_cut |= self.instructions > MOST_INSTRUCTIONS;
    }

    pub fn finish(mut self, expander: &Expander) -> Body {
        self.end_statement(&expander.tokens);
        self.body
    }

    fn follow_test(&mut self, program: &Program, pc: Address, tokens: &[Token]) {
        if let Some((_, code)) = self.current.as_ref().filter(|_| self.is_testing)
            && !code.contains(&pc)
        {
            self.body.tests.insert(self.body.statements.len(), pc == code.end);
            self.end_statement(tokens);
        }
        if let Some(condition) = program.outline.condition_from(pc)
            && let Some(test) = Statement::of_if(condition.span, tokens)
        {
            self.start(test, condition.code.clone(), tokens);
            self.is_testing = self.current.is_some();
        }
    }

    fn statement_at(&mut self, address: Address) -> Option<&mut Statement> {
        let (statement, code) = self.current.as_mut()?;
        code.contains(&address).then_some(statement)
    }

    fn begin(&mut self, span: Span, code: Range<Address>, tokens: &[Token]) {
        let next = Statement::new(span, tokens);
        // The statements of one use of a macro have the same text, which is shown once.
        if let Some((statement, last_code)) = &mut self.current
            && last_code.start < code.start
            && statement.absorb(&next)
        {
            *last_code = code;
            return;
        }
        self.start(next, code, tokens);
    }

    fn start(&mut self, next: Statement, code: Range<Address>, tokens: &[Token]) {
        self.end_statement(tokens);
        self.body.is_cut = self.body.statements.len() == MOST_STATEMENTS;
        self.current = (!self.is_cut()).then_some((next, code));
    }

    fn end_statement(&mut self, tokens: &[Token]) {
        let Some((statement, _)) = self.current.take() else { return };
        let mut text = statement.text(tokens);
        if std::mem::take(&mut self.is_testing) {
            text.pop();
        }
        self.body.statements.push(text);
    }

    fn after(&mut self, address: Address, expander: &Expander, machine: &Machine) {
        let Some(statement) = self.statement_at(address) else { return };
        let (program, tokens) = (machine.program(), &expander.tokens[..]);
        let ends_first_branch = program.outline.choice_whose_second_branch_is(address + 1);
        let starts_second = || program.outline.choice_whose_second_branch_is(machine.pc());
        if let Some(choice) = ends_first_branch.or_else(starts_second) {
            statement.choose(
                choice.span,
                ends_first_branch.is_some(),
                expander.keeps_tests,
                tokens,
            );
        } else if let Some(reading) = program.outline.reading_at(address)
            && let Some(&Some(word)) = machine.operands().last()
        {
            let value = Inspector::new(machine, &[]).word(word, &Type::Primitive(reading.ty));
            statement.read(program.span_at(address), &reading.name, &value, tokens);
        }
    }

    fn before_call(&mut self, function: FunctionId, tracer: &Tracer, tokens: &[Token]) {
        let machine = tracer.machine();
        let Some(statement) = self.statement_at(machine.pc()) else { return };
        let frame = Frame::about_to_be_pushed(machine, function, tracer.addresses());
        let declared = machine.program().functions[function].parameters();
        // An array or a node reads better by its name, and the callee's own node has its contents.
        let passed = frame.parameters.iter().zip(declared).skip(frame.has_object.into());
        let shown = passed.map(|(parameter, declared)| {
            let is_short = parameter.value.is_number() || is_string(&parameter.value);
            (is_short && !declared.is_reference).then_some(&parameter.value)
        });
        let span = machine.program().span_at(machine.pc());
        statement.call(span, &frame.function, &shown.collect::<Vec<_>>(), tokens);
    }

    /// A string is put in only where it is printed. Elsewhere it may be about to be written to.
    fn before_library_call(&mut self, call: &LibraryCall, machine: &Machine, tokens: &[Token]) {
        let Some(statement) = self.statement_at(machine.pc()) else { return };
        if !matches!(
            call.routine,
            Routine::Print(Print::Move | Print::Printf | Print::Puts)
                | Routine::Stream(Stream::Put)
        ) {
            return;
        }
        for ((ty, span), &word) in call.arguments.iter().rev().zip(machine.operands().iter().rev())
        {
            let value =
                word.map_or(Value::Unset, |word| Inspector::new(machine, &[]).word(word, ty));
            let mut variables = machine.program().function_at(machine.pc()).variables.iter();
            let name = machine.program().source.slice(*span);
            if is_string(&value) && variables.any(|each| each.name.as_deref() == Some(name)) {
                statement.read(*span, name, &value, tokens);
            }
        }
    }
}

fn is_string(value: &Value) -> bool {
    matches!(value, Value::String(_))
}
