//! Calls: finding what is called, and calling it.

use std::rc::Rc;

use super::function::{CallableId, Overload};
use super::node::library;
use super::overload::{COPIED, Operand, written};
use super::scope::{Role, ScopeKind, Scopes, Symbol};
use super::template::Argument;
use super::{Checked, Checker, TypeError};
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Routine, Type};
use crate::lang::c::syntax::ast;
use crate::source::{File, Span};

impl Checker<'_> {
    pub(super) fn call(
        &mut self,
        callee: &ast::Expr,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Expr> {
        match &callee.kind {
            ast::ExprKind::Name(name) => self.call_named(name, callee.span, arguments, span),
            ast::ExprKind::Path(path) => {
                let ast::Segment { name, arguments: given } = &path[path.len() - 1];
                let given = self.template_arguments(given.as_deref().unwrap_or_default())?;
                let extreme = format!("__{}", name.text.trim_start_matches("std::"));
                match self
                    .symbol_named(path)?
                    .or_else(|| self.scopes[Scopes::LIBRARY].names.get(&*extreme).cloned())
                {
                    Some(symbol) => {
                        self.call_symbol(name, symbol, &given, written(arguments), span)
                    }
                    None => self.call_named(&name.text, name.span, arguments, span),
                }
            }
            ast::ExprKind::Member { base, field, is_arrow } => {
                let base = self.value(base)?;
                if self.is_stream(&base.ty) {
                    return self.method_of_stream(base, field, arguments, span);
                }
                let (address, class) = self.object_before(base, *is_arrow, callee.span)?;
                self.call_member(address, class, field, written(arguments), span)
            }
            _ => {
                let callee = self.value(callee)?;
                self.call_value(callee, written(arguments), span)
            }
        }
    }

    pub(super) fn call_member(
        &mut self,
        address: Expr,
        class: usize,
        name: &ast::Name,
        operands: Vec<Operand>,
        span: Span,
    ) -> Checked<Expr> {
        // A method that is a template has to have its body by the time that it is chosen.
        self.complete(&Type::Struct(class))?;
        if self.body.callable.is_some() {
            self.join_outside_members();
        }
        if let Symbol::Functions(all) = self.member_named(class, name)? {
            let id = self.resolve(&name.text, &all, &[], &operands, span)?;
            return self.invoke(id, Some(address), operands, span);
        }
        let member = self.member(address, class, name, Span { end: name.span.end, ..span })?;
        self.call_value(member, operands, span)
    }

    /// A function of the library that typing has need of.
    pub(super) fn call_library(
        &mut self,
        name: &str,
        operands: Vec<Operand>,
        span: Span,
    ) -> Checked<Expr> {
        let symbol = self.scopes[Scopes::LIBRARY]
            .names
            .get(name)
            .cloned()
            .expect("the prelude of C++ has it");
        self.call_symbol(
            &ast::Name { text: name.trim_start_matches('_').into(), span },
            symbol,
            &[],
            operands,
            span,
        )
    }

    fn call_symbol(
        &mut self,
        name: &ast::Name,
        symbol: Symbol,
        given: &[Option<Argument>],
        operands: Vec<Operand>,
        span: Span,
    ) -> Checked<Expr> {
        let Symbol::Functions(all) = symbol else {
            let callee = self.symbol_value(&name.text, symbol, given, name.span)?;
            return self.call_value(callee, operands, span);
        };
        let id =
            self.resolve(name.text.trim_start_matches("std::"), &all, given, &operands, span)?;
        let this =
            self.callables[id].class.map(|class| self.this_of(class, name.span)).transpose()?;
        self.invoke(id, this, operands, span)
    }

    /// A pointer to a function, or an object that has `operator()`.
    fn call_value(&mut self, callee: Expr, operands: Vec<Operand>, span: Span) -> Checked<Expr> {
        let callee = self.decayed(callee);
        match (self.pointed_signature(&callee.ty), callee.ty.struct_id()) {
            (Some(signature), _) => self.call_through(callee, &signature, operands, span),
            (_, Some(class)) if !self.methods(class, "operator()").is_empty() => {
                self.call_method(callee, "operator()", operands, span)
            }
            _ => self.fail(
                callee.span,
                TypeError::NotAFunction { name: self.source.slice(callee.span).to_owned() },
            ),
        }
    }

    /// The call of a function that has been chosen, perhaps on the object at an address.
    pub(super) fn invoke(
        &mut self,
        id: CallableId,
        object: Option<Expr>,
        operands: Vec<Operand>,
        span: Span,
    ) -> Checked<Expr> {
        self.blame = self.blamed(span);
        let number = self.number(id, span);
        self.deduce_result(id);
        let (name, signature) =
            (self.callables[id].name.clone(), self.callables[id].signature.clone());
        let (mut arguments, unused) = match self.callables[id].class {
            Some(class) if self.passes_this(class) => (Vec::from_iter(object), None),
            _ => (Vec::new(), object),
        };
        arguments.extend(self.arguments(&name, &signature, operands, span)?);
        let result = signature.result.clone();
        let call = |arguments| ExprKind::Call(number, arguments).typed(result.clone(), span);
        self.complete(&result)?;
        let call = match &result {
            Type::Pointer(referent) if signature.gives_reference => {
                call(arguments).dereferenced((**referent).clone(), span)
            }
            _ if self.is_object(&result) => self.made(&result, span, |_, at| {
                Ok(call(arguments.into_iter().chain([at]).collect()))
            })?,
            Type::Struct(_) => {
                call(arguments.into_iter().chain([self.temporary(&result, span)?]).collect())
            }
            _ => call(arguments),
        };
        Ok(match unused.filter(has_effect) {
            Some(object) => self.after(object, call, span),
            None => call,
        })
    }

    pub(super) fn is_from_library(&self, name: &str) -> bool {
        self.scopes.search(name, |scope, name| scope.names.get(name).and(Some(scope.kind)))
            == Some(ScopeKind::Library)
    }

    /// Whether C++ would take the library's function, although the program has one of that name.
    fn prefers_library(
        &mut self,
        name: &str,
        own: &[Overload],
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<bool> {
        let is_extreme = matches!(name, "min" | "max");
        let in_library = self.scopes[Scopes::LIBRARY].names.get(name).cloned();
        let is_helper = is_extreme || name == "swap" || (name == "move" && arguments.len() == 1);
        if !self.is_cpp
            || span.file != File::Program
            || self.is_from_library(name)
            || !(is_helper || matches!(in_library, Some(Symbol::Functions(_))))
        {
            return Ok(false);
        }
        let sketches = self.sketches(&written(arguments))?;
        let own_cost = self.cheapest(own, &[], &sketches, true)?.map(|it| it.1);
        let are_alike = matches!(&sketches[..], [a, b] if a.ty().is_some() && a.ty() == b.ty());
        Ok(match in_library {
            Some(Symbol::Functions(all)) => {
                own_cost.is_none() && self.cheapest(&all, &[], &sketches, true)?.is_some()
            }
            // `max(1.5, 2.5)` is exact for the library's, and is not for one that takes integers.
            _ if is_extreme && are_alike && self.has_using_namespace => {
                own_cost.is_none_or(|cost| cost > 2 * COPIED)
            }
            _ => own_cost.is_none() && (are_alike || sketches.len() == 1),
        })
    }

    pub(super) fn call_named(
        &mut self,
        name: &Rc<str>,
        at: Span,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Expr> {
        let symbol = self.scopes.find(name).cloned();
        if let Some(Symbol::Functions(own)) = &symbol
            && self.prefers_library(name, own, arguments, span)?
        {
            return self.call_named(&format!("std::{name}").into(), at, arguments, span);
        }
        let (full_name, name) = (name, name.trim_start_matches("std::"));
        match symbol {
            Some(_)
                if name == "getline"
                    && self.is_from_library(full_name)
                    && let Some(line) = self.get_line(arguments, span) =>
            {
                line
            }
            Some(Symbol::Library(Routine::Math(routine), signature))
                if self.is_cpp && arguments.len() == signature.parameters.len() =>
            {
                self.overloaded_math(routine, &signature, arguments, span)
            }
            Some(Symbol::Library(routine, signature)) => {
                let mut values = self.arguments(name, &signature, written(arguments), span)?;
                self.bound_bytes(routine, &mut values);
                // `scanf_s` takes a size after each string, so not all of its arguments are addresses.
                if matches!(name, "scanf" | "sscanf" | "fscanf") {
                    let fixed = signature.parameters.len();
                    self.check_scan_targets(&arguments[fixed - 1], &values[fixed..])?;
                }
                Ok(library(routine, values, signature.result.clone(), span))
            }
            Some(Symbol::Type(_) | Symbol::ClassTemplate(_)) => {
                self.fail(at, TypeError::NotAFunction { name: name.to_string() })
            }
            Some(symbol) => self.call_symbol(
                &ast::Name { text: full_name.clone(), span: at },
                symbol,
                &[],
                written(arguments),
                span,
            ),
            None => {
                self.builtin(name, arguments, span).unwrap_or_else(|| self.undefined(full_name, at))
            }
        }
    }

    fn undefined(&mut self, name: &Rc<str>, span: Span) -> Checked<Expr> {
        if self.prototypes.iter().any(|(declared, _)| declared.text == *name) {
            self.scopes.file().names.insert(name.clone(), Symbol::Broken);
            return self.fail(span, TypeError::NeverDefined { name: name.to_string() });
        }
        self.unknown(name, span, Role::Function)
    }

    /// Catches `scanf("%d", n)` here, because at run time it would only look like an unset `n`.
    fn check_scan_targets(&mut self, format: &ast::Expr, targets: &[Expr]) -> Checked<()> {
        // What the format has no conversion for is evaluated and ignored.
        let conversions = match &format.kind {
            ast::ExprKind::String(bytes) => String::from_utf8_lossy(bytes)
                .replace("%%", "")
                .replace("%*", "")
                .matches('%')
                .count(),
            _ => targets.len(),
        };
        for target in targets.iter().take(conversions) {
            if target.ty.pointee().is_none() {
                return self.fail(target.span, TypeError::NeedsAddress);
            }
        }
        Ok(())
    }
}

/// Whether making an object that has no members does anything that could be seen.
fn has_effect(expr: &Expr) -> bool {
    let mut found = match &expr.kind {
        ExprKind::Call(..) | ExprKind::Update { .. } => true,
        ExprKind::Assign(_, value) => !matches!(value.kind, ExprKind::Temporary(..)),
        ExprKind::Library(routine, _) => !matches!(routine, Routine::Bytes(_)),
        _ => false,
    };
    expr.each_operand(|it| found |= has_effect(it));
    found
}
