//! The library's names that no C prototype can describe: `move`, and C++'s and Windows's helpers.

use super::function::Signature;
use super::node::{library, sequence, steps};
use super::object::moved;
use super::overload::{Operand, Sketch, written};
use super::{Checked, Checker, TypeError};
use crate::ir::arithmetic::from_float;
use crate::ir::routine::{Bytes, Math, Print, Stdlib};
use crate::ir::tree::Expr;
use crate::ir::{Comparison, Container, Primitive, Routine, Type, iostream};
use crate::lang::c::syntax::ast;
use crate::source::Span;

/// The status that a shell reports after `abort`.
const ABORTED: i64 = 134;

pub fn constant(name: &str, span: Span) -> Option<Expr> {
    let (word, ty) = match name {
        "true" => (1, Type::BOOL),
        "false" => (0, Type::BOOL),
        "nullptr" => (0, Type::Void.pointer()),
        "M_PI" => (from_float(std::f64::consts::PI), Type::DOUBLE),
        "M_E" => (from_float(std::f64::consts::E), Type::DOUBLE),
        "NAN" => (from_float(f64::NAN), Type::Primitive(Primitive::Float)),
        "INFINITY" => (from_float(f64::INFINITY), Type::Primitive(Primitive::Float)),
        "HUGE_VAL" => (from_float(f64::INFINITY), Type::DOUBLE),
        _ => (iostream::constant(name.strip_prefix("ios::")?)?, Type::INT),
    };
    Some(Expr::constant(word, ty, span))
}

impl Checker<'_> {
    /// The call of a built-in function, or `None` if there is none of that name.
    pub(super) fn builtin(
        &mut self,
        name: &str,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Option<Checked<Expr>> {
        let name = name.trim_start_matches("::");
        Some(match (name, arguments) {
            ("move", [object]) if self.is_cpp => self
                .value(object)
                .map(|it| if it.ty.struct_id().is_some() { moved(it) } else { it }),
            ("min" | "max", [first, ..])
                if self.is_cpp && (arguments.len() != 2 || self.is_compound(first)) =>
            {
                self.call_library(&format!("__{name}"), written(arguments), span)
            }
            ("__destroy" | "__is_plain" | "__moves_unseen" | "__moves_by_copy", [pointer]) => {
                self.library_trait(name, pointer, span)
            }
            ("move", _) => self.hanoi_move(arguments, span),
            ("swap", [first, second]) => self.swap(first, second, span),
            ("min", [first, second]) => self.extreme(Comparison::Greater, first, second, span),
            ("max", [first, second]) => self.extreme(Comparison::Less, first, second, span),
            ("abs", [number]) => self.abs(number, span),
            ("delete", [pointer]) => self.delete(pointer, span),
            ("assert", [claim]) => self
                .condition(claim)
                .map(|claim| library(Stdlib::Assert, vec![claim], Type::Void, span)),
            ("abort", []) => Ok(library(
                Stdlib::Exit,
                vec![Expr::constant(ABORTED, Type::INT, span)],
                Type::Void,
                span,
            )),
            // Visual C++ lets the size be left out. It is not needed here, as every access is checked.
            ("strcpy_s" | "strcat_s" | "sprintf_s" | "gets_s", [_, rest @ ..]) => {
                let mut arguments = arguments.to_vec();
                let needed = usize::from(name != "gets_s");
                if rest.len() > needed && !matches!(rest[0].kind, ast::ExprKind::String(_)) {
                    arguments.remove(1);
                }
                self.call_named(&name.replace("_s", "").into(), span, &arguments, span)
            }
            ("swap" | "min" | "max", _) => self.argument_count(name, 2, arguments.len(), span),
            ("abs" | "assert", _) => self.argument_count(name, 1, arguments.len(), span),
            _ => return None,
        })
    }

    fn is_compound(&mut self, value: &ast::Expr) -> bool {
        !matches!(self.sketch(value), Ok(Sketch::Value { ty, .. }) if ty.struct_id().is_none())
    }

    /// What the prelude asks about the type that a pointer points to.
    fn library_trait(&mut self, name: &str, pointer: &ast::Expr, span: Span) -> Checked<Expr> {
        let pointer = self.value(pointer)?;
        let ty = pointer.ty.pointee().cloned().unwrap_or(Type::Void);
        self.complete(&ty)?;
        let truth = |holds: bool| Ok(Expr::constant(holds.into(), Type::BOOL, span));
        match name {
            "__is_plain" => truth(!self.is_managed(&ty)),
            "__moves_unseen" => truth(!self.runs_own_code(&ty)),
            "__moves_by_copy" => truth(self.moves_by_copy(&ty)),
            _ => Ok(steps(vec![self.destroy(pointer, span)?], span)),
        }
    }

    fn hanoi_move(&mut self, arguments: &[ast::Expr], span: Span) -> Checked<Expr> {
        let values = arguments.iter().map(|each| self.value(each)).collect::<Checked<Vec<_>>>()?;
        let as_string = |value: Expr| match self.structs.container(&value.ty) {
            Some(Container::Text) => self.call_method(value, "c_str", Vec::new(), span),
            _ => Ok(value),
        };
        let values = values.into_iter().map(as_string).collect::<Checked<Vec<_>>>()?;
        let is_printable = |value: &Expr| value.ty.is_integer() || value.ty.is_string();
        if !matches!(values.len(), 2 | 3) || !values.iter().all(is_printable) {
            return self.fail(span, TypeError::MoveArguments);
        }
        Ok(library(Print::Move, values, Type::Void, span))
    }

    fn swap(&mut self, first: &ast::Expr, second: &ast::Expr, span: Span) -> Checked<Expr> {
        let (first, second) = (self.place(first)?, self.place(second)?);
        if first.ty != second.ty {
            return self.bad_operands("swap", &first, &second, span);
        }
        // Containers exchange their insides, and leave their elements where they are.
        if self.runs_own_code(&first.ty)
            && self.structs.container(&first.ty).is_none()
            && first.ty.struct_id().is_some()
        {
            return self.call_library(
                "__exchange",
                [first, second].map(Operand::Checked).into(),
                span,
            );
        }
        let size = self.size(&first.ty, span)?;
        let arguments = vec![self.address_of(first)?, self.address_of(second)?, size];
        Ok(library(Bytes::Swap, arguments, Type::Void, span))
    }

    /// `first comparison second ? second : first`, with each evaluated once.
    fn extreme(
        &mut self,
        comparison: Comparison,
        first: &ast::Expr,
        second: &ast::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let mut steps = Vec::new();
        let mut keep = |operand| {
            let value = self.value(operand)?;
            if value.ty.scalar().is_none() {
                return self.bad_operand("<", &value);
            }
            Ok(self.kept(value, &mut steps))
        };
        let (first, second) = (keep(first)?, keep(second)?);
        let prefers_second = self.compare(comparison, first.clone(), second.clone(), span)?;
        Ok(sequence(steps, self.choice(prefers_second, second, first, span)?, span))
    }

    /// A function of `math.h` in C++, which has each for `float` too, and whose tests give a `bool`.
    pub(super) fn overloaded_math(
        &mut self,
        routine: Math,
        signature: &Signature,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Expr> {
        let values = arguments.iter().map(|each| self.value(each)).collect::<Checked<Vec<_>>>()?;
        let float = Type::Primitive(Primitive::Float);
        let result = match signature.result {
            Type::INT => Type::BOOL,
            Type::DOUBLE if values.iter().all(|value| value.ty == float) => float,
            ref declared => declared.clone(),
        };
        let pairs = values.into_iter().zip(&signature.parameters);
        let values = pairs.map(|(value, parameter)| self.converted(value, &parameter.ty));
        Ok(library(routine, values.collect::<Checked<_>>()?, result, span))
    }

    /// C's `abs` takes an `int`. C++ has one for every type.
    fn abs(&mut self, number: &ast::Expr, span: Span) -> Checked<Expr> {
        let value = self.value(number)?;
        let (routine, ty) = match value.ty.primitive().filter(|_| self.is_cpp) {
            Some(primitive) if primitive.is_float() => {
                (Routine::from(Math::Fabs), value.ty.clone())
            }
            Some(primitive) => (Stdlib::Abs.into(), Type::Primitive(primitive.promoted())),
            None => (Stdlib::Abs.into(), Type::INT),
        };
        Ok(library(routine, vec![self.converted(value, &ty)?], ty, span))
    }
}
