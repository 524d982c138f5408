//! What depends on the class that an `Object` turns out to have. Each is a function that tries all
//! the classes of which the program makes objects.

use super::argument::Argument;
use super::class::ClassId;
use super::function::{Instance, Method};
use super::operator::compare;
use super::types::Ty;
use super::{Checked, Checker, Value, int};
use crate::ir::Comparison;
use crate::ir::routine::Managed;
use crate::ir::tree::{Expr, ExprKind, Function, Statement};
use crate::source::Span;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Dynamic {
    /// `instanceof`
    Is(Ty),
    Cast(Ty),
    /// One of `Object`, which the class may have its own of.
    Method(Method),
}

impl Checker<'_> {
    pub(super) fn call_dynamic(
        &mut self,
        dynamic: Dynamic,
        arguments: Vec<Value>,
        span: Span,
    ) -> Checked<Value> {
        let (result, id) =
            (self.dynamic_result(&dynamic)?, self.function_id(Instance::Dynamic(dynamic), span)?);
        Ok(Value::new(
            ExprKind::Call(id, arguments.into_iter().map(|it| it.expr).collect()),
            result,
            span,
        ))
    }

    fn dynamic_result(&mut self, dynamic: &Dynamic) -> Checked<Ty> {
        match dynamic {
            Dynamic::Is(_) => Ok(Ty::BOOL),
            Dynamic::Cast(ty) => Ok(ty.clone()),
            Dynamic::Method(method) => self.result_of(method),
        }
    }

    pub(super) fn dynamic_function(&mut self, dynamic: &Dynamic) -> Checked<Function> {
        let span = Span::LIBRARY;
        self.body.result = self.dynamic_result(dynamic)?;
        let count = 1 + if let Dynamic::Method(method) = dynamic {
            self.method_syntax(method).parameters.len()
        } else {
            0
        };
        let parameters: Vec<_> = (0..count).map(|_| self.local(None, Ty::OBJECT, span).1).collect();
        let object = &parameters[0];
        let (cases, otherwise) = match dynamic {
            Dynamic::Is(ty) => {
                let truth = Value::constant(1, Ty::BOOL, span);
                (
                    self.tests_for(object, ty)
                        .into_iter()
                        .map(|test| (test, truth.clone()))
                        .collect(),
                    Value::constant(0, Ty::BOOL, span),
                )
            }
            Dynamic::Cast(ty) => {
                let (cast, mut tests) = (object.clone().seen_as(ty), self.tests_for(object, ty));
                tests.push(compare(Comparison::Equal, object.expr.clone(), int(0, span), span));
                let name = self.literal(self.describe(ty).encode_utf16().collect(), span);
                let failure = self.call_helper("failCast", vec![object.clone(), name], span)?;
                (
                    tests.into_iter().map(|test| (test, cast.clone())).collect(),
                    cast.after(vec![failure.expr]),
                )
            }
            Dynamic::Method(method) => self.overriders(method, &parameters)?,
        };
        let mut statements = Vec::new();
        for (test, result) in cases {
            let next = self.body.label();
            statements.extend([
                Statement::Unless(test, next),
                Statement::Return(Some(result.expr), span),
                Statement::Label(next),
            ]);
        }
        statements.push(Statement::Return(Some(otherwise.expr), span));
        Ok(self.finished("(by class)", true, count, statements, span))
    }

    /// For each class with such a method of its own, a test and a call. And then the call for all others.
    fn overriders(
        &mut self,
        method: &Method,
        parameters: &[Value],
    ) -> Checked<(Vec<(Expr, Value)>, Value)> {
        let span = Span::LIBRARY;
        let (name, mut cases) = (&self.method_syntax(method).name, Vec::new());
        for class in self.made_classes() {
            let (ty, methods) = (Ty::Class(class), self.methods(class, &name.text)?);
            let arguments =
                |values: Vec<Value>| values.into_iter().map(Argument::Value).collect::<Vec<_>>();
            // `compareTo` takes its own kind, where `equals` takes anything.
            let is_cast = &*name.text == "compareTo";
            let example =
                vec![
                    Value::constant(0, if is_cast { ty.clone() } else { Ty::OBJECT }, span);
                    parameters.len() - 1
                ];
            let chosen = self.choose(methods, &arguments(example), name)?;
            if chosen.method != *method && self.result_of(&chosen.method)? == self.body.result {
                let cast = |it: &Value| {
                    if is_cast { self.cast(it.clone(), &ty, span) } else { Ok(it.clone()) }
                };
                let others = parameters[1..].iter().map(cast).collect::<Checked<_>>()?;
                let object = parameters[0].clone().seen_as(&ty);
                cases.push((
                    is_exactly(&parameters[0], &ty),
                    self.invoke(chosen, Some(object), arguments(others), span)?,
                ));
            }
        }
        let id = self.function_id(Instance::Method(method.clone()), span)?;
        let call = ExprKind::Call(id, parameters.iter().map(|it| it.expr.clone()).collect());
        Ok((cases, Value::new(call, self.body.result.clone(), span)))
    }

    fn made_classes(&self) -> Vec<ClassId> {
        (0..self.classes.len())
            .filter(|&it| self.classes[it].is_made || Ty::Class(it) == Ty::STRING)
            .collect()
    }

    /// One of them holds if the object is of this type. Type arguments are forgotten by then, as in Java.
    fn tests_for(&mut self, object: &Value, ty: &Ty) -> Vec<Expr> {
        match *ty {
            Ty::OBJECT => vec![compare(
                Comparison::NotEqual,
                object.expr.clone(),
                int(0, Span::LIBRARY),
                Span::LIBRARY,
            )],
            Ty::Class(wanted) => {
                let mut classes = self.made_classes();
                classes.retain(|&it| self.ancestor(it, self.classes[wanted].declaration).is_some());
                classes.into_iter().map(|it| is_exactly(object, &Ty::Class(it))).collect()
            }
            _ => vec![is_exactly(object, ty)],
        }
    }
}

fn is_exactly(object: &Value, ty: &Ty) -> Expr {
    let routine = if *ty == Ty::STRING { Managed::IsText } else { Managed::IsLike };
    Value::routine(
        routine,
        vec![object.expr.clone(), Value::constant(0, ty.clone(), Span::LIBRARY).expr],
        Ty::BOOL,
        Span::LIBRARY,
    )
    .expr
}
