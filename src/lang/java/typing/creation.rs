//! `new`: objects and arrays, and the constants of an `enum`.

use super::argument::Argument;
use super::class::{ClassId, OUTER};
use super::function::{Instance, Method};
use super::types::Ty;
use super::{Checked, Checker, JavaError, Value, int};
use crate::ir::routine::Managed;
use crate::ir::tree::{Expr, ExprKind};
use crate::lang::java::syntax::ast::{self, DeclarationId, Name, TypeName};
use crate::source::Span;

impl Checker<'_> {
    pub(super) fn creation(
        &mut self,
        outer: Option<&ast::Expr>,
        name: &TypeName,
        arguments: &[ast::Expr],
        expected: Option<&Ty>,
        span: Span,
    ) -> Checked<Value> {
        let (outer, arguments) =
            (outer.map(|it| self.value(it)).transpose()?, self.arguments(arguments)?);
        let Some(mut class) = self.resolve(name)?.class() else {
            return Err(self.unknown_type(&name.name));
        };
        if name.arguments.is_empty() && !self.classes[class].arguments.is_empty() {
            let declaration = self.classes[class].declaration;
            let inferred = self.class_arguments(declaration, &arguments, expected);
            class = self.instance(declaration, inferred, span)?;
        }
        self.new_object(class, outer, arguments, span)
    }

    /// For `new List<>(…)`: those of the variable that takes it, or else what the arguments show.
    fn class_arguments(
        &mut self,
        declaration: DeclarationId,
        arguments: &[Argument],
        expected: Option<&Ty>,
    ) -> Vec<Ty> {
        let (raw, variables) = (self.plain(declaration), &self.unit.classes[declaration].variables);
        let wanted = expected.and_then(Ty::class).map(|it| self.classes[it].arguments.clone());
        wanted.filter(|it| it.len() == variables.len()).unwrap_or_else(|| {
            let mut best = vec![Ty::OBJECT; variables.len()];
            for method in self.methods(raw, "new").unwrap_or_default() {
                let syntax = self.method_syntax(&method);
                if syntax.parameters.len() == arguments.len()
                    && best.iter().all(|it| *it == Ty::OBJECT)
                {
                    best = self.inferred(variables, syntax, arguments, false);
                }
            }
            best
        })
    }

    pub(super) fn new_object(
        &mut self,
        class: ClassId,
        outer: Option<Value>,
        arguments: Vec<Argument>,
        span: Span,
    ) -> Checked<Value> {
        // A `String` or a stream is no struct to be filled in, so its class makes one with `__new`.
        let (syntax, makers) = (self.syntax(class), self.methods(class, "__new")?);
        if !makers.is_empty() {
            let chosen = self.choose(makers, &arguments, &Name { span, ..syntax.name.clone() })?;
            let made = self.invoke(chosen, None, arguments, span)?;
            return Ok(made.seen_as(&Ty::Class(class)));
        }
        let mut hidden = Vec::new();
        if let Some(around) =
            self.classes[class].outer.filter(|_| self.structs.position(class, OUTER).is_some())
        {
            hidden.push((OUTER, outer.map_or_else(|| self.object_of(around, span), Ok)?.expr));
        }
        // An exception has the name and the number of its class, and a constant of an `enum` its own.
        if self.structs.position(class, "__name").is_some() {
            let mut constants = syntax.constants.iter().flatten().enumerate();
            let constant = constants.find(|(_, name)| name.span == span);
            let (number, name) =
                constant.unwrap_or((self.classes[class].declaration, &syntax.name));
            let name =
                if syntax.is_library { qualified(&name.text) } else { name.text.to_string() };
            hidden.push(("__name", self.literal(name.encode_utf16().collect(), span).expr));
            hidden.push(("__number", int(number as i64, span)));
        }
        let object = self.allocation(class, hidden, span)?;
        let made = self.construct(class, object, arguments, span)?;
        Ok(made.seen_as(&Ty::Class(class)))
    }

    pub(super) fn allocation(
        &mut self,
        class: ClassId,
        fields: Vec<(&str, Expr)>,
        span: Span,
    ) -> Checked<Value> {
        self.layout(class)?;
        self.classes[class].is_made = true;
        let object = Value::routine(Managed::NewObject, Vec::new(), Ty::Class(class), span);
        let offset =
            |name| Some(self.structs.fields(class)[self.structs.position(class, name)?].offset);
        let parts = fields.into_iter().filter_map(|(name, value)| Some((offset(name)?, value)));
        Ok(filled(object, parts.collect()))
    }

    /// Calls a constructor, which gives the object back. A class of the library may use its parent's.
    pub(super) fn construct(
        &mut self,
        class: ClassId,
        object: Value,
        arguments: Vec<Argument>,
        span: Span,
    ) -> Checked<Value> {
        let (syntax, mut methods) = (self.syntax(class), self.methods(class, "new")?);
        let owner =
            methods.first().map(|it| it.class).filter(|_| syntax.is_library).unwrap_or(class);
        methods.retain(|it: &Method| it.class == owner);
        let name = Name { span, ..syntax.name.clone() };
        if !methods.is_empty() {
            let chosen = self.choose(methods, &arguments, &name)?;
            return self.invoke(chosen, Some(object), arguments, span);
        }
        if !arguments.is_empty() {
            return Err(JavaError::ArgumentCount {
                name: name.text.to_string(),
                expected: 0,
                found: arguments.len(),
            }
            .at(span));
        }
        let has_values =
            syntax.fields.iter().any(|it| !it.modifiers.is_static && it.variable.value.is_some());
        if !has_values && syntax.blocks.iter().all(|it| it.0.is_static) {
            return Ok(object);
        }
        let id = self.function_id(Instance::Initializer(class), span)?;
        Ok(Value::new(ExprKind::Call(id, vec![object.expr]), Ty::Class(class), span))
    }

    pub(super) fn array_creation(
        &mut self,
        ty: &Ty,
        lengths: &[ast::Expr],
        items: Option<&ast::Expr>,
        span: Span,
    ) -> Checked<Value> {
        if let Some(items) = items {
            return self.initial(items, ty).map(|mut it| {
                it.expr.span = span;
                it
            });
        }
        let mut steps = Vec::new();
        let mut counts = Vec::new();
        for length in lengths {
            let count = self.initial(length, &Ty::INT)?;
            counts.push(if lengths.len() > 1 { self.kept(count, &mut steps) } else { count });
        }
        Ok(self.rows(ty, &counts, span)?.after(steps))
    }

    /// Makes the first row, and has the library give the array copies of it.
    fn rows(&mut self, ty: &Ty, counts: &[Value], span: Span) -> Checked<Value> {
        let (Some(element), [count, inner @ ..]) = (ty.element(), counts) else {
            return self.bad_operand("[]", ty, span);
        };
        let array = Value::routine(Managed::NewArray, vec![count.expr.clone()], ty.clone(), span);
        if inner.is_empty() {
            return Ok(array);
        }
        let row = self.rows(element, inner, span)?;
        self.call_helper("withRows", vec![array, row], span)
    }

    pub(super) fn filled_array(&self, element: &Ty, items: Vec<Value>, span: Span) -> Value {
        let array = Value::routine(
            Managed::NewArray,
            vec![int(items.len() as i64, span)],
            element.clone().array(),
            span,
        );
        let offsets = (0..).step_by(self.size_of(element) as usize);
        filled(array, offsets.zip(items.into_iter().map(|it| it.expr)).collect())
    }

    pub(super) fn is_enum_method(&self, class: ClassId, name: &Name) -> bool {
        self.syntax(class).constants.is_some() && matches!(&*name.text, "values" | "valueOf")
    }

    pub(super) fn enum_method(
        &mut self,
        class: ClassId,
        name: &Name,
        arguments: Vec<Argument>,
        span: Span,
    ) -> Checked<Value> {
        let mut constants = Vec::new();
        for constant in self.syntax(class).constants.iter().flatten() {
            constants.extend(self.static_field(class, constant, span)?);
        }
        let all = self.filled_array(&Ty::Class(class), constants, span);
        match (&*name.text, <[Argument; 1]>::try_from(arguments)) {
            ("valueOf", Ok([text])) => {
                let text = self.passed(text, &Ty::STRING)?;
                self.call_helper("constantNamed", vec![all, text], span)
            }
            ("values", Err(none)) if none.is_empty() => Ok(all),
            _ => Err(self.unknown_function(name)),
        }
    }
}

fn filled(object: Value, parts: Vec<(u64, Expr)>) -> Value {
    let mut expr = object.expr;
    if !parts.is_empty() {
        expr.wrap(|address| ExprKind::Fill(address, parts));
    }
    Value { expr, ty: object.ty }
}

/// An exception of the library prints with its package.
fn qualified(exception: &str) -> String {
    let package = match exception.trim_end_matches("Exception") {
        "IO" => "io",
        "ConcurrentModification" | "EmptyStack" | "InputMismatch" | "NoSuchElement" => "util",
        _ => "lang",
    };
    format!("java.{package}.{exception}")
}
