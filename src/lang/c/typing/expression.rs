//! Expressions. Operators are in `operator`, calls in `call`.

use super::conversion::{are_alike, is_null, is_place};
use super::operator::is_left_shift;
use super::scope::{Role, Symbol};
use super::type_name::{Lengths, enum_type};
use super::{Checked, Checker, Reported, TypeError};
use crate::ir::arithmetic::from_float;
use crate::ir::routine::Stdlib;
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Length, Logic, Operator, Type, Word};
use crate::lang::c::syntax::ast::{self, ExprKind as Written};
use crate::source::{Span, most_similar};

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
            Written::Unary(operator, operand) => self.unary(*operator, operand, span),
            Written::Binary(operator, left, right) => {
                let has_shift = is_left_shift(left) || is_left_shift(right);
                let (left, right) = (self.value(left), self.value(right));
                let result = self.binary(*operator, left?, right?, span)?;
                Ok(if has_shift { self.past_sign_bit(result) } else { result })
            }
            Written::Compare(comparison, left, right) => {
                let (left, right) = (self.value(left), self.value(right));
                self.compare(*comparison, left?, right?, span)
            }
            Written::Logic(logic, left, right) => {
                let (left, right) = (self.condition(left), self.value_as(right, &Type::BOOL));
                Ok(logical(*logic, left?, right?, span))
            }
            Written::Step { operator, is_postfix, target } => self.update(
                *operator,
                target,
                Expr::constant(1, Type::INT, span),
                *is_postfix,
                span,
            ),
            Written::Assign(Some(operator), target, value) => {
                let value = self.value(value)?;
                self.update(*operator, target, value, false, span)
            }
            Written::Assign(None, target, value) => {
                let place = self.assignable(target)?;
                let value = self.value_as(value, &place.ty)?;
                Ok(self.assignment(place, value, span))
            }
            Written::Conditional(condition, then, otherwise) => {
                self.conditional(condition, then, otherwise, span)
            }
            Written::Comma(left, right) => {
                let (left, right) = (self.effect(left), self.operand(right));
                Ok(sequence(vec![left?], right?, span))
            }
            Written::Call(callee, arguments) => self.call(callee, arguments, span),
            Written::Index(base, index) => self.index(base, index, span),
            Written::Member { base, field, is_arrow } => self.member(base, field, *is_arrow, span),
            Written::Cast(typed, operand) => {
                let mut lengths = Vec::new();
                let ty = self.type_name(typed, &mut Lengths::Compute(&mut lengths))?;
                let value = self.cast(operand, &ty)?;
                Ok(sequence(lengths, value, span))
            }
            Written::SizeOfType(typed) => {
                let mut lengths = Vec::new();
                let ty = self.type_name(typed, &mut Lengths::Compute(&mut lengths))?;
                Ok(sequence(lengths, self.size_of(&ty, span)?, span))
            }
            Written::SizeOf(operand) => {
                let ty = self.expression(operand)?.ty;
                let promoted = ty.primitive().filter(|_| !self.is_cpp && self.is_int_in_c(operand));
                self.size_of(
                    &promoted.map_or(ty, |narrow| Type::Primitive(narrow.promoted())),
                    span,
                )
            }
            Written::Braces(_) => self.fail(span, TypeError::MisplacedBraces),
            Written::Brackets(_) => self.fail(span, TypeError::MisplacedBrackets),
            Written::New { ty, count, initializer } => {
                self.new_object(ty, count.as_deref(), initializer.as_deref(), span)
            }
            Written::Delete(operand) => self.delete(operand, span),
        }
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

    fn name(&mut self, name: &std::rc::Rc<str>, span: Span) -> Checked<Expr> {
        let text = || name.to_string();
        match self.scopes.find(name) {
            // The initialiser of a `static` runs before the function's locals exist.
            Some(Symbol::Variable { is_local: true, place, value, .. }) if self.body.is_start() => {
                match value {
                    Some(word) => Ok(Expr::constant(*word, place.ty.clone(), span)),
                    None => self.fail(span, TypeError::NotConstant),
                }
            }
            Some(Symbol::Variable { place, .. }) => Ok(moved_to(place.clone(), span)),
            Some(Symbol::Constant(word)) => {
                Ok(Expr::constant(*word, enum_type(&[*word], false), span))
            }
            Some(Symbol::Type(_)) => self.fail(span, TypeError::NotAValue { name: text() }),
            Some(Symbol::Function(_) | Symbol::Library(..)) => {
                self.fail(span, TypeError::FunctionAsValue { name: text() })
            }
            Some(Symbol::Broken) => Err(Reported),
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
            _ if !is_place(&place) => self.fail(target.span, TypeError::NotAssignable),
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

    fn conditional(
        &mut self,
        condition: &ast::Expr,
        then: &ast::Expr,
        otherwise: &ast::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let (condition, then, otherwise) =
            (self.condition(condition), self.operand(then), self.operand(otherwise));
        self.choice(condition?, then?, otherwise?, span)
    }

    /// `condition ? then : otherwise`, in the type where the two meet.
    pub(super) fn choice(
        &mut self,
        condition: Expr,
        mut then: Expr,
        mut otherwise: Expr,
        span: Span,
    ) -> Checked<Expr> {
        let ty = match (&then.ty, &otherwise.ty) {
            (first, second) if first == second => first.clone(),
            (Type::Void, _) | (_, Type::Void) => Type::Void,
            (Type::Primitive(first), Type::Primitive(second)) => {
                Type::Primitive(first.common(*second))
            }
            (_, second) if is_null(&then) => second.clone(),
            (Type::Pointer(first), Type::Pointer(second))
                if self.is_cpp && !are_alike(first, second) =>
            {
                return self.bad_operands("?:", &then, &otherwise, span);
            }
            (first, _) => first.clone(),
        };
        if ty != Type::Void {
            (then, otherwise) = (self.converted(then, &ty)?, self.converted(otherwise, &ty)?);
        }
        Ok(match (condition.as_constant(), then.as_constant(), otherwise.as_constant()) {
            (Some(0), _, Some(word)) | (Some(..0 | 1..), Some(word), _) => {
                Expr::constant(word, ty, span)
            }
            _ => ExprKind::Conditional(condition.into(), then.into(), otherwise.into())
                .typed(ty, span),
        })
    }

    fn index(&mut self, base: &ast::Expr, index: &ast::Expr, span: Span) -> Checked<Expr> {
        let may_be_row = matches!(base.kind, Written::Index(..) | Written::Unary(..));
        let (base, index) = (self.value(base), self.value(index));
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

    fn member(
        &mut self,
        base: &ast::Expr,
        field: &ast::Name,
        is_arrow: bool,
        span: Span,
    ) -> Checked<Expr> {
        let base = self.value(base)?;
        let (address, owner) = match (base.ty.clone(), is_arrow) {
            (Type::Pointer(owner), true) => (base, (*owner).clone()),
            (owner @ Type::Struct(_), false) => (self.address(base), owner),
            (Type::Struct(_), true) => {
                return self.fail(span, TypeError::WrongMemberOperator { used: "->", needed: "." });
            }
            (Type::Pointer(owner), false) if matches!(*owner, Type::Struct(_)) => {
                return self.fail(span, TypeError::WrongMemberOperator { used: ".", needed: "->" });
            }
            (other, _) => {
                return self
                    .fail(base.span, TypeError::NotAStruct { found: self.describe(&other) });
            }
        };
        let position = self.field_position(&owner, field)?;
        let Type::Struct(id) = owner else { return Err(Reported) };
        let field = self.structs.fields(id)[position].clone();
        let offset = Expr::constant(field.offset as i64, Type::LONG, span);
        let address =
            ExprKind::Offset(address.into(), offset.into(), 1).typed(field.ty.pointer(), span);
        Ok(address.dereferenced(field.ty, span))
    }

    pub(super) fn field_position(&mut self, owner: &Type, name: &ast::Name) -> Checked<usize> {
        let Type::Struct(id) = *owner else {
            return self.fail(name.span, TypeError::NotAStruct { found: self.describe(owner) });
        };
        self.size(owner, name.span)?;
        self.structs.position(id, &name.text).map_or_else(
            || {
                let similar = most_similar(
                    &name.text,
                    self.structs.fields(id).iter().map(|field| &*field.name),
                );
                let owner = self.describe(owner);
                self.fail(
                    name.span,
                    TypeError::UnknownField { name: name.text.to_string(), owner, similar },
                )
            },
            Ok,
        )
    }

    /// `new T[count]{…}` is a `malloc`, and then the initialiser.
    fn new_object(
        &mut self,
        typed: &ast::Typed,
        count: Option<&ast::Expr>,
        initializer: Option<&ast::Expr>,
        span: Span,
    ) -> Checked<Expr> {
        let element = self.type_name(typed, &mut Lengths::Refuse)?;
        let (mut steps, mut ty) = (Vec::new(), element.clone());
        if let Some(count) = count {
            let (count, id) =
                (self.value_as(count, &Type::LONG)?, self.local(None, Type::LONG, span));
            steps.push(ExprKind::Local(id).typed(Type::LONG, span).assigned(count, span));
            ty = Type::Array(element.clone().into(), Length::Variable(id));
        }
        let size = self.size(&ty, span)?;
        let mut address =
            ExprKind::Library(Stdlib::Malloc.into(), vec![size]).typed(element.pointer(), span);
        if let Some(initializer) = initializer {
            let (_, parts) = self.parts(ty.clone(), initializer)?;
            address = self.filled(address, &ty, parts)?;
        }
        Ok(sequence(steps, address, span))
    }

    pub(super) fn delete(&mut self, operand: &ast::Expr, span: Span) -> Checked<Expr> {
        let pointer = self.value_as(operand, &Type::Void.pointer())?;
        Ok(ExprKind::Library(Stdlib::Free.into(), vec![pointer]).typed(Type::Void, span))
    }
}

pub fn sequence(mut steps: Vec<Expr>, last: Expr, span: Span) -> Expr {
    if steps.is_empty() {
        return last;
    }
    let ty = last.ty.clone();
    steps.push(last);
    ExprKind::Sequence(steps).typed(ty, span)
}

/// `&&` or `||`, where `right` is already 0 or 1.
pub fn logical(logic: Logic, left: Expr, right: Expr, span: Span) -> Expr {
    let kind = match (left.as_constant(), right.as_constant(), logic) {
        (Some(left), Some(right), Logic::And) => {
            ExprKind::Constant((left != 0 && right != 0).into())
        }
        (Some(left), Some(right), Logic::Or) => {
            ExprKind::Constant((left != 0 || right != 0).into())
        }
        _ => ExprKind::Logic(logic, left.into(), right.into()),
    };
    kind.typed(Type::BOOL, span)
}

/// A variable's place, with the span of one use of it.
fn moved_to(place: Expr, span: Span) -> Expr {
    match place.kind {
        ExprKind::Dereference(address) => moved_to(*address, span).dereferenced(place.ty, span),
        _ => Expr { span, ..place },
    }
}
