//! Temporary objects, and the calls of destructors.
//!
//! An object that needs its destructor has a flag: a hidden pointer to it, which is null unless it
//! is alive. So any way out of a scope can end just the objects that were made, an exception too.

use super::implicit::Special;
use super::node::{library, nothing, sequence, steps};
use super::overload::Operand;
use super::{Checked, Checker};
use crate::ir::Type;
use crate::ir::routine::Stdlib;
use crate::ir::tree::{Expr, ExprKind, LocalId, Statement};
use crate::source::Span;

/// An object that needs its destructor.
#[derive(Clone)]
pub struct Living {
    flag: LocalId,
    /// Whether it is deleted, as an exception is once it has been caught.
    is_on_heap: bool,
}

#[derive(Default)]
pub struct Lifetimes {
    /// All of the function's, in the order in which they are made.
    all: Vec<Living>,
    /// The variables that are in scope, and the temporaries of the expression that is being checked.
    pub variables: Vec<Living>,
    temporaries: Vec<Living>,
    /// For each temporary, the local that says where it is made. Changing that saves a copy.
    targets: Vec<LocalId>,
}

/// The lengths of those lists at some point.
#[derive(Clone, Copy)]
pub struct Mark {
    all: usize,
    temporaries: usize,
    targets: usize,
}

impl Lifetimes {
    pub fn mark(&self) -> Mark {
        Mark {
            all: self.all.len(),
            temporaries: self.temporaries.len(),
            targets: self.targets.len(),
        }
    }

    pub fn forget_since(&mut self, Mark { all, temporaries, targets }: Mark) {
        self.all.truncate(all);
        self.temporaries.truncate(temporaries);
        self.targets.truncate(targets);
    }

    pub fn made_since(&self, mark: Mark) -> Vec<Living> {
        self.all[mark.all..].to_vec()
    }

    pub fn all(&self) -> Vec<Living> {
        self.all.clone()
    }
}

impl Living {
    pub fn is_same(&self, other: &Self) -> bool {
        self.flag == other.flag
    }
}

impl Checker<'_> {
    /// A temporary object, which `make` makes at the address that it is given.
    pub(super) fn made(
        &mut self,
        ty: &Type,
        span: Span,
        make: impl FnOnce(&mut Self, Expr) -> Checked<Expr>,
    ) -> Checked<Expr> {
        let (room, mut all) = (self.temporary(ty, span)?, Vec::new());
        let target = self.kept(room, &mut all);
        self.body.lifetimes.targets.push(self.body.locals.len() - 1);
        all.push(make(self, target.clone())?);
        if self.needs_destructor(ty) {
            let (living, step) = self.flagged(target.clone(), false);
            self.body.lifetimes.temporaries.push(living);
            all.push(step);
        }
        Ok(sequence(all, target, span).dereferenced(ty.clone(), span))
    }

    /// Whether it is an object that has just been [`made`](Self::made), and so could be made elsewhere.
    pub(super) fn is_fresh(&self, object: &Expr) -> bool {
        matches!(&object.kind, ExprKind::Dereference(address) if self.is_address_of_fresh(address))
    }

    pub(super) fn is_address_of_fresh(&self, address: &Expr) -> bool {
        let all = match &address.kind {
            ExprKind::Convert(inner) => return self.is_address_of_fresh(inner),
            ExprKind::Sequence(all) => all,
            _ => return false,
        };
        matches!(all.last().map(|it| &it.kind), Some(ExprKind::Local(id)) if self.body.lifetimes.targets.binary_search(id).is_ok())
            && matches!(&all[0].kind, ExprKind::Assign(_, room) if matches!(room.kind, ExprKind::Temporary(..)))
    }

    /// What makes a fresh object at `address` instead, where it is no longer a temporary.
    pub(super) fn made_at(&mut self, address: Expr, fresh: Expr) -> Expr {
        let ExprKind::Dereference(mut inner) = fresh.kind else { return fresh };
        while let ExprKind::Convert(address) = inner.kind {
            inner = address;
        }
        let ExprKind::Sequence(mut all) = inner.kind else { return *inner };
        if let ExprKind::Assign(_, room) = &mut all[0].kind {
            **room = address;
        }
        if let Some(ExprKind::Assign(flag, _)) = all.get(2).map(|it| &it.kind) {
            self.body
                .lifetimes
                .temporaries
                .retain(|it| !matches!(flag.kind, ExprKind::Local(id) if id == it.flag));
        }
        all.truncate(2);
        steps(all, fresh.span)
    }

    /// A temporary that a reference is bound to lasts as long as the reference does.
    pub(super) fn prolong_last_temporary(&mut self) {
        let lifetimes = &mut self.body.lifetimes;
        lifetimes.variables.extend(lifetimes.temporaries.pop());
    }

    /// The step that notes that a variable has been made, so that it ends with its scope.
    pub(super) fn begin_variable(&mut self, address: Expr, is_on_heap: bool) -> (Living, Expr) {
        let (living, step) = self.flagged(address, is_on_heap);
        self.body.lifetimes.variables.push(living.clone());
        (living, step)
    }

    /// The step that notes that a constructor has made a member, which only an exception ends here.
    pub(super) fn begin_member(&mut self, address: Expr) -> Option<Statement> {
        let matters = self.exceptions.can_be_caught
            && address.ty.pointee().is_some_and(|ty| self.needs_destructor(ty));
        matters.then(|| Statement::Evaluate(self.flagged(address, false).1))
    }

    fn flagged(&mut self, address: Expr, is_on_heap: bool) -> (Living, Expr) {
        let span = address.span;
        let living = Living { flag: self.local(None, address.ty.clone(), span), is_on_heap };
        self.body.lifetimes.all.push(living.clone());
        let step = self.flag_of(&living, span).assigned(address, span);
        (living, step)
    }

    fn flag_of(&self, living: &Living, span: Span) -> Expr {
        ExprKind::Local(living.flag).typed(self.body.locals[living.flag].ty.clone(), span)
    }

    pub(super) fn clear_flag(&self, living: &Living, span: Span) -> Expr {
        let flag = self.flag_of(living, span);
        let null = Expr::constant(0, flag.ty.clone(), span);
        flag.assigned(null, span)
    }

    pub(super) fn lifetime_prologue(&self) -> Vec<Statement> {
        let clear = |living: &Living| {
            Statement::Evaluate(self.clear_flag(living, self.body.locals[living.flag].span))
        };
        self.body.lifetimes.all.iter().map(clear).collect()
    }

    /// An expression that is part of no other, after which its temporaries end.
    pub(super) fn whole(&mut self, mut expr: Expr) -> Expr {
        if let Some(after) = self.end_temporaries(expr.span) {
            expr.wrap(|expr| ExprKind::Then(expr, after.into()));
        }
        expr
    }

    /// The same for one whose value is not used.
    pub(super) fn evaluated(&mut self, expr: Expr) -> Vec<Statement> {
        let after = self.end_temporaries(expr.span);
        [expr].into_iter().chain(after).map(Statement::Evaluate).collect()
    }

    fn end_temporaries(&mut self, span: Span) -> Option<Expr> {
        let temporaries = std::mem::take(&mut self.body.lifetimes.temporaries);
        self.destruction(&temporaries, span)
    }

    /// At the end of a scope, which began with so many variables alive.
    pub(super) fn end_objects(&mut self, outer: usize, span: Span) -> Option<Statement> {
        let destruction = self.destruction_since(outer, span);
        self.body.lifetimes.variables.truncate(outer);
        destruction.map(Statement::Evaluate)
    }

    /// For a jump out of the scopes of all but the first `outer` variables.
    pub(super) fn destruction_since(&mut self, outer: usize, span: Span) -> Option<Expr> {
        let variables = self.body.lifetimes.variables[outer..].to_vec();
        self.destruction(&variables, span)
    }

    /// Ends those that are alive, the last first.
    pub(super) fn destruction(&mut self, objects: &[Living], span: Span) -> Option<Expr> {
        let end = |living: &Living| {
            let (flag, mut all) = (self.flag_of(living, span), Vec::new());
            let address = self.kept(flag.clone(), &mut all);
            all.push(self.clear_flag(living, span));
            all.extend(if living.is_on_heap {
                self.deleted(address, span)
            } else {
                self.destroy(address, span)
            });
            ExprKind::Conditional(flag.into(), steps(all, span).into(), nothing(span).into())
                .typed(Type::Void, span)
        };
        (!objects.is_empty()).then(|| steps(objects.iter().rev().map(end).collect(), span))
    }

    /// Runs the destructors of the object at `address`. Its memory is not freed.
    pub(super) fn destroy(&mut self, address: Expr, span: Span) -> Checked<Expr> {
        match address.ty.pointee().cloned().filter(|ty| self.needs_destructor(ty)) {
            None => Ok(nothing(span)),
            Some(Type::Struct(class)) => {
                self.call_special(class, Special::Destroy, address, None, span)
            }
            Some(array) => self.for_each_element("__destroy_each", address, &array, None, span),
        }
    }

    /// `delete pointer`, for one object or for an array.
    pub(super) fn deleted(&mut self, pointer: Expr, span: Span) -> Checked<Expr> {
        if let Some(ty) = pointer.ty.pointee().filter(|ty| self.needs_destructor(ty)) {
            let first = ty.innermost().pointer();
            return self.call_library(
                "__delete",
                vec![Operand::Checked(ExprKind::Convert(pointer.into()).typed(first, span))],
                span,
            );
        }
        let pointer = self.converted(pointer, &Type::Void.pointer())?;
        Ok(library(Stdlib::Free, vec![pointer], Type::Void, span))
    }
}
