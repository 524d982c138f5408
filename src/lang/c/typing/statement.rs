//! Statements. Branches, loops and `switch` all become labels and jumps.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::{Checked, Checker, TypeError};
use crate::ir::tree::{Expr, ExprKind, LabelId, Local, LocalId, Statement};
use crate::ir::{Comparison, Type, Word};
use crate::lang::c::syntax::ast::{self, StatementKind};
use crate::source::{Span, most_similar};

/// What is known about the function being checked.
#[derive(Default)]
pub struct Body {
    /// `None` in the code that runs before `main`.
    result: Option<Type>,
    pub name: Rc<str>,
    /// The hidden parameter that says where a struct result goes.
    pub result_address: Option<LocalId>,
    pub locals: Vec<Local>,
    pub labels: usize,
    pub has_jumps: bool,
    named_labels: HashMap<Rc<str>, LabelId>,
    placed_labels: HashSet<Rc<str>>,
    gotos: Vec<ast::Name>,
    break_to: Option<LabelId>,
    continue_to: Option<LabelId>,
    switch: Option<Switch>,
}

struct Switch {
    ty: Type,
    cases: Vec<(Word, LabelId)>,
    /// The values that have a label, where `None` is `default`.
    seen: HashSet<Option<Word>>,
    default: Option<LabelId>,
}

impl Body {
    pub fn returning(result: Type) -> Self {
        Self { result: Some(result), ..Self::default() }
    }

    pub fn is_start(&self) -> bool {
        self.result.is_none()
    }

    fn label(&mut self) -> LabelId {
        self.labels += 1;
        self.labels - 1
    }

    fn named_label(&mut self, name: &ast::Name) -> LabelId {
        let fresh = self.label();
        *self.named_labels.entry(name.text.clone()).or_insert(fresh)
    }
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
    fn statement(&mut self, statement: &ast::Statement) -> Statement {
        self.try_statement(statement).unwrap_or(Statement::Sequence(Vec::new()))
    }

    fn try_statement(&mut self, statement: &ast::Statement) -> Checked<Statement> {
        let span = statement.span;
        let simple = |inner| Statement::Simple(span, vec![inner]);
        let jump =
            |label| Statement::Sequence(vec![Statement::Pass(span), Statement::Goto(label, span)]);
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
                Ok(simple(Statement::Evaluate(self.effect(expr)?)))
            }
            StatementKind::Declaration(declaration) => {
                let statements = self.declaration(declaration, &mut Vec::new());
                let counts = declaration.declarators.iter().any(|each| each.initializer.is_some());
                Ok(if counts {
                    Statement::Simple(span, statements)
                } else {
                    Statement::Sequence(statements)
                })
            }
            StatementKind::Block(block) => self.scoped(|checker| Ok(checker.block(block))),
            StatementKind::If { condition, then, otherwise } => {
                self.if_statement(span, condition, then, otherwise.as_ref())
            }
            StatementKind::For { start, condition, step, body } => self.scoped(|checker| {
                checker.for_statement(
                    span,
                    start.as_deref(),
                    condition.as_ref(),
                    step.as_ref(),
                    body,
                )
            }),
            StatementKind::DoWhile { body, condition } => self.do_statement(span, body, condition),
            StatementKind::Switch { subject, body } => self.switch_statement(span, subject, body),
            StatementKind::Labelled { labels, statement } => {
                let labels: Vec<_> =
                    labels.iter().map(|(label, span)| self.label(label, *span)).collect();
                let statement = statement.as_ref().map(|inner| Ok(self.statement(inner)));
                labels.into_iter().chain(statement).collect::<Checked<_>>().map(Statement::Sequence)
            }
            StatementKind::Goto(name) => {
                self.body.has_jumps = true;
                self.body.gotos.push(name.clone());
                // A jump backwards makes a loop.
                let is_back = self.body.placed_labels.contains(&name.text);
                let round = is_back.then_some(Statement::Round(span)).into_iter();
                Ok(Statement::Sequence(round.chain([jump(self.body.named_label(name))]).collect()))
            }
            StatementKind::Break => self.jump_target(self.body.break_to, "break", span).map(jump),
            StatementKind::Continue => {
                self.jump_target(self.body.continue_to, "continue", span).map(jump)
            }
            StatementKind::Return(value) => {
                Ok(Statement::Simple(span, self.return_statement(value.as_ref(), span)?))
            }
        }
    }

    fn scoped(
        &mut self,
        check: impl FnOnce(&mut Self) -> Checked<Vec<Statement>>,
    ) -> Checked<Statement> {
        self.scopes.open();
        let statements = check(self);
        self.scopes.close();
        statements.map(Statement::Scope)
    }

    fn jump_target(
        &mut self,
        label: Option<LabelId>,
        keyword: &'static str,
        span: Span,
    ) -> Checked<LabelId> {
        label.map_or_else(|| self.fail(span, TypeError::MisplacedJump { keyword }), Ok)
    }

    /// Passes a condition's line, and goes to `otherwise` unless it holds.
    fn test(&mut self, condition: &ast::Expr, otherwise: LabelId) -> Checked<Statement> {
        let test = Statement::Unless(self.condition(condition)?, otherwise);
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
        let (test, then) = (self.test(condition, skip), self.statement(then));
        let otherwise = match otherwise {
            Some((keyword, otherwise)) => vec![
                Statement::Goto(end, *keyword),
                Statement::Label(skip),
                Statement::Pass(*keyword),
                self.statement(otherwise),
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
    fn loop_body(&mut self, body: &ast::Statement, end: LabelId) -> Statement {
        let next = self.body.label();
        let outer = (self.body.break_to.replace(end), self.body.continue_to.replace(next));
        let (round, body) = (Statement::Round(body.span), self.statement(body));
        (self.body.break_to, self.body.continue_to) = outer;
        Statement::Sequence(vec![round, body, Statement::Label(next)])
    }

    fn for_statement(
        &mut self,
        span: Span,
        start: Option<&ast::Statement>,
        condition: Option<&ast::Expr>,
        step: Option<&ast::Expr>,
        body: &ast::Statement,
    ) -> Checked<Vec<Statement>> {
        let (top, end) = (self.body.label(), self.body.label());
        let start = start.map(|start| self.statement(start));
        let test = condition.map(|condition| self.test(condition, end));
        let step = step.map(|step| self.effect(step));
        let body = self.loop_body(body, end);

        let line = |span| self.source.line_of(span);
        let starts_at_test =
            start.is_none() && condition.is_some_and(|test| line(test.span) == line(span));
        let mut statements = Vec::new();
        statements.extend((!starts_at_test).then_some(Statement::Pass(span)));
        statements.extend(start);
        statements.push(Statement::Label(top));
        statements.extend(test.transpose()?);
        statements.push(body);
        if let Some(step) = step.transpose()? {
            statements.extend([Statement::Pass(step.span), Statement::Evaluate(step)]);
        }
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
            self.loop_body(body, end),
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
        let subject = self.value(subject).and_then(|value| self.integer(value, "switch"))?;
        let ty =
            subject.ty.primitive().map_or(Type::INT, |narrow| Type::Primitive(narrow.promoted()));
        let at = subject.span;
        let kept = ExprKind::Local(self.local(None, ty.clone(), at)).typed(ty.clone(), at);
        let keep = kept.clone().assigned(self.converted(subject, &ty)?, at);

        let end = self.body.label();
        self.body.has_jumps = true;
        let fresh =
            Switch { ty: ty.clone(), cases: Vec::new(), seen: HashSet::new(), default: None };
        let (outer_switch, outer_break) =
            (self.body.switch.replace(fresh), self.body.break_to.replace(end));
        let body = self.statement(body);
        let switch =
            std::mem::replace(&mut self.body.switch, outer_switch).expect("it was set above");
        self.body.break_to = outer_break;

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
            ast::Label::Named(name) if self.body.placed_labels.insert(name.text.clone()) => {
                self.body.named_label(name)
            }
            ast::Label::Named(name) => {
                return self.fail(span, TypeError::Redefined { name: name.text.to_string() });
            }
            ast::Label::Case(value) => self.case(Some(value), span)?,
            ast::Label::Default => self.case(None, span)?,
        };
        Ok(Statement::Sequence(vec![Statement::Label(id), Statement::Pass(span)]))
    }

    fn case(&mut self, value: Option<&ast::Expr>, span: Span) -> Checked<LabelId> {
        let ty = self.body.switch.as_ref().map_or(Type::INT, |switch| switch.ty.clone());
        let value = value.map(|value| self.constant(value, &ty)).transpose()?;
        let label = self.body.label();
        let Some(switch) = &mut self.body.switch else {
            return self.fail(span, TypeError::MisplacedCase);
        };
        match value {
            _ if !switch.seen.insert(value) => return self.fail(span, TypeError::DuplicateCase),
            Some(value) => switch.cases.push((value, label)),
            None => switch.default = Some(label),
        }
        Ok(label)
    }

    fn return_statement(
        &mut self,
        value: Option<&ast::Expr>,
        span: Span,
    ) -> Checked<Vec<Statement>> {
        let result = self.body.result.clone().unwrap_or(Type::Void);
        let Some(value) = value else { return Ok(vec![Statement::Return(None, span)]) };
        // gcc lets a `void` function return a value, and drops it.
        if result == Type::Void {
            // The wrapper tells the compiler that a call here is not a whole statement.
            let dropped = ExprKind::Sequence(vec![self.effect(value)?]).typed(Type::Void, span);
            return Ok(vec![Statement::Evaluate(dropped), Statement::Return(None, span)]);
        }
        let mut value = self.value_as(value, &result)?;
        if let Some(id) = self.body.result_address {
            value = ExprKind::Local(id)
                .typed(result.pointer(), span)
                .dereferenced(result, span)
                .assigned(value, span);
        }
        Ok(vec![Statement::Return(Some(value), span)])
    }

    pub(super) fn check_labels(&mut self, body: &Body) -> Checked<()> {
        let Some(name) = body.gotos.iter().find(|name| !body.placed_labels.contains(&name.text))
        else {
            return Ok(());
        };
        let similar = most_similar(&name.text, body.placed_labels.iter().map(|label| &**label));
        self.fail(name.span, TypeError::UnknownLabel { name: name.text.to_string(), similar })
    }
}
