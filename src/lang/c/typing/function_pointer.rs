//! Pointers to functions. One points to its function's name, which is how a frame shows it.
//!
//! The whole program is known, so a call through one is a choice among the functions whose address
//! is taken, and the machine needs no instruction for it.

use std::rc::Rc;

use super::function::{CallableId, Overload, Parameter, Signature, functions};
use super::implicit::{Implicit, returning};
use super::node::library;
use super::overload::{Operand, Sketch};
use super::scope::{Scopes, Symbol};
use super::template::Argument;
use super::{Checked, Checker, TypeError};
use crate::ir::routine::Object;
use crate::ir::tree::{Expr, ExprKind, Statement, Static, StaticId};
use crate::ir::{Comparison, Routine, StructKind, Type};
use crate::lang::c::spelling::FUNCTION_NAME;
use crate::lang::c::syntax::{Construct, ast};
use crate::source::Span;

#[derive(Default)]
pub struct FunctionPointers {
    /// Each with the struct that stands for it.
    types: Vec<(Rc<Signature>, usize)>,
    /// The functions whose address is taken, with their names.
    targets: Vec<(CallableId, StaticId)>,
    routines: Vec<(Rc<str>, CallableId)>,
    dispatchers: Vec<CallableId>,
}

impl Checker<'_> {
    pub(super) fn function_type(&mut self, signature: Rc<Signature>) -> Type {
        let is_same = |(known, _): &&(Rc<Signature>, usize)| {
            known.result == signature.result && known.has_parameters_of(&signature)
        };
        if let Some((_, id)) = self.pointers.types.iter().find(is_same) {
            return Type::Struct(*id);
        }
        let spell =
            |it: &Parameter| self.describe(it.referent()) + if it.is_reference { " &" } else { "" };
        let parameters: Vec<_> = signature.parameters.iter().map(spell).collect();
        let name = format!(
            "{} {FUNCTION_NAME}({})",
            self.describe(&signature.result),
            parameters.join(", ")
        );
        let id = self.new_struct(StructKind::Function, Scopes::LIBRARY);
        self.structs.name(id, &name.into());
        self.pointers.types.push((signature, id));
        Type::Struct(id)
    }

    pub(super) fn pointed_signature(&self, pointer: &Type) -> Option<Rc<Signature>> {
        let id = pointer
            .pointee()?
            .struct_id()
            .filter(|&id| self.structs.kind(id) == StructKind::Function)?;
        self.pointers.types.iter().find(|it| it.1 == id).map(|it| it.0.clone())
    }

    /// A function's name where it is not called. Of several, it is the one that `wanted` points to.
    pub(super) fn function_value(
        &mut self,
        name: &str,
        all: &[Overload],
        given: &[Option<Argument>],
        wanted: Option<&Signature>,
        span: Span,
    ) -> Checked<Expr> {
        let sketch = |it: &Parameter| Sketch::Value {
            ty: it.referent().clone(),
            is_variable: true,
            is_null: false,
        };
        let sketches: Option<Vec<_>> = wanted.map(|it| it.parameters.iter().map(sketch).collect());
        let chosen = match (sketches, &all[0]) {
            (Some(sketches), _) if all.len() > 1 || functions(all).next().is_none() => {
                self.cheapest(all, given, &sketches, false)?.map(|it| it.0)
            }
            (_, Overload::Function(id)) => Some(*id),
            (_, Overload::Template(template, scope)) => {
                self.deduced(template, *scope, given.to_vec(), &[])?
            }
        };
        let Some(id) = chosen else {
            return self.fail(span, TypeError::FunctionAsValue { name: name.to_owned() });
        };
        if self.callables[id].class.is_some() {
            return self.fail(span, TypeError::MethodAsValue { name: name.to_owned() });
        }
        Ok(self.function_object(id, span))
    }

    pub(super) fn routine_value(
        &mut self,
        name: &Rc<str>,
        routine: Routine,
        signature: &Signature,
        span: Span,
    ) -> Checked<Expr> {
        if signature.is_variadic {
            return self.unsupported(span, Construct::Variadic, name);
        }
        let known = self.pointers.routines.iter().find(|it| it.0 == *name).map(|it| it.1);
        let id = known.unwrap_or_else(|| {
            self.add_implicit(
                name.trim_start_matches(':'),
                signature.clone(),
                Implicit::Routine(routine),
                None,
            )
        });
        self.pointers.routines.extend(known.is_none().then(|| (name.clone(), id)));
        Ok(self.function_object(id, span))
    }

    fn function_object(&mut self, id: CallableId, span: Span) -> Expr {
        self.deduce_result(id);
        self.number(id, span);
        let known = self.pointers.targets.iter().find(|it| it.0 == id).map(|it| it.1);
        let name = known.unwrap_or_else(|| {
            self.statics.push(Static::Text(format!("{}\0", self.callables[id].name).into()));
            self.pointers.targets.push((id, self.statics.len() - 1));
            self.statics.len() - 1
        });
        let ty = self.function_type(self.callables[id].signature.clone());
        ExprKind::Static(name).typed(ty.pointer(), span).dereferenced(ty, span)
    }

    /// `f` or `&f` for a pointer of type `ty`, where `f` may be overloaded.
    pub(super) fn function_for(&mut self, expr: &ast::Expr, ty: &Type) -> Option<Checked<Expr>> {
        let wanted = self.pointed_signature(ty)?;
        let named = if let ast::ExprKind::Unary(ast::Unary::AddressOf, inner) = &expr.kind {
            inner
        } else {
            expr
        };
        let ast::ExprKind::Name(name) = &named.kind else { return None };
        let Symbol::Functions(all) = self.scopes.find(name)?.clone() else { return None };
        Some(
            self.function_value(name, &all, &[], Some(&wanted), expr.span)
                .map(|it| self.decayed(it)),
        )
    }

    /// Fails if this is a function's bare name, where most likely a call was meant.
    pub(super) fn refuse_function(&mut self, value: &Expr) -> Checked<()> {
        if matches!(value.kind, ExprKind::Static(_)) && self.pointed_signature(&value.ty).is_some()
        {
            return self.fail(
                value.span,
                TypeError::FunctionAsValue { name: self.source.slice(value.span).to_owned() },
            );
        }
        Ok(())
    }

    pub(super) fn call_through(
        &mut self,
        pointer: Expr,
        signature: &Signature,
        mut operands: Vec<Operand>,
        span: Span,
    ) -> Checked<Expr> {
        let mut signature = signature.clone();
        // In C, `()` leaves the parameters unsaid.
        if signature.parameters.is_empty() && !self.is_cpp {
            let values =
                operands.into_iter().map(|it| self.checked(it)).collect::<Checked<Vec<_>>>()?;
            signature.parameters = values.iter().map(|it| Parameter::of(it.ty.clone())).collect();
            operands = values.into_iter().map(Operand::Checked).collect();
        }
        if operands.len() != signature.parameters.len() {
            let name = self.source.slice(pointer.span);
            return self.argument_count(name, signature.parameters.len(), operands.len(), span);
        }
        signature.parameters.insert(0, Parameter::of(pointer.ty.clone()));
        operands.insert(0, Operand::Checked(pointer));
        let is_same =
            |id: &&CallableId| self.callables[**id].signature.has_parameters_of(&signature);
        let id = self.pointers.dispatchers.iter().find(is_same).copied().unwrap_or_else(|| {
            let id = self.add_implicit("(call)", signature, Implicit::Dispatch, None);
            self.pointers.dispatchers.push(id);
            id
        });
        self.invoke(id, None, operands, span)
    }

    /// Due once every other function has been checked, as any may take an address.
    pub(super) fn dispatch(
        &mut self,
        id: CallableId,
        arguments: &[Expr],
    ) -> Checked<Vec<Statement>> {
        let (own, span, mut statements) =
            (self.callables[id].signature.clone(), Span::LIBRARY, Vec::new());
        for (target, name) in self.pointers.targets.clone() {
            let signature = self.callables[target].signature.clone();
            let is_alike =
                |a: &Type, b: &Type| a.is_held_like(b) || (a.is_integer() && b.is_integer());
            let mut pairs = signature.parameters.iter().zip(&own.parameters[1..]);
            let fits = signature.parameters.len() + 1 == own.parameters.len()
                && pairs.all(|(a, b)| is_alike(&a.ty, &b.ty));
            let drops_result = own.result == Type::Void && signature.result.scalar().is_some();
            if !fits || !(drops_result || is_alike(&signature.result, &own.result)) {
                continue;
            }
            let (next, name) =
                (self.body.label(), ExprKind::Static(name).typed(arguments[0].ty.clone(), span));
            statements.push(Statement::Unless(
                self.compare(Comparison::Equal, arguments[0].clone(), name, span)?,
                next,
            ));
            let call = ExprKind::Call(self.number(target, span), arguments[1..].to_vec())
                .typed(signature.result.clone(), span);
            statements.extend(if drops_result {
                vec![Statement::Evaluate(call), Statement::Return(None, span)]
            } else {
                returning(call)
            });
            statements.push(Statement::Label(next));
        }
        statements.push(Statement::Evaluate(library(
            Object::FailNoFunction,
            Vec::new(),
            Type::Void,
            span,
        )));
        Ok(statements)
    }
}
