//! Types as they are written, to types.

use std::mem::take;

use super::body::Body;
use super::function::{Parameter, Signature};
use super::overload::Sketch;
use super::scope::{Role, Scope, ScopeKind, Symbol};
use super::{Checked, Checker, Reported, TypeError};
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Length, Operator, Primitive, Type, Word};
use crate::lang::c::syntax::ast::{self, BaseType, Derivation};
use crate::lang::c::syntax::{Construct, MAX_NESTING};
use crate::source::{File, Span};

/// What to do about an array length that is not a constant.
pub enum Lengths<'a> {
    Refuse,
    /// In a signature, where it may name a parameter that is not yet in scope.
    Ignore,
    /// Keep it in a local, and add the assignment that does so to this list.
    Compute(&'a mut Vec<Expr>),
}

impl Checker<'_> {
    pub(super) fn base_type(&mut self, specifiers: &ast::Specifiers) -> Checked<Type> {
        match &specifiers.base {
            BaseType::Void => Ok(Type::Void),
            BaseType::Primitive(primitive) => Ok(Type::Primitive(*primitive)),
            BaseType::Named(path) => self.named_type(path),
            BaseType::Auto => self.unsupported(specifiers.span, Construct::AutoParameter, "auto"),
            BaseType::TypeOf(expr) => match self.sketch(expr)? {
                Sketch::Value { ty, .. } => Ok(ty),
                Sketch::List(_) => self.fail(expr.span, TypeError::MisplacedBraces),
            },
            BaseType::Struct { kind, tag, class } => {
                self.struct_type(*kind, tag.as_ref(), class.as_deref())
            }
            BaseType::Enum { tag, is_scoped, constants } => {
                self.enum_named(tag.as_ref(), *is_scoped, constants.as_deref())
            }
        }
    }

    fn enum_named(
        &mut self,
        tag: Option<&ast::Name>,
        is_scoped: bool,
        constants: Option<&[ast::Enumerator]>,
    ) -> Checked<Type> {
        let known = tag.and_then(|tag| self.scopes.find_tag(&tag.text));
        if let Some(ty @ Type::Primitive(_)) = known.filter(|_| constants.is_none()) {
            return Ok(ty.clone());
        }
        let around = self.scopes.current;
        let scope =
            if is_scoped { self.scopes.add(ScopeKind::Block, Some(around)) } else { around };
        let values =
            self.in_scope(scope, |checker| checker.enumerators(constants.unwrap_or_default()))?;
        let ty = enum_type(&values, !self.is_cpp);
        if let Some(tag) = tag {
            self.scopes.innermost().tags.insert(tag.text.clone(), ty.clone());
            self.scopes.innermost().enums.insert(tag.text.clone(), scope);
        }
        Ok(ty)
    }

    pub(super) fn named_type(&mut self, path: &[ast::Segment]) -> Checked<Type> {
        let (last @ ast::Segment { name, arguments }, before) =
            path.split_last().ok_or(Reported)?;
        // Inside `Node<T>`, `Node` is that instance, and `Node<int>` is another.
        let look = |scope: &Scope, name: &str| match scope.names.get(name) {
            Some(symbol @ (Symbol::ClassTemplate(_) | Symbol::Broken))
                if !scope.tags.contains_key(name) =>
            {
                Some(symbol.clone())
            }
            _ => scope.type_named(name).filter(|_| arguments.is_none()).cloned().map(Symbol::Type),
        };
        let scope = (!before.is_empty()).then(|| self.scope_named(before)).transpose()?;
        match (
            scope.map_or_else(
                || self.scopes.search(&name.text, look),
                |it| look(&self.scopes[it], &name.text),
            ),
            scope,
        ) {
            (Some(Symbol::Type(ty)), _) => Ok(ty),
            (Some(Symbol::ClassTemplate(id)), _) => self.instance(id, last),
            (Some(_), _) => Err(Reported),
            (None, Some(scope)) if let ScopeKind::Class(class) = self.scopes[scope].kind => {
                self.unknown_member(class, name)
            }
            (None, _) => self.unknown(&name.text, name.span, Role::Type),
        }
    }

    fn enumerators(&mut self, enumerators: &[ast::Enumerator]) -> Checked<Vec<Word>> {
        let (mut value, mut values) = (0, Vec::new());
        for enumerator in enumerators {
            if let Some(given) = &enumerator.value {
                value = self.constant(given, &Type::LONG)?;
            }
            self.define(&enumerator.name, Symbol::Constant(value))?;
            values.push(value);
            value = value.wrapping_add(1);
        }
        Ok(values)
    }

    /// The type in a cast, a `sizeof` or a `new`.
    pub(super) fn type_name(&mut self, typed: &ast::Typed, lengths: &mut Lengths) -> Checked<Type> {
        let base = self.base_type(&typed.specifiers)?;
        self.derived(base, &typed.derivations, typed.specifiers.span, lengths)
    }

    /// Applies a declarator's `*` and `[n]` to its base type. A reference is a pointer.
    pub(super) fn derived(
        &mut self,
        mut ty: Type,
        derivations: &[Derivation],
        span: Span,
        lengths: &mut Lengths,
    ) -> Checked<Type> {
        if ty.depth() + derivations.len() > MAX_NESTING {
            return self.fail(span, TypeError::TypeTooDeep);
        }
        for (position, derivation) in derivations.iter().enumerate() {
            ty = match derivation {
                Derivation::Array(length) => {
                    if !matches!(lengths, Lengths::Ignore) {
                        self.size(&ty, span)?;
                    }
                    let length = length.as_ref().map(|length| self.length(length, lengths));
                    Type::Array(ty.into(), length.transpose()?.unwrap_or(Length::Unknown))
                }
                Derivation::Function { parameters, is_variadic } => {
                    let gives_reference =
                        derivations[..position].last().is_some_and(Derivation::is_reference);
                    let signature = Signature {
                        gives_reference,
                        is_variadic: *is_variadic,
                        ..self.signature(ty, &[], parameters)?
                    };
                    self.function_type(signature.into())
                }
                Derivation::Pointer | Derivation::Reference | Derivation::RvalueReference => {
                    ty.pointer()
                }
            };
        }
        Ok(ty)
    }

    fn length(&mut self, length: &ast::Expr, lengths: &mut Lengths) -> Checked<Length> {
        let checked = self.value(length).and_then(|value| self.integer(value, "[]"));
        let value = self.converted(checked?, &Type::LONG)?;
        match (value.as_constant(), lengths) {
            (Some(length @ ..0), _) => self.fail(value.span, TypeError::BadLength { length }),
            (Some(length), _) => Ok(Length::Fixed(length as u64)),
            (None, Lengths::Refuse) => self.not_constant(&value),
            (None, Lengths::Ignore) => Ok(Length::Unknown),
            (None, Lengths::Compute(assignments)) => {
                let (id, span) = (self.local(None, Type::LONG, value.span), value.span);
                assignments.push(ExprKind::Local(id).typed(Type::LONG, span).assigned(value, span));
                Ok(Length::Variable(id))
            }
        }
    }

    /// A parameter's type, where `int a[]` means `int *a`.
    pub(super) fn parameter(
        &mut self,
        typed: &ast::Typed,
        lengths: &mut Lengths,
    ) -> Checked<Parameter> {
        let base = self.base_type(&typed.specifiers)?;
        let span = typed.name.as_ref().map_or(typed.specifiers.span, |name| name.span);
        let ty = match typed.derivations.split_last() {
            Some((Derivation::Array(_), inner)) => {
                self.derived(base, inner, span, lengths)?.pointer()
            }
            _ => self
                .derived(base, &typed.derivations, span, lengths)
                .map(|ty| self.decayed_type(&ty))?,
        };
        let default = typed.default.clone().map(|it| (it, self.scopes.current));
        let (last, is_const) = (typed.derivations.last(), typed.specifiers.is_const);
        let (is_reference, is_rvalue) = (
            last.is_some_and(Derivation::is_reference),
            matches!(last, Some(Derivation::RvalueReference)),
        );
        // A copy of a number serves the library as well, and needs no memory.
        if let Some(referent) = ty.pointee().filter(|it| {
            span.file == File::Prelude
                && is_reference
                && (is_const || is_rvalue)
                && typed.derivations.len() == 1
                && it.scalar().is_some()
        }) {
            return Ok(Parameter { default, ..Parameter::of(referent.clone()) });
        }
        Ok(Parameter { ty, is_reference, is_rvalue, is_const, default })
    }

    pub(super) fn signature(
        &mut self,
        base: Type,
        result: &[Derivation],
        parameters: &[ast::Typed],
    ) -> Checked<Signature> {
        let gives_reference = result.last().is_some_and(Derivation::is_reference);
        let result = self.derived(base, result, Span::STARTUP, &mut Lengths::Refuse)?;
        // A length such as that of `int a[n][n]` may name an earlier parameter, or an outer local.
        let outer_locals = self.body.locals.len();
        // A signature at the top level must not be taken for the code before `main`.
        let body = Body {
            number: self.body.number.max(1),
            locals: take(&mut self.body.locals),
            ..Body::default()
        };
        self.scopes.open();
        let (checked, body) = self.in_body(body, |checker| {
            let check = |typed: &ast::Typed| {
                let parameter = checker.parameter(typed, &mut Lengths::Ignore)?;
                let id = checker.local(None, parameter.ty.clone(), typed.specifiers.span);
                checker.name_parameter(id, typed, &parameter).map(|()| parameter)
            };
            parameters.iter().map(check).collect::<Vec<_>>()
        });
        self.scopes.close();
        self.body.locals = body.locals;
        self.body.locals.truncate(outer_locals);
        let mut parameters = checked.into_iter().collect::<Checked<Vec<_>>>()?;
        for (_, scope) in parameters.iter_mut().filter_map(|it| it.default.as_mut()) {
            *scope = self.scopes.current;
        }
        Ok(Signature { gives_reference, ..Signature::new(result, parameters) })
    }

    pub(super) fn unknown_size<T>(&mut self, ty: &Type, span: Span) -> Checked<T> {
        match ty {
            Type::Struct(id) if self.classes[*id].is_broken => Err(Reported),
            _ => self.fail(span, TypeError::UnknownSize { ty: self.describe(ty) }),
        }
    }

    /// `sizeof` a type, which for a variable-length array is worked out at run time.
    pub(super) fn size(&mut self, ty: &Type, span: Span) -> Checked<Expr> {
        self.complete(ty)?;
        let (element, length) = match (self.structs.size_of(ty), ty) {
            (Some(size), _) => return Ok(Expr::constant(size as i64, Type::LONG, span)),
            (_, Type::Array(element, Length::Variable(id))) => (element, ExprKind::Local(*id)),
            (_, Type::Array(element, Length::Fixed(length))) => {
                (element, ExprKind::Constant(*length as i64))
            }
            _ => return self.unknown_size(ty, span),
        };
        let element = self.size(element, span)?;
        self.binary(Operator::Multiply, length.typed(Type::LONG, span), element, span)
    }
}

/// The first type that holds all the values. In C, gcc makes an `enum` unsigned where it can.
pub fn enum_type(values: &[Word], prefers_unsigned: bool) -> Type {
    let holds_all = |ty: &Primitive| values.iter().all(|&value| ty.wrap(value) == value);
    let order = if prefers_unsigned {
        [Primitive::UInt, Primitive::Int]
    } else {
        [Primitive::Int, Primitive::UInt]
    };
    Type::Primitive(order.into_iter().find(holds_all).unwrap_or(Primitive::Long))
}
