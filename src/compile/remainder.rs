//! For each call, the expression around it: as written, but with a hole for the result, and with
//! formulas for the numbers that are known by then.
//!
//! A macro's code has the span of its use, and typing adds steps of its own. So only operands that
//! lie apart in the source are replaced, and the rest stays as it is.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Emitter;
use crate::bytecode::{Address, Formula, Instruction, Piece, Remainder};
use crate::ir::tree::{Expr, ExprKind, LocalId};
use crate::ir::{Logic, Primitive, Type};
use crate::source::Span;

/// No frame has room for an expression of more nodes or tokens than this.
const LARGEST: usize = 160;

/// What a statement does with the value of its expression.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Dropped,
    Tested,
    /// With the span of the statement.
    Returned(Span),
}

/// What stands in the place of some tokens.
enum Change {
    Hole,
    Number(Formula, Primitive),
    Nothing,
}

/// The expressions from a whole one down to a call in it.
type Path<'a> = Vec<&'a Expr>;

/// Writes the remainder of one call.
struct Writer<'a> {
    emitter: &'a Emitter<'a>,
    /// The locals whose values may be others by the time that they are read.
    assigned: &'a BTreeSet<LocalId>,
    changes: Vec<(Span, Change)>,
}

impl Emitter<'_> {
    /// For the calls in a whole expression, whose code is from `start` on.
    pub(super) fn note_remainders(&mut self, whole: &Expr, usage: Use, start: Address) {
        let is_call = |&address: &Address| {
            matches!(self.program.code[address as usize], Instruction::Call(_))
        };
        let calls: Vec<_> = (start..self.here()).filter(is_call).collect();
        if calls.is_empty() || size(whole) > LARGEST {
            return;
        }
        let (mut paths, mut assigned) = (Vec::new(), BTreeSet::new());
        find_calls(&mut vec![whole], &mut paths);
        // The outermost assignment comes after all else.
        whole.each_operand(|operand| operand.find_assigned(&mut assigned));
        for (path, address) in paths.iter().zip(calls) {
            let writer = Writer { emitter: self, assigned: &assigned, changes: Vec::new() };
            let remainder = writer.remainder(path, usage, address + 1);
            self.program.outline.remainders.extend(remainder);
        }
    }
}

/// In the order of their code.
fn find_calls<'a>(path: &mut Path<'a>, found: &mut Vec<Path<'a>>) {
    let expr = path[path.len() - 1];
    expr.each_operand(|operand| {
        path.push(operand);
        find_calls(path, found);
        path.pop();
    });
    found.extend(matches!(expr.kind, ExprKind::Call(..)).then(|| path.clone()));
}

impl Writer<'_> {
    fn remainder(
        mut self,
        path: &[&Expr],
        usage: Use,
        return_address: Address,
    ) -> Option<Remainder> {
        let (whole, call) = (path[0], path[path.len() - 1]);
        let hole = self.written_call(call).unwrap_or(call.span);
        // A macro that makes a call may do more than that.
        let is_in_macro = path.iter().any(|outer| outer.span == hole && computes(outer));
        if call.ty == Type::Void || is_in_macro {
            return None;
        }
        let mut height = self.emitter.slots;
        for pair in path.windows(2) {
            height += self.step_into(pair[0], pair[1], height);
        }
        self.changes.push((hole, Change::Hole));
        self.changes.sort_by_key(|(span, _)| *span);

        let mut span = whole.span;
        whole.each_operand(|operand| span = span.to(operand.span));
        let tokens = self.balanced(self.tokens_in(span));
        let own = self.pieces(tokens.clone())?;
        let is_bare = own.iter().all(|piece| match piece {
            Piece::Text(text) => text.chars().all(|it| "( )".contains(it)),
            other => matches!(other, Piece::Hole),
        });
        let pieces = match usage {
            Use::Dropped if is_bare => return None,
            Use::Returned(statement) if is_bare => {
                self.pieces(self.tokens_in(statement).start..tokens.end)?
            }
            Use::Tested => self.pieces(self.with_keyword(tokens))?,
            Use::Dropped | Use::Returned(_) => own,
        };
        let is_worked_out_and_returned =
            matches!(usage, Use::Returned(_)) && !is_bare && !only_stores(path);
        Some(Remainder { return_address, pieces, is_worked_out_and_returned })
    }

    /// Notes the changes to the other operands of `outer`, whose own words start at `height` in the
    /// frame. Returns how many words it keeps there while `inner` is evaluated.
    fn step_into(&mut self, outer: &Expr, inner: &Expr, height: usize) -> usize {
        let operands = operands(outer);
        let position = operands.iter().position(|&it| std::ptr::eq(it, inner)).unwrap_or_default();
        let is_stacked = matches!(
            outer.kind,
            ExprKind::Arithmetic(..)
                | ExprKind::Compare(..)
                | ExprKind::Offset(..)
                | ExprKind::Element(..)
                | ExprKind::Call(..)
                | ExprKind::Library(..)
        );
        match &outer.kind {
            _ if !is_as_written(outer) => {}
            // Only the branch that was taken is left.
            ExprKind::Conditional(condition, _, last) if position > 0 => {
                let before = Span { end: inner.span.start, ..condition.span };
                let after = Span { start: inner.span.end, ..last.span };
                self.changes.extend([before, after].map(|span| (span, Change::Nothing)));
            }
            ExprKind::Logic(logic, left, _) if position > 0 => {
                let truth = Formula::Constant((*logic == Logic::And).into());
                self.changes.push((left.span, Change::Number(truth, Primitive::Bool)));
            }
            _ => {
                for (index, operand) in operands.iter().enumerate() {
                    match operand.ty.primitive() {
                        _ if index == position || operand.as_constant().is_some() => {}
                        Some(ty) if is_stacked && index < position => {
                            let number = Change::Number(Formula::Word(height + index), ty);
                            self.changes.push((operand.span, number));
                        }
                        _ => self.put_in_numbers(operand, is_target(outer, index)),
                    }
                }
            }
        }
        match &outer.kind {
            ExprKind::Assign(place, _) if position > 0 => {
                usize::from(!matches!(place.kind, ExprKind::Local(id) if self.is_in_slot(id)))
            }
            // The address of the whole, and that of the part.
            ExprKind::Fill(..) if position > 0 => 2,
            _ if is_stacked => position,
            _ => 0,
        }
    }

    /// Replaces the parts of an operand that need nothing but the frame's slots.
    fn put_in_numbers(&mut self, expr: &Expr, is_assigned_to: bool) {
        match self.formula(expr).zip(expr.ty.primitive()) {
            _ if expr.as_constant().is_some() => {}
            Some((formula, ty)) if !is_assigned_to => {
                self.changes.push((expr.span, Change::Number(formula, ty)));
            }
            _ if is_as_written(expr) => {
                for (index, operand) in operands(expr).into_iter().enumerate() {
                    self.put_in_numbers(operand, is_target(expr, index));
                }
            }
            _ => {}
        }
    }

    fn formula(&self, expr: &Expr) -> Option<Formula> {
        let ty = expr.ty.primitive()?;
        Some(match &expr.kind {
            ExprKind::Constant(word) => Formula::Constant(*word),
            ExprKind::Local(id) if self.is_in_slot(*id) && !self.assigned.contains(id) => {
                Formula::Word(*id)
            }
            ExprKind::Convert(operand) => {
                Formula::Convert(operand.ty.primitive()?, ty, self.formula(operand)?.into())
            }
            ExprKind::Arithmetic(operator, left, right) => Formula::Arithmetic(
                *operator,
                ty,
                [self.formula(left)?, self.formula(right)?].into(),
            ),
            _ => return None,
        })
    }

    fn is_in_slot(&self, id: LocalId) -> bool {
        self.emitter.variables[id].home.is_none()
    }

    fn tokens_in(&self, span: Span) -> Range<usize> {
        let tokens = &self.emitter.program.outline.tokens;
        let first_from =
            |offset| tokens.partition_point(|it| (it.file, it.start) < (span.file, offset));
        first_from(span.start)..first_from(span.end)
    }

    fn token(&self, position: usize) -> &str {
        let program = &self.emitter.program;
        program.outline.tokens.get(position).map_or("", |token| program.source.slice(*token))
    }

    /// With the brackets that it leaves open closed, and without a last `;`.
    fn balanced(&self, mut run: Range<usize>) -> Range<usize> {
        let nesting = |position| match self.token(position) {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        };
        let mut depth: i32 = run.clone().take(LARGEST).map(nesting).sum();
        while depth > 0 && run.len() <= LARGEST {
            depth += nesting(run.end);
            run.end += 1;
        }
        run.start..run.end - usize::from(!run.is_empty() && self.token(run.end - 1) == ";")
    }

    /// In `MAX(f(l), f(r))` a call may have the span of the whole, but its arguments have their own.
    fn written_call(&self, call: &Expr) -> Option<Span> {
        let first = self.tokens_in(operands(call).first()?.span).start;
        let name = first.checked_sub(2).filter(|_| self.token(first - 1) == "(")?;
        let tokens = self.emitter.program.outline.tokens.get(self.balanced(name..first))?;
        Some(tokens[0].to(*tokens.last()?)).filter(|span| call.span.contains(*span))
    }

    /// A condition with the `if (` and `)` around it, where it has them.
    fn with_keyword(&self, condition: Range<usize>) -> Range<usize> {
        let wider = condition.start.saturating_sub(2)..condition.end + 1;
        let is_enclosed = self.token(wider.start + 1) == "(" && self.token(condition.end) == ")";
        if is_enclosed { wider } else { condition }
    }

    /// On one line and without comments. `None` if the tokens are too many, or the call is not among them.
    fn pieces(&self, run: Range<usize>) -> Option<Vec<Piece>> {
        let program = &self.emitter.program;
        let tokens = program.outline.tokens.get(run).filter(|it| it.len() <= LARGEST)?;
        let change_at = |token: &Span| self.changes.iter().position(|it| it.0.contains(*token));
        let (mut pieces, mut text, mut end) = (Vec::new(), String::new(), None);
        let (mut is_past_hole, mut skips_gap) = (false, false);
        for group in tokens.chunk_by(|a, b| change_at(a) == change_at(b)) {
            let (first, last) = (group[0], group[group.len() - 1]);
            let change = change_at(&first).map(|index| &self.changes[index].1);
            let is_nothing = matches!(change, Some(Change::Nothing));
            let has_gap = end.replace(last.end).is_some_and(|end| end < first.start);
            // What is dropped takes with it the space that is on the side of the hole.
            let is_dropped = skips_gap || is_nothing && is_past_hole;
            text.extend((has_gap && !is_dropped).then_some(' '));
            skips_gap = is_nothing && !is_past_hole;
            is_past_hole |= matches!(change, Some(Change::Hole));
            let piece = match change {
                None => {
                    text += &self.text(group);
                    continue;
                }
                Some(Change::Nothing) => continue,
                Some(Change::Hole) => Piece::Hole,
                Some(Change::Number(formula, ty)) => Piece::Number {
                    formula: formula.clone(),
                    ty: *ty,
                    written: self.text(group).into(),
                },
            };
            pieces.extend([Piece::Text(std::mem::take(&mut text).into()), piece]);
        }
        pieces.push(Piece::Text(text.into()));
        pieces.iter().any(|piece| matches!(piece, Piece::Hole)).then_some(pieces)
    }

    fn text(&self, tokens: &[Span]) -> String {
        let source = &self.emitter.program.source;
        let touching = tokens.chunk_by(|a, b| a.end == b.start);
        let words: Vec<_> = touching.map(|it| source.slice(it[0].to(it[it.len() - 1]))).collect();
        words.join(" ")
    }
}

fn operands(expr: &Expr) -> Vec<&Expr> {
    let mut all = Vec::new();
    expr.each_operand(|operand| all.push(operand));
    all
}

fn size(expr: &Expr) -> usize {
    1 + operands(expr).into_iter().map(size).sum::<usize>()
}

/// Whether it makes a new value, and does not only pass one on.
fn computes(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Arithmetic(..) | ExprKind::Compare(..) | ExprKind::Logic(..) => true,
        ExprKind::Library(..) | ExprKind::Dereference(_) => expr.ty.scalar().is_some(),
        _ => false,
    }
}

/// Whether the value of the whole is plainly that of the call, as in `memo[n] = f(n)`.
fn only_stores(path: &[&Expr]) -> bool {
    path[..path.len() - 1].iter().all(|outer| matches!(outer.kind, ExprKind::Assign(..)))
}

fn is_target(expr: &Expr, position: usize) -> bool {
    position == 0 && matches!(expr.kind, ExprKind::Assign(..) | ExprKind::Update { .. })
}

/// Whether its operands lie apart, and in order. Typing adds constants, as the 0 of `-x`.
fn is_as_written(expr: &Expr) -> bool {
    let mut operands = operands(expr);
    let is_choice = matches!(expr.kind, ExprKind::Conditional(..) | ExprKind::Logic(..));
    operands.retain(|it| {
        is_choice || it.as_constant().is_none() && !matches!(it.kind, ExprKind::Temporary(..))
    });
    operands.is_sorted_by(|a, b| a.span.file == b.span.file && a.span.end <= b.span.start)
}
