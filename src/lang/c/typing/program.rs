//! The top level: every declaration first, then the bodies, so functions may come in any order.

use std::collections::HashSet;
use std::mem::take;

use super::scope::Symbol;
use super::statement::Body;
use super::{Checked, Checker, Reported, TypeError};
use crate::ir::check::Check;
use crate::ir::routine::{Intrinsic, Stdlib};
use crate::ir::tree::{Expr, ExprKind, Function, Statement, Static};
use crate::ir::{Length, Type};
use crate::lang::c::syntax::ast;
use crate::source::Span;

impl Checker<'_> {
    pub(super) fn program(&mut self, unit: &ast::Unit) -> Checked<Vec<Function>> {
        self.items(&unit.prelude);
        let definitions = self.items(&unit.items);
        let functions: Vec<_> =
            definitions.iter().enumerate().map(|(id, each)| self.function(id, each)).collect();
        self.check_prototypes();
        let first_call = match &unit.call {
            Some(call) => self.requested_call(call),
            None => self.main_call(unit, &definitions),
        };
        let mut functions = functions.into_iter().collect::<Checked<Vec<_>>>()?;
        functions.push(self.start_function(first_call?));
        Ok(functions)
    }

    /// Declares the items in a new scope, and returns the functions that they define, by id.
    fn items<'a>(&mut self, items: &'a [ast::Item]) -> Vec<&'a ast::Function> {
        self.scopes.open();
        let (mut definitions, mut later) = (Vec::new(), Vec::new());
        for item in items {
            match item {
                ast::Item::Declaration(declaration) => {
                    self.declaration(declaration, &mut later);
                }
                ast::Item::Function(function) => {
                    let base = self.base_type(&function.specifiers);
                    let signature = base.and_then(|base| {
                        self.signature(base, &function.result, &function.parameters)
                    });
                    let Ok(signature) = signature else {
                        self.mark_broken(&function.name.text);
                        continue;
                    };
                    if self.define(&function.name, Symbol::Function(definitions.len())).is_ok() {
                        self.signatures.push(signature.into());
                        definitions.push(function);
                    } else {
                        self.scopes
                            .innermost()
                            .names
                            .insert(function.name.text.clone(), Symbol::Broken);
                    }
                }
            }
        }
        self.initialize_statics(later);
        definitions
    }

    fn function(&mut self, id: usize, definition: &ast::Function) -> Checked<Function> {
        let ast::Function { name, body, .. } = definition;
        let result = self.signatures[id].result.clone();
        self.start = std::mem::replace(&mut self.body, Body::returning(result.clone()));
        self.body.name = name.text.clone();
        self.scopes.open();
        let mut statements = self.parameters(id, &definition.parameters);
        let arguments =
            definition.parameters.len() + usize::from(self.body.result_address.is_some());
        statements.extend(self.block(body));
        self.scopes.close();
        let checked = std::mem::replace(&mut self.body, take(&mut self.start));
        self.check_labels(&checked)?;
        let returns_zero = &*name.text == "main" && result.is_integer();
        Ok(Function {
            name: name.text.clone(),
            last_value: returns_zero.then(|| Expr::constant(0, Type::INT, body.close)),
            result,
            arguments,
            locals: checked.locals,
            labels: checked.labels,
            has_jumps: checked.has_jumps,
            body: Statement::Sequence(statements),
            close: body.close,
        })
    }

    fn check_prototypes(&mut self) {
        let mut seen = HashSet::new();
        for (name, prototype) in take(&mut self.prototypes) {
            if let Some(Symbol::Function(id)) = self.scopes.find(&name.text)
                && !prototype.describes(&self.signatures[*id])
                && seen.insert(name.text.clone())
            {
                let error = TypeError::PrototypeMismatch { name: name.text.to_string() };
                let _: Checked<()> = self.fail(name.span, error);
            }
        }
    }

    /// The call given in place of `main`. It returns to a line of its own.
    fn requested_call(&mut self, call: &ast::Expr) -> Checked<Vec<Statement>> {
        let checked = self.effect(call)?;
        if !matches!(checked.kind, ExprKind::Call(..)) {
            return self.fail(call.span, TypeError::CallExpected);
        }
        let exit = exit(Expr::constant(0, Type::INT, call.span));
        Ok(vec![Statement::Evaluate(checked), Statement::Pass(call.span), exit])
    }

    fn main_call(
        &mut self,
        unit: &ast::Unit,
        definitions: &[&ast::Function],
    ) -> Checked<Vec<Statement>> {
        let span = Span::STARTUP;
        let id = match self.scopes.find("main") {
            Some(Symbol::Function(id)) => *id,
            Some(Symbol::Broken) => return Err(Reported),
            _ => return self.fail(span, self.no_main(unit, definitions)),
        };
        let signature = self.signatures[id].clone();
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
            return self.fail(definitions[id].name.span, TypeError::MainParameters);
        };
        let call = ExprKind::Call(id, arguments).typed(signature.result.clone(), span);
        Ok(match signature.result {
            Type::Void => vec![Statement::Evaluate(call), exit(Expr::constant(0, Type::INT, span))],
            _ => vec![exit(call)],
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

    fn start_function(&mut self, first_call: Vec<Statement>) -> Function {
        let mut statements = Vec::new();
        for (id, each) in self.statics.iter().enumerate() {
            if let Static::Variable { ty, span, .. } = each {
                let size = self.structs.size_of(ty).unwrap_or_default() as i64;
                let address = ExprKind::Static(id).typed(ty.pointer(), *span);
                let arguments = vec![address, Expr::constant(size, Type::SIZE, *span)];
                let define = ExprKind::Library(Intrinsic::Define.into(), arguments);
                statements.push(Statement::Evaluate(define.typed(Type::Void, *span)));
            }
        }
        self.initializers.sort_by_key(|initializer| initializer.span);
        statements.extend(take(&mut self.initializers).into_iter().map(Statement::Evaluate));
        for mut address in take(&mut self.constants) {
            address.wrap(|address| ExprKind::Checked(address, Check::Freeze.into()));
            statements.push(Statement::Evaluate(address));
        }
        statements.extend(first_call);
        Function {
            name: "(start)".into(),
            result: Type::Void,
            arguments: 0,
            locals: take(&mut self.body.locals),
            labels: 0,
            has_jumps: false,
            body: Statement::Sequence(statements),
            last_value: None,
            close: Span::STARTUP,
        }
    }
}

fn exit(status: Expr) -> Statement {
    let span = status.span;
    Statement::Evaluate(
        ExprKind::Library(Stdlib::Exit.into(), vec![status]).typed(Type::Void, span),
    )
}
