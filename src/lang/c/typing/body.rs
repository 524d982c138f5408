//! The body of one function: its parameters, what a constructor does first, and how it returns.

use std::collections::HashMap;
use std::mem::{replace, swap, take};
use std::rc::Rc;

use super::function::{CallableId, Origin, Signature};
use super::lifetime::Lifetimes;
use super::node::{sequence, steps};
use super::object::{How, moved};
use super::overload::{Operand, Sketch};
use super::scope::{ScopeId, Symbol};
use super::statement::Jumps;
use super::type_name::Lengths;
use super::{Checked, Checker, TypeError};
use crate::ir::Type;
use crate::ir::tree::{Expr, ExprKind, Function, LabelId, Local, LocalId, Statement};
use crate::lang::c::syntax::ast::{self, FunctionKind, StatementKind};
use crate::source::{File, Span};

/// What is known about the function being checked.
#[derive(Default)]
pub struct Body {
    /// `None` in the code that runs before `main`.
    pub callable: Option<CallableId>,
    /// Tells its locals from those of a function around it. Only the code before `main` has 0.
    pub number: usize,
    pub name: Rc<str>,
    pub this: Option<Expr>,
    /// The hidden parameter that says where a struct result goes.
    pub result_address: Option<LocalId>,
    /// The variable that every `return` gives. As in g++, it is made in the result's own place.
    pub named_result: Option<Span>,
    pub locals: Vec<Local>,
    pub labels: usize,
    pub jumps: Jumps,
    pub lifetimes: Lifetimes,
    /// What the arguments of overloaded functions have turned out to be, by their addresses.
    pub sketches: HashMap<(*const ast::Expr, ScopeId), Sketch>,
}

impl Body {
    pub fn is_start(&self) -> bool {
        self.number == 0
    }

    pub fn label(&mut self) -> LabelId {
        self.labels += 1;
        self.labels - 1
    }
}

impl Checker<'_> {
    /// Sets the current body aside while another is checked, and gives that one too.
    pub(super) fn in_body<T>(
        &mut self,
        body: Body,
        check: impl FnOnce(&mut Self) -> T,
    ) -> (T, Body) {
        self.suspended.push(replace(&mut self.body, body));
        let checked = check(self);
        let outer = self.suspended.pop().expect("it was pushed above");
        (checked, replace(&mut self.body, outer))
    }

    /// Checks code that runs before `main`, where the locals of the function around it do not exist.
    pub(super) fn before_main<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let Some(start) =
            self.suspended.iter().position(Body::is_start).filter(|_| !self.body.is_start())
        else {
            return check(self);
        };
        swap(&mut self.body, &mut self.suspended[start]);
        let checked = check(self);
        swap(&mut self.body, &mut self.suspended[start]);
        checked
    }

    pub(super) fn function(&mut self, id: CallableId) -> Checked<Function> {
        self.deduce_result(id);
        self.checked_body(id)
    }

    /// Reads the body of an `auto` function once, only for its first `return`.
    pub(super) fn deduce_result(&mut self, id: CallableId) {
        let is_open = |body: &Body| body.callable == Some(id);
        if self.callables[id].is_undeduced
            && !is_open(&self.body)
            && !self.suspended.iter().any(is_open)
        {
            let (blame, statics, ends) =
                (self.blame, self.initializers.len(), self.finalizers.len());
            drop(self.checked_body(id));
            self.initializers.truncate(statics);
            self.finalizers.truncate(ends);
            (self.blame, self.callables[id].is_undeduced) = (blame, false);
        }
    }

    fn checked_body(&mut self, id: CallableId) -> Checked<Function> {
        let callable = &self.callables[id];
        let (name, origin) = (callable.name.clone(), callable.origin.clone());
        self.blame = callable.number.map_or(self.blame, |(_, span)| span);
        self.bodies += 1;
        let body = Body { callable: Some(id), number: self.bodies, name, ..Body::default() };
        self.in_body(body, |checker| match origin {
            Origin::Written(syntax, scope) => {
                checker.in_scope(scope, |it| it.written_function(id, &syntax))
            }
            Origin::Implicit(implicit) => checker.implicit_function(id, &implicit),
        })
        .0
    }

    fn written_function(&mut self, id: CallableId, syntax: &ast::Function) -> Checked<Function> {
        let Some(block) = syntax.block() else {
            return self
                .fail(self.blame, TypeError::NeverDefined { name: syntax.name.text.to_string() });
        };
        self.scopes.open();
        let first = self.arguments_of(id, syntax.name.span);
        let arguments = self.body.locals.len();
        let mut statements = self.name_parameters(id, first, &syntax.parameters);
        let result = self.callables[id].signature.result.clone();
        if self.is_managed(&result) {
            self.body.named_result = only_returned(block);
        }
        if let Some(class) =
            self.callables[id].class.filter(|_| syntax.kind == FunctionKind::Constructor)
        {
            statements.extend(self.member_initializers(
                class,
                &syntax.initializers,
                syntax.name.span,
            )?);
        }
        statements.extend(self.block(block));
        statements.extend(self.end_objects(0, block.close));
        let returns_zero = &*syntax.name.text == "main" && result.is_integer();
        Ok(Function {
            last_value: returns_zero.then(|| Expr::constant(0, Type::INT, block.close)),
            ..self.finished(statements, result, arguments, block.close)?
        })
    }

    /// Makes the locals that the caller fills, and gives the first that is a declared parameter.
    pub(super) fn arguments_of(&mut self, id: CallableId, span: Span) -> LocalId {
        let signature = self.callables[id].signature.clone();
        if let Some(class) = self.callables[id].class {
            let pointer = Type::Struct(class).pointer();
            self.body.this = Some(if self.passes_this(class) {
                let this = self.local(Some("this".into()), pointer.clone(), span);
                self.body.locals[this].is_reference = true;
                // The wrapper keeps it from being assigned to.
                ExprKind::Convert(ExprKind::Local(this).typed(pointer.clone(), span).into())
                    .typed(pointer, span)
            } else {
                let anywhere = self.text(b"", span);
                Expr { ty: pointer, ..self.address(anywhere) }
            });
        }
        let first = self.body.locals.len();
        for parameter in &signature.parameters {
            let carried = self.as_passed(parameter);
            let local = self.local(None, carried.ty, span);
            self.body.locals[local].is_reference = carried.is_reference;
            self.body.locals[local].is_copy = carried.is_reference && !parameter.is_reference;
        }
        if let Type::Struct(_) = signature.result {
            self.body.result_address =
                Some(self.local(None, signature.result.pointer(), Span::STARTUP));
        }
        first
    }

    /// An object with no members would only take room in the frames of its methods.
    pub(super) fn passes_this(&self, class: usize) -> bool {
        !self.structs.fields(class).is_empty()
    }

    /// Gives what computes the lengths of their arrays.
    fn name_parameters(
        &mut self,
        id: CallableId,
        first: LocalId,
        written: &[ast::Typed],
    ) -> Vec<Statement> {
        let (signature, mut lengths) = (self.callables[id].signature.clone(), Vec::new());
        for (local, (typed, declared)) in (first..).zip(written.iter().zip(&signature.parameters)) {
            let span = typed.name.as_ref().map_or(typed.specifiers.span, |name| name.span);
            self.body.locals[local].span = span;
            let _ = self.size(&declared.ty, span);
            let mut parameter = Ok(self.as_passed(declared));
            if matches!(declared.ty.pointee(), Some(Type::Array(..))) {
                parameter = self.parameter(typed, &mut Lengths::Compute(&mut lengths));
            }
            let _ = parameter.and_then(|parameter| self.name_parameter(local, typed, &parameter));
        }
        lengths.into_iter().map(Statement::Evaluate).collect()
    }

    /// The current body as a function, with the code that jumps and exceptions take on their way out.
    pub(super) fn finished(
        &mut self,
        statements: Vec<Statement>,
        result: Type,
        arguments: usize,
        close: Span,
    ) -> Checked<Function> {
        let detours = self.detours()?;
        let mut all = self.lifetime_prologue();
        all.extend(self.guarded(statements, detours, close));
        Ok(Function {
            name: self.body.name.clone(),
            is_library: close.file == File::Prelude,
            result,
            gives_reference: self
                .body
                .callable
                .is_some_and(|id| self.callables[id].signature.gives_reference),
            arguments,
            locals: take(&mut self.body.locals),
            labels: self.body.labels,
            has_jumps: self.body.jumps.may_skip_declarations,
            body: Statement::Sequence(all),
            last_value: None,
            close,
        })
    }

    pub(super) fn return_statement(
        &mut self,
        value: Option<&ast::Expr>,
        span: Span,
    ) -> Checked<Vec<Statement>> {
        let id = self.body.callable.expect("only a function has statements");
        if let Some(value) = value.filter(|_| self.callables[id].is_undeduced) {
            return self.deduce_from(id, value).map(|()| Vec::new());
        }
        let Signature { result, gives_reference, .. } = &*self.callables[id].signature.clone();
        let mut statements = Vec::new();
        let value = match value {
            None => None,
            // gcc lets a `void` function return a value, and drops it.
            Some(value) if *result == Type::Void => {
                // The wrapper tells the compiler that a call here is not a whole statement.
                let dropped = steps(vec![self.effect(value)?], span);
                statements = self.evaluated(dropped);
                None
            }
            Some(value) if *gives_reference => Some(self.reference(value, result, true)?),
            Some(value) => Some(self.returned(value, result, span)?),
        };
        let value = value.map(|value| self.whole(value));
        match (value, self.destruction_since(0, span)) {
            (Some(mut value), Some(after)) => {
                value.wrap(|value| ExprKind::Then(value, after.into()));
                statements.push(Statement::Return(Some(value), span));
            }
            (value, after) => {
                statements.extend(after.map(Statement::Evaluate));
                statements.push(Statement::Return(value, span));
            }
        }
        Ok(statements)
    }

    fn deduce_from(&mut self, id: CallableId, value: &ast::Expr) -> Checked<()> {
        let ty = self.operand(value)?.ty;
        let callable = &mut self.callables[id];
        let signature = Rc::make_mut(&mut callable.signature);
        signature.result = if signature.gives_reference { ty.pointer() } else { ty };
        callable.is_undeduced = false;
        Ok(())
    }

    fn returned(&mut self, value: &ast::Expr, result: &Type, span: Span) -> Checked<Expr> {
        let Some(id) = self.body.result_address else { return self.value_as(value, result) };
        let address = ExprKind::Local(id).typed(result.pointer(), span);
        if !self.is_object(result) {
            let value = self.value_as(value, result)?;
            return Ok(address.dereferenced(result.clone(), span).assigned(value, span));
        }
        let operand = match self.own_variable(value).filter(|place| place.ty == *result) {
            Some(place) if Some(place.span) == self.body.named_result => {
                return Ok(address.dereferenced(result.clone(), value.span));
            }
            // The library's are copied, so that the last row of the call can still show them.
            Some(_) if self.runs_own_code(result) => Operand::Checked(moved(self.value(value)?)),
            _ => Operand::Written(value),
        };
        let made = self.construct(address.clone(), result, How::Copy(operand), value.span)?;
        Ok(sequence(vec![made], address, value.span).dereferenced(result.clone(), value.span))
    }

    /// The variable that `expr` names, if it ends with this call. Its span is that of its declaration.
    fn own_variable(&self, expr: &ast::Expr) -> Option<&Expr> {
        let ast::ExprKind::Name(name) = &expr.kind else { return None };
        let Symbol::Variable { place, body: Some(_), .. } = self.scopes.find(name)? else {
            return None;
        };
        let callable = &self.callables[self.body.callable?];
        let is_by_value = |typed: &ast::Typed| {
            typed.name.as_ref().is_some_and(|it| it.span == place.span)
                && typed.derivations.is_empty()
        };
        let is_own = matches!(place.kind, ExprKind::Local(_))
            || Some(place.span) == self.body.named_result
            || callable.syntax()?.parameters.iter().any(is_by_value);
        is_own.then_some(place)
    }
}

/// The declaration of the variable that every `return` names, if it is in the outermost block.
fn only_returned(block: &ast::Block) -> Option<Span> {
    let (mut pending, mut returned, mut declared): (Vec<_>, _, Vec<&ast::Name>) =
        (block.statements.iter().collect(), None, Vec::new());
    while let Some(statement) = pending.pop() {
        match &statement.kind {
            StatementKind::Return(Some(ast::Expr { kind: ast::ExprKind::Name(name), .. }))
                if *returned.get_or_insert(name) == name => {}
            StatementKind::Return(_) => return None,
            StatementKind::Declaration(it) | StatementKind::RangeFor { element: it, .. } => {
                declared.extend(it.declarators.iter().map(|it| &it.name));
            }
            _ => {}
        }
        pending.extend(statement.kind.inner());
    }
    declared.retain(|name| Some(&name.text) == returned);
    let [name] = declared[..] else { return None };
    let is_outermost = |it: &ast::Statement| {
        matches!(it.kind, StatementKind::Declaration(_)) && it.span.contains(name.span)
    };
    block.statements.iter().any(is_outermost).then_some(name.span)
}
