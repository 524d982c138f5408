//! The first call: of `main`, or the one that is given in its place.

use std::collections::HashSet;

use super::argument::Argument;
use super::class::ClassId;
use super::statement::evaluated;
use super::types::Ty;
use super::{Checked, Checker, JavaError, Value};
use crate::ir::tree::Statement;
use crate::lang::java::syntax::ast::{self, DeclarationId, Name};
use crate::source::Span;

impl Checker<'_> {
    /// With the class that it is in.
    pub(super) fn first_call(&mut self) -> Checked<(DeclarationId, Vec<Statement>)> {
        if let Some(call) = &self.unit.call {
            return self.requested_call(call);
        }
        let span = Span::STARTUP;
        let Some(declaration) = self.class_with("main") else {
            return Err(self.no_main().at(span));
        };
        let class = self.plain(declaration);
        let methods = self.methods(class, "main")?;
        let takes_words = methods.iter().any(|it| !self.method_syntax(it).parameters.is_empty());
        let words = self
            .source
            .arguments()
            .iter()
            .map(|it| self.literal(it.encode_utf16().collect(), span));
        let words = words.collect();
        let words = self.filled_array(&Ty::STRING, words, span);
        let arguments = takes_words.then_some(Argument::Value(words)).into_iter().collect();
        let name = self.method_syntax(&methods[0]).name.clone();
        let call = self.call_from_outside(class, &name, arguments, span)?;
        Ok((declaration, evaluated(call.expr)))
    }

    /// It returns to a line of its own.
    fn requested_call(&mut self, call: &ast::Expr) -> Checked<(DeclarationId, Vec<Statement>)> {
        let ast::ExprKind::Call { receiver, name, arguments } = &call.kind else {
            return Err(JavaError::CallExpected.at(call.span));
        };
        let declaration = self.class_with(&name.text).ok_or_else(|| self.unknown_function(name))?;
        let class = self.plain(declaration);
        let checked = self.in_class(class, |checker| {
            let owner = receiver.as_ref().map(|it| checker.source.slice(it.span));
            if owner.is_some_and(|it| *it != *checker.syntax(class).name.text) {
                return checker.expression(call);
            }
            let arguments = checker.arguments(arguments)?;
            checker.call_from_outside(class, name, arguments, call.span)
        })?;
        let mut statements = evaluated(checked.expr);
        statements.push(Statement::Pass(call.span));
        Ok((declaration, statements))
    }

    /// Exercise sites put their method in a class. `solve(3)` then means `new Solution().solve(3)`.
    fn call_from_outside(
        &mut self,
        class: ClassId,
        name: &Name,
        arguments: Vec<Argument>,
        span: Span,
    ) -> Checked<Value> {
        let methods = self.methods(class, &name.text)?;
        let chosen = self.choose(methods, &arguments, name)?;
        let is_static = self.method_syntax(&chosen.method).modifiers.is_static;
        let mut steps = Vec::new();
        let object = (!is_static)
            .then(|| self.new_object(class, None, Vec::new(), name.span))
            .transpose()?;
        let object = object.map(|it| self.kept(it, &mut steps));
        let call = self.invoke(chosen, object, arguments, span)?;
        Ok(call.after(steps))
    }

    /// Of the classes that have such a method, the one that the file is named for, or else the first.
    fn class_with(&self, method: &str) -> Option<DeclarationId> {
        let has_it = |id: &DeclarationId| {
            self.members.get(&(*id, method)).is_some_and(|it| !it.methods.is_empty())
        };
        let mut all = (self.unit.program..self.unit.classes.len()).filter(has_it);
        let is_named = |id: &DeclarationId| {
            self.source.name().ends_with(&format!("{}.java", self.unit.classes[*id].name.text))
        };
        all.clone().find(is_named).or(all.next())
    }

    /// Suggests a call of the last method that no other calls. Helpers are called by what they help.
    fn no_main(&self) -> JavaError {
        let own = self.unit.classes[self.unit.program..].iter().flat_map(|class| &class.methods);
        let methods: Vec<_> = own.filter(|it| !it.is_constructor()).collect();
        let mut used = HashSet::new();
        for (method, body) in methods.iter().filter_map(|it| Some((it, it.body.as_ref()?))) {
            let [start, end] = [body.open, body.close]
                .map(|brace| self.unit.tokens.partition_point(|it| *it < brace));
            let words = self.unit.tokens[start..end].iter().map(|it| self.source.slice(*it));
            used.extend(words.filter(|word| **word != *method.name.text));
        }
        let unused = methods.iter().rfind(|it| !used.contains(&*it.name.text));
        let Some(ast::Method { name, parameters, .. }) = unused.or(methods.last()) else {
            return JavaError::NoFunction;
        };
        let names: Vec<_> = parameters.iter().map(|it| &*it.name.text).collect();
        let mut letters = ('A'..='Z').cycle();
        let values: Vec<_> = parameters.iter().map(|it| example_of(&it.ty, &mut letters)).collect();
        JavaError::NoMain {
            function: name.text.to_string(),
            parameters: names.join(", "),
            count: names.len(),
            call: format!("{}({})", name.text, values.join(", ")),
        }
    }
}

fn example_of(ty: &ast::TypeName, letters: &mut impl Iterator<Item = char>) -> String {
    match (&*ty.name.text, ty.dimensions) {
        ("char", 0) => return letters.take(1).collect(),
        ("String", 0) => "\"abc\"",
        ("boolean", 0) => "true",
        ("int" | "long" | "short" | "byte" | "float" | "double" | "Integer", 0) => "3",
        (_, 0 | 1) => "[1,2,3]",
        _ => "[[1,2],[3,4]]",
    }
    .to_owned()
}
