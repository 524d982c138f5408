//! `throw`, `try` and `catch`. What is thrown lives on the heap, and its type is a number.

use super::function::{CallableId, Parameter, Signature};
use super::implicit::Implicit;
use super::lifetime::Living;
use super::node::{library, logical, steps};
use super::object::How;
use super::overload::Operand;
use super::scope::Scopes;
use super::type_name::Lengths;
use super::{Checked, Checker, TypeError};
use crate::ir::routine::{Object, Stdlib};
use crate::ir::tree::{Catches, Expr, Statement};
use crate::ir::{Comparison, Logic, Type, Word};
use crate::lang::c::syntax::ast;
use crate::source::Span;

#[derive(Default)]
pub struct Exceptions {
    pub can_be_caught: bool,
    /// By their numbers.
    types: Vec<Type>,
    thrower: Option<CallableId>,
    /// Inside a `catch`, what it has caught.
    caught: Option<Caught>,
}

#[derive(Clone)]
struct Caught {
    ty: Expr,
    object: Expr,
    living: Option<Living>,
    name: Expr,
}

impl Exceptions {
    pub fn new(can_be_caught: bool) -> Self {
        Self { can_be_caught, ..Self::default() }
    }
}

impl Checker<'_> {
    pub(super) fn throw(&mut self, value: Option<&ast::Expr>, span: Span) -> Checked<Expr> {
        let Some(value) = value else {
            let Some(caught) = self.exceptions.caught.clone() else {
                return self.fail(span, TypeError::NothingToThrow);
            };
            let kept = caught.living.iter().map(|living| self.clear_flag(living, span)).collect();
            return Ok(steps(vec![steps(kept, span), self.rethrow(caught, span)?], span));
        };
        let (value, mut all) = (self.value(value)?, Vec::new());
        let (ty, size) = (value.ty.clone(), self.size(&value.ty, span)?);
        let address = self.kept(library(Stdlib::Malloc, vec![size], ty.pointer(), span), &mut all);
        all.push(self.construct(address.clone(), &ty, How::Copy(Operand::Checked(value)), span)?);
        let object = address.clone().dereferenced(ty.clone(), span);
        let reason = match self.class_of(&ty) {
            _ if ty.is_string() => object,
            Some(class)
                if class.is_library && self.scopes[class.scope].names.contains_key("what") =>
            {
                self.call_method(object, "what", Vec::new(), span)?
            }
            _ => null(span),
        };
        let number = Expr::constant(self.number_of_type(&ty), Type::LONG, span);
        let name = self.text(self.describe(&ty).as_bytes(), span);
        all.push(self.call_thrower([number, address, name, reason], span)?);
        Ok(steps(all, span))
    }

    fn rethrow(&mut self, Caught { ty, object, name, .. }: Caught, span: Span) -> Checked<Expr> {
        self.call_thrower([ty, object, name, null(span)], span)
    }

    fn call_thrower(&mut self, arguments: [Expr; 4], span: Span) -> Checked<Expr> {
        let id = self.exceptions.thrower.unwrap_or_else(|| {
            let types =
                [Type::LONG, Type::Void.pointer(), Type::CHAR.pointer(), Type::CHAR.pointer()];
            self.add_implicit(
                "throw",
                Signature::new(Type::Void, types.map(Parameter::of).into()),
                Implicit::Throw,
                None,
            )
        });
        self.exceptions.thrower = Some(id);
        self.invoke(id, None, arguments.map(Operand::Checked).into(), span)
    }

    fn number_of_type(&mut self, ty: &Type) -> Word {
        let types = &mut self.exceptions.types;
        types.iter().position(|it| it == ty).unwrap_or_else(|| {
            types.push(ty.clone());
            types.len() - 1
        }) as Word
    }

    /// The library's exceptions are all laid out alike, and each names as `__base` the one it would derive from.
    fn numbers_caught_as(&mut self, ty: &Type) -> Vec<Word> {
        let base = |it: &&Type| self.scopes[self.class_of(it)?.scope].type_named("__base");
        let derives = |it: &&Type| std::iter::successors(base(it), base).any(|it| it == ty);
        let mut types: Vec<_> = self.scopes[Scopes::LIBRARY]
            .tags
            .values()
            .filter(derives)
            .chain([ty])
            .cloned()
            .collect();
        types.sort_by_key(Type::struct_id);
        types.iter().map(|it| self.number_of_type(it)).collect()
    }

    pub(super) fn try_and_catch(
        &mut self,
        body: &ast::Block,
        handlers: &[ast::Handler],
        span: Span,
    ) -> Checked<Statement> {
        let (landing, end, mark) =
            (self.body.label(), self.body.label(), self.body.lifetimes.mark());
        let tried = self.scoped(body.close, |checker| Ok(checker.block(body)))?;
        let (at, mut first) = (handlers[0].keyword, Vec::new());
        let ty = self.kept(library(Object::ThrownType, Vec::new(), Type::LONG, at), &mut first);
        let object =
            self.kept(library(Object::Thrown, Vec::new(), Type::Void.pointer(), at), &mut first);
        first.extend(self.destruction(&self.body.lifetimes.made_since(mark), body.close));
        let caught = Caught { ty, object, living: None, name: self.text("…".as_bytes(), at) };

        let (mut catches, mut after) = (
            Catches::default(),
            vec![
                Statement::Goto(end, at),
                Statement::Label(landing),
                Statement::Evaluate(steps(first, at)),
            ],
        );
        for handler in handlers {
            let next = self.body.label();
            let ty = handler
                .caught
                .as_ref()
                .map(|typed| self.parameter(typed, &mut Lengths::Refuse))
                .transpose()?;
            let ty = ty.map(|it| it.referent().clone());
            let mut test = Expr::constant(ty.is_none().into(), Type::BOOL, at);
            catches.takes_any |= ty.is_none();
            for number in ty.iter().flat_map(|ty| self.numbers_caught_as(ty)).collect::<Vec<_>>() {
                let is_it = self.compare(
                    Comparison::Equal,
                    caught.ty.clone(),
                    Expr::constant(number, Type::LONG, at),
                    at,
                )?;
                test = logical(Logic::Or, test, is_it, at);
                catches.types.push(number);
            }
            let handled = self.scoped(handler.body.close, |checker| {
                checker.handler(handler, ty, caught.clone())
            })?;
            after.extend([
                Statement::Unless(test, next),
                handled,
                Statement::Goto(end, handler.body.close),
                Statement::Label(next),
            ]);
        }
        after.extend([Statement::Evaluate(self.rethrow(caught, at)?), Statement::Label(end)]);
        Ok(Statement::Sequence(vec![
            Statement::Pass(span),
            Statement::Guarded(vec![tried], landing, catches),
            Statement::Sequence(after),
        ]))
    }

    fn handler(
        &mut self,
        handler: &ast::Handler,
        ty: Option<Type>,
        mut caught: Caught,
    ) -> Checked<Vec<Statement>> {
        let span = handler.keyword;
        let address =
            self.converted(caught.object.clone(), &ty.clone().unwrap_or(Type::Void).pointer())?;
        let (living, step) = self.begin_variable(address.clone(), true);
        let mut statements = vec![Statement::Pass(span), Statement::Evaluate(step)];
        if let Some((ty, typed)) = ty.zip(handler.caught.as_ref()) {
            caught.name = self.text(self.describe(&ty).as_bytes(), span);
            let name = typed.name.clone().unwrap_or_else(|| ast::Name::hidden("caught", span));
            let declarator = ast::Declarator::new(name, typed.derivations.clone(), None);
            let object = Operand::Checked(address.dereferenced(ty.clone(), span));
            statements.extend(self.local_from(&typed.specifiers, &declarator, object)?);
        }
        let outer = self.exceptions.caught.replace(Caught { living: Some(living), ..caught });
        statements.extend(self.block(&handler.body));
        self.exceptions.caught = outer;
        Ok(statements)
    }

    /// A function's statements, and out of their way the `detours` and the code that passes an exception on.
    pub(super) fn guarded(
        &mut self,
        mut statements: Vec<Statement>,
        mut detours: Vec<Statement>,
        close: Span,
    ) -> Vec<Statement> {
        if self.exceptions.can_be_caught && !self.body.is_start() {
            let (landing, tidied) =
                (self.body.label(), self.destruction(&self.body.lifetimes.all(), close));
            detours.push(Statement::Label(landing));
            detours.extend(tidied.map(Statement::Evaluate));
            detours.push(Statement::Unwind(close));
            let body = self.with_detours(statements, detours, close);
            return vec![Statement::Guarded(body, landing, Catches::default())];
        }
        if !detours.is_empty() {
            statements = self.with_detours(statements, detours, close);
        }
        statements
    }

    fn with_detours(
        &mut self,
        mut statements: Vec<Statement>,
        detours: Vec<Statement>,
        close: Span,
    ) -> Vec<Statement> {
        let end = self.body.label();
        statements.extend([
            Statement::Goto(end, close),
            Statement::Sequence(detours),
            Statement::Label(end),
        ]);
        statements
    }
}

fn null(span: Span) -> Expr {
    Expr::constant(0, Type::CHAR.pointer(), span)
}
