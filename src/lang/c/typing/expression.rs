//! Expressions. Operators are in `operator`, calls in `call`.

use super::member::{mark_use, used_at};
use super::node::{logical, sequence};
use super::operator::is_left_shift;
use super::overload::Operand;
use super::scope::{Role, Symbol};
use super::template::Argument;
use super::type_name::{Lengths, enum_type};
use super::{Checked, Checker, Reported, TypeError};
use crate::ir::arithmetic::from_float;
use crate::ir::check::MemberUse;
use crate::ir::tree::Expr;
use crate::ir::{Operator, Type, Word};
use crate::lang::c::syntax::ast::{self, ExprKind as Written};
use crate::source::Span;

impl Checker<'_> {
    pub(super) fn expression(&mut self, expr: &ast::Expr) -> Checked<Expr> {
        let span = expr.span;
        if self.has_enough_errors() {
            return Err(Reported);
        }
        if let Some(stream) = self.stream_expression(expr, true) {
            return stream;
        }
        match &expr.kind {
            Written::Integer(word, primitive) => {
                Ok(Expr::constant(*word, Type::Primitive(*primitive), span))
            }
            Written::Float(number, primitive) => {
                Ok(Expr::constant(from_float(*number), Type::Primitive(*primitive), span))
            }
            Written::String(bytes) => Ok(self.text(bytes, span)),
            Written::Name(name) => self.name(name, span),
            Written::Path(path) => self.path(path, span),
            Written::Unary(operator, operand) => self.unary(*operator, operand, span),
            Written::Binary(..) => self.binary_chain(expr),
            Written::Compare(comparison, left, right) => {
                let (left, right) = (self.value(left), self.value(right));
                self.operate(&comparison.to_string(), [left?, right?], span, |it, [left, right]| {
                    it.compare(*comparison, left, right, span)
                })
            }
            Written::Logic(logic, left, right) => {
                let (left, right) = (self.condition(left), self.value_as(right, &Type::BOOL));
                Ok(logical(*logic, left?, right?, span))
            }
            Written::Step { operator, is_postfix, target } => {
                self.step(*operator, target, *is_postfix, span)
            }
            Written::Assign(operator, target, value) => self.assign(*operator, target, value, span),
            Written::Conditional(condition, then, otherwise) => {
                self.conditional(condition, then, otherwise, span)
            }
            Written::Comma(left, right) => {
                let (left, right) = (self.effect(left), self.operand(right));
                let (left, right) = (left?, right?);
                Ok(if self.is_object(&right.ty) {
                    self.after(left, right, span)
                } else {
                    sequence(vec![left], right, span)
                })
            }
            Written::Call(callee, arguments) => self.call(callee, arguments, span),
            Written::Index(base, index) => self.index(base, index, span),
            Written::Member { base, field, is_arrow } => {
                let (address, class) =
                    self.value(base).and_then(|base| self.object_before(base, *is_arrow, span))?;
                self.member(address, class, field, span)
            }
            Written::Cast(typed, operand) => {
                let mut lengths = Vec::new();
                let ty = self.type_name(typed, &mut Lengths::Compute(&mut lengths))?;
                let value = self.cast(operand, &ty, span)?;
                Ok(sequence(lengths, value, span))
            }
            Written::SizeOfType(typed) => {
                let mut lengths = Vec::new();
                let ty = self.type_name(typed, &mut Lengths::Compute(&mut lengths))?;
                Ok(sequence(lengths, self.size_of(&ty, span)?, span))
            }
            Written::SizeOf(operand) => {
                let (alive, ty) = (self.body.lifetimes.mark(), self.expression(operand)?.ty);
                self.body.lifetimes.forget_since(alive);
                let promoted = ty.primitive().filter(|_| !self.is_cpp && self.is_int_in_c(operand));
                self.size_of(
                    &promoted.map_or(ty, |narrow| Type::Primitive(narrow.promoted())),
                    span,
                )
            }
            Written::Braces(_) | Written::Arguments(_) => {
                self.fail(span, TypeError::MisplacedBraces)
            }
            Written::Brackets(_) => self.fail(span, TypeError::MisplacedBrackets),
            Written::New { ty, address, count, initializer } => self.new_object(
                ty,
                address.as_deref(),
                count.as_deref(),
                initializer.as_deref(),
                span,
            ),
            Written::Delete(operand) => self.delete(operand, span),
            Written::Throw(value) => self.throw(value.as_deref(), span),
        }
    }

    /// `a << b << c` is taken in one go, as each part would search anew for a stream at its start.
    fn binary_chain(&mut self, mut first: &ast::Expr) -> Checked<Expr> {
        let mut links: Vec<(Operator, _, _, _)> = Vec::new();
        while let Written::Binary(operator, left, right) = &first.kind
            && links.last().is_none_or(|(outer, ..)| outer == operator)
        {
            links.push((*operator, is_left_shift(left), &**right, first.span));
            first = left;
        }
        let mut value = self.value(first);
        for (operator, follows_shift, right, span) in links.into_iter().rev() {
            value = self.binary_expression(operator, value, follows_shift, right, span);
        }
        value
    }

    fn binary_expression(
        &mut self,
        operator: Operator,
        left: Checked<Expr>,
        follows_shift: bool,
        right: &ast::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let has_shift = follows_shift || is_left_shift(right);
        let left = match left {
            Ok(stream) if self.is_stream(&stream.ty) => {
                return self.shifted_stream(stream, operator, right, span);
            }
            other => other,
        };
        if let Ok(stream) = &left
            && self.is_string_stream(&stream.ty)
        {
            return self.shifted_string_stream(left?, operator, right, span);
        }
        let right = self.value(right);
        let result =
            self.operate(&operator.to_string(), [left?, right?], span, |it, [left, right]| {
                it.binary(operator, left, right, span)
            })?;
        Ok(if has_shift { self.past_sign_bit(result) } else { result })
    }

    /// `++` and `--`. As a call, the one that comes after its operand has a second.
    fn step(
        &mut self,
        operator: Operator,
        target: &ast::Expr,
        is_postfix: bool,
        span: Span,
    ) -> Checked<Expr> {
        let (place, one) = (self.assignable(target)?, Expr::constant(1, Type::INT, span));
        if !self.has_operators(&place) {
            return self.update(operator, place, one, is_postfix, span);
        }
        let (sign, second) =
            (format!("{operator}{operator}"), is_postfix.then_some(Operand::Checked(one)));
        self.overloaded(&sign, place, second.into_iter().collect(), span)?
            .or_else(|(place, _)| self.bad_operand(&sign, &place))
    }

    fn assign(
        &mut self,
        operator: Option<Operator>,
        target: &ast::Expr,
        value: &ast::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let mut place = self.assignable(target)?;
        if operator.is_none() {
            mark_use(&mut place, MemberUse::Write);
        }
        match operator {
            _ if self.has_operators(&place)
                && (operator.is_some()
                    || self.is_object(&place.ty)
                    || self.has_assignment(&place.ty)) =>
            {
                let sign = operator.map(|it| it.to_string()).unwrap_or_default() + "=";
                self.update_object(&sign, place, Operand::Written(value), span)
            }
            Some(operator) => {
                let value = self.value(value).and_then(|it| self.as_scalar(it))?;
                self.update(operator, place, value, false, span)
            }
            None => {
                let value = self.value_as(value, &place.ty)?;
                Ok(self.assignment(place, value, span))
            }
        }
    }

    fn has_assignment(&self, ty: &Type) -> bool {
        ty.struct_id().is_some_and(|class| !self.methods(class, "operator=").is_empty())
    }

    /// An expression whose value is thrown away.
    pub(super) fn effect(&mut self, expr: &ast::Expr) -> Checked<Expr> {
        self.stream_expression(expr, false).unwrap_or_else(|| self.expression(expr))
    }

    /// A value, or nothing where the expression is a call of a `void` function.
    pub(super) fn operand(&mut self, expr: &ast::Expr) -> Checked<Expr> {
        let checked = self.expression(expr)?;
        Ok(match self.known_value(expr) {
            Some(word) => Expr::constant(word, checked.ty, expr.span),
            None => self.decayed(checked),
        })
    }

    fn known_value(&self, expr: &ast::Expr) -> Option<Word> {
        let Written::Name(name) = &expr.kind else { return None };
        let Symbol::Variable { value, .. } = self.scopes.find(name)? else { return None };
        *value
    }

    fn path(&mut self, path: &ast::Path, span: Span) -> Checked<Expr> {
        let ast::Segment { name, arguments } = &path[path.len() - 1];
        let given = self.template_arguments(arguments.as_deref().unwrap_or_default())?;
        match self.symbol_named(path)? {
            Some(Symbol::Variable { place, value: Some(word), .. }) => {
                Ok(Expr::constant(word, place.ty, span))
            }
            Some(symbol) => self.symbol_value(&name.text, symbol, &given, span),
            None => self.unknown(&name.text, name.span, Role::Value),
        }
    }

    pub(super) fn symbol_value(
        &mut self,
        name: &std::rc::Rc<str>,
        symbol: Symbol,
        given: &[Option<Argument>],
        span: Span,
    ) -> Checked<Expr> {
        match symbol {
            // The initialiser of a `static` runs before the function's locals exist, and a method
            // of a class inside the function has a frame of its own.
            Symbol::Variable { body: Some(body), place, value, .. } if body != self.body.number => {
                match value {
                    Some(word) => Ok(Expr::constant(word, place.ty, span)),
                    None => self.fail(span, TypeError::NotConstant),
                }
            }
            Symbol::Variable { place, .. } => Ok(used_at(place, span)),
            Symbol::Constant(word) => Ok(Expr::constant(word, enum_type(&[word], false), span)),
            Symbol::Field(class) if self.classes[class].is_broken => Err(Reported),
            Symbol::Field(class) => {
                self.this_of(class, span).map(|this| self.field(this, class, name, span))
            }
            Symbol::Type(_) | Symbol::ClassTemplate(_) => {
                self.fail(span, TypeError::NotAValue { name: name.to_string() })
            }
            Symbol::Functions(all) => self.function_value(name, &all, given, None, span),
            Symbol::Library(routine, signature) => {
                self.routine_value(name, routine, &signature, span)
            }
            Symbol::Broken => Err(Reported),
        }
    }

    fn name(&mut self, name: &std::rc::Rc<str>, span: Span) -> Checked<Expr> {
        let text = || name.to_string();
        match self.scopes.find(name).cloned() {
            // To a program that has forgotten to declare its `count`, the library's means nothing.
            Some(Symbol::Functions(_) | Symbol::ClassTemplate(_))
                if self.is_from_library(name) && span.is_written() =>
            {
                self.unknown(name, span, Role::Value)
            }
            Some(symbol) => self.symbol_value(name, symbol, &[], span),
            None if self.is_cpp && &**name == "this" => self.this(span),
            None if matches!(&**name, "__func__" | "__FUNCTION__") => {
                let function = self.body.name.clone();
                Ok(self.text(function.as_bytes(), span))
            }
            None if matches!(&**name, "cout" | "cerr" | "clog" | "endl") => {
                self.fail(span, TypeError::MisplacedStream { name: text() })
            }
            None => match super::builtins::constant(name, span) {
                Some(constant) => Ok(constant),
                None => self.unknown(name, span, Role::Value),
            },
        }
    }

    pub(super) fn assignable(&mut self, target: &ast::Expr) -> Checked<Expr> {
        let place = self.place(target)?;
        let mut root = target;
        while let Written::Member { base, is_arrow: false, .. } = &root.kind {
            root = base;
        }
        if let Written::Index(base, _) = &root.kind {
            root = if matches!(base.kind, Written::Name(_)) { base } else { root };
        }
        if let Written::Name(name) = &root.kind
            && let Some(Symbol::Variable { is_const: true, .. }) = self.scopes.find(name)
        {
            return self.fail(target.span, TypeError::ConstAssignment { name: name.to_string() });
        }
        match place.ty {
            Type::Array(..) => self.fail(target.span, TypeError::ArrayAssignment),
            _ if !place.is_place() || self.pointed_signature(&place.ty.pointer()).is_some() => {
                self.fail(target.span, TypeError::NotAssignable)
            }
            _ => Ok(place),
        }
    }

    /// These keep a narrow type here, so that they are shown as letters and truths.
    fn is_int_in_c(&self, expr: &ast::Expr) -> bool {
        match &expr.kind {
            Written::Integer(..)
            | Written::Compare(..)
            | Written::Logic(..)
            | Written::Conditional(..)
            | Written::Unary(ast::Unary::Not, _) => true,
            Written::Comma(_, last) => self.is_int_in_c(last),
            _ => matches!(self.builtin_name(expr), Some("true" | "false")),
        }
    }

    fn size_of(&mut self, ty: &Type, span: Span) -> Checked<Expr> {
        let size = self.size(ty, span)?;
        self.converted(size, &Type::SIZE)
    }

    fn index(&mut self, base: &ast::Expr, index: &ast::Expr, span: Span) -> Checked<Expr> {
        let may_be_row = matches!(base.kind, Written::Index(..) | Written::Unary(..));
        let base = match self.expression(base) {
            Ok(object) if self.has_operators(&object) => {
                return self.subscript(object, Operand::Written(index), span);
            }
            Ok(void) if void.ty == Type::Void => self.fail(void.span, TypeError::VoidValue),
            other => other.map(|it| self.first_element(it)),
        };
        let index = self.value(index).and_then(|it| self.as_scalar(it));
        let (base, index) = (base?, index?);
        let is_pointer = |each: &Expr| each.ty.pointee().is_some();
        if !((is_pointer(&base) && index.ty.is_integer())
            || (is_pointer(&index) && base.ty.is_integer()))
        {
            return self.bad_operands("[]", &base, &index, span);
        }
        let element = self.binary(Operator::Add, base, index, span)?;
        self.dereference(self.bounded(element, may_be_row), span)
    }

    pub(super) fn dereference(&mut self, pointer: Expr, span: Span) -> Checked<Expr> {
        match pointer.ty.pointee().cloned() {
            None | Some(Type::Void) => self.bad_operand("*", &pointer),
            Some(ty) => Ok(pointer.dereferenced(ty, span)),
        }
    }
}
