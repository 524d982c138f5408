//! Functions as they are declared, and the queue of those whose bodies are still to be checked.
//!
//! The program's own are all checked. One of the library or of a template waits until it is used.

use std::rc::Rc;

use super::implicit::Implicit;
use super::scope::{ScopeId, ScopeKind, Scopes, Symbol};
use super::{Checked, Checker, Reported, TypeError};
use crate::ir::Type;
use crate::ir::tree::FunctionId;
use crate::lang::c::syntax::Construct;
use crate::lang::c::syntax::ast::{self, BaseType, FunctionBody, FunctionKind, Storage};
use crate::source::{File, Span};

pub type CallableId = usize;

#[derive(Clone)]
pub struct Signature {
    /// For a reference, the pointer that carries it.
    pub result: Type,
    pub gives_reference: bool,
    pub parameters: Vec<Parameter>,
    pub is_variadic: bool,
}

#[derive(Clone)]
pub struct Parameter {
    /// For a reference, the pointer that carries it.
    pub ty: Type,
    pub is_reference: bool,
    /// Whether it is written with `&&`.
    pub is_rvalue: bool,
    pub is_const: bool,
    pub default: Option<(Rc<ast::Expr>, ScopeId)>,
}

/// One of the things that a function's name may mean.
#[derive(Clone)]
pub enum Overload {
    Function(CallableId),
    Template(Rc<ast::Template>, ScopeId),
}

/// A function or a method. It becomes one of the typed tree once it has a `number`.
pub struct Callable {
    pub name: Rc<str>,
    pub signature: Rc<Signature>,
    pub origin: Origin,
    /// The class whose object it is called on.
    pub class: Option<usize>,
    /// Whether its result is `auto`, and has yet to be worked out.
    pub is_undeduced: bool,
    /// Given at its first use, with the place in the program that led to that.
    pub number: Option<(FunctionId, Span)>,
}

#[derive(Clone)]
pub enum Origin {
    /// With the scope that its body sees.
    Written(Rc<ast::Function>, ScopeId),
    Implicit(Implicit),
}

impl Parameter {
    pub fn of(ty: Type) -> Self {
        Self { ty, is_reference: false, is_rvalue: false, is_const: false, default: None }
    }

    /// The type of what is passed.
    pub fn referent(&self) -> &Type {
        self.ty.pointee().filter(|_| self.is_reference).unwrap_or(&self.ty)
    }
}

impl Signature {
    pub fn new(result: Type, parameters: Vec<Parameter>) -> Self {
        Self { result, gives_reference: false, parameters, is_variadic: false }
    }

    /// Whether this prototype fits a definition. In C, `f()` leaves the parameters unsaid.
    pub fn describes(&self, definition: &Self) -> bool {
        let mut pairs = self.parameters.iter().zip(&definition.parameters);
        self.result.matches(&definition.result)
            && (self.parameters.is_empty() || self.parameters.len() == definition.parameters.len())
            && pairs.all(|(said, real)| said.ty.matches(&real.ty))
    }

    pub fn has_parameters_of(&self, other: &Self) -> bool {
        let key = |it: &Parameter| (it.is_reference, it.is_rvalue, it.is_reference && it.is_const);
        let mut pairs = self.parameters.iter().zip(&other.parameters);
        self.parameters.len() == other.parameters.len()
            && pairs.all(|(a, b)| a.ty.matches(&b.ty) && key(a) == key(b))
    }

    pub fn takes(&self, count: usize) -> bool {
        self.parameters.get(count..).is_some_and(|rest| rest.iter().all(|it| it.default.is_some()))
    }

    /// With the default arguments of an earlier declaration.
    fn with_defaults_of(&self, earlier: &Self) -> Self {
        let mut merged = self.clone();
        for (parameter, earlier) in merged.parameters.iter_mut().zip(&earlier.parameters) {
            parameter.default = parameter.default.take().or_else(|| earlier.default.clone());
        }
        merged
    }
}

impl Callable {
    pub fn syntax(&self) -> Option<&ast::Function> {
        if let Origin::Written(syntax, _) = &self.origin { Some(syntax) } else { None }
    }
}

impl Checker<'_> {
    /// A function outside any class, or a friend.
    pub(super) fn free_function(&mut self, syntax: &Rc<ast::Function>) {
        match self.callable(syntax, None) {
            Ok(id) if self.is_operator_of_enum(id) => {
                let sample = format!("{}(enum)", syntax.name.text);
                let _: Checked<()> = self.rare_form(syntax.name.span, &sample);
            }
            Ok(id) => {
                self.add_overload(&syntax.name, Overload::Function(id), self.scopes.file_id());
            }
            Err(Reported) => self.mark_broken(&syntax.name.text),
        }
    }

    /// An `enum` is a number here, so the built-in operator would silently be taken instead.
    fn is_operator_of_enum(&self, id: CallableId) -> bool {
        let Callable { name, signature, .. } = &self.callables[id];
        let sign = name.strip_prefix("operator").unwrap_or_default();
        let mut operands = signature.parameters.iter().map(Parameter::referent);
        sign.starts_with(|first: char| first.is_ascii_punctuation() && first != '_')
            && operands.all(|ty| ty.is_integer() || self.is_stream(ty))
    }

    pub(super) fn callable(
        &mut self,
        syntax: &Rc<ast::Function>,
        class: Option<usize>,
    ) -> Checked<CallableId> {
        let signature = self.signature_of(syntax)?.into();
        let is_free = matches!(syntax.specifiers.storage, Storage::Static | Storage::Friend);
        let id = self.add_callable(Callable {
            name: syntax.name.text.clone(),
            signature,
            origin: Origin::Written(syntax.clone(), self.scopes.current),
            class: class.filter(|_| !is_free),
            is_undeduced: matches!(syntax.specifiers.base, BaseType::Auto),
            number: None,
        });
        self.check_unless_lazy(id, syntax);
        Ok(id)
    }

    pub(super) fn add_callable(&mut self, callable: Callable) -> CallableId {
        self.callables.push(callable);
        self.callables.len() - 1
    }

    fn check_unless_lazy(&mut self, id: CallableId, syntax: &ast::Function) {
        let is_in_template = self.scopes.chain().any(|scope| scope.kind == ScopeKind::Arguments);
        if syntax.block().is_some() && !is_in_template && !self.scopes.is_in_prelude() {
            self.number(id, syntax.name.span);
        }
    }

    fn signature_of(&mut self, syntax: &ast::Function) -> Checked<Signature> {
        let base = match syntax.specifiers.base {
            BaseType::Auto => Type::Void,
            _ => self.base_type(&syntax.specifiers)?,
        };
        self.signature(base, &syntax.result, &syntax.parameters)
    }

    /// That of a function which is now used, and so has to be checked.
    pub(super) fn number(&mut self, id: CallableId, span: Span) -> FunctionId {
        let next = (self.queue.len(), self.blamed(span));
        let (number, _) = *self.callables[id].number.get_or_insert(next);
        if number == self.queue.len() {
            self.queue.push(id);
        }
        number
    }

    pub(super) fn add_overload(&mut self, name: &ast::Name, overload: Overload, scope: ScopeId) {
        let earlier = match self.scopes[scope].names.remove(&name.text) {
            None | Some(Symbol::Broken) => Ok(Vec::new()),
            Some(Symbol::Functions(earlier)) if self.is_cpp => Ok(earlier),
            Some(_) => self.redefined(name.span, &name.text),
        };
        let all = earlier.and_then(|earlier| self.beside_overloads(name, overload, earlier));
        self.scopes[scope]
            .names
            .insert(name.text.clone(), all.map_or(Symbol::Broken, Symbol::Functions));
    }

    /// `all` with one more, unless that has the parameters of one of them.
    pub(super) fn beside_overloads(
        &mut self,
        name: &ast::Name,
        new: Overload,
        mut all: Vec<Overload>,
    ) -> Checked<Vec<Overload>> {
        if let Overload::Function(id) = new
            && let Some((new, signature)) =
                self.callables[id].syntax().zip(Some(&self.callables[id].signature))
            && let Some(twin) = self.same_function(&all, signature, new.is_const)
        {
            // For a number, the library's `const T &` and `T &&` are both a copy.
            if name.span.file == File::Prelude {
                return Ok(all);
            }
            let written = |syntax: &ast::Function| {
                let types =
                    syntax.parameters.iter().map(|it| self.source.slice(it.specifiers.span));
                types.collect::<Vec<_>>()
            };
            // An `enum` is a number here, and a pointer to `const` is a pointer.
            let is_repeated = self.callables[twin].syntax().map(written) == Some(written(new));
            return if is_repeated {
                self.redefined(name.span, &name.text)
            } else {
                self.unsupported(name.span, Construct::AlikeOverloads, &name.text)
            };
        }
        all.push(new);
        Ok(all)
    }

    fn same_function(
        &self,
        all: &[Overload],
        signature: &Signature,
        is_const: bool,
    ) -> Option<CallableId> {
        functions(all).find(|&id| {
            let callable = &self.callables[id];
            callable.signature.has_parameters_of(signature)
                && callable.syntax().is_some_and(|it| it.is_const == is_const)
        })
    }

    /// Gives its body to a method that its class has only declared. The current scope is inside that class.
    pub(super) fn define_method(
        &mut self,
        class: usize,
        syntax: &Rc<ast::Function>,
    ) -> Checked<()> {
        let (signature, ast::Name { text, span }) = (self.signature_of(syntax)?, &syntax.name);
        let declared = if syntax.kind == FunctionKind::Constructor {
            self.classes[class].constructors.clone()
        } else {
            self.methods(class, text)
        };
        let Some(id) = self.same_function(&declared, &signature, syntax.is_const) else {
            let (name, owner) = (text.to_string(), self.describe(&Type::Struct(class)));
            return self.fail(*span, TypeError::UndeclaredMethod { name, owner });
        };
        let callable = &mut self.callables[id];
        if callable.syntax().is_some_and(|earlier| earlier.block().is_some()) {
            return self.redefined(*span, text);
        }
        if signature.result != callable.signature.result {
            return self.fail(*span, TypeError::PrototypeMismatch { name: text.to_string() });
        }
        callable.signature = signature.with_defaults_of(&callable.signature).into();
        callable.origin = Origin::Written(syntax.clone(), self.scopes.current);
        self.check_unless_lazy(id, syntax);
        Ok(())
    }

    /// Holds each prototype to its definition, which gets its default arguments.
    pub(super) fn apply_prototype(
        &mut self,
        name: &ast::Name,
        prototype: &Signature,
        is_overloaded: bool,
    ) -> Checked<()> {
        let Some(Symbol::Functions(all)) = self.scopes[Scopes::FILE].names.get(&name.text) else {
            return Ok(());
        };
        let fitting: Vec<_> = functions(all)
            .filter(|&id| prototype.describes(&self.callables[id].signature))
            .collect();
        let is_mentioned_before = |id: CallableId| {
            let defined = self.callables[id].syntax().map(|it| it.name.span);
            defined.filter(|&it| it > name.span).is_none_or(|defined| {
                self.source.slice(name.span.to(defined)).matches(&*name.text).count() > 2
            })
        };
        // In C++ it declares another function, which need not be defined if nothing calls it.
        let is_needed = |id| {
            !self.is_cpp
                || is_mentioned_before(id)
                || self.callables[id].signature.has_parameters_of(prototype)
        };
        if fitting.is_empty() && !is_overloaded && functions(all).any(is_needed) {
            return self
                .fail(name.span, TypeError::PrototypeMismatch { name: name.text.to_string() });
        }
        for id in fitting {
            let signature = &mut self.callables[id].signature;
            if signature.has_parameters_of(prototype) {
                *signature = signature.with_defaults_of(prototype).into();
            }
        }
        Ok(())
    }
}

/// Those that are no templates.
pub fn functions(all: &[Overload]) -> impl Iterator<Item = CallableId> {
    all.iter().filter_map(|it| if let Overload::Function(id) = it { Some(*id) } else { None })
}

/// Whether it can be called as it is written, unlike `= default` and `= delete`.
pub fn is_usable(syntax: &ast::Function) -> bool {
    matches!(syntax.body, FunctionBody::Block(_) | FunctionBody::Elsewhere)
}
