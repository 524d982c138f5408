//! Structs, classes and unions: their members, and what it takes to make, copy and end one.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::function::{CallableId, Overload, functions, is_usable};
use super::implicit::Special;
use super::scope::{ScopeId, ScopeKind, Scopes, Symbol};
use super::template::{Argument, Instance};
use super::type_name::Lengths;
use super::{Checked, Checker};
use crate::ir::{Container, Field, Length, StructKind, Type};
use crate::lang::c::syntax::ast::{self, BaseType, FunctionBody, FunctionKind, Item, Storage};

/// What typing knows of a struct, beyond its layout.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Class {
    pub scope: ScopeId,
    /// One for each field.
    pub details: Vec<Detail>,
    pub constructors: Vec<Overload>,
    /// Whether it says `= default` of the constructor that takes nothing.
    pub keeps_default: bool,
    pub destructor: Option<CallableId>,
    pub conversions: Vec<CallableId>,
    pub private: HashSet<Rc<str>>,
    pub has_friends: bool,
    pub is_library: bool,
    /// Whether a member of it is wrong. Its uses add no further errors.
    pub is_broken: bool,
    pub instance: Option<Instance>,
    pub specials: HashMap<Special, CallableId>,
    /// Whether C's rules are not enough to make one, and whether they are not enough to copy one.
    is_object: bool,
    is_managed: bool,
}

/// What typing knows of a field, beyond its layout.
#[derive(Clone)]
pub struct Detail {
    pub is_reference: bool,
    pub first_value: Option<Rc<ast::Expr>>,
}

impl Checker<'_> {
    pub(super) fn new_struct(&mut self, kind: StructKind, around: ScopeId) -> usize {
        let id = self.structs.declare(kind);
        let scope = self.scopes.add(ScopeKind::Class(id), Some(around));
        let is_library = self.in_scope(around, |checker| checker.scopes.is_in_prelude());
        self.classes.push(Class { scope, is_library, ..Class::default() });
        id
    }

    pub(super) fn struct_type(
        &mut self,
        kind: StructKind,
        tag: Option<&ast::Name>,
        syntax: Option<&ast::Class>,
    ) -> Checked<Type> {
        let known = tag.and_then(|tag| match syntax {
            Some(_) => self.scopes.innermost().tags.get(&tag.text).cloned(),
            None => self.scopes.find_tag(&tag.text).cloned(),
        });
        let is_here = syntax.is_some();
        let id = known.as_ref().and_then(Type::struct_id).unwrap_or_else(|| {
            let around = if is_here { self.scopes.current } else { self.scopes.file_id() };
            self.new_struct(self.kind_of_class(kind, tag.map_or("", |tag| &tag.text)), around)
        });
        let ty = Type::Struct(id);
        if let Some(tag) = tag {
            if is_here && self.structs.size_of(&ty).is_some() {
                return self.redefined(tag.span, &tag.text);
            }
            self.structs.name(id, &tag.text);
            if known.is_none() {
                let scope = if is_here { self.scopes.innermost() } else { self.scopes.file() };
                scope.tags.insert(tag.text.clone(), ty.clone());
            }
        }
        syntax.map_or(Ok(()), |syntax| self.define_class(id, syntax)).map(|()| ty)
    }

    /// The library's classes are shown as what they are to their users.
    pub(super) fn kind_of_class(&self, written: StructKind, name: &str) -> StructKind {
        StructKind::Container(match name.trim_start_matches("unordered_") {
            _ if !self.scopes.is_in_prelude() => return written,
            "string" => Container::Text,
            "vector" | "deque" | "list" | "initializer_list" => Container::Sequence,
            "stack" => Container::Stack,
            "queue" => Container::Queue,
            "priority_queue" => Container::Heap,
            "set" | "multiset" => Container::Set,
            "map" | "multimap" => Container::Map,
            "__link" => return StructKind::Link,
            "__position" | "__offset" | "__reversed" => return StructKind::Iterator,
            "ostream" | "istream" => return StructKind::Opaque,
            "pair" => return StructKind::Class,
            _ => return StructKind::Wrapper,
        })
    }

    pub(super) fn define_class(&mut self, id: usize, syntax: &ast::Class) -> Checked<()> {
        // In C, what is declared inside a struct belongs to the scope around it.
        let scope = if self.is_cpp { self.classes[id].scope } else { self.scopes.current };
        self.classes[id].has_friends = syntax.has_friends;
        self.open_classes += 1;
        let mut fields = Vec::new();
        let checked = self.in_scope(scope, |checker| {
            syntax.members.iter().try_for_each(|it| checker.member_declaration(id, it, &mut fields))
        });
        self.open_classes -= 1;
        self.classes[id].is_broken = checked.is_err();
        checked?;
        self.structs.define(id, fields);
        self.classify(id);
        if self.is_cpp
            && self.classes[id].instance.is_none()
            && syntax.members.iter().all(|it| !it.is_private)
            && !self.classes[id].is_library
        {
            self.expose_nested_names(scope);
        }
        self.complete_waiting_instances();
        Ok(())
    }

    /// In C, a struct's inner tags and constants are known outside it, and a `.cpp` file may be C.
    fn expose_nested_names(&mut self, class: ScopeId) {
        let inner = &self.scopes[class];
        let constants = inner.names.iter().filter(|(_, it)| matches!(it, Symbol::Constant(_)));
        let (constants, tags): (Vec<_>, _) =
            (constants.map(|(name, it)| (name.clone(), it.clone())).collect(), inner.tags.clone());
        self.scopes[Scopes::NESTED].names.extend(constants);
        self.scopes[Scopes::NESTED].tags.extend(tags);
    }

    fn member_declaration(
        &mut self,
        id: usize,
        member: &ast::Member,
        fields: &mut Vec<Field>,
    ) -> Checked<()> {
        let names = match &member.item {
            Item::Declaration(declaration) => {
                self.data_members(id, declaration, fields)?;
                declaration.declarators.iter().map(|it| &it.name).collect()
            }
            Item::Function(syntax) if syntax.specifiers.storage == Storage::Friend => {
                self.free_function(syntax);
                Vec::new()
            }
            Item::Function(syntax) => {
                self.method_declaration(id, syntax)?;
                vec![&syntax.name]
            }
            Item::Template(template) => {
                self.template_declaration(template, Some(id))?;
                Vec::new()
            }
        };
        // Of two overloads, the public one counts.
        for name in names {
            let class = &mut self.classes[id];
            let is_first = self.scopes[class.scope].overloads(&name.text).len() <= 1;
            if !member.is_private {
                class.private.remove(&name.text);
            } else if is_first {
                class.private.insert(name.text.clone());
            }
        }
        Ok(())
    }

    fn data_members(
        &mut self,
        id: usize,
        declaration: &ast::Declaration,
        fields: &mut Vec<Field>,
    ) -> Checked<()> {
        let ast::Declaration { specifiers, declarators } = declaration;
        if matches!(specifiers.storage, Storage::Static | Storage::Typedef) {
            self.declaration(declaration);
            return Ok(());
        }
        if let BaseType::Struct { kind, tag: Some(tag), class: None } = &specifiers.base
            && declarators.is_empty()
            && !self.scopes.innermost().tags.contains_key(&tag.text)
        {
            // `struct Node;` promises a class inside this one.
            let promised = Type::Struct(self.new_struct(*kind, self.scopes.current));
            self.scopes.innermost().tags.insert(tag.text.clone(), promised);
        }
        let base = self.base_type(specifiers)?;
        let is_owner = specifiers.storage == Storage::Owner;
        if declarators.is_empty() && matches!(specifiers.base, BaseType::Struct { tag: None, .. }) {
            self.share_members(id, &base);
            fields.push(Field { name: "".into(), ty: base.clone(), offset: 0, is_owner });
            self.classes[id].details.push(Detail { is_reference: false, first_value: None });
        }
        for ast::Declarator { name, derivations, initializer, .. } in declarators {
            let ty = self.derived(base.clone(), derivations, name.span, &mut Lengths::Refuse)?;
            // A last member such as `int data[]` takes no room of its own.
            let sized = if let Type::Array(element, Length::Unknown) = &ty { element } else { &ty };
            self.size(sized, name.span)?;
            self.in_scope(self.classes[id].scope, |checker| {
                checker.define(name, Symbol::Field(id))
            })?;
            fields.push(Field { name: name.text.clone(), ty, offset: 0, is_owner });
            let is_reference = derivations.last().is_some_and(ast::Derivation::is_reference);
            self.classes[id]
                .details
                .push(Detail { is_reference, first_value: initializer.clone().map(Rc::new) });
        }
        Ok(())
    }

    /// The members of a union or a struct without a name are those of the one around it.
    fn share_members(&mut self, id: usize, nameless: &Type) {
        let Some(inner) = nameless.struct_id() else { return };
        let names = self.scopes[self.classes[inner].scope].names.iter();
        let fields: Vec<_> = names
            .filter(|(_, it)| matches!(it, Symbol::Field(_)))
            .map(|(name, _)| (name.clone(), Symbol::Field(id)))
            .collect();
        self.scopes[self.classes[id].scope].names.extend(fields);
    }

    fn method_declaration(&mut self, class: usize, syntax: &Rc<ast::Function>) -> Checked<()> {
        if !is_usable(syntax) {
            let is_default =
                matches!(syntax.body, FunctionBody::Default) && syntax.parameters.is_empty();
            self.classes[class].keeps_default |=
                is_default && syntax.kind == FunctionKind::Constructor;
            return Ok(());
        }
        let id = self.callable(syntax, Some(class))?;
        match syntax.kind {
            FunctionKind::Constructor => {
                return self.add_constructor(class, &syntax.name, Overload::Function(id));
            }
            FunctionKind::Destructor => self.classes[class].destructor = Some(id),
            FunctionKind::Conversion => self.classes[class].conversions.push(id),
            FunctionKind::Plain => {}
        }
        self.add_overload(&syntax.name, Overload::Function(id), self.classes[class].scope);
        Ok(())
    }

    pub(super) fn add_constructor(
        &mut self,
        class: usize,
        name: &ast::Name,
        overload: Overload,
    ) -> Checked<()> {
        let earlier = std::mem::take(&mut self.classes[class].constructors);
        self.classes[class].constructors = self.beside_overloads(name, overload, earlier)?;
        Ok(())
    }

    /// Works out `is_object` and `is_managed`, once the members are known.
    fn classify(&mut self, id: usize) {
        let (class, types) =
            (&self.classes[id], || self.structs.fields(id).iter().map(|field| &field.ty));
        let is_managed = self.has_own_copying(id)
            || self.structs.owns_blocks(&Type::Struct(id))
            || types().any(|ty| self.is_managed(ty));
        let is_object = is_managed
            || !class.constructors.is_empty()
            || class.details.iter().any(|it| it.first_value.is_some() || it.is_reference)
            || types().any(|ty| self.is_object(ty));
        (self.classes[id].is_object, self.classes[id].is_managed) = (is_object, is_managed);
    }

    /// Whether it says itself how it is copied or how it ends.
    pub(super) fn has_own_copying(&self, id: usize) -> bool {
        let class = &self.classes[id];
        class.destructor.is_some()
            || self.takes_own_kind(id, &class.constructors)
            || self.takes_own_kind(id, &self.methods(id, "operator="))
    }

    /// Whether one of these is a constructor or an assignment that copies or moves.
    pub(super) fn takes_own_kind(&self, class: usize, overloads: &[Overload]) -> bool {
        functions(overloads).map(|id| &self.callables[id].signature).any(|signature| {
            signature.takes(1) && signature.parameters[0].referent().struct_id() == Some(class)
        })
    }

    pub(super) fn methods(&self, class: usize, name: &str) -> Vec<Overload> {
        self.scopes[self.classes[class].scope].overloads(name).to_vec()
    }

    pub(super) fn class_of(&self, ty: &Type) -> Option<&Class> {
        ty.innermost().struct_id().map(|id| &self.classes[id])
    }

    /// Whether making one, or an array of them, takes more than C would do.
    pub(super) fn is_object(&self, ty: &Type) -> bool {
        self.class_of(ty).is_some_and(|class| class.is_object)
    }

    /// Whether a copy of its bytes is no copy of it.
    pub(super) fn is_managed(&self, ty: &Type) -> bool {
        self.class_of(ty).is_some_and(|class| class.is_managed)
    }

    /// The machine frees what the library's classes own, so only the program's own destructors count.
    pub(super) fn needs_destructor(&self, ty: &Type) -> bool {
        self.holds_own_class(ty, |id| self.classes[id].destructor.is_some())
    }

    /// Whether the program could tell that one has been copied, or moved to another place.
    pub(super) fn runs_own_code(&self, ty: &Type) -> bool {
        self.holds_own_class(ty, |id| self.has_own_copying(id))
    }

    /// Whether it is no container, and has a part that says how it is copied but not how it is moved.
    pub(super) fn moves_by_copy(&self, ty: &Type) -> bool {
        let moves = |id: CallableId| {
            self.callables[id].signature.parameters.first().is_some_and(|it| it.is_rvalue)
        };
        self.structs.container(ty).is_none()
            && self.holds_own_class(ty, |id| {
                self.has_own_copying(id) && !functions(&self.classes[id].constructors).any(moves)
            })
    }

    /// Whether it is or holds a class of the program's that is `wanted`, if only as elements of a container.
    fn holds_own_class(&self, ty: &Type, wanted: impl Fn(usize) -> bool) -> bool {
        let (mut pending, mut seen) = (vec![ty], HashSet::new());
        while let Some(ty) = pending.pop() {
            let Some(id) =
                ty.innermost().struct_id().filter(|&id| self.is_managed(ty) && seen.insert(id))
            else {
                continue;
            };
            let class = &self.classes[id];
            if !class.is_library && wanted(id) {
                return true;
            }
            pending.extend(self.structs.fields(id).iter().map(|field| &field.ty));
            let arguments =
                class.instance.iter().filter(|_| class.is_library).flat_map(|it| &it.arguments);
            pending.extend(arguments.filter_map(Argument::as_type));
        }
        false
    }
}
