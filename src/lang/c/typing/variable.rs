//! Variables, local and static: their places, their first values and their ends.

use super::declaration::{followed, is_const, is_reference};
use super::node::{nothing, steps};
use super::object::How;
use super::overload::Operand;
use super::scope::{ScopeId, Symbol};
use super::type_name::Lengths;
use super::{Checked, Checker, TypeError};
use crate::ir::tree::{Expr, ExprKind, Statement, Static};
use crate::ir::{Length, Type};
use crate::lang::c::syntax::ast::{self, BaseType, Derivation};
use crate::source::Span;

/// A global whose first value waits until every function is declared, as it may call one.
pub struct DeferredGlobal {
    place: Expr,
    value: Option<ast::Expr>,
    scope: ScopeId,
}

impl Checker<'_> {
    /// A local whose first value is not written after it, as that of a range-based `for` is not.
    pub(super) fn local_from(
        &mut self,
        specifiers: &ast::Specifiers,
        declarator: &ast::Declarator,
        value: Operand,
    ) -> Checked<Vec<Statement>> {
        let base = match specifiers.base {
            BaseType::Auto => self.auto_type(declarator, Some(value.clone()))?,
            _ => self.base_type(specifiers)?,
        };
        let ty = self.derived(
            base,
            &declarator.derivations,
            declarator.name.span,
            &mut Lengths::Refuse,
        )?;
        let (is_const, mut statements) =
            (is_const(specifiers, &declarator.derivations, &ty), Vec::new());
        self.local_variable(declarator, ty, is_const, Some(value), &mut statements)?;
        Ok(statements)
    }

    pub(super) fn local_variable(
        &mut self,
        declarator: &ast::Declarator,
        ty: Type,
        is_const: bool,
        value: Option<Operand>,
        statements: &mut Vec<Statement>,
    ) -> Checked<()> {
        let (name, span) = (&declarator.name, declarator.name.span);
        let result = self
            .body
            .result_address
            .map(|id| ExprKind::Local(id).typed(self.body.locals[id].ty.clone(), span));
        let result =
            result.filter(|it| it.ty == ty.pointer() && self.body.named_result == Some(span));
        self.body.named_result.take_if(|it| *it == span && result.is_none());
        let id = self.local(
            (!name.is_hidden()).then(|| name.text.clone()),
            result.as_ref().map_or(&ty, |it| &it.ty).clone(),
            span,
        );
        self.body.locals[id].is_reference = is_reference(declarator) || result.is_some();
        let slot = |ty| ExprKind::Local(id).typed(ty, span);
        if let Some(result) = result {
            statements.extend([
                Statement::Declare(id, self.size(&result.ty, span)?),
                Statement::Evaluate(slot(result.ty.clone()).assigned(result, span)),
            ]);
            let place = |ty: Type| slot(ty.pointer()).dereferenced(ty, span);
            let (_, made) =
                self.variable(declarator, ty, is_const, Some(self.body.number), value, &place)?;
            statements.extend(made.into_iter().flat_map(|made| self.evaluated(made)));
            return Ok(());
        }
        let (ty, initializer) =
            self.variable(declarator, ty, is_const, Some(self.body.number), value, &slot)?;
        statements.push(Statement::Declare(id, self.size(&ty, span)?));
        let begun = self.needs_destructor(&ty).then(|| {
            let address = self.address(slot(ty.clone()));
            self.begin_variable(address, false).1
        });
        statements.extend(initializer.into_iter().flat_map(|it| self.evaluated(it)));
        statements.extend(begun.map(Statement::Evaluate));
        if is_const && !is_reference(declarator) && !self.is_object(&ty) {
            self.body.locals[id].is_const = true;
            statements.push(Statement::Freeze(id));
        }
        self.body.locals[id].ty = ty;
        self.bind_members(declarator, statements)
    }

    /// The names in `auto [a, b]` are references to the members of a hidden variable.
    fn bind_members(
        &mut self,
        ast::Declarator { name, bindings, .. }: &ast::Declarator,
        statements: &mut Vec<Statement>,
    ) -> Checked<()> {
        if bindings.is_empty() {
            return Ok(());
        }
        let whole = self.value(&name.as_expr())?;
        let (address, class) = self.object_before(whole, false, name.span)?;
        let fields = self.structs.fields(class).to_vec();
        if fields.len() != bindings.len() {
            return self.argument_count(
                &self.describe(&Type::Struct(class)),
                fields.len(),
                bindings.len(),
                name.span,
            );
        }
        for (name, field) in bindings.iter().zip(fields) {
            let member =
                Operand::Checked(self.field(address.clone(), class, &field.name, name.span));
            let declarator = ast::Declarator::new(name.clone(), vec![Derivation::Reference], None);
            statements.extend(self.local_from(
                &ast::Specifiers::of(BaseType::Auto, name.span),
                &declarator,
                member,
            )?);
        }
        Ok(())
    }

    /// One that `is_only_declared` gets its first value where it is defined.
    pub(super) fn static_variable(
        &mut self,
        declarator: &ast::Declarator,
        mut ty: Type,
        is_const: bool,
        is_only_declared: bool,
        statements: &mut Vec<Statement>,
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
        // It needs its number now, as its first value may name it. The entry is filled in below.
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
        let value = &declarator.initializer;
        let mut is_frozen = is_const && !is_reference(declarator) && !self.is_object(&ty);
        if is_plain || is_only_declared {
            self.define(
                &declarator.name,
                Symbol::Variable { place: place(ty.clone()), is_const, value: None, body: None },
            )?;
            let deferred = DeferredGlobal {
                place: place(ty.clone()),
                value: value.clone(),
                scope: self.scopes.current,
            };
            self.deferred_globals.extend((!is_only_declared).then_some(deferred));
        } else if is_in_block
            && self.is_cpp
            && (self.is_object(&ty) || value.as_ref().is_some_and(|it| self.is_computed(it)))
        {
            let value = value.as_ref().map(Operand::Written);
            let made;
            (ty, made) = self.variable(declarator, ty, is_const, None, value, &place)?;
            statements.push(Statement::Evaluate(self.begin_once(place(ty.clone()), made)?));
            is_frozen = false;
        } else {
            ty = self.before_main(|checker| {
                let (ty, made) = checker.variable(
                    declarator,
                    ty,
                    is_const,
                    None,
                    value.as_ref().map(Operand::Written),
                    &place,
                )?;
                checker.begin_static(place(ty.clone()), made).map(|()| ty)
            })?;
        }
        // A class may have a static member of its own kind.
        if !is_only_declared {
            self.size(&ty, span)?;
        }
        if is_frozen {
            self.constants.push(ExprKind::Static(id).typed(ty.pointer(), span));
        }
        let owner = is_in_block.then(|| self.body.name.clone());
        self.statics[id] = Static::Variable { name, ty, span, owner };
        Ok(())
    }

    /// Whether a first value, or any in its braces, is known only when the program runs.
    fn is_computed(&mut self, value: &ast::Expr) -> bool {
        match &value.kind {
            ast::ExprKind::Braces(all) => all.iter().any(|it| self.is_computed(&it.value)),
            ast::ExprKind::Arguments(all) => all.iter().any(|it| self.is_computed(it)),
            ast::ExprKind::String(_) => false,
            _ => self
                .aside(|checker| checker.value(value))
                .is_ok_and(|it| it.as_constant().is_none()),
        }
    }

    /// In C++, a `static` local is made when the run first comes to it, and ended only if it was.
    fn begin_once(&mut self, place: Expr, made: Option<Expr>) -> Checked<Expr> {
        let span = place.span;
        let flag = ExprKind::Static(self.statics.len()).typed(Type::BOOL.pointer(), span);
        let is_made = flag.dereferenced(Type::BOOL, span);
        let name = "(made)".into();
        self.statics.push(Static::Variable {
            name,
            ty: Type::BOOL,
            span: Span::LIBRARY,
            owner: None,
        });
        let choice = |then: Expr, otherwise: Expr| {
            ExprKind::Conditional(is_made.clone().into(), then.into(), otherwise.into())
                .typed(Type::Void, span)
        };
        let noted = is_made.clone().assigned(Expr::constant(1, Type::BOOL, span), span);
        let made = self.whole(steps(made.into_iter().chain([noted]).collect(), span));
        if self.needs_destructor(&place.ty) {
            let ended = self.before_main(|checker| {
                let address = checker.address(place);
                checker.destroy(address, span)
            })?;
            self.finalizers.push(choice(steps(vec![ended], span), nothing(span)));
        }
        Ok(choice(nothing(span), made))
    }

    fn begin_static(&mut self, place: Expr, made: Option<Expr>) -> Checked<()> {
        let span = place.span;
        // The wrapper has a call in it return to this line.
        let made =
            made.map(|made| if self.is_object(&place.ty) { steps(vec![made], span) } else { made });
        let made = made.map(|made| self.whole(made));
        self.initializers.extend(made);
        if self.needs_destructor(&place.ty) {
            let address = self.address(place);
            let ended = self.destroy(address, span)?;
            self.finalizers.push(ended);
        }
        Ok(())
    }

    pub(super) fn initialize_statics(&mut self) {
        for (name, ty) in std::mem::take(&mut self.unsized_globals) {
            if !self.scopes.innermost().names.contains_key(&name.text) {
                self.mark_broken(&name.text);
                let _ = self.size(&ty, name.span);
            }
        }
        for DeferredGlobal { place, value, scope } in std::mem::take(&mut self.deferred_globals) {
            self.body.sketches.clear();
            let _ = self.in_scope(scope, |checker| {
                let (_, made) = checker.first_value(
                    place.ty.clone(),
                    value.as_ref().map(Operand::Written),
                    &|_| place.clone(),
                )?;
                checker.begin_static(place, made)
            });
        }
    }

    /// Names a variable and checks its first value, which may also settle an array's length.
    fn variable(
        &mut self,
        declarator: &ast::Declarator,
        ty: Type,
        is_const: bool,
        body: Option<usize>,
        value: Option<Operand>,
        place: &dyn Fn(Type) -> Expr,
    ) -> Checked<(Type, Option<Expr>)> {
        let (name, is_reference) = (&declarator.name, is_reference(declarator));
        let symbol = |ty: &Type, value| Symbol::Variable {
            place: followed(place(ty.clone()), is_reference),
            is_const,
            value,
            body,
        };
        self.define(name, symbol(&ty, None))?;
        let (ty, assignment) = match value {
            None if is_reference => {
                return self
                    .fail(name.span, TypeError::NeedsVariable { expected: self.describe(&ty) });
            }
            Some(value) if is_reference => {
                let takes_any = is_const
                    || matches!(declarator.derivations.last(), Some(Derivation::RvalueReference));
                let address = self.bound_reference(value, &ty, takes_any)?;
                if self.is_address_of_fresh(&address)
                    && ty.pointee().is_some_and(|it| self.needs_destructor(it))
                {
                    self.prolong_last_temporary();
                }
                let span = name.span.to(address.span);
                (ty.clone(), Some(place(ty).assigned(address, span)))
            }
            value => self.first_value(ty, value, place)?,
        };
        let value = match assignment.as_ref().map(|it| &it.kind) {
            Some(ExprKind::Assign(_, value)) if is_const => value.as_constant(),
            _ => None,
        };
        self.scopes.innermost().names.insert(name.text.clone(), symbol(&ty, value));
        Ok((ty, assignment))
    }

    fn first_value(
        &mut self,
        ty: Type,
        value: Option<Operand>,
        place: &dyn Fn(Type) -> Expr,
    ) -> Checked<(Type, Option<Expr>)> {
        self.complete(&ty)?;
        let variable = place(ty.clone());
        let span = variable.span;
        let made = match value {
            Some(Operand::Written(value)) => {
                return self.initialized(ty, value, place).map(|(ty, made)| (ty, Some(made)));
            }
            value if self.is_object(&ty) => {
                let address = self.address(variable);
                Some(self.construct(address, &ty, value.map_or(How::Default, How::Copy), span)?)
            }
            Some(Operand::Checked(value)) => {
                let value = self.decayed(value);
                Some(variable.assigned(self.converted(value, &ty)?, span))
            }
            None => None,
        };
        Ok((ty, made))
    }
}

fn static_id(place: &Expr) -> Option<usize> {
    match &place.kind {
        ExprKind::Dereference(address) => static_id(address),
        ExprKind::Static(id) => Some(*id),
        _ => None,
    }
}
