//! `break`, `continue` and `return`, and the `finally` blocks that they pass on their way out.

use std::rc::Rc;

use super::operator::compare;
use super::types::Ty;
use super::{Checked, Checker, JavaError, Value, int};
use crate::ir::Comparison;
use crate::ir::tree::{LabelId, Statement};
use crate::lang::java::syntax::ast::{self, Name};
use crate::source::Span;

#[derive(Default)]
pub struct Jumps {
    /// Each with the number of `finally` blocks around it.
    targets: Vec<(Target, usize)>,
    finallies: Vec<Finally>,
}

pub struct Target {
    pub name: Option<Rc<str>>,
    pub end: LabelId,
    /// Where `continue` goes, in a loop.
    pub next: Option<LabelId>,
    /// Whether a jump without a name may mean it.
    pub is_implied: bool,
}

/// Its code is there once. Each way into it first notes, in `way`, the number of its way on.
struct Finally {
    entry: LabelId,
    way: Value,
    exits: Vec<Exit>,
}

/// A statement that leaves, and how many `finally` blocks are still around where it leads.
struct Exit {
    statement: Statement,
    depth: usize,
}

impl Checker<'_> {
    pub(super) fn with_target<T>(
        &mut self,
        target: Target,
        check: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let jumps = &mut self.body.jumps;
        jumps.targets.push((target, jumps.finallies.len()));
        let checked = check(self);
        self.body.jumps.targets.pop();
        checked
    }

    pub(super) fn jump_out(
        &mut self,
        name: Option<&Name>,
        is_continue: bool,
        span: Span,
    ) -> Checked<Statement> {
        let found = self.body.jumps.targets.iter().rev().find_map(|(target, depth)| {
            let is_meant =
                name.map_or(target.is_implied, |it| target.name.as_ref() == Some(&it.text));
            Some((if is_continue { target.next? } else { target.end }, *depth)).filter(|_| is_meant)
        });
        let keyword = if is_continue { "continue" } else { "break" };
        let (label, depth) = found.ok_or_else(|| JavaError::MisplacedJump { keyword }.at(span))?;
        Ok(Statement::Sequence(vec![
            Statement::Pass(span),
            self.leave(Statement::Goto(label, span), depth, span),
        ]))
    }

    pub(super) fn return_statement(
        &mut self,
        value: Option<&ast::Expr>,
        span: Span,
    ) -> Checked<Vec<Statement>> {
        let (result, mut steps) = (self.body.result.clone(), Vec::new());
        let value = match value {
            _ if matches!(self.body.node, super::Node::Class(_)) => {
                return Err(JavaError::MisplacedJump { keyword: "return" }.at(span));
            }
            Some(value) => Some(self.initial(value, &result)?),
            None if self.body.is_constructor => Some(self.this(span)?),
            None if result == Ty::Void => None,
            None => return self.mismatch(&Ty::Void, &result, span),
        };
        let value = value.map(|it| {
            if self.body.jumps.finallies.is_empty() { it } else { self.kept(it, &mut steps) }
        });
        let exit = self.leave(Statement::Return(value.map(|it| it.expr), span), 0, span);
        Ok(steps.into_iter().map(Statement::Evaluate).chain([exit]).collect())
    }

    /// How many `finally` blocks are around this code.
    pub(super) fn finally_depth(&self) -> usize {
        self.body.jumps.finallies.len()
    }

    /// `statement`, by way of each `finally` block around this code but the outermost `depth`.
    pub(super) fn leave(&mut self, statement: Statement, depth: usize, span: Span) -> Statement {
        let Some(finally) = self.body.jumps.finallies[depth..].last_mut() else { return statement };
        let note = finally.way.expr.clone().assigned(int(finally.exits.len() as i64, span), span);
        finally.exits.push(Exit { statement, depth });
        Statement::Sequence(vec![Statement::Evaluate(note), Statement::Goto(finally.entry, span)])
    }

    /// `guarded` has to end by leaving. Every way out of it then goes through the block.
    pub(super) fn with_finally(
        &mut self,
        block: &ast::Block,
        guarded: impl FnOnce(&mut Self) -> Checked<Vec<Statement>>,
    ) -> Checked<Vec<Statement>> {
        let (entry, (_, way)) = (self.body.label(), self.local(None, Ty::INT, block.open));
        self.body.jumps.finallies.push(Finally { entry, way: way.clone(), exits: Vec::new() });
        let statements = guarded(self);
        let exits = self.body.jumps.finallies.pop().map(|it| it.exits).unwrap_or_default();
        let mut statements = statements?;
        statements.extend([Statement::Label(entry), self.block(block)?]);
        for (number, exit) in (0..).zip(exits) {
            let (other, span) = (self.body.label(), block.close);
            let is_it = compare(Comparison::Equal, way.expr.clone(), int(number, span), span);
            statements.extend([
                Statement::Unless(is_it, other),
                self.leave(exit.statement, exit.depth, span),
                Statement::Label(other),
            ]);
        }
        Ok(statements)
    }
}
