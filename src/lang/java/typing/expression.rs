//! Expressions: the choice among their kinds, and those that have no file of their own.

use super::conversion::has_room_for;
use super::dynamic::Dynamic;
use super::name::Meaning;
use super::operator::Update;
use super::types::Ty;
use super::{Checked, Checker, JavaError, Value};
use crate::ir::tree::{Expr, ExprKind, Static};
use crate::ir::{Logic, Type};
use crate::lang::java::syntax::ast::{self, Binary, Name};
use crate::source::Span;

impl Checker<'_> {
    /// One that is not `void`.
    pub(super) fn value(&mut self, expr: &ast::Expr) -> Checked<Value> {
        let value = self.expression(expr)?;
        if value.ty == Ty::Void { Err(JavaError::VoidValue.at(expr.span)) } else { Ok(value) }
    }

    pub(super) fn expression(&mut self, expr: &ast::Expr) -> Checked<Value> {
        use ast::ExprKind as Kind;
        let span = expr.span;
        match &expr.kind {
            &Kind::Literal(word, ty) => Ok(Value::constant(word, Ty::Primitive(ty), span)),
            Kind::Text(units) => Ok(self.literal(units.clone(), span)),
            Kind::Null => Ok(Value::constant(0, Ty::Null, span)),
            Kind::This => self.this(span),
            Kind::Name(_) | Kind::Field(..) => match self.meaning(expr)? {
                Meaning::Value(value) => Ok(value),
                _ => {
                    Err(JavaError::NotAValue { name: self.source.slice(span).to_owned() }.at(span))
                }
            },
            Kind::Index(array, index) => {
                let (array, index) = (self.value(array)?, self.initial(index, &Ty::INT)?);
                self.element(array, index.expr, span)
            }
            Kind::Call { receiver, name, arguments } => {
                self.call(receiver.as_deref(), name, arguments, span)
            }
            Kind::New { outer, class, arguments } => {
                self.creation(outer.as_deref(), class, arguments, None, span)
            }
            Kind::NewArray { ty, lengths, items } => {
                let ty = self.resolve(ty)?;
                self.array_creation(&ty, lengths, items.as_deref(), span)
            }
            Kind::Braces(_) => Err(JavaError::MisplacedBraces.at(span)),
            Kind::Unary(operator, operand) => self.unary(*operator, operand, span),
            &Kind::Step { ref place, operator, gives_old } => {
                let one = Value::constant(1, Ty::INT, span);
                let form = if gives_old { Update::Postfix } else { Update::Prefix };
                self.update(Binary::Arithmetic(operator), place, one, form, span)
            }
            Kind::Binary(operator, left, right) => {
                let (left, right) = (self.value(left)?, self.value(right)?);
                self.binary(*operator, left, right, span)
            }
            Kind::Assign(None, place, value) => {
                let place = self.place(place)?;
                let value = self.initial(value, &place.ty)?;
                Ok(Value { expr: place.expr.assigned(value.expr, span), ty: place.ty })
            }
            Kind::Assign(Some(operator), place, value) => {
                let value = self.value(value)?;
                self.update(*operator, place, value, Update::Compound, span)
            }
            Kind::Conditional(condition, then, otherwise) => {
                let (condition, branches) =
                    (self.condition(condition)?, vec![self.value(then)?, self.value(otherwise)?]);
                self.choice(vec![condition], branches, span)
            }
            Kind::Cast(ty, operand) => self.cast_expression(ty, operand, span),
            Kind::InstanceOf(object, ty, name) => self.instance_of(object, ty, name.as_ref(), span),
            Kind::Switch(subject, cases) => self.switch_expression(subject, cases, span),
            Kind::Throw(thrown) => self.throw(thrown, span),
        }
    }

    pub(super) fn condition(&mut self, expr: &ast::Expr) -> Checked<Expr> {
        Ok(self.initial(expr, &Ty::BOOL)?.expr)
    }

    /// Equal literals are one object.
    pub(super) fn literal(&mut self, units: Vec<u16>, span: Span) -> Value {
        let id = *self.literals.entry(units).or_insert_with_key(|units| {
            self.statics.push(Static::WideText(units.clone()));
            self.statics.len() - 1
        });
        Value::new(ExprKind::Static(id), Ty::STRING, span)
    }

    pub(super) fn element(&mut self, array: Value, index: Expr, span: Span) -> Checked<Value> {
        let Some(ty) = array.ty.element().cloned() else {
            return self.bad_operand("[]", &array.ty, array.expr.span);
        };
        Ok(Value::place_at(array.expr, index, self.size_of(&ty), ty, span))
    }

    pub(super) fn size_of(&self, ty: &Ty) -> i64 {
        self.structs.size_of(&ty.lowered()).unwrap_or_default() as i64
    }

    /// The first of the `branches` whose test holds, or else the last. One that is `void` throws.
    pub(super) fn choice(
        &mut self,
        tests: Vec<Expr>,
        branches: Vec<Value>,
        span: Span,
    ) -> Checked<Value> {
        let ty = self.common_type(&branches);
        let mut converted = Vec::new();
        for branch in branches {
            converted.push(match branch.ty {
                Ty::Void => Value::constant(0, ty.clone(), span).after(vec![branch.expr]),
                _ => self.converted(branch, &ty)?,
            });
        }
        let last = converted.pop().ok_or_else(|| JavaError::VoidValue.at(span))?;
        Ok(tests.into_iter().zip(converted).rev().fold(last, |otherwise, (test, then)| {
            Value::new(
                ExprKind::Conditional(test.into(), then.expr.into(), otherwise.expr.into()),
                ty.clone(),
                span,
            )
        }))
    }

    fn common_type(&mut self, branches: &[Value]) -> Ty {
        let values = || branches.iter().filter(|it| it.ty != Ty::Void);
        let types: Vec<_> = values().map(|it| it.ty.clone()).collect();
        if types.iter().all(|it| *it == types[0]) {
            return types.into_iter().next().unwrap_or(Ty::Void);
        }
        if let Some(plain) =
            types.iter().map(|it| self.unboxed_type(it)).collect::<Option<Vec<_>>>()
        {
            let holds_all = |&&ty: &&_| {
                values().zip(&plain).all(|(it, own)| *own == ty || has_room_for(ty, it))
            };
            let are_numbers = plain.iter().all(|it| Ty::Primitive(*it) != Ty::BOOL);
            let promoted = plain.iter().max().filter(|_| are_numbers).map(|it| it.promoted());
            if let Some(ty) = plain.iter().find(holds_all).copied().or(promoted) {
                return Ty::Primitive(ty);
            }
        }
        let boxed: Vec<_> = types.iter().map(|it| self.boxed_type(it)).collect();
        let candidates = boxed.iter().filter(|it| **it != Ty::Null);
        let holds_all = |ty: &&Ty| boxed.iter().all(|it| self.fits(it, ty, false));
        candidates.clone().find(holds_all).cloned().unwrap_or(Ty::OBJECT)
    }

    fn cast_expression(
        &mut self,
        ty: &ast::TypeName,
        operand: &ast::Expr,
        span: Span,
    ) -> Checked<Value> {
        let ty = self.value_type(ty)?;
        // `(T[]) new Object[n]` is how Java is asked for an array of `T`.
        if let ast::ExprKind::NewArray { lengths, items: None, .. } = &operand.kind
            && ty.element().is_some_and(Ty::is_reference)
        {
            return self.array_creation(&ty, lengths, None, span);
        }
        let value = self.value(operand)?;
        self.cast(value, &ty, span)
    }

    fn instance_of(
        &mut self,
        object: &ast::Expr,
        ty: &ast::TypeName,
        name: Option<&Name>,
        span: Span,
    ) -> Checked<Value> {
        let (object, ty, mut steps) =
            (self.initial(object, &Ty::OBJECT)?, self.value_type(ty)?, Vec::new());
        let Some(name) = name else {
            return self.call_dynamic(Dynamic::Is(ty), vec![object], span);
        };
        let object = self.kept(object, &mut steps);
        let test = self.call_dynamic(Dynamic::Is(ty.clone()), vec![object.clone()], span)?;
        // Its scope is the rest of the block, where the name may well be given to another.
        self.body.variables.remove(&name.text);
        let (variable, _) = self.declare(name, ty.clone(), false)?;
        let naming = variable.expr.assigned(object.seen_as(&ty).expr, span);
        let naming = ExprKind::Sequence(vec![naming, Expr::constant(1, Type::BOOL, span)])
            .typed(Type::BOOL, span);
        Ok(Value::new(ExprKind::Logic(Logic::And, test.expr.into(), naming.into()), Ty::BOOL, span)
            .after(steps))
    }
}
