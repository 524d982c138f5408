//! Classes: one instance for each list of type arguments, and how its objects lie in memory.

use std::rc::Rc;

use super::types::Ty;
use super::{Checked, Checker, JavaError};
use crate::ir::{Container, Field, StructKind};
use crate::lang::java::error::Construct;
use crate::lang::java::syntax::ast::{self, DeclarationId};
use crate::source::Span;

pub type ClassId = usize;

/// The hidden field of an inner object, which holds the object that it was made in.
pub const OUTER: &str = "outer this";
const MAX_CLASSES: usize = 20_000;
const LONGEST_NAME: usize = 2000;

pub struct Class {
    pub declaration: DeclarationId,
    pub arguments: Vec<Ty>,
    pub outer: Option<ClassId>,
    /// Whether the program has a `new` for it.
    pub is_made: bool,
    layout: Option<Rc<Layout>>,
}

/// Only the library's classes, exceptions and enums have parents. A parent's fields come first.
pub struct Layout {
    /// The class itself, then its parents and theirs, and `Object` last.
    pub ancestors: Vec<ClassId>,
    /// The types of the fields of its struct.
    pub fields: Vec<Ty>,
    /// Whether its methods are given the object. One with nothing in it would only clutter their frames.
    pub passes_object: bool,
}

impl<'a> Checker<'a> {
    pub(super) fn syntax(&self, class: ClassId) -> &'a ast::Class {
        &self.unit.classes[self.classes[class].declaration]
    }

    pub(super) fn instance(
        &mut self,
        declaration: DeclarationId,
        arguments: Vec<Ty>,
        span: Span,
    ) -> Checked<ClassId> {
        let syntax = &self.unit.classes[declaration];
        let around = self
            .enclosing()
            .into_iter()
            .find(|&id| Some(self.classes[id].declaration) == syntax.outer);
        let outer = around
            .filter(|_| !syntax.modifiers.is_static)
            .or_else(|| Some(self.plain(syntax.outer?)));
        let id = self.class_id(declaration, arguments, outer);
        if self.classes.len() > MAX_CLASSES {
            return Err(JavaError::TooManyInstances { limit: MAX_CLASSES }.at(span));
        }
        if self.structs.name_of(id).is_some_and(|name| name.len() > LONGEST_NAME) {
            return Err(JavaError::TypeTooDeep.at(span));
        }
        Ok(id)
    }

    /// With `Object` for each type variable.
    pub(super) fn raw(&mut self, declaration: DeclarationId, span: Span) -> Checked<ClassId> {
        self.instance(
            declaration,
            vec![Ty::OBJECT; self.unit.classes[declaration].variables.len()],
            span,
        )
    }

    /// The same as seen from outside all classes. Its static members belong to this one.
    pub(super) fn plain(&mut self, declaration: DeclarationId) -> ClassId {
        let syntax = &self.unit.classes[declaration];
        let outer = syntax.outer.map(|outer| self.plain(outer));
        self.class_id(declaration, vec![Ty::OBJECT; syntax.variables.len()], outer)
    }

    fn class_id(
        &mut self,
        declaration: DeclarationId,
        arguments: Vec<Ty>,
        outer: Option<ClassId>,
    ) -> ClassId {
        let key = (declaration, arguments.clone(), outer);
        if let Some(&id) = self.class_ids.get(&key) {
            return id;
        }
        let syntax = &self.unit.classes[declaration];
        let names: Vec<_> = arguments.iter().map(|it| self.describe(it)).collect();
        let name = &syntax.name.text;
        let name = if names.is_empty() {
            name.clone()
        } else {
            format!("{name}<{}>", names.join(", ")).into()
        };
        let id = self.structs.declare(kind_of(syntax));
        self.structs.name(id, &name);
        self.classes.push(Class { declaration, arguments, outer, is_made: false, layout: None });
        self.class_ids.insert(key, id);
        id
    }

    pub(super) fn layout(&mut self, class: ClassId) -> Checked<Rc<Layout>> {
        if self.classes[class].layout.is_none() {
            self.classes[class].layout =
                Some(self.in_class(class, |checker| checker.lay_out(class))?.into());
        }
        Ok(self.classes[class].layout.clone().expect("it was set above"))
    }

    fn lay_out(&mut self, class: ClassId) -> Checked<Layout> {
        let (syntax, mut ancestors, mut fields) = (self.syntax(class), vec![class], Vec::new());
        for parent in &syntax.parents {
            let parent = self.parent(syntax, parent)?;
            let inherited = self.layout(parent)?;
            ancestors.retain(|it| !inherited.ancestors.contains(it));
            ancestors.extend(&inherited.ancestors);
            let names = self.structs.fields(parent).iter().map(|it| it.name.clone());
            fields = names.zip(inherited.fields.clone()).collect();
        }
        ancestors.extend(Ty::OBJECT.class().filter(|it| !ancestors.contains(it)));
        for ast::Field { variable, .. } in syntax.fields.iter().filter(|it| !it.modifiers.is_static)
        {
            fields.push((variable.name.text.clone(), self.value_type(&variable.ty)?));
        }
        let outer =
            self.classes[class].outer.filter(|_| self.needs_outer(self.classes[class].declaration));
        fields.extend(outer.map(|outer| (OUTER.into(), Ty::Class(outer))));
        let field = |(name, ty): &(Rc<str>, Ty)| Field {
            name: name.clone(),
            ty: ty.lowered(),
            offset: 0,
            is_owner: false,
        };
        self.structs.define(class, fields.iter().map(field).collect());
        let passes_object =
            syntax.is_library || !fields.is_empty() || syntax.words.contains("this");
        Ok(Layout { ancestors, fields: fields.into_iter().map(|it| it.1).collect(), passes_object })
    }

    /// An exception of the program's own may extend one of the library's, as long as it overrides nothing.
    fn parent(&mut self, child: &ast::Class, name: &ast::TypeName) -> Checked<ClassId> {
        let parent = self.resolve(name)?.class();
        let is_exception =
            ["Exception", "Error", "Throwable"].iter().any(|it| name.name.text.ends_with(it));
        let overrides = |it: &ast::Method| matches!(&*it.name.text, "getMessage" | "toString");
        let may_extend = child.is_library
            || child.constants.is_some()
            || is_exception && !child.methods.iter().any(overrides);
        parent
            .filter(|&parent| may_extend && self.syntax(parent).is_library)
            .ok_or_else(|| Construct::Inheritance.at(&name.name.text, name.name.span))
    }

    /// Most inner classes of a course are nodes, which use nothing of the object around them.
    fn needs_outer(&self, declaration: DeclarationId) -> bool {
        let class = &self.unit.classes[declaration];
        let is_inner = |class: &ast::Class| !class.modifiers.is_static && class.outer.is_some();
        let needs_object = |owner: DeclarationId, word: &str| {
            let (outer, members) = (&self.unit.classes[owner], self.members.get(&(owner, word)));
            *outer.name.text == *word && class.words.contains("this")
                || members.is_some_and(|it| {
                    it.field.is_some_and(|it| !outer.fields[it].modifiers.is_static)
                        || it.methods.iter().any(|&it| !outer.methods[it].modifiers.is_static)
                        || it.class.is_some_and(|it| it < declaration && self.needs_outer(it))
                })
        };
        let around = std::iter::successors(class.outer, |&it| self.unit.classes[it].outer);
        let foreign =
            || class.words.iter().filter(|it| !self.members.contains_key(&(declaration, it)));
        is_inner(class)
            && around.into_iter().any(|owner| foreign().any(|word| needs_object(owner, word)))
    }

    /// The instance of `declaration` that a class is, or derives from.
    pub(super) fn ancestor(
        &mut self,
        class: ClassId,
        declaration: DeclarationId,
    ) -> Option<ClassId> {
        let layout = self.layout(class).ok()?;
        layout.ancestors.iter().copied().find(|&it| self.classes[it].declaration == declaration)
    }
}

/// How the views are to show its objects.
fn kind_of(class: &ast::Class) -> StructKind {
    StructKind::Container(match &*class.name.text {
        _ if class.constants.is_some() => return StructKind::Wrapper,
        _ if !class.is_library => return StructKind::Class,
        "StringBuilder" | "StringBuffer" => Container::Text,
        "Stack" => Container::Stack,
        "PriorityQueue" => Container::Heap,
        "Queue" | "Deque" | "ArrayDeque" => Container::Queue,
        "Collection" | "Iterable" | "Vector" => Container::Sequence,
        list if list.ends_with("List") => Container::Sequence,
        set if set.ends_with("Set") => Container::Set,
        map if map.ends_with("Map") => Container::Map,
        "Entry" => return StructKind::Class,
        _ if class.fields.first().is_some_and(|it| &*it.variable.name.text == "value") => {
            return StructKind::Wrapper;
        }
        _ => return StructKind::Opaque,
    })
}
