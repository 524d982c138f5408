//! Java's types, what their names mean, and what they are to the machine.

use std::iter::successors;
use std::rc::Rc;

use super::class::ClassId;
use super::{Checked, Checker, JavaError};
use crate::ir::{Primitive, Type};
use crate::lang::java::error::Construct;
use crate::lang::java::spelling::{PRIMITIVES, primitive_named};
use crate::lang::java::syntax::ast::{DeclarationId, Name, TypeName};
use crate::source::{Located, Span, most_similar};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Ty {
    Void,
    Null,
    Primitive(Primitive),
    Array(Rc<Ty>),
    Class(ClassId),
}

/// Where names are looked up.
#[derive(Default)]
pub struct Context {
    pub class: ClassId,
    /// A generic method's type variables.
    pub variables: Vec<(Rc<str>, Ty)>,
}

impl Ty {
    pub const BOOL: Self = Self::Primitive(Primitive::Bool);
    pub const CHAR: Self = Self::Primitive(Primitive::Char16);
    pub const INT: Self = Self::Primitive(Primitive::Int);
    /// `program` makes these two first, right after the class that stands for the prelude's file.
    pub const OBJECT: Self = Self::Class(1);
    pub const STRING: Self = Self::Class(2);

    pub fn primitive(&self) -> Option<Primitive> {
        if let Self::Primitive(primitive) = self { Some(*primitive) } else { None }
    }

    pub fn class(&self) -> Option<ClassId> {
        if let Self::Class(id) = self { Some(*id) } else { None }
    }

    pub fn element(&self) -> Option<&Self> {
        if let Self::Array(element) = self { Some(element) } else { None }
    }

    pub fn array(self) -> Self {
        Self::Array(self.into())
    }

    /// What it is to the machine.
    pub fn lowered(&self) -> Type {
        match self {
            Self::Void => Type::Void,
            Self::Primitive(primitive) => Type::Primitive(*primitive),
            &Self::Null | &Self::OBJECT => Type::Void.pointer(),
            &Self::STRING => Type::CHAR16.pointer(),
            Self::Array(element) => element.lowered().pointer(),
            Self::Class(id) => Type::Struct(*id).pointer(),
        }
    }

    pub fn is_reference(&self) -> bool {
        matches!(self, Self::Null | Self::Array(_) | Self::Class(_))
    }
}

impl Checker<'_> {
    pub(super) fn describe(&self, ty: &Ty) -> String {
        match ty {
            Ty::Void => "void".to_owned(),
            Ty::Null => "null".to_owned(),
            Ty::Primitive(primitive) => {
                PRIMITIVES.iter().filter(|it| it.1 == *primitive).map(|it| it.0).collect()
            }
            Ty::Array(element) => self.describe(element) + "[]",
            Ty::Class(id) => self.structs.name_of(*id).unwrap_or_default().to_owned(),
        }
    }

    /// Looks names up as `context` would.
    pub(super) fn within<T>(&mut self, context: Context, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.context, context.into());
        let result = work(self);
        self.context = outer;
        result
    }

    pub(super) fn in_class<T>(&mut self, class: ClassId, work: impl FnOnce(&mut Self) -> T) -> T {
        self.within(Context { class, variables: Vec::new() }, work)
    }

    /// The class that is being checked, and those around it.
    pub(super) fn enclosing(&self) -> Vec<ClassId> {
        successors(Some(self.context.class), |&id| self.classes[id].outer).collect()
    }

    /// That of something that holds a value.
    pub(super) fn value_type(&mut self, name: &TypeName) -> Checked<Ty> {
        match self.resolve(name)? {
            Ty::Void => Err(JavaError::VoidValue.at(name.name.span)),
            ty => Ok(ty),
        }
    }

    pub(super) fn resolve(&mut self, name: &TypeName) -> Checked<Ty> {
        let element = match &*name.name.text {
            "void" if name.dimensions == 0 => Ty::Void,
            "?" => Ty::OBJECT,
            text if let Some(primitive) = primitive_named(text) => Ty::Primitive(primitive),
            text if let Some(ty) = self.type_variable(text) => ty,
            _ => Ty::Class(self.class_named(name)?),
        };
        Ok((0..name.dimensions).fold(element, |ty, _| ty.array()))
    }

    fn type_variable(&self, name: &str) -> Option<Ty> {
        let of_method = self.context.variables.iter().find(|it| &*it.0 == name).map(|it| &it.1);
        let of_class = |id: ClassId| {
            let position = self.syntax(id).variables.iter().position(|it| &**it == name)?;
            self.classes[id].arguments.get(position)
        };
        of_method.or_else(|| self.enclosing().into_iter().find_map(of_class)).cloned()
    }

    fn class_named(&mut self, name: &TypeName) -> Checked<ClassId> {
        let declaration = self.declaration_of(name)?;
        if name.arguments.iter().all(|it| &*it.name.text == "?") || self.is_object(declaration) {
            // Inside a generic class, its bare name means the same instance.
            let own = self
                .enclosing()
                .into_iter()
                .find(|&id| self.classes[id].declaration == declaration);
            return own.map_or_else(|| self.raw(declaration, name.name.span), Ok);
        }
        if name.arguments.len() != self.unit.classes[declaration].variables.len() {
            return Err(JavaError::TemplateArguments { name: name.name.text.to_string() }
                .at(name.name.span));
        }
        let arguments =
            name.arguments.iter().map(|it| self.type_argument(it)).collect::<Checked<_>>()?;
        self.instance(declaration, arguments, name.name.span)
    }

    fn type_argument(&mut self, name: &TypeName) -> Checked<Ty> {
        let ty = self.value_type(name)?;
        match PRIMITIVES.iter().find(|it| Some(it.1) == ty.primitive()) {
            Some(&(plain, _, boxed)) => {
                Err(JavaError::PrimitiveArgument { name: plain.to_owned(), boxed }
                    .at(name.name.span))
            }
            None => Ok(ty),
        }
    }

    fn is_object(&self, declaration: DeclarationId) -> bool {
        Ty::OBJECT
            .class()
            .is_some_and(|id| self.classes.get(id).is_some_and(|it| it.declaration == declaration))
    }

    pub(super) fn declaration_of(&self, ty: &TypeName) -> Checked<DeclarationId> {
        let name = &*ty.name.text;
        let owner = ty.qualifier.as_deref().and_then(|owner| match owner {
            "util" | "lang" | "io" | "math" | "text" => Some(self.unit.library),
            _ => self.find_declaration(owner),
        });
        let found = owner
            .and_then(|owner| self.nested(owner, name))
            .or_else(|| self.find_declaration(name));
        found.ok_or_else(|| self.unknown_type(&ty.name))
    }

    pub(super) fn find_declaration(&self, name: &str) -> Option<DeclarationId> {
        let mut around = self.enclosing().into_iter().map(|id| self.classes[id].declaration);
        let in_library = || {
            // Any object may be compared, and fails then if its class cannot.
            self.nested(self.unit.library, if name == "Comparable" { "Object" } else { name })
        };
        let imported =
            || self.unit.classes.iter().position(|it| !it.is_library && &*it.name.text == name);
        around.find_map(|owner| self.nested(owner, name)).or_else(in_library).or_else(imported)
    }

    pub(super) fn nested(&self, owner: DeclarationId, name: &str) -> Option<DeclarationId> {
        self.members.get(&(owner, name))?.class
    }

    pub(super) fn unknown_type(&self, Name { text, span }: &Name) -> Located<JavaError> {
        if let Some(construct) = Construct::of_name(text) {
            return construct.at(text, *span);
        }
        let classes = self.unit.classes.iter().map(|it| &*it.name.text);
        let similar = most_similar(text, classes.chain(PRIMITIVES.map(|it| it.0)));
        let similar = similar.or_else(|| (&**text == "bool").then(|| "boolean".to_owned()));
        JavaError::UnknownType { name: text.to_string(), similar }.at(*span)
    }

    /// A class of the library that has no type variables.
    pub(super) fn library_class(&mut self, name: &str) -> Ty {
        let declaration = self.nested(self.unit.library, name).expect("the prelude has it");
        Ty::Class(self.plain(declaration))
    }

    pub(super) fn is_library_class(&self, ty: &Ty, name: &str) -> bool {
        ty.class()
            .is_some_and(|id| self.syntax(id).is_library && &*self.syntax(id).name.text == name)
    }

    /// The class of its boxes, for a primitive type. Any other is itself.
    pub(super) fn boxed_type(&mut self, ty: &Ty) -> Ty {
        let boxed = PRIMITIVES.iter().find(|it| Some(it.1) == ty.primitive());
        boxed.map_or_else(|| ty.clone(), |it| self.library_class(it.2))
    }

    /// For a primitive type, or a box of one.
    pub(super) fn unboxed_type(&self, ty: &Ty) -> Option<Primitive> {
        ty.primitive()
            .or_else(|| PRIMITIVES.iter().find(|it| self.is_library_class(ty, it.2)).map(|it| it.1))
    }

    pub(super) fn mismatch<T>(&self, found: &Ty, expected: &Ty, span: Span) -> Checked<T> {
        Err(JavaError::Mismatch { expected: self.describe(expected), found: self.describe(found) }
            .at(span))
    }
}
