//! Templates. An instance is the same syntax, checked in a scope where the parameters have meanings.

use std::rc::Rc;

use super::function::{CallableId, Overload};
use super::overload::Sketch;
use super::scope::{Role, Scope, ScopeId, ScopeKind, Scopes, Symbol};
use super::type_name::Lengths;
use super::{Checked, Checker, Reported, TypeError};
use crate::ir::{StructKind, Type, Word};
use crate::lang::c::syntax::ast::{self, BaseType, FunctionKind, Item, Storage, TemplateArgument};
use crate::lang::c::syntax::{Construct, MAX_NESTING};
use crate::source::Span;

/// A template may ask for ever larger instances of itself.
const MAX_INSTANCES: usize = 5000;
/// Each level of `pair<T, T>` doubles a name.
const LONGEST_NAME: usize = 120;

pub type ClassTemplateId = usize;

/// That of a class, or of a `using`.
pub struct ClassTemplate {
    name: Rc<str>,
    /// The definition last, if there is one yet. Any may give default arguments.
    declarations: Vec<Rc<ast::Template>>,
    scope: ScopeId,
    /// Its members that are defined outside it.
    outside: Vec<Rc<ast::Template>>,
    instances: Vec<usize>,
}

#[derive(Clone, PartialEq)]
pub enum Argument {
    Type(Type),
    Number(Word),
}

#[derive(Clone)]
pub struct Instance {
    pub template: ClassTemplateId,
    pub arguments: Vec<Argument>,
    /// The scope that binds them, which is just outside the class's own.
    scope: ScopeId,
    is_begun: bool,
}

#[derive(Default)]
pub struct Templates {
    classes: Vec<ClassTemplate>,
    functions: Vec<(FunctionKey, Checked<CallableId>)>,
    /// The classes whose members have not been read, as they might need the class that is being defined.
    waiting: Vec<usize>,
    /// Those that have yet to be given the members that are defined outside.
    unjoined: Vec<usize>,
    count: usize,
}

/// What tells one instance of a function from another: its template, the scope around, and its arguments.
type FunctionKey = (*const ast::Template, ScopeId, Vec<Argument>);

/// For each parameter, its argument if that is known yet.
pub type Bindings = Vec<Option<Argument>>;

impl Argument {
    pub fn as_type(&self) -> Option<&Type> {
        if let Self::Type(ty) = self { Some(ty) } else { None }
    }
}

impl Checker<'_> {
    pub(super) fn template_declaration(
        &mut self,
        template: &Rc<ast::Template>,
        class: Option<usize>,
    ) -> Checked<()> {
        let overload = Overload::Template(template.clone(), self.scopes.current);
        match (&template.item, class) {
            (item, _) if let Some(owner) = owner_of(item) => {
                self.outside_template(template, owner)?;
            }
            (Item::Function(it), Some(class)) if it.kind == FunctionKind::Constructor => {
                self.add_constructor(class, &it.name, overload)?;
            }
            (Item::Function(it), _) => {
                let is_free = class.is_none() || it.specifiers.storage == Storage::Friend;
                self.add_overload(
                    &it.name,
                    overload,
                    if is_free { self.scopes.file_id() } else { self.scopes.current },
                );
            }
            (Item::Declaration(it), _) => match (&it.specifiers.base, &it.declarators[..]) {
                (BaseType::Struct { tag: Some(name), .. }, []) => {
                    self.class_template(name, template)?;
                }
                (_, [alias]) if it.specifiers.storage == Storage::Typedef => {
                    self.class_template(&alias.name, template)?;
                }
                // A prototype, which says nothing that its definition will not.
                _ => {}
            },
            (Item::Template(inner), _) if let Some(owner) = owner_of(&inner.item) => {
                self.outside_template(template, owner)?;
            }
            (Item::Template(inner), _) => {
                let name = &inner.parameters[0].name;
                return self.unsupported(name.span, Construct::VariadicTemplate, &name.text);
            }
        }
        Ok(())
    }

    fn class_template(&mut self, name: &ast::Name, template: &Rc<ast::Template>) -> Checked<()> {
        let earlier = self.scopes.innermost().names.get(&name.text).cloned();
        // The library has a `tuple` for each length, one after another.
        let is_longer_tuple =
            earlier.is_some() && &*name.text == "tuple" && self.scopes.is_in_prelude();
        if let Some(Symbol::ClassTemplate(id)) = earlier.filter(|_| !is_longer_tuple) {
            let declarations = &mut self.templates.classes[id].declarations;
            let is_defined = declarations.iter().any(|it| class_in(it).is_some());
            if is_defined && class_in(template).is_some() {
                return self.redefined(name.span, &name.text);
            }
            declarations.insert(if is_defined { 0 } else { declarations.len() }, template.clone());
            self.complete_waiting_instances();
            return Ok(());
        }
        let (declarations, scope) = (vec![template.clone()], self.scopes.current);
        self.templates.classes.push(ClassTemplate {
            name: name.text.clone(),
            declarations,
            scope,
            outside: Vec::new(),
            instances: Vec::new(),
        });
        if is_longer_tuple {
            return Ok(());
        }
        self.define(name, Symbol::ClassTemplate(self.templates.classes.len() - 1))
    }

    /// A member of a class template, or a template that is a member of a plain class.
    fn outside_template(&mut self, template: &Rc<ast::Template>, owner: &ast::Path) -> Checked<()> {
        if let Some(&Symbol::ClassTemplate(id)) = self.scopes.find(&owner[0].name.text) {
            self.templates.classes[id].outside.push(template.clone());
            return Ok(());
        }
        let class = self.scope_named(owner)?;
        self.define_method_template(template, class, class);
        Ok(())
    }

    /// Puts a template in the place of its declaration in `class`. Its body sees `scope`.
    fn define_method_template(
        &mut self,
        template: &Rc<ast::Template>,
        class: ScopeId,
        scope: ScopeId,
    ) {
        let Item::Function(defined) = &template.item else { return };
        if let Some(Symbol::Functions(all)) = self.scopes[class].names.get_mut(&defined.name.text) {
            let is_declaration = |it: &&mut Overload| {
                let Overload::Template(declared, _) = &**it else { return false };
                let declared = function_in(declared);
                declared.block().is_none() && declared.parameters.len() == defined.parameters.len()
            };
            if let Some(declared) = all.iter_mut().find(is_declaration) {
                *declared = Overload::Template(template.clone(), scope);
            }
        }
    }

    /// The type that `Stack<int>` names.
    pub(super) fn instance(
        &mut self,
        id: ClassTemplateId,
        segment: &ast::Segment,
    ) -> Checked<Type> {
        let id = self.tuple_for(id, segment)?;
        let (template, span) = (&self.templates.classes[id], segment.name.span);
        let (name, around, declarations) =
            (template.name.clone(), template.scope, template.declarations.clone());
        let Some(written) = &segment.arguments else {
            return self.fail(span, TypeError::TemplateArguments { name: name.to_string() });
        };
        let mut bound = self.template_arguments(written)?;
        let given = bound.len();
        self.blame = self.blamed(span);
        let with_defaults =
            declarations.iter().find(|it| it.parameters.iter().any(|it| it.default.is_some()));
        let Some(arguments) =
            self.with_defaults(with_defaults.unwrap_or(&declarations[0]), &mut bound, around)?
        else {
            return self.fail(span, TypeError::TemplateArguments { name: name.to_string() });
        };
        let has_them = |&&it: &&usize| {
            self.classes[it].instance.as_ref().is_some_and(|it| it.arguments == arguments)
        };
        if let Some(&known) = self.templates.classes[id].instances.iter().find(has_them) {
            return Ok(Type::Struct(known));
        }
        self.count_instance(span)?;
        let scope = self.scopes.add(ScopeKind::Arguments, Some(around));
        if let Item::Declaration(ast::Declaration { specifiers, declarators }) =
            &declarations[0].item
            && let [alias] = &declarators[..]
        {
            bind(&mut self.scopes[scope], &declarations[0], &arguments);
            return self.nested_instance(span, |checker| {
                checker.in_scope(scope, |checker| {
                    let base = checker.base_type(specifiers)?;
                    checker.derived(base, &alias.derivations, span, &mut Lengths::Refuse)
                })
            });
        }
        let kind = self.in_scope(around, |checker| checker.kind_of_class(StructKind::Class, &name));
        let is_union = matches!(
            base_in(&declarations[0]),
            Some(BaseType::Struct { kind: StructKind::Union, .. })
        );
        let class = self.new_struct(if is_union { StructKind::Union } else { kind }, scope);
        self.structs.name(class, &self.instance_name(&name, &arguments[..given]));
        self.scopes[self.classes[class].scope].tags.insert(name, Type::Struct(class));
        self.classes[class].instance =
            Some(Instance { template: id, arguments, scope, is_begun: false });
        self.templates.classes[id].instances.push(class);
        self.templates.waiting.push(class);
        self.complete_waiting_instances();
        Ok(Type::Struct(class))
    }

    /// The library's `tuple` of the length that is written. Any other template stays as it is.
    fn tuple_for(
        &mut self,
        id: ClassTemplateId,
        segment: &ast::Segment,
    ) -> Checked<ClassTemplateId> {
        let is_tuple = |it: &&ClassTemplate| &*it.name == "tuple" && it.scope == Scopes::LIBRARY;
        let lengths = self.templates.classes[id..].iter().take_while(is_tuple);
        let lengths: Vec<_> = lengths.map(|it| it.declarations[0].parameters.len()).collect();
        let Some(written) = segment.arguments.as_ref().filter(|_| !lengths.is_empty()) else {
            return Ok(id);
        };
        if let Some(later) = lengths.iter().position(|&length| length == written.len()) {
            return Ok(id + later);
        }
        self.rare_form(
            segment.name.span,
            &format!("tuple<{}>", vec!["T"; written.len()].join(", ")),
        )
    }

    fn instance_name(&self, template: &str, arguments: &[Argument]) -> Rc<str> {
        let spell = |argument: &Argument| match argument {
            Argument::Type(ty) => self.describe(ty).trim_start_matches("struct ").to_owned(),
            Argument::Number(number) => number.to_string(),
        };
        let list = arguments.iter().map(spell).collect::<Vec<_>>().join(", ");
        format!("{template}<{}>", if list.len() > LONGEST_NAME { "…" } else { &list }).into()
    }

    fn count_instance(&mut self, span: Span) -> Checked<()> {
        self.templates.count += 1;
        if self.templates.count > MAX_INSTANCES {
            return self.fail(span, TypeError::TooManyInstances { limit: MAX_INSTANCES });
        }
        Ok(())
    }

    /// An instance that is needed at once is checked inside another, which takes room on the stack.
    pub(super) fn nested_instance<T>(
        &mut self,
        span: Span,
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<T> {
        if self.open_classes + self.suspended.len() > MAX_NESTING {
            return self.fail(span, TypeError::TypeTooDeep);
        }
        self.open_classes += 1;
        let checked = check(self);
        self.open_classes -= 1;
        self.complete_waiting_instances();
        checked
    }

    pub(super) fn template_arguments(&mut self, written: &[TemplateArgument]) -> Checked<Bindings> {
        written.iter().map(|it| self.template_argument(it).map(Some)).collect()
    }

    fn template_argument(&mut self, written: &TemplateArgument) -> Checked<Argument> {
        match written {
            TemplateArgument::Type(typed) => {
                self.type_name(typed, &mut Lengths::Refuse).map(Argument::Type)
            }
            // The parser cannot tell a misspelt type from a constant.
            TemplateArgument::Number(ast::Expr { kind: ast::ExprKind::Name(name), span })
                if self.scopes.find(name).is_none() =>
            {
                self.unknown(name, *span, Role::Type)
            }
            TemplateArgument::Number(number) => {
                self.constant(number, &Type::LONG).map(Argument::Number)
            }
        }
    }

    /// `None` if there are too many, or one is lacking.
    fn with_defaults(
        &mut self,
        template: &ast::Template,
        bound: &mut Bindings,
        around: ScopeId,
    ) -> Checked<Option<Vec<Argument>>> {
        let mut arguments = Vec::new();
        for (position, parameter) in template.parameters.iter().enumerate() {
            let argument =
                match (bound.get_mut(position).and_then(Option::take), &parameter.default) {
                    (Some(Argument::Type(Type::Primitive(_))), _) if parameter.is_iterator => {
                        return Ok(None);
                    }
                    (Some(argument), _) => argument,
                    (None, Some(default)) => {
                        let scope = self.scopes.add(ScopeKind::Arguments, Some(around));
                        bind(&mut self.scopes[scope], template, &arguments);
                        self.in_scope(scope, |checker| checker.template_argument(default))?
                    }
                    (None, None) => return Ok(None),
                };
            arguments.push(argument);
        }
        Ok((bound.len() <= arguments.len()).then_some(arguments))
    }

    pub(super) fn complete_waiting_instances(&mut self) {
        if self.open_classes > 0 {
            return;
        }
        // Those that these ask for join the list, so that a long chain of them needs no recursion.
        self.open_classes += 1;
        let mut undefined = Vec::new();
        while let Some(id) = self.templates.waiting.pop() {
            let _ = self.complete(&Type::Struct(id));
            undefined
                .extend(self.classes[id].instance.iter().filter(|it| !it.is_begun).map(|_| id));
        }
        self.templates.waiting = undefined;
        self.open_classes -= 1;
    }

    /// Reads the members of an instance, unless that has been done or its template is only declared.
    pub(super) fn complete(&mut self, ty: &Type) -> Checked<()> {
        let Some(id) = ty.innermost().struct_id() else { return Ok(()) };
        let Some(instance) = self.classes[id].instance.as_mut().filter(|it| !it.is_begun) else {
            return Ok(());
        };
        let template = self.templates.classes[instance.template]
            .declarations
            .last()
            .cloned()
            .ok_or(Reported)?;
        let Some(syntax) = class_in(&template) else { return Ok(()) };
        instance.is_begun = true;
        bind(&mut self.scopes[instance.scope], &template, &instance.arguments);
        self.templates.unjoined.push(id);
        let defined = self.nested_instance(self.blame, |checker| checker.define_class(id, syntax));
        self.classes[id].is_broken = defined.is_err();
        defined
    }

    /// Gives the instances so far their members that are defined outside. Due once all items are declared.
    pub(super) fn join_outside_members(&mut self) {
        while let Some(id) = self.templates.unjoined.pop() {
            let Some(Instance { template, arguments, .. }) =
                self.classes[id].instance.clone().filter(|_| !self.classes[id].is_broken)
            else {
                continue;
            };
            for member in self.templates.classes[template].outside.clone() {
                let _ = self.outside_member(&member.item, |checker, around| {
                    let scope = checker.scopes.add(ScopeKind::Arguments, Some(around));
                    bind(&mut checker.scopes[scope], &member, &arguments);
                    scope
                });
            }
        }
    }

    /// A method or a static member with its class before its name. `inside` gives a scope to check it in.
    pub(super) fn outside_member(
        &mut self,
        item: &Item,
        inside: impl Fn(&mut Self, ScopeId) -> ScopeId,
    ) -> Checked<()> {
        let named = if let Item::Template(inner) = item { &inner.item } else { item };
        let (owner, outer) = (owner_of(named).ok_or(Reported)?, inside(self, Scopes::FILE));
        let scope = self.in_scope(outer, |checker| checker.scope_named(owner))?;
        match (item, self.scopes[scope].kind) {
            (Item::Function(syntax), ScopeKind::Class(class)) => {
                let inner = inside(self, scope);
                self.in_scope(inner, |checker| checker.define_method(class, syntax))
            }
            (Item::Template(method), _) => {
                let inner = inside(self, scope);
                self.define_method_template(method, scope, inner);
                Ok(())
            }
            (Item::Declaration(declaration), _) => {
                self.in_scope(outer, |checker| checker.declaration(declaration));
                Ok(())
            }
            _ => self.unknown(&owner[0].name.text, owner[0].name.span, Role::Type),
        }
    }

    /// The instance of a function template that these arguments ask for, if they fit its parameters.
    pub(super) fn deduced(
        &mut self,
        template: &Rc<ast::Template>,
        around: ScopeId,
        mut bound: Bindings,
        sketches: &[Sketch],
    ) -> Checked<Option<CallableId>> {
        let Item::Function(syntax) = &template.item else { return Ok(None) };
        bound.resize(bound.len().max(template.parameters.len()), None);
        for (pattern, sketch) in syntax.parameters.iter().zip(sketches) {
            self.deduce(template, pattern, sketch, &mut bound);
        }
        let Some(arguments) = self.with_defaults(template, &mut bound, around)? else {
            return Ok(None);
        };
        let key = (Rc::as_ptr(template), around, arguments.clone());
        if let Some((_, known)) = self.templates.functions.iter().find(|it| it.0 == key) {
            return known.map(Some);
        }
        self.count_instance(syntax.name.span)?;
        let scope = self.scopes.add(ScopeKind::Arguments, Some(around));
        bind(&mut self.scopes[scope], template, &arguments);
        let id = self.in_scope(scope, |checker| {
            let owner =
                checker.scopes.chain().map(|it| it.kind).find(|&it| it != ScopeKind::Arguments);
            let class = if let Some(ScopeKind::Class(id)) = owner { Some(id) } else { None };
            checker.callable(syntax, class)
        });
        self.templates.functions.push((key, id));
        id.map(Some)
    }

    pub(super) fn template_name(&self, instance: &Instance) -> &str {
        &self.templates.classes[instance.template].name
    }

    /// The type of the elements, if this is the library's `initializer_list`.
    pub(super) fn listed_type(&self, ty: &Type) -> Option<&Type> {
        let class = &self.classes[ty.struct_id()?];
        let instance = class.instance.as_ref().filter(|_| class.is_library)?;
        instance.arguments[0]
            .as_type()
            .filter(|_| self.template_name(instance) == "initializer_list")
    }
}

fn bind(scope: &mut Scope, template: &ast::Template, arguments: &[Argument]) {
    for (parameter, argument) in template.parameters.iter().zip(arguments) {
        let symbol = match argument {
            Argument::Type(ty) => Symbol::Type(ty.clone()),
            Argument::Number(number) => Symbol::Constant(*number),
        };
        scope.names.insert(parameter.name.text.clone(), symbol);
    }
}

pub fn owner_of(item: &Item) -> Option<&ast::Path> {
    match item {
        Item::Function(function) => function.owner.as_ref(),
        Item::Declaration(declaration) => declaration.declarators.first()?.owner.as_ref(),
        Item::Template(_) => None,
    }
}

pub fn function_in(template: &ast::Template) -> &ast::Function {
    let Item::Function(function) = &template.item else {
        unreachable!("only functions are overloads")
    };
    function
}

fn base_in(template: &ast::Template) -> Option<&BaseType> {
    let Item::Declaration(declaration) = &template.item else { return None };
    Some(&declaration.specifiers.base)
}

fn class_in(template: &ast::Template) -> Option<&ast::Class> {
    let BaseType::Struct { class, .. } = base_in(template)? else { return None };
    class.as_deref()
}
