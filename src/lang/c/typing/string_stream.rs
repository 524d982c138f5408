//! `<<` and `>>` on a `stringstream`, which is a class of the prelude and no standard stream.

use super::overload::written;
use super::scope::Scopes;
use super::stream::flag_change;
use super::{Checked, Checker};
use crate::ir::tree::Expr;
use crate::ir::{Operator, Type};
use crate::lang::c::syntax::Construct;
use crate::lang::c::syntax::ast::{self, ExprKind as Written};
use crate::source::Span;

const MANIPULATORS: [&str; 10] = [
    "endl",
    "ends",
    "flush",
    "ws",
    "setw",
    "setfill",
    "setprecision",
    "setbase",
    "setiosflags",
    "resetiosflags",
];

impl Checker<'_> {
    pub(super) fn is_string_stream(&self, ty: &Type) -> bool {
        ty.struct_id().is_some()
            && self.scopes[Scopes::LIBRARY].tags.get("stringstream") == Some(ty)
    }

    /// A manipulator is the method of its name.
    pub(super) fn shifted_string_stream(
        &mut self,
        stream: Expr,
        operator: Operator,
        operand: &ast::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let (callee, arguments) = match &operand.kind {
            Written::Call(callee, arguments) => (&**callee, &arguments[..]),
            _ => (operand, &[][..]),
        };
        let is_manipulator =
            |name: &&str| MANIPULATORS.contains(name) || flag_change(name).is_some();
        if let Some(name) = self.builtin_name(callee).filter(is_manipulator) {
            return self.call_method(stream, name, written(arguments), span);
        }
        let value = self.value(operand)?;
        let is_object = value.ty.struct_id().is_some();
        self.operate(&operator.to_string(), [stream, value], span, |checker, [stream, value]| {
            if is_object {
                return checker.beyond_string_stream(span);
            }
            checker.bad_operands(&operator.to_string(), &stream, &value, span)
        })
    }

    pub(super) fn beyond_string_stream<T>(&mut self, span: Span) -> Checked<T> {
        self.unsupported(span, Construct::StringStream, "stringstream")
    }
}
