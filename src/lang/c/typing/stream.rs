//! C++'s `cin` and `cout`, lowered to calls of the library.

use super::member::mark_use;
use super::node::{library, logical, sequence};
use super::overload::Operand;
use super::{Checked, Checker, TypeError};
use crate::ir::check::MemberUse;
use crate::ir::iostream::{self, Channel, Flag, StateBit};
use crate::ir::routine::{Cin, Intrinsic, Print, Stream};
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Comparison, Container, Logic, Operator, Routine, Type, Word};
use crate::lang::c::syntax::ast::{self, ExprKind as Written};
use crate::source::Span;

/// One step of a chain such as `cin.ignore() >> a >> b`.
pub enum Link<'a> {
    Arrow(Operator, &'a ast::Expr),
    Method(&'a ast::Name, &'a [ast::Expr], Span),
}

/// One of the standard streams: by its name, or by a reference that holds its number.
#[derive(Clone)]
pub struct Target {
    /// For a reference, only its direction.
    pub channel: Channel,
    pub object: Option<Expr>,
}

impl Target {
    fn number(&self, span: Span) -> Expr {
        let read = |address: Expr| {
            ExprKind::Convert(address.into())
                .typed(Type::CHAR.pointer(), span)
                .dereferenced(Type::CHAR, span)
        };
        self.object.clone().map_or_else(|| int(self.channel as Word, span), read)
    }

    /// Prints one byte, which no width applies to.
    fn put_byte(&self, byte: Expr, span: Span) -> Expr {
        let file = if self.channel == Channel::Clog {
            int(Channel::Cerr as Word, span)
        } else {
            self.number(span)
        };
        library(Print::Fputc, vec![byte, file], Type::Void, span)
    }
}

impl Checker<'_> {
    pub(super) fn link(&mut self, target: &Target, link: &Link) -> Checked<Expr> {
        match *link {
            Link::Arrow(_, operand) => self.arrow(target, operand),
            Link::Method(name, arguments, span) => self.method(target, name, arguments, span),
        }
    }

    /// A name that the program has not taken for itself.
    pub(super) fn builtin_name<'a>(&self, expr: &'a ast::Expr) -> Option<&'a str> {
        match &expr.kind {
            Written::Name(name) if self.scopes.find(name).is_none() => Some(name),
            _ => None,
        }
    }

    /// A chain that starts with a stream, or `None` if `expr` is something else. Where its value
    /// is the stream, that stands for whether the stream has not failed.
    pub(super) fn stream_expression(
        &mut self,
        expr: &ast::Expr,
        is_tested: bool,
    ) -> Option<Checked<Expr>> {
        let (root, links) = chain(expr)?;
        let name = self.builtin_name(root)?;
        let channel = name.parse().ok().filter(|&it| it == Channel::Cin || !links.is_empty())?;
        let (arrow, needed) = match channel {
            Channel::Cin => (Operator::ShiftRight, ">>"),
            Channel::Cout | Channel::Cerr | Channel::Clog => (Operator::ShiftLeft, "<<"),
        };
        if links.iter().any(|link| matches!(link, Link::Arrow(used, _) if *used != arrow)) {
            let name = name.to_owned();
            return Some(self.fail(expr.span, TypeError::StreamDirection { name, needed }));
        }
        let steps: Vec<_> =
            links.iter().map(|link| self.link(&Target { channel, object: None }, link)).collect();
        Some(steps.into_iter().collect::<Checked<Vec<_>>>().and_then(|mut steps| {
            let (span, truth) = (expr.span, Expr::constant(1, Type::BOOL, expr.span));
            let is_last = !links.last().is_none_or(gives_stream);
            let is_checked = is_tested && channel == Channel::Cin;
            let last = match steps.pop_if(|last| is_last || (is_checked && last.ty == Type::BOOL)) {
                Some(last) => last,
                None if is_checked => self.state(Comparison::Equal, StateBit::FAILED, span)?,
                // Printing never fails.
                None => truth.clone(),
            };
            // The library has to see that the program looks at how each read went.
            let used = |step: Expr| match step.ty {
                Type::BOOL if is_checked && !is_last => {
                    logical(Logic::And, step, truth.clone(), span)
                }
                _ => step,
            };
            Ok(sequence(steps.into_iter().map(used).collect(), last, span))
        }))
    }

    /// Compares some bits of `cin`'s state with 0.
    pub(super) fn state(
        &mut self,
        comparison: Comparison,
        mask: Word,
        span: Span,
    ) -> Checked<Expr> {
        let state = library(Cin::Rdstate, Vec::new(), Type::INT, span);
        let bits = self.binary(Operator::And, state, int(mask, span), span)?;
        self.compare(comparison, bits, int(0, span), span)
    }

    fn arrow(&mut self, target: &Target, operand: &ast::Expr) -> Checked<Expr> {
        let (span, reads) = (operand.span, target.channel == Channel::Cin);
        if let Some(manipulator) = self.manipulator(target, operand) {
            return manipulator;
        }
        let mut value = if reads { self.place(operand) } else { self.value(operand) }?;
        if self.structs.container(&value.ty) == Some(Container::Text) {
            let text = self.address(value);
            return Ok(if reads {
                library(Cin::ExtractText, vec![text], Type::BOOL, span)
            } else {
                library(Stream::Put, vec![target.number(span), text], Type::Void, span)
            });
        }
        let is_node = value.ty.pointee().is_some_and(|it| it.struct_id().is_some());
        if (is_node || self.has_operators(&value))
            && let Some(stream) = self.object_of(target, span)
        {
            match self.overloaded(
                if reads { ">>" } else { "<<" },
                stream,
                vec![Operand::Checked(value)],
                span,
            )? {
                Ok(call) => return Ok(call),
                Err((_, mut operands)) => {
                    value = self.checked(operands.remove(0)).and_then(|it| self.as_scalar(it))?;
                }
            }
        }
        if reads {
            return self.extract(value);
        }
        self.refuse_function(&value)?;
        if value.ty.scalar().is_none() {
            return self.bad_operand("<<", &value);
        }
        Ok(library(Stream::Put, vec![target.number(span), value], Type::Void, span))
    }

    fn extract(&mut self, mut target: Expr) -> Checked<Expr> {
        let span = target.span;
        mark_use(&mut target, MemberUse::Write);
        let (routine, address) = match target.ty {
            Type::Primitive(_) => (Cin::Extract, self.address_of(target)?),
            _ => (Cin::ExtractWord, self.decayed(target)),
        };
        if routine == Cin::ExtractWord && !address.ty.is_string() {
            return self.bad_operand(">>", &address);
        }
        Ok(library(routine, vec![address], Type::BOOL, span))
    }

    /// `endl`, `hex`, `setw(4)` and the like.
    fn manipulator(&mut self, target: &Target, operand: &ast::Expr) -> Option<Checked<Expr>> {
        let span = operand.span;
        let change = |routine, values: Vec<Expr>| {
            let arguments = std::iter::once(target.number(span)).chain(values).collect();
            library(routine, arguments, Type::Void, span)
        };
        if let Written::Call(callee, arguments) = &operand.kind {
            let routine = match self.builtin_name(callee)? {
                "setw" => Stream::Width,
                "setprecision" => Stream::Precision,
                "setfill" => Stream::Fill,
                "setbase" => Stream::Setbase,
                "setiosflags" => Stream::Setf,
                "resetiosflags" => Stream::Unsetf,
                _ => return None,
            };
            let [argument] = &arguments[..] else {
                let name = self.source.slice(callee.span);
                return Some(self.argument_count(name, 1, arguments.len(), span));
            };
            return Some(self.setting(routine, argument).map(|it| change(routine, vec![it])));
        }
        Some(Ok(match (self.builtin_name(operand)?, target.channel == Channel::Cin) {
            ("ws", true) => library(Cin::Ws, Vec::new(), Type::BOOL, span),
            ("endl", false) => target.put_byte(int(b'\n'.into(), span), span),
            ("ends", false) => target.put_byte(int(0, span), span),
            ("flush", false) => no_op(span),
            (name, _) => {
                let (flags, mask) = flag_change(name)?;
                change(Stream::Setf, vec![int(flags, span), int(mask as Word, span)])
            }
        }))
    }

    /// The argument of a routine that changes a setting. A flag may lack its `ios::`.
    fn setting(&mut self, routine: Stream, argument: &ast::Expr) -> Checked<Expr> {
        let is_flags = matches!(routine, Stream::Setf | Stream::Unsetf);
        match self.bare_flags(argument).filter(|_| is_flags) {
            Some(flags) => Ok(int(flags, argument.span)),
            None => self.value_as(argument, &Type::INT),
        }
    }

    fn bare_flags(&self, flags: &ast::Expr) -> Option<Word> {
        match &flags.kind {
            Written::Binary(Operator::Or, left, right) => {
                Some(self.bare_flags(left)? | self.bare_flags(right)?)
            }
            _ => iostream::constant(self.builtin_name(flags)?.trim_start_matches("ios::")),
        }
    }

    fn method(
        &mut self,
        target: &Target,
        method: &ast::Name,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Expr> {
        let (name, prints) = (&*method.text, target.channel != Channel::Cin);
        let (routine, result) = match (name, arguments) {
            ("tie" | "sync" | "sync_with_stdio", _) | ("flush", []) => return Ok(no_op(span)),
            ("put", [byte]) if prints => {
                return Ok(target.put_byte(self.value_as(byte, &Type::INT)?, span));
            }
            ("write", [bytes, count]) if prints => {
                let bytes = self.value_as(bytes, &Type::CHAR.pointer())?;
                let count = self.value_as(count, &Type::LONG)?;
                let arguments = vec![target.number(span), bytes, count];
                return Ok(library(Stream::Write, arguments, Type::Void, span));
            }
            ("width", [] | [_]) => (Stream::Width, Type::LONG),
            ("precision", [] | [_]) => (Stream::Precision, Type::LONG),
            ("fill", [] | [_]) => (Stream::Fill, Type::CHAR),
            ("flags", [] | [_]) => (Stream::Flags, Type::INT),
            ("setf", [_] | [_, _]) => (Stream::Setf, Type::INT),
            ("unsetf", [_]) => (Stream::Unsetf, Type::Void),
            _ if prints => return self.unknown_method(method),
            _ => return self.cin_method(method, arguments, span),
        };
        let values = arguments.iter().map(|each| self.setting(routine, each));
        let values = std::iter::once(Ok(target.number(span))).chain(values);
        Ok(library(routine, values.collect::<Checked<_>>()?, result, span))
    }

    fn cin_method(
        &mut self,
        method: &ast::Name,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Expr> {
        let line = [Type::CHAR.pointer(), Type::LONG, Type::CHAR];
        let (routine, parameters, result): (_, &[_], _) = match (&*method.text, arguments) {
            ("good", []) => return self.state(Comparison::Equal, -1, span),
            ("fail", []) => return self.state(Comparison::NotEqual, StateBit::FAILED, span),
            ("eof", []) => return self.state(Comparison::NotEqual, StateBit::Eofbit as Word, span),
            ("bad", []) => return self.state(Comparison::NotEqual, StateBit::Badbit as Word, span),
            ("get", [target]) => {
                let address = self.reference(target, &Type::CHAR.pointer(), false)?;
                return Ok(library(Cin::GetInto, vec![address], Type::BOOL, span));
            }
            ("get", []) => (Cin::Get, &[], Type::INT),
            ("get", [_, _] | [_, _, _]) => (Cin::GetUntil, &line, Type::BOOL),
            ("getline", [_, _] | [_, _, _]) => (Cin::Getline, &line, Type::BOOL),
            ("ignore", [] | [_] | [_, _]) => (Cin::Ignore, &[Type::LONG, Type::INT], Type::BOOL),
            ("peek", []) => (Cin::Peek, &[], Type::INT),
            ("putback", [_]) => (Cin::Putback, &[Type::CHAR], Type::BOOL),
            ("unget", []) => (Cin::Unget, &[], Type::BOOL),
            ("gcount", []) => (Cin::Gcount, &[], Type::LONG),
            ("rdstate", []) => (Cin::Rdstate, &[], Type::INT),
            ("clear", [] | [_]) => (Cin::Clear, &[Type::INT], Type::Void),
            ("setstate", [_]) => (Cin::Setstate, &[Type::INT], Type::Void),
            _ => return self.unknown_method(method),
        };
        let values = arguments.iter().zip(parameters).map(|(each, ty)| self.value_as(each, ty));
        Ok(library(Routine::Cin(routine), values.collect::<Checked<_>>()?, result, span))
    }

    fn unknown_method(&mut self, method: &ast::Name) -> Checked<Expr> {
        self.fail(
            method.span,
            TypeError::UnknownLibraryMember {
                name: method.text.to_string(),
                owner: "iostream".to_owned(),
            },
        )
    }
}

/// What an expression starts with, and the links after it. All but the last must give the stream.
pub fn chain(mut expr: &ast::Expr) -> Option<(&ast::Expr, Vec<Link<'_>>)> {
    let mut links = Vec::new();
    loop {
        let (link, before) = match &expr.kind {
            Written::Binary(arrow @ (Operator::ShiftLeft | Operator::ShiftRight), left, right) => {
                (Link::Arrow(*arrow, right), left)
            }
            Written::Call(callee, arguments) => {
                let Written::Member { base, field, .. } = &callee.kind else { return None };
                (Link::Method(field, arguments, expr.span), base)
            }
            _ => break,
        };
        if !links.is_empty() && !gives_stream(&link) {
            return None;
        }
        links.push(link);
        expr = before;
    }
    links.reverse();
    Some((expr, links))
}

pub fn gives_stream(link: &Link) -> bool {
    let Link::Method(name, arguments, _) = link else { return true };
    match &*name.text {
        "get" => !arguments.is_empty(),
        "getline" | "ignore" | "putback" | "unget" | "put" | "write" | "flush" | "tie" => true,
        _ => false,
    }
}

/// The flags that a manipulator such as `hex` or `noshowpos` sets, and those that it replaces.
pub fn flag_change(name: &str) -> Option<(Word, Flag)> {
    Some(match (name, name.strip_prefix("no")) {
        ("defaultfloat", _) => (0, Flag::Floatfield),
        ("hexfloat", _) => (Flag::Floatfield as Word, Flag::Floatfield),
        (_, Some(flag)) => (0, flag.parse().ok()?),
        (_, None) => name.parse().map(|flag: Flag| (flag as Word, flag.field())).ok()?,
    })
}

/// For what changes nothing here, such as `flush`.
fn no_op(span: Span) -> Expr {
    library(Intrinsic::Nothing, Vec::new(), Type::INT, span)
}

fn int(word: Word, span: Span) -> Expr {
    Expr::constant(word, Type::INT, span)
}
