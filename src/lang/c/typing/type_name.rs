//! Types as they are written, to types.

use std::collections::HashSet;
use std::mem::take;
use std::rc::Rc;

use super::call::{Parameter, Signature};
use super::scope::{Role, Symbol};
use super::statement::Body;
use super::{Checked, Checker, Reported, TypeError};
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Length, Operator, Primitive, Type, Word};
use crate::lang::c::syntax::MAX_NESTING;
use crate::lang::c::syntax::ast::{self, BaseType, Derivation};
use crate::source::Span;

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
            BaseType::Named(name) => self.named_type(name),
            BaseType::Struct { tag, fields } => self.struct_type(tag.as_ref(), fields.as_deref()),
            BaseType::Enum { tag, constants } => {
                let known = tag.as_ref().and_then(|tag| self.scopes.find_tag(&tag.text));
                if let Some(ty @ Type::Primitive(_)) = known.filter(|_| constants.is_none()) {
                    return Ok(ty.clone());
                }
                let values = self.enumerators(constants.as_deref().unwrap_or_default())?;
                let ty = enum_type(&values, !self.is_cpp);
                if let Some(tag) = tag {
                    self.scopes.innermost().tags.insert(tag.text.clone(), ty.clone());
                }
                Ok(ty)
            }
        }
    }

    fn named_type(&mut self, name: &ast::Name) -> Checked<Type> {
        match (self.scopes.find(&name.text), self.scopes.find_type(&name.text)) {
            (_, Some(ty)) => Ok(ty.clone()),
            (Some(Symbol::Broken), _) => Err(Reported),
            _ => self.unknown(&name.text, name.span, Role::Type),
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

    fn struct_type(
        &mut self,
        tag: Option<&ast::Name>,
        fields: Option<&[ast::Declaration]>,
    ) -> Checked<Type> {
        let known = tag.and_then(|tag| match fields {
            Some(_) => self.scopes.innermost().tags.get(&tag.text).cloned(),
            None => self.scopes.find_tag(&tag.text).cloned(),
        });
        let id = if let Some(Type::Struct(id)) = known { id } else { self.structs.declare() };
        let ty = Type::Struct(id);
        if let Some(tag) = tag {
            if fields.is_some() && self.structs.size_of(&ty).is_some() {
                return self.fail(tag.span, TypeError::Redefined { name: tag.text.to_string() });
            }
            self.structs.name(id, &tag.text);
            if known.is_none() {
                let scope =
                    if fields.is_some() { self.scopes.innermost() } else { self.scopes.file() };
                scope.tags.insert(tag.text.clone(), ty.clone());
            }
        }
        if let Some(fields) = fields {
            let members =
                self.members(fields).inspect_err(|_| _ = self.broken_structs.insert(id))?;
            self.structs.define(id, members);
        }
        Ok(ty)
    }

    fn members(&mut self, fields: &[ast::Declaration]) -> Checked<Vec<(Rc<str>, Type)>> {
        let (mut members, mut names) = (Vec::new(), HashSet::new());
        for field in fields {
            let base = self.base_type(&field.specifiers)?;
            for ast::Declarator { name, derivations, .. } in &field.declarators {
                let ty =
                    self.derived(base.clone(), derivations, name.span, &mut Lengths::Refuse)?;
                // A last member such as `int data[]` takes no room of its own.
                let sized =
                    if let Type::Array(element, Length::Unknown) = &ty { element } else { &ty };
                self.size(sized, name.span)?;
                if !names.insert(name.text.clone()) {
                    return self
                        .fail(name.span, TypeError::Redefined { name: name.text.to_string() });
                }
                members.push((name.text.clone(), ty));
            }
        }
        Ok(members)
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
        for derivation in derivations {
            ty = match derivation {
                Derivation::Array(length) => {
                    if !matches!(lengths, Lengths::Ignore) {
                        self.size(&ty, span)?;
                    }
                    let length = length.as_ref().map(|length| self.length(length, lengths));
                    Type::Array(ty.into(), length.transpose()?.unwrap_or(Length::Unknown))
                }
                Derivation::Function { .. } => {
                    let name = self.source.slice(span).to_owned();
                    return self.fail(span, TypeError::FunctionAsValue { name });
                }
                Derivation::Pointer | Derivation::Reference => ty.pointer(),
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
            (None, Lengths::Refuse) => self.fail(value.span, TypeError::NotConstant),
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
            _ => match self.derived(base, &typed.derivations, span, lengths)? {
                Type::Array(element, _) => Type::Pointer(element),
                other => other,
            },
        };
        let is_reference = matches!(typed.derivations.last(), Some(Derivation::Reference));
        Ok(Parameter { ty, is_reference, is_const: typed.specifiers.is_const })
    }

    pub(super) fn signature(
        &mut self,
        base: Type,
        result: &[Derivation],
        parameters: &[ast::Typed],
    ) -> Checked<Signature> {
        let result = self.derived(base, result, Span::STARTUP, &mut Lengths::Refuse)?;
        // A length such as that of `int a[n][n]` may name an earlier parameter, or an outer local.
        let mut body = std::mem::replace(&mut self.body, Body::returning(result.clone()));
        let outer_locals = body.locals.len();
        self.body.locals = take(&mut body.locals);
        self.scopes.open();
        let mut check = |typed: &ast::Typed| {
            let parameter = self.parameter(typed, &mut Lengths::Ignore)?;
            let id = self.local(None, parameter.ty.clone(), typed.specifiers.span);
            self.name_parameter(id, typed, &parameter)?;
            Ok(parameter)
        };
        let checked: Vec<_> = parameters.iter().map(&mut check).collect();
        let parameters = checked.into_iter().collect::<Checked<_>>();
        self.scopes.close();
        body.locals = take(&mut self.body.locals);
        body.locals.truncate(outer_locals);
        self.body = body;
        Ok(Signature { result, parameters: parameters?, is_variadic: false })
    }

    pub(super) fn unknown_size<T>(&mut self, ty: &Type, span: Span) -> Checked<T> {
        match ty {
            Type::Struct(id) if self.broken_structs.contains(id) => Err(Reported),
            _ => self.fail(span, TypeError::UnknownSize { ty: self.describe(ty) }),
        }
    }

    /// `sizeof` a type, which for a variable-length array is worked out at run time.
    pub(super) fn size(&mut self, ty: &Type, span: Span) -> Checked<Expr> {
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
