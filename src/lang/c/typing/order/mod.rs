//! Finds the expressions whose result depends on an order that C leaves open.
//!
//! In `n * fact(--n)` the text shows it. In `count + visit(t)` only the run can tell whether the
//! call changes `count`, so the machine is asked to watch, wherever the call might.

mod location;
mod reach;

use location::{access, is_nameless};
use reach::{Objects, Reach};

use crate::ir::check::{Access, Watch};
use crate::ir::tree::{Expr, ExprKind, Function, Local};
use crate::ir::{Operator, Warning};
use crate::source::{Located, Source, Span};

/// An expression's further accesses are not compared, so that a huge one takes no long time.
const MOST_ACCESSES: usize = 24;
/// Each watch takes a local, and a function gets none once it has this many.
const MOST_LOCALS: usize = 1000;

/// Gives the warnings that the text shows, and puts the watches in.
pub fn check(functions: &mut [Function], source: &Source, is_cpp: bool) -> Vec<Located<Warning>> {
    let (reach, mut warnings) = (Reach::of(functions), Vec::new());
    for Function { body, locals, .. } in functions.iter_mut().filter(|it| !it.is_library) {
        let mut order = Order { source, is_cpp, reach: &reach, locals, warnings: &mut warnings };
        body.visit(&mut |expr, _| drop(order.effects(expr)));
    }
    warnings
}

/// What evaluating an expression does.
#[derive(Default)]
struct Effects {
    reads: Vec<Access>,
    writes: Vec<Access>,
    /// The writes that may still be to come when its value is ready, as in `i++`.
    late_writes: Vec<Access>,
    /// What its calls compute their results from.
    read_by_calls: Vec<Access>,
    changed_by_calls: Objects,
}

impl Effects {
    fn add(&mut self, other: Self) {
        include(&mut self.reads, other.reads);
        include(&mut self.writes, other.writes);
        include(&mut self.late_writes, other.late_writes);
        include(&mut self.read_by_calls, other.read_by_calls);
        self.changed_by_calls.add(other.changed_by_calls);
    }

    /// Marks one of C's sequence points.
    fn settled(self) -> Self {
        Self { late_writes: Vec::new(), ..self }
    }
}

fn include(all: &mut Vec<Access>, more: impl IntoIterator<Item = Access>) {
    for access in more {
        if all.len() < MOST_ACCESSES && find(all, &access).is_none() {
            all.push(access);
        }
    }
}

fn find<'a>(all: &'a [Access], wanted: &Access) -> Option<&'a Access> {
    all.iter().find(|access| access.location == wanted.location)
}

struct Order<'a> {
    source: &'a Source,
    is_cpp: bool,
    reach: &'a Reach,
    locals: &'a mut Vec<Local>,
    warnings: &'a mut Vec<Located<Warning>>,
}

impl Order<'_> {
    fn effects(&mut self, expr: &mut Expr) -> Effects {
        let span = expr.span;
        match &mut expr.kind {
            ExprKind::Local(_) | ExprKind::Dereference(_) => {
                let read = access(expr, self.locals);
                let mut effects = self.in_turn(expr.operands_mut());
                include(&mut effects.reads, read);
                effects
            }
            ExprKind::Assign(place, value) => self.assignment(place, value, false, span),
            ExprKind::Update { place, value, .. } => self.assignment(place, value, true, span),
            ExprKind::Sequence(steps) if !self.is_cpp && self.is_one_update(steps) => {
                self.split_update(steps, span)
            }
            ExprKind::Logic(..)
            | ExprKind::Conditional(..)
            | ExprKind::Sequence(_)
            | ExprKind::Then(..)
            | ExprKind::Fill(..) => self.in_turn(expr.operands_mut()),
            ExprKind::Call(id, arguments) => {
                let (id, mut read) = (*id, self.reach.read_by(*id, arguments, self.locals));
                // What the library reads goes by the call's name, as its insides are never shown.
                for access in read.iter_mut().filter(|it| !it.span.is_written()) {
                    access.span = span;
                }
                // Since C++17 a method's object comes before its arguments.
                let mut object = expr.operands_mut();
                let arguments = object.split_off(usize::from(self.reach.methods[id]));
                let mut effects = self.in_turn(object).settled();
                effects.add(self.in_any_order(arguments, span).settled());
                include(&mut effects.read_by_calls, read);
                effects.changed_by_calls.add(self.reach.changed_by(id));
                effects
            }
            ExprKind::Library(..) => self.in_any_order(expr.operands_mut(), span).settled(),
            // `pop() + pop()` is the same either way round, and so is `roll() % 6 + roll() % 6`.
            ExprKind::Arithmetic(operator, left, right)
                if commutes(*operator) && self.are_alike(left, right) =>
            {
                let mut both = [self.effects(left), self.effects(right)];
                let read = both.each_mut().map(|it| std::mem::take(&mut it.read_by_calls));
                let mut effects = self.unordered(expr.operands_mut(), both.into(), span);
                include(&mut effects.read_by_calls, read.into_iter().flatten());
                effects
            }
            _ => self.in_any_order(expr.operands_mut(), span),
        }
    }

    fn are_alike(&self, left: &Expr, right: &Expr) -> bool {
        // Within a macro, both have the place of its name.
        let have_same_text = left.span != right.span
            && self.source.slice(left.span) == self.source.slice(right.span);
        have_same_text || are_like_calls(left, right)
    }

    fn in_turn(&mut self, operands: Vec<&mut Expr>) -> Effects {
        operands.into_iter().fold(Effects::default(), |earlier, operand| {
            let mut effects = earlier.settled();
            effects.add(self.effects(operand));
            effects
        })
    }

    fn in_any_order(&mut self, mut operands: Vec<&mut Expr>, whole: Span) -> Effects {
        let each = operands.iter_mut().map(|operand| self.effects(operand)).collect();
        self.unordered(operands, each, whole)
    }

    /// Compares each operand's effects with those of the others, and gives them all.
    fn unordered(&mut self, operands: Vec<&mut Expr>, each: Vec<Effects>, whole: Span) -> Effects {
        for (index, operand) in operands.into_iter().enumerate() {
            let others = each.iter().enumerate().take(MOST_ACCESSES).filter(|it| it.0 != index);
            let mut watched = Vec::new();
            for (_, other) in others {
                self.compare(&each[index].writes, other, whole);
                let reads = other.reads.iter().chain(&other.read_by_calls);
                let changed = each[index].changed_by_calls;
                let at_risk = |read: &&Access| self.reach.may_change(changed, read, self.locals);
                include(&mut watched, reads.filter(at_risk).cloned());
            }
            self.watch(operand, watched, whole);
        }
        each.into_iter().fold(Effects::default(), |mut all, one| {
            all.add(one);
            all
        })
    }

    fn compare(&mut self, writes: &[Access], other: &Effects, whole: Span) {
        let text = |span| self.source.slice(span).to_owned();
        let conflict = writes.iter().find_map(|write| {
            let changed = find(&other.writes, write)
                .map(|_| Warning::ChangedTwice { name: text(write.span) });
            changed.or_else(|| {
                find(&other.reads, write)
                    .map(|read| Warning::ReadAndChanged { name: text(read.span) })
            })
        });
        self.warnings.extend(conflict.map(|warning| whole.with(warning)));
    }

    fn watch(&mut self, mut operand: &mut Expr, reads: Vec<Access>, whole: Span) {
        if reads.is_empty() || self.locals.len() > MOST_LOCALS {
            return;
        }
        // The wrapper goes around the value, and not around the step that keeps it aside.
        if matches!(operand.kind, ExprKind::Assign(..)) && self.is_kept(operand) {
            operand = operand.operands_mut().remove(1);
        }
        let call = operand.span;
        let watch = |read: Access| {
            self.locals.push(Local::nameless(read.ty.clone(), call));
            Watch { read, earlier: self.locals.len() - 1, call, whole }
        };
        let watches = reads.into_iter().map(watch).collect();
        operand.wrap(|operand| ExprKind::Watched(operand, watches));
    }

    /// The store comes after both sides are known, but not always after an `i++` inside them.
    fn assignment(
        &mut self,
        place: &mut Expr,
        value: &mut Expr,
        is_update: bool,
        whole: Span,
    ) -> Effects {
        let target = access(place, self.locals);
        let mut sides = place.operands_mut();
        // Since C++17 the right side comes first, with all its effects.
        let mut effects = if self.is_cpp {
            sides.insert(0, value);
            self.in_turn(sides).settled()
        } else {
            sides.push(value);
            self.in_any_order(sides, whole)
        };
        if let Some(target) = target {
            if find(&effects.late_writes, &target).is_some() {
                let name = self.source.slice(target.span).to_owned();
                self.warnings.push(whole.with(Warning::ChangedTwice { name }));
            }
            include(&mut effects.reads, is_update.then(|| target.clone()));
            include(&mut effects.writes, [target.clone()]);
            include(&mut effects.late_writes, [target]);
        }
        effects
    }

    /// Whether these are the steps that typing makes of one `x += f()`.
    fn is_one_update(&self, steps: &[Expr]) -> bool {
        matches!(steps, [kept @ .., Expr { kind: ExprKind::Update { .. }, .. }]
            if kept.iter().all(|step| self.is_kept(step)))
    }

    fn is_kept(&self, step: &Expr) -> bool {
        matches!(&step.kind, ExprKind::Assign(place, _) if is_nameless(place, self.locals))
    }

    /// C reads `x` after the call, but in no set order with anything else.
    fn split_update(&mut self, steps: &mut [Expr], whole: Span) -> Effects {
        let Some((update, kept)) = steps.split_last_mut() else { return Effects::default() };
        let (mut effects, last) =
            (self.in_any_order(kept.iter_mut().collect(), whole), self.effects(update));
        self.compare(&effects.writes, &last, whole);
        effects.add(last);
        effects
    }
}

fn commutes(operator: Operator) -> bool {
    use Operator::{Add, And, Multiply, Or, Xor};
    matches!(operator, Add | Multiply | And | Or | Xor)
}

fn are_like_calls(left: &Expr, right: &Expr) -> bool {
    match (&left.kind, &right.kind) {
        (ExprKind::Convert(left), ExprKind::Convert(right)) => are_like_calls(left, right),
        (ExprKind::Call(left, _), ExprKind::Call(right, _)) => left == right,
        _ => false,
    }
}
