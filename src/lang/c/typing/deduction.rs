//! Works out a function template's arguments from those of a call.

use super::Checker;
use super::overload::Sketch;
use super::template::{Argument, Bindings, Instance};
use crate::ir::{Length, Type, Word};
use crate::lang::c::syntax::ast::{self, BaseType, Derivation, TemplateArgument};

impl Checker<'_> {
    pub(super) fn deduce(
        &self,
        template: &ast::Template,
        pattern: &ast::Typed,
        sketch: &Sketch,
        bound: &mut Bindings,
    ) {
        match (sketch, &pattern.specifiers.base) {
            (Sketch::Value { ty, .. }, _) => {
                let keeps_array = match &pattern.derivations[..] {
                    [only] => only.is_reference() && !pattern.specifiers.is_const,
                    all => all.last().is_some_and(Derivation::is_reference),
                };
                let ty = if keeps_array { ty.clone() } else { self.decayed_type(ty) };
                self.unify(template, &pattern.specifiers.base, &pattern.derivations, &ty, bound);
            }
            (Sketch::List(elements), BaseType::Named(path))
                if path[0].name.text.ends_with("initializer_list") =>
            {
                if let (Some([TemplateArgument::Type(inner)]), Some(first)) =
                    (path[0].arguments.as_deref(), elements.first())
                {
                    self.deduce(template, inner, first, bound);
                }
            }
            _ => {}
        }
    }

    /// Binds the parameters in a type as written to the parts of `ty` that lie in their places.
    fn unify(
        &self,
        template: &ast::Template,
        base: &BaseType,
        derivations: &[Derivation],
        ty: &Type,
        bound: &mut Bindings,
    ) {
        let found = |name: &str, argument, bound: &mut Bindings| {
            if let Some(position) = template.parameters.iter().position(|it| &*it.name.text == name)
            {
                bound[position].get_or_insert(argument);
            }
        };
        match (derivations.split_last(), base, ty) {
            (Some((last, rest)), ..) if last.is_reference() => {
                self.unify(template, base, rest, ty, bound);
            }
            (Some((Derivation::Array(length), rest)), _, Type::Array(element, actual)) => {
                if let (Some(ast::ExprKind::Name(name)), Length::Fixed(actual)) =
                    (length.as_ref().map(|it| &it.kind), actual)
                {
                    found(name, Argument::Number(*actual as Word), bound);
                }
                self.unify(template, base, rest, element, bound);
            }
            (
                Some((Derivation::Pointer | Derivation::Array(_), rest)),
                _,
                Type::Pointer(pointee),
            ) if **pointee != Type::Void => {
                self.unify(template, base, rest, pointee, bound);
            }
            (None, BaseType::Named(path), _)
                if let [ast::Segment { name, arguments }] = &path[..] =>
            {
                let Some(patterns) = arguments else {
                    return found(&name.text, Argument::Type(ty.clone()), bound);
                };
                let instance = ty.struct_id().and_then(|id| self.classes[id].instance.as_ref());
                let is_its = |it: &&Instance| {
                    self.template_name(it) == name.text.trim_start_matches("std::")
                };
                for pair in
                    patterns.iter().zip(instance.filter(is_its).iter().flat_map(|it| &it.arguments))
                {
                    match pair {
                        (TemplateArgument::Type(it), Argument::Type(ty)) => {
                            self.unify(template, &it.specifiers.base, &it.derivations, ty, bound);
                        }
                        (
                            TemplateArgument::Number(ast::Expr {
                                kind: ast::ExprKind::Name(name),
                                ..
                            }),
                            number,
                        ) => found(name, number.clone(), bound),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
}
