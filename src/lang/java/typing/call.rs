//! Calls: finding the methods with a name, choosing among them, and passing the arguments.

use std::rc::Rc;

use super::argument::Argument;
use super::class::ClassId;
use super::conversion::PART;
use super::dynamic::Dynamic;
use super::function::{Instance, Method};
use super::name::Meaning;
use super::operator::joined_parts;
use super::types::Ty;
use super::{Checked, Checker, JavaError, Value};
use crate::ir::Routine;
use crate::ir::check::Check;
use crate::ir::routine::WideIo;
use crate::ir::tree::{Expr, ExprKind};
use crate::lang::java::syntax::ast::{self, Name, TypeName};
use crate::source::Span;

/// In the library, a type variable of this name may stand for a primitive type.
const ANY: &str = "Any";

/// The method that a call means, with its type arguments worked out.
pub struct Chosen {
    pub method: Method,
    /// One for each argument.
    parameters: Vec<Ty>,
    /// Whether the last arguments are gathered into an array, and then the type of its elements.
    gathers: Option<Ty>,
}

/// Java looks for a method in three rounds.
#[derive(Clone, Copy, PartialEq)]
enum Round {
    Strict,
    Boxing,
    Gathering,
}

impl Checker<'_> {
    pub(super) fn call(
        &mut self,
        receiver: Option<&ast::Expr>,
        name: &Name,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Value> {
        let receiver = receiver.map(|it| self.meaning(it)).transpose()?;
        let arguments = self.arguments(arguments)?;
        match receiver {
            Some(Meaning::Value(object)) => self.call_on(object, name, arguments, span),
            Some(Meaning::Class(class)) => self.call_in(class, false, name, arguments, span),
            Some(Meaning::Package) => Err(self.unknown_function(name)),
            None => {
                for class in self.visible_classes() {
                    // Every class has the methods of `Object`, but only an object can be meant to use them.
                    let methods = self.methods(class, &name.text)?;
                    let is_meant =
                        |it: &Method| self.body.this.is_some() || Ty::Class(it.class) != Ty::OBJECT;
                    if methods.iter().any(is_meant) || self.is_enum_method(class, name) {
                        return self.call_in(class, true, name, arguments, span);
                    }
                }
                Err(self.unknown_function(name))
            }
        }
    }

    /// A call without an object. If the class `is_around` the call, its object is meant.
    fn call_in(
        &mut self,
        class: ClassId,
        is_around: bool,
        name: &Name,
        arguments: Vec<Argument>,
        span: Span,
    ) -> Checked<Value> {
        if self.is_enum_method(class, name) {
            return self.enum_method(class, name, arguments, span);
        }
        let methods = self.methods(class, &name.text)?;
        if methods.is_empty() {
            return Err(self.unknown_member(&Ty::Class(class), name));
        }
        let chosen = self.choose(methods, &arguments, name)?;
        let object = match self.method_syntax(&chosen.method).modifiers.is_static {
            true => None,
            false if is_around => Some(self.object_of(class, name.span)?),
            false => return Err(JavaError::NeedsObject.at(name.span)),
        };
        self.invoke(chosen, object, arguments, span)
    }

    pub(super) fn call_on(
        &mut self,
        mut object: Value,
        name: &Name,
        arguments: Vec<Argument>,
        span: Span,
    ) -> Checked<Value> {
        let class = match object.ty {
            Ty::Array(_) if &*name.text == "clone" && arguments.is_empty() => {
                return self.call_helper("cloneOf", vec![object], span);
            }
            Ty::Array(_) => Ty::OBJECT.class(),
            _ => object.ty.class(),
        };
        let methods =
            class.map(|class| self.methods(class, &name.text)).transpose()?.unwrap_or_default();
        if methods.is_empty() {
            return Err(self.unknown_member(&object.ty, name));
        }
        let chosen = self.choose(methods, &arguments, name)?;
        if object.ty == Ty::OBJECT && !matches!(self.body.this, Some(Value { ty: Ty::OBJECT, .. }))
        {
            let mut values = vec![object];
            for (argument, ty) in arguments.into_iter().zip(&chosen.parameters) {
                values.push(self.passed(argument, ty)?);
            }
            return self.call_dynamic(Dynamic::Method(chosen.method), values, span);
        }
        // The library fails by itself, and its errors are shown at the call.
        let is_this = self.source.slice(object.expr.span) == "this";
        if !is_this
            && !self.syntax(chosen.method.class).is_library
            && !self.method_syntax(&chosen.method).modifiers.is_static
        {
            object.expr.wrap(|it| ExprKind::Checked(it, Check::NotNull.into()));
        }
        self.invoke(chosen, Some(object), arguments, span)
    }

    /// For a call that the program does not write.
    pub(super) fn call_method(
        &mut self,
        object: Value,
        name: &str,
        arguments: Vec<Value>,
        span: Span,
    ) -> Checked<Value> {
        self.call_on(
            object,
            &Name { text: name.into(), span },
            arguments.into_iter().map(Argument::Value).collect(),
            span,
        )
    }

    /// One of the functions in the prelude that stand outside any class.
    pub(super) fn call_helper(
        &mut self,
        name: &str,
        arguments: Vec<Value>,
        span: Span,
    ) -> Checked<Value> {
        let (library, name) = (self.plain(self.unit.library), Name { text: name.into(), span });
        self.call_in(
            library,
            false,
            &name,
            arguments.into_iter().map(Argument::Value).collect(),
            span,
        )
    }

    /// A class's own first, and then those that it inherits.
    pub(super) fn methods(&mut self, class: ClassId, name: &str) -> Checked<Vec<Method>> {
        let mut methods = Vec::new();
        for &class in &self.layout(class)?.ancestors {
            let declaration = self.classes[class].declaration;
            for position in self
                .members
                .get(&(declaration, name))
                .map(|it| it.methods.clone())
                .unwrap_or_default()
            {
                let is_static = self.syntax(class).methods[position].modifiers.is_static;
                let class = if is_static { self.plain(declaration) } else { class };
                methods.push(Method { class, position, arguments: Vec::new() });
            }
        }
        Ok(methods)
    }

    pub(super) fn parameters_of(&mut self, method: &Method) -> Checked<Vec<Ty>> {
        let parameters = &self.method_syntax(method).parameters;
        self.in_method(method, |checker| {
            parameters.iter().map(|it| checker.value_type(&it.ty)).collect()
        })
    }

    /// The most specific of those that take the arguments.
    pub(super) fn choose(
        &mut self,
        methods: Vec<Method>,
        arguments: &[Argument],
        name: &Name,
    ) -> Checked<Chosen> {
        for round in [Round::Strict, Round::Boxing, Round::Gathering] {
            let mut best: Option<Chosen> = None;
            for method in &methods {
                let Some(next) = self.applied(method.clone(), arguments, round)? else { continue };
                let mut is_within = |a: &Chosen, b: &Chosen| {
                    a.parameters.iter().zip(&b.parameters).all(|(a, b)| self.fits(a, b, false))
                };
                if best
                    .as_ref()
                    .is_none_or(|best| is_within(&next, best) && !is_within(best, &next))
                {
                    best = Some(next);
                }
            }
            if let Some(best) = best {
                return Ok(best);
            }
        }
        let found: Vec<_> = arguments.iter().map(|it| self.describe(&it.ty())).collect();
        let own =
            methods.into_iter().filter(|it| Ty::Class(it.class) != Ty::OBJECT).collect::<Vec<_>>();
        if let [only] = &own[..]
            && self.method_syntax(only).variables.is_empty()
            && !self.method_syntax(only).is_variadic
        {
            let parameters = self.parameters_of(only)?;
            if parameters.len() != arguments.len() {
                return Err(JavaError::ArgumentCount {
                    name: name.text.to_string(),
                    expected: parameters.len(),
                    found: arguments.len(),
                }
                .at(name.span));
            }
            if let Some((argument, ty)) =
                arguments.iter().zip(&parameters).find(|(it, ty)| !self.takes(ty, it, true))
            {
                return self.mismatch(&argument.ty(), ty, argument.span());
            }
        }
        Err(JavaError::NoOverload { name: name.text.to_string(), found: found.join(", ") }
            .at(name.span))
    }

    /// The method as it would be called, if it takes these arguments in this round.
    fn applied(
        &mut self,
        mut method: Method,
        arguments: &[Argument],
        round: Round,
    ) -> Checked<Option<Chosen>> {
        let syntax = self.method_syntax(&method);
        let (count, is_gathering) = (syntax.parameters.len(), round == Round::Gathering);
        let has_count = if is_gathering {
            syntax.is_variadic && arguments.len() + 1 >= count
        } else {
            arguments.len() == count
        };
        if !has_count {
            return Ok(None);
        }
        method.arguments = self.inferred(&syntax.variables, syntax, arguments, is_gathering);
        let mut parameters = self.parameters_of(&method)?;
        let gathers = parameters.pop_if(|_| is_gathering).and_then(|it| it.element().cloned());
        parameters.extend(gathers.iter().cycle().take(arguments.len() - parameters.len()).cloned());
        let is_fit = arguments
            .iter()
            .zip(&parameters)
            .all(|(it, ty)| self.takes(ty, it, round != Round::Strict));
        Ok(is_fit.then_some(Chosen { method, parameters, gathers }))
    }

    /// What the arguments show these type variables to be. `Object` stands for the rest.
    pub(super) fn inferred(
        &mut self,
        variables: &[Rc<str>],
        method: &ast::Method,
        arguments: &[Argument],
        is_gathering: bool,
    ) -> Vec<Ty> {
        let mut found = vec![None; variables.len()];
        for (position, argument) in arguments.iter().enumerate().filter(|_| !variables.is_empty()) {
            let is_gathered = is_gathering && position + 1 >= method.parameters.len();
            let Some(parameter) = method.parameters.get(position).or(method.parameters.last())
            else {
                break;
            };
            let ty =
                if is_gathered { self.boxed_type(&argument.ty()).array() } else { argument.ty() };
            self.unify(&parameter.ty, &ty, variables, &mut found);
        }
        found.into_iter().map(|it| it.unwrap_or(Ty::OBJECT)).collect()
    }

    fn unify(
        &mut self,
        pattern: &TypeName,
        ty: &Ty,
        variables: &[Rc<str>],
        found: &mut [Option<Ty>],
    ) {
        let Some(ty) = (0..pattern.dimensions)
            .try_fold(ty, |ty, _| ty.element())
            .filter(|it| **it != Ty::Null)
        else {
            return;
        };
        if let Some(position) = variables.iter().position(|it| *it == pattern.name.text) {
            let is_any = &*pattern.name.text == ANY;
            let ty = if is_any { ty.clone() } else { self.boxed_type(ty) };
            found[position] = Some(match found[position].take() {
                Some(known) if is_any || self.fits(&ty, &known, false) => known,
                Some(known) if !self.fits(&known, &ty, false) => Ty::OBJECT,
                _ => ty,
            });
        } else if let Some(layout) = ty.class().and_then(|class| self.layout(class).ok())
            && let Some(&class) =
                layout.ancestors.iter().find(|&&it| self.syntax(it).name.text == pattern.name.text)
        {
            for (pattern, ty) in pattern.arguments.iter().zip(self.classes[class].arguments.clone())
            {
                self.unify(pattern, &ty, variables, found);
            }
        }
    }

    pub(super) fn invoke(
        &mut self,
        chosen: Chosen,
        object: Option<Value>,
        arguments: Vec<Argument>,
        span: Span,
    ) -> Checked<Value> {
        let Chosen { method, parameters, gathers } = chosen;
        let (syntax, result) = (self.method_syntax(&method), self.result_of(&method)?);
        let (mut passed, mut before, mut gathered) = (Vec::new(), Vec::new(), Vec::new());
        if let Some(object) = object {
            let object = object.seen_as(&Ty::Class(method.class)).expr;
            let is_needless = matches!(object.kind, ExprKind::Constant(_) | ExprKind::Local(_));
            if self.takes_object(&method)? {
                passed.push(object);
            } else {
                before.extend((!is_needless).then_some(object));
            }
        }
        for (position, (argument, ty)) in arguments.into_iter().zip(&parameters).enumerate() {
            match argument {
                Argument::Value(value) if self.is_library_class(ty, PART) => {
                    passed.extend(self.parts(value, gathers.is_some())?);
                }
                _ if gathers.is_some() && position + 1 >= syntax.parameters.len() => {
                    gathered.push(self.passed(argument, ty)?);
                }
                _ => passed.push(self.passed(argument, ty)?.expr),
            }
        }
        if let Some(element) = gathers.filter(|it| !self.is_library_class(it, PART)) {
            passed.push(self.filled_array(&element, gathered, span).expr);
        }
        if syntax.body.is_none() {
            return Ok(self.native(syntax, passed, result, span).after(before));
        }
        let id = self.function_id(Instance::Method(method), span)?;
        Ok(Value::new(ExprKind::Call(id, passed), result, span).after(before))
    }

    /// What is only printed need not be joined first.
    fn parts(&mut self, value: Value, is_formatted: bool) -> Checked<Vec<Expr>> {
        if !is_formatted {
            return self.part(value).map(joined_parts);
        }
        let plain = self.unboxed(value)?;
        Ok(vec![self.part(plain)?])
    }

    /// A native method is a routine of the machine, but for `charAt`, which only indexes.
    fn native(
        &self,
        method: &ast::Method,
        mut arguments: Vec<Expr>,
        result: Ty,
        span: Span,
    ) -> Value {
        let name = &*method.name.text;
        if let Some(index) = arguments.pop_if(|_| name == "charAt") {
            return Value::place_at(
                arguments.remove(0),
                index,
                self.size_of(&result),
                result,
                span,
            );
        }
        let of_stream =
            name.parse::<WideIo>().ok().filter(|_| !method.modifiers.is_static).map(Routine::from);
        let routine = of_stream
            .or_else(|| Routine::named(name))
            .expect("a native method is named for its routine");
        Value::routine(routine, arguments, result, span)
    }
}
