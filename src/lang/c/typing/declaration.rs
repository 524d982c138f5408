//! Declarations: what each name in one is declared as.

use std::rc::Rc;

use super::function::{Parameter, Signature};
use super::overload::{Operand, Sketch};
use super::scope::{ScopeKind, Symbol};
use super::type_name::Lengths;
use super::{Checked, Checker, TypeError};
use crate::ir::tree::{Expr, ExprKind, Local, LocalId, Statement, Static};
use crate::ir::{Length, Routine, StructKind, Type};
use crate::lang::c::syntax::ast::{self, BaseType, Derivation, Storage};
use crate::source::Span;

impl Checker<'_> {
    /// Declares each name, and returns what has to happen where the declaration stands.
    pub(super) fn declaration(&mut self, declaration: &ast::Declaration) -> Vec<Statement> {
        let (specifiers, mut statements) = (&declaration.specifiers, Vec::new());
        if let BaseType::Struct { kind: StructKind::Union, tag: None, .. } = specifiers.base
            && declaration.declarators.is_empty()
            && self.is_cpp
        {
            let _: Checked<()> = self.rare_form(specifiers.span, "union { … };");
        }
        let is_auto = matches!(specifiers.base, BaseType::Auto);
        let base = if is_auto { Ok(Type::Void) } else { self.base_type(specifiers) };
        for declarator in &declaration.declarators {
            let checked = base.clone().and_then(|mut base| {
                if is_auto {
                    base = self.auto_type(
                        declarator,
                        declarator.initializer.as_ref().map(Operand::Written),
                    )?;
                }
                let scope = declarator
                    .owner
                    .as_ref()
                    .map_or(Ok(self.scopes.current), |it| self.scope_named(it))?;
                self.in_scope(scope, |checker| {
                    checker.declarator(base, specifiers, declarator, &mut statements)
                })
            });
            if checked.is_err() {
                declarator
                    .bindings
                    .iter()
                    .chain([&declarator.name])
                    .for_each(|name| self.mark_broken(&name.text));
            }
        }
        statements
    }

    /// What `auto` stands for, given the first value.
    pub(super) fn auto_type(
        &mut self,
        declarator: &ast::Declarator,
        value: Option<Operand>,
    ) -> Checked<Type> {
        let value = match value {
            Some(Operand::Written(ast::Expr { kind: ast::ExprKind::Arguments(all), .. })) => {
                all.first().map(Operand::Written)
            }
            other => other,
        };
        let sketch = match self.sketches(value.as_slice())?.pop() {
            Some(Sketch::List(mut only)) if only.len() == 1 => only.pop(),
            other => other,
        };
        let Some(Sketch::Value { ty, .. }) = sketch else {
            return self
                .fail(declarator.name.span, TypeError::UnknownSize { ty: "auto".to_owned() });
        };
        let ty = if is_reference(declarator) { ty } else { self.decayed_type(&ty) };
        let stars = declarator.derivations.iter().filter(|it| matches!(it, Derivation::Pointer));
        Ok(stars.fold(ty, |ty, _| ty.pointee().cloned().unwrap_or(ty)))
    }

    fn declarator(
        &mut self,
        base: Type,
        specifiers: &ast::Specifiers,
        declarator: &ast::Declarator,
        statements: &mut Vec<Statement>,
    ) -> Checked<()> {
        let ast::Declarator { name, derivations, initializer, .. } = declarator;
        if let [result @ .., Derivation::Function { parameters, is_variadic }] = &derivations[..]
            && specifiers.storage != Storage::Typedef
        {
            let signature = self.signature(base, result, parameters)?;
            return self.prototype(name, Signature { is_variadic: *is_variadic, ..signature });
        }
        let is_local = self.scopes.is_in_block() && specifiers.storage == Storage::Automatic;
        let mut assignments = Vec::new();
        let mut lengths =
            if is_local { Lengths::Compute(&mut assignments) } else { Lengths::Refuse };
        let ty = self.derived(base, derivations, name.span, &mut lengths)?;
        statements.extend(assignments.into_iter().map(Statement::Evaluate));
        let is_const = is_const(specifiers, derivations, &ty);
        let lacks_length = matches!(ty, Type::Array(_, Length::Unknown)) && initializer.is_none();
        let is_in_class = matches!(self.scopes.innermost().kind, ScopeKind::Class(_));
        match specifiers.storage {
            Storage::Typedef => self.type_definition(name, ty),
            // `extern int a[];` says nothing that the definition will not.
            Storage::Extern if lacks_length => Ok(()),
            Storage::Extern if self.scopes.is_in_block() => {
                let global = self.scopes.file().names.get(&name.text).cloned();
                global.map_or(Ok(()), |global| self.define(name, global))
            }
            // Nor does a global `int a[];`, if there is a definition.
            _ if !self.scopes.is_in_block() && lacks_length => {
                self.unsized_globals.extend((!is_in_class).then(|| (name.clone(), ty)));
                Ok(())
            }
            _ if is_local => self.local_variable(
                declarator,
                ty,
                is_const,
                initializer.as_ref().map(Operand::Written),
                statements,
            ),
            // The library's constants take no room, so that no view shows them as globals.
            _ if self.scopes.is_in_prelude()
                && let Some(value) = initializer =>
            {
                let place = self.value_as(value, &ty)?;
                self.define(
                    name,
                    Symbol::Variable { value: place.as_constant(), place, is_const, body: None },
                )
            }
            storage => {
                let is_elsewhere =
                    storage == Storage::Extern || (is_in_class && declarator.owner.is_none());
                self.static_variable(
                    declarator,
                    ty,
                    is_const,
                    is_elsewhere && initializer.is_none(),
                    statements,
                )
            }
        }
    }

    fn prototype(&mut self, name: &ast::Name, signature: Signature) -> Checked<()> {
        if !self.scopes.is_in_prelude() {
            self.prototypes.push((name.clone(), signature));
            return Ok(());
        }
        let routine =
            Routine::named(&name.text).expect("the prelude declares only routines that exist");
        self.define(name, Symbol::Library(routine, signature.into()))
    }

    fn type_definition(&mut self, name: &ast::Name, ty: Type) -> Checked<()> {
        if let Type::Struct(id) = ty {
            self.structs.name(id, &name.text);
        }
        match self.scopes.innermost().names.get(&name.text) {
            Some(Symbol::Type(earlier)) if *earlier == ty => Ok(()),
            _ => self.define(name, Symbol::Type(ty)),
        }
    }

    pub(super) fn name_parameter(
        &mut self,
        id: LocalId,
        typed: &ast::Typed,
        parameter: &Parameter,
    ) -> Checked<()> {
        let Some(name) = &typed.name else { return Ok(()) };
        let local = &mut self.body.locals[id];
        local.name = Some(name.text.clone());
        local.ty = parameter.ty.clone();
        local.is_reference = parameter.is_reference;
        let place = followed(
            ExprKind::Local(id).typed(parameter.ty.clone(), name.span),
            parameter.is_reference,
        );
        let is_const = parameter.is_const && place.ty.pointee().is_none();
        self.define(
            name,
            Symbol::Variable { place, is_const, value: None, body: Some(self.body.number) },
        )
    }

    pub(super) fn local(&mut self, name: Option<Rc<str>>, ty: Type, span: Span) -> LocalId {
        self.body.locals.push(Local { name, ..Local::nameless(ty, span) });
        self.body.locals.len() - 1
    }

    /// The address of fresh, unset memory for a value of type `ty`.
    pub(super) fn temporary(&mut self, ty: &Type, span: Span) -> Checked<Expr> {
        self.complete(ty)?;
        let Some(size) = self.structs.size_of(ty) else {
            return self.unknown_size(ty, span);
        };
        let id = self.local(None, ty.clone(), span);
        self.body.locals[id].is_in_memory = true;
        Ok(ExprKind::Temporary(id, size).typed(ty.pointer(), span))
    }

    /// A string literal, as the array that it is.
    pub(super) fn text(&mut self, bytes: &[u8], span: Span) -> Expr {
        let id = *self.texts.entry(bytes.to_vec()).or_insert_with(|| {
            self.statics.push(Static::Text([bytes, b"\0"].concat()));
            self.statics.len() - 1
        });
        let ty = Type::Array(Type::CHAR.into(), Length::Fixed(bytes.len() as u64 + 1));
        ExprKind::Static(id).typed(ty.pointer(), span).dereferenced(ty, span)
    }
}

pub fn is_reference(declarator: &ast::Declarator) -> bool {
    declarator.derivations.last().is_some_and(Derivation::is_reference)
}

/// Whether `const` is about the variable itself, and not about what it points to.
pub fn is_const(specifiers: &ast::Specifiers, derivations: &[Derivation], ty: &Type) -> bool {
    let is_reference = matches!(derivations, [Derivation::Reference]);
    specifiers.is_const && (is_reference || ty.innermost().pointee().is_none())
}

/// What a variable's name stands for: the variable or, if it is a reference, what it refers to.
pub fn followed(place: Expr, is_reference: bool) -> Expr {
    match place.ty.pointee().filter(|_| is_reference).cloned() {
        Some(ty) => {
            let span = place.span;
            place.dereferenced(ty, span)
        }
        None => place,
    }
}
