//! Declarations of variables, parameters, types and prototypes.

use std::mem::swap;
use std::rc::Rc;

use super::call::{Parameter, Signature};
use super::scope::Symbol;
use super::type_name::Lengths;
use super::{Checked, Checker, TypeError};
use crate::ir::tree::{Expr, ExprKind, FunctionId, Local, LocalId, Statement, Static};
use crate::ir::{Length, Routine, Type};
use crate::lang::c::syntax::ast::{self, Derivation, Storage};
use crate::source::Span;

/// Globals whose initialisers wait until every function is declared, as they may call one.
pub type Later<'a> = Vec<(Expr, &'a ast::Expr)>;

impl Checker<'_> {
    /// Declares each name, and returns what has to happen where the declaration stands.
    pub(super) fn declaration<'a>(
        &mut self,
        declaration: &'a ast::Declaration,
        later: &mut Later<'a>,
    ) -> Vec<Statement> {
        let base = self.base_type(&declaration.specifiers);
        let mut statements = Vec::new();
        for declarator in &declaration.declarators {
            let checked = base.clone().and_then(|base| {
                self.declarator(base, &declaration.specifiers, declarator, &mut statements, later)
            });
            if checked.is_err() {
                self.mark_broken(&declarator.name.text);
            }
        }
        statements
    }

    fn declarator<'a>(
        &mut self,
        base: Type,
        specifiers: &ast::Specifiers,
        declarator: &'a ast::Declarator,
        statements: &mut Vec<Statement>,
        later: &mut Later<'a>,
    ) -> Checked<()> {
        let ast::Declarator { name, derivations, .. } = declarator;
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
        match specifiers.storage {
            Storage::Typedef => self.type_definition(name, ty),
            // `extern int a[];` says nothing that the definition will not.
            Storage::Extern
                if matches!(ty, Type::Array(_, Length::Unknown))
                    && declarator.initializer.is_none() =>
            {
                Ok(())
            }
            Storage::Extern if self.scopes.is_in_block() => {
                let global = self.scopes.file().names.get(&name.text).cloned();
                global.map_or(Ok(()), |global| self.define(name, global))
            }
            // Nor does a global `int a[];`, if there is a definition.
            _ if !self.scopes.is_in_block()
                && matches!(ty, Type::Array(_, Length::Unknown))
                && declarator.initializer.is_none() =>
            {
                self.unsized_globals.push((name.clone(), ty));
                Ok(())
            }
            _ if is_local => self.local_variable(declarator, ty, is_const, statements),
            _ => self.static_variable(declarator, ty, is_const, later),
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

    fn local_variable(
        &mut self,
        declarator: &ast::Declarator,
        ty: Type,
        is_const: bool,
        statements: &mut Vec<Statement>,
    ) -> Checked<()> {
        let name = &declarator.name;
        let id = self.local(Some(name.text.clone()), ty.clone(), name.span);
        self.body.locals[id].is_reference = is_reference(declarator);
        let slot = |ty| ExprKind::Local(id).typed(ty, name.span);
        let (ty, initializer) = self.variable(declarator, ty, is_const, true, &slot)?;
        statements.push(Statement::Declare(id, self.size(&ty, name.span)?));
        statements.extend(initializer.map(Statement::Evaluate));
        if is_const && !is_reference(declarator) {
            self.body.locals[id].is_const = true;
            statements.push(Statement::Freeze(id));
        }
        self.body.locals[id].ty = ty;
        Ok(())
    }

    fn static_variable<'a>(
        &mut self,
        declarator: &'a ast::Declarator,
        mut ty: Type,
        is_const: bool,
        later: &mut Later<'a>,
    ) -> Checked<()> {
        let (name, span) = (declarator.name.text.clone(), declarator.name.span);
        let is_in_block = self.scopes.is_in_block();
        // C lets a global be declared again, as `extern` does.
        let id = match self.scopes.innermost().names.get(&name) {
            Some(Symbol::Variable { place, .. }) if !is_in_block && place.ty.matches(&ty) => {
                if let Type::Array(_, Length::Unknown) = ty {
                    ty = place.ty.clone();
                }
                let id = static_id(place);
                self.scopes.innermost().names.remove(&name);
                id
            }
            _ => None,
        };
        let id = id.unwrap_or_else(|| {
            self.statics.push(Static::Text(Vec::new()));
            self.statics.len() - 1
        });
        let place =
            |ty: Type| ExprKind::Static(id).typed(ty.pointer(), span).dereferenced(ty, span);

        let is_plain = !is_in_block
            && !is_const
            && !is_reference(declarator)
            && self.structs.size_of(&ty).is_some();
        let ty = if is_plain {
            let symbol = Symbol::Variable {
                place: place(ty.clone()),
                is_const,
                value: None,
                is_local: false,
            };
            self.define(&declarator.name, symbol)?;
            later.extend(declarator.initializer.as_ref().map(|value| (place(ty.clone()), value)));
            ty
        } else {
            let (ty, initializer) = self
                .before_main(|checker| checker.variable(declarator, ty, is_const, false, &place))?;
            self.initializers.extend(initializer);
            ty
        };
        self.size(&ty, span)?;
        if is_const && !is_reference(declarator) {
            self.constants.push(ExprKind::Static(id).typed(ty.pointer(), span));
        }
        let owner = is_in_block.then(|| self.body.name.clone());
        self.statics[id] = Static::Variable { name, ty, span, owner };
        Ok(())
    }

    pub(super) fn initialize_statics(&mut self, later: Later) {
        for (name, ty) in std::mem::take(&mut self.unsized_globals) {
            if !self.scopes.innermost().names.contains_key(&name.text) {
                self.mark_broken(&name.text);
                let _ = self.size(&ty, name.span);
            }
        }
        for (place, value) in later {
            if let Ok((_, initializer)) =
                self.initialized(place.ty.clone(), value, &|_| place.clone())
            {
                self.initializers.push(initializer);
            }
        }
    }

    /// Checks code that runs before `main`, where the locals of the function around it do not exist.
    fn before_main<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        if !self.scopes.is_in_block() {
            return check(self);
        }
        swap(&mut self.body, &mut self.start);
        let checked = check(self);
        swap(&mut self.body, &mut self.start);
        checked
    }

    /// Names a variable and checks its initialiser, which may also settle an array's length.
    fn variable(
        &mut self,
        declarator: &ast::Declarator,
        ty: Type,
        is_const: bool,
        is_local: bool,
        place: &dyn Fn(Type) -> Expr,
    ) -> Checked<(Type, Option<Expr>)> {
        let ast::Declarator { name, initializer, .. } = declarator;
        let is_reference = is_reference(declarator);
        let symbol = |ty: &Type, value| {
            let place = followed(place(ty.clone()), is_reference);
            Symbol::Variable { place, is_const, value, is_local }
        };
        self.define(name, symbol(&ty, None))?;
        let (ty, assignment) = match initializer {
            None if is_reference => {
                return self
                    .fail(name.span, TypeError::NeedsVariable { expected: self.describe(&ty) });
            }
            None => return Ok((ty, None)),
            Some(value) if is_reference => {
                let address = self.reference(value, &ty, is_const)?;
                (ty.clone(), place(ty).assigned(address, name.span.to(value.span)))
            }
            Some(value) => self.initialized(ty, value, place)?,
        };
        let value = match &assignment.kind {
            ExprKind::Assign(_, value) if is_const => value.as_constant(),
            _ => None,
        };
        self.scopes.innermost().names.insert(name.text.clone(), symbol(&ty, value));
        Ok((ty, Some(assignment)))
    }

    /// Declares a function's parameters, and returns what computes their array lengths.
    pub(super) fn parameters(
        &mut self,
        function: FunctionId,
        parameters: &[ast::Typed],
    ) -> Vec<Statement> {
        let signature = self.signatures[function].clone();
        for (typed, parameter) in parameters.iter().zip(&signature.parameters) {
            let span = typed.name.as_ref().map_or(typed.specifiers.span, |name| name.span);
            self.local(None, parameter.ty.clone(), span);
            let _ = self.size(&parameter.ty, span);
        }
        if let Type::Struct(_) = signature.result {
            self.body.result_address =
                Some(self.local(None, signature.result.pointer(), Span::STARTUP));
        }
        let mut lengths = Vec::new();
        for (id, typed) in parameters.iter().enumerate() {
            let mut parameter = Ok(signature.parameters[id].clone());
            if matches!(signature.parameters[id].ty.pointee(), Some(Type::Array(..))) {
                parameter = self.parameter(typed, &mut Lengths::Compute(&mut lengths));
            }
            let _ = parameter.and_then(|parameter| self.name_parameter(id, typed, &parameter));
        }
        lengths.into_iter().map(Statement::Evaluate).collect()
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
        self.define(name, Symbol::Variable { place, is_const, value: None, is_local: true })
    }

    pub(super) fn local(&mut self, name: Option<Rc<str>>, ty: Type, span: Span) -> LocalId {
        self.body.locals.push(Local { name, ..Local::nameless(ty, span) });
        self.body.locals.len() - 1
    }

    /// The address of fresh, unset memory for a value of type `ty`.
    pub(super) fn temporary(&mut self, ty: &Type, span: Span) -> Checked<Expr> {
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

fn is_reference(declarator: &ast::Declarator) -> bool {
    matches!(declarator.derivations.last(), Some(Derivation::Reference))
}

/// Whether `const` is about the variable itself, and not about what it points to.
fn is_const(specifiers: &ast::Specifiers, derivations: &[Derivation], ty: &Type) -> bool {
    let is_reference = matches!(derivations, [Derivation::Reference]);
    specifiers.is_const && (is_reference || ty.innermost().pointee().is_none())
}

/// What a variable's name stands for: the variable or, if it is a reference, what it refers to.
fn followed(place: Expr, is_reference: bool) -> Expr {
    match place.ty.pointee().filter(|_| is_reference).cloned() {
        Some(ty) => {
            let span = place.span;
            place.dereferenced(ty, span)
        }
        None => place,
    }
}

fn static_id(place: &Expr) -> Option<usize> {
    match &place.kind {
        ExprKind::Dereference(address) => static_id(address),
        ExprKind::Static(id) => Some(*id),
        _ => None,
    }
}
