//! Statements. Branches, loops and `switch` all become labels and jumps.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::lifetime::Living;
use super::{Checked, Checker, TypeError};
use crate::ir::tree::{Expr, ExprKind, LabelId, Statement};
use crate::ir::{Comparison, Type, Word};
use crate::lang::c::syntax::ast::{self, StatementKind};
use crate::source::{Span, most_similar};

/// Where the jumps of the function being checked go.
#[derive(Default)]
pub struct Jumps {
    pub may_skip_declarations: bool,
    named_labels: HashMap<Rc<str>, LabelId>,
    /// With the objects that are alive at each.
    placed_labels: HashMap<Rc<str>, Vec<Living>>,
    gotos: Vec<Goto>,
    break_to: Option<Target>,
    continue_to: Option<Target>,
    switch: Option<Switch>,
}

/// A label, and how many objects are alive there.
type Target = (LabelId, usize);

struct Goto {
    name: ast::Name,
    /// Where objects are alive, it goes first to code that ends those which it leaves.
    detour: Option<(LabelId, Vec<Living>)>,
}

struct Switch {
    ty: Type,
    cases: Vec<(Word, LabelId)>,
    /// The values that have a label, where `None` is `default`.
    seen: HashSet<Option<Word>>,
    default: Option<LabelId>,
}

impl Checker<'_> {
    /// The statements of a block, between its two braces, in the scope that is open.
    pub(super) fn block(&mut self, block: &ast::Block) -> Vec<Statement> {
        let mut statements = vec![Statement::Pass(block.open)];
        statements.extend(block.statements.iter().map(|each| self.statement(each)));
        statements.push(Statement::Pass(block.close));
        statements
    }

    /// A statement with an error becomes an empty one, so that the next is still checked.
    pub(super) fn statement(&mut self, statement: &ast::Statement) -> Statement {
        self.checked_statement(statement).unwrap_or(Statement::Sequence(Vec::new()))
    }

    fn checked_statement(&mut self, statement: &ast::Statement) -> Checked<Statement> {
        let span = statement.span;
        match &statement.kind {
            StatementKind::Empty => Ok(Statement::Pass(span)),
            StatementKind::Expression(expr) => {
                // `(void)f();` is as much a whole statement as `f();`.
                let expr = match &expr.kind {
                    ast::ExprKind::Cast(ty, inner)
                        if matches!(ty.specifiers.base, ast::BaseType::Void)
                            && ty.derivations.is_empty() =>
                    {
                        inner
                    }
                    _ => expr,
                };
                let checked = self.effect(expr)?;
                let checked = if matches!(expr.kind, ast::ExprKind::Name(_)) {
                    self.decayed(checked)
                } else {
                    checked
                };
                self.refuse_function(&checked)?;
                Ok(Statement::Simple(span, self.evaluated(checked)))
            }
            StatementKind::Declaration(declaration) => {
                let (first, statements) = (self.body.locals.len(), self.declaration(declaration));
                let counts = declaration.declarators.iter().any(|each| each.initializer.is_some())
                    || self.body.locals[first..].iter().any(|local| self.is_object(&local.ty));
                Ok(if counts {
                    Statement::Simple(span, statements)
                } else {
                    Statement::Sequence(statements)
                })
            }
            StatementKind::Block(block) => {
                self.scoped(block.close, |checker| Ok(checker.block(block)))
            }
            StatementKind::Declaring(declaration, statement) => self
                .scoped(last_of(span), |checker| {
                    Ok(vec![checker.statement(declaration), checker.statement(statement)])
                }),
            StatementKind::RangeFor { element, range, body } => {
                self.scoped(last_of(span), |checker| checker.range_for(element, range, body, span))
            }
            StatementKind::Try { body, handlers } => self.try_and_catch(body, handlers, span),
            StatementKind::If { condition, then, otherwise } => {
                self.if_statement(span, condition, then, otherwise.as_ref())
            }
            StatementKind::For { start, tested, condition, step, body } => {
                self.scoped(last_of(span), |checker| {
                    checker.for_statement(
                        span,
                        start.as_deref(),
                        tested.as_deref(),
                        condition.as_ref(),
                        step.as_ref(),
                        body,
                    )
                })
            }
            StatementKind::DoWhile { body, condition } => self.do_statement(span, body, condition),
            StatementKind::Switch { subject, body } => self.switch_statement(span, subject, body),
            StatementKind::Labelled { labels, statement } => {
                let labels: Vec<_> =
                    labels.iter().map(|(label, span)| self.label(label, *span)).collect();
                let statement = statement.as_ref().map(|inner| Ok(self.statement(inner)));
                labels.into_iter().chain(statement).collect::<Checked<_>>().map(Statement::Sequence)
            }
            StatementKind::Goto(name) => Ok(self.goto(name, span)),
            StatementKind::Break => self.jump_out(self.body.jumps.break_to, "break", span),
            StatementKind::Continue => self.jump_out(self.body.jumps.continue_to, "continue", span),
            StatementKind::Return(value) => {
                Ok(Statement::Simple(span, self.return_statement(value.as_ref(), span)?))
            }
        }
    }

    /// Its objects end at `close`.
    pub(super) fn scoped(
        &mut self,
        close: Span,
        check: impl FnOnce(&mut Self) -> Checked<Vec<Statement>>,
    ) -> Checked<Statement> {
        let outer = self.body.lifetimes.variables.len();
        self.scopes.open();
        let statements = check(self);
        self.scopes.close();
        let ended = self.end_objects(outer, close);
        Ok(Statement::Scope(statements?.into_iter().chain(ended).collect()))
    }

    /// What an `if` or a loop controls is a scope, with or without braces.
    fn controlled(&mut self, statement: &ast::Statement) -> Statement {
        if !matches!(statement.kind, StatementKind::Declaration(_)) || !self.is_cpp {
            return self.statement(statement);
        }
        let scope =
            self.scoped(last_of(statement.span), |checker| Ok(vec![checker.statement(statement)]));
        scope.unwrap_or(Statement::Sequence(Vec::new()))
    }

    fn target(&self, label: LabelId) -> Target {
        (label, self.body.lifetimes.variables.len())
    }

    fn jump_out(
        &mut self,
        target: Option<Target>,
        keyword: &'static str,
        span: Span,
    ) -> Checked<Statement> {
        let Some((label, alive)) = target else {
            return self.fail(span, TypeError::MisplacedJump { keyword });
        };
        let ended = self.destruction_since(alive, span).map(Statement::Evaluate);
        Ok(Statement::Sequence(
            [Statement::Pass(span)]
                .into_iter()
                .chain(ended)
                .chain([Statement::Goto(label, span)])
                .collect(),
        ))
    }

    fn named_label(&mut self, name: &ast::Name) -> LabelId {
        let fresh = self.body.label();
        *self.body.jumps.named_labels.entry(name.text.clone()).or_insert(fresh)
    }

    fn goto(&mut self, name: &ast::Name, span: Span) -> Statement {
        let alive = self.body.lifetimes.variables.clone();
        let detour = (!alive.is_empty()).then(|| (self.body.label(), alive));
        let label = detour.as_ref().map_or_else(|| self.named_label(name), |it| it.0);
        let jumps = &mut self.body.jumps;
        jumps.may_skip_declarations = true;
        jumps.gotos.push(Goto { name: name.clone(), detour });
        // A jump backwards makes a loop.
        let round = jumps.placed_labels.contains_key(&name.text).then_some(Statement::Round(span));
        Statement::Sequence(
            round
                .into_iter()
                .chain([Statement::Pass(span), Statement::Goto(label, span)])
                .collect(),
        )
    }

    /// Checks that each `goto` has its label, and gives the code that some go through.
    pub(super) fn detours(&mut self) -> Checked<Vec<Statement>> {
        let mut statements = Vec::new();
        for Goto { name, detour } in std::mem::take(&mut self.body.jumps.gotos) {
            let placed = &self.body.jumps.placed_labels;
            let Some(there) = placed.get(&name.text) else {
                let similar = most_similar(&name.text, placed.keys().map(|label| &**label));
                return self.fail(
                    name.span,
                    TypeError::UnknownLabel { name: name.text.to_string(), similar },
                );
            };
            let Some((label, mut left)) = detour else { continue };
            left.retain(|it| !there.iter().any(|other| other.is_same(it)));
            statements.push(Statement::Label(label));
            statements.extend(self.destruction(&left, name.span).map(Statement::Evaluate));
            statements.push(Statement::Goto(self.named_label(&name), name.span));
        }
        Ok(statements)
    }

    /// Passes a condition's line, and goes to `otherwise` unless it holds.
    fn test(&mut self, condition: &ast::Expr, otherwise: LabelId) -> Checked<Statement> {
        let holds = self.condition(condition)?;
        let test = Statement::Unless(self.whole(holds), otherwise);
        Ok(Statement::Sequence(vec![Statement::Pass(condition.span), test]))
    }

    fn if_statement(
        &mut self,
        span: Span,
        condition: &ast::Expr,
        then: &ast::Statement,
        otherwise: Option<&(Span, Box<ast::Statement>)>,
    ) -> Checked<Statement> {
        if otherwise.is_none() {
            self.warn_of_empty_if(condition, then);
        }
        let (skip, end) = (self.body.label(), self.body.label());
        let (test, then) = (self.test(condition, skip), self.controlled(then));
        let otherwise = match otherwise {
            Some((keyword, otherwise)) => vec![
                Statement::Goto(end, *keyword),
                Statement::Label(skip),
                Statement::Pass(*keyword),
                self.controlled(otherwise),
                Statement::Label(end),
            ],
            None => vec![Statement::Label(skip)],
        };
        Ok(Statement::Sequence(vec![
            Statement::Pass(span),
            test?,
            then,
            Statement::Sequence(otherwise),
        ]))
    }

    /// A loop's body, followed by the label that `continue` goes to.
    pub(super) fn loop_body(
        &mut self,
        span: Span,
        end: LabelId,
        check: impl FnOnce(&mut Self) -> Checked<Statement>,
    ) -> Checked<Statement> {
        let next = self.body.label();
        let (after, again) = (self.target(end), self.target(next));
        let outer =
            (self.body.jumps.break_to.replace(after), self.body.jumps.continue_to.replace(again));
        let body = check(self);
        (self.body.jumps.break_to, self.body.jumps.continue_to) = outer;
        Ok(Statement::Sequence(vec![Statement::Round(span), body?, Statement::Label(next)]))
    }

    fn for_statement(
        &mut self,
        span: Span,
        start: Option<&ast::Statement>,
        tested: Option<&ast::Statement>,
        condition: Option<&ast::Expr>,
        step: Option<&ast::Expr>,
        body: &ast::Statement,
    ) -> Checked<Vec<Statement>> {
        let (top, end) = (self.body.label(), self.body.label());
        let start = start.map(|start| self.statement(start));
        let alive = self.body.lifetimes.variables.len();
        let tested = tested.map(|tested| self.statement(tested));
        let test = condition.map(|condition| self.test(condition, end));
        let step = step.map(|step| self.effect(step).map(|it| (it.span, self.evaluated(it))));
        let body = self.loop_body(body.span, end, |checker| Ok(checker.controlled(body)))?;
        let round_ended = self.destruction_since(alive, span);

        let line = |span| self.source.line_of(span);
        let starts_at_test =
            start.is_none() && condition.is_some_and(|test| line(test.span) == line(span));
        let mut statements = Vec::new();
        statements.extend((!starts_at_test).then_some(Statement::Pass(span)));
        statements.extend(start);
        statements.push(Statement::Label(top));
        statements.extend(tested);
        statements.extend(test.transpose()?);
        statements.push(body);
        if let Some((at, step)) = step.transpose()? {
            statements.extend([Statement::Pass(at), Statement::Sequence(step)]);
        }
        statements.extend(round_ended.map(Statement::Evaluate));
        statements.extend([Statement::Goto(top, span), Statement::Label(end)]);
        Ok(statements)
    }

    fn do_statement(
        &mut self,
        span: Span,
        body: &ast::Statement,
        condition: &ast::Expr,
    ) -> Checked<Statement> {
        let (top, end) = (self.body.label(), self.body.label());
        Ok(Statement::Sequence(vec![
            Statement::Pass(span),
            Statement::Label(top),
            self.loop_body(body.span, end, |checker| Ok(checker.controlled(body)))?,
            self.test(condition, end)?,
            Statement::Goto(top, condition.span),
            Statement::Label(end),
        ]))
    }

    fn switch_statement(
        &mut self,
        span: Span,
        subject: &ast::Expr,
        body: &ast::Statement,
    ) -> Checked<Statement> {
        let subject = self.value(subject).and_then(|value| self.as_scalar(value))?;
        let subject = self.integer(subject, "switch").map(|it| self.whole(it))?;
        let ty =
            subject.ty.primitive().map_or(Type::INT, |narrow| Type::Primitive(narrow.promoted()));
        let at = subject.span;
        let kept = ExprKind::Local(self.local(None, ty.clone(), at)).typed(ty.clone(), at);
        let keep = kept.clone().assigned(self.converted(subject, &ty)?, at);

        let end = self.body.label();
        self.body.jumps.may_skip_declarations = true;
        let after = self.target(end);
        let fresh =
            Switch { ty: ty.clone(), cases: Vec::new(), seen: HashSet::new(), default: None };
        let (outer_switch, outer_break) =
            (self.body.jumps.switch.replace(fresh), self.body.jumps.break_to.replace(after));
        let body = self.statement(body);
        let switch =
            std::mem::replace(&mut self.body.jumps.switch, outer_switch).expect("it was set above");
        self.body.jumps.break_to = outer_break;

        let mut statements =
            vec![Statement::Pass(span), Statement::Pass(at), Statement::Evaluate(keep)];
        for (value, label) in switch.cases {
            let value = Expr::constant(value, ty.clone(), at);
            let differs = self.compare(Comparison::NotEqual, kept.clone(), value, at)?;
            statements.push(Statement::Unless(differs, label));
        }
        statements.extend([
            Statement::Goto(switch.default.unwrap_or(end), at),
            body,
            Statement::Label(end),
        ]);
        Ok(Statement::Sequence(statements))
    }

    fn label(&mut self, label: &ast::Label, span: Span) -> Checked<Statement> {
        let id = match label {
            ast::Label::Named(name) if !self.body.jumps.placed_labels.contains_key(&name.text) => {
                self.body
                    .jumps
                    .placed_labels
                    .insert(name.text.clone(), self.body.lifetimes.variables.clone());
                self.named_label(name)
            }
            ast::Label::Named(name) => {
                return self.redefined(span, &name.text);
            }
            ast::Label::Case(value) => self.case(Some(value), span)?,
            ast::Label::Default => self.case(None, span)?,
        };
        Ok(Statement::Sequence(vec![Statement::Label(id), Statement::Pass(span)]))
    }

    fn case(&mut self, value: Option<&ast::Expr>, span: Span) -> Checked<LabelId> {
        let ty = self.body.jumps.switch.as_ref().map_or(Type::INT, |switch| switch.ty.clone());
        let value = value.map(|value| self.constant(value, &ty)).transpose()?;
        let label = self.body.label();
        let Some(switch) = &mut self.body.jumps.switch else {
            return self.fail(span, TypeError::MisplacedCase);
        };
        match value {
            _ if !switch.seen.insert(value) => return self.fail(span, TypeError::DuplicateCase),
            Some(value) => switch.cases.push((value, label)),
            None => switch.default = Some(label),
        }
        Ok(label)
    }
}

/// The last character of a statement.
pub fn last_of(span: Span) -> Span {
    Span { start: span.end.saturating_sub(1).max(span.start), ..span }
}
