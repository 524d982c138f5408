//! The standard streams as objects, which functions and operators take by reference.

use super::node::{library, sequence};
use super::overload::Sketch;
use super::scope::Scopes;
use super::stream::{Link, Target, chain, gives_stream};
use super::{Checked, Checker, TypeError};
use crate::ir::iostream::{Channel, StateBit};
use crate::ir::routine::Cin;
use crate::ir::tree::Expr;
use crate::ir::{Comparison, Operator, Type};
use crate::lang::c::syntax::ast;
use crate::source::Span;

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
    pub(super) fn object_of(&mut self, target: &Target, span: Span) -> Option<Expr> {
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

    pub(super) fn stream_is_good(&mut self, stream: Expr) -> Checked<Expr> {
        let span = stream.span;
        let is_good = if self.is_input_stream(&stream.ty) {
            self.state(Comparison::Equal, StateBit::FAILED, span)?
        } else {
            Expr::constant(1, Type::BOOL, span)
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
}
