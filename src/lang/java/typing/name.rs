//! What a name means: a local, a field, a class or a package.

use super::class::{ClassId, OUTER};
use super::function::{Body, Node};
use super::types::Ty;
use super::{Checked, Checker, JavaError, Value, int};
use crate::ir::routine::Managed;
use crate::ir::tree::{Expr, ExprKind, Static};
use crate::lang::java::error::Construct;
use crate::lang::java::syntax::ast::{self, DeclarationId, Name};
use crate::source::{Located, Span, most_similar};

/// A variable or a constant. It is `None` while its own value is being worked out.
pub type StaticField = Option<Value>;

pub enum Meaning {
    Value(Value),
    Class(ClassId),
    Package,
}

impl Checker<'_> {
    /// Of what stands before a `.`.
    pub(super) fn meaning(&mut self, expr: &ast::Expr) -> Checked<Meaning> {
        match &expr.kind {
            ast::ExprKind::Name(name) => Ok(match self.find_variable(name)? {
                Some(value) => Meaning::Value(value),
                None if let Some(class) = self.find_declaration(&name.text) => {
                    Meaning::Class(self.plain(class))
                }
                None if &*name.text == "java" => Meaning::Package,
                None => return Err(self.unknown_name(name)),
            }),
            ast::ExprKind::Field(owner, name) => match self.meaning(owner)? {
                Meaning::Value(object) => self.field(object, name, expr.span).map(Meaning::Value),
                Meaning::Class(class) => self.class_member(class, name, expr.span),
                Meaning::Package => match self.nested(self.unit.library, &name.text) {
                    Some(class) => Ok(Meaning::Class(self.plain(class))),
                    None if name.text.starts_with(char::is_lowercase) => Ok(Meaning::Package),
                    None => Err(self.unknown_type(name)),
                },
            },
            _ => self.value(expr).map(Meaning::Value),
        }
    }

    pub(super) fn variable(&mut self, name: &Name) -> Checked<Value> {
        self.find_variable(name)?.ok_or_else(|| self.unknown_name(name))
    }

    fn find_variable(&mut self, name: &Name) -> Checked<Option<Value>> {
        if let Some(local) = self.body.variables.get(&name.text) {
            return Ok(Some(local.value.clone().at(name.span)));
        }
        for class in self.visible_classes() {
            if let Some(value) = self.static_field(class, name, name.span)? {
                return Ok(Some(value));
            }
            self.layout(class)?;
            if self.structs.position(class, &name.text).is_some() {
                let object = self.object_of(class, name.span)?;
                return self.field(object, name, name.span).map(Some);
            }
        }
        Ok(None)
    }

    /// Those whose members need no `.` before them: the ones around, and those of `import static`.
    pub(super) fn visible_classes(&mut self) -> Vec<ClassId> {
        let mut classes = self.enclosing();
        for word in &self.unit.static_imports {
            classes.extend(self.nested(self.unit.library, word).map(|it| self.plain(it)));
        }
        classes
    }

    pub(super) fn this(&self, span: Span) -> Checked<Value> {
        self.body.this.clone().map(|it| it.at(span)).ok_or_else(|| JavaError::NeedsObject.at(span))
    }

    /// The object of a class around this code.
    pub(super) fn object_of(&mut self, class: ClassId, span: Span) -> Checked<Value> {
        let mut object = self.this(span)?;
        while let Some(inner) = object
            .ty
            .class()
            .filter(|&it| self.classes[it].declaration != self.classes[class].declaration)
        {
            let outer =
                self.classes[inner].outer.filter(|_| !self.syntax(inner).modifiers.is_static);
            let outer = outer.ok_or_else(|| JavaError::NeedsObject.at(span))?;
            object = match self.member(object, OUTER, span)? {
                Ok(outer) => outer,
                Err(_) if self.layout(outer)?.passes_object => {
                    return Err(JavaError::NeedsObject.at(span));
                }
                Err(_) => Value::constant(0, Ty::Class(outer), span),
            };
        }
        Ok(object)
    }

    fn class_member(&mut self, class: ClassId, name: &Name, span: Span) -> Checked<Meaning> {
        if &*name.text == "this" {
            return self.object_of(class, span).map(Meaning::Value);
        }
        if let Some(value) = self.static_field(class, name, span)? {
            return Ok(Meaning::Value(value));
        }
        let declaration = self.classes[class].declaration;
        match self.nested(declaration, &name.text) {
            Some(inner) => Ok(Meaning::Class(self.plain(inner))),
            None if self
                .members
                .get(&(declaration, &name.text))
                .is_some_and(|it| it.field.is_some()) =>
            {
                Err(JavaError::NeedsObject.at(span))
            }
            None => Err(self.unknown_member(&Ty::Class(class), name)),
        }
    }

    fn field(&mut self, object: Value, name: &Name, span: Span) -> Checked<Value> {
        if object.ty.element().is_some() && &*name.text == "length" {
            return Ok(Value::routine(Managed::Length, vec![object.expr], Ty::INT, span));
        }
        // The library's fields are its own.
        let is_open = |class: &ClassId| !self.syntax(*class).is_library || !name.span.is_written();
        let Some(class) = object.ty.class().filter(is_open) else {
            return Err(self.unknown_member(&object.ty, name));
        };
        match self.member(object, &name.text, span)? {
            Ok(field) => Ok(field),
            Err(object) => self
                .static_field(class, name, span)?
                .ok_or_else(|| self.unknown_member(&object.ty, name)),
        }
    }

    /// A field of an object, or else the object back.
    pub(super) fn member(
        &mut self,
        object: Value,
        name: &str,
        span: Span,
    ) -> Checked<Result<Value, Value>> {
        let Some(class) = object.ty.class() else { return Ok(Err(object)) };
        let layout = self.layout(class)?;
        let Some(position) = self.structs.position(class, name) else { return Ok(Err(object)) };
        let offset = int(self.structs.fields(class)[position].offset as i64, span);
        Ok(Ok(Value::place_at(object.expr, offset, 1, layout.fields[position].clone(), span)))
    }

    pub(super) fn static_field(
        &mut self,
        class: ClassId,
        name: &Name,
        span: Span,
    ) -> Checked<Option<Value>> {
        let (declaration, syntax) = (self.classes[class].declaration, self.syntax(class));
        let position = self.members.get(&(declaration, &name.text)).and_then(|it| it.field);
        let Some(position) = position.filter(|&it| syntax.fields[it].modifiers.is_static) else {
            return Ok(None);
        };
        if syntax.is_library
            && let Some(value) =
                syntax.fields[position].variable.value.as_ref().filter(|it| !may_be_constant(it))
        {
            // The library keeps no objects of its own, and makes such a one at each use.
            let made = self.in_class(class, |checker| checker.value(value))?;
            return Ok(Some(Value { expr: Expr { span, ..made.expr }, ..made }));
        }
        if !self.static_fields.contains_key(&(declaration, position)) {
            self.static_fields.insert((declaration, position), None);
            let class = self.plain(declaration);
            let value = self.in_class(class, |checker| {
                checker.new_static(declaration, &syntax.fields[position])
            });
            // After an error, it must not look as if it were still being worked out.
            self.static_fields.remove(&(declaration, position));
            self.static_fields.insert((declaration, position), Some(value?));
        }

        let value = self.static_fields[&(declaration, position)]
            .clone()
            .ok_or_else(|| self.unknown_name(name))?;
        if matches!(value.expr.kind, ExprKind::Dereference(_)) {
            self.note_use(Node::Class(declaration));
        }
        Ok(Some(value.at(span)))
    }

    fn new_static(&mut self, declaration: DeclarationId, field: &ast::Field) -> Checked<Value> {
        let (ast::Variable { name, value, .. }, ty) =
            (&field.variable, self.value_type(&field.variable.ty)?);
        if let Some(value) =
            value.as_ref().filter(|it| field.modifiers.is_final && may_be_constant(it))
        {
            let scratch = Body::new(Node::Class(declaration), self.body.blame);
            let body = std::mem::replace(&mut self.body, scratch);
            // A stream of the library is only a number.
            let checked = if field.modifiers.is_native {
                self.value(value)
            } else {
                self.initial(value, &ty)
            };
            self.body = body;
            if let kind @ (ExprKind::Constant(_) | ExprKind::Static(_)) = checked?.expr.kind {
                return Ok(Value::new(kind, ty, name.span));
            }
        }
        let (lowered, span) = (ty.lowered(), name.span);
        let address = ExprKind::Static(self.statics.len()).typed(lowered.pointer(), span);
        self.statics.push(Static::Variable {
            name: name.text.clone(),
            ty: lowered.clone(),
            span,
            owner: None,
        });
        Ok(Value { expr: address.dereferenced(lowered, span), ty })
    }

    /// The names that this class declares, for a slip to be compared with.
    fn names_in(&self, class: ClassId) -> impl Iterator<Item = &str> {
        let syntax = self.syntax(class);
        let fields = syntax.fields.iter().filter(|it| !syntax.is_library || it.modifiers.is_static);
        fields
            .map(|it| &*it.variable.name.text)
            .chain(syntax.methods.iter().map(|it| &*it.name.text))
    }

    fn similar_name(&self, name: &str) -> Option<String> {
        let members = self.enclosing().into_iter().flat_map(|class| self.names_in(class));
        let classes = self.unit.classes.iter().map(|it| &*it.name.text);
        let locals = self.body.variables.keys().map(|it| &**it);
        most_similar(name, locals.chain(members).chain(classes).chain(["true", "false", "null"]))
    }

    fn unknown_name(&self, Name { text, span }: &Name) -> Located<JavaError> {
        let unknown = || {
            JavaError::UnknownName { name: text.to_string(), similar: self.similar_name(text) }
                .at(*span)
        };
        Construct::of_name(text)
            .filter(|_| text.starts_with(char::is_uppercase))
            .map_or_else(unknown, |it| it.at(text, *span))
    }

    pub(super) fn unknown_function(&self, Name { text, span }: &Name) -> Located<JavaError> {
        let own = self.unit.classes[self.unit.program..].iter().flat_map(|class| &class.methods);
        JavaError::UnknownFunction {
            name: text.to_string(),
            similar: most_similar(text, own.map(|it| &*it.name.text)),
        }
        .at(*span)
    }

    pub(super) fn unknown_member(
        &mut self,
        owner: &Ty,
        Name { text, span }: &Name,
    ) -> Located<JavaError> {
        let layout = owner.class().and_then(|class| self.layout(class).ok());
        let names = || layout.iter().flat_map(|it| &it.ancestors).flat_map(|&it| self.names_in(it));
        let similar = match &**text {
            "length" | "size" if owner.element().is_some() => Some("length".to_owned()),
            "length" | "size" => {
                names().find(|it| matches!(*it, "length" | "size")).map(|it| format!("{it}()"))
            }
            _ => most_similar(text, names()),
        };
        let is_library = owner.class().is_some_and(|it| self.syntax(it).is_library);
        let (name, owner) = (text.to_string(), self.describe(owner));
        match Construct::of_name(text) {
            Some(construct) if is_library => construct.at(text, *span),
            _ if is_library && similar.is_none() => {
                JavaError::UnknownLibraryMember { name, owner }.at(*span)
            }
            _ => JavaError::UnknownField { name, owner, similar }.at(*span),
        }
    }
}

fn may_be_constant(expr: &ast::Expr) -> bool {
    match &expr.kind {
        ast::ExprKind::Literal(..) | ast::ExprKind::Text(_) | ast::ExprKind::Name(_) => true,
        ast::ExprKind::Field(inner, _)
        | ast::ExprKind::Unary(_, inner)
        | ast::ExprKind::Cast(_, inner) => may_be_constant(inner),
        ast::ExprKind::Binary(_, left, right) => may_be_constant(left) && may_be_constant(right),
        _ => false,
    }
}
