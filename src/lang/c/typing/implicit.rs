//! The functions that the compiler writes. Like the library's, they have no lines and no frames.

use super::function::{Callable, CallableId, Origin, Parameter, Signature};
use super::node::{library, part, steps};
use super::object::{How, moved};
use super::overload::Operand;
use super::{Checked, Checker};
use crate::ir::routine::Object;
use crate::ir::tree::{Expr, ExprKind, Function, Statement};
use crate::ir::{Routine, Type};
use crate::source::Span;

#[derive(Clone)]
pub enum Implicit {
    Special(Special),
    /// Calls the function that its first argument points to; see `function_pointer.rs`.
    Dispatch,
    /// A routine, as a function that can be pointed to.
    Routine(Routine),
    Throw,
}

/// What a class does member by member, unless it says otherwise.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Special {
    Construct,
    Copy,
    Move,
    Assign,
    MoveAssign,
    /// The class's own destructor, and then those of its members.
    Destroy,
}

impl Checker<'_> {
    pub(super) fn add_implicit(
        &mut self,
        name: &str,
        signature: Signature,
        implicit: Implicit,
        class: Option<usize>,
    ) -> CallableId {
        let origin = Origin::Implicit(implicit);
        self.add_callable(Callable {
            name: name.into(),
            signature: signature.into(),
            origin,
            class,
            is_undeduced: false,
            number: None,
        })
    }

    pub(super) fn call_special(
        &mut self,
        class: usize,
        special: Special,
        address: Expr,
        other: Option<Expr>,
        span: Span,
    ) -> Checked<Expr> {
        let id = self.classes[class].specials.get(&special).copied().unwrap_or_else(|| {
            let source = Parameter {
                is_reference: true,
                is_const: true,
                ..Parameter::of(Type::Struct(class).pointer())
            };
            let signature =
                Signature::new(Type::Void, other.iter().map(|_| source.clone()).collect());
            let name = self.structs.name_of(class).unwrap_or_default().to_owned();
            self.add_implicit(&name, signature, Implicit::Special(special), Some(class))
        });
        self.classes[class].specials.insert(special, id);
        self.invoke(id, Some(address), other.map(Operand::Checked).into_iter().collect(), span)
    }

    pub(super) fn implicit_function(
        &mut self,
        id: CallableId,
        implicit: &Implicit,
    ) -> Checked<Function> {
        let (span, result) = (Span::LIBRARY, self.callables[id].signature.result.clone());
        let first = self.arguments_of(id, span);
        let count = self.body.locals.len();
        let local = |id: usize| ExprKind::Local(id).typed(self.body.locals[id].ty.clone(), span);
        let arguments: Vec<_> = (first..count).map(local).collect();
        let statements = match *implicit {
            Implicit::Special(special) => {
                let class = self.callables[id].class.expect("a special function has a class");
                self.member_by_member(class, special, arguments.first())?
            }
            Implicit::Routine(routine) => {
                returning(library(routine, arguments, result.clone(), span))
            }
            Implicit::Throw => {
                vec![
                    Statement::Evaluate(library(Object::Throw, arguments, Type::Void, span)),
                    Statement::Unwind(span),
                ]
            }
            Implicit::Dispatch => self.dispatch(id, &arguments)?,
        };
        self.finished(statements, result, count, span)
    }

    fn member_by_member(
        &mut self,
        class: usize,
        special: Special,
        other: Option<&Expr>,
    ) -> Checked<Vec<Statement>> {
        let (this, span, mut all) = (self.this(Span::LIBRARY)?, Span::LIBRARY, Vec::new());
        let mut fields = self.structs.fields(class).to_vec();
        match special {
            Special::Construct => return self.member_initializers(class, &[], span),
            Special::Destroy => {
                let own = self.classes[class]
                    .destructor
                    .map(|id| self.invoke(id, Some(this.clone()), Vec::new(), span));
                all.extend(own.transpose()?);
                fields.reverse();
            }
            Special::Copy | Special::Move | Special::Assign | Special::MoveAssign => {}
        }
        for field in fields {
            let member = |object: &Expr| part(object.clone(), field.offset, &field.ty, span);
            let Some(other) = other else {
                all.push(self.destroy(member(&this), span)?);
                continue;
            };
            let mut value = member(other).dereferenced(field.ty.clone(), span);
            if matches!(special, Special::Move | Special::MoveAssign)
                && field.ty.struct_id().is_some()
            {
                value = moved(value);
            }
            all.push(match special {
                Special::Copy | Special::Move => self.construct(
                    member(&this),
                    &field.ty,
                    How::Copy(Operand::Checked(value)),
                    span,
                )?,
                _ => self.assign_member(member(&this), &field.ty, value)?,
            });
        }
        Ok(self.evaluated(steps(all, span)))
    }

    fn assign_member(&mut self, address: Expr, ty: &Type, value: Expr) -> Checked<Expr> {
        let span = Span::LIBRARY;
        let place = address.clone().dereferenced(ty.clone(), span);
        match ty {
            _ if !self.is_managed(ty) => Ok(place.assigned(value, span)),
            Type::Struct(_) => self.assign_object(place, Operand::Checked(value), span),
            _ => {
                let source = self.address(value);
                self.for_each_element("__assign_each", address, ty, Some(source), span)
            }
        }
    }
}

pub fn returning(call: Expr) -> Vec<Statement> {
    let span = call.span;
    match call.ty {
        Type::Void => vec![Statement::Evaluate(call), Statement::Return(None, span)],
        _ => vec![Statement::Return(Some(call), span)],
    }
}
