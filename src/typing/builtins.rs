//! The library's names that no C prototype can describe: C++'s streams and helpers, and `move`.

use super::expression::{logical, sequence};
use super::tree::{Expr, ExprKind};
use super::{
    Checked, Checker, Comparison, Logic, Manipulator, Operator, Primitive, Routine, Type, TypeError,
};
use crate::syntax::Span;
use crate::syntax::ast::{self, ExprKind as Written};

/// Offered when a name is misspelt.
pub const NAMES: [&str; 9] =
    ["cout", "cin", "endl", "swap", "move", "true", "false", "nullptr", "NULL"];

pub fn constant(name: &str, span: Span) -> Option<Expr> {
    let (word, ty) = match name {
        "true" => (1, Type::BOOL),
        "false" => (0, Type::BOOL),
        "nullptr" => (0, Type::Void.pointer()),
        "M_PI" => (super::arithmetic::from_float(std::f64::consts::PI), Type::DOUBLE),
        "M_E" => (super::arithmetic::from_float(std::f64::consts::E), Type::DOUBLE),
        "INFINITY" => (super::arithmetic::from_float(f64::INFINITY), Type::DOUBLE),
        _ => return None,
    };
    Some(Expr::constant(word, ty, span))
}

fn library(routine: Routine, arguments: Vec<Expr>, ty: Type, span: Span) -> Expr {
    ExprKind::Library(routine, arguments).typed(ty, span)
}

impl Checker<'_> {
    /// The call of a built-in function, or `None` if there is none of that name.
    pub(super) fn builtin(
        &mut self,
        name: &str,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Option<Checked<Expr>> {
        Some(match (name, arguments) {
            ("move", _) => self.hanoi_move(arguments, span),
            ("swap", [first, second]) => self.swap(first, second, span),
            ("min", [first, second]) => self.extreme(Comparison::Greater, first, second, span),
            ("max", [first, second]) => self.extreme(Comparison::Less, first, second, span),
            ("abs", [number]) => self.abs(number, span),
            ("delete", [pointer]) => self.delete(pointer, span),
            ("assert", [claim]) => self
                .condition(claim)
                .map(|claim| library(Routine::Assert, vec![claim], Type::Void, span)),
            ("swap" | "min" | "max", _) => self.argument_count(name, 2, arguments.len(), span),
            ("abs" | "assert", _) => self.argument_count(name, 1, arguments.len(), span),
            _ => return None,
        })
    }

    fn hanoi_move(&mut self, arguments: &[ast::Expr], span: Span) -> Checked<Expr> {
        let values = arguments.iter().map(|each| self.value(each)).collect::<Checked<Vec<_>>>()?;
        let is_printable = |value: &Expr| value.ty.is_integer() || value.ty.is_string();
        if !matches!(values.len(), 2 | 3) || !values.iter().all(is_printable) {
            return self.fail(span, TypeError::MoveArguments);
        }
        Ok(library(Routine::Move, values, Type::Void, span))
    }

    fn swap(&mut self, first: &ast::Expr, second: &ast::Expr, span: Span) -> Checked<Expr> {
        let (first, second) = (self.expression(first)?, self.expression(second)?);
        if first.ty != second.ty {
            return self.bad_operands("swap", &first, &second, span);
        }
        let size = self.size(&first.ty, span)?;
        let arguments = vec![self.address_of(first)?, self.address_of(second)?, size];
        Ok(library(Routine::Swap, arguments, Type::Void, span))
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
            let kept = ExprKind::Local(self.local(None, value.ty.clone(), span))
                .typed(value.ty.clone(), span);
            steps.push(kept.clone().assigned(value, span));
            Ok(kept)
        };
        let (first, second) = (keep(first)?, keep(second)?);
        let prefers_second = self.compare(comparison, first.clone(), second.clone(), span)?;
        Ok(sequence(steps, self.choice(prefers_second, second, first, span)?, span))
    }

    /// C's `abs` takes an `int`. C++ has one for every type.
    fn abs(&mut self, number: &ast::Expr, span: Span) -> Checked<Expr> {
        let value = self.value(number)?;
        let (routine, ty) = match value.ty.primitive().filter(|_| self.is_cpp) {
            Some(primitive) if primitive.is_float() => (Routine::Fabs, Type::DOUBLE),
            Some(primitive) => (Routine::Abs, Type::Primitive(primitive.promoted())),
            None => (Routine::Abs, Type::INT),
        };
        Ok(library(routine, vec![self.converted(value, &ty)?], ty, span))
    }

    /// A name that the program has not taken for itself.
    fn builtin_name<'a>(&self, expr: &'a ast::Expr) -> Option<&'a str> {
        match &expr.kind {
            Written::Name(name) if self.scopes.find(name).is_none() => Some(name),
            _ => None,
        }
    }

    /// A chain `cout << a << b` or `cin >> a >> b`, or `None` if `expr` is something else.
    pub(super) fn stream_expression(
        &mut self,
        expr: &ast::Expr,
        is_tested: bool,
    ) -> Option<Checked<Expr>> {
        let Written::Binary(direction @ (Operator::ShiftLeft | Operator::ShiftRight), ..) =
            expr.kind
        else {
            return None;
        };
        let (mut stream, mut operands) = (expr, Vec::new());
        while let Written::Binary(operator, left, right) = &stream.kind
            && *operator == direction
        {
            operands.push(&**right);
            stream = left;
        }
        let operands = operands.into_iter().rev();
        let steps: Vec<_> = match (self.builtin_name(stream)?, direction) {
            ("cout", Operator::ShiftLeft) => operands.map(|each| self.put(1, each)).collect(),
            ("cerr" | "clog", Operator::ShiftLeft) => {
                operands.map(|each| self.put(2, each)).collect()
            }
            ("cin", Operator::ShiftRight) => operands.map(|each| self.get(each)).collect(),
            (name @ ("cin" | "cout"), _) => {
                let needed = if name == "cin" { ">>" } else { "<<" };
                return Some(self.fail(
                    expr.span,
                    TypeError::StreamDirection { name: name.to_owned(), needed },
                ));
            }
            _ => return None,
        };
        let span = expr.span;
        Some(steps.into_iter().collect::<Checked<Vec<_>>>().map(|steps| {
            if direction == Operator::ShiftRight && is_tested {
                let all = Expr::constant(1, Type::BOOL, span);
                return steps
                    .into_iter()
                    .fold(all, |earlier, step| logical(Logic::And, earlier, step, span));
            }
            sequence(steps, Expr::constant(0, Type::Void, span), span)
        }))
    }

    fn put(&mut self, stream: i64, operand: &ast::Expr) -> Checked<Expr> {
        let span = operand.span;
        let stream = Expr::constant(stream, Type::INT, span);
        if self.builtin_name(operand) == Some("endl") {
            let newline = Expr::constant(b'\n'.into(), Type::INT, span);
            return Ok(library(Routine::Fputc, vec![newline, stream], Type::Void, span));
        }
        let (word, arguments) = match &operand.kind {
            Written::Call(callee, arguments) => (&**callee, &arguments[..]),
            _ => (operand, &[][..]),
        };
        if let Some(done) =
            self.builtin_name(word).and_then(|name| self.manipulate(name, arguments, span))
        {
            return done;
        }
        let value = self.value(operand)?;
        if value.ty.scalar().is_none() {
            return self.bad_operand("<<", &value);
        }
        Ok(library(Routine::Put, vec![stream, value], Type::Void, span))
    }

    fn manipulate(
        &mut self,
        name: &str,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Option<Checked<Expr>> {
        if let ("setiosflags" | "setf", [flag]) = (name, arguments) {
            return self.manipulate(self.builtin_name(flag)?, &[], span);
        }
        let routine = Routine::Manipulate(name.parse::<Manipulator>().ok()?);
        let value = match arguments.first() {
            Some(argument) => self.value_as(argument, &Type::INT),
            None => Ok(Expr::constant(0, Type::INT, span)),
        };
        Some(value.map(|value| library(routine, vec![value], Type::Void, span)))
    }

    fn get(&mut self, operand: &ast::Expr) -> Checked<Expr> {
        let target = self.expression(operand)?;
        let format = match target.ty.primitive() {
            Some(Primitive::Char | Primitive::UChar) => " %c",
            Some(Primitive::Bool) => "%hhd",
            Some(Primitive::Short | Primitive::UShort) => "%hd",
            Some(Primitive::Int) => "%d",
            Some(Primitive::UInt) => "%u",
            Some(Primitive::Long | Primitive::LongLong) => "%ld",
            Some(Primitive::ULong) => "%lu",
            Some(Primitive::Float) => "%f",
            Some(Primitive::Double) => "%lf",
            None => "%s",
        };
        let address = if format == "%s" { self.decayed(target) } else { self.address_of(target)? };
        if format == "%s" && !address.ty.is_string() {
            return self.bad_operand(">>", &address);
        }
        Ok(self.scan(format, address))
    }

    fn scan(&mut self, format: &str, address: Expr) -> Expr {
        let span = address.span;
        let format = self.text(format.as_bytes(), span);
        library(Routine::Get, vec![self.decayed(format), address], Type::BOOL, span)
    }

    /// The few methods of `cin` and `cout` that course programs call. No other object has any.
    pub(super) fn method(
        &mut self,
        base: &ast::Expr,
        method: &ast::Name,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Expr> {
        let string = Type::CHAR.pointer();
        let known = match (self.builtin_name(base), &*method.text, arguments) {
            (Some("cin" | "cout"), "tie" | "clear" | "sync" | "sync_with_stdio", _) => {
                Some(Ok(library(Routine::Nothing, Vec::new(), Type::INT, span)))
            }
            (Some("cin"), "get" | "ignore", []) => {
                Some(Ok(library(Routine::Getchar, Vec::new(), Type::INT, span)))
            }
            (Some("cin"), "get", [target]) => {
                Some(self.reference(target, &string, false).map(|address| self.scan("%c", address)))
            }
            (Some("cin"), "getline", [buffer, size]) => {
                let arguments =
                    vec![self.value_as(buffer, &string)?, self.value_as(size, &Type::INT)?];
                Some(Ok(library(Routine::Getline, arguments, string, span)))
            }
            (Some("cout"), name, _) => self.manipulate(name, arguments, span),
            _ => None,
        };
        known.unwrap_or_else(|| {
            self.fail(method.span, TypeError::MethodCall { name: method.text.to_string() })
        })
    }
}
