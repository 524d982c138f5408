//! Chooses among the functions of one name.
//!
//! Each argument has a cost for each parameter, in the order of C++'s ranks, and the function with
//! the least in all is taken. Where g++ would call it a tie, that is the one declared first.

use super::conversion::{are_alike, is_null};
use super::function::{CallableId, Overload, Parameter};
use super::template::{Argument, function_in};
use super::{Checked, Checker, TypeError};
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Primitive, StructKind, Type};
use crate::lang::c::syntax::ast::{self, ExprKind as Written};
use crate::source::{File, Span};

type Cost = u32;
/// For a copy or a `const` reference, where a plain reference or a move would be exact.
pub const COPIED: Cost = 1;
const PROMOTED: Cost = 10;
const CONVERTED: Cost = 20;
/// `0` or `NULL` as a pointer, and a pointer as a truth.
const FAR_FETCHED: Cost = 25;
/// By a constructor or a conversion operator.
const CONSTRUCTED: Cost = 100;

/// An argument. Those of an operator are checked before it is known to be a call.
#[derive(Clone)]
pub enum Operand<'a> {
    Written(&'a ast::Expr),
    Checked(Expr),
}

/// As much of an argument as choosing needs.
#[derive(Clone)]
pub enum Sketch {
    Value { ty: Type, is_variable: bool, is_null: bool },
    List(Vec<Sketch>),
}

impl Sketch {
    /// Braces have none.
    pub fn ty(&self) -> Option<&Type> {
        if let Self::Value { ty, .. } = self { Some(ty) } else { None }
    }
}

pub fn written(arguments: &[ast::Expr]) -> Vec<Operand<'_>> {
    arguments.iter().map(Operand::Written).collect()
}

impl Checker<'_> {
    pub(super) fn sketches(&mut self, operands: &[Operand]) -> Checked<Vec<Sketch>> {
        // All are checked before any failure counts, so that each has its error reported.
        let all: Vec<_> = operands.iter().map(|it| self.sketch_operand(it)).collect();
        all.into_iter().collect()
    }

    pub(super) fn sketch_operand(&mut self, operand: &Operand) -> Checked<Sketch> {
        match operand {
            Operand::Written(expr) => self.sketch(expr),
            Operand::Checked(expr) => Ok(self.sketch_of(expr)),
        }
    }

    /// Checks an expression only to see what it is. That is remembered, or nested calls would take
    /// twice as long for each level.
    pub(super) fn sketch(&mut self, expr: &ast::Expr) -> Checked<Sketch> {
        let key = (std::ptr::from_ref(expr), self.scopes.current);
        let sketch = match &expr.kind {
            // The call that starts the run is rewritten on the way, so its addresses mean nothing.
            _ if expr.span.file != File::Call
                && let Some(known) = self.body.sketches.get(&key) =>
            {
                return Ok(known.clone());
            }
            Written::Braces(elements) => Sketch::List(
                elements.iter().map(|it| self.sketch(&it.value)).collect::<Checked<_>>()?,
            ),
            Written::Brackets(items) => {
                Sketch::List(items.iter().map(|it| self.sketch(it)).collect::<Checked<_>>()?)
            }
            _ => self.aside(|checker| {
                let checked = checker.stream_object(expr).unwrap_or_else(|| checker.place(expr));
                checked.map(|checked| checker.sketch_of(&checked))
            })?,
        };
        self.body.sketches.insert(key, sketch.clone());
        Ok(sketch)
    }

    /// Checks something that will not be run, and so drops the locals that it has taken.
    pub(super) fn aside<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let (locals, lifetimes) = (self.body.locals.len(), self.body.lifetimes.mark());
        let checked = check(self);
        self.body.locals.truncate(locals);
        self.body.lifetimes.forget_since(lifetimes);
        checked
    }

    pub(super) fn sketch_of(&self, expr: &Expr) -> Sketch {
        let is_literal = matches!(&expr.kind, ExprKind::Dereference(it) if matches!(it.kind, ExprKind::Fill(..)));
        let is_variable = expr.is_place() && !is_literal && !self.is_fresh(expr);
        Sketch::Value {
            ty: expr.ty.clone(),
            is_variable,
            is_null: is_null(expr) && !expr.ty.is_character(),
        }
    }

    /// The function to call. One that stands alone is taken as it is, so that an error can say which argument is wrong.
    pub(super) fn resolve(
        &mut self,
        name: &str,
        all: &[Overload],
        given: &[Option<Argument>],
        operands: &[Operand],
        span: Span,
    ) -> Checked<CallableId> {
        let possible: Vec<_> =
            all.iter().filter(|it| self.may_take(it, operands.len())).cloned().collect();
        if let ([Overload::Function(id)], _) | ([], [Overload::Function(id)]) = (&possible[..], all)
        {
            return Ok(*id);
        }
        let sketches = self.sketches(operands)?;
        self.blame = self.blamed(span);
        match self.cheapest(&possible, given, &sketches, true)? {
            Some((id, _)) => Ok(id),
            None => self.no_overload(name, &sketches, span),
        }
    }

    pub(super) fn no_overload<T>(
        &mut self,
        name: &str,
        sketches: &[Sketch],
        span: Span,
    ) -> Checked<T> {
        let describe = |sketch: &Sketch| match sketch {
            Sketch::Value { ty, .. } => self.describe(&self.decayed_type(ty)),
            Sketch::List(_) => "{…}".to_owned(),
        };
        let found = sketches.iter().map(describe).collect::<Vec<_>>().join(", ");
        self.fail(span, TypeError::NoOverload { name: name.to_owned(), found })
    }

    fn may_take(&self, overload: &Overload, count: usize) -> bool {
        match overload {
            Overload::Function(id) => self.callables[*id].signature.takes(count),
            Overload::Template(template, _) => {
                let rest = function_in(template).parameters.get(count..);
                rest.is_some_and(|rest| rest.iter().all(|it| it.default.is_some()))
            }
        }
    }

    pub(super) fn cheapest(
        &mut self,
        all: &[Overload],
        given: &[Option<Argument>],
        sketches: &[Sketch],
        may_construct: bool,
    ) -> Checked<Option<(CallableId, Cost)>> {
        let mut found = Vec::new();
        for overload in all {
            // At equal cost a plain function is preferred, and then the template that says most of its parameters.
            let (id, vagueness) = match overload {
                _ if !self.may_take(overload, sketches.len()) => continue,
                Overload::Function(id) => (Some(*id), 0),
                Overload::Template(template, scope) => {
                    (self.deduced(template, *scope, given.to_vec(), sketches)?, vagueness(template))
                }
            };
            let Some(id) = id else { continue };
            let signature = self.callables[id].signature.clone();
            let costs = sketches
                .iter()
                .zip(&signature.parameters)
                .map(|(sketch, it)| self.cost(sketch, it, may_construct));
            let total: Option<Cost> = costs.collect::<Checked<Vec<_>>>()?.into_iter().sum();
            let is_const = self.callables[id].syntax().is_some_and(|it| it.is_const);
            found.extend(total.map(|total| ((total, vagueness, is_const), id)));
        }
        Ok(found.into_iter().min_by_key(|(rank, _)| *rank).map(|((cost, ..), id)| (id, cost)))
    }

    fn cost(
        &mut self,
        sketch: &Sketch,
        parameter: &Parameter,
        may_construct: bool,
    ) -> Checked<Option<Cost>> {
        let target = parameter.referent();
        let (is_same, is_variable) = match sketch {
            Sketch::Value { ty, is_variable, .. } => (ty.matches(target), *is_variable),
            Sketch::List(_) => (false, false),
        };
        Ok(match parameter {
            Parameter { is_rvalue: true, .. } if is_same && is_variable => None,
            Parameter { is_rvalue: true, .. } => {
                self.conversion_cost(sketch, target, may_construct)?
            }
            // Visual C++ lets a temporary object be passed by reference, and its courses do so.
            Parameter { is_reference: true, is_const: false, .. } if !is_variable => {
                (is_same && target.struct_id().is_some()).then_some(FAR_FETCHED)
            }
            Parameter { is_reference: true, is_const: false, .. } => is_same.then_some(0),
            _ if is_same => Some(COPIED),
            _ => self.conversion_cost(sketch, target, may_construct)?.map(|cost| cost + COPIED),
        })
    }

    pub(super) fn conversion_cost(
        &mut self,
        sketch: &Sketch,
        to: &Type,
        may_construct: bool,
    ) -> Checked<Option<Cost>> {
        let (from, is_null) = match sketch {
            Sketch::Value { ty, is_null, .. } => (self.decayed_type(ty), *is_null),
            Sketch::List(elements) => return self.list_cost(elements, to, may_construct),
        };
        Ok(match (&from, to) {
            _ if from.matches(to) => Some(0),
            (Type::Primitive(from), Type::Primitive(to)) => {
                let is_promoted =
                    from.promoted() == *to || (*from, *to) == (Primitive::Float, Primitive::Double);
                Some(if is_promoted { PROMOTED } else { CONVERTED })
            }
            (Type::Pointer(_), &Type::BOOL) => Some(FAR_FETCHED + Cost::from(is_null)),
            (_, Type::Pointer(_)) if is_null => Some(FAR_FETCHED),
            (Type::Pointer(from), Type::Pointer(to)) => are_alike(from, to).then_some(CONVERTED),
            _ if !may_construct => None,
            (_, Type::Struct(class)) if self.converting_constructor(*class, sketch)?.is_some() => {
                Some(CONSTRUCTED)
            }
            _ => self.conversion_operator(&from, to)?.map(|_| CONSTRUCTED),
        })
    }

    fn list_cost(
        &mut self,
        elements: &[Sketch],
        to: &Type,
        may_construct: bool,
    ) -> Checked<Option<Cost>> {
        self.complete(to)?;
        let members: Vec<Type> = match (self.listed_type(to), to) {
            (Some(element), _) => vec![element.clone(); elements.len()],
            (_, Type::Array(element, _)) => vec![(**element).clone(); elements.len()],
            (_, Type::Struct(_)) if !may_construct => return Ok(None),
            (_, &Type::Struct(class)) if !self.classes[class].constructors.is_empty() => {
                return Ok(self.list_constructor(class, elements)?.map(|_| CONSTRUCTED));
            }
            (_, &Type::Struct(class)) => {
                self.structs.fields(class).iter().map(|it| it.ty.clone()).collect()
            }
            _ => vec![to.clone()],
        };
        let mut worst = (elements.len() <= members.len()).then_some(match to {
            _ if self.listed_type(to).is_some() => 0,
            Type::Struct(_) => CONSTRUCTED,
            _ => COPIED,
        });
        for (element, member) in elements.iter().zip(&members) {
            let is_text =
                matches!(member, Type::Array(..)) && matches!(element, Sketch::Value { .. });
            let cost = if is_text { Some(0) } else { self.conversion_cost(element, member, true)? };
            worst = worst.zip(cost).map(|(worst, cost)| worst.max(cost));
        }
        Ok(worst)
    }

    /// The constructor for braces with these elements, and whether it takes them as one list.
    pub(super) fn list_constructor(
        &mut self,
        class: usize,
        elements: &[Sketch],
    ) -> Checked<Option<(CallableId, bool)>> {
        let all = self.classes[class].constructors.clone();
        let takes_list = |it: &&Overload| {
            let first = if let Overload::Function(id) = it {
                self.callables[*id].signature.parameters.first()
            } else {
                None
            };
            first.is_some_and(|first| self.listed_type(first.referent()).is_some())
        };
        let listing: Vec<_> = all.iter().filter(takes_list).cloned().collect();
        if !elements.is_empty()
            && let Some((id, _)) =
                self.cheapest(&listing, &[], &[Sketch::List(elements.to_vec())], true)?
        {
            return Ok(Some((id, true)));
        }
        Ok(self
            .cheapest(&all, &[], elements, !matches!(elements, [Sketch::List(_)]))?
            .map(|(id, _)| (id, false)))
    }

    pub(super) fn converting_constructor(
        &mut self,
        class: usize,
        from: &Sketch,
    ) -> Checked<Option<CallableId>> {
        self.complete(&Type::Struct(class))?;
        let is_explicit = |it: &Overload| match it {
            Overload::Function(id) => {
                self.callables[*id].syntax().is_some_and(|it| it.specifiers.is_explicit)
            }
            Overload::Template(template, _) => function_in(template).specifiers.is_explicit,
        };
        let implicit: Vec<_> = self.classes[class]
            .constructors
            .iter()
            .filter(|it| !is_explicit(it))
            .cloned()
            .collect();
        Ok(self.cheapest(&implicit, &[], std::slice::from_ref(from), false)?.map(|(id, _)| id))
    }

    pub(super) fn conversion_operator(
        &mut self,
        from: &Type,
        to: &Type,
    ) -> Checked<Option<CallableId>> {
        let mut found = Vec::new();
        for id in from
            .struct_id()
            .map(|class| self.classes[class].conversions.clone())
            .unwrap_or_default()
        {
            let ty = self.callables[id].signature.result.clone();
            // A stream or a pointer that can be tested is not thereby a number.
            let is_possible = ty != Type::BOOL || *to == Type::BOOL;
            let cost = self.conversion_cost(
                &Sketch::Value { ty, is_variable: false, is_null: false },
                to,
                false,
            )?;
            found.extend(cost.filter(|_| is_possible).map(|cost| (cost, id)));
        }
        Ok(found.into_iter().min().map(|(_, id)| id))
    }

    /// The type of a value of this type, where an array or a function gives a pointer.
    pub(super) fn decayed_type(&self, ty: &Type) -> Type {
        match ty {
            Type::Array(element, _) => Type::Pointer(element.clone()),
            _ if self.structs.kind_of(ty) == Some(StructKind::Function) => ty.pointer(),
            _ => ty.clone(),
        }
    }
}

/// One more than the number of its parameters that take anything at all.
fn vagueness(template: &ast::Template) -> usize {
    let takes_anything = |it: &&ast::Typed| {
        let is_bare = |path: &ast::Path| {
            path[0].arguments.is_none()
                && template.parameters.iter().any(|it| it.name.text == path[0].name.text)
        };
        it.derivations.iter().all(ast::Derivation::is_reference)
            && matches!(&it.specifiers.base, ast::BaseType::Named(path) if is_bare(path))
    };
    1 + function_in(template).parameters.iter().filter(takes_anything).count()
}
