//! The top level: every declaration first, then the bodies, so functions may come in any order.

use std::collections::{HashMap, HashSet};
use std::mem::take;
use std::rc::Rc;

use super::function::{Origin, functions};
use super::implicit::Implicit;
use super::node::{library, steps};
use super::scope::{ScopeId, Scopes, Symbol};
use super::template::owner_of;
use super::{Checked, Checker, Reported, TypeError};
use crate::ir::check::Check;
use crate::ir::routine::{Intrinsic, Stdlib};
use crate::ir::tree::{Expr, ExprKind, Function, Statement, Static};
use crate::ir::{Length, Type};
use crate::lang::c::syntax::ast;
use crate::source::Span;

impl Checker<'_> {
    pub(super) fn program(&mut self, unit: &ast::Unit) -> Checked<Vec<Function>> {
        self.items(&unit.prelude, Scopes::LIBRARY);
        self.items(&unit.items, Scopes::FILE);
        let mut mismatched = HashSet::new();
        let declared_outside = self.apply_prototypes(0, &mut mismatched);
        self.initialize_statics();
        let mut functions = Vec::new();
        self.check_queue(&mut functions);
        self.apply_prototypes(declared_outside, &mut mismatched);
        let first_call = match &unit.call {
            Some(call) => self.requested_call(call),
            None => self.main_call(unit),
        };
        self.check_queue(&mut functions);
        let queue = self.queue.clone();
        let finish = |(function, id): (Option<_>, _)| function.unwrap_or_else(|| self.function(id));
        let functions: Vec<_> = functions.into_iter().zip(queue).map(finish).collect();
        let mut functions = functions.into_iter().collect::<Checked<Vec<_>>>()?;
        functions.push(self.start_function(first_call?)?);
        Ok(functions)
    }

    fn items(&mut self, items: &[ast::Item], scope: ScopeId) {
        self.scopes.current = scope;
        for item in items {
            match item {
                _ if owner_of(item).is_some() => drop(self.outside_member(item, |_, scope| scope)),
                ast::Item::Declaration(declaration) => drop(self.declaration(declaration)),
                ast::Item::Function(function) => self.free_function(function),
                ast::Item::Template(template) => drop(self.template_declaration(template, None)),
            }
        }
    }

    /// Each body may add to the queue. A call through a pointer has to wait for all the others.
    fn check_queue(&mut self, checked: &mut Vec<Option<Checked<Function>>>) {
        loop {
            self.join_outside_members();
            self.initialize_statics();
            let Some(&id) = self.queue.get(checked.len()) else { return };
            let waits = matches!(self.callables[id].origin, Origin::Implicit(Implicit::Dispatch));
            checked.push((!waits).then(|| self.function(id)));
        }
    }

    /// Those from `first` on. Gives their count.
    fn apply_prototypes(&mut self, first: usize, mismatched: &mut HashSet<Rc<str>>) -> usize {
        let prototypes = take(&mut self.prototypes);
        let mut counts = HashMap::<_, usize>::new();
        for (name, _) in &prototypes {
            *counts.entry(&name.text).or_default() += 1;
        }
        for (name, prototype) in &prototypes[first..] {
            let is_overloaded = self.is_cpp && counts[&name.text] > 1;
            if !mismatched.contains(&name.text)
                && self.apply_prototype(name, prototype, is_overloaded).is_err()
            {
                mismatched.insert(name.text.clone());
            }
        }
        self.prototypes = prototypes;
        self.prototypes.len()
    }

    /// The call given in place of `main`. It returns to a line of its own.
    fn requested_call(&mut self, call: &ast::Expr) -> Checked<Vec<Statement>> {
        let with_object = self.on_new_object(call);
        let checked = self.effect(with_object.as_ref().unwrap_or(call))?;
        if !matches!(call.kind, ast::ExprKind::Call(..)) || !self.calls_own_function(&checked) {
            return self.fail(call.span, TypeError::CallExpected);
        }
        let exit = self.exit(Expr::constant(0, Type::INT, call.span));
        Ok(vec![Statement::Evaluate(checked), Statement::Pass(call.span), exit])
    }

    /// Exercise sites put their function in a class. `solve(3)` then means `Solution().solve(3)`.
    fn on_new_object(&self, call: &ast::Expr) -> Option<ast::Expr> {
        let ast::ExprKind::Call(callee, arguments) = &call.kind else { return None };
        let ast::ExprKind::Name(name) = &callee.kind else { return None };
        let file = &self.scopes[Scopes::FILE];
        let has_it =
            |id: &usize| !file.names.contains_key(name) && !self.methods(*id, name).is_empty();
        let (class, _) = file
            .tags
            .iter()
            .filter_map(|(tag, ty)| Some((tag, ty.struct_id().filter(has_it)?)))
            .max_by_key(|it| it.1)?;
        let (span, named) =
            (callee.span, |text: &Rc<str>| ast::Name { text: text.clone(), span: callee.span });
        let class =
            ast::BaseType::Named(vec![ast::Segment { name: named(class), arguments: None }]);
        let class = ast::Typed::nameless(ast::Specifiers::of(class, span), Vec::new());
        let expr = |kind| Box::new(ast::Expr { kind, span });
        let base =
            expr(ast::ExprKind::Cast(class.into(), expr(ast::ExprKind::Arguments(Vec::new()))));
        let method = expr(ast::ExprKind::Member { base, field: named(name), is_arrow: false });
        Some(ast::Expr { kind: ast::ExprKind::Call(method, arguments.clone()), span: call.span })
    }

    /// Whether the call that the whole of `expr` is written as is one of the program's.
    fn calls_own_function(&self, expr: &Expr) -> bool {
        let is_own = |id: usize| {
            self.callables[self.queue[id]].syntax().is_some_and(|it| it.name.span.is_written())
        };
        let mut found = matches!(expr.kind, ExprKind::Call(id, _) if is_own(id));
        expr.each_operand(|it| found |= it.span == expr.span && self.calls_own_function(it));
        found
    }

    fn main_call(&mut self, unit: &ast::Unit) -> Checked<Vec<Statement>> {
        let span = Span::STARTUP;
        let main = match self.scopes.find("main") {
            Some(Symbol::Functions(all)) if let Some(id) = functions(all).next() => id,
            Some(Symbol::Broken) => return Err(Reported),
            _ => return self.fail(span, self.no_main(unit)),
        };
        let (id, signature) = (self.number(main, span), self.callables[main].signature.clone());
        let arguments = match &signature.parameters[..] {
            _ if !(signature.result == Type::Void || signature.result.is_integer()) => None,
            [] => Some(Vec::new()),
            [count, words]
                if count.ty == Type::INT && words.ty.pointee().is_some_and(Type::is_string) =>
            {
                let count = self.source.arguments().len() as i64 + 1;
                Some(vec![Expr::constant(count, Type::INT, span), self.argv(span)?])
            }
            _ => None,
        };
        let Some(arguments) = arguments else {
            let name = self.callables[main].syntax().map_or(span, |it| it.name.span);
            return self.fail(name, TypeError::MainParameters);
        };
        let call = ExprKind::Call(id, arguments).typed(signature.result.clone(), span);
        Ok(match signature.result {
            Type::Void => {
                vec![Statement::Evaluate(call), self.exit(Expr::constant(0, Type::INT, span))]
            }
            _ => vec![self.exit(call)],
        })
    }

    /// `{"program", ARGUMENT..., NULL}`. As in C, the program may change these strings.
    fn argv(&mut self, span: Span) -> Checked<Expr> {
        let string = Type::CHAR.pointer();
        let stride = self.structs.size_of(&string).unwrap_or_default();
        let name = self.text(b"program", span);
        let mut parts = vec![(0, self.decayed(name))];
        for (index, argument) in (1..).zip(self.source.arguments()) {
            let text = ast::Expr { kind: ast::ExprKind::String(argument.clone().into()), span };
            let copy = self.compound(Type::Array(Type::CHAR.into(), Length::Unknown), &text)?;
            parts.push((index * stride, self.decayed(copy)));
        }
        let ty = Type::Array(string.into(), Length::Fixed(parts.len() as u64 + 1));
        let address = self.temporary(&ty, span)?;
        self.filled(address, &ty, parts)
    }

    fn start_function(&mut self, first_call: Vec<Statement>) -> Checked<Function> {
        let mut statements = Vec::new();
        for (id, each) in self.statics.iter().enumerate() {
            if let Static::Variable { ty, span, .. } = each {
                let size = self.structs.size_of(ty).unwrap_or_default() as i64;
                let address = ExprKind::Static(id).typed(ty.pointer(), *span);
                let arguments = vec![address, Expr::constant(size, Type::SIZE, *span)];
                let define = library(Intrinsic::Define, arguments, Type::Void, *span);
                statements.push(Statement::Evaluate(define));
            }
        }
        self.initializers.sort_by_key(|initializer| initializer.span);
        statements.extend(take(&mut self.initializers).into_iter().map(Statement::Evaluate));
        for mut address in take(&mut self.constants) {
            address.wrap(|address| ExprKind::Checked(address, Check::Freeze.into()));
            statements.push(Statement::Evaluate(address));
        }
        statements.extend(first_call);
        self.body.name = "(start)".into();
        self.finished(statements, Type::Void, 0, Span::STARTUP)
    }

    /// Ends the globals, the last first, and then the run.
    fn exit(&mut self, mut status: Expr) -> Statement {
        let (span, mut finalizers) = (status.span, take(&mut self.finalizers));
        if !finalizers.is_empty() {
            finalizers.sort_by_key(|it| std::cmp::Reverse(it.span));
            status.wrap(|status| ExprKind::Then(status, steps(finalizers, span).into()));
        }
        Statement::Evaluate(library(Stdlib::Exit, vec![status], Type::Void, span))
    }
}
