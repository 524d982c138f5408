//! C++'s `cin` and `cout`, lowered to calls of the library.

use super::builtins::library;
use super::expression::{logical, sequence};
use super::{Checked, Checker, TypeError};
use crate::ir::routine::{Intrinsic, Print, Read, Scan, Stream};
use crate::ir::tree::Expr;
use crate::ir::{Comparison, Logic, Manipulator, Operator, Primitive, Type};
use crate::lang::c::syntax::ast::{self, ExprKind as Written};
use crate::source::Span;

impl Checker<'_> {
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
        let (mut stream, mut operands, mut reads, mut prints) = (expr, Vec::new(), false, false);
        while let Written::Binary(
            arrow @ (Operator::ShiftLeft | Operator::ShiftRight),
            left,
            right,
        ) = &stream.kind
        {
            reads |= *arrow == Operator::ShiftRight;
            prints |= *arrow == Operator::ShiftLeft;
            operands.push(&**right);
            stream = left;
        }
        let operands = operands.into_iter().rev();
        let steps: Vec<_> = match (self.builtin_name(stream)?, reads, prints) {
            ("cout", false, true) => operands.map(|each| self.put(1, each)).collect(),
            ("cerr" | "clog", false, true) => operands.map(|each| self.put(2, each)).collect(),
            ("cin", true, false) => operands.map(|each| self.get(each)).collect(),
            (name @ ("cin" | "cout"), ..) if reads || prints => {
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
            if reads && is_tested {
                let all = Expr::constant(1, Type::BOOL, span);
                return steps
                    .into_iter()
                    .fold(all, |earlier, step| logical(Logic::And, earlier, step, span));
            }
            // Printing never fails.
            sequence(steps, Expr::constant(1, Type::BOOL, span), span)
        }))
    }

    fn put(&mut self, stream: i64, operand: &ast::Expr) -> Checked<Expr> {
        let span = operand.span;
        let stream = Expr::constant(stream, Type::INT, span);
        if self.builtin_name(operand) == Some("endl") {
            let newline = Expr::constant(b'\n'.into(), Type::INT, span);
            return Ok(library(Print::Fputc, vec![newline, stream], Type::Void, span));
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
        Ok(library(Stream::Put, vec![stream, value], Type::Void, span))
    }

    fn manipulate(
        &mut self,
        name: &str,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Option<Checked<Expr>> {
        match (name, arguments) {
            ("setiosflags" | "setf", [flags, ..]) => return self.flags(flags, true),
            ("resetiosflags" | "unsetf", [flags]) => return self.flags(flags, false),
            _ => {}
        }
        let routine = Stream::Manipulate(name.parse::<Manipulator>().ok()?);
        let value = match arguments.first() {
            Some(argument) => self.value_as(argument, &Type::INT),
            None => Ok(Expr::constant(0, Type::INT, span)),
        };
        Some(value.map(|value| library(routine, vec![value], Type::Void, span)))
    }

    /// Turns flags such as `ios::fixed | ios::left` on or off.
    fn flags(&mut self, flags: &ast::Expr, is_on: bool) -> Option<Checked<Expr>> {
        if let Written::Binary(Operator::Or, left, right) = &flags.kind {
            let (left, right) = (self.flags(left, is_on)?.ok()?, self.flags(right, is_on)?.ok()?);
            return Some(Ok(sequence(vec![left], right, flags.span)));
        }
        let Written::Name(name) = &flags.kind else { return None };
        let name = match &**name {
            name if is_on => name,
            "fixed" | "scientific" | "floatfield" => "defaultfloat",
            "left" | "right" => "right",
            "hex" | "oct" => "dec",
            name => &format!("no{name}"),
        };
        self.manipulate(name, &[], flags.span)
    }

    fn get(&mut self, operand: &ast::Expr) -> Checked<Expr> {
        if self.builtin_name(operand) == Some("ws") {
            let (format, span) = (self.text(b" ", operand.span), operand.span);
            let skip = library(Scan::Get, vec![self.decayed(format)], Type::BOOL, span);
            return Ok(sequence(vec![skip], Expr::constant(1, Type::BOOL, span), span));
        }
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
            Some(Primitive::Double | Primitive::LongDouble) => "%lf",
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
        library(Scan::Get, vec![self.decayed(format), address], Type::BOOL, span)
    }

    /// The few methods of `cin` and `cout` that course programs call. No other object has any.
    pub(super) fn method(
        &mut self,
        base: &ast::Expr,
        method: &ast::Name,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Expr> {
        let known = match (self.builtin_name(base), &*method.text, arguments) {
            (Some("cin" | "cout"), "tie" | "sync" | "sync_with_stdio", _) => {
                Some(Ok(library(Intrinsic::Nothing, Vec::new(), Type::INT, span)))
            }
            (Some("cin"), name, _) => self.cin_method(name, arguments, span),
            (Some("cout"), "put", [_]) => {
                Some(self.call_named(&"::putchar".into(), span, arguments, span))
            }
            (Some("cout"), name, _) => self.manipulate(name, arguments, span),
            _ => None,
        };
        known.unwrap_or_else(|| {
            self.fail(method.span, TypeError::MethodCall { name: method.text.to_string() })
        })
    }

    fn cin_method(
        &mut self,
        name: &str,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Option<Checked<Expr>> {
        let string = Type::CHAR.pointer();
        let (routine, parameters, result) = match (name, arguments) {
            ("good", []) => return Some(self.is_stream_good(true, span)),
            ("get", [target]) => {
                let address = self.reference(target, &string, false);
                return Some(address.map(|address| self.scan("%c", address)));
            }
            ("get", []) => (Read::Getchar, vec![], Type::INT),
            ("peek", []) => (Read::Peek, vec![], Type::INT),
            ("eof", []) => (Read::Feof, vec![], Type::BOOL),
            ("fail", []) => (Read::Fail, vec![], Type::BOOL),
            ("clear", []) => (Read::Clearerr, vec![], Type::Void),
            ("putback", [_]) => (Read::Ungetc, vec![Type::INT], Type::Void),
            ("ignore", [] | [_] | [_, _]) => {
                (Read::Ignore, vec![Type::LONG, Type::INT], Type::Void)
            }
            ("get" | "getline", [_, _] | [_, _, _]) => {
                let routine = if name == "get" { Read::GetUntil } else { Read::Getline };
                (routine, vec![string.clone(), Type::INT, Type::CHAR], string)
            }
            _ => return None,
        };
        let values = arguments.iter().zip(&parameters).map(|(each, ty)| self.value_as(each, ty));
        Some(values.collect::<Checked<_>>().map(|values| library(routine, values, result, span)))
    }

    /// `cin` as a condition: no read has failed and, for `cin.good()`, none has met the end.
    pub(super) fn is_stream_good(&mut self, minds_end: bool, span: Span) -> Checked<Expr> {
        let flag = |routine| library(routine, Vec::new(), Type::BOOL, span);
        let mut is_bad = flag(Read::Fail);
        if minds_end {
            is_bad = logical(Logic::Or, is_bad, flag(Read::Feof), span);
        }
        self.compare(Comparison::Equal, is_bad, Expr::constant(0, Type::INT, span), span)
    }
}
