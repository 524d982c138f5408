//! C++'s `cin` and `cout`, lowered to calls of the library.

use super::builtins::library;
use super::expression::{logical, sequence};
use super::overload::{Operand, Sketch};
use super::scope::Scopes;
use super::{Checked, Checker, TypeError};
use crate::ir::iostream::{self, Channel, Flag, StateBit};
use crate::ir::routine::{Cin, Intrinsic, Print, Stream};
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Comparison, Container, Logic, Operator, Routine, Type, Word};
use crate::lang::c::syntax::ast::{self, ExprKind as Written};
use crate::source::Span;

/// One step of a chain such as `cin.ignore() >> a >> b`.
enum Link<'a> {
    Arrow(Operator, &'a ast::Expr),
    Method(&'a ast::Name, &'a [ast::Expr], Span),
}

/// One of the standard streams: by its name, or by a reference that holds its number.
#[derive(Clone)]
struct Target {
    /// For a reference, only its direction.
    channel: Channel,
    object: Option<Expr>,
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
    fn stream_type(&self, is_input: bool) -> Option<&Type> {
        self.scopes[Scopes::LIBRARY].tags.get(if is_input { "istream" } else { "ostream" })
    }

    pub(super) fn is_input_stream(&self, ty: &Type) -> bool {
        ty.struct_id().is_some() && self.stream_type(true) == Some(ty)
    }

    pub(super) fn is_stream(&self, ty: &Type) -> bool {
        self.is_input_stream(ty)
            || (ty.struct_id().is_some() && self.stream_type(false) == Some(ty))
    }

    /// A stream as an object, whose one byte is its number.
    fn object_of(&mut self, target: &Target, span: Span) -> Option<Expr> {
        let ty = self.stream_type(target.channel == Channel::Cin)?.clone();
        let address = target.object.clone().unwrap_or_else(|| {
            let number = self.text(&[(target.channel as u8).min(Channel::Cerr as u8)], span);
            Expr { ty: ty.pointer(), ..self.address(number) }
        });
        Some(address.dereferenced(ty, span))
    }

    /// `cout`, or a chain that starts with it, where a stream is wanted and not its truth.
    pub(super) fn stream_object(&mut self, expr: &ast::Expr) -> Option<Checked<Expr>> {
        let (root, links) =
            chain(expr).filter(|(_, links)| links.last().is_none_or(gives_stream))?;
        let channel = self.builtin_name(root)?.parse().ok()?;
        let object = self.object_of(&Target { channel, object: None }, expr.span)?;
        Some(if links.is_empty() {
            Ok(object)
        } else {
            self.effect(expr).map(|done| self.after(done, object, expr.span))
        })
    }

    /// `out << operand`, where `out` is a reference to a stream.
    pub(super) fn shifted_stream(
        &mut self,
        stream: Expr,
        operator: Operator,
        operand: &ast::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let needed = if self.is_input_stream(&stream.ty) { ">>" } else { "<<" };
        if operator.to_string() != needed {
            let name = self.source.slice(stream.span).to_owned();
            return self.fail(span, TypeError::StreamDirection { name, needed });
        }
        self.link_of_object(stream, &Link::Arrow(operator, operand), span)
    }

    pub(super) fn method_of_stream(
        &mut self,
        stream: Expr,
        name: &ast::Name,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Expr> {
        self.link_of_object(stream, &Link::Method(name, arguments, span), span)
    }

    fn link_of_object(&mut self, stream: Expr, link: &Link, span: Span) -> Checked<Expr> {
        let (ty, mut steps) = (stream.ty.clone(), Vec::new());
        let (channel, address) = (
            if self.is_input_stream(&ty) { Channel::Cin } else { Channel::Cout },
            self.address(stream),
        );
        let address = self.kept(address, &mut steps);
        let step = self.link(&Target { channel, object: Some(address.clone()) }, link)?;
        if !gives_stream(link) {
            return Ok(sequence(steps, step, span));
        }
        steps.push(step);
        Ok(sequence(steps, address, span).dereferenced(ty, span))
    }

    fn link(&mut self, target: &Target, link: &Link) -> Checked<Expr> {
        match *link {
            Link::Arrow(_, operand) => self.arrow(target, operand),
            Link::Method(name, arguments, span) => self.method(target, name, arguments, span),
        }
    }

    pub(super) fn stream_is_good(&mut self, stream: Expr) -> Checked<Expr> {
        let span = stream.span;
        let is_good = match self.is_input_stream(&stream.ty) {
            true => self.state(Comparison::Equal, StateBit::FAILED, span)?,
            false => Expr::constant(1, Type::BOOL, span),
        };
        Ok(sequence(vec![stream], is_good, span))
    }

    /// `getline(cin, text, end)`, or `None` if it is the other, which reads from a string.
    pub(super) fn get_line(
        &mut self,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Option<Checked<Expr>> {
        let ([stream, text], end @ ([] | [_])) = arguments.split_first_chunk()? else {
            return None;
        };
        let (input, string) = (
            self.stream_type(true)?.clone(),
            self.scopes[Scopes::LIBRARY].tags.get("string")?.pointer(),
        );
        if !matches!(self.sketch(stream), Ok(Sketch::Value { ty, .. }) if ty == input) {
            return None;
        }
        let (stream, text) =
            (self.reference(stream, &input.pointer(), false), self.reference(text, &string, false));
        let values = [text]
            .into_iter()
            .chain(end.iter().map(|end| self.value_as(end, &Type::CHAR)))
            .collect::<Checked<_>>();
        Some(values.and_then(|values| {
            let before = Vec::from_iter(Some(stream?).filter(Expr::may_write));
            Ok(sequence(before, library(Cin::GetText, values, Type::BOOL, span), span))
        }))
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
    fn state(&mut self, comparison: Comparison, mask: Word, span: Span) -> Checked<Expr> {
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
        if self.has_operators(&value)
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
                    value = self.checked(operands.remove(0)).and_then(|it| self.as_scalar(it))?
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
        super::member::mark_use(&mut target, crate::ir::check::MemberUse::Write);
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
            ("flush", false) => nothing(span),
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
            ("tie" | "sync" | "sync_with_stdio", _) | ("flush", []) => return Ok(nothing(span)),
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
fn chain(mut expr: &ast::Expr) -> Option<(&ast::Expr, Vec<Link<'_>>)> {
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

fn gives_stream(link: &Link) -> bool {
    let Link::Method(name, arguments, _) = link else { return true };
    match &*name.text {
        "get" => !arguments.is_empty(),
        "getline" | "ignore" | "putback" | "unget" | "put" | "write" | "flush" | "tie" => true,
        _ => false,
    }
}

/// The flags that a manipulator such as `hex` or `noshowpos` sets, and those that it replaces.
fn flag_change(name: &str) -> Option<(Word, Flag)> {
    Some(match (name, name.strip_prefix("no")) {
        ("defaultfloat", _) => (0, Flag::Floatfield),
        ("hexfloat", _) => (Flag::Floatfield as Word, Flag::Floatfield),
        (_, Some(flag)) => (0, flag.parse().ok()?),
        (_, None) => name.parse().map(|flag: Flag| (flag as Word, flag.field())).ok()?,
    })
}

fn nothing(span: Span) -> Expr {
    library(Intrinsic::Nothing, Vec::new(), Type::INT, span)
}

fn int(word: Word, span: Span) -> Expr {
    Expr::constant(word, Type::INT, span)
}
